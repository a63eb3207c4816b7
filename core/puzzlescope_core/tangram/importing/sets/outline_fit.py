"""From a shape with the area of a set, other than a tangram, to a figure of that set."""

from collections.abc import Iterator
from math import isclose
from typing import NamedTuple

import numpy as np
from shapely import affinity, distance, points
from shapely.geometry.base import BaseGeometry

from puzzlescope_core.errors import PuzzleError
from puzzlescope_core.tangram.geometry.lattice import TRIANGLES
from puzzlescope_core.tangram.geometry.rings import without_spare_points
from puzzlescope_core.tangram.importing.polygons import loops_of, mismatch, silhouette
from puzzlescope_core.tangram.importing.sets.precision import believable, tolerance_for
from puzzlescope_core.tangram.importing.sets.settling import settling
from puzzlescope_core.tangram.importing.sets.sharpening import sharpened
from puzzlescope_core.tangram.model.figure import Figure, figure_of
from puzzlescope_core.tangram.model.piece_sets import PieceSet
from puzzlescope_core.tangram.model.pose import pose_of
from puzzlescope_core.tangram.search.enumeration import listing
from puzzlescope_core.tangram.search.narrated import Search
from puzzlescope_core.work import Work

# Lengths are shares of the set's scale.
_LADDER = 0.006, 0.015, 0.04
_OFF_THE_GRID = 0.25  # of a cell
_SHORT_NUMBERS = 1000  # times the finest tolerance
_TRIANGLE_ROUNDING = 0.04  # of a side, at the most
_ROUNDED_CORNER = 1.2  # roundings: half of one each way, and a little for the fit
_MOST_MISMATCH = 0.04
_MOST_CORNERS = 600
_BOARDS_PER_RUNG = 6000
_WELDS_PER_RUNG = 4


class Fit(NamedTuple):
    figure: Figure | None
    is_literal: bool = False
    """Whether the figure is the shape itself, up to its rounding."""
    gave_up: bool = False
    """Whether the search for a cover was stopped by its budget."""


def fitting(shape: BaseGeometry, pieces: PieceSet, rounding: float, grain: float) -> Work[Fit]:
    """An outline has a `rounding`, and a picture a `grain`: its smallest trustworthy detail."""
    literal = None if grain else literal_figure(shape, pieces, rounding)
    if literal and literal.lattice:
        return Fit(literal, is_literal=is_on_its_grid(shape, literal, rounding))
    if literal and pieces.rounding:  # welding rounded pieces would only spoil a precise outline
        return Fit(literal, is_literal=True)
    # Short numbers may be no rounding at all. They are taken at their word if that has a layout.
    if literal and literal.tolerance > _SHORT_NUMBERS * tolerance_for(0, pieces.scale):
        strict = literal_figure(shape, pieces, 0)
        is_stricter = strict and strict.tolerance < literal.tolerance / _SHORT_NUMBERS
        if strict and is_stricter and (yield from _covering(strict)).figure:
            return Fit(strict, is_literal=True)
    gave_up = False
    for figure, is_sure in _readings(shape, pieces, grain, literal):
        yield
        fit = Fit(figure) if is_sure else (yield from _covering(figure))
        if figure is literal and (fit.figure or fit.gave_up):
            return Fit(fit.figure or literal, is_literal=True)
        if fit.figure and mismatch(silhouette(fit.figure), shape) < _MOST_MISMATCH:
            return fit
        gave_up |= fit.gave_up
    return Fit(literal, is_literal=literal is not None, gave_up=gave_up)


def literal_figure(shape: BaseGeometry, pieces: PieceSet, rounding: float) -> Figure | None:
    """The shape as it is, with the tolerance that its rounding calls for."""
    rounding = _rounding_meant(rounding, pieces)
    tolerance = max(tolerance_for(rounding, pieces.scale), 2 * rounding)
    loops = _complex(loops_of(shape.simplify(tolerance / 30)))
    if sum(map(len, loops)) > _MOST_CORNERS:
        return None
    return _figure(pieces, [without_spare_points(one, 2 * rounding) for one in loops], tolerance)


