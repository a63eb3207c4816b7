"""Covering a target with loose pieces: the corner search again, in floats and with a tolerance."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import compress
from typing import NamedTuple

import numpy as np
import shapely
from shapely import Polygon
from shapely.errors import GEOSException
from shapely.geometry.base import BaseGeometry

from puzzlescope_core.tangram.geometry.numbers import to_floats
from puzzlescope_core.tangram.geometry.region import Corner
from puzzlescope_core.tangram.importing.fitting.corners import LooseCorner, corners_of
from puzzlescope_core.tangram.importing.polygons import closed, filled, grown, opened
from puzzlescope_core.tangram.importing.projection import as_complex, as_points
from puzzlescope_core.tangram.importing.straightening import straightened
from puzzlescope_core.tangram.model.pieces import Piece, Shape, Stock, without
from puzzlescope_core.tangram.model.placing import fewest_fits
from puzzlescope_core.tangram.model.placing.exact import flush_settings, sums_of_areas
from puzzlescope_core.tangram.model.pose import Pose, centre

_MOST_POINTS = 600  # in a straightened outline; fourteen pieces have 46 corners
_NEAR = 4  # tolerances between a tip and the corner that it fills
_CRUMB = 0.2  # an area too small to be meant for the smallest piece, which has 0.5
_LONGEST_RIM = 1.2  # times that of all the pieces apart, with some roughness


class _Setting(NamedTuple):
    """A way to lay a piece in a corner at the origin whose first side runs east."""

    shape: Shape
    middle: complex
    tips: np.ndarray
    core: np.ndarray
    """Four corners, drawn in by the tolerance: what must lie inside the cavity."""


def loose_layouts(
    target: BaseGeometry, stock: Stock, tolerance: float
) -> Iterator[tuple[Pose, ...] | None]:
    """Layouts that cover the target within the tolerance, and a None for each piece tried."""
    outline = straightened(filled(target, (3 * tolerance) ** 2), tolerance / 2)
    rims = sum(map(_perimeter, stock))
    if (
        shapely.get_num_coordinates(outline) <= _MOST_POINTS
        and outline.length < _LONGEST_RIM * rims
    ):
        yield None
        outline = closed(outline.simplify(tolerance / 8), tolerance)
        search = _Search(tolerance)
        yield from search.fill(search.cavities_in(outline), stock, ())


@dataclass
class _Search:
    tolerance: float

    def fill(
        self, cavities: list[Polygon], stock: Stock, placed: tuple[Pose, ...]
    ) -> Iterator[tuple[Pose, ...] | None]:
        if not cavities or not all(self._has_fillable_area(one, stock) for one in cavities):
            return
        cavity, *others = sorted(cavities, key=lambda one: one.area)
        for pose in self._fewest_fits(cavity, stock):
            yield None
            if len(stock) == 1:
                yield (*placed, pose)
                continue
            try:
                left = self.cavities_in(cavity - shapely.polygons(pose.points))
            except GEOSException:  # a degenerate sliver costs only this branch
                continue
            yield from self.fill(left + others, without(stock, pose.piece), (*placed, pose))

    def cavities_in(self, region: BaseGeometry) -> list[Polygon]:
        """Its parts, without the slivers that a loose piece leaves."""
        return [part for part in opened(region, 2 * self.tolerance) if part.area > _CRUMB]

    def _has_fillable_area(self, cavity: Polygon, stock: Stock) -> bool:
        area, slack = 2 * cavity.area, self.tolerance * cavity.length
        return any(abs(area - whole) <= slack for whole in sums_of_areas(stock) if whole)

    def _fewest_fits(self, cavity: Polygon, stock: Stock) -> Iterator[Pose]:
        """The pieces that fit the corner that the fewest do, those that fill most corners first."""
        shapely.prepare(cavity)
        plain = cavity.simplify(self.tolerance / 2)
        kinds = tuple(dict.fromkeys(stock))
        corners = sorted(corners_of(plain, self.tolerance), key=lambda c: c.angle)
        best = fewest_fits(corners, lambda at: self._likely_at(cavity, at, kinds), good_enough=1)
        if not best:
            return
        corner, fits = best[0], list(best[1])
        onward = 1j ** (corner.direction / 90)
        if len(fits) > 1:
            bends = (as_complex(shapely.get_coordinates(plain)) - corner.point) / onward
            fits.sort(key=lambda fit: -self._tips_at(bends, fit))
        for shape, middle, _, core in fits:
            if cavity.contains(shapely.polygons(as_points(corner.point + core * onward))):
                spot, angle = corner.point + middle * onward, corner.direction + 45 * shape.turn
                yield Pose(shape.piece, spot.real, spot.imag, angle, shape.flipped)

    def _likely_at(self, cavity: Polygon, corner: LooseCorner, kinds: Stock) -> Iterator[_Setting]:
        """Those whose probes lie inside, which is far cheaper to tell than whether they fit."""
        settings, probes = _settings(kinds, corner.angle, self.tolerance)
        laid = corner.point + probes * 1j ** (corner.direction / 90)
        return compress(settings, shapely.contains_xy(cavity, laid.real, laid.imag).all(axis=-1))

    def _tips_at(self, bends: np.ndarray, setting: _Setting) -> int:
        is_near = abs(setting.tips[:, None] - bends) < _NEAR * self.tolerance
        return int(np.count_nonzero(is_near.any(axis=1)))


@cache
def _perimeter(piece: Piece) -> float:
    return Polygon(piece.outline).length


@cache
def _settings(kinds: Stock, widest: int, tolerance: float) -> tuple[list[_Setting], np.ndarray]:
    """With probes for each: its core's corners, and the middles of its sides."""
    settings = [_setting(*one, tolerance) for one in flush_settings(kinds, 0, widest)]
    cores = np.reshape([setting.core for setting in settings], (-1, 4))
    return settings, np.hstack([cores, (cores + np.roll(cores, 1, axis=1)) / 2])


@cache
def _setting(shape: Shape, own: Corner, tolerance: float) -> _Setting:
    points = [to_floats(corner[:2]) for corner in shape.corners]
    core = shapely.get_coordinates(grown(Polygon(points), -tolerance))[:4]
    origin = complex(*to_floats(own[:2]))
    middle = complex(*centre(points)) - origin
    return _Setting(shape, middle, as_complex(points) - origin, as_complex(core) - origin)
