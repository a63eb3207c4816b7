"""A tangram search as the player sees it, with misfits and lines of code as its details."""

from array import array
from bisect import bisect_left
from collections import deque
from collections.abc import Iterator, Sequence

from puzzlescope.playback.script import Moment, Place, Script
from puzzlescope.tangram.searching.found_layouts import FoundLayouts, is_small
from puzzlescope.tangram.searching.lines import Line, kinds_of, line_of, lines_after, lines_before
from puzzlescope.tangram.searching.tree import SearchTree
from puzzlescope_core.tangram import Action, Layout, Placement, Search, Step

TangramMoment = Moment[Step, Placement | Line]

_MOST_BOOKMARKS = 4096
_MOST_SURVEYED = 20_000
_STEPS_FOR_AN_ESTIMATE = 200
_LAYOUT_SECONDS, _DEAD_END_SECONDS = 1.2, 2.6
_FASTEST_READING = 4  # steps a second


class TangramScript(Script[Step, Placement | Line]):
    line_kind = Line

    def __init__(self, search: Search) -> None:
        self.search = search
        self.start = search.start
        self.tree = SearchTree(len(search.start.node.remainder.stock))
        self.found = FoundLayouts(search.figure)
        self._bookmarks = [self.start.bookmark()]
        self._shares = [0.0]  # done at each bookmark
        self._spacing = 64
        self._layout_steps = array("q")
        self._unplayed: deque[tuple[int, Layout]] = deque()
        """Layouts that the survey has seen. They join the gallery when playback gets there."""
        self.has_ended = False
        self._note_found(self.start)
        self.on_first_reached(self.start)

    def steps(self, first: int) -> Iterator[Step | None]:
        bookmark = self._bookmarks[min(first // self._spacing, len(self._bookmarks) - 1)]
        return (step if step.number >= first else None for step in self.search.steps(bookmark))

    def is_last(self, step: Step) -> bool:
        return step.is_last

    def details(self, step: Step) -> Sequence[Placement | Line]:
        """Misfits belong to the loop's line, and so come before its sentence on the next fit."""
        lines = lines_before(self.search, step)
        return [*lines[:-1], *step.misfits(), *lines[-1:]]

    def closing_details(self, last: Step) -> Sequence[Line]:
        return lines_after(self.search, last)

    def place(self, step: Step, detail: Placement | Line | None) -> Place | None:
        line = line_of(step) if detail is None else detail
        if not isinstance(line, Line):
            return None
        return Place(kinds_of(self.search).index(line.kind), len(line.node.path()))

    def seconds_to_hold(self, step: Step, speed: float) -> float:
        if step.layout:
            return hold_for_a_layout(speed)
        is_dead_end = step.action is Action.PLACE and step.must_go_back
        return (
            _DEAD_END_SECONDS / max(1, speed / 2)
            if is_dead_end and speed <= _FASTEST_READING
            else 0
        )

    def share_done(self, step: Step) -> float:
        return step.progress

    def step_near(self, share: float) -> int:
        return max(bisect_left(self._shares, share) - 1, 0) * self._spacing

    def survey(self) -> Iterator[Step]:
        """Yield the steps ahead of playback, for `note`, unless they look like far too many."""
        is_short = is_small(self.search) and self.search.strategy.complete
        for step in self.search.steps():
            yield step
            may_judge = not is_short and step.number >= _STEPS_FOR_AN_ESTIMATE
            if step.number >= _MOST_SURVEYED * (step.progress if may_judge else 1):
                return

    def note(self, step: Step) -> None:
        """Take in a step from the survey or from playback, whichever comes to it first."""
        if step.number <= self.surveyed:
            return
        self.surveyed = step.number
        self.tree.add(step)
        self._note_found(step)
        if step.number % self._spacing == 0:
            self._bookmarks.append(step.bookmark())
            self._shares.append(step.progress)
            if len(self._bookmarks) > _MOST_BOOKMARKS:  # so that memory stays bounded
                self._bookmarks, self._shares = self._bookmarks[::2], self._shares[::2]
                self._spacing *= 2

    def on_first_reached(self, step: Step) -> None:
        self.note(step)
        while self._unplayed and self._unplayed[0][0] <= step.number:
            number, layout = self._unplayed.popleft()
            self.found.add(layout, number)
        if step.is_last:
            self.has_ended = True
            self.found.complete |= not self.search.figure.rounding  # that takes a silent search

    def step_that_finds(self, layout: Layout) -> int | None:
        """Return None if the narrated search has not been followed that far."""
        index, wanted = self.found.layouts.index(layout), frozenset(layout)
        ahead = (number for number, other in self._unplayed if frozenset(other) == wanted)
        return (None if index is None else self.found.found_at(index)) or next(ahead, None)

    def _note_found(self, step: Step) -> None:
        if step.layout:
            self._unplayed.append((step.number, step.layout))
            if not self.found.is_full:
                self._layout_steps.append(step.number)
        if step.is_last:
            self.length = step.number
            self.landmarks = self._layout_steps


def hold_for_a_layout(speed: float) -> float:
    return _LAYOUT_SECONDS / max(1, speed / 8)


def steps_to_a_layout(search: Search, most: int) -> int:
    """Or to the search's end, or `most`, whichever comes first."""
    return next(s.number for s in search.steps() if s.layout or s.is_last or s.number == most)
