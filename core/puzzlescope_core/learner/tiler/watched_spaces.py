"""The space and the set that a tiler is given, and the steps that its board goes through."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Self

from puzzlescope_core.learner.tiler.runs import FIRST_CAVITY, Deed, Recipe
from puzzlescope_core.tangram import Placement
from puzzlescope_core.tangram.search.space import Space, SpaceCorner


class Catalogue:
    """Numbers each placement when a space first gives it."""

    def __init__(self) -> None:
        self.numbers: dict[Placement, int] = {}
        self.placements: list[Placement] = []
        self.recipes: list[Recipe] = []
        self.on_laid: Callable[[tuple[int, ...]], object] = id

    def numbers_of(self, value: object) -> tuple[int, ...] | None:
        """None unless it is a collection of placements."""
        if not isinstance(value, list | tuple | set | frozenset):
            return None
        try:
            return tuple(map(self.numbers.__getitem__, value))
        except (KeyError, TypeError):
            return None


def _itself(unchanging: object, _copies: object) -> object:
    return unchanging


class WatchedSpace(Space):
    catalogue: Catalogue
    laid: tuple[int, ...] = ()
    __deepcopy__ = _itself

    def fits(self, corner: SpaceCorner) -> list[Placement]:
        return self._enrolled(super().fits(corner), lambda: self.corners.index(corner))

    def fits_anywhere(self) -> list[Placement]:
        return self._enrolled(super().fits_anywhere(), lambda: FIRST_CAVITY)

    def first_cavity(self) -> Self:
        space = super().first_cavity()
        space.laid = *self.laid, FIRST_CAVITY
        return space

    def without(self, piece: Placement) -> Self:
        space = super().without(piece)
        space.laid = *self.laid, self.catalogue.numbers[piece]
        self.catalogue.on_laid(tuple(number for number in space.laid if number != FIRST_CAVITY))
        return space

    def _enrolled(self, fits: list[Placement], corner: Callable[[], int]) -> list[Placement]:
        catalogue = self.catalogue
        for fit, placement in enumerate(fits):
            if placement not in catalogue.numbers:
                # A deep copy would have other pieces than the set's, and be no placement of ours.
                type(placement).__deepcopy__ = _itself  # type: ignore[attr-defined]
                catalogue.numbers[placement] = len(catalogue.placements)
                catalogue.placements.append(placement)
                catalogue.recipes.append(Recipe(self.laid, corner(), fit))
        return fits


class WatchedSet(set[Any]):
    on_added: Callable[[object], object] = id

    def add(self, layout: Any) -> None:
        super().add(layout)
        self.on_added(layout)

    def update(self, *others: Iterable[Any]) -> None:
        for other in others:
            for layout in list(other):
                self.add(layout)

    def __ior__(self, other: Any) -> Self:  # type: ignore[misc]
        self.update(other)
        return self


class Steps:
    """Turns each new state of a board into single pieces being taken back and laid."""

    def __init__(self) -> None:
        self.events: list[int] = []
        self.deeds = bytearray()
        self.boards: list[int] = []
        self.boards_before, self.last_placements = [0], [0]
        self.lying: tuple[int, ...] = ()
        self._board = 0

    def go_to(self, placements: Sequence[int], event: int) -> None:
        wanted, kept = list(placements), 0
        for placement in self.lying:  # the order does not matter, since a board may be a set
            if placement not in wanted:
                break
            wanted.remove(placement)
            kept += 1
        for _ in self.lying[kept:]:
            self._add(Deed.TAKE_BACK, event)
            self._board = self.boards_before[self._board]
        for placement in wanted:
            self.boards_before.append(self._board)
            self.last_placements.append(placement)
            self._board = len(self.boards_before) - 1
            self._add(Deed.LAY, event)
        self.lying = *self.lying[:kept], *wanted

    def note(self, placements: Sequence[int], event: int) -> None:
        self.go_to(placements, event)
        self._add(Deed.NOTE, event)

    def _add(self, deed: Deed, event: int) -> None:
        self.events.append(max(event, *self.events[-1:], 0))
        self.deeds.append(deed)
        self.boards.append(self._board)
