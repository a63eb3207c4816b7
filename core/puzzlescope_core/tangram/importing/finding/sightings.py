"""What has been seen on a page, before anything is decided about it."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from math import sqrt
from typing import NamedTuple

import numpy as np
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from puzzlescope_core.tangram.importing.fitting.judging import Match
from puzzlescope_core.tangram.importing.fitting.recognition import Patch
from puzzlescope_core.tangram.importing.polygons import closed, filled, meeting, share_within
from puzzlescope_core.tangram.importing.straightening import count_corners, is_plain, rough_loops

ALIKE = 40  # of 255, in each channel: more than noise and uneven light make

_SEAM = 0.04  # of a thing's size: the widest gap between its pieces
_ROUGHNESS = 0.02  # of a thing's size: a smaller bend is no corner
_SHORTEST_SIDE = 5  # in roughnesses
_SOFTEST_CORNER = 28  # degrees; a curve bends by less at a time, and a figure by 45 or more
_LEAST_STRAIGHT = 0.7  # of an angular thing's rim
_FAR_BETTER = 0.5  # times the mismatch
_WITHIN = 0.8  # of its area; the rest may be a shadow
_LARGEST_CARD = 20  # times its figure's area; more may be a grid that other figures touch
_SPECK = 0.01  # of a figure's area: far less than its smallest piece
_CONVEX, _SQUARISH = 0.93, 0.8  # the shares of its hull, and of a rectangle, that a card fills


class Readings(NamedTuple):
    """Rival outlines of one thing, likeliest first."""

    within_stroke: BaseGeometry
    with_blank_pieces: BaseGeometry
    without_shadow: BaseGeometry
    ink: BaseGeometry


@dataclass(frozen=True, eq=False)
class Thing:
    """What stands out from its ground: a figure or a part of one, a card, a letter, clutter."""

    readings: Readings
    grain: int
    colour: np.ndarray
    ground: np.ndarray
    is_even: bool
    """Whether it is of one colour, with nothing on it."""

    @cached_property
    def body(self) -> BaseGeometry:
        """Without seams."""
        shape = self.readings.without_shadow
        size = sqrt(shape.area)
        return closed(shape.simplify(_ROUGHNESS * size / 4), _SEAM * size) or shape

    @cached_property
    def area(self) -> float:
        return self.body.area

    @cached_property
    def corners(self) -> int:
        return count_corners(self.body, self._tolerance)

    @cached_property
    def is_angular(self) -> bool:
        """Whether it has long straight sides and definite corners, unlike a coin or a leaf."""
        straight = 0.0
        for loop in rough_loops(self.body, self._tolerance):
            sides = loop - np.roll(loop, 1)
            sides = sides[np.abs(sides) > _SHORTEST_SIDE * self._tolerance]
            is_bend = np.abs(np.angle(sides / np.roll(sides, 1), deg=True)) < _SOFTEST_CORNER
            straight += np.abs(sides[~(is_bend & np.roll(is_bend, -1))]).sum()
        return bool(straight > _LEAST_STRAIGHT * self.body.length)

    @cached_property
    def is_plain(self) -> bool:
        return isinstance(self.body, Polygon) and is_plain(self.body)

    @cached_property
    def is_boxy(self) -> bool:
        """Whether its outline is about a rectangle, at any angle or slant."""
        hull = self.body.convex_hull
        return (
            filled(self.body).area > _CONVEX * hull.area > _SQUARISH * hull.oriented_envelope.area
        )

    @property
    def _tolerance(self) -> float:
        return max(_ROUGHNESS * sqrt(self.area), self.grain)


def are_alike(colour: np.ndarray, other: np.ndarray) -> bool:
    return bool(np.abs(colour - other).max() < ALIKE)


@dataclass(frozen=True, eq=False)
class Candidate:
    """A shape that the pieces can cover."""

    match: Match
    things: tuple[Thing, ...] = ()
    """What its outline is made of. It has none if its pieces were recognised one by one."""

    @cached_property
    def is_distinctive(self) -> bool:
        """Whether its pieces or its outline could hardly belong to anything but a figure."""
        return not self.things or not (
            self.match.is_common or all(thing.is_plain for thing in self.things)
        )


@dataclass
class Sightings:
    candidates: list[Candidate] = field(default_factory=list)
    rough: list[Candidate] = field(default_factory=list)
    """Fits by pieces that are so loose that the outline should be asked too."""
    things: list[Thing] = field(default_factory=list)
    patches: list[Patch] = field(default_factory=list)
    is_photo: bool = False
    gave_up: bool = False
    """Whether the search for some shape's cover was cut short."""
    error: Exception | None = None
    """What went wrong with some shape."""

    @contextmanager
    def one_shape(self) -> Iterator[None]:
        """A failure within, as over a degenerate outline, costs no other shape."""
        try:
            yield
        except Exception as error:
            self.error = error

    def settle_rough_fits(self) -> None:
        """Each stands, unless an outline in its place was fitted far better."""
        for rough in self.rough:
            place = rough.match.on_page
            there = [c for c in self.candidates if share_within(c.match.on_page, place) > _WITHIN]
            if not any(
                one.match.mismatch < _FAR_BETTER * rough.match.mismatch
                and share_within(place, one.match.on_page) > _WITHIN
                for one in there
            ):
                self.candidates = [one for one in self.candidates if one not in there] + [rough]

    def is_explained(self, shape: BaseGeometry) -> bool:
        """Whether it lies on a distinctive candidate, is its card, or is a speck beside them."""
        found = [one.match.on_page for one in self.candidates if one.is_distinctive]
        if found and shape.area < _SPECK * min(one.area for one in found):
            return True
        return any(
            share_within(shape, one.convex_hull) > _WITHIN
            or (share_within(one, shape) > _WITHIN and shape.area < _LARGEST_CARD * one.area)
            for one in meeting(shape, found)
        )
