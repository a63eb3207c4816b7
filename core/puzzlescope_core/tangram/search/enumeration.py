"""Enumeration: every layout, or their number, as fast as can be and with no narration."""

from collections.abc import Callable, Generator, Hashable, Iterator, Sequence
from dataclasses import replace
from typing import Generic, NamedTuple, TypeVar

from puzzlescope_core.tangram.model.figure import Figure
from puzzlescope_core.tangram.model.pieces import Layout, Placement
from puzzlescope_core.tangram.model.symmetry import symmetries
from puzzlescope_core.tangram.search.bitmask import bitmasks_of
from puzzlescope_core.tangram.search.collection import LayoutCollection
from puzzlescope_core.tangram.search.narrated import Search
from puzzlescope_core.tangram.search.placing import (
    Remainder,
    area_can_be_made,
    fewest_fits,
    fits_at,
    remainder_of,
    sides_can_be_made,
)
from puzzlescope_core.tangram.search.strategies import Strategy, starts_at_a_corner
from puzzlescope_core.work import Work, finish

State = TypeVar("State", bound=Hashable)

_MOST_MASKS_REMEMBERED = 400_000
_MOST_CAVITIES_REMEMBERED = 20_000  # each weighs a few kilobytes


class Count(NamedTuple):
    total: int
    distinct: int
    """Layouts that a turn or a mirror image of the figure maps onto each other count once."""


def layouts(figure: Figure, strategy: Strategy = Strategy.TIGHTEST) -> Iterator[Layout]:
    """Each layout that the strategy finds, once."""
    return filter(None, listing(Search(figure, strategy)))


def count(figure: Figure) -> Count:
    """How many layouts a figure has."""
    return finish(counting(Search(figure)))


def listing(search: Search) -> Iterator[Layout | None]:
    """The search's layouts, with a None wherever it is safe to pause between them."""
    remainder = search.start.node.remainder
    if not search.strategy.complete:
        # Sifting the complete list is far quicker than trying every order of every board.
        every = listing(replace(search, strategy=Strategy.TIGHTEST))
        return (layout if layout and reaches(search, layout) else None for layout in every)
    if bitmasks := bitmasks_of(remainder):
        masks = _Walk(bitmasks.branches, bitmasks.is_filled, _MOST_MASKS_REMEMBERED)
        return masks.from_state(bitmasks.start, search.given)
    corners = _Walk(_branches, lambda state: state == ((), ()), _MOST_CAVITIES_REMEMBERED)
    return corners.from_state(remainder, search.given)


def reaches(search: Search, layout: Layout) -> bool:
    """Whether the search, left to run to its end, would come to this layout."""
    left = frozenset(layout).difference(search.given)
    if len(left) + len(search.given) != len(layout):
        return False
    return search.strategy.complete or _can_lay(search.start.node.remainder, left, set())


def counting(search: Search) -> Work[Count]:
    """How many layouts the search finds."""
    figure = search.figure
    if search.given or not search.strategy.complete:
        # These need not find all of a layout's images, so there is nothing for it but to list.
        found = LayoutCollection(figure)
        for layout in listing(search):
            yield
            if layout:
                found.add(layout)
        return Count(len(found), len(found.distinct))

    # By Burnside's lemma, the distinct count is the mean number that a symmetry leaves fixed.
    group, total, fixed = symmetries(figure), 0, 0
    if bitmasks := bitmasks_of(remainder_of(figure)):
        total = yield from bitmasks.count()
        for symmetry in group:
            fixed += yield from bitmasks.count(symmetry)
    else:
        for layout in listing(search):
            yield
            if layout:
                total += 1
                fixed += sum(all(turn.image(one) in layout for one in layout) for turn in group)
    return Count(total, (total + fixed) // (len(group) + 1))


def _branches(remainder: Remainder) -> list[tuple[Placement, Remainder]]:
    """Like the tightest strategy, but with one more test, and content with any forced corner."""
    cavities, stock = remainder
    if not all(area_can_be_made(c, stock) and sides_can_be_made(c, stock) for c in cavities):
        return []
    corners = sorted(remainder.sharp_corners, key=lambda place: place[1].angle)
    best = fewest_fits(corners, lambda place: fits_at(*place, stock), good_enough=1)
    if best is None:
        return []
    (cavity, _), fits = best
    return [(fit, remainder.after(cavity, fit)) for fit in fits]


class _Walk(Generic[State]):
    """Depth-first listing that remembers, for each state, only the branches that led to layouts."""

    def __init__(
        self,
        branches: Callable[[State], Sequence[tuple[Placement, State]]],
        is_filled: Callable[[State], bool],
        most_remembered: int,
    ) -> None:
        self._branches, self._is_filled = branches, is_filled
        self._most_remembered = most_remembered
        self._fruitful: dict[State, Sequence[tuple[Placement, State]]] = {}

    def from_state(self, state: State, placed: Layout) -> Generator[Layout | None, None, bool]:
        if self._is_filled(state):
            yield placed
            return True
        fruitful = self._fruitful.get(state)
        if fruitful is not None:
            for placement, rest in fruitful:
                yield from self.from_state(rest, (*placed, placement))
            return bool(fruitful)
        yield None
        kept = []
        for branch in self._branches(state):
            if (yield from self.from_state(branch[1], (*placed, branch[0]))):
                kept.append(branch)
        if len(self._fruitful) < self._most_remembered:
            self._fruitful[state] = tuple(kept)
        return bool(kept)


def _can_lay(remainder: Remainder, left: frozenset[Placement], failed: set[Hashable]) -> bool:
    """Whether first-cavity can place these pieces in some order, never splitting what remains."""
    if len(remainder.cavities) != 1 or left in failed:
        return not left
    failed.add(left)
    (cavity,) = remainder.cavities
    return any(
        _can_lay(remainder.after(cavity, placement), left - {placement}, failed)
        for placement in left
        if starts_at_a_corner(cavity, placement)
    )
