"""The lines of a vector file: whether they are safe to work on, and what they enclose."""

from collections.abc import Iterable

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from puzzlescope_core.errors import PuzzleError
from puzzlescope_core.tangram.importing.shapes import union
from puzzlescope_core.work import Work

MOST_POINTS = 50_000

_FARTHEST = 1e30
_MOST_CROSSINGS = 10_000
_BATCH = 50


def too_complex() -> PuzzleError:
    return PuzzleError("This drawing is far too detailed for a tangram. Keep only the figure.")


def checking(lines: Iterable[BaseGeometry]) -> Work[None]:
    """Refuse wild numbers, and scribbles that would take minutes to untangle."""
    points, owners = shapely.get_coordinates(list(lines), return_index=True)
    if len(points) > MOST_POINTS:
        raise too_complex()
    if not (np.abs(points) < _FARTHEST).all():
        raise PuzzleError("A coordinate in this file is not a number, or is far too large.")
    pairs = np.stack([points[:-1], points[1:]], axis=1)[owners[:-1] == owners[1:]]
    segments = np.asarray(shapely.linestrings(pairs))
    tree = shapely.STRtree(segments)
    allowance = _MOST_CROSSINGS + 8 * len(segments)  # each meets itself and its neighbours
    for start in range(0, len(segments), _BATCH):
        allowance -= tree.query(segments[start : start + _BATCH]).shape[1]
        if allowance < 0:
            raise too_complex()
        yield


def enclosed(lines: BaseGeometry) -> BaseGeometry:
    """All that the lines fence off from the outside."""
    return union(shapely.polygonize([shapely.unary_union(lines)]).geoms)
