"""Reading a lesson, be it one of ours or a file. Needs no Qt."""

from functools import cache
from pathlib import Path

from puzzlescope_assets import LESSON_NAMES, LESSONS
from puzzlescope_core import PuzzleError
from puzzlescope_core.lessons.files import read_file
from puzzlescope_core.lessons.lesson import Lesson


def read_lesson(source: str | Path) -> Lesson:
    """Return a built-in one by its name, or the one in a file."""
    lesson = read_file(LESSONS / f"{source}.json" if source in LESSON_NAMES else Path(source))
    if not isinstance(lesson, Lesson):
        raise PuzzleError("This file is no lesson.")
    return lesson


@cache
def built_in_lessons() -> list[Lesson]:
    return list(map(read_lesson, LESSON_NAMES))
