"""Checks the boards that a tiler calls layouts, and finds the layouts that it missed."""

from collections.abc import Hashable, Iterable, Sequence
from functools import cache
from itertools import islice
from time import process_time

from puzzlescope_core.errors import PuzzleError
from puzzlescope_core.learner.record import Outcome, Verdict
from puzzlescope_core.learner.tiler.watching import Catalogue, WatchedSpace
from puzzlescope_core.tangram import Figure, Placement, Search, layouts
from puzzlescope_core.tangram.search import counting
from puzzlescope_core.tangram.textbook import Space

MOST_MISSED = 200

_SECONDS_TO_COUNT = 2


class Referee:
    def __init__(self, figure: Figure, catalogue: Catalogue) -> None:
        self._figure, self._catalogue = figure, catalogue
        self.start = WatchedSpace.of(figure)
        self.start.catalogue = catalogue
        self._outline_of = cache(self._outline)
        self.found: set[frozenset[Hashable]] = set()

    def is_layout(self, board: Sequence[int]) -> bool:
        placements = [self._catalogue.placements[number] for number in board]
        is_each_once = len(self._key(placements)) == len(board)
        return is_each_once and (self._key(placements) in self.found or bool(self._lay(placements)))

    def admit(self, board: Sequence[int]) -> bool:
        """Keep a right layout, and say whether it is new."""
        before = len(self.found)
        self.found.add(self._key(self._catalogue.placements[number] for number in board))
        return len(self.found) > before

    def first_overlap(self, board: Sequence[int]) -> int | None:
        """The place of the first piece for which the ones before it leave no room."""
        space = Space.of(self._figure)
        for place, number in enumerate(board):
            try:
                space = space.without(self._catalogue.placements[number])
            except PuzzleError:
                return place
        return None

    def total(self) -> int | None:
        """None if counting takes too long."""
        work, deadline = counting(Search(self._figure)), process_time() + _SECONDS_TO_COUNT
        try:
            while process_time() < deadline:
                next(work)
        except StopIteration as end:
            return int(end.value.total)
        return None

    def missed(self, most: int) -> list[tuple[int, ...]]:
        unfound = (one for one in layouts(self._figure) if self._key(one) not in self.found)
        return list(filter(None, map(self._lay, islice(unfound, most))))

    def _lay(self, placements: Iterable[Placement]) -> tuple[int, ...]:
        """Fill one corner after another with just these. It gives nothing unless all is filled."""
        space, left = self.start, set(self._key(placements))
        while not space.is_full:
            fit = next(
                (f for f in space.fits(space.corners[0]) if self._outline_of(f) in left), None
            )
            if fit is None:
                return ()
            left.remove(self._outline_of(fit))
            space = space.without(fit)
        return () if left else space.laid

    def _key(self, placements: Iterable[Placement]) -> frozenset[Hashable]:
        return frozenset(map(self._outline_of, placements))

    def _outline(self, placement: Placement) -> Hashable:
        """The same for one placement, whichever corner it was reached from."""
        points = self._figure.draw(placement)
        # The shift keeps plain fractions away from the edge between two roundings.
        return placement.piece, frozenset(
            (round(x + 0.00137, 2), round(y + 0.00137, 2)) for x, y in points
        )


def verdict_on_count(found: int, total: int | None, has_missed: bool, placements: int) -> Verdict:
    work = PuzzleError("Placements made: {placements}.", placements=f"{placements:,}")
    numbers = {"found": f"{found:,}", "total": f"{total or 0:,}"}
    if has_missed and total is None:
        words = PuzzleError("The search ends, but misses layouts. It has found {found}.", **numbers)
    elif has_missed:
        words = PuzzleError("The search ends with {found} of the {total} layouts.", **numbers)
    elif found > 1:
        words = PuzzleError("Solved: all {found} layouts are found, and each is right.", **numbers)
    elif found:
        words = PuzzleError("Solved: the one layout is found.")
    else:
        words = PuzzleError("Solved: it finds no layout, and nor does our search.")
    return Verdict(Outcome.INCOMPLETE if has_missed else Outcome.SOLVED, (words, work))
