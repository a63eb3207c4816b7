"""Zones that are shaped like a single piece, or like a card."""

from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

import cv2
import numpy as np
import shapely
from shapely import Polygon

from puzzlescope_core.tangram.importing.finding.by_pieces import Patch, distinct
from puzzlescope_core.tangram.importing.finding.survey import Level, Survey
from puzzlescope_core.tangram.importing.projection import as_complex, as_points
from puzzlescope_core.tangram.importing.straightening import rough_loops
from puzzlescope_core.work import Work

_LEAST_FILL = 0.84  # of the polygon around it: tips are rounded, and one may be covered
_ALONG = np.linspace(0.15, 0.85, 15)
_OUTWARDS = np.arange(-1.5, 5.1, 0.5)  # pixels from the zone's rim, where its edge must lie


def patches_seen(
    survey: Survey, levels: Iterable[Level], sides: Collection[int]
) -> Work[list[Patch]]:
    """Each piece may show best at a level of its own."""
    rough: list[tuple[float, Polygon]] = []
    for level in levels:
        yield
        rough += [one for zone in level.zones for one in _polygon_around(zone, sides)]
    polygons = distinct([polygon for _, polygon in sorted(rough, key=lambda one: -one[0])])
    patches = []
    for polygon in polygons:
        yield
        corners = _sharpened(as_complex(shapely.get_coordinates(polygon)[:-1]), survey.pixels)
        sharp = Polygon(survey.to_page(as_points(corners)))
        if sharp.is_valid and sharp.area:
            patches.append(Patch(sharp, _is_blank(corners, survey.pixels)))
    return patches


def _polygon_around(zone: np.ndarray, sides: Collection[int]) -> Iterator[tuple[float, Polygon]]:
    """The one with the fewest sides that it fills, if any, after how well it does."""
    hull = cv2.convexHull(zone)
    area, hull_area = cv2.contourArea(zone), cv2.contourArea(hull)
    for count in sorted(sides):
        if area < _LEAST_FILL * hull_area or len(hull) < count:
            return
        polygon = Polygon(cv2.approxPolyN(hull.astype(np.float32), count).reshape(-1, 2))
        if area > _LEAST_FILL * polygon.area and 0.9 < hull_area / polygon.area < 1.01:
            yield area / polygon.area, shapely.orient_polygons(polygon)
            return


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
    sides += outwards * slopes
    before = np.roll(sides, 1)
    with np.errstate(all="ignore"):
        reach = ((np.roll(starts, 1) - starts) / before).imag / (sides / before).imag
    return starts + sides * reach if np.abs(reach).max() < 0.5 else corners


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
