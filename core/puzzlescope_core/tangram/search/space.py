"""The geometry behind the textbook's searches, in the few words that they use."""

from copy import copy
from reprlib import repr as brief
from typing import Self

from puzzlescope_core.arguments import require
from puzzlescope_core.errors import PuzzleError
from puzzlescope_core.tangram.geometry.region import Cavity, Corner
from puzzlescope_core.tangram.model.figure import Figure, Spot
from puzzlescope_core.tangram.model.pieces import Placement, Stock
from puzzlescope_core.tangram.search.narrated import Search
from puzzlescope_core.tangram.search.remainder import Remainder


class SpaceCorner(tuple[Cavity, Corner]):
    """A cavity and one of its corners."""

    figure: Figure | None = None

    @property
    def point(self) -> Spot:
        """Where it is drawn, with y upwards."""
        cavity, corner = self
        assert self.figure is not None
        return self.figure.parts[cavity.part].frame.draw(corner)

    def __repr__(self) -> str:
        if self.figure is None:
            return "<corner>"
        x, y = (round(number, 2) + 0 for number in self.point)
        return f"<corner at ({x:g}, {y:g})>"


class Space:
    """What is still empty of a figure, and the pieces still unused. It never changes."""

    def __init__(self, remainder: Remainder, figure: Figure | None = None) -> None:
        require("Space's argument", remainder, Remainder, "left out: write Space.of(figure)")
        self._remainder, self._figure = remainder, figure

    @classmethod
    def of(cls, figure: Figure) -> Self:
        """The whole figure, with all its pieces."""
        return cls(Search(figure).start.node.remainder, figure)

    def __repr__(self) -> str:
        cavities, pieces = len(self._remainder.cavities), len(self.unused)
        room = {0: "full", 1: "1 cavity"}.get(cavities, f"{cavities} cavities")
        return f"<Space: {room}, {pieces} {'piece' if pieces == 1 else 'pieces'} unused>"

    @property
    def is_full(self) -> bool:
        """Whether no cavity is left."""
        return not self._remainder.cavities

    @property
    def has_forgotten(self) -> bool:
        """Whether `first_cavity` has dropped a cavity, which therefore stays empty."""
        return self._remainder.has_forgotten

    @property
    def unused(self) -> Stock:
        """The pieces that are not yet down, largest first."""
        return self._remainder.stock

    @property
    def corners(self) -> list[SpaceCorner]:
        """Those under 180°. The first is the first cavity's bottom-left one."""
        corners = list(map(SpaceCorner, self._remainder.sharp_corners))
        for corner in corners:
            corner.figure = self._figure
        return corners

    def areas_add_up(self) -> bool:
        """Whether each cavity has the area of some choice of the unused pieces."""
        return not self._remainder.cavity_of_impossible_area()

    def fits(self, corner: SpaceCorner) -> list[Placement]:
        """Every way to set an unused piece into the corner, along its first side."""
        if not isinstance(corner, tuple) or len(corner) != 2:
            raise PuzzleError(
                "space.fits takes one of space.corners, not {value}.", value=_short(corner)
            )
        if corner[0] not in self._remainder.cavities:
            raise PuzzleError("That corner belongs to another space. Take one of space.corners.")
        return list(self._remainder.fits_at(corner))

    def count_fits(self, corner: SpaceCorner) -> int:
        """How many placements `fits` gives."""
        return len(self.fits(corner))

    def first_cavity(self) -> Self:
        """A space that has forgotten all other cavities."""
        return self._with(self._remainder.first_cavity())

    def fits_anywhere(self) -> list[Placement]:
        """Every way to set a piece's own bottom-left corner into a corner of the first cavity."""
        return list(self._remainder.fits_anywhere())

    def without(self, piece: Placement) -> Self:
        """The space that is left once the piece is down. This one stays as it is."""
        if not hasattr(piece, "piece"):
            raise PuzzleError(
                "space.without takes one of the placements that space.fits gives, not {value}.",
                value=_short(piece),
            )
        if piece.piece not in self.unused:
            raise PuzzleError("That piece is already down in this space, and none like it is left.")
        if cavity := self._remainder.cavity_for(piece):
            return self._with(self._remainder.after(cavity, piece))
        raise PuzzleError("That placement does not fit this space. It came from another one.")

    def _with(self, remainder: Remainder) -> Self:
        space = copy(self)
        space._remainder = remainder
        return space


def _short(value: object) -> str:
    return f"a {type(value).__name__}" if isinstance(value, list | tuple) else brief(value)
