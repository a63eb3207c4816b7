"""The built-in figures. Each asset file is a category, with one figure file on each line.

A figure is read only when it is first needed, and its counts and difficulty come from a cache.
"""

import json
import re
from collections.abc import Iterator, Mapping
from functools import cache, cached_property
from zlib import crc32

from puzzlescope.tangram import calendar
from puzzlescope_assets import COUNTS, FIGURES, SETS
from puzzlescope_core.tangram import PIECE_SETS, Count, Figure, figure_from_json

LADDER = "first-steps"
"""The category whose figures, in their order, are the ladder's rungs."""
TOP_RUNG = "box-5x12"

_FIRST_RUNGS = 4
_OF_THE_TANGRAM = (
    *("animals", "people", "boats", "houses", "things"),
    *("letters", "digits", "convex", "pentagons"),
)
_FILES = {name: FIGURES / f"{name}.jsonl" for name in _OF_THE_TANGRAM}
_FILES |= {name: path for name in PIECE_SETS if (path := SETS / f"{name}.jsonl").exists()}
_FILES[LADDER] = FIGURES / f"{LADDER}.jsonl"
_HEAD = re.compile(r'"name": ("[^"]*"), "pieces": "([^"]*)"')

CATEGORIES = tuple(_FILES)


class Listed:
    """One line of the library."""

    def __init__(self, line: str) -> None:
        head = _HEAD.search(line)
        assert head is not None
        self._line, self.pieces = line, PIECE_SETS[head[2]]
        self.name: str = json.loads(head[1])

    @cached_property
    def figure(self) -> Figure:
        return figure_from_json(self._line)

    @cached_property
    def cache_key(self) -> str:
        """It has a checksum, so that a figure that was changed is counted anew."""
        return f"{slug(self.name)} {crc32(self._line.encode()):08x}"

    @property
    def cached_count(self) -> Count | None:
        counts = _cached_counts().get(self.cache_key)
        return Count(*counts[:2]) if counts else None

    @property
    def cached_difficulty(self) -> int | None:
        counts = _cached_counts().get(self.cache_key)
        return counts[2] if counts else None


class CalendarPage:
    """The calendar at one date. Like a line of the library, it is made only when it is needed."""

    def __init__(self, day: calendar.Day) -> None:
        self.day, self.name, self.pieces = day, calendar.name_of(day), PIECE_SETS[calendar.NAME]

    @property
    def figure(self) -> Figure:
        return calendar.figure_for(self.day)


class _Library(Mapping[str, Figure]):
    def __init__(self) -> None:
        self.listed = {slug(one.name): one for name in CATEGORIES for one in listed_in(name)}

    def __getitem__(self, name: str) -> Figure:
        day = calendar.day_named(name)
        return calendar.figure_for(day) if day else self.listed[name].figure

    def __iter__(self) -> Iterator[str]:
        return iter(self.listed)

    def __len__(self) -> int:
        return len(self.listed)


@cache
def listed_in(category: str) -> list[Listed]:
    return list(map(Listed, _FILES[category].read_text("utf-8").splitlines()))


def figures_in(category: str) -> list[Figure]:
    return [listed.figure for listed in listed_in(category)]


@cache
def built_in() -> _Library:
    """By the name that the command line uses. The calendar's dates are there, but not listed."""
    return _Library()


def cached_count(figure: Figure) -> Count | None:
    """The counts of a built-in figure with its own pieces."""
    listed = built_in().listed.get(slug(figure.name))
    return listed.cached_count if listed and listed.figure == figure else None


def is_first_rung(figure: Figure) -> bool:
    """Whether it is so early on the ladder that Try offers only the pieces that it takes."""
    return any(
        rung.name == figure.name and rung.figure == figure
        for rung in listed_in(LADDER)[:_FIRST_RUNGS]
    )


def slug(name: str) -> str:
    return name.lower().replace(" ", "-")


@cache
def _cached_counts() -> dict[str, list[int]]:
    counts: dict[str, list[int]] = json.loads(COUNTS.read_bytes())
    return counts
