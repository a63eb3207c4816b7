"""The round buttons beside a selected piece, which turn and flip it with a click or a finger."""

from enum import Enum
from math import dist

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from puzzlescope.common.painting import pen
from puzzlescope.common.theme import Theme
from puzzlescope.tangram.drawing.geometry import StageGeometry
from puzzlescope.widgets.captions import tinted_icon
from puzzlescope_core.tangram.model import Pose, centred_outline


class Handle(Enum):
    """Each with its icon."""

    TURN_LEFT = "turn-left"
    TURN_RIGHT = "turn"
    FLIP = "flip"


def handles_of(
    pose: Pose, geometry: StageGeometry, area: QRectF, clear_by: float
) -> dict[Handle, QRectF]:
    """In a row that keeps clear of the piece however it is turned, so that they stay put."""
    size = max(36, 34 * geometry.unit)
    centre = geometry.view.point((pose.x, pose.y))
    reach = (
        max(dist(corner, (0, 0)) for corner in centred_outline(pose.piece)) * geometry.view.scale
    )
    above = centre.y() - reach - clear_by - size
    row = QRectF(
        0, above if above >= area.top() else centre.y() + reach + clear_by, 3 * size + 8, size
    )
    row.moveLeft(min(max(centre.x() - row.width() / 2, area.left()), area.right() - row.width()))
    row.moveBottom(min(row.bottom(), area.bottom()))
    return {
        handle: QRectF(row.left() + place * (size + 4), row.top(), size, size)
        for place, handle in enumerate(Handle)
    }


def paint_handles(painter: QPainter, theme: Theme, handles: dict[Handle, QRectF]) -> None:
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    for handle, rect in handles.items():
        painter.setPen(pen(theme.text, 1.5))
        painter.setBrush(QColor(theme.field))
        painter.drawEllipse(rect)
        inset = rect.width() * 0.2
        icon = tinted_icon(handle.value, theme.text, theme.faint)
        icon.paint(painter, rect.adjusted(inset, inset, -inset, -inset).toRect())
