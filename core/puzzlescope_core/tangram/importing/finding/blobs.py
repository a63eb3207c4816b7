"""From the blobs of a survey to things."""

from math import isclose, sqrt

import cv2
import numpy as np
import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from puzzlescope_core.tangram.importing.finding.sightings import ALIKE, Readings, Sightings, Thing
from puzzlescope_core.tangram.importing.finding.survey import Survey, Threshold
from puzzlescope_core.tangram.importing.finding.tracing import Trace, trace
from puzzlescope_core.tangram.importing.polygons import (
    filled,
    grown,
    is_thinner,
    opened,
    polygons_of,
    union,
)
from puzzlescope_core.work import Work

_MOST_BLOBS_IN_A_PHOTO, _MOST_BLOBS = 120, 5000  # at each level; a photo's smaller ones are texture
_SAME_BLOB = 3.5  # pixels by which a stronger level draws a rim in
_RIM = 4  # pixels of the survey over which an edge blurs
_PROBES = 60  # a side, at which a thing's colour is taken
_MOST_MARKS = 0.004  # the share of an even thing that dust and glints may take
_HOLLOW = 0.35  # the most of its inside that a line drawing inks
_WIDEST_FRAME = 0.05  # of its size
_SOLID = 0.7  # the share of its outline that a figure fills, holes and all, and a frame does not
_SQUARISH = 0.8  # the share of the rectangle around it that a frame's outline fills
_NECK = 2.2  # in a frame's widths, as two may run side by side
_THINNEST = 1.5  # in necks: less is a thick spot of the frame


class Tracer:
    """A blob that an earlier level showed just so is not traced again."""

    def __init__(self, survey: Survey) -> None:
        self._survey = survey
        self._traced: dict[tuple[float, ...], list[Thing]] = {}

    def things_at(self, level: Threshold, seen: Sightings) -> Work[list[Thing]]:
        """Those that are not yet explained, the largest first."""
        survey = self._survey
        most = _MOST_BLOBS_IN_A_PHOTO if survey.is_photo else _MOST_BLOBS
        marks, known = np.array(list(self._traced)).reshape(-1, 5), list(self._traced.values())
        things: list[Thing] = []
        for blob in sorted(level.blobs, key=cv2.contourArea)[-most:]:
            yield
            if seen.is_explained(Polygon(survey.to_page(cv2.convexHull(blob).reshape(-1, 2)))):
                continue
            mark = (*cv2.boundingRect(blob), cv2.contourArea(blob) ** 0.5)
            if len(same := np.flatnonzero(np.abs(marks - mark).max(axis=1) < _SAME_BLOB)):
                things += known[same[0]]
                continue
            with seen.one_shape():
                self._traced[mark] = yield from _things_in(blob, level, survey, things)
                things += self._traced[mark]
        return sorted(dict.fromkeys(things), key=lambda thing: -thing.area)


def _things_in(
    blob: np.ndarray, level: Threshold, survey: Survey, smaller: list[Thing]
) -> Work[list[Thing]]:
    """The blob itself and, if it is a frame, what touches it and is not yet known."""
    seen = trace(blob, survey)
    if not seen.ink:
        return []
    things = [_thing(seen, level, survey)]
    yield
    if width := _frame_width(seen.ink):
        known = shapely.STRtree([thing.body for thing in smaller])
        for solid in _solids_in(seen.ink, width):
            yield
            hits = known.geometries[known.query(solid.representative_point(), "within")]
            if all(hit.area > 2 * solid.area for hit in hits):
                freed = seen._replace(ink=solid, firm=solid, stroke=0)
                things.append(_thing(freed, level, survey))
    return things


def _thing(seen: Trace, level: Threshold, survey: Survey) -> Thing:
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
    elif seen.stroke and not isclose(ink.area, whole.area, rel_tol=1e-3):
        inner = grown(ink, -seen.stroke / 2) or ink
    colour, is_even = _inside(
        grown(firm, -seen.stroke - _RIM * survey.factor) or firm, level, survey
    )
    return Thing(Readings(inner, blank, firm, ink), seen.grain, colour, seen.ground, is_even)


def _inside(region: BaseGeometry, level: Threshold, survey: Survey) -> tuple[np.ndarray, bool]:
    """Its usual colour, and whether it is even."""
    left, top, right, bottom = region.bounds
    x, y = np.meshgrid(np.linspace(left, right, _PROBES), np.linspace(top, bottom, _PROBES))
    is_in = shapely.contains_xy(region, x, y)
    spots = np.column_stack([x[is_in], y[is_in]]) if is_in.any() else region.centroid.coords
    columns, rows = survey.from_page(np.array(spots)).round().astype(int).T
    colours = np.atleast_3d(survey.pixels)[rows, columns]
    colour = np.median(colours, axis=0)
    edges = 1 - level.is_flat[rows, columns].mean()
    others = (np.abs(colours - colour).max(axis=1) > ALIKE).mean()
    is_shaded = edges < _MOST_MARKS and isinstance(region, Polygon)  # by light or a gradient
    return colour, bool(is_shaded or others < _MOST_MARKS)


def _frame_width(ink: BaseGeometry) -> float:
    """The width of its lines, if it is a frame or a table's rules, and else 0."""
    part = max(polygons_of(ink), key=lambda part: part.envelope.area)
    outline = Polygon(part.exterior)
    if (
        part.area > _SOLID * outline.area
        or outline.area < _SQUARISH * outline.oriented_envelope.area
    ):
        return 0
    probes = shapely.line_interpolate_point(
        part.exterior, np.linspace(0, 1, _PROBES), normalized=True
    )
    width = float(
        np.median(shapely.distance(probes, shapely.MultiLineString(list(part.interiors))))
    )
    return width if width < _WIDEST_FRAME * sqrt(outline.area) else 0


def _solids_in(frames: BaseGeometry, width: float) -> list[Polygon]:
    """The shapes that lie so close to a frame's lines that they were seen as one with it."""
    neck = _NECK * width + 1
    solids = []
    for part in polygons_of(frames):
        if part.area > _SOLID * Polygon(part.exterior).area:
            solids.append(part)
        else:
            inside = part & grown(Polygon(part.exterior), -width)
            solids += polygons_of(union(opened(inside, neck)))
    return [solid for solid in solids if not is_thinner(solid, _THINNEST * neck)]
