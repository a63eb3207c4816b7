"""Finding figures by a vector file's own coordinates, which are believed where its pixels agree."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from puzzlescope_core.tangram.importing.finding.sightings import (
    ALIKE,
    Candidate,
    Readings,
    Sightings,
    Thing,
)
from puzzlescope_core.tangram.importing.fitting.fitter import Budget, Fitter
from puzzlescope_core.tangram.importing.fitting.gathering import distinct, figure_around
from puzzlescope_core.tangram.importing.fitting.judging import Match
from puzzlescope_core.tangram.importing.fitting.recognition import Patch
from puzzlescope_core.tangram.importing.fitting.targets import Target, targets_in
from puzzlescope_core.tangram.importing.page import Linework, Page
from puzzlescope_core.tangram.importing.polygons import (
    grown,
    is_thinner,
    mismatch,
    share_within,
    union,
)
from puzzlescope_core.tangram.importing.projection import as_points
from puzzlescope_core.tangram.importing.readers.linework import faces_of
from puzzlescope_core.tangram.importing.straightening import rough_loops
from puzzlescope_core.work import Work

_SLACK = 2.0  # pixels by which an edge and its coordinates may disagree
_WIDEST_PEN = 0.06  # of a shape's size; a wider line is a shape itself
_MOST_LINES = 5000  # about one shape; cutting the page by more takes too long
_POLYGONS_PER_PIECE = 3  # a fill, a line and a shadow
_ROUNDED = 0.03  # of a piece's size: a smaller bend is a rounded corner
_MOST_HIDDEN = 0.15  # of a figure's area, where its pieces overlap or lie apart
_BACKDROP = 0.9  # of the page's area
_FAINTEST = 20  # of 255
_MOSTLY = 0.7  # of a piece's area; the rest may lie under a line or a neighbour


class Drawing(NamedTuple):
    """What a vector file has in one place."""

    seen: BaseGeometry
    outlines: list[BaseGeometry]
    """Rival readings of that, in the file's own coordinates."""
    polygons: Sequence[Polygon]
    y_down: bool = True


def plain_drawing(page: Page, fitter: Fitter) -> Work[Sightings]:
    """The figure of a page that shows nothing but its few polygons; on any other, nothing."""
    seen = Sightings()
    polygons = [one for one in page.linework.polygons if one.area < _BACKDROP * np.prod(page.size)]
    if not (patches := patches_of(polygons, fitter)):
        return seen
    shape = union(polygons)
    slack = _slack(page.linework, shape, 1)
    # Shapes that lie apart may be several figures, unless they are one set of pieces.
    is_one = isinstance(grown(shape, slack), Polygon) or len(patches) == len(fitter.pieces.stock)
    if not is_one or sum(one.area for one in polygons) > (1 + _MOST_HIDDEN) * shape.area:
        return seen
    inside = _colours(page, union(grown(one, -slack) for one in polygons))
    outside = _colours(page, shapely.box(0, 0, *page.size) - grown(shape, slack))
    if not len(inside) or not len(outside) or np.ptp(outside, axis=0).max() > _FAINTEST:
        return seen
    if np.abs(inside - outside[0]).max(axis=1).min() > _FAINTEST:
        is_even = len(polygons) == 1 and np.ptp(inside, axis=0).max() < ALIKE
        thing = Thing(Readings(shape, shape, shape, shape), 1, inside[0], outside[0], is_even)
        with seen.one_shape():
            if match := (
                yield from figure_drawn(Drawing(shape, [shape], polygons), fitter, Budget())
            ):
                seen.candidates.append(Candidate(match, (thing,)))
    return seen


def _colours(page: Page, region: BaseGeometry) -> np.ndarray:
    """Of every other pixel in it."""
    pixels = page.pixels[::2, ::2].astype(float)
    y, x = 2 * np.indices(pixels.shape[:2]) + 0.5
    return np.asarray(pixels[shapely.contains_xy(region, x, y)])


def figure_drawn(drawing: Drawing, fitter: Fitter, budget: Budget) -> Work[Match | None]:
    """The figure that an outline is exactly, or that the polygons are pieces of, or else a fit."""
    seen, outlines, polygons, y_down = drawing
    pieces = fitter.pieces
    if not fitter.has_eighths:  # what is a speck or a seam depends on the pieces
        targets = [
            Target(outline, pieces, y_down, sources=polygons if outline is seen else ())
            for outline in outlines
            if outline
        ]
        return (yield from fitter.fitting(targets, budget))
    targets = [target for outline in outlines for target in targets_in(outline, pieces, y_down)]
    if exact := next(filter(None, map(fitter.exact_match, targets)), None):
        return exact
    patches = patches_of(polygons, fitter)
    for seed in patches:
        laid = yield from figure_around(seed, patches, pieces, is_photo=False)
        if laid and mismatch(laid.on_page, seen) < _MOST_HIDDEN:
            return laid
    return (yield from fitter.fitting(targets, budget))


def patches_of(polygons: Sequence[Polygon], fitter: Fitter) -> list[Patch]:
    """The largest first; none if they are too many to be one figure's pieces."""
    if len(polygons) > _POLYGONS_PER_PIECE * len(fitter.pieces.stock):
        return []
    loops = (rough_loops(polygon, _ROUNDED * polygon.area**0.5) for polygon in polygons)
    simple = (Polygon(as_points(one[0])) for one in loops if one)
    valid = distinct([polygon for polygon in simple if polygon.is_valid])
    return [Patch(polygon) for polygon in sorted(valid, key=lambda polygon: -polygon.area)]


class Stencil:
    """A page's lines cut it into cells, and any shape that it draws is some of those."""

    def __init__(self, linework: Linework) -> None:
        self._linework = linework
        self._polygons = shapely.STRtree(linework.polygons)
        rings = shapely.get_rings(self._polygons.geometries)
        self._lines = shapely.STRtree([*rings, *linework.lines, *linework.clips])

    def matching(
        self, shapes: list[BaseGeometry], grain: int, fitter: Fitter, budget: Budget | None = None
    ) -> Work[Match | None]:
        """The figure that the file's coordinates give for the rival outlines of something seen."""
        drawn = [one for shape in shapes if (one := self._redrawn(shape, grain))]
        near = self._polygons.geometries[np.sort(self._polygons.query(shapes[0]))]
        polygons = [polygon for polygon in near if share_within(polygon, shapes[0]) > _MOSTLY]
        return figure_drawn(Drawing(shapes[0], drawn, polygons), fitter, budget or Budget())

    def _redrawn(self, seen: BaseGeometry, grain: int) -> BaseGeometry | None:
        """The cells that make up the shape; None if they differ from it visibly."""
        slack = _slack(self._linework, seen, grain)
        near = self._lines.query(seen, "dwithin", slack)
        if not 0 < len(near) <= _MOST_LINES:
            return None
        shapely.prepare(seen)
        cells = faces_of(self._lines.geometries[near])
        shape = union(cell for cell in cells if share_within(cell, seen) > 0.5)
        return shape if shape and is_thinner(shape.symmetric_difference(seen), slack) else None


def _slack(linework: Linework, shape: BaseGeometry, grain: int) -> float:
    return float(_SLACK * grain + min(linework.pen, _WIDEST_PEN * shape.area**0.5))
