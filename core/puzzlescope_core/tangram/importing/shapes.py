"""Inexact geometry that several steps share."""

from collections.abc import Iterable

import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from puzzlescope_core.tangram.figure import Figure, Spot


def polygons_of(shape: BaseGeometry) -> list[Polygon]:
    """Its polygons, without any lines or points."""
    if isinstance(shape, Polygon):
        return [] if shape.is_empty else [shape]
    return [polygon for part in getattr(shape, "geoms", ()) for polygon in polygons_of(part)]


def loops_of(shape: BaseGeometry) -> list[list[Spot]]:
    """Its boundaries, each with the inside on its left."""
    rings = shapely.get_rings(shapely.orient_polygons(polygons_of(shape)))
    return [[(x, y) for x, y in shapely.get_coordinates(ring)[:-1].tolist()] for ring in rings]


def repaired(shape: BaseGeometry) -> BaseGeometry:
    return shapely.make_valid(shape, method="structure", keep_collapsed=False)


def grown(shape: BaseGeometry, by: float) -> BaseGeometry:
    """Its edges moved outwards, or inwards if `by` is negative, with corners kept sharp."""
    return shape.buffer(by, join_style="mitre", mitre_limit=3)  # a 45° corner needs 2.6


def closed(shape: BaseGeometry, gap: float) -> BaseGeometry:
    """With gaps narrower than `gap` filled."""
    return grown(grown(shape, gap / 2), -gap / 2)


def opened(shape: BaseGeometry, neck: float) -> list[Polygon]:
    """Its parts, once cut wherever it is narrower than `neck`."""
    cores = polygons_of(grown(shape, -neck / 2))
    return [part for core in cores for part in polygons_of(grown(core, neck / 2))]


def union(shapes: Iterable[BaseGeometry]) -> BaseGeometry:
    return shapely.union_all(list(shapes))


def silhouette(figure: Figure) -> BaseGeometry:
    parts = map(figure.draw_cavity, figure.cavities)
    return union(repaired(Polygon(outer, holes)) for outer, *holes in parts)


def mismatch(shape: BaseGeometry, target: BaseGeometry) -> float:
    """Where the two differ, as a share of the target's area."""
    return shape.symmetric_difference(target).area / target.area
