"""Measuring strategies against each other, each within a budget of work."""

from collections.abc import Iterator
from typing import NamedTuple

from puzzlescope_core.tangram.model.figure import Figure
from puzzlescope_core.tangram.model.pieces import Layout, Placement
from puzzlescope_core.tangram.search.enumeration import listing, reaching
from puzzlescope_core.tangram.search.narrated import Search
from puzzlescope_core.tangram.search.strategies import Strategy


class Score(NamedTuple):
    placements: int = 0
    backtracks: int = 0
    layouts: int = 0
    """Different ones: first-cavity reaches the same layout in many orders."""
    finished: bool = False


def scores(search: Search, most_placements: int) -> Iterator[Score]:
    """The score after each step, until the search ends or has used its budget."""
    found: set[frozenset[Placement]] = set()
    for step in search.steps():
        if step.layout:
            found.add(frozenset(step.layout))
        yield Score(step.placed, step.backtracks, len(found), step.is_last)
        if step.placed == most_placements:
            return


def first_cavity_verdicts(figure: Figure) -> Iterator[tuple[Layout, bool] | None]:
    """Each layout, and whether first-cavity would find it. A None is a place to pause."""
    incomplete = Search(figure, Strategy.FIRST_CAVITY)
    for layout in listing(Search(figure)):
        yield (layout, (yield from reaching(incomplete, layout))) if layout else None
