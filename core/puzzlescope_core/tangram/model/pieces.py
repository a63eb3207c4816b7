"""The pieces, the sets they come in, and the ways in which they can lie."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import NamedTuple

from puzzlescope_core.arguments import ArgumentError
from puzzlescope_core.tangram.geometry.numbers import ONE, Exact, Point, height_order, turned
from puzzlescope_core.tangram.geometry.region import Extent, Loop, loop_area, loop_of


@dataclass(frozen=True, eq=False)
class Piece:
    """A kind of piece. Its outline runs anticlockwise, in units of a small triangle's leg."""

    name: str
    outline: tuple[tuple[int, int], ...] = field(repr=False)

    @cached_property
    def area(self) -> int:
        """In small triangles."""
        return round(loop_area(self.shapes[0].corners))

    @cached_property
    def shapes(self) -> tuple["Shape", ...]:
        """Every different way of turning and flipping it."""
        outline = [(x * ONE, y * ONE) for x, y in self.outline]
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
    turn: int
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

    @cached_property
    def area(self) -> int:
        """In small triangles."""
        return sum(piece.area for piece in self.stock)


PIECES = {
    name: Piece(name, outline)
    for name, outline in {
        "large-triangle": ((0, 0), (2, 0), (0, 2)),
        "isosceles-trapezoid": ((0, 0), (3, 0), (2, 1), (1, 1)),
        "right-trapezoid": ((0, 0), (2, 0), (1, 1), (0, 1)),
        "medium-triangle": ((0, 0), (2, 0), (1, 1)),
        "square": ((0, 0), (1, 0), (1, 1), (0, 1)),
        "parallelogram": ((0, 0), (1, 0), (2, 1), (1, 1)),
        "small-triangle": ((0, 0), (1, 0), (0, 1)),
    }.items()
}

_HOW_MANY = {  # of each piece, in the order above
    "chinese": (2, 0, 0, 1, 1, 1, 2),
    "japanese": (0, 1, 1, 2, 1, 1, 1),
    "double": (4, 0, 0, 2, 2, 2, 4),
}

PIECE_SETS = {
    name: PieceSet(
        name,
        tuple(piece for piece, n in zip(PIECES.values(), counts, strict=True) for _ in range(n)),
    )
    for name, counts in _HOW_MANY.items()
}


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
