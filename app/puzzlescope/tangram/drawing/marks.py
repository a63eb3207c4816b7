"""The marks that a search leaves on a board, and the legend that names them."""

from collections.abc import Callable, Iterable, Sequence
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPainterPath

from puzzlescope.common.i18n import tr, tr_noop
from puzzlescope.common.painting import (
    LEFT,
    NO_PEN,
    draw_line_of_text,
    fill_rounded,
    font,
    outline_rounded,
    pen,
    translucent,
)
from puzzlescope.common.theme import Theme
from puzzlescope.tangram.drawing.pieces import INK

CROSS_RADIUS = 9

_RED = "#c62828"  # under a white cross in both themes
_SAMPLE_WIDTH, _LEGEND_SIZE = 16, 11


def hatch(painter: QPainter, path: QPainterPath, theme: Theme, unit: float) -> None:
    """Draw real lines rather than a brush pattern, so that they scale and export cleanly."""
    box, pitch = path.boundingRect(), 7 * unit
    painter.save()
    painter.setClipPath(path, Qt.ClipOperation.IntersectClip)
    painter.setPen(pen(theme.danger, 1.4 * unit))
    for line in range(ceil((box.width() + box.height()) / pitch)):
        x = box.left() + line * pitch
        painter.drawLine(QLineF(x, box.top(), x - box.height(), box.bottom()))
    painter.restore()
    painter.strokePath(path, pen(theme.danger, 1.8 * unit))


def paint_fault(painter: QPainter, path: QPainterPath, theme: Theme, unit: float) -> None:
    """Hatch a patch on a pale ground, so that it shows over a piece of any colour."""
    painter.fillPath(path, translucent(theme.stage, 0.85))
    hatch(painter, path, theme, unit)


def paint_side(painter: QPainter, side: QLineF, colour: str, theme: Theme, unit: float) -> None:
    for line in pen(theme.stage, 7 * unit), pen(colour, 4.5 * unit):
        painter.setPen(line)
        painter.drawLine(side)


def paint_bullseye(painter: QPainter, at: QPointF, unit: float) -> None:
    painter.setPen(pen(INK, 1.8 * unit))
    painter.setBrush(QColor("white"))
    painter.drawEllipse(at, 8 * unit, 8 * unit)
    painter.setPen(NO_PEN)
    painter.setBrush(QColor(INK))
    painter.drawEllipse(at, 3.2 * unit, 3.2 * unit)


def paint_cross(painter: QPainter, at: QPointF, unit: float) -> None:
    painter.setPen(pen("white", 1.5 * unit))
    painter.setBrush(QColor(_RED))
    painter.drawEllipse(at, CROSS_RADIUS * unit, CROSS_RADIUS * unit)
    painter.setPen(pen("white", 2.2 * unit))
    for arm in QPointF(3.4, 3.4) * unit, QPointF(3.4, -3.4) * unit:
        painter.drawLine(at - arm, at + arm)


class Key(NamedTuple):
    """One entry of the legend."""

    words: str
    sample: Callable[[QPainter, QRectF, Theme, float], None]


def _sample_side(colour: str) -> Callable[[QPainter, QRectF, Theme, float], None]:
    def paint(painter: QPainter, box: QRectF, theme: Theme, unit: float) -> None:
        side = QLineF(box.left() + 2, box.center().y(), box.right() - 2, box.center().y())
        paint_side(painter, side, getattr(theme, colour), theme, unit * 0.8)

    return paint


def _sample_hatching(painter: QPainter, box: QRectF, theme: Theme, unit: float) -> None:
    path = QPainterPath()
    path.addRect(box)
    hatch(painter, path, theme, 0.6 * unit)


def _sample_number(painter: QPainter, box: QRectF, theme: Theme, unit: float) -> None:
    fill_rounded(painter, box, theme.text, box.height() / 2)
    draw_line_of_text(painter, box, "2", theme.stage, font(round(9 * unit), bold=True))


def _sample_outline(painter: QPainter, box: QRectF, theme: Theme, unit: float) -> None:
    outline_rounded(painter, box, pen(theme.text, unit, dashed=True), 0)


def _sample_tint(painter: QPainter, box: QRectF, theme: Theme, _: float) -> None:
    painter.fillRect(box, theme.shades[1])


CORNER = Key(
    tr_noop("corner to fill"),
    lambda painter, box, _, unit: paint_bullseye(painter, box.center(), 0.7 * unit),
)
DEAD_END = Key(
    tr_noop("dead end"),
    lambda painter, box, _, unit: paint_cross(painter, box.center(), 0.7 * unit),
)
SIDE = Key(tr_noop("side that pieces are tried along"), _sample_side("mark"))
SHORT_SIDE = Key(tr_noop("side too short"), _sample_side("danger"))
SHARP_CORNER = Key(tr_noop("angle too sharp"), _sample_side("danger"))
STICKS_OUT = Key(tr_noop("sticks out"), _sample_hatching)
WRONG_AREA = Key(tr_noop("area that no pieces make"), _sample_hatching)
LEFT_EMPTY = Key(tr_noop("left empty"), _sample_hatching)
GOES_BACK = Key(tr_noop("goes back"), _sample_outline)
CANDIDATE = Key(tr_noop("this choice"), _sample_outline)
CUT_OFF = Key(tr_noop("space cut off"), _sample_tint)
FITS = Key(tr_noop("fits along a corner's first side"), _sample_number)


def paint_legend(
    painter: QPainter, line: QRectF, theme: Theme, unit: float, keys: Iterable[Key]
) -> None:
    """Paint the keys in a row, smaller if that is what it takes."""
    keys = list(dict.fromkeys(keys))
    unit *= min(line.width() / max(sum(_widths(keys, unit)), 1), 1)
    left, face = line.left(), font(round(_LEGEND_SIZE * unit))
    for key, width in zip(keys, _widths(keys, unit), strict=True):
        box = QRectF(left, line.center().y() - 5.5 * unit, _SAMPLE_WIDTH * unit, 11 * unit)
        key.sample(painter, box, theme, unit)
        words = QRectF(box.right() + 5 * unit, line.top(), width, line.height())
        draw_line_of_text(painter, words, tr(key.words), theme.quiet, face, LEFT)
        left += width


def _widths(keys: Sequence[Key], unit: float) -> list[float]:
    metrics = QFontMetricsF(font(round(_LEGEND_SIZE * unit)))
    return [metrics.horizontalAdvance(tr(key.words)) + (_SAMPLE_WIDTH + 18) * unit for key in keys]
