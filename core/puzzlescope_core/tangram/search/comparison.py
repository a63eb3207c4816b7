"""Measuring strategies against each other."""

from collections.abc import Iterator

from puzzlescope_core.tangram.model.figure import Figure
from puzzlescope_core.tangram.model.pieces import Layout
from puzzlescope_core.tangram.search.enumeration import listing, reaching
from puzzlescope_core.tangram.search.narrated import Search
from puzzlescope_core.tangram.search.strategies import Strategy


def first_cavity_verdicts(figure: Figure) -> Iterator[tuple[Layout, bool] | None]:
    """Each layout, and whether first-cavity would find it. A None is a place to pause."""
    incomplete = Search(figure, Strategy.FIRST_CAVITY)
    for layout in listing(Search(figure)):
        yield (layout, (yield from reaching(incomplete, layout))) if layout else None
