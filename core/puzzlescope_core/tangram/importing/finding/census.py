"""Telling early that a file has too many figures: shapes like those found are counted unfitted."""

from collections.abc import Sequence

import cv2
import numpy as np

from puzzlescope_core.errors import PuzzleError
from puzzlescope_core.tangram.importing.finding.survey import Survey
from puzzlescope_core.tangram.importing.finding.things import Thing
from puzzlescope_core.tangram.importing.page import Pages
from puzzlescope_core.work import Work

MOST_FIGURES = 500

_LEAST_SAMPLE = 12  # figures that must have been fitted before others are taken on trust
_LEAST_SHARE = 0.55  # of a figure's area: over half, so that no two parts of one are counted
_MOST_SHARE = 1.5
_BOXY = 0.9


def check_count(figures: int) -> None:
    if figures > MOST_FIGURES:
        raise PuzzleError("This file is over the limit of {limit} figures.", limit=MOST_FIGURES)


def check_page(areas: Sequence[float], rest: set[Thing]) -> None:
    """Given the areas of its figures so far, largest first, and the things still to be tried."""
    if len(areas) >= _LEAST_SAMPLE and len(areas) + len(rest) > MOST_FIGURES:
        like = (one for one in rest if _LEAST_SHARE < one.area / areas[-1] < _MOST_SHARE)
        check_count(len(areas) + sum(one.is_angular and not one.is_boxy for one in like))


def is_heading_over(figures: int, share_read: float) -> bool:
    return figures >= _LEAST_SAMPLE and figures > MOST_FIGURES * share_read


def checking_pages(areas: Sequence[float], rest: Pages) -> Work[None]:
    """Given the areas of the figures so far, in the file's units, and the pages still to read."""
    count = len(areas)
    low, high = np.percentile(areas, [25, 75]) * (_LEAST_SHARE, _MOST_SHARE)
    for draw in rest:
        survey = Survey((yield from draw()))
        pixel = abs(np.linalg.det(survey.page.to_source)) * survey.factor**2
        for blob in survey.levels(1)[0].blobs:
            area, (width, height) = cv2.contourArea(blob), cv2.minAreaRect(blob)[1]
            count += low < area * pixel < high and area < _BOXY * width * height
        check_count(count)
