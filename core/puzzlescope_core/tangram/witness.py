"""Why a board is a dead end, as one value that the stage, the sentence and the tree all use."""

from cmath import phase
from collections.abc import Iterator
from enum import Enum, auto
from functools import lru_cache
from itertools import chain
from math import pi
from typing import NamedTuple

from puzzlescope_core.tangram.geometry.overlap import shared_area
from puzzlescope_core.tangram.geometry.region import Cavity, Corner
from puzzlescope_core.tangram.geometry.rings import Vertex, mirrored, ring_of
from puzzlescope_core.tangram.model.figure import Figure, Spot
from puzzlescope_core.tangram.model.pieces import Placement, Stock
from puzzlescope_core.tangram.search.narrated import Node
from puzzlescope_core.tangram.search.strategies import Reason

_VISIBLE_LENGTH = 0.02  # of the figure's width or height, whichever is more
_VISIBLE_AREA = 0.0015  # of the square on that
_FINENESS = 100_000
_HAIR = 1e-6


class Obstacle(Enum):
    SHARP_CORNER = auto()
    """Every corner of every unused piece is wider."""
    SHORT_SIDE = auto()
    """Each piece that fits the angle is longer than the first side, which ends in a wall."""
    OVERHANG = auto()
    """Each try at the corner sticks out somewhere."""
    WRONG_AREA = auto()
    FORGOTTEN_SPACE = auto()
    """First cavity has filled the only cavity that it kept in mind."""


class Wedge(NamedTuple):
    """A cavity's corner as drawn. Pieces are tried along the side from `tip` to `ahead`."""

    tip: Spot
    ahead: Spot
    behind: Spot


class Areas(NamedTuple):
    """In the unit of a piece's area."""

    cavity: float
    below: float | None
    """The nearest smaller area that some of the unused pieces make."""
    above: float | None


class Witness(NamedTuple):
    obstacle: Obstacle
    cavity: Cavity | None = None
    wedge: Wedge | None = None
    misfit: Placement | None = None
    """Of the tries that show the obstacle, the one that sticks out least and can still be seen."""
    areas: Areas | None = None


class _Try(NamedTuple):
    placement: Placement
    angle: float
    overhang: float


@lru_cache(maxsize=256)
def witness_of(node: Node) -> Witness | None:
    """Return None if the board is a layout, or has a choice to try."""
    plan = node.plan
    if plan.reason is Reason.PIECES_LEFT_OVER:
        return Witness(Obstacle.FORGOTTEN_SPACE)
    if plan.choices or plan.cavity is None:
        return None
    if plan.reason is Reason.AREA_CANNOT_BE_MADE:
        return Witness(Obstacle.WRONG_AREA, plan.cavity, areas=_areas(node, plan.cavity))
    # First cavity names no corner. If it has no choice, nothing fits the bottom-left one either.
    return _witness_at(node, plan.cavity, plan.corner or plan.cavity.corners[0])


def wedge_at(figure: Figure, cavity: Cavity, corner: Corner) -> Wedge:
    loop, place = _place_of(cavity, corner)
    draw = figure.parts[cavity.part].frame.draw
    return Wedge(draw(corner), draw(loop[(place + 1) % len(loop)]), draw(loop[place - 1]))


def _place_of(cavity: Cavity, corner: Corner) -> tuple[tuple[Corner, ...], int]:
    return next((loop, loop.index(corner)) for loop in cavity.loops if corner in loop)


def _witness_at(node: Node, cavity: Cavity, corner: Corner) -> Witness:
    figure, stock = node.remainder.figure, node.remainder.stock
    wedge, (loop, place) = wedge_at(figure, cavity, corner), _place_of(cavity, corner)
    ahead, behind = (complex(*end) - complex(*wedge.tip) for end in (wedge.ahead, wedge.behind))
    side = abs(ahead)
    ends_in_a_wall = loop[(place + 1) % len(loop)].angle < 4
    slack = 3 * figure.tolerance + _HAIR
    widest = phase(behind / ahead) + slack / min(side, 1)
    narrow_enough = [tip for tip in _tips(stock) if tip.angle <= widest]

    extent = max(max(axis) - min(axis) for axis in zip(*chain(*figure.outline), strict=True))
    tries = sorted(_tries(node, cavity, corner), key=lambda one: round(one.overhang, 6))
    visible = [one for one in tries if one.overhang >= _VISIBLE_AREA * extent**2]
    if visible and not narrow_enough:
        sharpest = min(visible, key=lambda one: round(one.angle, 6))
        return Witness(Obstacle.SHARP_CORNER, cavity, wedge, sharpest.placement)
    within_the_angle = [one for one in visible if one.angle <= widest]
    is_short = ends_in_a_wall and all(tip.length > side + slack for tip in narrow_enough)
    if within_the_angle and is_short and side >= _VISIBLE_LENGTH * extent:
        return Witness(Obstacle.SHORT_SIDE, cavity, wedge, within_the_angle[0].placement)
    shown = within_the_angle or visible or tries[-1:]
    return Witness(Obstacle.OVERHANG, cavity, wedge, shown[0].placement if shown else None)


def _tips(stock: Stock) -> Iterator[Vertex]:
    """Yield each corner that a piece can put into a corner, with the side that it lays down."""
    for piece in dict.fromkeys(stock):
        for flipped in piece.flips:
            ring = mirrored(piece.ring) if flipped else piece.ring
            yield from (vertex for vertex in ring if vertex.angle < pi)


def _tries(node: Node, cavity: Cavity, corner: Corner) -> Iterator[_Try]:
    figure = node.remainder.figure
    room = [[complex(*spot) for spot in loop] for loop in figure.draw_cavity(cavity)]
    tip = complex(*figure.parts[cavity.part].frame.draw(corner))
    for placement in figure.geometry.tries_at(cavity, corner, node.remainder.stock):
        points = [complex(*spot) for spot in figure.draw(placement)]
        angle = min(ring_of(points), key=lambda vertex: abs(vertex.at - tip)).angle
        yield _Try(placement, angle, placement.piece.area / 2 - shared_area([points], room))


def _areas(node: Node, cavity: Cavity) -> Areas:
    remainder = node.remainder
    sample = remainder.figure.pieces.stock[0]
    area = cavity.area * sample.area / remainder.geometry.area_of(sample)
    step = min(piece.area for piece in remainder.figure.pieces.stock) / _FINENESS
    sums = 1  # bit n is set if some of the pieces make n steps
    for piece in remainder.stock:
        sums |= sums << round(piece.area / step)
    wanted = round(area / step)
    smaller, larger = sums & ((1 << wanted) - 1), sums >> wanted
    below = smaller.bit_length() - 1
    above = wanted + (larger & -larger).bit_length() - 1
    return Areas(area, below * step if below > 0 else None, above * step if larger else None)
