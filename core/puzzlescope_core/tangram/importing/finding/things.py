"""The things on a page: figures and their parts, but also cards, captions and clutter."""

from dataclasses import dataclass
from functools import cached_property
from math import ceil, sqrt
from typing import NamedTuple

import cv2
import numpy as np
import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from puzzlescope_core.tangram.importing.finding.survey import Survey, Threshold, square, within
from puzzlescope_core.tangram.importing.finding.tracing import Trace, trace
from puzzlescope_core.tangram.importing.shapes import (
    closed,
    filled,
    grown,
    is_thinner,
    opened,
    polygons_of,
    union,
)
from puzzlescope_core.tangram.importing.straightening import count_corners, is_plain, rough_loops
from puzzlescope_core.work import Work

_ALIKE = 40  # of 255, in each channel
_HOLLOW = 0.35  # the most of its inside that a line drawing inks
_WIDEST_FRAME = 0.05  # of its size


class Readings(NamedTuple):
    """Rival outlines of one thing, likeliest first."""

    within_stroke: BaseGeometry
    with_blank_pieces: BaseGeometry
    without_shadow: BaseGeometry
    ink: BaseGeometry


@dataclass(frozen=True, eq=False)
class Thing:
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
        return closed(shape.simplify(size / 200), 0.04 * size) or shape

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
            sides = sides[np.abs(sides) > 5 * self._tolerance]
            is_bend = np.abs(np.angle(sides / np.roll(sides, 1), deg=True)) < 28
            straight += np.abs(sides[~(is_bend & np.roll(is_bend, -1))]).sum()
        return bool(straight > 0.7 * self.body.length)

    @cached_property
    def is_plain(self) -> bool:
        return isinstance(self.body, Polygon) and is_plain(self.body)

    @cached_property
    def is_boxy(self) -> bool:
        """Whether its outline is about a rectangle, at any angle or slant."""
        hull = self.body.convex_hull
        return filled(self.body).area > 0.93 * hull.area > 0.8 * hull.oriented_envelope.area

    @property
    def _tolerance(self) -> float:
        return max(0.02 * sqrt(self.area), self.grain)


def are_alike(colour: np.ndarray, other: np.ndarray) -> bool:
    return bool(np.abs(colour - other).max() < _ALIKE)


def things_in(
    blob: np.ndarray, level: Threshold, survey: Survey, smaller: list[Thing]
) -> Work[list[Thing]]:
    """The blob itself and, if it is a frame, what touches it and is not yet known."""
    seen = trace(blob, survey)
    if not seen.ink:
        return []
    things = [_thing(seen, blob, level, survey)]
    yield
    if width := _frame_width(seen.ink):
        known = shapely.STRtree([thing.body for thing in smaller])
        for solid in _solids_in(seen.ink, width):
            yield
            hits = known.geometries[known.query(solid.representative_point(), "within")]
            if all(hit.area > 2 * solid.area for hit in hits):
                rim = survey.from_page(shapely.get_coordinates(solid.exterior)).astype(np.int32)
                freed = seen._replace(ink=solid, firm=solid, stroke=0)
                things.append(_thing(freed, rim, level, survey))
    return things


def _thing(seen: Trace, blob: np.ndarray, level: Threshold, survey: Survey) -> Thing:
    ink, firm, whole = seen.ink, seen.firm, filled(seen.ink)
    inner = blank = firm
    if seen.stroke:
        inner = blank = grown(whole, -seen.stroke / 2) or whole
    if ink.area < _HOLLOW * whole.area:
        # An outline that stands free within another is a hole's.
        outer, *others = sorted(map(filled, polygons_of(ink)), key=lambda part: -part.area)
        holes = union(part for part in others if outer.contains(part))
        ink = firm = whole
        blank = blank if seen.stroke else whole
        inner = blank - grown(holes, -seen.stroke / 2)
    elif seen.stroke and ink.area < 0.999 * whole.area:
        inner = grown(ink, -seen.stroke / 2) or ink
    colour, is_even = _inside(blob, level, survey, ceil(seen.stroke / survey.factor))
    return Thing(Readings(inner, blank, firm, ink), seen.grain, colour, seen.ground, is_even)


def _inside(
    blob: np.ndarray, level: Threshold, survey: Survey, stroke: int
) -> tuple[np.ndarray, bool]:
    """Its usual colour, and whether it is even."""
    pixels, mask = within(blob, np.atleast_3d(survey.pixels))
    core = cv2.erode(mask, square(2 * stroke + 13), borderValue=0)
    step = max(1, min(mask.shape) // 60)
    is_in = (core if core.any() else mask)[::step, ::step] > 0
    colours = pixels[::step, ::step][is_in]
    if not len(colours):
        return pixels[0, 0].astype(float), False
    colour = np.median(colours, axis=0)
    edges = 1 - within(blob, level.is_flat)[0][::step, ::step][is_in].mean()
    return colour, bool(min(edges, (np.abs(colours - colour).max(axis=1) > _ALIKE).mean()) < 0.004)


def _frame_width(ink: BaseGeometry) -> float:
    """The width of its lines, if it is a frame or a table's rules, and else 0."""
    part = max(polygons_of(ink), key=lambda part: part.envelope.area)
    outline = Polygon(part.exterior)
    if part.area > 0.7 * outline.area or outline.area < 0.8 * outline.oriented_envelope.area:
        return 0
    probes = shapely.line_interpolate_point(part.exterior, np.linspace(0, 1, 41), normalized=True)
    width = float(
        np.median(shapely.distance(probes, shapely.MultiLineString(list(part.interiors))))
    )
    return width if width < _WIDEST_FRAME * sqrt(outline.area) else 0


def _solids_in(frames: BaseGeometry, width: float) -> list[Polygon]:
    """The shapes that lie so close to a frame's lines that they were seen as one with it."""
    neck = 2.2 * width + 1  # two frames may run side by side
    solids = []
    for part in polygons_of(frames):
        if part.area > 0.7 * Polygon(part.exterior).area:
            solids.append(part)
        else:
            inside = part & grown(Polygon(part.exterior), -width)
            solids += polygons_of(union(opened(inside, neck)))
    return [solid for solid in solids if not is_thinner(solid, 1.5 * neck)]
