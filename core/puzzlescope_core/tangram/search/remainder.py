"""What is left to do, and the few questions that a search asks of geometry about it."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple, Protocol, cast

from puzzlescope_core.arguments import ArgumentError, require
from puzzlescope_core.tangram.geometry.region import Cavity, Corner
from puzzlescope_core.tangram.model.figure import Figure
from puzzlescope_core.tangram.model.floating import FloatCavity
from puzzlescope_core.tangram.model.pieces import Placement, Stock, without
from puzzlescope_core.tangram.search import placing as exact_placing
from puzzlescope_core.tangram.search.floating import placing as float_placing


class Geometry(Protocol):
    """Two modules answer these: one in exact numbers at 45°, and one in floats at any angle."""

    def fits_at(self, cavity: Cavity, corner: Corner, stock: Stock) -> Iterator[Placement]: ...
    def tries_at(self, cavity: Cavity, corner: Corner, stock: Stock) -> list[Placement]: ...
    def fits_anywhere(self, cavity: Cavity, stock: Stock) -> Iterator[Placement]: ...
    def tries_anywhere(self, cavity: Cavity, stock: Stock) -> list[Placement]: ...
    def starts_at_a_corner(self, cavity: Cavity, placement: Placement) -> bool: ...
    def area_can_be_made(self, cavity: Cavity, stock: Stock) -> bool: ...
    def lies_in(self, cavity: Cavity, placement: Placement) -> bool: ...
    def carve(self, cavities: Iterable[Cavity], placement: Placement) -> tuple[Cavity, ...]: ...


def geometry_of(cavity: Cavity) -> Geometry:
    return cast(Geometry, float_placing) if isinstance(cavity, FloatCavity) else exact_placing


class Remainder(NamedTuple):
    """What is left to do: cavities to fill, and pieces to fill them with."""

    cavities: tuple[Cavity, ...]
    stock: Stock

    @property
    def sharp_corners(self) -> list[tuple[Cavity, Corner]]:
        return [(cavity, corner) for cavity in self.cavities for corner in cavity.sharp_corners]

    def fits_at(self, place: tuple[Cavity, Corner]) -> Iterator[Placement]:
        return geometry_of(place[0]).fits_at(*place, self.stock)

    def has_room_for(self, placement: Placement) -> bool:
        return placement.piece in self.stock and any(
            geometry_of(cavity).lies_in(cavity, placement) for cavity in self.cavities
        )

    def after(self, cavity: Cavity, placement: Placement) -> "Remainder":
        """What is left of that cavity comes first, so that it is finished before the others."""
        others = (other for other in self.cavities if other is not cavity)
        return Remainder(
            (*geometry_of(cavity).carve([cavity], placement), *others),
            without(self.stock, placement.piece),
        )


def remainder_of(figure: Figure, given: Iterable[Placement] = ()) -> Remainder:
    """What is left of a figure once the given pieces are down."""
    cavities, stock = figure.cavities, figure.pieces.stock
    for placement in given:
        require("each given piece", placement, Placement)
        if not Remainder(cavities, stock).has_room_for(placement):
            raise ArgumentError("given", "pieces of the set that fit side by side", placement)
        inside = [cavity for cavity in cavities if cavity.part == placement.part]
        others = [cavity for cavity in cavities if cavity.part != placement.part]
        cavities = (*others, *geometry_of(inside[0]).carve(inside, placement))
        stock = without(stock, placement.piece)
    return Remainder(tuple(sorted(cavities, key=lambda cavity: cavity.part)), stock)
