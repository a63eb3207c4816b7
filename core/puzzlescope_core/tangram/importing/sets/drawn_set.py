"""From drawn shapes to a set: each is checked, equal ones are recognised, and all get names."""

from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple

import shapely
from shapely import LineString, Polygon

from puzzlescope_core.errors import PuzzleError
from puzzlescope_core.tangram.geometry.merging import merged
from puzzlescope_core.tangram.geometry.rings import (
    FINE,
    points_of,
    ring_area,
    ring_of,
)
from puzzlescope_core.tangram.importing.sets.cutting import pieces_in
from puzzlescope_core.tangram.importing.sets.kinds import as_built_in, as_new, kinds_of
from puzzlescope_core.tangram.importing.sets.outline_fit import literal_figure
from puzzlescope_core.tangram.importing.sets.precision import (
    Outline,
    believable,
    regular,
    rounding_in,
    tolerance_for,
)
from puzzlescope_core.tangram.importing.shapes import closed, union
from puzzlescope_core.tangram.model.figure import Figure, Spot
from puzzlescope_core.tangram.model.outlines import check_number, check_outline, crossed
from puzzlescope_core.tangram.model.pieces import TANGRAM_PIECE_AREA, Piece, PieceSet
from puzzlescope_core.tangram.model.set_file import renamed
from puzzlescope_core.work import Work

_COARSE = 40  # roundings in a tolerance: with fewer, a search may lose layouts
_ALIKE = 6  # roundings
_THINNEST = 0.006
_MOST_POINTS = 2000


class DrawnSet(NamedTuple):
    pieces: PieceSet
    drawing: list[tuple[Piece, list[Spot]]]
    """Where to show each piece, with y upwards."""
    board: Figure | None
    """What they make, if they were drawn as one."""
    warning: PuzzleError | None


def cut_set(name: str, board: Sequence[Spot], cuts: Sequence[Sequence[Spot]]) -> Work[DrawnSet]:
    """The set that lines cut a board into."""
    return (yield from drawn_set(name, [Polygon(board)], list(map(LineString, cuts)), 1e-9))


def drawn_set(
    name: str, polygons: Sequence[Polygon], lines: Sequence[LineString] = (), rounding: float = 0
) -> Work[DrawnSet]:
    """The shapes have y upwards. With no `rounding` given, their digits tell it."""
    rounding = rounding or rounding_in([*polygons, *lines])
    shapes = pieces_in(polygons, lines) if rounding else []
    if not shapes:
        raise PuzzleError(
            "This drawing has no pieces. Draw closed shapes, or cut a board by lines."
        )
    check_number(len(shapes))
    size = sqrt(2 * sum(one.convex_hull.area for one in shapes) / len(shapes) / TANGRAM_PIECE_AREA)
    rounding, drawn = believable(rounding, size), []
    tolerance = tolerance_for(rounding, size)
    for number, shape in enumerate(shapes, 1):
        yield
        straight = min(tolerance / 3, 2 * rounding + 1e-9 * size)
        drawn.append(_outline(shape, number, straight, _THINNEST * size))
    outlines, alike, precision = regular(drawn, rounding), FINE, FINE
    if outlines is None:
        area = sum(ring_area(ring_of(outline)) for outline in drawn)
        scale = sqrt(TANGRAM_PIECE_AREA * len(drawn) / area)
        outlines = [[(point - outline[0]) * scale for point in outline] for outline in drawn]
        precision = min(tolerance, min(map(_finest_detail, drawn)) / 4) * scale
        # Pieces that differ by more than their rounding are different, however loose the search.
        alike = min(precision, max(_ALIKE * rounding * scale, precision / 10))
    rings = list(map(ring_of, outlines))
    yield
    # Going through a file's form makes it the very set that it will be once saved and opened.
    pieces = renamed(as_built_in(rings, alike) or as_new(rings, alike, precision), name)
    spots = ([(point.real, point.imag) for point in outline] for outline in drawn)
    kinds = zip(kinds_of(rings, pieces, alike), spots, strict=True)
    is_coarse = pieces.tolerance > FINE and tolerance < _COARSE * rounding
    yield
    return DrawnSet(
        pieces,
        [(kind, points) for kind, points in kinds if kind],
        _board(shapes, pieces, rounding),
        _coarse() if is_coarse else None,
    )


def _board(shapes: list[Polygon], pieces: PieceSet, rounding: float) -> Figure | None:
    area = sum(shape.area for shape in shapes)
    whole = closed(union(shapes), 4 * rounding + 1e-7 * sqrt(area))
    if not isinstance(whole, Polygon) or abs(whole.area / area - 1) > 0.01:
        return None
    scale = sqrt(pieces.area / 2 / whole.area)
    scaled = shapely.transform(whole, lambda points: (points - whole.bounds[:2]) * scale)
    return literal_figure(scaled, pieces, rounding * scale)


def _coarse() -> PuzzleError:
    return PuzzleError(
        "The corners in this drawing have few digits. "
        "If they were rounded, the search may miss layouts: save it with more decimals."
    )


def _outline(shape: Polygon, number: int, tolerance: float, thinnest: float) -> Outline:
    """Its corners, anticlockwise."""
    if shape.interiors:
        raise PuzzleError(
            "Piece {number} has a hole. Fill it, or cut the piece in two.", number=number
        )
    plain = shapely.LinearRing(shapely.get_coordinates(shape.exterior.simplify(tolerance)))
    points = [complex(x, y) for x, y in plain.coords[:-1]][:: 1 if plain.is_ccw else -1]
    if not plain.is_simple and 2 * shape.convex_hull.area > thinnest * shape.length:
        raise crossed(number)
    if len(points) > _MOST_POINTS:
        check_outline(points, number)
    rings = merged([], ring_of(points), 0) if plain.is_simple and len(points) > 2 else []
    if len(rings) != 1 or ring_area(rings[0]) < thinnest * shape.length:
        raise PuzzleError("Piece {number} is too small or too thin.", number=number)
    check_outline(points_of(rings[0]), number)
    return points_of(rings[0])


def _finest_detail(outline: Outline) -> float:
    return float(shapely.minimum_clearance(Polygon([(at.real, at.imag) for at in outline])))
