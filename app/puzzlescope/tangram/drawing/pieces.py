"""Draws pieces, the tray, silhouettes and layouts, alike on screen and in print."""

from cmath import phase
from collections.abc import Container, Iterable
from functools import cache, lru_cache
from itertools import combinations, pairwise
from math import cos, pi, sqrt

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF, qGray

from puzzlescope.common.painting import NO_BRUSH, NO_PEN, draw_line_of_text, fill_rounded, font, pen
from puzzlescope.common.theme import Theme
from puzzlescope.tangram.drawing.geometry import StageGeometry, bounds_of, fitted
from puzzlescope.tangram.names import letter_of
from puzzlescope_core.tangram import Figure, Layout, Piece, Placement
from puzzlescope_core.tangram.model.pieces import Stock

INK = "#14202c"

_DARK_FILL = 120
_INK = QColor(INK)
_SHADED_BY_DIRECTION = "lozenge", "domino"  # their sets have no other piece


@cache
def colour_of(piece: Piece) -> QColor:
    return QColor(piece.colour)


@cache
def _size_of(piece: Piece) -> float:
    """1 for a tangram's pieces, and more for those of a set in smaller units."""
    return max(sqrt(piece.area) / 2, 1)


def _fill_of(piece: Piece, polygon: QPolygonF) -> QColor:
    """Lozenges are light, middling or dark as they lie, which makes them look like cubes."""
    colour = colour_of(piece)
    if piece.name not in _SHADED_BY_DIRECTION:
        return colour
    corners = [complex(point.x(), point.y()) for point in polygon.toList()]
    middle = sum(corners) / len(corners)
    twice_the_axis = phase(sum((corner - middle) ** 2 for corner in corners))
    lightness = colour.lightnessF() + 0.2 * cos(twice_the_axis + pi / 6)
    return QColor.fromHslF(colour.hslHueF(), colour.hslSaturationF(), min(max(lightness, 0), 1))


def paint_piece(
    painter: QPainter, piece: Piece, polygon: QPolygonF, scale: float, bare: bool = False
) -> None:
    """A bare piece is only an outline."""
    if not bare:
        painter.setPen(NO_PEN)
        painter.setBrush(_fill_of(piece, polygon))
        painter.drawPolygon(polygon)
    # Separate lines with flat ends are drawn several times faster than a joined outline.
    corners = polygon.toList()
    width = min(max(scale * _size_of(piece) / 60, 0.6), 2.5)
    painter.setPen(QPen(_INK, width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.FlatCap))
    painter.drawLines([QLineF(corners[i - 1], corner) for i, corner in enumerate(corners)])


def paint_lettered(painter: QPainter, piece: Piece, polygon: QPolygonF, scale: float) -> None:
    """Paint it for the stage, with its letter if it goes by one."""
    paint_piece(painter, piece, polygon, scale)
    if letter := letter_of(piece):
        corners = [complex(point.x(), point.y()) for point in polygon.toList()]
        size = min(max(0.45 * scale * sqrt(piece.area) / 2, 9), 18)
        spot = _roomiest_spot(tuple(corner - corners[0] for corner in corners)) + corners[0]
        box = QRectF(spot.real - size, spot.imag - size, 2 * size, 2 * size)
        ink = _INK if qGray(colour_of(piece).rgb()) > _DARK_FILL else QColor("white")
        draw_line_of_text(painter, box, letter, ink, font(round(size), bold=True))


@lru_cache(maxsize=256)
def _roomiest_spot(corners: tuple[complex, ...]) -> complex:
    """Return a spot well inside, since the middle of a bent piece may lie outside it."""
    polygon = QPolygonF([QPointF(corner.real, corner.imag) for corner in corners])
    sides = list(pairwise((*corners, corners[0])))
    middle = sum(corners) / len(corners)

    def room(spot: complex) -> float:
        if not polygon.containsPoint(QPointF(spot.real, spot.imag), Qt.FillRule.OddEvenFill):
            return 0
        shares = (min(max(((spot - a) / (b - a or 1)).real, 0), 1) for a, b in sides)
        return min(
            abs(a + (b - a) * share - spot) for (a, b), share in zip(sides, shares, strict=True)
        )

    return max((middle, *((a + b) / 2 for a, b in combinations(corners[:12], 2))), key=room)


def paint_tray(
    painter: QPainter, theme: Theme, geometry: StageGeometry, emptied: Container[int]
) -> None:
    fill_rounded(painter, geometry.tray, theme.window, 10 * geometry.unit)
    for slot, sprite in enumerate(geometry.slots):
        if slot in emptied:
            painter.setPen(pen(theme.faint))
            painter.setBrush(NO_BRUSH)
            painter.drawPolygon(sprite.polygon)
        else:
            paint_lettered(painter, sprite.piece, sprite.polygon, sprite.scale)


def paint_silhouette(painter: QPainter, rect: QRectF, figure: Figure, colour: str) -> None:
    view = fitted(bounds_of(figure.outline), rect)
    painter.fillPath(view.path(figure.outline), QColor(colour))


def paint_layout(
    painter: QPainter, rect: QRectF, figure: Figure, layout: Iterable[Placement], bare: bool = False
) -> None:
    view = fitted(bounds_of(figure.outline), rect)
    for placement in layout:
        paint_piece(
            painter, placement.piece, view.polygon(figure.draw(placement)), view.scale, bare
        )


def slots_of_layout(placed: Layout, stock: Stock) -> list[int]:
    """Return where in the tray each of the placed pieces came from."""
    slots: list[int] = []
    for placement in placed:
        slot = stock.index(placement.piece)
        while slot in slots:
            slot += 1
        slots.append(slot)
    return slots