def _rounding_meant(rounding: float, pieces: PieceSet) -> float:
    """No decimal is a triangle's height, so for polyiamonds even short ones are rounded."""
    if any(lattice.turns == TRIANGLES.turns for lattice in pieces.lattices):
        return min(rounding, _TRIANGLE_ROUNDING * pieces.lattices[0].unit)
    return believable(rounding, pieces.scale)


def is_on_its_grid(shape: BaseGeometry, figure: Figure, rounding: float) -> bool:
    """Say whether, laid over each other as well as can be, they differ by no more than rounding."""
    drawn = np.array([at for loop in _complex(loops_of(shape)) for at in loop])
    whole = np.array([at for loop in _complex(figure.outline) for at in loop])
    partners = drawn[abs(whole[:, None] - drawn).argmin(axis=1)]
    terms = np.stack([whole, np.ones_like(whole)], axis=1)
    turn, shift = np.linalg.lstsq(terms, partners, rcond=None)[0].tolist()
    motion = turn.real, -turn.imag, turn.imag, turn.real, shift.real, shift.imag
    rim = affinity.affine_transform(silhouette(figure), motion).boundary
    corners_off = abs(terms @ (turn, shift) - partners).max()
    sides_off = np.max(distance(points(drawn.real, drawn.imag), rim))
    hairline = _ROUNDED_CORNER * _rounding_meant(rounding, figure.pieces)
    return bool(max(corners_off, sides_off) <= max(hairline, tolerance_for(0, figure.pieces.scale)))


def _readings(
    shape: BaseGeometry, pieces: PieceSet, grain: float, literal: Figure | None
) -> Iterator[tuple[Figure, bool]]:
    """Figures that it might be, and whether each is sure even without a layout."""
    if literal:
        yield literal, False
    loops = [sharpened(loop, max(grain, 0.01 * pieces.scale)) for loop in _complex(loops_of(shape))]
    if pieces.lattices:
        whole = _figure(pieces, loops, _OFF_THE_GRID * pieces.lattices[0].unit)
        if whole and whole.lattice == pieces.lattices[0] and isclose(whole.area, pieces.area):
            yield whole, whole.is_exact
    for rung in _LADDER:
        tolerance = rung * pieces.scale
        if (tolerance > grain / 4 or rung == _LADDER[-1]) and (
            figure := _figure(pieces, loops, tolerance)
        ):
            yield figure, False


def _figure(pieces: PieceSet, loops: list[list[complex]], tolerance: float) -> Figure | None:
    loops = [loop for loop in loops if len(loop) > 2]
    if not loops or sum(map(len, loops)) > _MOST_CORNERS:
        return None
    try:
        return figure_of("", pieces, loops, tolerance)
    except PuzzleError:  # nothing is left of it
        return None


def _covering(figure: Figure) -> Work[Fit]:
    """What the first layouts of a loose figure make once they are welded."""
    welds, finest = 0, tolerance_for(0, figure.pieces.scale)
    for boards, layout in enumerate(listing(Search(figure))):
        yield
        if boards > _BOARDS_PER_RUNG or welds == _WELDS_PER_RUNG:
            return Fit(None, gave_up=True)
        if layout and figure.tolerance <= max(figure.pieces.tolerance, finest):
            return Fit(figure)
        if layout:
            welds += 1
            poses = [pose_of(figure, placement) for placement in layout]
            try:
                welded = yield from settling(poses, figure.pieces, "", 3 * figure.tolerance)
            except PuzzleError:
                continue
            if sum(map(len, welded.outline)) <= sum(map(len, figure.outline)):
                return Fit(welded)
    return Fit(None)


def _complex(loops: list[list[tuple[float, float]]]) -> list[list[complex]]:
    return [[complex(*spot) for spot in loop] for loop in loops]
