"""What `puzzlescope hanoi --out` draws. Importing this needs Qt's libraries."""

from argparse import Namespace

from puzzlescope.cli.lessons import frame_of, lesson_formats
from puzzlescope.common.theme import LIGHT
from puzzlescope.export.pictures import picture_spec
from puzzlescope.export.spec import Format, Picture
from puzzlescope.hanoi.lesson.lesson import HanoiLesson
from puzzlescope.hanoi.script import HanoiScript
from puzzlescope.playback.script import Moment
from puzzlescope_core.hanoi import Solution


def picture_formats(solution: Solution, first: int, options: Namespace) -> dict[str, Format]:
    """The moves from number `first` on, or a still of the position before it."""
    lesson = HanoiLesson(HanoiScript(solution))
    frame, moment = frame_of(lesson, options), Moment(next(solution.steps(first - 1)), None)
    still = Picture(frame.painter_of(moment))
    still = still._replace(width=still.width + frame.side_width(still.height))
    return lesson_formats(lesson, options) | dict(picture_spec("", still, LIGHT).formats)
