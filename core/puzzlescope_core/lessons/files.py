"""States, lessons and answers as versioned JSON. docs/figure-files.md has the formats."""

import json
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from zlib import crc32

from puzzlescope_core.errors import PuzzleError
from puzzlescope_core.lessons.answers import Answers, Attempt, Result
from puzzlescope_core.lessons.lesson import (
    CHOICE,
    FUNCTION,
    LONGEST_TEXT,
    MOST_CALLS,
    MOST_OPTIONS,
    MOST_STOPS,
    NUMBER,
    Lesson,
    Stop,
    Task,
    Text,
    tasks_for,
)
from puzzlescope_core.state import State, read_state
from puzzlescope_core.versioned import DAMAGE, Document, FileFormat, checked, read_versioned

MOST_BYTES = 4_000_000

_Words = str | dict[str, str]


@dataclass
class _SavedTask:
    kind: str
    number: str | None = None
    how_many: int = 0
    hint: _Words = field(default_factory=dict)
    why: _Words = field(default_factory=dict)
    mistakes: dict[str, _Words] = field(default_factory=dict)
    answer: int | None = None
    options: list[_Words] = field(default_factory=list)
    is_recursive: bool = False
    examples: dict[str, str] = field(default_factory=dict)
    inner_results: dict[str, str] = field(default_factory=dict)
    figures: dict[str, str] = field(default_factory=dict)
    """Each is named as in the lesson's own list of figures."""


@dataclass
class _SavedStop:
    caption: _Words
    state: Document
    points_at: str = ""
    task: _SavedTask | None = None


@dataclass
class SavedLesson:
    title: _Words
    stops: list[Document]
    """Each is checked by itself, so that a message can name it."""
    figures: Document = field(default_factory=dict)
    earlier: list[str] = field(default_factory=list)


@dataclass
class _SavedAttempt:
    given: str
    right: bool
    result: Result | None = None
    evidence: str = ""


@dataclass
class _AnsweredTask:
    stop: int
    attempts: list[_SavedAttempt]
    code: str | None = None
    draft: str | None = None


@dataclass
class _SavedAnswers:
    learner: str
    lesson: str
    checksum: str
    stop: int
    tasks: list[_AnsweredTask]


def state_to_json(state: State) -> str:
    return _file(STATE_FORMAT, state.written())


def lesson_to_json(lesson: Lesson, **extras: object) -> str:
    """Each figure is written once, however many stops show it."""
    figures = dict[str, Document]()

    def name_of(text: str) -> str:
        figure = json.loads(text)
        name: str = figure["name"]
        while figures.setdefault(name, figure) != figure:
            name += "'"
        return name

    stops = [_written_stop(stop, name_of) for stop in lesson.stops]
    extras |= {"earlier": lesson.earlier} if lesson.earlier else {}
    return _file(
        LESSON_FORMAT, {**extras, "title": lesson.title, "stops": stops, "figures": figures}
    )


def answers_to_json(answers: Answers) -> str:
    tasks = [
        {"stop": number, "attempts": list(map(_written_attempt, tries))}
        | ({"code": answers.code[number]} if number in answers.code else {})
        | ({"draft": answers.drafts[number]} if number in answers.drafts else {})
        for number, tries in answers.attempts.items()
    ]
    head = {name: getattr(answers, name) for name in ("learner", "lesson", "checksum", "stop")}
    return _file(ANSWERS_FORMAT, head | {"tasks": tasks})


def _written_attempt(attempt: Attempt) -> Document:
    extras = {"result": attempt.result, "evidence": attempt.evidence}
    return {"given": attempt.given, "right": attempt.is_right} | {
        k: v for k, v in extras.items() if v
    }


def checksum(lesson: Lesson) -> str:
    """Of what is asked. Mending a caption leaves it as it is, and so keeps learners' answers."""
    tasks = [
        (number, stop.state.as_summed(), *_as_summed(stop.task))
        for number, stop in enumerate(lesson.stops, 1)
        if stop.task
    ]
    return f"{crc32(json.dumps([lesson.title, tasks], sort_keys=True).encode()):08x}"


def _as_summed(task: Task) -> list[object]:
    """Later fields count only where they are used, so that no release changes a sum."""
    later = (
        task.answer,
        len(task.options),
        task.is_recursive,
        list(task.examples),
        list(task.figures),
    )
    return [task.kind, task.number, task.how_many, *(later if any(later) else ())]


def read_file(source: Path | bytes) -> State | Lesson | Answers:
    """Whichever it holds, or a PuzzleError that says why not."""
    try:
        if isinstance(source, Path):
            with source.open("rb") as file:
                source = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise PuzzleError("The file cannot be read: {cause}.", cause=error.strerror) from error
    _check_size(len(source))
    formats: list[FileFormat[State | Lesson | Answers]] = [
        STATE_FORMAT,
        LESSON_FORMAT,
        ANSWERS_FORMAT,
    ]
    return read_versioned(source, *formats)


def _check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise PuzzleError(
            "A lesson, a state or a file of answers may have at most {n} MB.", n=MOST_BYTES // 10**6
        )


