"""A stretch of steps as a 16:9 PDF, with one step to a page."""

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


def slides_format(illustration: Illustration, theme: Theme) -> Format:
    illustration = replace(illustration, extras=tuple(Extra))

    def slide(step: Any) -> Paint:
        def paint(painter: QPainter, rect: QRectF, theme: Theme) -> None:
            painter.fillRect(rect, theme.stage)
            illustration.painter_of(Moment(step))(painter, rect, theme)

        return paint

    def write(file: BinaryIO, numbers: range) -> Progress:
        pages = (step and slide(step) for step in illustration.narrator.script.stretch(numbers))
        return write_pdf(file, pages, size_of(numbers) + 1, theme, SLIDE)

    return Format(write, MOST_SLIDES)
