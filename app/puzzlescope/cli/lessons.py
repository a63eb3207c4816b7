"""A run as a film, slides or a handout. Importing this needs Qt's libraries."""

from argparse import Namespace
from typing import Any

from puzzlescope.common.theme import LIGHT
from puzzlescope.export.film import film_format
from puzzlescope.export.handout import handout_format
from puzzlescope.export.slides import slides_format
from puzzlescope.export.spec import Format
from puzzlescope.lesson.frame import Frame
from puzzlescope.lesson.lesson import Lesson
from puzzlescope.lesson.source import Language


def frame_of(lesson: Lesson[Any, Any], options: Namespace) -> Frame:
    return Frame(lesson, options.show, Language(options.language))


def lesson_formats(lesson: Lesson[Any, Any], options: Namespace) -> dict[str, Format]:
    if options.slides:
        return {"pdf": slides_format(frame_of(lesson, options), LIGHT)}
    if options.handout:
        return {"pdf": handout_format(lesson, options.blank)}
    return {"gif": film_format(frame_of(lesson, options), LIGHT)}
