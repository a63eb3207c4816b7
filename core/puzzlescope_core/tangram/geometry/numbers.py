"""Exact numbers a + b√2, each packed into one integer, and points made of them.

A number is `a * ONE + b * ROOT2`, where a and b are multiples of 2⁻¹⁶. Sums, differences and
equality are then plain integer operations, and exact. So is order while |b| ≤ 2¹⁴: in units of
2⁻¹⁶ a non-zero m + n√2 is at least 1 / (3|n| + 1) ≥ 2⁻³² from zero, while rounding √2 to 64 bits
moves it by at most |n| · 2⁻⁶⁴ ≤ 2⁻³⁴.
"""

from math import isqrt

Exact = int
Point = tuple[Exact, Exact]

DENOMINATOR = 1 << 16
LIMIT = 1024
"""The largest |a| or |b| in a figure, which keeps all that the search compares within bounds."""

_BITS = 64
_MODULUS = 1 << _BITS
_ROOT = isqrt(2 << 2 * _BITS) | 1  # odd, hence invertible, so that b can be read back
_ROOT_INVERSE = pow(_ROOT, -1, _MODULUS)

ONE: Exact = _MODULUS * DENOMINATOR
ROOT2: Exact = _ROOT * DENOMINATOR

COMPASS = ((1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1))
"""The eight directions, anticlockwise from east. Angles are counted in these eighths too."""

_DIRECTIONS = {signs: direction for direction, signs in enumerate(COMPASS)}


def exact(a: float, b: float = 0) -> Exact:
    """The number a + b√2."""
    m, n = a * DENOMINATOR, b * DENOMINATOR
    if m != int(m) or n != int(n):
        raise ValueError(f"{a} and {b} must be multiples of 1/{DENOMINATOR}")
    return int(m) * _MODULUS + int(n) * _ROOT


def coefficients(number: Exact) -> tuple[float, float]:
    """The a and b of a + b√2. Being short dyadic fractions, they are exact as floats."""
    m, n = _unpack(number)
    return m / DENOMINATOR, n / DENOMINATOR


def to_floats(point: Point) -> tuple[float, float]:
    return point[0] / ONE, point[1] / ONE


def turned(point: Point, eighths: int, flipped: bool = False) -> Point:
    """The point mirrored in the x axis if `flipped`, then turned anticlockwise about the origin."""
    x, y = point
    if flipped:
        y = -y
    if eighths & 1:
        x, y = _over_root2(x - y), _over_root2(x + y)
    if eighths & 2:
        x, y = -y, x
    return (-x, -y) if eighths & 4 else (x, y)


def direction(start: Point, end: Point) -> int:
    """Which of the eight directions leads from one point to the other."""
    across, up = end[0] - start[0], end[1] - start[1]
    if start == end or (across and up and abs(across) != abs(up)):
        raise ValueError("an edge must run in one of the eight directions")
    return _DIRECTIONS[(across > 0) - (across < 0), (up > 0) - (up < 0)]


def height_order(point: tuple[Exact, ...]) -> Point:
    """A sort key that puts the lowest, then leftmost, point first."""
    return point[1], point[0]


def _unpack(number: Exact) -> tuple[int, int]:
    n = (number * _ROOT_INVERSE + _MODULUS // 2) % _MODULUS - _MODULUS // 2
    return (number - n * _ROOT) >> _BITS, n


def _over_root2(number: Exact) -> Exact:
    m, n = _unpack(number)
    return n * _MODULUS + m // 2 * _ROOT
