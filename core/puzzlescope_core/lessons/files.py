"""States, lessons and answers as versioned JSON. docs/figure-files.md has the formats."""

import json
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Any
from zlib import crc32

from puzzlescope_core.errors import PuzzleError
from puzzlescope_core.lessons.answers import Answers, Attempt
from puzzlescope_core.lessons.lesson import (
    LONGEST_TEXT,
    MOST_STOPS,
    Kind,
    Lesson,
    Quantity,
    Stop,
    Task,
    Text,
    tasks_for,
)
from puzzlescope_core.state import State, checked_count, read_state, written_state
from puzzlescope_core.tangram import figure_from_json, figure_to_json
from puzzlescope_core.tangram.model import set_from_json
from puzzlescope_core.tangram.model.set_file import checked_text
from puzzlescope_core.versioned import DAMAGE, read_versioned

VERSION = 1
MOST_BYTES = 4_000_000

Document = dict[str, Any]


def state_to_json(state: State) -> str:
    return _file("state", written_state(state))


def lesson_to_json(lesson: Lesson) -> str:
    """Each figure is written once, however many stops show it."""
    names: dict[str, str] = {}
    for text in dict.fromkeys(stop.state.figure for stop in lesson.stops if stop.state.figure):
        name = json.loads(text)["name"]
        while name in names.values():
            name += "'"
        names[text] = name
    stops = [_written_stop(stop, names) for stop in lesson.stops]
    figures = {name: json.loads(text) for text, name in names.items()}
    return _file("lesson", {"title": lesson.title, "stops": stops, "figures": figures})


def answers_to_json(answers: Answers) -> str:
    tasks = [
        {"stop": number, "attempts": [{"given": given, "right": right} for given, right in tries]}
        | ({"code": answers.code[number]} if number in answers.code else {})
        for number, tries in answers.attempts.items()
    ]
    head = {name: getattr(answers, name) for name in ("learner", "lesson", "checksum", "stop")}
    return _file("answers", head | {"tasks": tasks})


def checksum(lesson: Lesson) -> str:
    """Of what is asked. Mending a caption leaves it as it is, and so keeps learners' answers."""
    tasks = [
        (number, written_state(stop.state), stop.task.kind, stop.task.number, stop.task.how_many)
        for number, stop in enumerate(lesson.stops, 1)
        if stop.task
    ]
    return f"{crc32(json.dumps([lesson.title, tasks], sort_keys=True).encode()):08x}"


def read_file(source: Path | bytes) -> State | Lesson | Answers:
    """Whichever it holds, or a PuzzleError that says why not."""
    try:
        if isinstance(source, Path):
            with source.open("rb") as file:
                source = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise PuzzleError("The file cannot be read: {cause}.", cause=error.strerror) from error
    _check_size(len(source))
    try:
        return read_versioned(
            source,
            _READERS,
            VERSION,
            newer=PuzzleError("This file was saved by a newer Puzzlescope. Update to open it."),
            damaged=PuzzleError("This file is damaged, and cannot be opened."),
            foreign=PuzzleError("This is no lesson, state or file of answers."),
        )
    except PuzzleError as error:
        if not isinstance(cause := error.__cause__, json.JSONDecodeError):
            raise
        raise PuzzleError(  # a lesson may have been edited by hand
            "This file is damaged: it stops being JSON at line {n}.", n=cause.lineno
        ) from cause


def _check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise PuzzleError(
            "A lesson, a state or a file of answers may have at most {n} MB.", n=MOST_BYTES // 10**6
        )


def _file(kind: str, body: Document) -> str:
    """With a line for each field, stop and figure, so that it can be read and compared."""

    def line(value: object) -> str:
        return json.dumps(value, ensure_ascii=False)

    def spread(name: str, value: Any) -> str:
        if name in ("stops", "tasks") and value:
            return "[\n  " + ",\n  ".join(map(line, value)) + "]"
        if name == "figures" and value:
            return "{\n  " + ",\n  ".join(f"{line(k)}: {line(v)}" for k, v in value.items()) + "}"
        return line(value)

    document = {"format": f"puzzlescope-{kind}", "version": VERSION, **body}
    text = ",\n ".join(f"{line(name)}: {spread(name, value)}" for name, value in document.items())
    data = f"{{{text}}}\n".encode(errors="replace")
    _check_size(len(data))  # what is saved must open
    return data.decode()


