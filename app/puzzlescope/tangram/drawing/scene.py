"""Draws a moment of the search, or a layout being laid."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QLineF, QMarginsF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath

from puzzlescope.common.painting import NO_BRUSH, NO_PEN, eased, pen, translucent
from puzzlescope.common.theme import Theme
from puzzlescope.tangram.drawing.dates import paint_dates
from puzzlescope.tangram.drawing.fit_counts import paint_fit_counts
from puzzlescope.tangram.drawing.geometry import StageGeometry, bounds_of, sprite_of
from puzzlescope.tangram.drawing.grid import paint_figures_grid
from puzzlescope.tangram.drawing.pieces import INK, colour_of, paint_piece, paint_tray
from puzzlescope.tangram.playback.lines import Kind, Line
from puzzlescope.tangram.playback.script import TangramMoment
from puzzlescope_core.tangram import Action, Figure, Layout, Placement, Search
from puzzlescope_core.tangram.geometry import Cavity
from puzzlescope_core.tangram.hand_play import outside
from puzzlescope_core.tangram.model import Spot, Stock, pose_of
from puzzlescope_core.tangram.search import Node, Plan, Reason

ROOM_FOR_MISFITS = 0.8

_FLIGHT = 0.6  # of a step that ends in a dead end, so that there is time to see it


class Scene(NamedTuple):
    figure: Figure
    placed: Layout
    arrival: float = 1.0
    """How far the last of the placed pieces has come from the tray."""
    cavities: Sequence[Cavity] = ()
    filling: Spot | None = None
    """The corner being filled."""
    dead_end: Plan | None = None
    leaving: bool = False
    """Whether the last piece is on its way out, and leaves its outline behind."""
    misfit: Placement | None = None
    misfit_opacity: float = 1.0
    ghost: Placement | None = None
    """A candidate that is being pointed at."""
    margin: float = 0.0
    """Room around the figure, for misfits to stick out into."""
    counted: Node | None = None
    """The board whose corners show their numbers of fits."""

    def paint(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        figure, stock = self.figure, self.figure.pieces.stock
        bounds = bounds_of(figure.outline) + QMarginsF(*[self.margin] * 4)
        geometry = StageGeometry(rect, bounds, stock)
        view, slots = geometry.view, _slots_of(self.placed, stock)
        paint_tray(painter, theme, geometry, slots if self.arrival else slots[:-1])
        painter.fillPath(view.path(figure.outline), QColor(theme.shades[0]))
        for index, cavity in enumerate(self.cavities[1:]):
            shade = theme.shades[1 + index % (len(theme.shades) - 1)]
            painter.fillPath(view.path(figure.draw_cavity(cavity)), QColor(shade))
        paint_figures_grid(painter, theme, view, figure)
        paint_dates(painter, theme, view, figure)
        if self.dead_end and self.dead_end.reason is Reason.PIECES_LEFT_OVER:
            hatch(
                painter, view.path(figure.outline), theme, geometry.unit
            )  # what is forgotten shows
        elif self.dead_end and self.dead_end.cavity and not self.dead_end.corner:
            hatch(
                painter, view.path(figure.draw_cavity(self.dead_end.cavity)), theme, geometry.unit
            )
        for placement in self.placed if self.arrival == 1 else self.placed[:-1]:
            paint_piece(painter, placement.piece, view.polygon(figure.draw(placement)), view.scale)
        if self.arrival < 1:
            self._paint_flight(painter, theme, geometry, slots[-1])
        if self.misfit:
            self._paint_misfit(painter, theme, geometry, self.misfit)
        if self.ghost:
            ghost = view.path([figure.draw(self.ghost)])
            painter.fillPath(ghost, translucent(theme.stage, 0.5))
            painter.fillPath(ghost, translucent(colour_of(self.ghost.piece).name(), 0.55))
            painter.strokePath(ghost, pen(theme.text, 2 * geometry.unit, dashed=True))
        if self.counted:
            paint_fit_counts(painter, theme, geometry, self.counted)
        if self.filling:
            paint_marker(painter, view.point(self.filling), geometry.unit, None)
        if self.dead_end and (stuck := corner_of(figure, self.dead_end)):
            paint_marker(painter, view.point(stuck), geometry.unit, "#c62828")

    def _paint_flight(
        self, painter: QPainter, theme: Theme, geometry: StageGeometry, slot: int
    ) -> None:
        placement, view = self.placed[-1], geometry.view
        if self.leaving:
            painter.setPen(pen(theme.quiet, 1.5 * geometry.unit, dashed=True))
            painter.setBrush(NO_BRUSH)
            painter.drawPolygon(view.polygon(self.figure.draw(placement)))
        if self.arrival > 0:
            seated = sprite_of(pose_of(self.figure, placement), view)
            sprite = geometry.slots[slot].towards(seated, self.arrival)
            paint_piece(painter, sprite.piece, sprite.polygon, sprite.scale)

    def _paint_misfit(
        self, painter: QPainter, theme: Theme, geometry: StageGeometry, misfit: Placement
    ) -> None:
        view = geometry.view
        ghost = view.path([self.figure.draw(misfit)])
        painter.setOpacity(self.misfit_opacity)
        painter.fillPath(ghost, translucent(colour_of(misfit.piece).name(), 0.5))
        excess = view.path(outside(self.figure.draw(misfit), self.figure, self.cavities))
        painter.fillPath(excess, translucent(theme.stage, 0.85))
        hatch(painter, excess, theme, geometry.unit)
        painter.strokePath(ghost, pen(theme.text, 1.5 * geometry.unit, dashed=True))
        painter.setOpacity(1)


def scene_of(search: Search, moment: TangramMoment, counts_fits: bool = False) -> Scene:
    scene = _plain_scene(search, moment)
    return scene._replace(counted=_board_to_count(moment, scene)) if counts_fits else scene


def _board_to_count(moment: TangramMoment, scene: Scene) -> Node | None:
    """The one whose cavities are on show, once the search has looked at its corners."""
    step, detail = moment.step, moment.detail
    if isinstance(detail, Line):
        return detail.board if detail.kind in (Kind.CHOOSE, Kind.LOOP) else None
    if moment.racing or moment.by_line or detail:
        return None
    return step.node.parent if scene.arrival < 1 else step.board


def _plain_scene(search: Search, moment: TangramMoment) -> Scene:
    step, detail, progress, racing, by_line = moment
    figure, node, parent = search.figure, step.node, step.node.parent
    if racing:
        return Scene(figure, step.board.placements)
    if isinstance(detail, Line):
        return _scene_of_line(figure, detail)
    if parent is None:
        return board_scene(figure, node)
    if detail:
        scene = board_scene(figure, parent if step.action is Action.PLACE else node)
        scene = scene._replace(filling=scene.filling or _origin_of(figure, detail))
        return scene._replace(misfit=detail, misfit_opacity=eased(progress * 4))
    stuck = step.must_go_back and not step.layout and not by_line
    flown = min(progress / _FLIGHT, 1.0) if stuck else progress
    dead_end = step.board.plan if stuck and flown == 1 else None
    corner = corner_of(figure, parent.plan) or _origin_of(figure, node.placements[-1])
    if step.action is Action.REMOVE:
        filling = None if dead_end else corner_of(figure, parent.plan)
        scene = Scene(figure, node.placements, 1 - flown, parent.remainder.cavities, filling)
        return scene._replace(dead_end=dead_end, leaving=True)
    cavities = (node if flown == 1 else parent).remainder.cavities
    filling = None if step.layout and flown == 1 else corner
    return Scene(figure, node.placements, flown, cavities, filling, dead_end)


def board_scene(figure: Figure, node: Node) -> Scene:
    """A board at rest, with the corner that is to be filled next."""
    return Scene(figure, node.placements, 1, node.remainder.cavities, corner_of(figure, node.plan))


def _scene_of_line(figure: Figure, line: Line) -> Scene:
    scene, plan = board_scene(figure, line.board), line.board.plan
    has_run_out = line.kind is Kind.LOOP and line.choice == len(plan.choices)
    if has_run_out or (
        line.kind in (Kind.RETURN_STUCK, Kind.RETURN_FULL) and not line.board.is_layout
    ):
        return scene._replace(filling=None, dead_end=plan)
    return scene if line.kind in (Kind.CHOOSE, Kind.LOOP) else scene._replace(filling=None)


def layout_scene(figure: Figure, layout: Layout, progress: float = 1.0) -> Scene:
    """A layout of which some share has been laid, piece by piece."""
    laid = progress * len(layout)
    begun = max(ceil(laid), 1)
    return Scene(figure, layout[:begun], laid - begun + 1)


def hatch(painter: QPainter, path: QPainterPath, theme: Theme, unit: float) -> None:
    """Real lines rather than a brush pattern, so that they scale and export cleanly."""
    box, pitch = path.boundingRect(), 9 * unit
    painter.save()
    painter.setClipPath(path, Qt.ClipOperation.IntersectClip)
    painter.setPen(pen(theme.danger, 1.4 * unit))
    for line in range(ceil((box.width() + box.height()) / pitch)):
        x = box.left() + line * pitch
        painter.drawLine(QLineF(x, box.top(), x - box.height(), box.bottom()))
    painter.restore()
    painter.strokePath(path, pen(theme.danger, 1.8 * unit))


def _slots_of(placed: Layout, stock: Stock) -> list[int]:
    slots: list[int] = []
    for placement in placed:
        slot = stock.index(placement.piece)
        while slot in slots:
            slot += 1
        slots.append(slot)
    return slots


def corner_of(figure: Figure, plan: Plan) -> Spot | None:
    if plan.cavity and plan.corner:
        return figure.parts[plan.cavity.part].frame.draw(plan.corner)
    return None


def _origin_of(figure: Figure, placement: Placement) -> Spot:
    return figure.draw(placement)[0]


def paint_marker(painter: QPainter, at: QPointF, unit: float, crossed: str | None) -> None:
    """A bullseye for the corner being filled, or a cross in that colour for a dead end."""
    radius = (11 if crossed else 8) * unit
    painter.setPen(pen("white" if crossed else INK, 1.8 * unit))
    painter.setBrush(QColor(crossed or "white"))
    painter.drawEllipse(at, radius, radius)
    if crossed:
        painter.setPen(pen("white", 2.4 * unit))
        for arm in QPointF(4, 4) * unit, QPointF(4, -4) * unit:
            painter.drawLine(at - arm, at + arm)
    else:
        painter.setPen(NO_PEN)
        painter.setBrush(QColor(INK))
        painter.drawEllipse(at, radius * 0.4, radius * 0.4)
