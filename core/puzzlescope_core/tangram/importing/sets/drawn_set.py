"""From drawn shapes to a set: each is checked, equal ones are recognised, and all get names."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil, inf, log10, sqrt
from typing import NamedTuple

import shapely
from shapely import LineString, Polygon

from puzzlescope_core.errors import PuzzleError
from puzzlescope_core.tangram.geometry.rings import (
    FINE,
    Outline,
    around,
    ring_area,
    ring_of,
    without_spare_points,
)
from puzzlescope_core.tangram.importing.polygons import union
from puzzlescope_core.tangram.importing.sets.cutting import pieces_in
from puzzlescope_core.tangram.importing.sets.kinds import set_of
from puzzlescope_core.tangram.importing.sets.outline_fit import literal_figure
from puzzlescope_core.tangram.importing.sets.precision import (
    believable,
    least_tolerance,
    regular,
    rounding_in,
    tolerance_for,
)
from puzzlescope_core.tangram.model.figure import Figure, Spot
from puzzlescope_core.tangram.model.outlines import check_number, check_outline, has_a_hole
from puzzlescope_core.tangram.model.piece_sets import TANGRAM_PIECE_AREA, PieceSet
from puzzlescope_core.tangram.model.pieces import Piece
from puzzlescope_core.tangram.search.rounded import COARSE
from puzzlescope_core.work import Work

_FINEST_STEP = 1e-8  # of a piece's size: with less, the corners are precise
_ALIKE = 6  # roundings
_THINNEST = 0.006  # of a piece's size
_GREATEST_BEND = 0.02  # of a piece's size: no rounding is taken to bend a side by more
_SHORT_NUMBERS = 0.001  # of a piece's size
_ON_A_TRUE_BOARD = 0.25
_MOST_POINTS = 2000


class DrawnSet(NamedTuple):
    pieces: PieceSet
    drawing: list[tuple[Piece, list[Spot]]]
    """Where to show each piece, with y upwards."""
    board: Figure | None
    """What they make, if they were drawn as one."""
    warning: PuzzleError | None
    scale: float = 1.0
    """By what the drawing was multiplied to give the set."""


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
    give = _share_of_rounding(polygons, lines, rounding / size)
    step = rounding if _FINEST_STEP * size < rounding < 1 else 0
    rounding, drawn, outlines = _reading(shapes, believable(rounding, size), size, give)
    for number, (shape, corners) in enumerate(zip(shapes, drawn, strict=True), 1):
        yield
        _check(shape, corners, number, _THINNEST * size)
    area = sum(ring_area(ring_of(outline)) for outline in drawn)
    alike = tolerance = FINE
    if outlines is None:
        scale = sqrt(TANGRAM_PIECE_AREA * len(drawn) / area)
        outlines = [[(point - outline[0]) * scale for point in outline] for outline in drawn]
        least = least_tolerance(rounding, size)
        usual = min(
            tolerance_for(rounding, size), max(_least_difference(drawn, rounding) / 4, least)
        )
        tolerance = scale * min(usual, max(min(map(_finest_detail, drawn)) / 4, least / 2))
        # Pieces that differ by more than their rounding are different, however loose the search.
        alike = min(tolerance, max(_ALIKE * rounding * scale, tolerance / 10))
    else:
        scale = sqrt(sum(ring_area(ring_of(outline)) for outline in outlines) / area)
    yield
    rings = list(map(ring_of, outlines))
    pieces, kinds = set_of(name, rings, alike, tolerance, rounding=step * scale)
    spots = ([(point.real, point.imag) for point in outline] for outline in drawn)
    unit = sqrt(area / pieces.area)
    if pieces.lattices and rounding:  # a cell that was rounded to 0.998 is one of 1
        unit = round(unit / rounding) * rounding
    yield
    return DrawnSet(
        pieces,
        list(zip(kinds, spots, strict=True)),
        _board(shapes, pieces, rounding),
        _coarse(step, size) if pieces.tolerance > FINE and step > COARSE * size else None,
        1 / unit,
    )


def _reading(
    shapes: list[Polygon], rounding: float, size: float, give: float
) -> tuple[float, list[Outline], list[Outline] | None]:
    """The rounding to go by, the corners as drawn, and the regular outlines if they are meant."""
    precise = _corners(shapes, 0, size)
    if meant := regular(precise, 0):
        return 0, precise, meant
    rounded = _corners(shapes, rounding, size)
    meant = regular(rounded, rounding)
    if meant or give == 1:
        return rounding, rounded, meant
    return give * rounding, _corners(shapes, give * rounding, size), None


def _share_of_rounding(
    polygons: Sequence[Polygon], lines: Sequence[LineString], step: float
) -> float:
    """How much of the rounding the search must allow for. `step` is that, over a piece's size.

    The pieces of a cut board fit together as they stand, and too much give only confuses them.
    Their numbers may well be short by choice, above all if the board's own are shorter still.
    """
    cuts = [line for line in lines if not line.is_closed]
    if not cuts:
        return 1
    board = [*polygons, *(line for line in lines if line.is_closed)]
    if rounding_in(board) > rounding_in(cuts):
        return 0 if step > _SHORT_NUMBERS else _ON_A_TRUE_BOARD
    return 0 if step > 5 * _SHORT_NUMBERS else 1


def _board(shapes: list[Polygon], pieces: PieceSet, rounding: float) -> Figure | None:
    whole = union(shapes)
    if abs(whole.area / sum(shape.area for shape in shapes) - 1) > 0.01:
        return None
    scale = sqrt(pieces.area / 2 / whole.area)
    scaled = shapely.transform(whole, lambda points: (points - whole.bounds[:2]) * scale)
    board = literal_figure(scaled, pieces, rounding * scale)
    return board if board and len(board.parts) == 1 else None


def _coarse(step: float, size: float) -> PuzzleError:
    return PuzzleError(
        "The corners in this drawing have few digits. "
        "If they were rounded, a count needs {decimals} decimals.",
        decimals=round(-log10(step)) + ceil(log10(step / (COARSE * size))),
    )


def _corners(shapes: list[Polygon], rounding: float, size: float) -> list[Outline]:
    """Of each, anticlockwise."""
    slack, corners = min(4 * rounding + 1e-9 * size, _GREATEST_BEND * size), list[Outline]()
    for shape in shapes:
        ring = shapely.get_coordinates(shape.exterior.simplify(slack / 2))[:-1].tolist()
        points = [complex(x, y) for x, y in ring][:: 1 if shape.exterior.is_ccw else -1]
        corners.append(without_spare_points(points, slack) if len(ring) < _MOST_POINTS else points)
    return corners


def _check(shape: Polygon, corners: Outline, number: int, thinnest: float) -> None:
    if shape.interiors:
        raise has_a_hole(number)
    if corners and 2 * shape.convex_hull.area > thinnest * shape.length:
        check_outline(corners, number)
    if not corners or ring_area(ring_of(corners)) < thinnest * shape.length:
        raise PuzzleError("Piece {number} is too small or too thin.", number=number)


def _least_difference(outlines: list[Outline], rounding: float) -> float:
    """Between two sides whose lengths differ by more than rounding. They must be told apart."""
    lengths = sorted(abs(end - start) for outline in outlines for start, end in around(outline))
    gaps = (longer - shorter for shorter, longer in pairwise(lengths))
    return min((gap for gap in gaps if gap > _ALIKE * rounding + 1e-9 * lengths[-1]), default=inf)


def _finest_detail(outline: Outline) -> float:
    return float(shapely.minimum_clearance(Polygon([(at.real, at.imag) for at in outline])))
