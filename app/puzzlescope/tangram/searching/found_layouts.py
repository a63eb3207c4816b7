"""The layouts in the gallery."""

from array import array
from bisect import bisect_right
from collections.abc import Iterator, Sequence

from puzzlescope.common.i18n import tr
from puzzlescope.tangram.names import tally
from puzzlescope_core.tangram import Count, Figure, Layout, Search
from puzzlescope_core.tangram.search.certainty import Certainty
from puzzlescope_core.tangram.search.collection import LayoutCollection
from puzzlescope_core.tangram.search.enumeration import listing
from puzzlescope_core.tangram.search.rounded import may_be_true, measured
from puzzlescope_core.tangram.search.walk import Progress

MOST_LAYOUTS = 250_000

_MOST_PIECES_NARRATED = 7
_NOT_YET = -1


class FoundLayouts:
    def __init__(self, figure: Figure) -> None:
        self.layouts = LayoutCollection(figure)
        self.complete = False
        """Whether the search, narrated or silent, has reached its end."""
        self.beyond_limit: Count | None = None
        """How many there are, if that is more than the gallery holds."""
        self.certainty: Certainty | None = None
        """For a figure with rounded corners, once the silent search has ended."""
        self._figure = figure
        self._found_at = array("q")  # by layout
        self._first_steps = array("q")  # the same steps, in the order played

    @property
    def is_full(self) -> bool:
        return len(self.layouts) >= MOST_LAYOUTS

    @property
    def count(self) -> Count:
        return self.beyond_limit or Count(len(self.layouts), len(self.layouts.distinct))

    @property
    def tally(self) -> str:
        """The count in words: one sure number, a range, or that there is none."""
        certainty = self.certainty
        if certainty is None or certainty.why_unsure is None:
            return tally(self.count)
        if certainty.at_most is None:
            return tr("{n} found, but no sure count", n=len(self.layouts))
        return tr("{least} to {most} layouts", least=certainty.at_least, most=certainty.at_most)

    def indices(self, distinct_only: bool) -> Sequence[int]:
        return self.layouts.distinct if distinct_only else range(len(self.layouts))

    def add(self, layout: Layout, step: int | None = None) -> None:
        if step is not None and self._figure.rounding:  # the narrated search does not measure
            layout, gap = measured(self._figure, layout)
            if not may_be_true(self._figure, gap):
                return
        if not self.is_full and self.layouts.add(layout):
            self._found_at.append(_NOT_YET)
        if step is None or (index := self.layouts.index(layout)) is None:
            return
        if self._found_at[index] == _NOT_YET:
            self._found_at[index] = step
            self._first_steps.append(step)

    def found_by(self, step: int) -> int:
        """How many different ones the narrated search had come to."""
        return bisect_right(self._first_steps, step)

    def found_at(self, index: int) -> int | None:
        """None until the narrated search has come to it."""
        step = self._found_at[index]
        return None if step == _NOT_YET else step


def is_small(search: Search) -> bool:
    """Whether narrating all of it takes no time worth saving."""
    return len(search.figure.pieces.stock) <= _MOST_PIECES_NARRATED


def in_gallery_order(search: Search, progress: Progress | None = None) -> Iterator[Layout | None]:
    """Like `listing`, but a small search keeps the order in which it plays.

    That gives a layout the same number whether it was watched, finished silently or printed.
    """
    if search.strategy.complete and is_small(search) and not search.figure.rounding:
        return (step.layout for step in search.steps())
    return listing(search, progress)
