"""A figure: its parts, the pieces that are to fill it, and the rules for them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from puzzlescope_core.arguments import ArgumentError, require
from puzzlescope_core.errors import PuzzleError
from puzzlescope_core.tangram.geometry.lattice import TANGRAM, Lattice
from puzzlescope_core.tangram.geometry.numbers import Point, turned
from puzzlescope_core.tangram.geometry.region import (
    Cavity,
    cavities_of,
    ends_of,
    loop_area,
    loop_of,
)
from puzzlescope_core.tangram.geometry.rings import FINE, Outline
from puzzlescope_core.tangram.model.parts import AS_DRAWN, Part, lowest_corner, parts_of
from puzzlescope_core.tangram.model.parts import Axes as Axes
from puzzlescope_core.tangram.model.parts import Spot as Spot
from puzzlescope_core.tangram.model.piece_sets import PIECE_SETS, PieceSet, piece_set
from puzzlescope_core.tangram.model.pieces import Placement
from puzzlescope_core.tangram.model.placing import Geometry
from puzzlescope_core.tangram.model.placing.exact import CellGeometry, ExactGeometry
from puzzlescope_core.tangram.model.placing.floats import FloatGeometry

ROUNDINGS_IN_A_TOLERANCE = 20
"""At the least."""
_PRECISE = 1.01e-5  # of the set's scale: the tolerance of a drawing with all its digits


@dataclass(frozen=True)
class Figure:
    name: str
    pieces: PieceSet
    parts: tuple[Part, ...]
    tolerance: float = 0.0
    """How far apart two points may be and count as one. It is never less than the set's."""
    spare_pieces: bool = False
    """Whether pieces may be left over, so that the figure need not have their area."""
    one_sided: bool = False
    """Whether every piece must stay face up."""

    def __post_init__(self) -> None:
        require("name", self.name, str)
        pieces = piece_set(self.pieces)
        require("parts", self.parts, Sequence, "the parts of a figure")
        for part in self.parts or [None]:
            require("each of the parts", part, Part)
        pieces = pieces.one_sided if self.one_sided else pieces.two_sided or pieces
        object.__setattr__(self, "pieces", pieces)
        object.__setattr__(self, "tolerance", max(self.tolerance, pieces.tolerance))
        if self.lattice and self.lattice not in pieces.lattices:  # the parts were another set's
            loops = [[complex(*spot) for spot in loop] for loop in self.outline]
            object.__setattr__(self, "parts", figure_of("", pieces, loops, self.tolerance).parts)
            del self.__dict__["outline"]

    @property
    def lattice(self) -> Lattice | None:
        """The one that all parts lie on, each in its own axes."""
        return self.parts[0].frame.lattice

    @property
    def is_exact(self) -> bool:
        """Whether no search of it has a tolerance, so that its counts are proved."""
        return bool(self.lattice and self.lattice.cells)

    @property
    def rounding(self) -> float:
        """The step that its corners or its pieces' were rounded to, or 0 if they are precise."""
        if self.lattice:
            return 0
        has_own = self.tolerance > self.pieces.tolerance or not self.pieces.rounding
        is_loose = has_own and self.tolerance > _PRECISE * self.pieces.scale
        return max(
            self.pieces.rounding, self.tolerance / ROUNDINGS_IN_A_TOLERANCE if is_loose else 0
        )

    @cached_property
    def geometry(self) -> Geometry:
        if self.lattice == TANGRAM:
            return ExactGeometry(TANGRAM)
        if self.lattice and self.is_exact:
            return CellGeometry(self.lattice)
        return FloatGeometry(max(self.tolerance, FINE))

    @cached_property
    def cavities(self) -> tuple[Cavity, ...]:
        """The empty figure, as one cavity for each part."""
        loops = (part.loops for part in self.parts)
        return tuple(Cavity(i, own, sum(map(loop_area, own))) for i, own in enumerate(loops))

    @property
    def area(self) -> float:
        """In small triangles."""
        return sum(part.area for part in self.parts)

    @property
    def piece_sets(self) -> list[PieceSet]:
        """The sets that it can be searched with: its own, and any tangram with the same area."""
        own = self.pieces.two_sided or self.pieces
        alike = [one for one in PIECE_SETS.values() if one.is_tangram and one.area == own.area]
        return alike if own in alike else [own]

    @cached_property
    def outline(self) -> list[list[Spot]]:
        """Every loop as drawn. Holes run clockwise."""
        return [list(map(part.frame.draw, loop)) for part in self.parts for loop in part.loops]

    def draw_cavity(self, cavity: Cavity) -> list[list[Spot]]:
        frame = self.parts[cavity.part].frame
        return [[frame.draw(corner) for corner in loop] for loop in cavity.loops]

    def draw(self, placement: Placement) -> list[Spot]:
        """A placed piece's corners as drawn."""
        if not isinstance(placement, Placement) or placement.part >= len(self.parts):
            raise ArgumentError("placement", "a Placement in this figure", placement)
        frame = self.parts[placement.part].frame
        return [frame.draw(point) for point in placement.points]


def figure_of(
    name: str, pieces: PieceSet, outlines: Iterable[Outline], tolerance: float = FINE
) -> Figure:
    """The figure that outlines enclose. They run anticlockwise, or clockwise to cut a hole."""
    tolerance = max(tolerance, pieces.tolerance, FINE)
    parts = sorted(parts_of([(AS_DRAWN, outlines)], pieces, tolerance), key=lowest_corner)
    if not parts:
        raise PuzzleError("This outline encloses nothing.")
    return Figure(name, pieces, tuple(parts), 0 if parts[0].frame.lattice else tolerance)


def assemble(
    name: str, pieces: PieceSet, groups: Iterable[tuple[Axes, Iterable[Sequence[Point]]]]
) -> Figure:
    """The tangram figure covered by groups of exact polygons, each group in axes of its own.

    Polygons run anticlockwise, or clockwise to cut a hole, and must not overlap.
    """
    parts = []
    for frame, polygons in groups:
        # Keep all axes near upright, so that their bottom left is the one that people see.
        eighths = round(frame.angle / 45)
        upright = Axes(frame.angle - 45 * eighths, frame.offset)
        loops = (loop_of([turned(point, eighths) for point in points]) for points in polygons)
        parts += [Part(cavity.loops, upright) for cavity in cavities_of(ends_of(loops))]
    return Figure(name, pieces, tuple(sorted(parts, key=lowest_corner)))
