"""Placements in floats, which are equal if they cover the same place."""

from cmath import phase
from functools import cached_property
from itertools import product
from math import floor, pi, tau
from threading import Lock
from weakref import WeakValueDictionary

from puzzlescope_core.tangram.geometry.numbers import ONE
from puzzlescope_core.tangram.geometry.region import Corner, Loop
from puzzlescope_core.tangram.geometry.rings import Ring, coincide, from_bottom_left
from puzzlescope_core.tangram.model.pieces import Piece, Placement, Shape

SAME_PLACE = 3
"""In tolerances: two ways of reaching one placement may each be off by a little."""


class FloatPlacement(Placement):
    """Two ways to one place round differently, so it is known by the place and not the numbers."""

    reach: float

    @classmethod
    def of(
        cls, part: int, piece: Piece, flipped: bool, turn: complex, ring: Ring, tolerance: float
    ) -> "FloatPlacement":
        """`ring` is where the piece lies once it is flipped, turned and moved."""
        ring = from_bottom_left(ring, tolerance)
        origin = ring[0].at
        shape = Shape(piece, phase(turn) * 4 / pi, flipped, corners_of(ring, origin))
        placement = cls(part, shape, int(origin.real * ONE), int(origin.imag * ONE))
        placement.reach = SAME_PLACE * tolerance
        return placement

    @cached_property
    def _place(self) -> tuple[int, "_Cell", int]:
        return self.part, *_place_of(self.piece, outline_of(self), self.reach)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, FloatPlacement) and self._place == other._place

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash(self._place)


def corners_of(ring: Ring, origin: complex = 0) -> Loop:
    return tuple(
        Corner(
            int((at.real - origin.real) * ONE),
            int((at.imag - origin.imag) * ONE),
            phase(way) % tau * 4 / pi,
            angle * 4 / pi,
        )
        for at, way, _, angle, _ in ring
    )


def outline_of(placement: Placement) -> list[complex]:
    return [complex(x / ONE, y / ONE) for x, y in placement.points]


class _Cell:
    """The different places of one piece that have their middles in one small square."""

    def __init__(self) -> None:
        self.places: list[list[complex]] = []


# Held weakly, so that a long search leaves nothing behind.
_CELLS: WeakValueDictionary[tuple[Piece, float, int, int], _Cell] = WeakValueDictionary()
_CELLS_LOCK = Lock()


def _place_of(piece: Piece, points: list[complex], reach: float) -> tuple[_Cell, int]:
    """The same answer for all polygons that coincide, for as long as any of them is in use."""
    middle = sum(points) / len(points) / (2 * reach)
    columns, rows = ((floor(at - 0.5), floor(at + 0.5)) for at in (middle.real, middle.imag))
    with _CELLS_LOCK:
        for column, row in product(columns, rows):
            if cell := _CELLS.get((piece, reach, column, row)):
                for index, place in enumerate(cell.places):
                    if coincide(points, place, reach):
                        return cell, index
        cell = _CELLS.setdefault((piece, reach, floor(middle.real), floor(middle.imag)), _Cell())
        cell.places.append(points)
        return cell, len(cell.places) - 1
