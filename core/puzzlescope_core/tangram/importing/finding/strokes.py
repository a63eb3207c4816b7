"""Outlines drawn around pieces. The figure's true edge runs along the middle of the line."""

from math import sqrt

import numpy as np
import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from puzzlescope_core.tangram.importing.polygons import loops_of, polygons_of
from puzzlescope_core.tangram.importing.projection import as_complex

_DEEPEST = 0.07  # of the square root of the figure's area; no line is as wide
_LEAST_CONTRAST = 40
_PROBES = 96
_STEP = 0.5  # pixels


def stroke_width(ink: BaseGeometry, pixels: np.ndarray, background: np.ndarray) -> float:
    """Probe inwards from the rim for colour that is no blend of the page and the piece."""
    shape = max((Polygon(part.exterior) for part in polygons_of(ink)), key=lambda part: part.area)
    depths = np.arange(-1, max(3, _DEEPEST * sqrt(shape.area)), _STEP)
    rim = shapely.LinearRing(loops_of(shape)[0])
    around = shapely.line_interpolate_point(rim, np.linspace(0, rim.length, _PROBES + 1))
    points = as_complex(shapely.get_coordinates(around))
    inwards = 1j * np.exp(1j * np.angle(np.diff(points)))
    probes = points[:-1, None] + inwards[:, None] * depths
    rows = probes.imag.astype(int).clip(0, pixels.shape[0] - 1)
    columns = probes.real.astype(int).clip(0, pixels.shape[1] - 1)
    colours = pixels[rows, columns].astype(float)
    piece = colours[:, -1:]
    detour = _apart(colours, background) + _apart(colours, piece) - _apart(piece, background)
    peaks = detour.max(axis=1, keepdims=True)
    if np.median(peaks) < _LEAST_CONTRAST:
        return 0.0
    widths = np.sort((detour > peaks / 2).sum(axis=1)[peaks[:, 0] >= _LEAST_CONTRAST]) * _STEP
    return float(widths[len(widths) // 8 : len(widths) * 5 // 8].mean())  # corners read too wide


def _apart(one: np.ndarray, other: np.ndarray) -> np.ndarray:
    distance: np.ndarray = np.linalg.norm(one - other, axis=-1)
    return distance
