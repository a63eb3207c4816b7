"""Draws pieces laid by hand."""

from collections.abc import Sequence
from math import cos, radians, sin
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from puzzlescope.common.painting import NO_BRUSH, pen, translucent
from puzzlescope.common.theme import Theme
from puzzlescope.tangram.drawing.geometry import (
    Sprite,
    StageGeometry,
    at_rest,
    bounds_of,
    sprite_of,
)
from puzzlescope.tangram.drawing.pieces import paint_piece, paint_tray
from puzzlescope.tangram.drawing.scene import hatch
from puzzlescope.tangram.play.game import Slots
from puzzlescope_core.tangram import Figure
from puzzlescope_core.tangram.model import PieceSet, Spot

KNOB_RADIUS = 7


class HandScene(NamedTuple):
    figure: Figure | None
    pieces: PieceSet
    slots: Slots
    overlaps: Sequence[Sequence[Spot]] = ()
    misplaced: int | None = None
    selected: int | None = None
    arrival: float = 1.0
    """How far the selected piece has come from the tray."""

    def geometry(self, rect: QRectF) -> StageGeometry:
        if self.figure:
            room = 0.4 * self.pieces.scale
            bounds = bounds_of(self.figure.outline).adjusted(-room, -room, room, room)
        else:
            side = 1.8 * self.pieces.area**0.5
            bounds = QRectF(-side / 2, -side / 2, side, side)
        geometry = StageGeometry(rect, bounds, self.pieces.stock)
        # A piece that was dropped in a larger window must stay within reach.
        reach = QRectF(rect.topLeft(), QPointF(rect.right(), geometry.tray.top()))
        laid = [pose for pose in self.slots if pose]
        if all(reach.contains(geometry.view.point((pose.x, pose.y))) for pose in laid):
            return geometry
        return StageGeometry(rect, bounds | bounds_of(p.points for p in laid), self.pieces.stock)

    def sprite(self, geometry: StageGeometry, slot: int) -> Sprite:
        pose, home = self.slots[slot], geometry.slots[slot]
        if pose is None:
            return home
        return home.towards(
            sprite_of(pose, geometry.view), self.arrival if slot == self.selected else 1
        )

    def from_the_bottom(self) -> list[int]:
        """The slots of the pieces that are down, in the order in which they lie on each other."""
        down = (slot for slot, pose in enumerate(self.slots) if pose)
        return sorted(down, key=lambda slot: slot == self.selected)

    def knob(self, geometry: StageGeometry) -> QPointF | None:
        """The handle that tilts the selected piece. It stands straight up from a piece at rest."""
        pose = None if self.selected is None else self.slots[self.selected]
        if pose is None or self.figure:
            return None
        rest, box = at_rest(pose.piece)
        turn = radians(pose.angle - rest.angle)
        reach = box.bottom() + 26 * geometry.unit / geometry.view.scale
        return geometry.view.point((pose.x - reach * sin(turn), pose.y + reach * cos(turn)))

    def paint(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        self.paint_in(painter, self.geometry(rect), theme)

    def paint_in(self, painter: QPainter, geometry: StageGeometry, theme: Theme) -> None:
        view, down = geometry.view, self.from_the_bottom()
        paint_tray(painter, theme, geometry, down)
        if self.figure:
            painter.fillPath(view.path(self.figure.outline), QColor(theme.shades[0]))
        for slot in down:
            sprite = self.sprite(geometry, slot)
            paint_piece(painter, sprite.piece, sprite.polygon, sprite.scale)
        wrong = None if self.misplaced is None else self.slots[self.misplaced]
        for patch in [*self.overlaps, *([wrong.points] if wrong else [])]:
            painter.fillPath(view.path([patch]), translucent(theme.stage, 0.6))
            hatch(painter, view.path([patch]), theme, geometry.unit)
        if self.selected is not None:
            self._paint_selection(painter, theme, geometry, self.sprite(geometry, self.selected))

    def _paint_selection(
        self, painter: QPainter, theme: Theme, geometry: StageGeometry, sprite: Sprite
    ) -> None:
        painter.setBrush(NO_BRUSH)
        for colour, width in (theme.stage, 5), (theme.text, 2.5):
            painter.setPen(pen(colour, width * geometry.unit))
            painter.drawPolygon(sprite.polygon)
        if knob := self.knob(geometry):
            painter.setPen(pen(theme.text, 1.5 * geometry.unit))
            painter.drawLine(QPointF(sprite.x, sprite.y), knob)
            painter.setBrush(QColor(theme.field))
            painter.drawEllipse(knob, KNOB_RADIUS * geometry.unit, KNOB_RADIUS * geometry.unit)
