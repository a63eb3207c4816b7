"""Enumeration: every layout, or their number, as fast as can be and with no narration."""

from collections import Counter
from collections.abc import Hashable, Iterator
from dataclasses import replace
from typing import NamedTuple

from puzzlescope_core.tangram.model.figure import Figure
from puzzlescope_core.tangram.model.pieces import Layout, Placement
from puzzlescope_core.tangram.model.symmetry import Symmetry, symmetries
from puzzlescope_core.tangram.search.certainty import Certainty, certainty_of
from puzzlescope_core.tangram.search.collection import LayoutCollection
from puzzlescope_core.tangram.search.engines import engine_for
from puzzlescope_core.tangram.search.narrated import Search
from puzzlescope_core.tangram.search.remainder import Remainder, remainder_of
from puzzlescope_core.tangram.search.strategies import Strategy
from puzzlescope_core.tangram.search.walk import Progress
from puzzlescope_core.work import Work, finish

_PAUSES_IN_A_QUICK_COUNT = 25_000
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
    figure, given, progress = search.figure, search.given, progress or Progress()
    if not search.strategy.complete:
        return _sifting(search, progress)
    remainder = remainder_of(figure, given)
    if _is_too_large(figure):
        return iter(())
    rests = engine_for(remainder, given).layouts([] if given else _group(figure), progress)
    return (None if rest is None else given + rest for rest in rests) if given else rests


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
    group = _group(figure)
    has_stray_images = figure.spare_pieces and len(group) < len(symmetries(figure))
    if search.given or not search.strategy.complete or has_stray_images or _is_too_large(figure):
        # These need not find all of a layout's images, so there is nothing for it but to list.
        found = yield from _collected(search, progress)
        return Count(len(found), len(found.distinct))

    # By Burnside's lemma, the distinct count is the mean number that a symmetry leaves fixed.
    total, fixed = yield from engine_for(remainder_of(figure), ()).counts(group, progress)
    return Count(total, -(-(total + fixed) // (len(group) + 1)))


def quick_count(figure: Figure) -> Work[Count | None]:
    """The count, or None if that would take more than a few seconds, or would not be sure."""
    work, pauses = _sure_count(figure), 0
    try:
        while pauses < _PAUSES_IN_A_QUICK_COUNT:
            pauses += 1
            yield next(work)
    except StopIteration as end:
        counted: Count | None = end.value
        return counted
    return None


def _sure_count(figure: Figure) -> Work[Count | None]:
    if not figure.rounding:
        return (yield from counting(Search(figure)))
    counted, certainty = yield from judged_count(figure)
    return None if certainty.why_unsure else counted


def judged_count(figure: Figure) -> Work[tuple[Count, Certainty]]:
    """Count the layouts that the rounding allows, and say how many of them are sure."""
    found = yield from _collected(Search(figure), Progress())
    return Count(len(found), len(found.distinct)), (yield from certainty_of(figure, found))


def _collected(search: Search, progress: Progress) -> Work[LayoutCollection]:
    found = LayoutCollection(search.figure)
    for layout in listing(search, progress):
        yield
        if layout:
            found.add(layout)
    return found


def _sifting(search: Search, progress: Progress) -> Iterator[Layout | None]:
    """Sifting the complete list is far quicker than trying every order of every board."""
    for layout in listing(replace(search, strategy=Strategy.TIGHTEST), progress):
        yield layout if layout and (yield from reaching(search, layout)) else None


def _group(figure: Figure) -> list[Symmetry]:
    """The symmetries that turn every layout into a layout. A mirror may need pieces we lack."""
    stock = figure.pieces.stock
    has_mirrors = Counter(stock) == Counter(piece.mirror or piece for piece in stock)
    return [symmetry for symmetry in symmetries(figure) if has_mirrors or not symmetry.flips]


def _is_too_large(figure: Figure) -> bool:
    """Whether all pieces together are smaller. A search would take ages to find that out."""
    return figure.is_exact and figure.area > figure.pieces.area * (1 + 1e-3)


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
        if any(remainder.geometry.starts_at(one, placement) for one in cavity.sharp_corners) and (
            yield from _can_lay(remainder.after(cavity, placement), left - {placement}, failed)
        ):
            return True
    return False
