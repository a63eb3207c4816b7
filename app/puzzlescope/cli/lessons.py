"""`puzzlescope lessons`: the built-in lessons, name first."""

from argparse import Namespace

from puzzlescope.lessons.built_in import read_lesson
from puzzlescope_assets import LESSON_NAMES
from puzzlescope_core.lessons.lesson import in_language


def run(_: Namespace) -> int:
    width = max(map(len, LESSON_NAMES))
    for name in LESSON_NAMES:
        lesson = read_lesson(name)
        size = f"{len(lesson.stops)} stops, {len(lesson.task_numbers)} tasks"
        print(f"{name:<{width}}  {size}  {in_language(lesson.title, 'en')}")
    return 0
