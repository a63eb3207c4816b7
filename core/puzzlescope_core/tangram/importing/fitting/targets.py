"""From a shape that was seen to the outlines that pieces should cover."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from math import sqrt

import numpy as np
import shapely
from shapely import MultiPolygon
from shapely.geometry.base import BaseGeometry

from puzzlescope_core.tangram.importing.imported import Registration
from puzzlescope_core.tangram.importing.polygons import breadth, closed, grown, polygons_of
from puzzlescope_core.tangram.importing.projection import UNCHANGED, Matrix
from puzzlescope_core.tangram.importing.straightening import is_plain, rough_loops
from puzzlescope_core.tangram.model.piece_sets import PieceSet

# Lengths are in units of a small triangle's leg. That piece has area 0.5 and breadth 0.29.
ROUGHNESS = 0.04  # of a traced side
_SHORTEST_SIDE = 0.6  # that tells its own direction
_LEAST_AREA = 0.15
_LEAST_BREADTH = 0.12
_WIDEST_SEAM = 0.16
_SHORTEST_SEAMS = 3.0  # in all; less is a slit that belongs to the figure
_MOST_POINTS = 2000
_LEAST_UNIT = 7  # pixels


@dataclass(frozen=True, eq=False)
class Target:
    seen: BaseGeometry
    """In a plane that is seen square on."""
    pieces: PieceSet
    y_down: bool
    grain: float = 0.0
    """The size of the smallest detail that can be trusted. With none, it may be exact."""
    view: Matrix = field(default_factory=UNCHANGED.copy)
    """From that plane to the page."""
    bleed: float = 0.0
    """How far the ink is taken to have spread beyond the figure's edge, in units."""
    sources: Sequence[BaseGeometry] = ()
    """The file's polygons that it is the union of. Uniting hides how they were rounded."""

    @cached_property
    def unit(self) -> float:
        return unit_of(self._pared.area, self.pieces)

    @cached_property
    def registration(self) -> Registration:
        left, low, _, high = self._pared.bounds
        if self.y_down:
            return Registration((left, high), self.unit, -self.unit)
        return Registration((left, low), self.unit, self.unit)

    @cached_property
    def shape(self) -> BaseGeometry:
        """In the drawing."""
        return self.registration.to_drawing(self._pared)

    @cached_property
    def _pared(self) -> BaseGeometry:
        if not self.bleed:
            return self.seen
        unit = unit_of(self.seen.area, self.pieces)
        return grown(self.seen, -self.bleed * unit) or self.seen

    @property
    def blur(self) -> float:
        """The grain, in units."""
        return self.grain / self.unit

    @cached_property
    def is_plain(self) -> bool:
        """Whether it is a mere triangle or quadrilateral, as are many things besides tangrams."""
        parts = polygons_of(self.shape)
        return len(parts) == 1 and is_plain(parts[0])

    @cached_property
    def skew(self) -> float:
        """How far its tips are from multiples of 45°, in units. One in four may be damaged."""
        errors = []
        for loop in rough_loops(closed(self.shape, _WIDEST_SEAM / 2), ROUGHNESS + self.blur):
            before, after = loop - np.roll(loop, 1), np.roll(loop, -1) - loop
            turns, lengths = np.angle(after / before), np.minimum(abs(before), abs(after))
            off = np.abs((turns + np.pi / 8) % (np.pi / 4) - np.pi / 8) * lengths
            errors += off[(turns > 0) & (lengths > _SHORTEST_SIDE)].tolist()
        return float(np.percentile(errors or [0], 75, method="higher"))


def targets_in(
    shape: BaseGeometry, pieces: PieceSet, y_down: bool, grain: float = 0, view: Matrix = UNCHANGED
) -> Iterator[Target]:
    """The ways to read a shape as a figure, likeliest first."""
    shape = without_clutter(shape, pieces)
    if shape.is_empty:
        return
    for reading in (*_without_seams(shape, unit_of(shape.area, pieces)), shape):
        yield Target(reading, pieces, y_down, grain, view)


def unit_of(area: float, pieces: PieceSet) -> float:
    """A small triangle's leg, in a figure of that area."""
    return sqrt(2 * area / pieces.area)


def least_unit(pieces: PieceSet) -> float:
    """That can be read, in pixels. A set that is measured in small units needs fewer for each."""
    return _LEAST_UNIT / max(pieces.scale / 2, 1)


def without_clutter(shape: BaseGeometry, pieces: PieceSet) -> BaseGeometry:
    """Without specks, letters and rules: whatever is too small or too thin to hold a piece."""
    parts = [part for part in polygons_of(shape) if part.area > 0]
    unit = unit_of(shape.area, pieces)
    parts = [part for part in parts if breadth(part) > _LEAST_BREADTH * unit]
    unit = unit_of(sum(part.area for part in parts), pieces)
    return MultiPolygon([part for part in parts if part.area > _LEAST_AREA * unit**2])


def _without_seams(shape: BaseGeometry, unit: float) -> list[BaseGeometry]:
    """If gaps run between the pieces: the figure as it would be without them."""
    detour = shape.length - shape.convex_hull.length  # closing one part can save no more
    if shapely.get_num_geometries(shape) == 1 and detour < 2 * _SHORTEST_SEAMS * unit:
        return []
    plain = shape.simplify(unit / 200)
    if shapely.get_num_coordinates(plain) > _MOST_POINTS:
        return []
    whole = closed(plain, _WIDEST_SEAM * unit)
    seams = (plain.length - whole.length) / 2
    if seams < _SHORTEST_SEAMS * unit:
        return []
    width = (whole.area - plain.area) / seams
    # Gaps are usually made by paring every piece, and so the figure's rim as well.
    return [grown(whole, width / 2), whole]
