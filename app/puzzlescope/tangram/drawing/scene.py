"""Draws a moment of the search, or a layout being laid."""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QLineF, QMarginsF, QRectF
from PySide6.QtGui import QColor, QPainter

from puzzlescope.common.painting import eased, pen, translucent
from puzzlescope.common.theme import Theme
from puzzlescope.tangram.calendar import day_of
from puzzlescope.tangram.drawing import marks, witness
from puzzlescope.tangram.drawing.dates import paint_dates
from puzzlescope.tangram.drawing.fit_counts import fit_counts, paint_fit_counts
from puzzlescope.tangram.drawing.geometry import StageGeometry, bounds_of, fitted, sprite_of
from puzzlescope.tangram.drawing.grid import paint_figures_grid
from puzzlescope.tangram.drawing.pieces import (
    colour_of,
    paint_lettered,
    paint_piece,
    paint_tray,
    slots_of_layout,
)
from puzzlescope.tangram.searching.lines import Line, SearchLineKind
from puzzlescope.tangram.searching.script import TangramMoment
from puzzlescope_core.tangram import Action, Figure, Layout, Placement, Search, Step
from puzzlescope_core.tangram.geometry.region import Cavity
from puzzlescope_core.tangram.model.pose import pose_of
from puzzlescope_core.tangram.search.narrated import Node
from puzzlescope_core.tangram.search.strategies import Plan
from puzzlescope_core.tangram.witness import Wedge, Witness, wedge_at, witness_of

ROOM_FOR_MISFITS = 0.8

_ROOM_FOR_MARKS = 0.05  # of the figure's size
_FLIGHT = 0.6  # of a step that ends in a dead end, so that its marks come before its sentence

_SMALL_FIGURE = 0.3  # of the set's area


