"""Whether a figure is what was seen, and which of two is the likelier."""

from dataclasses import dataclass
from functools import cached_property

import shapely
from shapely.geometry.base import BaseGeometry

from puzzlescope_core.tangram.importing.fitting.targets import Target
from puzzlescope_core.tangram.importing.imported import Registration
from puzzlescope_core.tangram.importing.polygons import closed, is_thinner, polygons_of, silhouette
from puzzlescope_core.tangram.importing.projection import projected
from puzzlescope_core.tangram.importing.straightening import count_corners, is_plain
from puzzlescope_core.tangram.model.figure import Figure

MOST_MISMATCH = 0.05

# Lengths are in units of a small triangle's leg.
_LONGEST_SPIKE = 0.25
_THICKEST_DIFFERENCE = 0.17
_PLAIN_MISMATCH = 0.02
_CONVEX = 0.98  # of its hull's area; the shallowest notch that pieces leave takes more
_PER_CORNER = 0.002  # the mismatch that a corner has to save
_LOOSE = 0.04  # a mismatch within which many a simple shape can be covered
_MOST_INVENTED = 4  # corners: two fine steps may be lost in a picture
_HAIRLINE = 0.002  # between tilted parts, which are placed in floats


@dataclass(frozen=True, eq=False)
class Match:
    target: Target
    figure: Figure
    registration: Registration
    mismatch: float
    exact: bool = False

    @cached_property
    def on_page(self) -> BaseGeometry:
        """What was seen."""
        return projected(self.target.view, self.target.seen)

    @cached_property
    def corners(self) -> int:
        return sum(map(len, self.figure.outline))

    @property
    def is_plain(self) -> bool:
        return self.target.is_plain or self.corners <= 4

    @cached_property
    def is_common(self) -> bool:
        """Whether signs and diagrams give such a fit too: convex, of plain parts, or by mimicry."""
        is_convex = self._seen.area > _CONVEX * self._seen.convex_hull.area
        is_mimicry = self.invented_corners > _MOST_INVENTED or self.mismatch > _LOOSE
        return self.is_plain or is_convex or is_mimicry or all(map(is_plain, self.parts))

    @cached_property
    def parts(self) -> list[shapely.Polygon]:
        """The figure's, in its drawing."""
        return polygons_of(closed(self._cover, _HAIRLINE))

    @property
    def cost(self) -> float:
        """Sliding pieces can mimic any flaw, so of fits about as good the simpler is likelier."""
        return self.mismatch + _PER_CORNER * self.corners

    @cached_property
    def invented_corners(self) -> int:
        """Those of its steps where the source is straight."""
        ours = count_corners(closed(self._cover, _HAIRLINE), _HAIRLINE)
        return max(0, ours - count_corners(self._seen, _HAIRLINE + self.target.blur / 2))

    @cached_property
    def is_faithful(self) -> bool:
        """By distance as well as by area, since a spike or a notch has almost none."""
        cover, seen = self._cover, self._seen
        if self.target.is_plain and (
            self.mismatch > _PLAIN_MISMATCH + self.target.blur / 3 or self.invented_corners
        ):
            return False  # any rectangle is a square with two halves slid
        return (
            self.mismatch < MOST_MISMATCH
            and max(_reach(cover, seen), _reach(seen, cover)) < _LONGEST_SPIKE
            and is_thinner(cover.symmetric_difference(seen), _THICKEST_DIFFERENCE)
        )

    @cached_property
    def _cover(self) -> BaseGeometry:
        return silhouette(self.figure)

    @cached_property
    def _seen(self) -> BaseGeometry:
        return self.registration.to_drawing(self.target.seen)


def _reach(shape: BaseGeometry, other: BaseGeometry) -> float:
    """How far it sticks out of the other."""
    return float(shapely.distance(shapely.points(shapely.get_coordinates(shape)), other).max())
