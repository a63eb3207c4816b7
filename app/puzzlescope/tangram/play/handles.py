"""The round buttons beside a selected piece, which turn and flip it with a click or a finger."""

from enum import Enum
from functools import lru_cache
from math import dist, hypot

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter, QPolygonF

from puzzlescope.common.painting import pen
from puzzlescope.common.theme import Theme
from puzzlescope.tangram.drawing.geometry import Sprite, StageGeometry
from puzzlescope.widgets.captions import tinted_icon
from puzzlescope_core.tangram.model.pose import Pose, centred_outline

_GAP = 4
_STRIDE = 10  # pixels between the places that are tried


class Handle(Enum):
    """Each with its icon."""

    TURN_LEFT = "turn-left"
    TURN_RIGHT = "turn"
    FLIP = "flip"


def handles_of(
    pose: Pose, geometry: StageGeometry, area: QRectF, clear_by: float, others: tuple[Sprite, ...]
) -> dict[Handle, QRectF]:
    """In a row or a column that covers no other piece.

    It keeps clear of its own piece however that is turned, so that the buttons stay put.
    """
    size = max(36, 34 * geometry.unit)
    centre = geometry.view.point((pose.x, pose.y))
    radius = max(dist(corner, (0, 0)) for corner in centred_outline(pose.piece))
    reach = radius * geometry.view.scale + clear_by
    strip = _free_strip((centre.x(), centre.y()), reach, size, area.getRect(), others)
    stride = QPointF(size + _GAP, 0) if strip.width() > strip.height() else QPointF(0, size + _GAP)
    return {
        handle: QRectF(strip.topLeft() + stride * place, QSizeF(size, size))
        for place, handle in enumerate(Handle)
    }


@lru_cache(maxsize=4)
def _free_strip(
    centre: tuple[float, float],
    reach: float,
    size: float,
    area: tuple[float, float, float, float],
    others: tuple[Sprite, ...],
) -> QRectF:
    """The nearest room for the buttons. On a stage that has none, the nearest place."""
    (x, y), (left, top, width, height) = centre, area
    length = len(Handle) * (size + _GAP) - _GAP
    strips = []
    for across, down, dislike in (length, size, 0), (size, length, size):
        for strip_x in range(int(left) + _STRIDE, int(left + width - across), _STRIDE):
            for strip_y in range(int(top) + _STRIDE, int(top + height - down), _STRIDE):
                off_x, off_y = abs(strip_x + across / 2 - x), abs(strip_y + down / 2 - y)
                is_on_own = hypot(max(off_x - across / 2, 0), max(off_y - down / 2, 0)) < reach
                # A hand hides what is below the piece.
                cost = hypot(off_x, off_y) + dislike + (size if strip_y > y else 0)
                strips.append((is_on_own, cost, (strip_x, strip_y, across, down)))
    strips.sort()
    polygons = [sprite.polygon for sprite in others]
    obstacles = [(polygon.boundingRect(), polygon) for polygon in polygons]
    for *_, box in strips:
        strip = QRectF(*box)
        near = (polygon for bounds, polygon in obstacles if bounds.intersects(strip))
        if not any(polygon.intersects(QPolygonF(strip)) for polygon in near):
            return strip
    return QRectF(*strips[0][2]) if strips else QRectF(left, top, length, size)


def paint_handles(painter: QPainter, theme: Theme, handles: dict[Handle, QRectF]) -> None:
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    for handle, rect in handles.items():
        painter.setPen(pen(theme.text, 1.5))
        painter.setBrush(QColor(theme.field))
        painter.drawEllipse(rect)
        inset = rect.width() * 0.2
        icon = tinted_icon(handle.value, theme.text, theme.faint)
        icon.paint(painter, rect.adjusted(inset, inset, -inset, -inset).toRect())
