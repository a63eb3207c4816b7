"""Cavities and placements in floating geometry, in the form in which searches hand them out."""

from cmath import phase
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from itertools import product
from math import floor, pi, tau
from threading import Lock
from typing import cast
from weakref import WeakValueDictionary

from puzzlescope_core.tangram.geometry.merging import Patch
from puzzlescope_core.tangram.geometry.numbers import ONE, to_floats
from puzzlescope_core.tangram.geometry.region import Cavity, Corner, Loop
from puzzlescope_core.tangram.geometry.rings import (
    Ring,
    coincide,
    from_bottom_left,
    mirrored,
    moved,
    points_of,
    ring_area,
    ring_of,
)
from puzzlescope_core.tangram.model.pieces import Piece, Placement, Shape

SAME_PLACE = 3
"""In tolerances: two ways of reaching one placement may each be off by a little."""


@dataclass(frozen=True, slots=True)
class FloatCavity(Cavity):
    patch: Patch = field(compare=False, repr=False)
    """A ring for each loop, and a vertex for each corner."""
    tolerance: float = field(compare=False, repr=False)


def cavity_of(patch: Patch, part: int, tolerance: float) -> FloatCavity:
    rings = tuple(from_bottom_left(ring, tolerance) for ring in patch)
    area = sum(map(ring_area, rings))
    return FloatCavity(part, tuple(map(corners_of, rings)), area, (), rings, tolerance)


def corners_of(ring: Ring) -> Loop:
    return tuple(
        Corner(int(at.real * ONE), int(at.imag * ONE), phase(way) % tau * 4 / pi, angle * 4 / pi)
        for at, way, _, angle, _ in ring
    )


def patch_of(loops: Iterable[Loop]) -> Patch:
    return tuple(ring_of([complex(*to_floats(corner[:2])) for corner in loop]) for loop in loops)


class FloatShape:
    """A piece mirrored if `flipped`, then turned by `rotation` and moved by `shift`.

    It stands in for a Shape, in a placement at (0, 0). Two are equal if they cover the same place,
    although the roundings on their ways there differ.
    """

    def __init__(
        self, piece: Piece, flipped: bool, rotation: complex, shift: complex, tolerance: float
    ) -> None:
        self.piece, self.flipped, self.tolerance = piece, flipped, tolerance
        self.rotation, self.shift = rotation, shift

    def placed(self, part: int) -> Placement:
        return Placement(part, cast(Shape, self), 0, 0)

    @property
    def turn(self) -> float:
        return phase(self.rotation) * 4 / pi

    @cached_property
    def ring(self) -> Ring:
        own = mirrored(self.piece.ring) if self.flipped else self.piece.ring
        return from_bottom_left(moved(own, self.rotation, self.shift), self.tolerance)

    @cached_property
    def corners(self) -> Loop:
        return corners_of(self.ring)

    @cached_property
    def _place(self) -> tuple["_Cell", int]:
        return _place_of(self.piece, points_of(self.ring), SAME_PLACE * self.tolerance)

    @cached_property
    def _hash(self) -> int:
        return hash(self._place)

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, FloatShape)
            and self.piece is other.piece
            and self._place == other._place
        )

    def __hash__(self) -> int:
        return self._hash

    def __repr__(self) -> str:
        return f"FloatShape({self.piece.name!r}, {points_of(self.ring)})"


def shape_of(placement: Placement) -> FloatShape:
    return cast(FloatShape, placement.shape)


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
