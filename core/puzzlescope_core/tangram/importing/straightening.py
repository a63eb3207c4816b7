"""Replacing the many points of a traced outline by a few straight sides."""

from collections.abc import Iterable

import numpy as np
import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from puzzlescope_core.tangram.importing.polygons import (
    loops_of,
    mismatch,
    polygons_of,
    repaired,
    union,
)
from puzzlescope_core.tangram.importing.projection import as_complex, as_points

_MIDDLE = np.linspace(0.1, 0.9, 97)
_ROUNDED = 0.035  # the share of its area that rounded corners take from a shape
_RECTANGULAR = 0.955  # the share of the rectangle around it that a card with such corners fills


def straightened(shape: BaseGeometry, tolerance: float) -> BaseGeometry:
    """With each run of points that is straight within the tolerance replaced by its best line."""
    regions = (map(shapely.get_coordinates, shapely.get_rings(part)) for part in polygons_of(shape))
    return straightened_rings(regions, tolerance)


def straightened_rings(regions: Iterable[Iterable[np.ndarray]], tolerance: float) -> BaseGeometry:
    """The same, from the closed rings of each part, the outer one first."""
    parts = []
    for rings in regions:
        outer, *holes = (_straight_ring(ring, tolerance) for ring in rings)
        parts.append(outer - union(holes) if holes else outer)
    return union(parts)


def rough_loops(shape: BaseGeometry, tolerance: float) -> list[np.ndarray]:
    """The corners of each of its boundaries, as complex numbers, but for bends within tolerance."""
    loops = []
    for loop in map(as_complex, loops_of(shape)):
        points = np.roll(loop, -np.abs(loop - loop.mean()).argmax())
        line = shapely.linestrings(as_points(np.append(points, points[0])))
        kept = shapely.get_coordinates(shapely.simplify(line, tolerance, preserve_topology=False))
        loops.append(as_complex(kept[:-1]))
    return [loop for loop in loops if len(loop) > 2]


def count_corners(shape: BaseGeometry, tolerance: float) -> int:
    """A tip that is blunted by a few tolerances counts once."""
    sides = (np.abs(np.roll(loop, 1) - loop) for loop in rough_loops(shape, tolerance))
    return sum(int((lengths > 3 * tolerance).sum()) for lengths in sides)


def chief_corners(corners: np.ndarray, count: int) -> np.ndarray:
    """Those corners of a convex polygon that span the most of it."""
    kept: list[complex] = corners.tolist()

    def loss(index: int) -> float:
        before, here, after = kept[index - 1], kept[index], kept[(index + 1) % len(kept)]
        return abs(((before - here) * (after - here).conjugate()).imag)

    while len(kept) > count:
        del kept[min(range(len(kept)), key=loss)]
    return np.array(kept)


def is_plain(part: Polygon) -> bool:
    """Whether it is about a triangle or a quadrilateral, though its corners be rounded."""
    corners = chief_corners(as_complex(shapely.get_coordinates(part.convex_hull)[:-1]), 4)
    return is_rectangle(part) or mismatch(Polygon(as_points(corners)), part) < _ROUNDED


def is_rectangle(part: BaseGeometry) -> bool:
    return part.area > _RECTANGULAR * part.oriented_envelope.area


def _straight_ring(ring: np.ndarray, tolerance: float) -> BaseGeometry:
    points = as_complex(ring[:-1])
    # The first point is always kept, so start from one that is sure to be a corner.
    points = np.roll(points, -np.abs(points - points.mean()).argmax())
    points = np.append(points, points[0])
    line = shapely.linestrings(as_points(points))
    kept = shapely.get_coordinates(shapely.simplify(line, tolerance, preserve_topology=False))
    bends = np.flatnonzero((points[:, None] == as_complex(kept)).any(axis=1))
    ends = as_points(best_lines(points, bends).ravel())
    return repaired(Polygon(ends if len(ends) > 4 else None))


def best_lines(points: np.ndarray, bends: np.ndarray) -> np.ndarray:
    """The two ends of each run between bends, moved onto the line through the run's middle.

    That part of it is not rounded off.
    """
    runs = np.column_stack([bends[:-1], bends[1:]])
    travelled = np.append(0, np.abs(np.diff(points)).cumsum())
    start, stop = travelled[runs.T, None]
    middle = np.interp(start + _MIDDLE * (stop - start), travelled, points)
    mean = middle.mean(axis=1, keepdims=True)
    along = np.exp(0.5j * np.angle(((middle - mean) ** 2).sum(axis=1, keepdims=True)))
    moved = mean + along * ((points[runs] - mean) / along).real
    return np.asarray(np.where(np.diff(runs) < 3, points[runs], moved))
