"""The pieces, the sets they come in, and the ways in which they can lie."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache, cached_property
from math import degrees, remainder, sqrt
from typing import Any, NamedTuple

from puzzlescope_assets import SET_NAMES, SETS
from puzzlescope_core.arguments import ArgumentError
from puzzlescope_core.tangram.geometry.numbers import Exact, Point, exact, height_order, turned
from puzzlescope_core.tangram.geometry.region import Eighths, Extent, Loop, loop_of
from puzzlescope_core.tangram.geometry.rings import FINE, Ring, ring_area, ring_of

TANGRAM_PIECE_AREA = 16 / 7
SMALL_STEP = 15


@dataclass(frozen=True, eq=False)
class Piece:
    """A kind of piece. Its outline runs anticlockwise, in units of a small triangle's leg."""

    name: str
    outline: tuple[tuple[float, float], ...] = field(repr=False)
    colour: str = field(default="#999999", repr=False)

    @cached_property
    def ring(self) -> Ring:
        return ring_of([complex(x, y) for x, y in self.outline])

    @cached_property
    def area(self) -> float:
        """In small triangles."""
        area = ring_area(self.ring)
        return int(area) if area.is_integer() else area

    @cached_property
    def shapes(self) -> tuple["Shape", ...]:
        """Every different way of turning and flipping a tangram's piece."""
        outline = [(exact(x), exact(y)) for x, y in self.outline]
        shapes: dict[Loop, Shape] = {}
        for flipped in False, True:
            for turn in range(8):
                corners = _from_bottom_left(outline, turn, flipped)
                if corners not in shapes:
                    shapes[corners] = Shape(self, turn, flipped, corners, _extent(corners))
        return tuple(shapes.values())


@dataclass(frozen=True, eq=False, slots=True)
class Shape:
    """A piece turned and flipped, with its bottom-left corner at the origin."""

    piece: Piece
    turn: Eighths
    flipped: bool
    corners: Loop = field(repr=False)
    extent: Extent = field(repr=False)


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

    @cached_property
    def area(self) -> float:
        """In small triangles."""
        return sum(piece.area for piece in self.stock)

    @property
    def is_tangram(self) -> bool:
        """Whether its figures are in exact geometry. Those of all other sets are in floats."""
        return not self.tolerance

    @cached_property
    def is_whole(self) -> bool:
        """Whether every corner is a whole-number point."""
        return self.tolerance <= FINE and all(piece.ring[0].root for piece in self.stock)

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


def turned_placement(placement: Placement, eighths: int, flipped: bool = False) -> Placement:
    """The placement as `turned` moves its points."""
    shape, (across, up) = _turned_shape(placement.shape, eighths, flipped)
    x, y = turned((placement.x, placement.y), eighths, flipped)
    return Placement(placement.part, shape, x + across, y + up)


@cache
def _turned_shape(shape: Shape, eighths: int, flipped: bool) -> tuple[Shape, Point]:
    points = [(corner.x, corner.y) for corner in shape.corners]
    corners = _from_bottom_left(points, eighths, flipped)
    image = next(other for other in shape.piece.shapes if other.corners == corners)
    return image, min((turned(point, eighths, flipped) for point in points), key=height_order)


def _from_bottom_left(outline: Iterable[Point], eighths: int, flipped: bool) -> Loop:
    points = [turned(point, eighths, flipped) for point in outline][:: -1 if flipped else 1]
    start = points.index(min(points, key=height_order))
    left, bottom = points[start]
    return loop_of([(x - left, y - bottom) for x, y in points[start:] + points[:start]])


def _extent(corners: Loop) -> Extent:
    xs, ys, sums, gaps = zip(*((x, y, x + y, x - y) for x, y, _, _ in corners), strict=True)
    return min(xs), max(xs), min(ys), max(ys), min(sums), max(sums), min(gaps), max(gaps)
