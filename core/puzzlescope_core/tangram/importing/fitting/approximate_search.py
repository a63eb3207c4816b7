"""Covering a target with loose pieces: the corner search again, in floats and with a tolerance."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

import numpy as np
import shapely
from shapely import Polygon
from shapely.errors import GEOSException
from shapely.geometry.base import BaseGeometry

from puzzlescope_core.tangram.geometry.numbers import to_floats
from puzzlescope_core.tangram.importing.fitting.corners import LooseCorner, bearings_of, corners_of
from puzzlescope_core.tangram.importing.shapes import closed, filled, grown, opened
from puzzlescope_core.tangram.importing.straightening import straightened
from puzzlescope_core.tangram.model.pieces import Piece, Shape, Stock, without
from puzzlescope_core.tangram.model.pose import Pose, centre
from puzzlescope_core.tangram.search.placing import fewest_fits, flush_settings, sums_of_areas

_MOST_POINTS = 600  # in a straightened outline; fourteen pieces have 46 corners
_CRUMB = 0.2  # an area too small to be meant for the smallest piece, which has 0.5


class _Settings(NamedTuple):
    """The ways to lay a piece in a corner at the origin whose first side runs east."""

    shapes: list[Shape]
    centres: list[complex]
    cores: np.ndarray
    """Four corners for each, drawn in by the tolerance: what must lie inside the cavity."""


def loose_layouts(
    target: BaseGeometry, stock: Stock, tolerance: float
) -> Iterator[tuple[Pose, ...] | None]:
    """Layouts that cover the target within the tolerance, and a None for each piece tried."""
    outline = straightened(filled(target, (3 * tolerance) ** 2), tolerance / 2)
    rims = sum(map(_perimeter, stock))
    if shapely.get_num_coordinates(outline) <= _MOST_POINTS and outline.length < 1.2 * rims:
        yield None
        outline = closed(outline.simplify(tolerance / 8), tolerance)
        search = _Search(bearings_of(outline, tolerance), tolerance)
        yield from search.fill(search.cavities_in(outline), stock, ())


@dataclass
class _Search:
    bearings: list[float]
    tolerance: float
    met: set[Hashable] = field(default_factory=set)
    """What has been left to fill before, by other pieces or in another order."""

    def fill(
        self, cavities: list[Polygon], stock: Stock, placed: tuple[Pose, ...]
    ) -> Iterator[tuple[Pose, ...] | None]:
        if not stock:
            yield placed
            return
        if not cavities or not all(self._has_fillable_area(one, stock) for one in cavities):
            return
        cavities = sorted(cavities, key=lambda one: one.area)
        plain = [shapely.simplify(one, self.tolerance / 2) for one in cavities]
        state = stock, frozenset(map(self._fingerprint, plain))
        if state in self.met:
            return
        self.met.add(state)
        cavity, *others = cavities
        for pose in self._fewest_fits(cavity, plain[0], stock):
            yield None
            try:
                left = self.cavities_in(cavity - shapely.polygons(pose.points))
            except GEOSException:  # a degenerate sliver costs only this branch
                continue
            yield from self.fill(left + others, without(stock, pose.piece), (*placed, pose))

    def cavities_in(self, region: BaseGeometry) -> list[Polygon]:
        """Its parts, without the slivers that a loose piece leaves."""
        return [part for part in opened(region, 2 * self.tolerance) if part.area > _CRUMB]

    def _fingerprint(self, cavity: BaseGeometry) -> Hashable:
        points = shapely.get_coordinates(cavity) / self.tolerance
        return frozenset(map(tuple, points.round().tolist()))

    def _has_fillable_area(self, cavity: Polygon, stock: Stock) -> bool:
        area, slack = 2 * cavity.area, self.tolerance * cavity.length
        return any(abs(area - whole) <= slack for whole in sums_of_areas(stock) if whole)

    def _fewest_fits(self, cavity: Polygon, plain: BaseGeometry, stock: Stock) -> list[Pose]:
        """The pieces that fit the corner that the fewest do."""
        shapely.prepare(cavity)
        corners = sorted(corners_of(plain, self.bearings, self.tolerance), key=lambda c: c.angle)
        best = fewest_fits(corners, lambda at: self._fits_at(cavity, at, stock), good_enough=1)
        return list(best[1]) if best else []

    def _fits_at(self, cavity: Polygon, corner: LooseCorner, stock: Stock) -> Iterator[Pose]:
        kinds = tuple(dict.fromkeys(stock))
        shapes, centres, cores = _settings(kinds, corner.angle, self.tolerance)
        if not shapes:
            return
        onward = 1j ** (corner.direction / 90)
        laid = corner.point + cores * onward
        # Most are ruled out by their corners, which is far cheaper than making polygons.
        likely = shapely.contains_xy(cavity, laid.real, laid.imag).all(axis=1)
        for index in likely.nonzero()[0].tolist():
            if cavity.contains(shapely.polygons(laid[index].view(float).reshape(-1, 2))):
                shape, middle = shapes[index], corner.point + centres[index] * onward
                angle = corner.direction + 45 * shape.turn
                yield Pose(shape.piece, middle.real, middle.imag, angle, shape.flipped)


@cache
def _perimeter(piece: Piece) -> float:
    return Polygon(piece.outline).length


@cache
def _settings(kinds: Stock, widest: int, tolerance: float) -> _Settings:
    shapes, centres, cores = [], [], []
    for shape, own in flush_settings(kinds, 0, widest):
        origin = complex(*to_floats(own[:2]))
        middle, core = _centre_and_core(shape, tolerance)
        shapes.append(shape)
        centres.append(middle - origin)
        cores.append(core - origin)
    return _Settings(shapes, centres, np.array(cores))


@cache
def _centre_and_core(shape: Shape, tolerance: float) -> tuple[complex, np.ndarray]:
    points = [to_floats(corner[:2]) for corner in shape.corners]
    core = shapely.get_coordinates(grown(Polygon(points), -tolerance))[:4]
    return complex(*centre(points)), core @ np.array([1, 1j])
