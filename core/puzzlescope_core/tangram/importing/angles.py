"""Directions modulo 45°, which is all that pieces in one part have in common."""

from collections.abc import Iterable


def tilt(angle: float, bearing: float = 0.0) -> float:
    """How many degrees the angle lies from the nearest of the bearing's eight directions."""
    return (angle - bearing + 22.5) % 45 - 22.5


def mean_bearing(weighted: Iterable[tuple[float, float]]) -> float:
    """The mean of (angle, weight) pairs that lie close together, modulo 45°."""
    pairs = list(weighted)
    first = pairs[0][0]
    total = sum(weight for _, weight in pairs)
    return tilt(first + sum(tilt(angle, first) * weight for angle, weight in pairs) / total)
