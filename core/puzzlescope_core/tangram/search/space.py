"""The geometry behind the textbook's searches, in the few words that they use."""

from puzzlescope_core.tangram.geometry.region import Cavity, Corner
from puzzlescope_core.tangram.model.figure import Figure
from puzzlescope_core.tangram.model.pieces import Placement, Stock
from puzzlescope_core.tangram.search.narrated import Search
from puzzlescope_core.tangram.search.remainder import Remainder, geometry_of
from puzzlescope_core.tangram.search.strategies import first_cavity

SpaceCorner = tuple[Cavity, Corner]


class Space:
    """What is still empty of a figure, and the pieces still unused. It never changes."""

    def __init__(self, remainder: Remainder) -> None:
        self._remainder = remainder

    @classmethod
    def of(cls, figure: Figure) -> "Space":
        return cls(Search(figure).start.node.remainder)

    @property
    def is_full(self) -> bool:
        return not self._remainder.cavities

    @property
    def unused(self) -> Stock:
        return self._remainder.stock

    @property
    def corners(self) -> list[SpaceCorner]:
        """Those under 180°. The first is the first cavity's bottom-left one."""
        return self._remainder.sharp_corners

    def areas_add_up(self) -> bool:
        """Whether each cavity has the area of some choice of the unused pieces."""
        cavities, stock = self._remainder
        return all(geometry_of(cavity).area_can_be_made(cavity, stock) for cavity in cavities)

    def fits(self, corner: SpaceCorner) -> list[Placement]:
        """Every way to set an unused piece into the corner, along its first side."""
        return list(self._remainder.fits_at(corner))

    def count_fits(self, corner: SpaceCorner) -> int:
        return len(self.fits(corner))

    def first_cavity(self) -> "Space":
        return Space(Remainder(self._remainder.cavities[:1], self.unused))

    def fits_anywhere(self) -> list[Placement]:
        """Every way to set a piece's own bottom-left corner into a corner of the first cavity."""
        return list(first_cavity(self._remainder).choices)

    def without(self, piece: Placement) -> "Space":
        """The space that is left once the piece is down."""
        (cavity,) = (
            one for one in self._remainder.cavities if geometry_of(one).lies_in(one, piece)
        )
        return Space(self._remainder.after(cavity, piece))
