"""The few questions that a search asks of geometry. A figure has the geometry that answers them.

`exact.py` answers in whole numbers, for figures on a lattice. `floats.py` answers for all others,
within a tolerance.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Protocol, TypeVar

from puzzlescope_core.tangram.geometry.region import Cavity, Corner, Loop
from puzzlescope_core.tangram.geometry.rings import Outline
from puzzlescope_core.tangram.model.pieces import Layout, Piece, Placement, Stock

Place = TypeVar("Place")
Fit = TypeVar("Fit")

Site = tuple[Cavity, Corner]
Mover = Callable[[Placement], Placement]


@dataclass(frozen=True, slots=True)
class Motion:
    """Mirrors points in the x axis if `flips`, then turns them, then shifts them."""

    flips: bool
    turn: complex
    shift: complex = 0

    def of_outline(self, outline: Outline) -> list[complex]:
        """Its image, with the inside still on its left."""
        shift, turn = self.shift, self.turn
        if self.flips:
            return [shift + turn * point.conjugate() for point in reversed(outline)]
        return [shift + turn * point for point in outline]

    def taking(self, point: complex, to: complex) -> "Motion":
        """The same flip and turn, with the shift that takes the point there."""
        return Motion(self.flips, self.turn, self.shift + to - self(point))

    def __call__(self, point: complex) -> complex:
        return self.shift + self.turn * (point.conjugate() if self.flips else point)


class Geometry(Protocol):
    def height(self, corner: Corner) -> tuple[float, float]:
        """A sort key that puts the lowest, then leftmost, corner first."""

    def area_of(self, piece: Piece) -> float:
        """In the unit of a cavity's area."""

    def area_can_be_made(self, cavity: Cavity, stock: Stock) -> bool:
        """Whether some choice of the pieces has the cavity's area."""

    def fits_at(self, cavity: Cavity, corner: Corner, stock: Stock) -> Iterator[Placement]:
        """Every piece that can lie in the corner with an edge along its first side."""

    def tightest(self, sites: Iterable[Site], stock: Stock) -> tuple[Site, Layout] | None:
        """The first of the corners that has the fewest fits, and those fits."""

    def tries_at(self, cavity: Cavity, corner: Corner, stock: Stock) -> Iterator[Placement]:
        """The fits at a corner, and the misfits between them."""

    def starts_at(self, corner: Corner, placement: Placement) -> bool:
        """Whether the piece's own bottom-left corner is in that corner, along its first side."""

    def lies_in(self, cavity: Cavity, placement: Placement) -> bool: ...

    def carve(self, cavity: Cavity, placement: Placement) -> tuple[Cavity, ...]:
        """What is left of the cavity, from the bottom left."""

    def placed(self, part: int, piece: Piece, motion: Motion) -> Placement | None:
        """The piece where the motion takes its outline, or None if no layout can have it so."""

    def mover(
        self, source: tuple[Loop, ...], target: tuple[Loop, ...], part: int, motion: Motion
    ) -> Mover | None:
        """What moves placements along when the motion lays the source on part number `part`."""


def fewest_fits(
    corners: Iterable[Place], fits_of: Callable[[Place], Iterable[Fit]], good_enough: int = 0
) -> tuple[Place, tuple[Fit, ...]] | None:
    """The first corner with the fewest fits, or with at most `good_enough`, and those fits."""
    best: tuple[Place, tuple[Fit, ...]] | None = None
    for corner in corners:
        fits = tuple(islice(fits_of(corner), len(best[1]) if best else None))
        if best is None or len(fits) < len(best[1]):
            best = corner, fits
            if len(fits) <= good_enough:
                break
    return best
