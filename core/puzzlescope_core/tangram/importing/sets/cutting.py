"""The pieces that a drawing shows: its separate shapes, or what its lines cut a board into."""

from collections.abc import Sequence

import numpy as np
import shapely
from shapely import LineString, Polygon

from puzzlescope_core.tangram.importing.polygons import polygons_of
from puzzlescope_core.tangram.model.figure import Spot

_GAP = 0.004  # of the cuts' width: a cut that misses a line or a corner by less still meets it


def pieces_in(polygons: Sequence[Polygon], lines: Sequence[LineString]) -> list[Polygon]:
    """Separate shapes keep their order, and the pieces of a board are in reading order."""
    loops = [Polygon(line) for line in lines if line.is_closed and len(line.coords) > 3]
    cuts = [line for line in lines if line.length and not line.is_closed]
    # Filled shapes are often outlined by a stroke of their own as well.
    shapes = [*polygons, *(one for one in loops if not any(_same(one, p) for p in polygons))]
    if not cuts and not _is_cut_by_loops(shapes):
        return _without_backdrops(shapes)
    left, low, right, high = shapely.total_bounds(cuts or shapes)
    gap = _GAP * max(right - left, high - low)
    boards = [shape for shape in shapes if not _is_page(shape, [*shapes, *cuts], gap)]
    cuts = _joined(cuts, boards, gap)
    linework = [*(board.boundary for board in boards), *(_lengthened(cut, gap) for cut in cuts)]
    faces = polygons_of(shapely.polygonize([shapely.unary_union(linework)]))
    if boards:
        solid = [shapely.make_valid(board) for board in boards]
        faces = [one for one in faces if shapely.contains(solid, one.point_on_surface()).any()]
    specks = [face for face in faces if face.length < 4 * gap]
    pieces = [_shrunk(face, specks) for face in faces if 2 * face.area > gap * face.length]
    return sorted(pieces, key=lambda piece: (-round(piece.bounds[3] / gap / 4), piece.bounds[0]))


def inner_spot(points: Sequence[Spot]) -> Spot:
    """Where a label on a piece has the most room."""
    x, y = shapely.maximum_inscribed_circle(Polygon(points)).coords[0]
    return x, y


def _shrunk(face: Polygon, specks: list[Polygon]) -> Polygon:
    """With each speck as one point. Cuts that were meant to meet leave one where they just miss."""
    hubs = {
        corner: speck.centroid.coords[0] for speck in specks for corner in speck.exterior.coords
    }
    return Polygon([hubs.get(corner, corner) for corner in face.exterior.coords], [*face.interiors])


def _same(one: Polygon, other: Polygon) -> bool:
    return one.exterior.hausdorff_distance(other.exterior) < 1e-6 * one.length


def _holds(outer: Polygon, inner: Polygon) -> bool:
    if inner.area >= 0.999 * outer.area or not outer.is_valid:
        return False
    return outer.buffer(1e-4 * outer.length).covers(inner.exterior)


def _is_cut_by_loops(shapes: list[Polygon]) -> bool:
    """Whether a lone shape lies within another, as a hole or as a piece cut from its rim."""
    return any(sum(_holds(outer, inner) for inner in shapes) == 1 for outer in shapes[:100])


def _without_backdrops(shapes: list[Polygon]) -> list[Polygon]:
    """Without any page, frame or board that several others lie on."""
    first = shapes[:100]
    return [shape for shape in shapes if not any(_holds(shape, other) for other in first)]


def _is_page(shape: Polygon, everything: list[Polygon | LineString], gap: float) -> bool:
    """Whether it surrounds all else, touching nothing."""
    others = [one for one in everything if one is not shape]
    return (
        len(others) > 1
        and shape.is_valid
        and bool(shapely.contains(shape.buffer(-gap), others).all())
    )


def _joined(cuts: list[LineString], boards: list[Polygon], gap: float) -> list[LineString]:
    """With each end moved onto any corner that it only just misses."""
    lines = [shapely.get_coordinates(one) for one in (*cuts, *boards)]
    for index, points in enumerate(lines[: len(cuts)]):
        corners = np.concatenate([np.full((1, 2), np.inf), *lines[:index], *lines[index + 1 :]])
        for end in 0, -1:
            gaps = np.hypot(*(corners - points[end]).T)
            if gaps.min() < gap:
                points[end] = corners[gaps.argmin()]
    return [cut for cut in map(LineString, lines[: len(cuts)]) if cut.length]


def _lengthened(line: LineString, by: float) -> LineString:
    points = shapely.get_coordinates(shapely.remove_repeated_points(line))
    for end, inner in (0, 1), (-1, -2):
        way = points[end] - points[inner]
        points[end] += way * by / np.hypot(*way)
    return LineString(points)
