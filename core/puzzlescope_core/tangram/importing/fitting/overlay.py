"""Laying a fitted figure over its source as closely as moving and scaling it allow."""

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from puzzlescope_core.tangram.importing.imported import Registration
from puzzlescope_core.tangram.importing.polygons import mismatch, silhouette
from puzzlescope_core.tangram.model.figure import Figure

_SPACING = 0.2  # between the points of the figure's edges that are compared
_ROUNDS = 6


def overlay(figure: Figure, seen: BaseGeometry, start: Registration) -> tuple[Registration, float]:
    """The best registration near `start`, and the mismatch that it leaves."""
    cover = silhouette(figure)
    options = start, _improved(cover, start.to_drawing(seen), start)
    scored = ((option, mismatch(cover, option.to_drawing(seen))) for option in options)
    return min(scored, key=lambda pair: pair[1])


def _improved(cover: BaseGeometry, seen: BaseGeometry, start: Registration) -> Registration:
    """Lessen the summed distance between the two rims, which is the area between them."""
    rim, rings = shapely.get_coordinates(
        shapely.get_rings(shapely.get_parts(cover.segmentize(_SPACING))), return_index=True
    )
    on_ring = rings[:-1] == rings[1:]
    points, steps = ((rim[:-1] + rim[1:]) / 2)[on_ring], np.diff(rim, axis=0)[on_ring]
    normals = steps[:, ::-1] * (1, -1) / _SPACING
    links = shapely.shortest_line(shapely.points(points), seen.simplify(0.002).boundary)
    gaps = ((shapely.get_coordinates(links)[1::2] - points) * normals).sum(axis=1)
    effects = np.column_stack([normals, (points * normals).sum(axis=1)])
    weights = np.ones_like(gaps)
    for _ in range(_ROUNDS):  # reweighting turns least squares into least distances
        change = np.linalg.lstsq(effects * weights[:, None], gaps * weights, rcond=None)[0]
        weights = (np.abs(gaps - effects @ change) + 1e-4) ** -0.5
    x, y, growth = change.tolist()
    return Registration(
        start.to_source((x, y)), start.across * (1 + growth), start.up * (1 + growth)
    )
