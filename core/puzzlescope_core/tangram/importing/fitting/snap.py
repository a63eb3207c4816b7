"""Recognising a target whose corners are exact numbers, up to a file's rounding."""

from math import atan2, cos, degrees, dist, pi, sin, sqrt

from shapely import Polygon, minimum_clearance
from shapely.geometry.base import BaseGeometry

from puzzlescope_core.tangram.geometry.numbers import Exact, Point, exact
from puzzlescope_core.tangram.importing.polygons import closed, loops_of, opened, polygons_of
from puzzlescope_core.tangram.model.figure import Axes, Figure, Spot, assemble
from puzzlescope_core.tangram.model.piece_sets import PieceSet

# Numbers (m + n√2) / 2 are dense. Looser bounds would find them in outlines that have none, and
# then call a figure impossible that is not.
_TOLERANCE = 1e-4
_ROOTS = sorted(range(-12, 13), key=abs)

_HAIRLINE = 2 * _TOLERANCE
_CLEAR = 100 * _HAIRLINE
_CRACK, _LONG = 0.004, 0.2  # the widest gap that coarser rounding leaves, and its least length
_MOST_CORNERS = 500  # as many as a figure file holds
_FARTHEST = 500  # from a part's first corner, well within the range of exact numbers


def snap(target: BaseGeometry, pieces: PieceSet, name: str) -> Figure | None:
    """The figure that the target is, or None if it is not exact."""
    # Rounding leaves hairlines between pieces, and welds parts that only touch at a point.
    is_clear = minimum_clearance(target) > _CLEAR
    parts = polygons_of(target) if is_clear else opened(closed(target, _HAIRLINE), _HAIRLINE)
    if not is_clear and sum(part.length for part in parts) > closed(target, _CRACK).length + _LONG:
        return None  # taken as it stands, a crack would keep pieces from lying across it
    try:
        figure = assemble(name, pieces, map(_snap_part, parts))
    except ValueError:  # a corner or an edge that no pieces could make
        return None
    area = sum(cavity.area for cavity in figure.cavities)
    corners = sum(len(cavity.corners) for cavity in figure.cavities)
    return figure if abs(area - pieces.area) < 1e-9 and corners <= _MOST_CORNERS else None


def _snap_part(part: Polygon) -> tuple[Axes, list[list[Point]]]:
    """Its loops in a frame where its longest edge is level or, failing that, diagonal."""
    loops = loops_of(part.simplify(_TOLERANCE))
    edges = zip(loops[0], loops[0][1:] + loops[0][:1], strict=True)
    start, end = max(edges, key=lambda edge: dist(*edge))
    angle = atan2(end[1] - start[1], end[0] - start[0])
    try:
        return _snap_loops(loops, start, angle)
    except ValueError:
        return _snap_loops(loops, start, angle + pi / 4)


def _snap_loops(
    loops: list[list[Spot]], origin: Spot, angle: float
) -> tuple[Axes, list[list[Point]]]:
    cosine, sine = cos(angle), sin(angle)

    def snapped(x: float, y: float) -> Point:
        x, y = x - origin[0], y - origin[1]
        return _snap_number(x * cosine + y * sine), _snap_number(y * cosine - x * sine)

    exact_loops = [_without_repeats([snapped(x, y) for x, y in loop]) for loop in loops]
    return Axes(round(degrees(angle), 7), origin), exact_loops


def _snap_number(value: float) -> Exact:
    for n in _ROOTS:
        m = round(2 * value - n * sqrt(2))
        if abs((m + n * sqrt(2)) / 2 - value) <= _TOLERANCE and abs(value) < _FARTHEST:
            return exact(m / 2, n / 2)
    raise ValueError(f"{value} is not (m + n√2) / 2")


def _without_repeats(loop: list[Point]) -> list[Point]:
    return [point for index, point in enumerate(loop) if point != loop[index - 1]]
