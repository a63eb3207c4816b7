"""Where the board and the tray are within a rectangle, and the path that a piece flies."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import accumulate
from math import atan2, degrees, dist, pi, sin
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath, QPolygonF, QTransform

from puzzlescope.common.painting import between, eased
from puzzlescope_core.tangram import Piece
from puzzlescope_core.tangram.model.figure import Spot
from puzzlescope_core.tangram.model.pieces import Stock
from puzzlescope_core.tangram.model.pose import Pose, centred_outline

_TRAY_GAP = 0.45
_LOW = 2.3  # a stage's width over its height
_SIDE_TRAY = 0.42  # of the width


class View(NamedTuple):
    """Maps the drawing, with y upwards, to pixels."""

    scale: float
    x: float
    y: float

    def point(self, spot: Spot) -> QPointF:
        return QPointF(self.x + spot[0] * self.scale, self.y - spot[1] * self.scale)

    def spot(self, point: QPointF) -> Spot:
        return (point.x() - self.x) / self.scale, (self.y - point.y()) / self.scale

    def polygon(self, spots: Iterable[Spot]) -> QPolygonF:
        return QPolygonF([self.point(spot) for spot in spots])

    def path(self, loops: Iterable[Iterable[Spot]]) -> QPainterPath:
        path = QPainterPath()
        for loop in loops:
            path.addPolygon(self.polygon(loop))
            path.closeSubpath()
        return path


def bounds_of(loops: Iterable[Sequence[Spot]]) -> QRectF:
    xs, ys = zip(*(spot for loop in loops for spot in loop), strict=True)
    return QRectF(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def fitted(bounds: QRectF, rect: QRectF) -> View:
    """The view that shows those bounds as large as they go, in the middle of the rectangle."""
    scale = max(min(rect.width() / bounds.width(), rect.height() / bounds.height()), 1e-9)
    middle, centre = bounds.center(), rect.center()
    return View(scale, centre.x() - middle.x() * scale, centre.y() + middle.y() * scale)


class Sprite(NamedTuple):
    """A piece in pixels. `facing` runs from 1 through 0, edge on, to −1 when it is flipped."""

    piece: Piece
    x: float
    y: float
    scale: float
    angle: float
    facing: float

    @property
    def polygon(self) -> QPolygonF:
        transform = QTransform().translate(self.x, self.y).rotate(-self.angle)
        return transform.scale(self.scale, -self.scale * self.facing).map(_polygon_of(self.piece))

    def towards(self, other: "Sprite", progress: float) -> "Sprite":
        share = eased(progress)
        turn = (other.angle - self.angle + 180) % 360 - 180
        swell = 1 + 0.08 * sin(pi * share)
        return Sprite(
            self.piece,
            between(self.x, other.x, share),
            between(self.y, other.y, share),
            between(self.scale, other.scale, share) * swell,
            self.angle + turn * share,
            between(self.facing, other.facing, share),
        )


def sprite_of(pose: Pose, view: View) -> Sprite:
    centre = view.point((pose.x, pose.y))
    return Sprite(
        pose.piece, centre.x(), centre.y(), view.scale, pose.angle, -1 if pose.flipped else 1
    )


@cache
def at_rest(piece: Piece) -> tuple[Pose, QRectF]:
    """The piece lying on its longest side, and its bounds then.

    One that was drawn on a grid turns by quarters only, so as to keep to it, unless it is at 45°.
    """
    outline = piece.outline
    start, end = max(zip(outline, (*outline[1:], outline[0]), strict=True), key=lambda e: dist(*e))
    angle = round(degrees(atan2(end[1] - start[1], end[0] - start[0])), 10)
    if piece.ring[0].root and any(abs(side.way**8 - 1) > 1e-9 for side in piece.ring):
        angle = 90 * round(angle / 90)
    pose = Pose(piece, 0, 0, -angle)
    return pose, bounds_of([pose.points])


def in_a_row(pieces: Sequence[Piece], rect: QRectF, largest_scale: float) -> list[Sprite]:
    """The pieces side by side, in the middle of the rectangle."""
    poses, boxes = zip(*map(at_rest, pieces), strict=True)
    height = max(box.height() for box in boxes)
    gap = _TRAY_GAP * max(height / 3, 1)
    lefts = list(accumulate((box.width() + gap for box in boxes), initial=0.0))
    width = lefts[-1] - gap
    scale = min(rect.width() / width, rect.height() / height, largest_scale)
    view = View(
        scale, rect.center().x() - width * scale / 2, rect.center().y() + height * scale / 2
    )
    return [
        sprite_of(pose._replace(x=left - box.left(), y=-box.top()), view)
        for pose, box, left in zip(poses, boxes, lefts, strict=False)
    ]


def _in_two_rows(pieces: Sequence[Piece], rect: QRectF, largest_scale: float) -> list[Sprite]:
    half, upper = len(pieces) // 2, rect.adjusted(0, 0, 0, -0.55 * rect.height())
    rows = (pieces[:half], upper), (pieces[half:], upper.translated(0, 0.55 * rect.height()))
    scale = min(in_a_row(*row, largest_scale)[0].scale for row in rows)
    return [sprite for row in rows for sprite in in_a_row(*row, scale)]


def in_a_tray(pieces: Sequence[Piece], rect: QRectF, largest_scale: float) -> list[Sprite]:
    """In one row or in two, whichever shows them larger."""
    ways = [in_a_row, _in_two_rows] if len(pieces) > 1 else [in_a_row]
    return max((way(pieces, rect, largest_scale) for way in ways), key=lambda row: row[0].scale)


class StageGeometry:
    """The board, and a tray with a slot for each piece: under it, or beside it on a low stage."""

    def __init__(self, rect: QRectF, bounds: QRectF, stock: Stock, is_small: bool = False) -> None:
        """A figure that `is_small` is drawn to the tray's scale, so that fits can be seen."""
        self.unit = max(min(rect.width() / 700, rect.height() / 480), 0.75)
        """One pixel at a middling size, for whatever scales with the whole picture."""
        margin, tray_height = 20 * self.unit, rect.height() * (0.45 if is_small else 0.14)
        inner = rect.adjusted(margin, margin, -margin, -margin / 2)
        self.tray = QRectF(inner.left(), inner.bottom() - tray_height, inner.width(), tray_height)
        self.board = inner.adjusted(0, 0, 0, -tray_height - margin)
        beside = inner.adjusted(0, 0, -_SIDE_TRAY * inner.width() - margin, 0)
        is_low = rect.width() > _LOW * rect.height()
        if is_small and is_low:
            self.board = inner.adjusted(0, 0, -0.7 * inner.width(), 0)
            self.tray = inner.adjusted(self.board.width() + margin, 0, 0, 0)
        elif is_low and fitted(bounds, beside).scale > fitted(bounds, self.board).scale:
            self.board = beside
            self.tray = inner.adjusted(beside.width() + margin, 0, 0, 0)
        self.view = fitted(bounds, self.board)
        padding = self.tray.height() * 0.12
        within = self.tray.adjusted(padding, padding, -padding, -padding)
        self.slots = in_a_tray(stock, within, self.view.scale)
        if is_small:
            middle, size = self.board.center(), bounds.size() * self.slots[0].scale
            self.view = fitted(
                bounds, QRectF(middle - QPointF(size.width(), size.height()) / 2, size)
            )


@cache
def _polygon_of(piece: Piece) -> QPolygonF:
    return QPolygonF([QPointF(x, y) for x, y in centred_outline(piece)])
