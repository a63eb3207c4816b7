"""What a tiler did. Placements and boards are numbers, and are made again where they are needed."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

from puzzlescope_core.learner.record import Report
from puzzlescope_core.tangram import Figure, Layout, Placement
from puzzlescope_core.tangram.textbook import Space

FIRST_CAVITY = -1
"""In place of a placement or a corner."""


class Deed(IntEnum):
    LAY = 0
    TAKE_BACK = 1
    NOTE = 2
    """A layout is added to `found`."""


class Recipe(NamedTuple):
    """How to get a placement: lay these, and take that fit at that corner."""

    laid: tuple[int, ...]
    corner: int
    fit: int


@dataclass(frozen=True)
class TilerReport(Report):
    # By step:
    deeds: bytes = b""
    step_boards: Sequence[int] = ()
    """The board with the piece that is laid or taken back, or the one that is noted."""
    # By board, of which 0 is the empty one:
    boards_before: Sequence[int] = (0,)
    last_placements: Sequence[int] = (0,)

    recipes: Sequence[Recipe] = ()
    found: Sequence[int] = ()
    """The step that first notes each right layout, from 1."""
    missed: Sequence[tuple[int, ...]] = ()
    """The first of those that it did not find."""
    total: int | None = None
    placements: int = 0
    refused: int | None = None
    """The board that is no layout. Its last piece is the one that overlaps, if one does."""
    overlaps: bool = False

    def board(self, number: int) -> tuple[int, ...]:
        placements = []
        while number:
            placements.append(self.last_placements[number])
            number = self.boards_before[number]
        return tuple(reversed(placements))

    def figures(self) -> dict[str, int | None]:
        return {"found": len(self.found), "total": self.total, "placements": self.placements}


class Placements:
    """Follows recipes, each only when it is first asked for."""

    def __init__(self, figure: Figure, recipes: Sequence[Recipe]) -> None:
        self._recipes = recipes
        self._made: dict[int, Placement] = {}
        self._spaces: dict[tuple[int, ...], Space] = {(): Space.of(figure)}

    def __getitem__(self, number: int) -> Placement:
        if number not in self._made:
            laid, corner, fit = self._recipes[number]
            space = self._space(laid)
            is_anywhere = corner == FIRST_CAVITY
            fits = space.fits_anywhere() if is_anywhere else space.fits(space.corners[corner])
            self._made[number] = fits[fit]
        return self._made[number]

    def layout(self, numbers: Sequence[int]) -> Layout:
        return tuple(map(self.__getitem__, numbers))

    def _space(self, laid: tuple[int, ...]) -> Space:
        if laid not in self._spaces:
            before, last = self._space(laid[:-1]), laid[-1]
            is_cut = last == FIRST_CAVITY
            self._spaces[laid] = before.first_cavity() if is_cut else before.without(self[last])
        return self._spaces[laid]
