"""The silent searches, and the one choice between them. All give the same layouts."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Protocol

from puzzlescope_core.deferred import deferred
from puzzlescope_core.tangram.model.figure import Figure
from puzzlescope_core.tangram.model.pieces import Layout, Placement
from puzzlescope_core.tangram.model.placing import fewest_fits
from puzzlescope_core.tangram.model.placing.exact import ExactGeometry
from puzzlescope_core.tangram.model.symmetry import Symmetry, symmetries
from puzzlescope_core.tangram.search.bitmask import Bitmasks
from puzzlescope_core.tangram.search.cover import Cover, Moves, cover_of
from puzzlescope_core.tangram.search.float_search import Board, FloatSearch
from puzzlescope_core.tangram.search.remainder import Remainder
from puzzlescope_core.tangram.search.rounded import rounded_layouts
from puzzlescope_core.tangram.search.walk import Progress, Walk
from puzzlescope_core.work import Work

if TYPE_CHECKING:
    import puzzlescope_core.tangram.search.sweep as sweep
else:
    sweep = deferred("puzzlescope_core.tangram.search.sweep")


_MOST_PLACEMENTS_WITHOUT_SWEEP = 700  # with fewer, NumPy costs more than it saves
_MOST_CAVITIES_REMEMBERED = 20_000  # each weighs a few kilobytes
_MOST_PLACEMENTS_REMEMBERED = 4096


class Engine(Protocol):
    def layouts(self, group: Sequence[Symmetry], progress: Progress) -> Iterator[Layout | None]:
        """The rest of each layout, with a None wherever it is safe to pause.

        The `group` holds symmetries that turn layouts into layouts, which may save work.
        """

    def counts(self, group: Sequence[Symmetry], progress: Progress) -> Work[tuple[int, int]]:
        """How many layouts there are, and how often one of the group leaves one as it is."""
        total = fixed = 0
        for layout in self.layouts(group, progress):
            yield
            if layout is not None:
                total += 1
                fixed += sum(all(turn.image(one) in layout for one in layout) for turn in group)
        return total, fixed


def engine_for(remainder: Remainder, given: Layout) -> Engine:
    if cover := cover_of(remainder):
        is_small = sum(cover.sizes.values()) <= _MOST_PLACEMENTS_WITHOUT_SWEEP
        return _Masks(cover) if is_small else _Sweeping(cover)
    if isinstance(geometry := remainder.geometry, ExactGeometry):
        return _ExactCorners(remainder, geometry)
    if remainder.figure.rounding and not given:
        return _Rounded(remainder.figure)
    return _FloatCorners(remainder.figure, given)


class _Masks(Engine):
    """Cell by cell, with a Python integer for each state."""

    def __init__(self, cover: Cover) -> None:
        self._cover, self._masks = cover, Bitmasks(cover)

    def layouts(self, group: Sequence[Symmetry], progress: Progress) -> Iterator[Layout | None]:
        return self._masks.layouts(progress)

    def counts(self, group: Sequence[Symmetry], progress: Progress) -> Work[tuple[int, int]]:
        total, fixed = (yield from self._count(self._cover.moves(group)[0], progress)), 0
        for symmetry in group:
            if moves := self._cover.symmetric_moves(symmetry):
                fixed += yield from self._count(moves, Progress())
        return total, fixed

    def _count(self, moves: Moves, progress: Progress) -> Work[int]:
        return self._masks.count(moves)


class _Sweeping(_Masks):
    """Cell by cell, with all states at once."""

    def layouts(self, group: Sequence[Symmetry], progress: Progress) -> Iterator[Layout | None]:
        """A sweep is slow to its first layout, so until then a scout takes turns with it."""
        swept, scouted = self._swept(group, progress), set[frozenset[Placement]]()
        for early in self._masks.scouted_layouts():
            yield early
            if early is not None:
                scouted.add(frozenset(early))
            if (layout := next(swept, ())) is not None:
                break
        else:
            progress.share = 1
            return
        while layout != ():
            yield None if scouted and layout and frozenset(layout) in scouted else layout
            layout = next(swept, ())

    def _swept(self, group: Sequence[Symmetry], progress: Progress) -> Iterator[Layout | None]:
        moves, firsts = self._cover.moves(group)
        placements = []
        for (piece,), weights in moves.items():
            by_mask = {mask: one for one, mask in self._cover.masks(piece).items()}
            placements += [by_mask[mask] for mask in weights]
            yield None
        others = {i: firsts[one] for i, one in enumerate(placements) if one in firsts}
        image = lru_cache(None)(Symmetry.image)
        for indices in sweep.Sweep(self._cover, moves).covers(progress):
            layout = None if indices is None else tuple(placements[index] for index in indices)
            yield layout
            for symmetry in (one for index in indices or () for one in others.get(index, ())):
                yield tuple(image(symmetry, placement) for placement in layout or ())

    def _count(self, moves: Moves, progress: Progress) -> Work[int]:
        return sweep.Sweep(self._cover, moves).count(progress)


class _ExactCorners(Engine):
    """Like the tightest strategy, but with one more test, and content with any forced corner."""

    def __init__(self, remainder: Remainder, geometry: ExactGeometry) -> None:
        self._start, self._geometry = remainder, geometry

    def layouts(self, group: Sequence[Symmetry], progress: Progress) -> Iterator[Layout | None]:
        walk = Walk(self._branches, lambda one: one.is_layout, _MOST_CAVITIES_REMEMBERED, progress)
        return walk.from_state(self._start)

    def _branches(self, remainder: Remainder) -> list[tuple[Placement, Remainder]]:
        if remainder.cavity_of_impossible_area() or not all(
            self._geometry.sides_can_be_made(one, remainder.stock) for one in remainder.cavities
        ):
            return []
        corners = sorted(remainder.sharp_corners, key=lambda place: place[1].angle)
        if not (best := fewest_fits(corners, remainder.fits_at, good_enough=1)):
            return []
        (cavity, _), fits = best
        return [(fit, remainder.after(cavity, fit)) for fit in fits]


class _FloatCorners(Engine):
    """The same in floats."""

    def __init__(self, figure: Figure, given: Layout) -> None:
        self._search, self._symmetries = FloatSearch(figure, given), symmetries(figure)

    def layouts(self, group: Sequence[Symmetry], progress: Progress) -> Iterator[Layout | None]:
        search, turns, ready = self._search, self._symmetries, set[Placement]()
        most = _MOST_CAVITIES_REMEMBERED
        walk = Walk(search.branches, search.is_filled, most, progress, Board.likeness)
        made = lru_cache(_MOST_PLACEMENTS_REMEMBERED)(lambda maker: maker())
        for makers in walk.from_state(search.start):
            layout = None if makers is None else tuple(map(made, makers))
            # Placing images takes time, which a window that files the layouts does not have.
            for placement in set(layout or ()) - ready:
                if len(ready) > _MOST_PLACEMENTS_REMEMBERED:
                    ready.clear()
                family = {placement, *(turn.image(placement) for turn in turns)}
                ready |= {turn.image(one) for one in family for turn in turns} | family
                yield None
            yield layout


class _Rounded(Engine):
    """That again, at several tolerances, keeping the layouts that measure up."""

    def __init__(self, figure: Figure) -> None:
        self._figure = figure

    def layouts(self, group: Sequence[Symmetry], progress: Progress) -> Iterator[Layout | None]:
        def search(plain: Figure) -> Iterator[Layout | None]:
            progress.share = 0
            return _FloatCorners(plain, ()).layouts((), progress)

        return rounded_layouts(self._figure, search)
