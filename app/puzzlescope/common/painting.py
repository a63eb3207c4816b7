"""What all painters share: easing, pens and text."""

import re
from collections.abc import Callable
from functools import lru_cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen

from puzzlescope.common.theme import Theme

Paint = Callable[[QPainter, QRectF, Theme], None]
"""Draws something into a rectangle: of a widget, a thumbnail or an exported page."""

CENTRE = Qt.AlignmentFlag.AlignCenter
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
NO_PEN = Qt.PenStyle.NoPen
NO_BRUSH = Qt.BrushStyle.NoBrush

BODY_SIZE = 13
SMALL_SIZE = 11

_UNPRINTABLE = re.compile(r"[\x00-\x1f\ud800-\udfff\ufffe\uffff]")  # and they would break an SVG
_ONE_LINE = int(Qt.TextFlag.TextSingleLine | Qt.TextFlag.TextDontClip)
FIXED_FAMILIES = ["Menlo", "Consolas", "DejaVu Sans Mono"]  # all have a full-sized arrow


def eased(progress: float) -> float:
    progress = min(max(progress, 0.0), 1.0)
    return progress * progress * (3 - 2 * progress)


def between(start: float, end: float, share: float) -> float:
    return start + (end - start) * share


def pen(colour: str | QColor, width: float = 1.0, dashed: bool = False) -> QPen:
    style = Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine
    return QPen(QColor(colour), width, style, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)


def translucent(colour: str, opacity: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(opacity)
    return result


@lru_cache(maxsize=128)
def font(size: int = BODY_SIZE, bold: bool = False, fixed: bool = False) -> QFont:
    result = QFont()
    if fixed:
        result.setFamilies(FIXED_FAMILIES)
        result.setStyleHint(QFont.StyleHint.Monospace)
    result.setPixelSize(max(size, 1))
    result.setBold(bold)
    return result


def fill_rounded(painter: QPainter, rect: QRectF, colour: str | QColor, radius: float = 6) -> None:
    painter.setPen(NO_PEN)
    painter.setBrush(QColor(colour))
    painter.drawRoundedRect(rect, radius, radius)


def outline_rounded(painter: QPainter, rect: QRectF, line: QPen, radius: float = 6) -> None:
    painter.setPen(line)
    painter.setBrush(NO_BRUSH)
    painter.drawRoundedRect(rect, radius, radius)


def draw_line_of_text(
    painter: QPainter,
    rect: QRectF,
    text: str,
    colour: str | QColor,
    face: QFont,
    alignment: Qt.AlignmentFlag = CENTRE,
) -> None:
    """One line, shortened with an ellipsis if it must be."""
    painter.setFont(face)
    painter.setPen(QColor(colour))
    text = _UNPRINTABLE.sub(" ", text)
    shown = QFontMetricsF(face).elidedText(text, Qt.TextElideMode.ElideRight, rect.width() + 1)
    painter.drawText(rect, int(alignment) | _ONE_LINE, shown)


def draw_paragraph(
    painter: QPainter,
    rect: QRectF,
    text: str,
    colour: str,
    size: int = BODY_SIZE,
    alignment: Qt.AlignmentFlag = CENTRE,
) -> None:
    """Wrapped text, in the largest type up to `size` at which all of it fits."""
    flags = alignment | Qt.TextFlag.TextWordWrap
    while (
        size > 9
        and QFontMetricsF(font(size)).boundingRect(rect, flags, text).height() > rect.height()
    ):
        size -= 1
    painter.setFont(font(size))
    painter.setPen(QColor(colour))
    painter.drawText(rect, flags, text)
