"""`puzzlescope lesson`: opens one, writes its slides, or tabulates a class's answers."""

import json
from argparse import Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from puzzlescope.cli.output import UsageError, printable, status_after
from puzzlescope.lessons.built_in import read_lesson
from puzzlescope.shell.launch import open_window, start_without_display
from puzzlescope_assets import LESSON_NAMES
from puzzlescope_core import PuzzleError
from puzzlescope_core.deferred import deferred
from puzzlescope_core.lessons.answers import Answers, Result
from puzzlescope_core.lessons.files import read_file

if TYPE_CHECKING:
    import puzzlescope.cli.lesson_slides as lesson_slides
else:
    lesson_slides = deferred("puzzlescope.cli.lesson_slides")

_SIGNS = {Result.FIRST_TRY: "+", Result.LATER: "~", Result.WRONG: "x", Result.UNANSWERED: "."}


def run(options: Namespace) -> int:
    if options.results:
        return _print_results(options.files, options.json)
    (name,) = options.files
    if name not in LESSON_NAMES and not Path(name).exists():
        raise UsageError("{name}: there is no such file or built-in lesson.", name=name)
    try:
        lesson = read_lesson(name)
    except PuzzleError as error:
        return status_after(error, name)
    if options.slides:
        start_without_display()
        lesson_slides.write(lesson, options)
        return 0
    return open_window(lambda window: window.classroom.actions.open(lesson))


def _print_results(names: list[str], as_json: bool) -> int:
    """One bad file stops no other."""
    rows, status = [], 0
    for name in names:
        try:
            answers = read_file(Path(name))
            if not isinstance(answers, Answers):
                raise UsageError("This file has no answers. A learner saves them from the lesson.")
        except PuzzleError as error:
            status = status_after(error, name)
            if as_json:
                print(json.dumps({"file": name, "error": str(error)}))
            continue
        if as_json:
            print(json.dumps({"file": name, **_fields(answers)}))
        else:
            rows.append([printable(cell) for cell in (name, *_cells(answers))])
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        print("  ".join(map(str.ljust, row, widths)).rstrip())
    return status


def _cells(answers: Answers) -> list[str]:
    return [
        answers.learner,
        answers.lesson,
        f"{answers.right} of {len(answers.attempts)} right",
        f"{answers.first_try} at the first try",
        " ".join(f"{number}{_SIGNS[result]}" for number, result in answers.results.items()),
    ]


def _fields(answers: Answers) -> dict[str, object]:
    stops = [
        {"stop": number, "result": result, "given": [one.given for one in answers.attempts[number]]}
        | ({"code": answers.code[number]} if number in answers.code else {})
        for number, result in answers.results.items()
    ]
    return {
        "learner": answers.learner,
        "lesson": answers.lesson,
        "checksum": answers.checksum,
        "tasks": len(answers.attempts),
        "right": answers.right,
        "first_try": answers.first_try,
        "stops": stops,
    }
