"""Inexact geometry that several steps share."""

from collections.abc import Iterable
from itertools import compress, pairwise
from math import frexp, inf

import numpy as np
import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from puzzlescope_core.tangram.geometry.region import Cavity
from puzzlescope_core.tangram.model.figure import Figure, Spot


def polygons_of(shape: BaseGeometry) -> list[Polygon]:
    """Its polygons, without any lines or points."""
    if isinstance(shape, Polygon):
        return [] if shape.is_empty else [shape]
    return [polygon for part in getattr(shape, "geoms", ()) for polygon in polygons_of(part)]


def loops_of(shape: BaseGeometry) -> list[list[Spot]]:
    """Its boundaries, each with the inside on its left."""
    loops = []
    for part in polygons_of(shape):
        # Asking for the rings takes longer than all the rest, and most parts have one.
        rings = shapely.get_rings(part) if shapely.get_num_interior_rings(part) else [part]
        for index, ring in enumerate(rings):
            points = list(map(tuple, shapely.get_coordinates(ring).tolist()))
            left = points[0][0]
            area = sum((x + u - 2 * left) * (v - y) for (x, y), (u, v) in pairwise(points))
            loops.append(points[:-1] if (area > 0) == (index == 0) else points[-2::-1])
    return loops


def repaired(shape: BaseGeometry) -> BaseGeometry:
    if shape.is_valid:
        return shape
    grid = _grid([shape])
    rounded = shapely.transform(shape, lambda points: np.round(points / grid) * grid)
    return shapely.make_valid(rounded, method="structure", keep_collapsed=False)


def grown(shape: BaseGeometry, by: float) -> BaseGeometry:
    """Its edges moved outwards, or inwards if `by` is negative, with corners kept sharp."""
    with np.errstate(all="ignore"):  # GEOS divides by zero at parallel edges, and recovers
        return shapely.buffer(shape, by, join_style="mitre", mitre_limit=3)  # 45° needs 2.6


def closed(shape: BaseGeometry, gap: float) -> BaseGeometry:
    """With gaps narrower than `gap` filled."""
    return repaired(grown(grown(shape, gap / 2), -gap / 2))


def opened(shape: BaseGeometry, neck: float) -> list[Polygon]:
    """Its parts, once cut wherever it is narrower than `neck`."""
    cores = polygons_of(grown(shape, -neck / 2))
    return [part for core in cores for part in polygons_of(grown(core, neck / 2))]


def union(shapes: Iterable[BaseGeometry]) -> BaseGeometry:
    solids = [repaired(shape) for shape in shapes if shape]
    if len(solids) < 2:
        return solids[0] if solids else Polygon()
    return shapely.union_all(solids, grid_size=_grid(solids))


def filled(shape: BaseGeometry, largest: float = inf) -> BaseGeometry:
    """Without its holes, up to the `largest` area."""
    return union(
        Polygon(part.exterior, [hole for hole in part.interiors if Polygon(hole).area > largest])
        for part in polygons_of(shape)
    )


def breadth(shape: BaseGeometry) -> float:
    """The width of a line, or the radius of a triangle's inscribed circle."""
    return 2 * shape.area / (shape.length or 1)


def solid_part(figure: Figure, cavity: Cavity) -> BaseGeometry:
    outer, *holes = figure.draw_cavity(cavity)
    return repaired(Polygon(outer, holes))


def silhouette(figure: Figure) -> BaseGeometry:
    return union(solid_part(figure, cavity) for cavity in figure.cavities)


def mismatch(shape: BaseGeometry, target: BaseGeometry) -> float:
    """Where the two differ, as a share of the target's area."""
    return shape.symmetric_difference(target).area / target.area


def share_within(shape: BaseGeometry, other: BaseGeometry) -> float:
    """A sliver with no area lies within nothing."""
    if not shape.area or not shape.intersects(other):
        return 0.0
    return shape.intersection(other).area / shape.area


def meeting(shape: BaseGeometry, others: list[BaseGeometry]) -> list[BaseGeometry]:
    """Those that reach into the box around it."""
    return list(compress(others, shapely.intersects(shape.envelope, np.array(others, object))))


def is_thinner(shape: BaseGeometry, width: float) -> bool:
    """Whether no disc of that diameter fits in it."""
    solid = (part for part in polygons_of(shape) if part.area > width**2 / 2)
    return all(part.buffer(-width / 2, quad_segs=2).is_empty for part in solid)


def _grid(shapes: list[BaseGeometry]) -> float:
    """A step to round to. GEOS can lose a whole polygon where points differ in their last bits."""
    reach = np.abs(shapely.total_bounds(shapes)).max()
    return 2.0 ** (frexp(reach)[1] - 40)
