"""`puzzlescope lesson --results`: a line on each learner's answers."""

import json
import sys
from argparse import Namespace
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from puzzlescope.cli.lesson import step_key_of
from puzzlescope.cli.marking import hand_ins_named, reports_on
from puzzlescope.cli.output import UsageError, printable, status_after
from puzzlescope.lessons.built_in import read_lesson
from puzzlescope_assets import LESSON_NAMES
from puzzlescope_core import PuzzleError
from puzzlescope_core.classwork.answers import (
    ANSWERS,
    Marker,
    columns_of,
    commonest_wrong,
    content_of,
    fields_of,
)
from puzzlescope_core.classwork.handed_in import HandIn
from puzzlescope_core.classwork.spreadsheet import csv_bytes
from puzzlescope_core.lessons.answers import Answers, Result
from puzzlescope_core.lessons.lesson import Lesson
from puzzlescope_core.work import finish

_SIGNS = {
    Result.FIRST_TRY: "+",
    Result.LATER: "~",
    Result.WRONG: "x",
    Result.UNANSWERED: ".",
    Result.SHOWN: "s",
    Result.WRITTEN: "w",
    Result.UNCHECKED: "?",
}

_Row = tuple[HandIn, Answers | PuzzleError]


def run(options: Namespace) -> int:
    """One bad file stops no other."""
    lessons, rows = _read(options.files)
    if len(lessons) > 1:
        raise UsageError("Name one lesson at most, to mark the answers by.")
    if not rows:
        raise UsageError("This file has no answers. A learner saves them from the lesson.")
    if lessons:
        rows = _marked_again(Marker(lessons[0], step_key_of), rows)
    statuses = [status_after(one, who.file) for who, one in rows if isinstance(one, PuzzleError)]
    if options.csv:
        table = [
            columns_of(who, one) if isinstance(one, Answers) else _error(who, one)
            for who, one in rows
        ]
        sys.stdout.buffer.write(csv_bytes(table))
    elif options.json:
        for who, one in rows:
            print(json.dumps(_json(who, one) if isinstance(one, Answers) else _error(who, one)))
    else:
        _print_table([(who, one) for who, one in rows if isinstance(one, Answers)], bool(lessons))
    return max(statuses, default=0)


def _read(names: list[str]) -> tuple[list[Lesson], list[_Row]]:
    """Only a lesson that the teacher names counts, since a learner could hand in an easier one."""
    lessons, rows = [read_lesson(name) for name in names if name in LESSON_NAMES], list[_Row]()
    files = [name for name in names if name not in LESSON_NAMES]
    with TemporaryDirectory(prefix="puzzlescope-", ignore_cleanup_errors=True) as scratch:
        for hand_in in hand_ins_named(files, ANSWERS, Path(scratch)):
            try:
                content = content_of(hand_in)
            except PuzzleError as error:
                rows.append((hand_in, error))
                continue
            if isinstance(content, Answers):
                rows.append((hand_in, content))
            elif hand_in.file in files:
                lessons.append(content)
            else:
                rows.append(
                    (hand_in, UsageError("This is a lesson. To mark by it, name it itself."))
                )
    return lessons, rows


def _marked_again(marker: Marker, rows: list[_Row]) -> list[_Row]:
    jobs, marked = {}, list(rows)
    for place, (who, answers) in enumerate(rows):
        try:
            if isinstance(answers, Answers):
                jobs[place] = answers, marker.jobs_for(answers)
        except PuzzleError as error:
            marked[place] = who, error
    every_job = [(job, None) for _, own in jobs.values() for job in own.values()]
    with closing(reports_on(every_job)) as reports:
        for place, (answers, own) in jobs.items():
            own_reports = {number: next(reports) for number in own}
            marked[place] = rows[place][0], finish(marker.marked(answers, own_reports))
    return marked


def _print_table(rows: list[tuple[HandIn, Answers]], sums_up: bool) -> None:
    cells = [[printable(cell) for cell in (who.file, *_cells(answers))] for who, answers in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    for row in cells:
        print("  ".join(map(str.ljust, row, widths)).rstrip())
    for number, wrong in commonest_wrong(one for _, one in rows).items() if sums_up else ():
        if wrong:
            listed = ", ".join(f"{given} ({learners})" for given, learners in wrong)
            print(printable(f"Stop {number}, the commonest wrong answers: {listed}"))


def _cells(answers: Answers) -> list[str]:
    return [
        answers.learner,
        answers.lesson,
        f"{answers.right} of {len(answers.attempts)} right",
        f"{answers.first_try} at the first try",
        " ".join(f"{number}{_SIGNS[result]}" for number, result in answers.results.items()),
    ]


def _json(hand_in: HandIn, answers: Answers) -> dict[str, object]:
    stops = [
        {"stop": number, "result": result, "given": [one.given for one in answers.attempts[number]]}
        | ({"code": answers.code[number]} if number in answers.code else {})
        for number, result in answers.results.items()
    ]
    return fields_of(hand_in, answers) | {"stops": stops}


def _error(hand_in: HandIn, error: PuzzleError) -> dict[str, object]:
    return {"file": hand_in.file, "error": str(error)}
