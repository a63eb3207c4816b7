"""Enumeration: every layout, or their number, as fast as can be and with no narration."""

from collections.abc import Hashable, Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from puzzlescope_core.tangram.model.figure import Figure
from puzzlescope_core.tangram.model.pieces import Layout, Placement
from puzzlescope_core.tangram.model.symmetry import symmetries
from puzzlescope_core.tangram.search.bitmask import bitmasks_of
from puzzlescope_core.tangram.search.collection import LayoutCollection
from puzzlescope_core.tangram.search.floating.silent import Board, FloatSearch
from puzzlescope_core.tangram.search.narrated import Search
from puzzlescope_core.tangram.search.placing import (
    area_can_be_made,
    fewest_fits,
    fits_at,
    sides_can_be_made,
)
from puzzlescope_core.tangram.search.remainder import Remainder, geometry_of, remainder_of
from puzzlescope_core.tangram.search.strategies import Strategy
from puzzlescope_core.tangram.search.walk import Progress, Walk
from puzzlescope_core.work import Work, finish

if TYPE_CHECKING:
    from puzzlescope_core.tangram.search.grid.cells import Cells

_MOST_MASKS_REMEMBERED = 400_000
_MOST_CAVITIES_REMEMBERED = 20_000  # each weighs a few kilobytes
_PAUSES_IN_A_QUICK_COUNT = 25_000
_MOST_PLACEMENTS_REMEMBERED = 4096
_MOST_CELLS = 400
_MOST_ORDERS_REMEMBERED = 100_000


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


def listing(search: Search, progress: Progress | None = None) -> Iterator[Layout | None]:
    """The search's layouts, with a None wherever it is safe to pause between them."""
    remainder, progress = search.start.node.remainder, progress or Progress()
    if not search.strategy.complete:
        return _sifting(search, progress)
    if not search.figure.pieces.is_tangram:
        return _with_images_ready(_float_listing(search, progress), search.figure)
    if bitmasks := bitmasks_of(remainder):
        masks = Walk(bitmasks.branches, bitmasks.is_filled, _MOST_MASKS_REMEMBERED, progress)
        return masks.from_state(bitmasks.start, search.given)
    corners = Walk(_branches, lambda state: state == ((), ()), _MOST_CAVITIES_REMEMBERED, progress)
    return corners.from_state(remainder, search.given)


def reaching(search: Search, layout: Layout) -> Work[bool]:
    """Whether the search, left to run to its end, would come to this layout."""
    left = frozenset(layout).difference(search.given)
    if len(left) + len(search.given) != len(layout):
        return False
    remainder = search.start.node.remainder
    return search.strategy.complete or (yield from _can_lay(remainder, left, set()))


def counting(search: Search, progress: Progress | None = None) -> Work[Count]:
    """How many layouts the search finds."""
    figure, progress = search.figure, progress or Progress()
    if search.given or not search.strategy.complete:
        # These need not find all of a layout's images, so there is nothing for it but to list.
        found = LayoutCollection(figure)
        for layout in listing(search, progress):
            yield
            if layout:
                found.add(layout)
        return Count(len(found), len(found.distinct))

    # By Burnside's lemma, the distinct count is the mean number that a symmetry leaves fixed.
    group, remainder, total, fixed = symmetries(figure), remainder_of(figure), 0, 0
    if figure.pieces.is_tangram and (bitmasks := bitmasks_of(remainder)):
        total = yield from bitmasks.total(group)
        for symmetry in group:
            fixed += yield from bitmasks.fixed_by(symmetry)
    elif cells := (yield from _cells(figure, remainder)):
        total = yield from cells.total(group, progress)
        for symmetry in group:
            fixed += yield from cells.fixed_by(symmetry)
    else:
        for layout in listing(search, progress):
            yield
            if layout:
                total += 1
                fixed += sum(all(turn.image(one) in layout for one in layout) for turn in group)
    return Count(total, -(-(total + fixed) // (len(group) + 1)))


def quick_count(figure: Figure) -> Work[Count | None]:
    """The count, or None if that would take more than a few seconds. A tangram's never does."""
    work, pauses = counting(Search(figure)), 0
    try:
        while figure.pieces.is_tangram or pauses < _PAUSES_IN_A_QUICK_COUNT:
            pauses += 1
            yield next(work)
    except StopIteration as end:
        counted: Count = end.value
        return counted
    return None


def _sifting(search: Search, progress: Progress) -> Iterator[Layout | None]:
    """Sifting the complete list is far quicker than trying every order of every board."""
    for layout in listing(replace(search, strategy=Strategy.TIGHTEST), progress):
        yield layout if layout and (yield from reaching(search, layout)) else None


def _with_images_ready(found: Iterator[Layout | None], figure: Figure) -> Iterator[Layout | None]:
    """Placing the images of floats takes time, which a window that files layouts does not have."""
    group, ready = symmetries(figure), set[Placement]()
    for layout in found:
        for placement in set(layout or ()) - ready:
            if len(ready) > _MOST_PLACEMENTS_REMEMBERED:
                ready.clear()
            family = {placement, *(turn.image(placement) for turn in group)}
            ready |= {turn.image(one) for one in family for turn in group} | family
            yield None
        yield layout


def _float_listing(search: Search, progress: Progress) -> Iterator[Layout | None]:
    figure, given, remainder = search.figure, search.given, search.start.node.remainder
    if cells := (yield from _cells(figure, remainder)):
        for layout in cells.layouts([] if given else symmetries(figure), progress):
            yield None if layout is None else given + layout
    else:
        corners = FloatSearch(figure, remainder)
        walk = Walk(
            corners.branches, Board.is_filled, _MOST_CAVITIES_REMEMBERED, progress, Board.likeness
        )
        yield from walk.from_state(corners.start, given)


def _cells(figure: Figure, remainder: Remainder) -> Work["Cells | None"]:
    if figure.pieces.is_tangram or not figure.is_exact or figure.pieces.area > 2 * _MOST_CELLS:
        return None
    from puzzlescope_core.tangram.search.grid.cells import cells_of  # NumPy is slow to import

    return (yield from cells_of(remainder))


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


def _can_lay(remainder: Remainder, left: frozenset[Placement], failed: set[Hashable]) -> Work[bool]:
    """Whether first-cavity can place these pieces in some order, never splitting what remains."""
    if len(remainder.cavities) != 1 or left in failed:
        return not left
    if len(failed) == _MOST_ORDERS_REMEMBERED:
        failed.clear()
    failed.add(left)
    yield
    (cavity,) = remainder.cavities
    for placement in left:
        if geometry_of(cavity).starts_at_a_corner(cavity, placement) and (
            yield from _can_lay(remainder.after(cavity, placement), left - {placement}, failed)
        ):
            return True
    return False