def _written_stop(stop: Stop, figure_names: dict[str, str]) -> Document:
    state = written_state(stop.state)
    if stop.state.figure:
        state["figure"] = figure_names[stop.state.figure]
    task = stop.task and {name: value for name, value in vars(stop.task).items() if value}
    extras = {"points_at": stop.points_at, "task": task}
    return {"caption": stop.caption, "state": state} | {k: v for k, v in extras.items() if v}


def _read_state(document: Document) -> State:
    """With its figure and its pieces checked too."""
    state = read_state(document)
    if state.figure:
        figure, stock = _checked_figure(state.figure)
        if state.pieces:
            own = len(set_from_json(state.pieces).stock)
            stock = own if state.mode == "create" else stock
        if state.board and len(state.board) != stock:
            raise ValueError("a board of other pieces")
        state = replace(state, figure=figure)
    return state


@lru_cache(maxsize=MOST_STOPS)
def _checked_figure(text: str) -> tuple[str, int]:
    """Its text as we write it, and its number of pieces."""
    figure = figure_from_json(text)
    return figure_to_json(figure), len(figure.pieces.stock)


def _read_lesson(document: Document) -> Lesson:
    if not 1 <= len(document["stops"]) <= MOST_STOPS:
        raise PuzzleError("A lesson must have from 1 to {most} stops.", most=MOST_STOPS)
    stops = []
    for number, stop in enumerate(document["stops"], 1):
        try:
            stops.append(_read_stop(stop, document.get("figures", {})))
        except PuzzleError:
            raise
        except DAMAGE as error:
            raise PuzzleError("Stop {n} of this lesson is damaged.", n=number) from error
    return Lesson(_read_text(document["title"]), tuple(stops))


def _read_stop(document: Document, figures: Document) -> Stop:
    written = document["state"]
    if isinstance(written.get("figure"), str):
        written = written | {"figure": figures[written["figure"]]}
    state = _read_state(written)
    task = _read_task(document["task"]) if document.get("task") else None
    if task and (task.kind, task.number) not in ((t.kind, t.number) for t in tasks_for(state)):
        raise ValueError("a task that cannot be done in that state")
    points_at = checked_text(document.get("points_at", ""))
    return Stop(state, _read_text(document["caption"]), task, points_at)


def _read_task(document: Document) -> Task:
    return Task(
        Kind(document["kind"]),
        Quantity(document["number"]) if document.get("number") else None,
        checked_count(document.get("how_many", 0)),
        _read_text(document.get("hint", {})),
        _read_text(document.get("why", {})),
        {given: _read_text(text) for given, text in document.get("mistakes", {}).items()},
    )


def _read_text(value: Any) -> Text:
    texts = {"en": value} if isinstance(value, str) else value
    if any(len(checked_text(text)) > LONGEST_TEXT for text in texts.values()):
        raise PuzzleError(
            "A lesson's texts may have at most {n} characters each.", n=f"{LONGEST_TEXT:,}"
        )
    return dict(texts)


def _read_answers(document: Document) -> Answers:
    tasks = {checked_count(task["stop"]): task for task in document["tasks"]}
    attempts = {
        number: tuple(Attempt(checked_text(a["given"]), a["right"] is True) for a in t["attempts"])
        for number, t in tasks.items()
    }
    return Answers(
        checked_text(document["lesson"]),
        checked_text(document["checksum"]),
        attempts,
        {number: checked_text(task["code"]) for number, task in tasks.items() if "code" in task},
        checked_text(document["learner"]),
        checked_count(document["stop"]),
    )


_READERS: dict[str, Callable[[Document], State | Lesson | Answers]] = {
    "puzzlescope-state": _read_state,
    "puzzlescope-lesson": _read_lesson,
    "puzzlescope-answers": _read_answers,
}
