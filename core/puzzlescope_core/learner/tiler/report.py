"""What a tiler did. Placements and boards are numbers, and are made again where they are needed."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from puzzlescope_core.learner.report import Figures, Report
from puzzlescope_core.learner.tiler.runs import FIRST_CAVITY, Recipe, Tiling
from puzzlescope_core.tangram import Figure, Layout, Placement
from puzzlescope_core.tangram.textbook import Space


@dataclass(frozen=True)
class TilerReport(Report):
    tiling: Tiling = field(default_factory=Tiling)
    found: Sequence[int] = ()
    """The step that first notes each right layout, from 1."""
    missed: Sequence[tuple[int, ...]] = ()
    """The first of those that it did not find."""
    total: int | None = None
    refused: int | None = None
    """The board that is no layout. Its last piece is the one that overlaps, if one does."""
    overlaps: bool = False
    other_figure: str = ""
    """As JSON, if the run was on another figure than the job's own."""

    def figures(self) -> Figures:
        return {"found": len(self.found), "total": self.total, "placements": self.tiling.placements}


class Placements:
    """Follows recipes, each only when it is first asked for."""

    def __init__(self, figure: Figure, recipes: Sequence[Recipe]) -> None:
        self._recipes = recipes
        self._made: dict[int, Placement] = {}
        self._spaces: dict[tuple[int, ...], Space] = {(): Space.of(figure)}

    def __getitem__(self, number: int) -> Placement:
        if number not in self._made:
            laid, corner, fit = self._recipes[number]
            space = self.space(laid)
            is_anywhere = corner == FIRST_CAVITY
            fits = space.fits_anywhere() if is_anywhere else space.fits(space.corners[corner])
            self._made[number] = fits[fit]
        return self._made[number]

    def layout(self, numbers: Sequence[int]) -> Layout:
        return tuple(map(self.__getitem__, numbers))

    def space(self, laid: tuple[int, ...]) -> Space:
        if laid not in self._spaces:
            before, last = self.space(laid[:-1]), laid[-1]
            is_cut = last == FIRST_CAVITY
            self._spaces[laid] = before.first_cavity() if is_cut else before.without(self[last])
        return self._spaces[laid]
