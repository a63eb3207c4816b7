"""Draws pieces laid by hand."""

from collections.abc import Sequence
from math import cos, radians, sin
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from puzzlescope.common.painting import NO_BRUSH, pen, translucent
from puzzlescope.common.theme import Theme
from puzzlescope.tangram.drawing.dates import paint_dates
from puzzlescope.tangram.drawing.geometry import (
    Sprite,
    StageGeometry,
    at_rest,
    bounds_of,
    sprite_of,
)
from puzzlescope.tangram.drawing.grid import paint_figures_grid, paint_grid
from puzzlescope.tangram.drawing.marks import paint_fault
from puzzlescope.tangram.drawing.pieces import colour_of, paint_lettered, paint_tray
from puzzlescope.tangram.play.game import Hint, Slots
from puzzlescope.tangram.play.geometry import hand_geometry
from puzzlescope_core.tangram import Figure, Layout
from puzzlescope_core.tangram.hand_play.grid import grid_of_set
from puzzlescope_core.tangram.model.figure import Spot
from puzzlescope_core.tangram.model.piece_sets import PieceSet

KNOB_RADIUS = 7


class HandScene(NamedTuple):
    figure: Figure | None
    pieces: PieceSet
    slots: Slots
    faults: Sequence[Sequence[Spot]] = ()
    """Where pieces overlap, or stick out of the figure."""
    misplaced: int | None = None
    lines: Layout = ()
    hint: Hint | None = None
    selected: int | None = None
    offered: tuple[int, ...] | None = None
    """The slots that the tray has. By default, all."""

    def geometry(self, rect: QRectF) -> StageGeometry:
        if self.figure:
            room = 0.3 * self.pieces.scale
            bounds = bounds_of(self.figure.outline).adjusted(-room, -room, room, room)
        else:
            side = 1.8 * self.pieces.area**0.5
            bounds = QRectF(-side / 2, -side / 2, side, side)

        # Where a piece must be chosen by its size, the tray must not mislead.
        differ = len({piece.area for piece in self.pieces.stock}) > 1
        one_scale = differ and self.figure is not None and self.figure.spare_pieces

        offered = self.offered or tuple(range(len(self.slots)))

        def around(bounds: QRectF) -> StageGeometry:
            return hand_geometry(rect.getRect(), bounds.getRect(), self.pieces, offered, one_scale)

        # A piece that was dropped in a larger window must stay within reach.
        geometry, laid = around(bounds), [pose for pose in self.slots if pose]
        reach = reach_of(geometry, rect)
        if all(reach.contains(geometry.view.point((pose.x, pose.y))) for pose in laid):
            return geometry
        return around(bounds | bounds_of(pose.points for pose in laid))

    def sprite(self, geometry: StageGeometry, slot: int) -> Sprite:
        pose = self.slots[slot]
        return sprite_of(pose, geometry.view) if pose else geometry.slots[slot]

    def sprites(self, geometry: StageGeometry) -> list[Sprite]:
        return [self.sprite(geometry, slot) for slot in range(len(self.slots))]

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
        geometry = self.geometry(rect)
        self.paint_in(painter, geometry, theme, self.sprites(geometry))

    def paint_in(
        self, painter: QPainter, geometry: StageGeometry, theme: Theme, sprites: Sequence[Sprite]
    ) -> None:
        """The sprites may still be on their way to where the pieces lie."""
        view, down = geometry.view, self.from_the_bottom()
        away = [slot for slot, sprite in enumerate(sprites) if sprite != geometry.slots[slot]]
        paint_tray(painter, theme, geometry, away)
        if self.figure:
            painter.fillPath(view.path(self.figure.outline), QColor(theme.shades[0]))
            paint_figures_grid(painter, theme, view, self.figure)
            paint_dates(painter, theme, view, self.figure)
            for placement in self.lines:
                painter.strokePath(
                    view.path([self.figure.draw(placement)]), pen(theme.stage, 2.5 * geometry.unit)
                )
        elif grid := grid_of_set(self.pieces):
            board = geometry.board
            corners = board.topLeft(), board.bottomLeft(), board.bottomRight(), board.topRight()
            paint_grid(painter, theme, view, grid, [list(map(view.spot, corners))])
        for slot in *down, *(slot for slot in away if slot not in down):
            paint_lettered(painter, sprites[slot].piece, sprites[slot].polygon, sprites[slot].scale)
        if self.hint:
            self._paint_hint(painter, theme, geometry, self.hint, sprites[self.hint.slot])
        wrong = None if self.misplaced is None else self.slots[self.misplaced]
        for patch in [*self.faults, *([wrong.points] if wrong else [])]:
            paint_fault(painter, view.path([patch]), theme, geometry.unit)
        if self.figure:  # over the pieces, so that one that is too big cannot hide it
            painter.strokePath(view.path(self.figure.outline), pen(theme.text, 1.5 * geometry.unit))
        if self.selected is not None:
            self._paint_selection(painter, theme, geometry, sprites[self.selected])

    def _paint_hint(
        self, painter: QPainter, theme: Theme, geometry: StageGeometry, hint: Hint, piece: Sprite
    ) -> None:
        painter.setBrush(NO_BRUSH)
        painter.setPen(pen(theme.mark, 3 * geometry.unit))
        painter.drawRoundedRect(piece.polygon.boundingRect().adjusted(-6, -6, 6, 6), 8, 8)
        if hint.shows_place:
            place = geometry.view.path([hint.place.points])
            painter.fillPath(place, translucent(colour_of(piece.piece).name(), 0.3))
            painter.strokePath(place, pen(theme.text, 2 * geometry.unit, dashed=True))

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


def reach_of(geometry: StageGeometry, rect: QRectF) -> QRectF:
    """Where a piece's centre may lie: anywhere but on the tray's side."""
    tray = geometry.tray
    if tray.left() > geometry.board.right():
        return QRectF(rect.topLeft(), QPointF(tray.left(), rect.bottom()))
    return QRectF(rect.topLeft(), QPointF(rect.right(), tray.top()))
