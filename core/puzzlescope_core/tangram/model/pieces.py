"""The pieces, and the ways in which they can lie."""

from cmath import phase
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from math import pi, sqrt
from typing import NamedTuple

from puzzlescope_core.tangram.geometry.lattice import (
    TANGRAM,
    Lattice,
    laid_on,
)
from puzzlescope_core.tangram.geometry.numbers import ONE, Exact, Point, height_order
from puzzlescope_core.tangram.geometry.region import Eighths, Extent, Loop, loop_of
from puzzlescope_core.tangram.geometry.rings import (
    Ring,
    is_turned_copy,
    mirrored,
    points_of,
    ring_area,
    ring_of,
)


@dataclass(frozen=True, eq=False)
class Piece:
    """A kind of piece. Its outline runs anticlockwise, in units of a small triangle's leg."""

    name: str
    outline: tuple[tuple[float, float], ...] = field(repr=False)
    colour: str = field(default="#999999", repr=False)
    mirror: "Piece | None" = field(default=None, repr=False)
    """For a piece that must stay face up: the other kind, which it would become if flipped."""

    @property
    def flips(self) -> tuple[bool, ...]:
        """The ways up that it may lie."""
        return (False,) if self.mirror else (False, True)

    @cached_property
    def ring(self) -> Ring:
        return ring_of([complex(x, y) for x, y in self.outline])

    @cached_property
    def area(self) -> float:
        """In small triangles."""
        area = ring_area(self.ring)
        return int(area) if area.is_integer() else area

    @property
    def shapes(self) -> tuple["Shape", ...]:
        """Every different way of turning and flipping a tangram's piece."""
        return tuple(shapes_of(self, TANGRAM).values())

    def is_congruent(self, ring: Ring, reach: float) -> bool:
        return any(is_turned_copy(ring, own, reach) for own in (self.ring, mirrored(self.ring)))

    @cached_property
    def one_sided(self) -> tuple["Piece", "Piece"]:
        """The kinds that it is when held face up and face down: itself, if it is symmetric."""
        if is_turned_copy(self.ring, mirrored(self.ring), 1e-4 * sqrt(self.area)):
            return self, self
        outline = tuple((x, -y) for x, y in reversed(self.outline))
        face_down = Piece(f"{self.name}'", outline, self.colour)
        face_up = replace(self, mirror=face_down)
        object.__setattr__(face_down, "mirror", face_up)
        return face_up, face_down


@dataclass(frozen=True, eq=False)
class Shape:
    """A piece turned and flipped, with its bottom-left corner at the origin."""

    piece: Piece
    turn: Eighths
    flipped: bool
    corners: Loop = field(repr=False)

    @cached_property
    def extent(self) -> Extent:
        xs, ys, sums, gaps = zip(
            *((x, y, x + y, x - y) for x, y, _, _ in self.corners), strict=True
        )
        return min(xs), max(xs), min(ys), max(ys), min(sums), max(sums), min(gaps), max(gaps)


class Placement(NamedTuple):
    """A shape with its bottom-left corner at (x, y), in the frame of one part of a figure."""

    part: int
    shape: Shape
    x: Exact
    y: Exact

    @property
    def piece(self) -> Piece:
        return self.shape.piece

    @property
    def points(self) -> list[Point]:
        return [(self.x + corner.x, self.y + corner.y) for corner in self.shape.corners]

    def __repr__(self) -> str:
        turn = round(self.shape.turn * 45) % 360
        way = (f", turned {turn}°" if turn else "") + (", flipped" if self.shape.flipped else "")
        x, y = (round(value / ONE, 2) + 0 for value in (self.x, self.y))
        return f"<{self.piece.name} at ({x:g}, {y:g}){way}>"


Layout = tuple[Placement, ...]
"""Placements that cover a figure, in the order in which they were made."""

Stock = tuple[Piece, ...]
"""Pieces still to be placed, largest first, with equal ones side by side."""


def without(stock: Stock, piece: Piece) -> Stock:
    index = stock.index(piece)
    return stock[:index] + stock[index + 1 :]


@cache
def shapes_of(piece: Piece, lattice: Lattice) -> dict[Loop, Shape]:
    """Every different way of turning and flipping it, by its corners."""
    laying = laid_on(lattice, [points_of(piece.ring)], lattice.unit / 10)
    assert laying, "a figure is only ever laid on a lattice of its set"
    outline = [(x * ONE, y * ONE) for x, y in laying.loops[0]]
    tilt = phase(laying.turn) * 4 / pi
    shapes: dict[Loop, Shape] = {}
    for flipped in piece.flips:
        for turns in range(lattice.turns):
            points = [lattice.turned(point, turns, flipped) for point in outline]
            corners = from_origin(points[:: -1 if flipped else 1])
            eighths = turns * 8 / lattice.turns + (tilt if flipped else -tilt)
            whole = int(eighths) if eighths.is_integer() else eighths
            shapes.setdefault(corners, Shape(piece, whole, flipped, corners))
    return shapes


def turned_placement(
    placement: Placement, turns: int, flipped: bool = False, lattice: Lattice = TANGRAM
) -> Placement:
    """The placement as the lattice's `turned` moves its points."""
    shape, (across, up) = _turned_shape(placement.shape, turns, flipped, lattice)
    x, y = lattice.turned((placement.x, placement.y), turns, flipped)
    return Placement(placement.part, shape, x + across, y + up)


def from_origin(outline: Iterable[Point]) -> Loop:
    """Its corners, starting at the bottom-left one and moved so that this is at the origin."""
    points = list(outline)
    start = points.index(min(points, key=height_order))
    left, bottom = points[start]
    return loop_of([(x - left, y - bottom) for x, y in points[start:] + points[:start]])


@cache
def _turned_shape(shape: Shape, turns: int, flipped: bool, lattice: Lattice) -> tuple[Shape, Point]:
    points = [lattice.turned(corner[:2], turns, flipped) for corner in shape.corners]
    piece = (flipped and shape.piece.mirror) or shape.piece
    image = shapes_of(piece, lattice)[from_origin(points[:: -1 if flipped else 1])]
    return image, min(points, key=height_order)
