"""A tangram search as the player sees it, with misfits and lines of code as its details."""

from collections.abc import Iterator, Sequence

from puzzlescope.playback.script import Moment, Place, Script
from puzzlescope.tangram.playback.found_layouts import FoundLayouts
from puzzlescope.tangram.playback.lines import Line, kinds_of, line_of, lines_after, lines_before
from puzzlescope.tangram.playback.tree import SearchTree
from puzzlescope_core.tangram import Placement, Search, Step

TangramMoment = Moment[Step, Placement | Line]

_MOST_BOOKMARKS = 4096


class TangramScript(Script[Step, Placement | Line]):
    line_kind = Line

    def __init__(self, search: Search) -> None:
        self.search = search
        self.start = search.start
        self.tree = SearchTree(len(search.start.node.remainder.stock))
        self.found = FoundLayouts(search.figure)
        self._bookmarks = [self.start.bookmark()]
        self._spacing = 64
        self.has_ended = False
        self._note_found(self.start)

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

    def deserves_a_hold(self, step: Step) -> bool:
        return step.layout is not None

    def on_first_reached(self, step: Step) -> None:
        self.tree.add(step)
        self._note_found(step)
        if step.number % self._spacing == 0:
            self._bookmarks.append(step.bookmark())
            if len(self._bookmarks) > _MOST_BOOKMARKS:  # so that memory stays bounded
                self._bookmarks, self._spacing = self._bookmarks[::2], self._spacing * 2

    def _note_found(self, step: Step) -> None:
        if step.layout:
            self.found.add(step.layout, step.number)
        if step.is_last:
            self.has_ended = self.found.complete = True


def steps_to_a_layout(search: Search, most: int) -> int:
    """Or to the search's end, or `most`, whichever comes first."""
    return next(s.number for s in search.steps() if s.layout or s.is_last or s.number == most)
