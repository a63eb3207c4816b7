"""Geometry for pieces of any shape: in floats, where points within a tolerance count as one."""

from cmath import rect
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from math import pi

from puzzlescope_core.tangram.geometry.merging import Patch, merged, patches_of
from puzzlescope_core.tangram.geometry.numbers import ONE
from puzzlescope_core.tangram.geometry.region import Cavity, Corner, Loop
from puzzlescope_core.tangram.geometry.rings import (
    Ring,
    Vertex,
    around,
    from_bottom_left,
    inverted,
    mirrored,
    moved,
    points_of,
    ring_area,
    ring_of,
)
from puzzlescope_core.tangram.model.pieces import Layout, Piece, Placement, Stock
from puzzlescope_core.tangram.model.placing import Motion, Mover, Site, fewest_fits
from puzzlescope_core.tangram.model.placing.places import (
    SAME_PLACE,
    FloatPlacement,
    corners_of,
    outline_of,
)
from puzzlescope_core.tangram.model.placing.settings import Setting, Walls, holds, settings_of
from puzzlescope_core.tangram.model.placing.sums import has_makeable_area

_MOST_IMAGES = 4096


@dataclass(frozen=True)
class FloatGeometry:
    tolerance: float

    def height(self, corner: Corner) -> tuple[float, float]:
        return round(corner.y / ONE / self.tolerance / 10), corner.x

    def area_of(self, piece: Piece) -> float:
        return piece.area

    def area_can_be_made(self, cavity: Cavity, stock: Stock) -> bool:
        return has_makeable_area(_patch_of(cavity), stock, self.tolerance)

    def fits_at(self, cavity: Cavity, corner: Corner, stock: Stock) -> Iterator[Placement]:
        vertex = _vertex(cavity, corner)
        return (one.at(vertex, cavity.part) for one in self._fitting((cavity, corner), stock))

    def tightest(self, sites: Iterable[Site], stock: Stock) -> tuple[Site, Layout] | None:
        # Placements are slow to make, so that waits until the corner is chosen.
        if not (best := fewest_fits(sites, lambda site: self._fitting(site, stock))):
            return None
        (cavity, corner), settings = best
        vertex = _vertex(cavity, corner)
        return best[0], tuple(one.at(vertex, cavity.part) for one in settings)

    def tries_at(self, cavity: Cavity, corner: Corner, stock: Stock) -> Iterator[Placement]:
        vertex = _vertex(cavity, corner)
        return (setting.at(vertex, cavity.part) for setting in self._settings(stock))

    def starts_at(self, corner: Corner, placement: Placement) -> bool:
        own, following, *_ = outline_of(placement)
        along = _point(corner) + _way(corner) * abs(following - own)
        return max(abs(_point(corner) - own), abs(along - following)) <= SAME_PLACE * self.tolerance

    def lies_in(self, cavity: Cavity, placement: Placement) -> bool:
        ring = ring_of(outline_of(placement))
        return placement.part == cavity.part and holds(_patch_of(cavity), ring, self.tolerance)

    def carve(self, cavity: Cavity, placement: Placement) -> tuple[Cavity, ...]:
        patches = carved(_patch_of(cavity), ring_of(outline_of(placement)), self.tolerance)
        left = (
            Cavity(cavity.part, self.loops_of(patch), sum(map(ring_area, patch)))
            for patch in patches
        )
        return tuple(sorted(left, key=lambda one: self.height(one.loops[0][0])))

    def placed(self, part: int, piece: Piece, motion: Motion) -> Placement:
        flipped, turn, shift = motion.flips, motion.turn, motion.shift
        ring = moved(mirrored(piece.ring) if flipped else piece.ring, turn, shift)
        if flipped and piece.mirror:
            piece, flipped = piece.mirror, False
        return FloatPlacement.of(part, piece, flipped, turn, ring, self.tolerance)

    def mover(
        self, source: tuple[Loop, ...], target: tuple[Loop, ...], part: int, motion: Motion
    ) -> Mover:
        @lru_cache(_MOST_IMAGES)
        def image(placement: Placement) -> Placement:
            shape, corners = placement.shape, outline_of(placement)
            turn = motion.turn * rect(1, (-1 if motion.flips else 1) * shape.turn * pi / 4)
            own, middle = (sum(one) / len(one) for one in (points_of(shape.piece.ring), corners))
            turned = Motion(shape.flipped != motion.flips, turn)
            return self.placed(part, shape.piece, turned.taking(own, motion(middle)))

        return image

    def loops_of(self, patch: Patch) -> tuple[Loop, ...]:
        return tuple(corners_of(from_bottom_left(ring, self.tolerance)) for ring in patch)

    def _fitting(self, site: Site, stock: Stock) -> Iterator[Setting]:
        return filter(Walls(_patch_of(site[0]), _vertex(*site)).admit, self._settings(stock))

    def _settings(self, stock: Stock) -> Iterator[Setting]:
        for piece in dict.fromkeys(stock):
            yield from settings_of(piece, self.tolerance)


def carved(patch: Patch, piece: Ring, tolerance: float) -> list[Patch]:
    return patches_of(merged(patch, inverted(piece), tolerance), tolerance)


@lru_cache(maxsize=64)
def _patch_of(cavity: Cavity) -> Patch:
    return tuple(
        tuple(
            Vertex(_point(at), _way(at), abs(_point(end) - _point(at)), at.angle * pi / 4, 0)
            for at, end in around(loop)
        )
        for loop in cavity.loops
    )


def _vertex(cavity: Cavity, corner: Corner) -> Vertex:
    return sum(_patch_of(cavity), ())[cavity.corners.index(corner)]


def _point(corner: Corner) -> complex:
    return complex(corner.x / ONE, corner.y / ONE)


def _way(corner: Corner) -> complex:
    return rect(1, corner.direction * pi / 4)
