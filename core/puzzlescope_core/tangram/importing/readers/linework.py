"""The lines of a vector file: whether they are safe to work on, and what they enclose."""

from collections.abc import Iterable
from itertools import compress

import numpy as np
import shapely
from shapely import LineString, Polygon
from shapely.geometry.base import BaseGeometry

from puzzlescope_core.errors import PuzzleError
from puzzlescope_core.tangram.importing.page import Linework
from puzzlescope_core.tangram.importing.polygons import polygons_of, repaired, union
from puzzlescope_core.work import Work

MOST_POINTS = 50_000

_MOST_LINES = 10_000
_FARTHEST = 1e30
_MOST_CROSSINGS = 10_000
_BATCH = 50


def too_complex() -> PuzzleError:
    return PuzzleError("This drawing is far too detailed for a tangram. Keep only the figure.")


def checking(lines: Iterable[BaseGeometry]) -> Work[None]:
    """Refuse wild numbers, and scribbles that would take minutes to untangle."""
    lines = list(lines)
    points, owners = shapely.get_coordinates(lines, return_index=True)
    if len(points) > MOST_POINTS or len(lines) > _MOST_LINES:
        raise too_complex()
    if not (np.abs(points) < _FARTHEST).all():
        raise PuzzleError("A coordinate in this file is not a number, or is far too large.")
    pairs = np.stack([points[:-1], points[1:]], axis=1)[owners[:-1] == owners[1:]]
    segments = np.asarray(shapely.linestrings(pairs))
    tree = shapely.STRtree(segments)
    allowance = _MOST_CROSSINGS + 16 * len(segments)  # each meets itself and its neighbours
    for start in range(0, len(segments), _BATCH):
        allowance -= tree.query(segments[start : start + _BATCH]).shape[1]
        if allowance < 0:
            raise too_complex()
        yield


def solid_of(linework: Linework) -> BaseGeometry:
    """Its polygons or, if it has none, all that its lines fence off from the outside."""
    return union(linework.polygons or faces_of(linework.lines))


def inside_of(lines: Iterable[LineString], even_odd: bool) -> BaseGeometry:
    """What filling the lines paints, each closed, by the even-odd or the non-zero rule."""
    rings = [Polygon(line) for line in lines if len(line.coords) > 2 and line.length]
    if len(rings) < 2:
        return union(map(repaired, rings))
    faces = faces_of(ring.exterior for ring in rings)
    turns = np.array([1 if ring.exterior.is_ccw else -1 for ring in rings])
    spots = shapely.STRtree([face.representative_point() for face in faces])
    around, held = spots.query([repaired(ring) for ring in rings], predicate="contains")
    windings = np.bincount(held, turns[around], len(faces))
    return union(compress(faces, windings % 2 if even_odd else windings))


def faces_of(lines: Iterable[BaseGeometry]) -> list[Polygon]:
    """The cells into which the lines cut the plane."""
    return polygons_of(shapely.polygonize([shapely.unary_union(list(lines))]))
