"""Polygons at any angle, in floats: points are complex numbers, and close ones count as one."""

from cmath import phase
from collections.abc import Iterator, Sequence
from math import isqrt, pi, tau
from typing import NamedTuple, TypeVar

Item = TypeVar("Item")

FINE = 1e-7
"""The tolerance for coordinates that are as precise as floats can be."""


class Vertex(NamedTuple):
    """A corner, and the side that leaves it."""

    at: complex
    way: complex
    """The side's direction, of length 1. Carving keeps it, as a short side's ends are no guide."""
    length: float
    angle: float
    """Inside, in radians, anticlockwise from the side."""
    root: int
    """n if the side began as a whole multiple of √n between whole-number points, or else 0."""


Ring = tuple[Vertex, ...]
"""A closed boundary with the inside on its left."""


def around(items: Sequence[Item]) -> Iterator[tuple[Item, Item]]:
    """Each with the next, and the last with the first."""
    return zip(items, (*items[1:], *items[:1]), strict=True)


def ring_of(points: Sequence[complex]) -> Ring:
    sides = [end - start for start, end in around(points)]
    whole = all(point.real.is_integer() and point.imag.is_integer() for point in points)
    return tuple(
        Vertex(at, side / abs(side), abs(side), inside(sides[i - 1], side), whole and _root(side))
        for i, (at, side) in enumerate(zip(points, sides, strict=True))
    )


def inside(arriving: complex, leaving: complex) -> float:
    """The angle on the left where one side follows another."""
    return pi - phase(leaving / arriving)


def moved(ring: Ring, turn: complex, shift: complex = 0) -> Ring:
    return tuple(
        Vertex(at * turn + shift, way * turn, length, angle, root)
        for at, way, length, angle, root in ring
    )


def mirrored(ring: Ring) -> Ring:
    """In the x axis, with the inside still on its left."""
    return tuple(
        Vertex(end.at.conjugate(), -start.way.conjugate(), start.length, end.angle, start.root)
        for start, end in around(ring)
    )[::-1]


def inverted(ring: Ring) -> Ring:
    """The same boundary, around what was outside."""
    return tuple(
        Vertex(end.at, -start.way, start.length, tau - end.angle, start.root)
        for start, end in around(ring)
    )[::-1]


def points_of(ring: Ring) -> list[complex]:
    return [vertex.at for vertex in ring]


def ring_area(ring: Ring) -> float:
    """Doubled, as all areas are in small triangles, and negative for a hole."""
    doubled, last = 0.0, ring[-1].at
    for vertex in ring:
        doubled += (last.conjugate() * vertex.at).imag
        last = vertex.at
    return doubled


def core_of(ring: Ring, depth: float) -> list[complex]:
    """Its corners once every side has moved inwards."""
    return [
        end.at + 1j * depth * (way := start.way + end.way) * 2 / abs(way) ** 2
        for start, end in around(ring[-1:] + ring[:-1])
        if start.way != -end.way
    ]


def surrounds(points: Sequence[complex], spot: complex) -> bool:
    crossings = 0
    for start, end in around(points):
        if (start.imag > spot.imag) != (end.imag > spot.imag):
            share = (spot.imag - start.imag) / (end.imag - start.imag)
            crossings += start.real + share * (end.real - start.real) > spot.real
    return crossings % 2 == 1


def crosses(points: Sequence[complex], start: complex, end: complex) -> bool:
    """Whether a line from start to end crosses the polygon's boundary."""
    scale = 1 / (end - start)
    last = (points[-1] - start) * scale
    for point in points:
        here = (point - start) * scale  # the line now runs from 0 to 1
        if (here.imag > 0) != (last.imag > 0):
            meets = last.real + (here.real - last.real) * last.imag / (last.imag - here.imag)
            if 0 <= meets <= 1:
                return True
        last = here
    return False


def coincide(ours: Sequence[complex], theirs: Sequence[complex], reach: float) -> bool:
    """Whether two polygons lie on each other, wherever each starts."""
    return len(ours) == len(theirs) and any(
        all(abs(point - theirs[(first + i) % len(ours)]) <= reach for i, point in enumerate(ours))
        for first, start in enumerate(theirs)
        if abs(start - ours[0]) <= reach
    )


def from_bottom_left(ring: Ring, tolerance: float) -> Ring:
    """Starting at its lowest, then leftmost, corner."""
    floor = min(vertex.at.imag for vertex in ring) + tolerance
    _, _, first = min((v.at.real, v.angle, i) for i, v in enumerate(ring) if v.at.imag <= floor)
    return ring[first:] + ring[:first]


def _root(side: complex) -> int:
    square = round(side.real**2 + side.imag**2)
    return next(square // n**2 for n in range(isqrt(square), 0, -1) if square % n**2 == 0)
