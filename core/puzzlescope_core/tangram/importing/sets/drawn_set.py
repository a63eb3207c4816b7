"""From drawn shapes to a set: each is checked, equal ones are recognised, and all get names."""

from collections.abc import Sequence
from itertools import cycle
from math import sqrt
from string import ascii_uppercase
from typing import NamedTuple

import shapely
from shapely import LineString, Polygon

from puzzlescope_core.errors import PuzzleError
from puzzlescope_core.tangram.geometry.merging import merged
from puzzlescope_core.tangram.geometry.rings import (
    FINE,
    Ring,
    coincide,
    mirrored,
    points_of,
    ring_area,
    ring_of,
)
from puzzlescope_core.tangram.importing.sets.cutting import pieces_in
from puzzlescope_core.tangram.importing.sets.outline_fit import fitting
from puzzlescope_core.tangram.importing.sets.precision import (
    Outline,
    believable,
    regular,
    rounding_of,
    tolerance_for,
)
from puzzlescope_core.tangram.importing.shapes import closed, union
from puzzlescope_core.tangram.model.figure import Figure, Spot
from puzzlescope_core.tangram.model.outlines import check_number, check_outline, crossed
from puzzlescope_core.tangram.model.pieces import PIECE_SETS, TANGRAM_PIECE_AREA, Piece, PieceSet
from puzzlescope_core.tangram.model.set_file import renamed
from puzzlescope_core.work import Work

_COARSE = 100  # roundings in a tolerance: with fewer, a search may lose layouts
_THINNEST = 0.004
_MOST_POINTS = 2000
_LETTERS = [*ascii_uppercase, *(f"A{letter}" for letter in ascii_uppercase)]
_COLOURS = (  # Okabe and Ito's seven, and then others that differ from them in lightness too
    *("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#f0e442", "#d55e00", "#56b4e9", "#882255"),
    *("#a6dba0", "#5e4fa2", "#f7c9a9", "#8c6d31", "#c9c2ee", "#7f8c99", "#b3e5fc", "#1b5e20"),
    *("#fff6c2", "#a50f15", "#9aa832", "#e0e0e0"),
)


class DrawnSet(NamedTuple):
    pieces: PieceSet
    drawing: list[tuple[Piece, list[Spot]]]
    """Each piece where it was drawn, with y upwards."""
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
    points = [complex(*xy) for xy in shapely.get_coordinates([*polygons, *lines]).tolist()]
    rounding = (rounding or rounding_of(points)) if any(points) else 0
    shapes = pieces_in(polygons, lines, rounding) if rounding else []
    if not shapes:
        raise PuzzleError(
            "This drawing has no pieces. Draw closed shapes, or cut a board by lines."
        )
    check_number(len(shapes))
    unit = sqrt(2 * sum(shape.convex_hull.area for shape in shapes) / len(shapes)) or 1
    rounding = believable(rounding, unit / sqrt(TANGRAM_PIECE_AREA))
    tolerance = tolerance_for(rounding, unit / sqrt(TANGRAM_PIECE_AREA))
    drawn = []
    for number, shape in enumerate(shapes, 1):
        yield
        drawn.append(
            _outline(
                shape, number, min(tolerance / 3, 2 * rounding + 1e-9 * unit), _THINNEST * unit
            )
        )
    outlines = regular(drawn, rounding)
    is_coarse = outlines is None and tolerance < _COARSE * rounding
    if outlines is None:
        area = sum(ring_area(ring_of(outline)) for outline in drawn)
        scale = sqrt(TANGRAM_PIECE_AREA * len(drawn) / area)
        outlines = [[(point - outline[0]) * scale for point in outline] for outline in drawn]
        tolerance = min(tolerance, min(map(_finest_detail, drawn)) / 4) * scale
    else:
        tolerance = FINE
    rings = list(map(ring_of, outlines))
    yield
    built_in = _as_built_in(rings, tolerance)
    pieces = built_in or _as_new(rings, tolerance)
    scale = sqrt(pieces.area / sum(map(ring_area, rings)))
    # Going through a file's form makes it the very set that it will be once saved and opened.
    pieces = renamed(pieces, name)
    kinds = [_kind_of(ring, scale, pieces, tolerance) for ring in rings]
    spots = [[(point.real, point.imag) for point in outline] for outline in drawn]
    drawing = [(kind, at) for kind, at in zip(kinds, spots, strict=True) if kind]
    board = yield from _board(shapes, pieces, rounding)
    return DrawnSet(pieces, drawing, board, _coarse() if is_coarse and not built_in else None)


def _board(shapes: list[Polygon], pieces: PieceSet, rounding: float) -> Work[Figure | None]:
    area = sum(shape.area for shape in shapes)
    whole = closed(union(shapes), 4 * rounding + 1e-7 * sqrt(area))
    if not isinstance(whole, Polygon) or abs(whole.area / area - 1) > 0.01:
        return None
    scale = sqrt(pieces.area / 2 / whole.area)
    scaled = shapely.transform(whole, lambda points: (points - whole.bounds[:2]) * scale)
    return (yield from fitting(scaled, pieces, rounding * scale, grain=0)).figure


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


def _congruent(ring: Ring, scale: float, piece: Piece, tolerance: float) -> bool:
    longest = max(ring, key=lambda side: side.length)
    ours = [(point - longest.at) / longest.way * scale for point in points_of(ring)]
    return len(ring) == len(piece.ring) and any(
        coincide(ours, [(at - side.at) / side.way for at in points_of(other)], tolerance * scale)
        for other in (piece.ring, mirrored(piece.ring))
        for side in other
    )


def _kind_of(ring: Ring, scale: float, pieces: PieceSet, tolerance: float) -> Piece | None:
    kinds = dict.fromkeys(pieces.stock)
    return next((kind for kind in kinds if _congruent(ring, scale, kind, tolerance)), None)


def _as_built_in(rings: list[Ring], tolerance: float) -> PieceSet | None:
    """A drawing of a built-in set takes its names, its colours and its precise corners."""
    for pieces in PIECE_SETS.values():
        if len(pieces.stock) == len(rings):
            scale = sqrt(pieces.area / sum(map(ring_area, rings)))
            kinds = [_kind_of(ring, scale, pieces, tolerance) for ring in rings]
            if all(kinds.count(kind) == pieces.stock.count(kind) for kind in pieces.stock):
                return pieces
    return None


def _as_new(rings: list[Ring], tolerance: float) -> PieceSet:
    stock: list[Piece] = []
    labels = zip(_LETTERS, cycle(_COLOURS))
    for ring in sorted(rings, key=lambda ring: -round(ring_area(ring), 6)):
        kind = next((one for one in stock if _congruent(ring, 1, one, tolerance)), None)
        if kind is None:
            left, low = min(v.at.real for v in ring), min(v.at.imag for v in ring)
            outline = tuple((at.real - left, at.imag - low) for at in points_of(ring))
            letter, colour = next(labels)
            kind = Piece(letter, outline, colour)
        stock.append(kind)
    return PieceSet("", tuple(sorted(stock, key=stock.index)), tolerance)
