"""`puzzlescope lesson`: opens one, or writes its slides."""

from argparse import Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from puzzlescope.cli.output import UsageError, status_after
from puzzlescope.lessons.built_in import read_lesson
from puzzlescope.shell.launch import open_window, start_without_display
from puzzlescope_assets import LESSON_NAMES
from puzzlescope_core import PuzzleError
from puzzlescope_core.classwork.answers import StepKey
from puzzlescope_core.deferred import deferred
from puzzlescope_core.lessons.lesson import Stop
from puzzlescope_core.work import Work

if TYPE_CHECKING:
    import puzzlescope.cli.lesson_pictures as lesson_pictures
else:
    lesson_pictures = deferred("puzzlescope.cli.lesson_pictures")


def step_key_of(stop: Stop) -> Work[StepKey]:
    start_without_display()
    return lesson_pictures.key_of(stop)


def run(options: Namespace) -> int:
    (name,) = options.files
    if name not in LESSON_NAMES and not Path(name).exists():
        raise UsageError("{name}: there is no such file or built-in lesson.", name=name)
    try:
        lesson = read_lesson(name)
    except PuzzleError as error:
        return status_after(error, name)
    if options.slides:
        start_without_display()
        lesson_pictures.write(lesson, options)
        return 0
    return open_window(lambda window: window.classroom.actions.open(lesson))
