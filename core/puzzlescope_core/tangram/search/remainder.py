"""What is left to do in a search, and the ways to go on from there."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace

from puzzlescope_core.arguments import ArgumentError, require
from puzzlescope_core.tangram.geometry.region import Cavity, Corner
from puzzlescope_core.tangram.model.figure import Figure
from puzzlescope_core.tangram.model.pieces import Placement, Stock, without
from puzzlescope_core.tangram.model.placing import Geometry


@dataclass(frozen=True, slots=True)
class Remainder:
    """Cavities to fill, and pieces to fill them with."""

    cavities: tuple[Cavity, ...]
    stock: Stock
    figure: Figure = field(compare=False, repr=False)
    has_forgotten: bool = False
    """Whether some cavity was left unfilled, and is no longer among the cavities."""

    @property
    def geometry(self) -> Geometry:
        return self.figure.geometry

    @property
    def is_layout(self) -> bool:
        if self.cavities or self.has_forgotten:
            return False
        return self.figure.spare_pieces or not self.stock

    @property
    def sharp_corners(self) -> list[tuple[Cavity, Corner]]:
        return [(cavity, corner) for cavity in self.cavities for corner in cavity.sharp_corners]

    def cavity_of_impossible_area(self) -> Cavity | None:
        """The smallest whose area no choice of the pieces has. It spoils the others' too."""
        can_be_made = self.geometry.area_can_be_made
        impossible = (one for one in self.cavities if not can_be_made(one, self.stock))
        return min(impossible, key=lambda cavity: cavity.area, default=None)

    def fits_at(self, place: tuple[Cavity, Corner]) -> Iterator[Placement]:
        return self.geometry.fits_at(*place, self.stock)

    def fits_anywhere(self) -> Iterator[Placement]:
        """Each piece that fits with its own bottom-left corner in a corner of the first cavity."""
        return self._at_every_corner(self.geometry.fits_at)

    def tries_anywhere(self) -> Iterator[Placement]:
        """Those fits, and the misfits between them."""
        return self._at_every_corner(self.geometry.tries_at)

    def cavity_for(self, placement: Placement) -> Cavity | None:
        """The one that has room for it, if its piece is still unused."""
        if placement.piece not in self.stock:
            return None
        return next((one for one in self.cavities if self.geometry.lies_in(one, placement)), None)

    def after(self, cavity: Cavity, placement: Placement) -> "Remainder":
        """What is left of that cavity comes first, so that it is finished before the others."""
        others = (other for other in self.cavities if other is not cavity)
        cavities = (*self.geometry.carve(cavity, placement), *others)
        stock = without(self.stock, placement.piece)
        return Remainder(cavities, stock, self.figure, self.has_forgotten)

    def first_cavity(self) -> "Remainder":
        """With the other cavities forgotten."""
        if len(self.cavities) < 2:
            return self
        return replace(self, cavities=self.cavities[:1], has_forgotten=True)

    def _at_every_corner(
        self, settings: Callable[[Cavity, Corner, Stock], Iterator[Placement]]
    ) -> Iterator[Placement]:
        for cavity in self.cavities[:1]:
            corners = sorted(cavity.sharp_corners, key=self.geometry.height)
            for piece in dict.fromkeys(self.stock):
                for corner in corners:
                    for placement in settings(cavity, corner, (piece,)):
                        if self.geometry.starts_at(corner, placement):
                            yield placement


def remainder_of(figure: Figure, given: Iterable[Placement] = ()) -> Remainder:
    """What is left of a figure once the given pieces are down."""
    left = Remainder(figure.cavities, figure.pieces.stock, figure)
    for placement in given:
        require("each given piece", placement, Placement)
        if not (cavity := left.cavity_for(placement)):
            raise ArgumentError("given", "pieces of the set that fit side by side", placement)
        left = left.after(cavity, placement)
    height = figure.geometry.height
    in_order = sorted(left.cavities, key=lambda one: (one.part, height(one.loops[0][0])))
    return replace(left, cavities=tuple(in_order))
