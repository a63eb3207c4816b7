"""The part of a page that a person has pointed at, as a page of its own."""

from collections.abc import Sequence
from dataclasses import replace

import cv2
import numpy as np
import shapely

from puzzlescope_core.errors import PuzzleError
from puzzlescope_core.tangram.importing.page import Page
from puzzlescope_core.tangram.importing.projection import mapped, scaling
from puzzlescope_core.tangram.importing.slant import squaring
from puzzlescope_core.tangram.model.figure import Spot

_LEAST_SIDE = 8  # pixels
_MOST_SIDE = 4200


def selected(page: Page, corners: Sequence[Spot]) -> Page:
    """What lies within the four corners, seen square on."""
    points = mapped(np.linalg.inv(page.to_source), corners)
    outline = shapely.Polygon(points)
    if not outline.is_valid or outline.area < 0.999 * outline.convex_hull.area:
        raise PuzzleError("The four corners must lie around the figure, with no sides crossing.")
    if outline.buffer(-_LEAST_SIDE / 2).is_empty:
        raise PuzzleError("This box is too small to hold a figure.")
    if outline.area > 0.9999 * outline.envelope.area:  # a plain box keeps its pixels as they are
        left, top, right, bottom = map(round, outline.bounds)
        to_part, size = scaling(1, 1, (-left, -top)), (right - left, bottom - top)
    else:
        to_part, sides = squaring(points if outline.exterior.is_ccw else points[::-1], page.size)
        zoom = min(1, _MOST_SIDE / max(sides))
        to_part, size = scaling(zoom, zoom) @ to_part, (int(sides[0] * zoom), int(sides[1] * zoom))
    by_index = scaling(1, 1, (-0.5, -0.5)) @ to_part @ scaling(1, 1, (0.5, 0.5))
    pixels = cv2.warpPerspective(page.pixels, by_index, size, borderMode=cv2.BORDER_REPLICATE)
    return replace(
        page,
        pixels=np.atleast_3d(pixels),
        to_source=page.to_source @ np.linalg.inv(to_part),
        linework=page.linework.moved(to_part),
    )