def _file(kind: FileFormat[object], body: Document) -> str:
    """With a line for each field, stop and figure, so that it can be read and compared."""

    def line(value: object) -> str:
        return json.dumps(value, ensure_ascii=False)

    def spread(name: str, value: Any) -> str:
        if name in ("stops", "tasks") and value:
            return "[\n  " + ",\n  ".join(map(line, value)) + "]"
        if name == "figures" and value:
            return "{\n  " + ",\n  ".join(f"{line(k)}: {line(v)}" for k, v in value.items()) + "}"
        return line(value)

    document = kind.head | body
    text = ",\n ".join(f"{line(name)}: {spread(name, value)}" for name, value in document.items())
    data = f"{{{text}}}\n".encode(errors="replace")
    _check_size(len(data))  # what is saved must open
    return data.decode()


def _written_stop(stop: Stop, name_of: Callable[[str], str]) -> Document:
    state, task = stop.state.written(), None
    if "figure" in state:
        state["figure"] = name_of(json.dumps(state["figure"]))
    if stop.task:
        values = vars(stop.task) | {
            "figures": {k: name_of(v) for k, v in stop.task.figures.items()}
        }
        task = {k: value for k, value in values.items() if value or (k, value) == ("answer", 0)}
    extras = {"points_at": stop.points_at, "task": task}
    return {"caption": stop.caption, "state": state} | {k: v for k, v in extras.items() if v}


def built_lesson(saved: SavedLesson) -> Lesson:
    if not 1 <= len(saved.stops) <= MOST_STOPS:
        raise PuzzleError("A lesson must have from 1 to {most} stops.", most=MOST_STOPS)
    stops = []
    for number, stop in enumerate(saved.stops, 1):
        try:
            stops.append(_built_stop(checked(stop, _SavedStop), saved.figures))
        except DAMAGE as error:
            if isinstance(error, PuzzleError) and "field" not in error.values:
                raise
            name = getattr(error, "values", {}).get("field", "state")
            raise PuzzleError(
                "Stop {n} of this lesson is damaged, in “{field}”.", n=number, field=name
            ) from error
    return Lesson(_built_text(saved.title), tuple(stops), tuple(saved.earlier))


def _built_stop(saved: _SavedStop, figures: Document) -> Stop:
    written = saved.state
    if isinstance(written.get("figure"), str):
        written = written | {"figure": figures[written["figure"]]}
    state = read_state(written)
    task = _built_task(saved.task, state, figures) if saved.task else None
    if task and (task.kind, task.number) not in ((t.kind, t.number) for t in tasks_for(state)):
        raise ValueError("a task that cannot be done in that state")
    return Stop(state, _built_text(saved.caption), task, saved.points_at)


def _built_task(saved: _SavedTask, state: State, figures: Document) -> Task:
    is_sound = {
        NUMBER: saved.answer is not None,
        CHOICE: 1 <= (saved.answer or 0) <= len(saved.options) <= MOST_OPTIONS,
        FUNCTION: 1 <= len(saved.examples) <= MOST_CALLS,
    }
    if saved.how_many < 0 or len(saved.figures) > MOST_CALLS or not is_sound.get(saved.kind, True):
        raise PuzzleError(
            "This file is damaged: “{field}” is missing or has a wrong value.", field="task"
        )
    texts: Document = {
        "hint": _built_text(saved.hint),
        "why": _built_text(saved.why),
        "mistakes": {given: _built_text(words) for given, words in saved.mistakes.items()},
        "options": tuple(map(_built_text, saved.options)),
        "figures": {name: _figure_text(state, figures[key]) for name, key in saved.figures.items()},
    }
    return Task(**vars(saved) | texts)


def _figure_text(state: State, figure: Document) -> str:
    """Have the puzzle check it, as if it were a state's own."""
    checked_state = read_state({"tab": state.tab, "figure": figure})
    return json.dumps(checked_state.written()["figure"], ensure_ascii=False)


def _built_text(words: _Words) -> Text:
    texts = {"en": words} if isinstance(words, str) else words
    if any(len(text) > LONGEST_TEXT for text in texts.values()):
        raise PuzzleError(
            "A lesson's texts may have at most {n} characters each.", n=f"{LONGEST_TEXT:,}"
        )
    return texts


def _built_answers(saved: _SavedAnswers) -> Answers:
    tasks = saved.tasks
    attempts = {
        one.stop: tuple(Attempt(a.given, a.right, a.result, a.evidence) for a in one.attempts)
        for one in tasks
    }
    code = {one.stop: one.code for one in tasks if one.code is not None}
    drafts = {one.stop: one.draft for one in tasks if one.draft is not None}
    return Answers(saved.lesson, saved.checksum, attempts, code, saved.learner, saved.stop, drafts)


STATE_FORMAT = FileFormat("state", 1, Document, read_state)
LESSON_FORMAT = FileFormat("lesson", 2, SavedLesson, built_lesson)
ANSWERS_FORMAT = FileFormat("answers", 2, _SavedAnswers, _built_answers)
