"""The pieces, the sets they come in, and the ways in which they can lie."""

import json
from cmath import phase
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from math import degrees, pi, remainder, sqrt
from typing import Any, NamedTuple

from puzzlescope_assets import SET_NAMES, SETS
from puzzlescope_core.arguments import ArgumentError
from puzzlescope_core.tangram.geometry.lattice import (
    HALF_SQUARES,
    POINTS,
    SQUARES,
    TANGRAM,
    TRIANGLES,
    Lattice,
    laid_on,
    lattice_of,
)
from puzzlescope_core.tangram.geometry.numbers import ONE, Exact, Point, height_order
from puzzlescope_core.tangram.geometry.region import Eighths, Extent, Loop, loop_of
from puzzlescope_core.tangram.geometry.rings import (
    FINE,
    Ring,
    is_turned_copy,
    mirrored,
    points_of,
    ring_area,
    ring_of,
)

TANGRAM_PIECE_AREA = 16 / 7
SMALL_STEP = 15

_ROUNDING_IN_A_TOLERANCE = 1 / 25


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


@dataclass(frozen=True, eq=False)
class PieceSet:
    name: str
    stock: Stock = field(repr=False)
    tolerance: float = field(default=FINE, repr=False)
    """How far apart two points may be and count as one. It is 0 for the tangram's exact sets."""
    title: str = field(default="", repr=False)
    """A built-in set's name for people to read."""
    about: str = field(default="", repr=False)
    face_down: frozenset[int] = field(default=frozenset(), repr=False)
    """The places in the stock of pieces that were drawn as the mirror image of their kind."""
    two_sided: "PieceSet | None" = field(default=None, repr=False)
    """For a set whose pieces must stay face up: the same set without that rule."""

    @cached_property
    def area(self) -> float:
        """In small triangles."""
        return sum(piece.area for piece in self.stock)

    @property
    def is_tangram(self) -> bool:
        """Whether it is one of the three sets whose figures share a unit and a library."""
        return not self.tolerance

    @cached_property
    def lattices(self) -> tuple[Lattice, ...]:
        """Those that every piece lies on, the coarsest first. A figure is laid on one if it can."""
        if self.is_tangram:
            return (TANGRAM,)
        outlines = [points_of(piece.ring) for piece in dict.fromkeys(self.stock)]
        slack = self.tolerance * _ROUNDING_IN_A_TOLERANCE
        usual = (
            lattice
            for lattice in (SQUARES, TRIANGLES, HALF_SQUARES)
            if all(laid_on(lattice, [outline], slack) for outline in outlines)
        )
        if lattice := next(usual, None) or lattice_of(outlines, slack):
            # On a finer one, pieces can be slid against each other by part of a cell.
            finer = (1, sqrt(2), 2, 3) if lattice.cells == HALF_SQUARES.cells else (1, 2, 3)
            # With half squares, a sloping side is proved to be more than squares can line.
            halved = (
                [HALF_SQUARES.with_unit(lattice.unit)] if lattice.cells == SQUARES.cells else []
            )
            return *(lattice.with_unit(lattice.unit / times) for times in finer), *halved
        is_whole = all(at == complex(*POINTS.nearest(at)) for one in outlines for at in one)
        return (POINTS,) if is_whole and self.tolerance <= FINE else ()

    @cached_property
    def one_sided(self) -> "PieceSet":
        """The set with each piece held the way up that it was drawn."""
        if self.two_sided:
            return self
        held = [piece.one_sided[index in self.face_down] for index, piece in enumerate(self.stock)]
        return replace(self, stock=tuple(sorted(held, key=held.index)), two_sided=self)

    @cached_property
    def scale(self) -> float:
        """How many times larger across its pieces are than the tangram's."""
        return 1.0 if self.is_tangram else sqrt(self.area / len(self.stock) / TANGRAM_PIECE_AREA)

    @cached_property
    def turn_step(self) -> int:
        """In degrees: the largest turn of which every angle is a multiple, or else a small one."""
        slack = degrees(self.tolerance / self.scale) * 4 + 1e-6
        angles = {degrees(vertex.angle) for piece in self.stock for vertex in piece.ring}
        steps = 90, 60, 45, 36, 30, 18
        return next(
            (s for s in steps if all(abs(remainder(a, s)) < slack for a in angles)), SMALL_STEP
        )


def stock_of(entries: Iterable[dict[str, Any]], known: dict[str, Piece]) -> Stock:
    """The pieces that a set's file lists. Those whose names are `known` are shared."""
    stock: list[Piece] = []
    for entry in entries:
        outline = tuple((x, y) for x, y in entry["outline"])
        piece = known.setdefault(entry["name"], Piece(entry["name"], outline, entry["colour"]))
        stock += [piece] * entry["count"]
    return tuple(stock)


def _built_in(name: str) -> PieceSet:
    file = json.loads((SETS / f"{name}.json").read_bytes())
    stock = stock_of(file["pieces"], {} if file["tolerance"] else PIECES)
    return PieceSet(name, stock, file["tolerance"], file["title"], file["about"])


PIECES: dict[str, Piece] = {}
"""The kinds that the tangram's sets share."""

PIECE_SETS = {name: _built_in(name) for name in SET_NAMES}


def piece_set(pieces: PieceSet | str) -> PieceSet:
    """A set, given as itself or by its name."""
    if isinstance(pieces, str) and pieces in PIECE_SETS:
        return PIECE_SETS[pieces]
    if not isinstance(pieces, PieceSet):
        raise ArgumentError("pieces", f"one of {', '.join(map(repr, PIECE_SETS))}", pieces)
    return pieces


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
