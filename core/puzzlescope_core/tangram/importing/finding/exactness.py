"""A vector file's own coordinates for a shape that was seen, where the two agree."""

from functools import cached_property

import numpy as np
import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from puzzlescope_core.tangram.importing.page import Linework
from puzzlescope_core.tangram.importing.readers.linework import faces_of
from puzzlescope_core.tangram.importing.shapes import is_thinner, share_within, union

_SLACK = 2.0  # pixels
_MOST_LINES = 5000


class Stencil:
    """Its lines cut the page into cells, and any shape that it draws is some of those."""

    def __init__(self, linework: Linework) -> None:
        self._linework = linework

    def redrawn(self, seen: BaseGeometry, grain: float) -> BaseGeometry | None:
        """The cells that make up the shape; None if they differ from it visibly."""
        slack = _SLACK * grain + min(self._linework.pen, 0.06 * seen.area**0.5)
        near = self._tree.query(seen, "dwithin", slack)
        if not 0 < len(near) <= _MOST_LINES:
            return None
        shapely.prepare(seen)
        cells = faces_of(self._tree.geometries[near])
        shape = union(cell for cell in cells if share_within(cell, seen) > 0.5)
        return shape if shape and is_thinner(shape.symmetric_difference(seen), slack) else None

    def polygons_in(self, seen: BaseGeometry) -> list[Polygon]:
        near = self._polygons.geometries[np.sort(self._polygons.query(seen))]
        return [polygon for polygon in near if share_within(polygon, seen) > 0.7]

    @cached_property
    def _polygons(self) -> shapely.STRtree:
        return shapely.STRtree(self._linework.polygons)

    @cached_property
    def _tree(self) -> shapely.STRtree:
        drawn = self._linework
        rings = shapely.get_rings(np.array(drawn.polygons, object))
        return shapely.STRtree([*rings, *drawn.lines, *drawn.clips])
