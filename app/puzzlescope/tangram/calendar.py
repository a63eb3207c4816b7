"""The calendar puzzle: a board of months and days, to be covered but for one of each."""

import re
from datetime import date, timedelta
from functools import cache
from math import floor
from typing import NamedTuple

from puzzlescope_core.tangram import PIECE_SETS, Figure
from puzzlescope_core.tangram.hand_play.grid import grid_of_set
from puzzlescope_core.tangram.model.figure import Spot

NAME = "calendar"
"""Of its set, its category and, in the library, its first of January."""

Cell = tuple[int, int]

# A quarter to a row, and beside them a week to a row. Cells go by their bottom left corners.
MONTH_CELLS = {month: ((month - 1) % 3, 4 - (month - 1) // 3) for month in range(1, 13)}
DAY_CELLS = {day: (3 + (day - 1) % 7, 4 - (day - 1) // 7) for day in range(1, 32)}


class Day(NamedTuple):
    """Any month goes with any day, so that the two can be chosen in either order."""

    month: int
    day: int

    def with_cell_at(self, spot: Spot) -> "Day":
        """With the month or the day that is written there, if any is."""
        cell = floor(spot[0]), floor(spot[1])
        month = next((n for n, own in MONTH_CELLS.items() if own == cell), self.month)
        return Day(month, next((n for n, own in DAY_CELLS.items() if own == cell), self.day))

    def following(self) -> "Day":
        """In a leap year."""
        last = date(2000, self.month % 12 + 1, 1) - timedelta(days=1)
        return (
            Day(self.month % 12 + 1, 1) if self.day >= last.day else self._replace(day=self.day + 1)
        )


def today() -> Day:
    now = date.today()
    return Day(now.month, now.day)


def day_named(name: str) -> Day | None:
    """From calendar-12-31 or calendar-today."""
    if name == f"{NAME}-today":
        return today()
    match = re.fullmatch(rf"{NAME}-([0-9]{{1,2}})-([0-9]{{1,2}})", name)
    day = Day(int(match[1]), int(match[2])) if match else None
    return day if day and day.month in MONTH_CELLS and day.day in DAY_CELLS else None


def name_of(day: Day) -> str:
    return f"Calendar {day.month:02}-{day.day:02}"


@cache
def figure_for(day: Day) -> Figure:
    cells = {*MONTH_CELLS.values(), *DAY_CELLS.values()} - {
        MONTH_CELLS[day.month],
        DAY_CELLS[day.day],
    }
    grid = grid_of_set(PIECE_SETS[NAME])
    assert grid is not None
    squares = [((x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)) for x, y in cells]
    return grid.figure(name_of(day), PIECE_SETS[NAME], squares)


def day_of(figure: Figure) -> Day | None:
    """None unless the figure is the calendar's board."""
    if figure.pieces is not PIECE_SETS[NAME]:
        return None
    day = day_named(figure.name.lower().replace(" ", "-")) or Day(1, 1)
    return day if figure.parts == figure_for(day).parts else None
