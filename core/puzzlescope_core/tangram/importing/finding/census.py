"""Telling early that a file has too many figures: shapes like those found are counted unfitted."""

from collections.abc import Iterable, Sequence

import numpy as np
from shapely import Polygon

from puzzlescope_core.errors import PuzzleError
from puzzlescope_core.tangram.importing.finding.survey import Survey
from puzzlescope_core.tangram.importing.imported import Imported
from puzzlescope_core.tangram.importing.page import Pages
from puzzlescope_core.work import Work

MOST_FIGURES = 500

_LEAST_SAMPLE = 12  # figures that must have been fitted before others are taken on trust
_LIKE = 0.55, 1.5  # times a figure's area: over half, so that no two parts of one are counted


def check_page(areas: Sequence[float], rest: Iterable[float]) -> None:
    """Given the areas of a page's figures so far, and of the shapes that are still to be tried."""
    if len(areas) == _LEAST_SAMPLE or len(areas) > MOST_FIGURES:
        _check_count(len(areas) + _count_like(areas, rest))


class Census:
    """Looks ahead once, when the pages so far suggest that the limit will be passed."""

    def __init__(self, pages: Pages) -> None:
        self._pages, self._has_looked = pages, False

    def checking(self, figures: Sequence[Imported], pages_read: int) -> Work[None]:
        count = len(figures)
        _check_count(count)
        foreseen = count * len(self._pages) / pages_read
        if self._has_looked or count < _LEAST_SAMPLE or foreseen <= MOST_FIGURES:
            return

        self._has_looked = True
        areas = [max(Polygon(loop).area for loop in one.outline) for one in figures]
        for draw in self._pages[pages_read:]:
            count += _count_like(areas, Survey((yield from draw())).rough_areas())
            _check_count(count)


def _count_like(areas: Sequence[float], others: Iterable[float]) -> int:
    least, most = np.percentile(areas, [25, 75]) * _LIKE
    return sum(least < area < most for area in others)


def _check_count(figures: int) -> None:
    if figures > MOST_FIGURES:
        raise PuzzleError("This file is over the limit of {limit} figures.", limit=MOST_FIGURES)
