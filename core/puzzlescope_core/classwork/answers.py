"""A class's answers to a lesson: marked again from the lesson itself, and summed up."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from puzzlescope_core.classwork.handed_in import HandIn, Sought
from puzzlescope_core.errors import PuzzleError
from puzzlescope_core.learner.launching import Job
from puzzlescope_core.learner.report import Outcome, Report
from puzzlescope_core.learner.source import Program, language_of
from puzzlescope_core.lessons.answers import EARLIER_VERSION, GUESSES, Answers, Attempt, Result
from puzzlescope_core.lessons.exercises import job_for_stop
from puzzlescope_core.lessons.files import checksum, read_file
from puzzlescope_core.lessons.lesson import CHOICE, NUMBER, PREDICT, WORDS, Lesson, Stop
from puzzlescope_core.lessons.questions import questions_about
from puzzlescope_core.work import Work

_COMMONEST = 3


class StepKey(NamedTuple):
    """The answers to a question about the next step."""

    texts: Sequence[str]
    right: int


def content_of(hand_in: HandIn) -> Answers | Lesson:
    if hand_in.path is None:
        assert hand_in.problem
        raise hand_in.problem
    if not isinstance(content := read_file(hand_in.path), Answers | Lesson):
        raise PuzzleError("This file has no answers. A learner saves them from the lesson.")
    return content


def _with_answers(files: Sequence[Path]) -> Sequence[Path]:
    found = []
    for file in files:
        with suppress(PuzzleError):
            found += [file] if isinstance(read_file(file), Answers) else []
    return found or files


def lesson_for(hand_ins: Sequence[HandIn], lessons: Iterable[Lesson]) -> Lesson | None:
    """Return the one of these lessons that the first readable answers are to."""
    for hand_in in hand_ins:
        with suppress(PuzzleError):
            if isinstance(answers := content_of(hand_in), Answers):
                return next((one for one in lessons if checksum(one) == answers.checksum), None)
    return None


ANSWERS = Sought((".json",), _with_answers)


class Marker:
    """Works out every mark from what was given, and never reads a file's own `right`."""

    def __init__(self, lesson: Lesson, step_key: Callable[[Stop], Work[StepKey]]) -> None:
        self.lesson, self._step_key = lesson, step_key
        self._checksum = checksum(lesson)
        self._stops = {number: lesson.stops[number - 1] for number in lesson.task_numbers}
        self._numbers: dict[int, int | None] = {}
        self._step_keys: dict[int, StepKey] = {}

    def jobs_for(self, answers: Answers) -> dict[int, Job[Report]]:
        """Return those that must be run first, by the number of each stop."""
        if answers.checksum != self._checksum:
            raise PuzzleError("These answers are to another lesson, or to another version of it.")
        return {
            number: job_for_stop(stop, Program(code, language_of(code) or "python"))
            for number, stop in self._stops.items()
            if stop.task and stop.task.runs_code and answers.attempts.get(number)
            if (code := answers.code.get(number))
        }

    def marked(self, answers: Answers, reports: Mapping[int, Report]) -> Work[Answers]:
        passed = {
            number
            for number, report in reports.items()
            if report.verdict and report.verdict.outcome is Outcome.SOLVED
        }
        attempts = {}
        for number, stop in self._stops.items():
            marked = list[Attempt]()
            for attempt in answers.attempts.get(number, ()):
                is_right = yield from self._is_right(number, attempt, passed)
                result = _result_beside(stop, attempt, is_right, len(marked))
                marked.append(attempt._replace(is_right=bool(is_right), result=result))
            if number in passed and not any(one.is_right for one in marked):
                marked.append(Attempt(Outcome.SOLVED, True))  # it was mended, and not run again
            attempts[number] = tuple(marked)
        return replace(answers, attempts=attempts)

    def _is_right(
        self, number: int, attempt: Attempt, passed: Collection[int]
    ) -> Work[bool | None]:
        stop = self._stops[number]
        task, questions = stop.task, questions_about(stop.state)
        assert task
        if task.runs_code:
            return number in passed and attempt.given == Outcome.SOLVED
        if attempt.evidence == EARLIER_VERSION:
            return None
        if task.kind in (NUMBER, CHOICE, WORDS):
            return task.kind != WORDS and attempt.given == str(task.answer)
        if task.kind != PREDICT:
            return (yield from questions.by_hand.is_right(stop.opening, task.how_many, attempt))
        if task.number:
            if number not in self._numbers:
                self._numbers[number] = yield from questions.numbers[task.number].value_in(
                    stop.state
                )
            return attempt.given == str(self._numbers[number])
        if number not in self._step_keys:
            self._step_keys[number] = yield from self._step_key(stop)
        texts, right = self._step_keys[number]
        if attempt.evidence:  # its place among the answers, which is the same in every language
            return attempt.evidence == str(right)
        return attempt.given == texts[right] if texts.count(attempt.given) == 1 else None


def _result_beside(
    stop: Stop, attempt: Attempt, is_right: bool | None, misses: int
) -> Result | None:
    assert stop.task
    if stop.task.kind == WORDS:
        return Result.WRITTEN
    is_given_away = stop.task.takes_number and not is_right and misses + 1 == GUESSES
    if attempt.result is Result.SHOWN or (is_given_away and is_right is not None):
        return Result.SHOWN
    return Result.UNCHECKED if is_right is None else None


def commonest_wrong(class_answers: Iterable[Answers]) -> dict[int, list[tuple[str, int]]]:
    """Return for each task some wrong answers, each with the number of learners who gave it."""
    counts: dict[int, Counter[str]] = {}
    for answers in class_answers:
        for number, attempts in answers.attempts.items():
            wrong = (
                one for one in attempts if not one.is_right and one.result in (None, Result.SHOWN)
            )
            counts.setdefault(number, Counter()).update(list({one.given: 0 for one in wrong}))
    return {number: count.most_common(_COMMONEST) for number, count in sorted(counts.items())}


def fields_of(hand_in: HandIn, answers: Answers) -> dict[str, object]:
    return {
        "file": hand_in.file,
        "learner": answers.learner,
        "lesson": answers.lesson,
        "checksum": answers.checksum,
        "tasks": len(answers.attempts),
        "right": answers.right,
        "first_try": answers.first_try,
    }


def columns_of(hand_in: HandIn, answers: Answers) -> dict[str, object]:
    """Return a spreadsheet's row, with a column for each task. Written words stand there whole."""
    results = {
        f"stop {number}": answers.attempts[number][-1].given if result is Result.WRITTEN else result
        for number, result in answers.results.items()
    }
    return fields_of(hand_in, answers) | {"learner": answers.learner or hand_in.learner} | results
