"""Straight sides, and the corners between them, in an outline that is rough or rounded off.

Points are complex numbers here, so that turning is multiplying.
"""

from cmath import phase
from collections.abc import Iterator
from math import degrees
from typing import NamedTuple

from shapely.geometry.base import BaseGeometry

from puzzlescope_core.tangram.importing.angles import tilt
from puzzlescope_core.tangram.importing.polygons import loops_of

_SHORTEST_SIDE = 4  # in tolerances; anything shorter may be a blunted tip
_MOST_SKEW = 12  # degrees by which a corner may miss a multiple of 45
_OVERSHOOT, _BLUNTED = 1.5, 6  # tolerances by which a side may pass its corner, or end short of it


class Side(NamedTuple):
    start: complex
    end: complex
    length: float
    angle: float


class LooseCorner(NamedTuple):
    """The inside sweeps `angle` eighths anticlockwise from `direction`, which is in degrees."""

    point: complex
    direction: float
    angle: int


def corners_of(cavity: BaseGeometry, tolerance: float) -> Iterator[LooseCorner]:
    """The corners under 180° of a simplified cavity, each where two long sides would cross."""
    for sides in _sides(cavity, tolerance):
        for before, after in zip(sides[-1:] + sides[:-1], sides, strict=True):
            inside = (before.angle + 180 - after.angle) % 360
            eighths = round(inside / 45)
            if eighths not in (1, 2, 3) or abs(tilt(inside)) > _MOST_SKEW:
                continue
            point = _crossing(before, after)
            gains = abs(point - before.start) - before.length, abs(after.end - point) - after.length
            if min(gains) < -_OVERSHOOT * tolerance or max(gains) > _BLUNTED * tolerance:
                continue  # a real step lies between the two sides
            # The longer side tells the angle better.
            is_after = after.length >= before.length
            direction = after.angle if is_after else before.angle + 180 - 45 * eighths
            yield LooseCorner(point, direction, eighths)


def _sides(shape: BaseGeometry, tolerance: float) -> Iterator[list[Side]]:
    for loop in loops_of(shape):
        points = [complex(*spot) for spot in loop]
        yield [
            Side(start, end, length, degrees(phase(end - start)))
            for start, end in zip(points, points[1:] + points[:1], strict=True)
            if (length := abs(end - start)) > _SHORTEST_SIDE * tolerance
        ]


def _crossing(one: Side, other: Side) -> complex:
    along, onward = one.end - one.start, other.end - other.start
    return one.start + along * ((other.start - one.start) / onward).imag / (along / onward).imag
