"""Zones that are shaped like a single piece, or like a card. Points are complex numbers."""

from itertools import compress

import cv2
import numpy as np
import shapely
from shapely import Polygon

from puzzlescope_core.tangram.importing.finding.survey import Survey, Threshold
from puzzlescope_core.tangram.importing.fitting.gathering import distinct
from puzzlescope_core.tangram.importing.fitting.recognition import Patch
from puzzlescope_core.tangram.importing.projection import as_complex, as_points
from puzzlescope_core.tangram.importing.straightening import best_lines, chief_corners
from puzzlescope_core.work import Work

_LEAST_FILL = 0.78  # of what is around it: sides are ragged, and tips rounded or covered
_SHORTEST_SIDE = 0.22  # of the longest; less is a blunted tip
_LEAST_BEND = 0.35  # radians
_MOST_ON_RIM = 2000  # points
_LEVELS_IN_A_DRAWING = 2  # the second sees past the ripples of a JPEG
_FEW = 3  # patches; a drawing with fewer is a silhouette
_CROWD = 40  # zones at one level
_MOST_IN_A_PHOTO = 200
_FARTHEST = 4  # from a piece to a triangle of its figure, in that triangle's sizes
_EDGE = 1.5  # pixels of the survey by which a zone ends short of its piece's edge
_A_PART = 1.8  # times a patch's area: a smaller blob is the patch itself
_DEEPEST_SHADE, _BRIGHTEST = 0.65, 1.1  # of the ground, as it shows between real pieces
_NOISE, _NOISE_IN_LIGHT = 7, 1 / 16  # of 255, and of the colour itself


def patches_seen(survey: Survey) -> Work[list[Patch]]:
    """Each piece may show best at a level of its own."""
    found: dict[Polygon, Threshold] = {}
    for level in survey.levels() if survey.is_photo else survey.levels(_LEVELS_IN_A_DRAWING):
        for zone in _likeliest(level.zones)[: _MOST_IN_A_PHOTO if survey.is_photo else None]:
            yield
            if polygon := _polygon_like(zone):
                found[polygon] = level
        if not survey.is_photo and len(found) < _FEW:
            break
    return [
        Patch(shapely.transform(one, survey.to_page), _is_blank(one, found[one], survey))
        for one in distinct(list(found))
    ]


def _likeliest(zones: list[np.ndarray]) -> list[np.ndarray]:
    """The convex ones, largest first. In a crowd, as of tiles, a piece lies near a triangle."""
    zones = sorted(filter(_is_convex, zones), key=cv2.contourArea, reverse=True)
    if len(zones) <= _CROWD:
        return zones
    centres = as_complex([zone.mean(axis=0) for zone in zones])
    sizes = np.sqrt([cv2.contourArea(zone) for zone in zones])
    is_kept = np.arange(len(zones)) < _CROWD
    for zone, centre, size in zip(zones, centres, sizes, strict=True):
        if _triangle_like(cv2.convexHull(zone)) is not None:
            is_kept |= (abs(centres - centre) < _FARTHEST * size) & (sizes < 2 * size)
    return list(compress(zones, is_kept))


def _is_convex(zone: np.ndarray) -> bool:
    return cv2.contourArea(zone) >= _LEAST_FILL * cv2.contourArea(cv2.convexHull(zone))


def _triangle_like(hull: np.ndarray) -> np.ndarray | None:
    area, corners = cv2.minEnclosingTriangle(hull.astype(np.float32))
    return as_complex(corners.reshape(3, 2)) if cv2.contourArea(hull) > _LEAST_FILL * area else None


def _polygon_like(zone: np.ndarray) -> Polygon | None:
    """The triangle or the quadrilateral that it roughly fills, out to the middle of its edges.

    It runs anticlockwise, or squaring a card by its corners would mirror what is on it.
    """
    hull = cv2.convexHull(zone)
    corners = _triangle_like(hull)
    if corners is None:
        rim = as_complex(hull.reshape(-1, 2))
        ends = np.flatnonzero(np.isin(rim, chief_corners(rim, 4)))
        starts, stops = best_lines(np.tile(rim, 2), np.append(ends, ends[0] + len(rim))).T
        corners = _crossings(starts, stops - starts)
    polygon = Polygon(as_points(corners))
    if polygon.area < _LEAST_FILL * cv2.contourArea(hull) or not _has_clear_corners(corners):
        return None
    return shapely.orient_polygons(polygon.buffer(_EDGE, join_style="mitre"))


def _anticlockwise(corners: np.ndarray) -> np.ndarray:
    return corners if np.vdot(corners, np.roll(corners, -1)).imag > 0 else corners[::-1]


def _has_clear_corners(corners: np.ndarray) -> bool:
    sides = np.diff(_anticlockwise(corners), append=_anticlockwise(corners)[0])
    if np.abs(sides).min() <= _SHORTEST_SIDE * np.abs(sides).max():
        return False
    return bool(np.angle(sides / np.roll(sides, 1)).min() > _LEAST_BEND)


def _crossings(starts: np.ndarray, sides: np.ndarray) -> np.ndarray:
    """Where the line of each side meets that of the one before; the starts, if that is far off."""
    before = np.roll(sides, 1)
    with np.errstate(all="ignore"):
        reach = ((np.roll(starts, 1) - starts) / before).imag / (sides / before).imag
    return starts + sides * reach if np.abs(reach).max() < 1 else starts


def _is_blank(polygon: Polygon, level: Threshold, survey: Survey) -> bool:
    """Whether it shows the ground, if shaded, of a blob that it is only a part of."""
    middle = polygon.centroid.coords[0]
    around = [blob for blob in level.blobs if cv2.pointPolygonTest(blob, middle, False) > 0]
    around = [blob for blob in around if cv2.contourArea(blob) > _A_PART * polygon.area]
    if not around:
        return False
    blob = min(around, key=cv2.contourArea)
    rim = as_complex(blob[:: len(blob) // _MOST_ON_RIM + 1])
    nearest = rim[np.abs(rim - complex(*middle)).argpartition(len(rim) // 3)[: len(rim) // 3]]
    own, *others = _sampled(survey.pixels, np.append(complex(*middle), nearest))
    ground = np.median(others, axis=0)
    shade = np.clip(
        own.sum() / (ground.sum() + 1), _DEEPEST_SHADE if survey.is_photo else 1, _BRIGHTEST
    )
    return bool(np.abs(own - shade * ground).max() < _NOISE + _NOISE_IN_LIGHT * own.max())


def _sampled(pixels: np.ndarray, points: np.ndarray) -> np.ndarray:
    """The colours at those points, along a further axis."""
    places = as_points(points.reshape(1, -1)).astype(np.float32)
    xs, ys = places[..., 0], places[..., 1]
    colours = cv2.remap(pixels, xs, ys, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
    return colours.reshape(*points.shape, -1).astype(float)
