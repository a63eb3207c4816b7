"""Polygons at any angle, in floats: points are complex numbers, and close ones count as one."""

from cmath import phase
from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import isqrt, pi, tau
from operator import sub
from typing import NamedTuple, TypeVar

Item = TypeVar("Item")

Outline = Sequence[complex]
"""The points of a polygon: anticlockwise, or clockwise for a hole."""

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
    """n if the side was a whole multiple of √n long before any carving, or else 0."""


Ring = tuple[Vertex, ...]
"""A closed boundary with the inside on its left."""


def around(items: Sequence[Item]) -> Iterator[tuple[Item, Item]]:
    """Each with the next, and the last with the first."""
    return zip(items, (*items[1:], *items[:1]), strict=True)


def ring_of(points: Outline) -> Ring:
    sides = [end - start for start, end in around(points)]
    return tuple(
        Vertex(at, side / abs(side), abs(side), inside(sides[i - 1], side), _root(abs(side)))
        for i, (at, side) in enumerate(zip(points, sides, strict=True))
    )


def without_spare_points(points: Outline, slack: float) -> list[complex]:
    """Without each point that is within `slack` of the line between its neighbours."""
    kept = [point for point, following in around(points) if point != following]

    def bend(index: int) -> float:
        before, at, after = kept[index - 1], kept[index], kept[(index + 1) % len(kept)]
        base = max(abs(after - before), abs(at - before), abs(after - at))
        return abs(((at - before).conjugate() * (after - before)).imag) / base if base else 0

    # The straightest goes first, so that of a corner and a spare point beside it the corner stays.
    bends = list(map(bend, range(len(kept))))
    while len(kept) > 2 and (least := min(bends)) <= slack:
        index = bends.index(least)
        del kept[index], bends[index]
        for neighbour in index - 1, index % len(kept):
            bends[neighbour] = bend(neighbour)
    return kept if len(kept) > 2 else []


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
    if start == end:  # a loose tolerance can merge a side's two ends
        return False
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
    if len(ours) != len(theirs):
        return False
    for first, start in enumerate(theirs):
        if abs(start - ours[0]) <= reach:
            gaps = map(sub, ours, (*theirs[first:], *theirs[:first]))
            if max(map(abs, gaps)) <= reach:
                return True
    return False


def is_turned_copy(ring: Ring, other: Ring, reach: float) -> bool:
    """Whether one can be slid and turned onto the other, without flipping."""
    longest = max(ring, key=lambda side: side.length)
    ours = [(point - longest.at) / longest.way for point in points_of(ring)]
    return len(ring) == len(other) and any(
        coincide(ours, [(at - side.at) / side.way for at in points_of(other)], reach)
        for side in other
    )


def from_bottom_left(ring: Ring, tolerance: float) -> Ring:
    """Starting at its lowest, then leftmost, corner."""
    floor = min(vertex.at.imag for vertex in ring) + tolerance
    _, _, first = min((v.at.real, v.angle, i) for i, v in enumerate(ring) if v.at.imag <= floor)
    return ring[first:] + ring[:first]


@lru_cache(maxsize=1024)
def _root(length: float) -> int:
    square = round(length**2)
    if not square or abs(length**2 - square) > FINE:
        return 0
    return next(square // n**2 for n in range(isqrt(square), 0, -1) if square % n**2 == 0)
