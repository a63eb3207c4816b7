"""Tracing a blob from close up, to a fraction of a pixel. Ink is all that is not its ground."""

from math import ceil
from typing import NamedTuple

import cv2
import numpy as np
import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from puzzlescope_core.tangram.importing.finding.contours import Contours
from puzzlescope_core.tangram.importing.finding.strokes import stroke_width
from puzzlescope_core.tangram.importing.finding.survey import (
    Survey,
    greatest_channel,
    padded,
    reduced,
    square,
)
from puzzlescope_core.tangram.importing.projection import projected, scaling
from puzzlescope_core.tangram.importing.straightening import straightened_rings

_SHORTEST, _LONGEST = 80, 640  # pixels across a close-up
_FAINTEST = 10  # of 255
_PALE, _FIRM = 0.1, 0.5  # of the contrast: with pale pieces, and without shadows
_ROUGHNESS = 0.7  # pixels by which a straight edge may waver
_SHORTEST_RING = 10, 50  # in points: under the first is noise, and over the second never
_WIDEST_SHADOW = 0.1  # of the blob's size
_MOST_RINGS = 400
_MOST_POINTS = 60_000
_MESH = 12  # points a side at which the ground's colour is estimated
_SPECK = 1 / 40  # of the longest rim
_IN_A_PHOTO = 300  # pixels across a close-up; closer shows only grain
_STAIRS, _TREAD = 40, 12  # more corners than a figure has, and the pixels between them
_ABOVE_NOISE = 1.5  # times the ground's own unevenness
_PHOTO_BLUR, _PHOTO_ROUGHNESS = 0.6, 1.05  # pixels
_SHADOWED = 0.05  # faint pixels for each along the rim; a mere edge has almost none
_MOST_ON_RIM = 200  # points from which the ground's colour is estimated


class Trace(NamedTuple):
    """In the page's pixels."""

    ink: BaseGeometry
    firm: BaseGeometry
    """Only what stands out strongly."""
    stroke: float
    """The width of a line drawn around it."""
    grain: int
    ground: np.ndarray


def trace(blob: np.ndarray, survey: Survey) -> Trace:
    """From as close as still shows clean edges: an enlarged picture's are stairs."""
    side = int(np.ptp(blob, axis=0).max()) * survey.factor
    factor = (
        min(max(side // _IN_A_PHOTO, 1), survey.factor)
        if survey.is_photo
        else ceil(side / _LONGEST)
    )
    seen = _trace(blob, survey, factor)
    while side > 2 * _SHORTEST * seen.grain and _is_ragged(seen):
        seen = _trace(blob, survey, 2 * seen.grain)
    return seen


def _is_ragged(seen: Trace) -> bool:
    corners = shapely.get_num_coordinates(seen.firm) / 2
    return bool(corners > _STAIRS and seen.firm.length < _TREAD * seen.grain * corners)


def _trace(blob: np.ndarray, survey: Survey, factor: int) -> Trace:
    rim = survey.to_page(blob)
    pixels, corner = _close_up(rim, survey, factor)
    rim = (rim - corner) / factor
    colours = np.atleast_3d(survey.pixels)[blob[:, 1], blob[:, 0]]
    colour = np.median(colours, axis=0)
    if survey.is_photo:
        pixels = np.atleast_3d(cv2.GaussianBlur(pixels, (3, 3), _PHOTO_BLUR))
        distance = greatest_channel(cv2.absdiff(pixels, _ground(rim, colours, pixels.shape)))
    else:
        distance = greatest_channel(cv2.absdiff(pixels, np.resize(colour, 4)))
    columns, rows = rim.astype(int).T
    noise = _ABOVE_NOISE * float(np.percentile(distance[rows, columns], 80)) + 2
    distance *= cv2.fillPoly(np.zeros_like(distance), [rim.astype(np.int32)], 1)
    contrast = float(distance.max())
    if contrast < max(_FAINTEST, _ABOVE_NOISE * noise):
        return Trace(Polygon(), Polygon(), 0, factor, colour)
    pale, strong = (max(share * contrast, noise) for share in (_PALE, _FIRM))
    roughness = _PHOTO_ROUGHNESS if survey.is_photo else _ROUGHNESS
    to_page = scaling(factor, factor, tuple(corner))
    ink = firm = _traced(distance, pale, roughness)
    # What is faint and narrow is a shadow or a halo, but what is faint and broad is a piece.
    faint = cv2.inRange(distance, np.array(pale), np.array(strong))
    perimeter = len(blob) * survey.factor / factor
    shadow = square(3 + int(_WIDEST_SHADOW * cv2.countNonZero(distance) ** 0.5))
    is_shadowed = cv2.countNonZero(cv2.erode(faint, square(2))) > _SHADOWED * perimeter
    if is_shadowed and not cv2.erode(faint, shadow).any():
        firm = _traced(distance, strong, roughness) or ink
    ink = ink or firm
    stroke = stroke_width(ink, pixels, colour) * factor if ink else 0
    on_page = projected(to_page, ink)
    return Trace(
        on_page, on_page if firm is ink else projected(to_page, firm), stroke, factor, colour
    )


def _close_up(rim: np.ndarray, survey: Survey, factor: int) -> tuple[np.ndarray, np.ndarray]:
    """The pixels around it, reduced, and where they start on the page."""
    start = np.floor(rim.min(axis=0)).astype(int) - 3 * factor
    end = np.ceil(rim.max(axis=0)).astype(int) + 3 * factor
    (left, top), (right, bottom) = np.clip([start, end], 0, survey.page.size)
    sides = [top - start[1], end[1] - bottom, left - start[0], end[0] - right]
    crop = padded(survey.page.pixels[top:bottom, left:right], sides, survey.paper)
    return np.atleast_3d(reduced(crop, factor)), start


def _ground(rim: np.ndarray, colours: np.ndarray, shape: tuple[int, ...]) -> np.ndarray:
    """What the ground would look like behind the blob, from how it looks all round."""
    step = len(rim) // _MOST_ON_RIM + 1
    height, width = shape[:2]
    mesh = (np.dstack(np.meshgrid(range(_MESH), range(_MESH))) + 0.5) * (width, height) / _MESH
    squares = ((mesh[:, :, None] - rim[::step]) ** 2).sum(axis=3)
    weights = (squares + width * height / _MESH**2) ** -2
    blend = weights @ colours[::step] / weights.sum(axis=2, keepdims=True)
    return np.asarray(cv2.resize(blend.round().astype(np.uint8), (width, height)))


def _traced(distance: np.ndarray, level: float, roughness: float) -> BaseGeometry:
    """Where the distance from the ground's colour passes the level; nothing, if that is noise."""
    contours = Contours(distance, level)
    longest = max(map(len, contours.rims), default=0)
    regions = list(contours.regions(float(np.clip(_SPECK * longest, *_SHORTEST_RING))))
    lengths = [len(ring) for region in regions for ring in region]
    if len(lengths) > _MOST_RINGS or sum(lengths) > _MOST_POINTS:
        return Polygon()
    return straightened_rings(regions, roughness)
