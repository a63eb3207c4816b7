"""Straight sides, and the corners between them, in an outline that is rough or rounded off.

Points are complex numbers here, so that turning is multiplying.
"""

from cmath import phase
from collections.abc import Iterator
from math import degrees, radians
from typing import NamedTuple

from shapely.geometry.base import BaseGeometry

from puzzlescope_core.tangram.importing.angles import mean_bearing, tilt
from puzzlescope_core.tangram.importing.shapes import loops_of

_SHORTEST_SIDE = 4  # in tolerances; anything shorter may be a blunted tip
_MOST_SKEW = 12  # degrees by which a corner may miss a multiple of 45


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


def bearings_of(shape: BaseGeometry, tolerance: float) -> list[float]:
    """The directions, modulo 45°, in which its sides run; that of the longest side first."""
    sides = [side for loop in _sides(shape.simplify(tolerance / 2), tolerance) for side in loop]
    families: list[list[Side]] = []
    for side in sorted(sides, key=lambda side: -side.length):
        for family in families:
            if _runs_along(side, family[0].angle, tolerance):
                family.append(side)
                break
        else:
            families.append([side])
    return [mean_bearing((side.angle, side.length**3) for side in family) for family in families]


def corners_of(
    cavity: BaseGeometry, bearings: list[float], tolerance: float
) -> Iterator[LooseCorner]:
    """The corners under 180° of a simplified cavity, each where two long sides would cross."""
    for sides in _sides(cavity, tolerance):
        for before, after in zip(sides[-1:] + sides[:-1], sides, strict=True):
            inside = (before.angle + 180 - after.angle) % 360
            eighths = round(inside / 45)
            if eighths not in (1, 2, 3) or abs(tilt(inside)) > _MOST_SKEW:
                continue
            point = _crossing(before, after)
            gains = abs(point - before.start) - before.length, abs(after.end - point) - after.length
            if min(gains) < -1.5 * tolerance or max(gains) > 6 * tolerance:
                continue  # a real step lies between the two sides
            if after.length >= before.length:
                direction = _true_angle(after, bearings, tolerance)
            else:
                direction = _true_angle(before, bearings, tolerance) + 180 - 45 * eighths
            yield LooseCorner(point, direction, eighths)


def _sides(shape: BaseGeometry, tolerance: float) -> Iterator[list[Side]]:
    for loop in loops_of(shape):
        points = [complex(*spot) for spot in loop]
        yield [
            Side(start, end, length, degrees(phase(end - start)))
            for start, end in zip(points, points[1:] + points[:1], strict=True)
            if (length := abs(end - start)) > _SHORTEST_SIDE * tolerance
        ]


def _runs_along(side: Side, bearing: float, tolerance: float) -> bool:
    return abs(radians(tilt(side.angle, bearing))) * side.length < tolerance


def _true_angle(side: Side, bearings: list[float], tolerance: float) -> float:
    """A short side's own angle is too rough to lay a large piece by."""
    bearing = next((b for b in bearings if _runs_along(side, b, tolerance)), side.angle)
    return side.angle - tilt(side.angle, bearing)


def _crossing(one: Side, other: Side) -> complex:
    along, onward = one.end - one.start, other.end - other.start
    return one.start + along * ((other.start - one.start) / onward).imag / (along / onward).imag
