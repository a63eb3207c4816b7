"""Zones that are shaped like a single piece, or like a card."""

from collections.abc import Iterable, Iterator

import cv2
import numpy as np
import shapely
from shapely import Polygon

from puzzlescope_core.tangram.importing.finding.by_pieces import Patch, distinct
from puzzlescope_core.tangram.importing.finding.survey import Level, Survey
from puzzlescope_core.tangram.importing.projection import as_complex, as_points
from puzzlescope_core.tangram.importing.straightening import best_line, chief_corners
from puzzlescope_core.work import Work

_LEAST_FILL = 0.84  # of the polygon around it: tips are rounded, and one may be covered
_SHORTEST_SIDE = 0.2  # of the longest
_LEAST_BEND = 0.35  # radians
_ALONG = np.linspace(0.15, 0.85, 15)
_OUTWARDS = np.arange(-1.5, 5.1, 0.5)  # pixels from the zone's rim, where its edge must lie


def patches_seen(survey: Survey, levels: Iterable[Level], most_sides: int) -> Work[list[Patch]]:
    """Each piece may show best at a level of its own."""
    rough: list[tuple[float, Polygon]] = []
    for level in levels:
        yield
        rough += [one for zone in level.zones for one in _polygon_of(zone, most_sides)]
    polygons = distinct([polygon for _, polygon in sorted(rough, key=lambda one: one[0])])
    patches = []
    for polygon in polygons:
        yield
        corners = _sharpened(as_complex(shapely.get_coordinates(polygon)[:-1]), survey.pixels)
        sharp = Polygon(survey.to_page(as_points(corners)))
        if sharp.is_valid and sharp.area:
            patches.append(Patch(sharp, _is_blank(corners, survey.pixels)))
    return patches


def _polygon_of(zone: np.ndarray, most_sides: int) -> Iterator[tuple[float, Polygon]]:
    """The convex polygon that it fills, if any, after how far the two differ."""
    hull = cv2.convexHull(zone)
    area, hull_area = cv2.contourArea(zone), cv2.contourArea(hull)
    if area < _LEAST_FILL * hull_area:
        return
    corners = chief_corners(as_complex(cv2.approxPolyDP(hull, 0.8, True)[:, 0]), most_sides)
    while len(corners) > 3:  # a short side is a blunted tip, and a slight bend is none
        sides = np.roll(corners, -1) - corners
        bends = np.abs(np.angle(sides / np.roll(sides, 1)))
        if np.abs(sides).min() > _SHORTEST_SIDE * np.abs(sides).max() and bends.min() > _LEAST_BEND:
            break
        corners = chief_corners(corners, len(corners) - 1)
    rim = as_complex(zone)
    ends = np.sort(np.abs(rim - corners[:, None]).argmin(axis=1))
    if len(ends) < 3 or not np.diff(ends).all():
        return
    rim = np.roll(rim, -ends[0])
    runs = np.split(rim, ends[1:] - ends[0])
    starts, stops = np.transpose([best_line(run) for run in runs])
    polygon = Polygon(as_points(_crossings(starts, stops - starts)))
    if area > _LEAST_FILL * polygon.area and 0.88 * polygon.area < hull_area < 1.12 * polygon.area:
        yield abs(1 - area / polygon.area), shapely.orient_polygons(polygon)


def _crossings(starts: np.ndarray, sides: np.ndarray) -> np.ndarray:
    """Where the line of each side meets that of the one before; the starts, if that is far off."""
    before = np.roll(sides, 1)
    with np.errstate(all="ignore"):
        reach = ((np.roll(starts, 1) - starts) / before).imag / (sides / before).imag
    return starts + sides * reach if np.abs(reach).max() < 0.7 else starts


def _sharpened(corners: np.ndarray, pixels: np.ndarray) -> np.ndarray:
    """With each side moved out to where the colour has half changed."""
    sides = np.roll(corners, -1) - corners
    outwards = -1j * np.exp(1j * np.angle(sides))
    feet = corners[:, None] + sides[:, None] * _ALONG
    colours = _sampled(pixels, feet[..., None] + outwards[:, None, None] * _OUTWARDS)
    change = np.linalg.norm(colours - colours[:, :, :1], axis=3)
    excess = change - change.max(axis=2, keepdims=True) / 2
    after = (excess > 0).argmax(axis=2).clip(1)[..., None]
    low, high = (np.take_along_axis(excess, index, 2)[..., 0] for index in (after - 1, after))
    depths = _OUTWARDS[after[..., 0]] - 0.5 * high / np.maximum(high - low, 1e-6)
    # Medians, so that a neighbour's tip or a glint does not bend the line.
    half = len(_ALONG) // 2
    slopes = np.median(depths[:, -half:] - depths[:, :half], axis=1) / (_ALONG[-half] - _ALONG[0])
    starts = corners + outwards * np.median(depths - slopes[:, None] * _ALONG, axis=1)
    return _crossings(starts, sides + outwards * slopes)


def _is_blank(corners: np.ndarray, pixels: np.ndarray) -> bool:
    middle = corners.mean()
    around = middle + 4 * np.abs(corners - middle).max() * 1j ** np.arange(0, 4, 0.25)
    own, *others = _sampled(pixels, np.append(middle, around))
    return bool(np.mean(np.abs(others - own).max(axis=1) < 25) > 0.3)


def _sampled(pixels: np.ndarray, points: np.ndarray) -> np.ndarray:
    """The colours at those points, along a further axis."""
    places = as_points(points.reshape(1, -1)).astype(np.float32)
    xs, ys = places[..., 0], places[..., 1]
    colours = cv2.remap(pixels, xs, ys, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
    return colours.reshape(*points.shape, -1).astype(float)
