"""A stretch of steps as a 16:9 PDF, with one step, or one line of the code, to a page."""

from dataclasses import replace
from typing import Any, BinaryIO

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from puzzlescope.common.painting import Paint
from puzzlescope.common.theme import Theme
from puzzlescope.export.paper import SLIDE
from puzzlescope.export.pictures import write_pdf
from puzzlescope.export.spec import Format, Progress, size_of
from puzzlescope.narration.extras import Extra
from puzzlescope.narration.illustration import Illustration
from puzzlescope.playback.script import Moment

MOST_SLIDES = 1023  # the moves of ten discs
MOST_STEPS_BY_LINE = 127

_LINES_A_STEP = 10  # roughly, for the progress bar


def slides_format(illustration: Illustration, theme: Theme) -> Format:
    illustration = replace(illustration, extras=tuple(Extra))

    def slide(moment: Moment[Any, Any]) -> Paint:
        def paint(painter: QPainter, rect: QRectF, theme: Theme) -> None:
            painter.fillRect(rect, theme.stage)
            illustration.painter_of(moment)(painter, rect, theme)

        return paint

    def write(file: BinaryIO, numbers: range) -> Progress:
        pages = (moment and slide(moment) for moment in illustration.moments(numbers))
        count = size_of(numbers) * (_LINES_A_STEP if illustration.by_line else 1) + 1
        return write_pdf(file, pages, count, theme, SLIDE)

    if illustration.by_line:
        return Format(write, MOST_STEPS_BY_LINE)
    return Format(write, MOST_SLIDES, sample=7)