class Scene(NamedTuple):
    figure: Figure
    placed: Layout
    arrival: float = 1.0
    """How far the last of the placed pieces has come from the tray."""
    cavities: Sequence[Cavity] = ()
    filling: Wedge | None = None
    """The corner being filled, or the one that a retreat goes back to."""
    dead_end: Witness | None = None
    staying: int | None = None
    """In a retreat: how many pieces stay. The others are faded, until they leave in turn."""
    misfit: Placement | None = None
    misfit_opacity: float = 1.0
    ghost: Placement | None = None
    """A candidate that is being pointed at."""
    margin: float = 0.0
    """Room around the figure, for misfits to stick out into."""
    room_for: tuple[Witness | None, float] = None, 0.0
    """A dead end whose misfit may reach off the stage, and how far the view has drawn back."""
    counted: Node | None = None
    """The board whose corners show their numbers of fits."""

    def geometry(self, rect: QRectF) -> StageGeometry:
        bounds = bounds_of(self.figure.outline)
        margin = max(self.margin, _ROOM_FOR_MARKS * max(bounds.width(), bounds.height()))
        bounds, stock = bounds + QMarginsF(*[margin] * 4), self.figure.pieces.stock
        pieces = self.figure.pieces
        is_small = pieces.is_tangram and self.figure.area < _SMALL_FIGURE * pieces.area
        geometry, (dead_end, share) = StageGeometry(rect, bounds, stock, is_small), self.room_for
        misfit = self.figure.draw(dead_end.misfit) if dead_end and dead_end.misfit else []
        if all(geometry.board.contains(geometry.view.point(spot)) for spot in misfit):
            return geometry
        wider, share = bounds | bounds_of([misfit]), eased(share)
        corner = bounds.topLeft() * (1 - share) + wider.topLeft() * share
        size = bounds.size() * (1 - share) + wider.size() * share
        geometry.view = fitted(QRectF(corner, size), geometry.board)
        return geometry

    def paint(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        figure, geometry = self.figure, self.geometry(rect)
        view, unit = geometry.view, geometry.unit
        slots = slots_of_layout(self.placed, figure.pieces.stock)
        paint_tray(painter, theme, geometry, slots if self.arrival else slots[:-1])
        painter.fillPath(view.path(figure.outline), QColor(theme.shades[0]))
        for index, cavity in enumerate(self.cavities[1:]):
            shade = theme.shades[1 + index % (len(theme.shades) - 1)]
            painter.fillPath(view.path(figure.draw_cavity(cavity)), QColor(shade))
        paint_figures_grid(painter, theme, view, figure)
        paint_dates(painter, theme, view, figure)
        if self.dead_end:
            witness.paint_under_pieces(painter, theme, view, unit, figure, self.dead_end)
        self._paint_pieces(painter, theme, geometry, slots)
        self._paint_marks(painter, theme, geometry)
        if self.dead_end:
            unused = (slot for slot in range(len(geometry.slots)) if slot not in slots)
            witness.paint_over_pieces(painter, theme, view, unit, figure, self.dead_end)
            witness.paint_areas(painter, theme, geometry, figure, self.dead_end, unused)
        line = QRectF(rect.left() + 12 * unit, rect.top(), rect.width() - 24 * unit, 22 * unit)
        marks.paint_legend(painter, line, theme, max(unit, 1), self.legend())

    def legend(self) -> Iterator[marks.Key]:
        """Yield a key for each kind of mark that is on show."""
        if self.filling:
            yield from (marks.CORNER, marks.SIDE)
        if self.dead_end:
            yield from witness.keys_of(self.dead_end)
        if self.misfit:
            yield marks.STICKS_OUT
        if self.staying is not None:
            yield marks.GOES_BACK
        if self.ghost:
            yield marks.CANDIDATE
        if self.counted and fit_counts(self.counted):
            yield marks.FITS
        if len(self.cavities) > 1:
            yield marks.CUT_OFF

    def _paint_pieces(
        self, painter: QPainter, theme: Theme, geometry: StageGeometry, slots: Sequence[int]
    ) -> None:
        figure, view = self.figure, geometry.view
        for placement in self.placed if self.arrival == 1 else self.placed[:-1]:
            paint_lettered(
                painter, placement.piece, view.polygon(figure.draw(placement)), view.scale
            )
        for placement in () if self.staying is None else self.placed[self.staying :]:
            outline = view.path([figure.draw(placement)])
            painter.fillPath(outline, translucent(theme.shades[0], 0.65))
            painter.strokePath(outline, pen(theme.text, 1.5 * geometry.unit, dashed=True))
        if 0 < self.arrival < 1:
            seated = sprite_of(pose_of(figure, self.placed[-1]), view)
            sprite = geometry.slots[slots[-1]].towards(seated, self.arrival)
            paint_piece(painter, sprite.piece, sprite.polygon, sprite.scale)

    def _paint_marks(self, painter: QPainter, theme: Theme, geometry: StageGeometry) -> None:
        figure, view, unit = self.figure, geometry.view, geometry.unit
        if self.misfit:
            painter.setOpacity(self.misfit_opacity)
            witness.paint_misfit(painter, theme, view, unit, figure, self.misfit, self.cavities)
            painter.setOpacity(1)
        if self.ghost:
            ghost = view.path([figure.draw(self.ghost)])
            painter.fillPath(ghost, translucent(theme.stage, 0.5))
            painter.fillPath(ghost, translucent(colour_of(self.ghost.piece).name(), 0.55))
            painter.strokePath(ghost, pen(theme.text, 2 * unit, dashed=True))
        if self.filling:
            side = QLineF(view.point(self.filling.tip), view.point(self.filling.ahead))
            marks.paint_side(painter, side, theme.mark, theme, unit)
            marks.paint_bullseye(painter, side.p1(), unit)
        if self.counted:
            paint_fit_counts(painter, theme, geometry, self.counted)


def scene_of(search: Search, moment: TangramMoment, counts_fits: bool = False) -> Scene:
    """On the calendar, numbers of fits would be taken for dates."""
    scene = _plain_scene(search, moment)
    if not counts_fits or scene.dead_end or day_of(search.figure):
        return scene
    return scene._replace(counted=_board_to_count(moment, scene))


def _board_to_count(moment: TangramMoment, scene: Scene) -> Node | None:
    """The one whose cavities are on show, once the search has looked at its corners."""
    step, detail = moment.step, moment.detail
    if isinstance(detail, Line):
        return detail.board if detail.kind in (SearchLineKind.CHOOSE, SearchLineKind.LOOP) else None
    if moment.racing or moment.by_line or detail:
        return None
    if step.action is Action.REMOVE and step.must_go_back:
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
        return board_scene(figure, node) if by_line else _verdict_scene(figure, node)
    if detail:
        board = parent if step.action is Action.PLACE else node
        scene = board_scene(figure, board)._replace(filling=corner_for(figure, board, detail))
        return scene._replace(misfit=detail, misfit_opacity=eased(progress * 4))
    if step.action is Action.REMOVE:
        return _retreat_scene(figure, step, progress, by_line)
    is_dead_end = step.must_go_back and not step.layout and not by_line
    flown = min(progress / _FLIGHT, 1.0) if is_dead_end else progress
    if flown == 1 and (is_dead_end or step.layout):
        return _verdict_scene(figure, node)
    cavities = (node if flown == 1 else parent).remainder.cavities
    corner = corner_for(figure, parent, node.placements[-1])
    room_for = witness_of(node) if is_dead_end else None, flown
    return Scene(figure, node.placements, flown, cavities, corner, room_for=room_for)


def _retreat_scene(figure: Figure, step: Step, progress: float, by_line: bool) -> Scene:
    """Line by line, the code knows only of the one piece that it is taking back."""
    goal = step.board if by_line else step.open_board
    staying = len((goal or step.node.path()[0]).placements)
    corner = corner_of(figure, goal.plan) if goal else None
    cavities = step.board.remainder.cavities
    scene = Scene(figure, step.node.placements, 1 - progress, cavities, corner, staying=staying)
    return scene._replace(room_for=(witness_of(step.node), 1 - progress))


def board_scene(figure: Figure, node: Node) -> Scene:
    """A board at rest, with the corner that is to be filled next."""
    return Scene(figure, node.placements, 1, node.remainder.cavities, corner_of(figure, node.plan))


def _verdict_scene(figure: Figure, node: Node) -> Scene:
    """A board at rest, with its witness if it is a dead end."""
    scene, dead_end = board_scene(figure, node), witness_of(node)
    return (
        scene._replace(filling=None, dead_end=dead_end, room_for=(dead_end, 1))
        if dead_end
        else scene
    )


def _scene_of_line(figure: Figure, line: Line) -> Scene:
    if line.kind in (SearchLineKind.LOOP, SearchLineKind.RETURN_STUCK, SearchLineKind.RETURN_FULL):
        return _verdict_scene(figure, line.board)
    scene = board_scene(figure, line.board)
    return scene if line.kind is SearchLineKind.CHOOSE else scene._replace(filling=None)


def layout_scene(figure: Figure, layout: Layout, progress: float = 1.0) -> Scene:
    """A layout of which some share has been laid, piece by piece."""
    laid = progress * len(layout)
    begun = max(ceil(laid), 1)
    return Scene(figure, layout[:begun], laid - begun + 1)


def corner_of(figure: Figure, plan: Plan) -> Wedge | None:
    return wedge_at(figure, plan.cavity, plan.corner) if plan.cavity and plan.corner else None


def corner_for(figure: Figure, board: Node, placement: Placement) -> Wedge | None:
    """Return the corner at which a piece is tried. First cavity has another for each."""
    cavity = board.plan.cavity
    if cavity is None or board.plan.corner:
        return corner_of(figure, board.plan)
    own = (one for one in cavity.sharp_corners if figure.geometry.starts_at(one, placement))
    return next((wedge_at(figure, cavity, corner) for corner in own), None)
