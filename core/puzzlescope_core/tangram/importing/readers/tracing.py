"""Finding the figure in a picture, to a fraction of a pixel. Ink is all that is not background."""

from collections.abc import Callable, Iterator
from functools import reduce
from typing import Any

import contourpy
import numpy as np
from PIL import Image, ImageChops
from shapely import MultiPolygon, Polygon
from shapely.affinity import translate

from puzzlescope_core.tangram.importing.candidates import View
from puzzlescope_core.tangram.importing.readers.strokes import without_strokes
from puzzlescope_core.tangram.importing.shapes import is_boxy, polygons_of
from puzzlescope_core.tangram.importing.straightening import straightened

Colour = tuple[int, ...]

_FAINTEST = 12  # of 255; less contrast than this is a blank page
_FLOORS = (0.12, 0.5, 0.04)  # of the contrast: for most pictures, shaded ones, and pale pieces
_MOST_BACKGROUNDS = 3
_BLUR = 3  # pixels over which an edge may fade
_ROUGHNESS = 0.7  # pixels by which a straight edge may waver
_SHORTEST_RING = 10  # in points; shorter ones are noise
_LEAST_SHARE = 0.04  # of the longest outline; the smallest piece has more, and letters less
_MOST_RINGS = 150
_MOST_POINTS = 20_000
_NOTICEABLE = 0.03  # the share of a card or frame that a figure on it takes, at least


def views_of(picture: Image.Image) -> Iterator[View]:
    """What the figure may be, in pixels."""
    backgrounds = _backgrounds(picture)
    for floor in _FLOORS:
        for index, background in enumerate(backgrounds):
            yield []
            ink = _ink(picture, background, floor)
            yield []
            if ink and not _is_card(ink, picture, backgrounds[index + 1 :], floor):
                yield [*without_strokes(ink, _pixels(picture), background), ink]


def inked_box(picture: Image.Image) -> tuple[int, int, int, int] | None:
    """The left, top, right and bottom of all that stands out from the page."""
    distance = _distance(picture, _backgrounds(picture)[0])
    return Image.fromarray(distance > _FAINTEST).getbbox()


def _pixels(picture: Image.Image) -> np.ndarray:
    """By row, column and channel."""
    return np.atleast_3d(np.asarray(picture))


def _backgrounds(picture: Image.Image) -> list[Colour]:
    """The colours that could be the page: common ones, and above all those along the border."""
    sample = _pixels(picture.resize((96, 96), Image.Resampling.NEAREST)).astype(int)
    votes = np.full(sample.shape[:2], 50.0)
    votes[1:-1, 1:-1] = 1
    # A figure cropped tight has as much of the border as its page, which is more often the lighter.
    votes *= 1 + sample[..., :3].mean(axis=2) / 255
    colours, weights = sample.reshape(votes.size, -1), votes.ravel()
    bins = (colours // 32) @ 8 ** np.arange(colours.shape[1])
    least = 0.05 * weights.sum()
    found: list[Colour] = []
    while len(found) < _MOST_BACKGROUNDS and weights.sum() > least:
        colour = np.median(colours[bins == np.bincount(bins, weights).argmax()], axis=0)
        alike = np.abs(colours - colour).max(axis=1) < 32
        if found and weights[alike].sum() < least:
            break
        found.append(tuple(map(int, colour)))
        weights[alike] = 0
    return found


def _ink(picture: Image.Image, background: Colour, floor: float) -> MultiPolygon:
    parts = _contours(_distance(picture, background), floor)
    parts = [part for part in parts if not _fills_picture(part, picture)]
    return MultiPolygon([part for part in parts if not _is_frame(part, parts)])


def _distance(picture: Image.Image, colour: Colour) -> np.ndarray:
    """How far each pixel is from the colour, in the channel that differs most."""
    page = Image.new(picture.mode, picture.size, colour)
    return np.asarray(reduce(ImageChops.lighter, ImageChops.difference(picture, page).split()))


def _fills_picture(part: Polygon, picture: Image.Image) -> bool:
    """Whether it is the mount around a page, or a photograph, rather than a shape on a page."""
    reaches_sides = np.allclose(part.bounds, (0, 0, *picture.size), atol=1.5)
    return reaches_sides and Polygon(part.exterior).area > 0.92 * part.envelope.area


def _is_frame(part: Polygon, parts: list[Polygon]) -> bool:
    inside = Polygon(part.exterior)
    if part.area > inside.area / 4 or not is_boxy(inside):
        return False
    held = (Polygon(other.exterior) for other in parts if other is not part)
    return sum(one.area for one in held if inside.contains(one)) > _NOTICEABLE * inside.area


def _is_card(ink: MultiPolygon, picture: Image.Image, others: list[Colour], floor: float) -> bool:
    """Whether the ink is a plain rectangle with the real figure on it."""
    largest = max(polygons_of(ink), key=lambda part: part.area)
    return is_boxy(largest) and any(
        _NOTICEABLE < (_ink(picture, colour, floor) & largest).area / largest.area < 0.7
        for colour in others
    )


def _contours(distance: np.ndarray, floor: float) -> list[Polygon]:
    """The regions that stand out from the background, by each pixel's distance from its colour."""
    contrast = int(distance.max())
    if contrast < _FAINTEST:
        return []
    level = floor * contrast
    rows, columns = (np.flatnonzero(distance.max(axis=axis) > level) for axis in (1, 0))
    top, left = max(0, rows[0] - 1), max(0, columns[0] - 1)
    distance = np.pad(distance[top : rows[-1] + 2, left : columns[-1] + 2], 1)
    # An edge lies where a pixel is half covered, so half way to the colour of the piece beside it.
    at_edge = _nearby(np.minimum, distance) <= level
    halfway = _nearby(np.maximum, distance) * at_edge * np.float32(0.5)
    excess = distance - np.maximum(halfway, np.float32(level))
    tracer = contourpy.contour_generator(z=excess, fill_type="OuterOffset")
    regions = _without_specks(*tracer.filled(0.01, np.inf))
    traced = MultiPolygon([Polygon(outer, holes) for outer, *holes in regions])
    return polygons_of(translate(straightened(traced, _ROUGHNESS), left - 0.5, top - 0.5))


def _without_specks(points: list[Any], offsets: list[Any]) -> list[list[np.ndarray]]:
    """Each region's rings, the outer one first; none at all for a photograph or for noise."""
    longest = max((int(starts[1]) for starts in offsets), default=0)
    regions = [
        [ring for ring in np.split(rings, starts[1:-1]) if len(ring) >= _SHORTEST_RING]
        for rings, starts in zip(points, offsets, strict=True)
        if starts[1] >= max(_SHORTEST_RING, _LEAST_SHARE * longest)
    ]
    lengths = [len(ring) for region in regions for ring in region]
    return regions if len(lengths) <= _MOST_RINGS and sum(lengths) <= _MOST_POINTS else []


def _nearby(pick: Callable[..., np.ndarray], values: np.ndarray) -> np.ndarray:
    """The least or greatest value within the blur of each pixel."""
    values = values.copy()
    for _ in range(_BLUR):
        for view in values, values.T:
            view[1:] = pick(view[1:], view[:-1])
            view[:-1] = pick(view[:-1], view[1:])
    return values
