"""A figure: its parts, and where each of them is drawn."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import cos, radians, sin

from puzzlescope_core.arguments import ArgumentError, require
from puzzlescope_core.tangram.geometry.numbers import ONE, Point, turned
from puzzlescope_core.tangram.geometry.region import Cavity, Loop, cavities_of, ends_of, loop_of
from puzzlescope_core.tangram.geometry.rings import FINE
from puzzlescope_core.tangram.model.floating import FloatCavity, cavity_of, patch_of
from puzzlescope_core.tangram.model.pieces import PIECE_SETS, PieceSet, Placement, piece_set

Spot = tuple[float, float]
"""A point of the drawing, with y upwards, in units of a small triangle's leg."""


@dataclass(frozen=True)
class Axes:
    """Where exact coordinates are drawn: turned by `angle` degrees, then moved by `offset`."""

    angle: float = 0.0
    offset: Spot = (0.0, 0.0)

    @property
    def turn(self) -> complex:
        return complex(cos(radians(self.angle)), sin(radians(self.angle)))

    def outward(self, point: complex) -> complex:
        """Where a point of floating geometry is drawn."""
        return point * self.turn + complex(*self.offset)

    def inward(self, drawn: complex) -> complex:
        return (drawn - complex(*self.offset)) / self.turn

    def draw(self, point: tuple[int, ...]) -> Spot:
        x, y = point[0] / ONE, point[1] / ONE
        cosine, sine = cos(radians(self.angle)), sin(radians(self.angle))
        return self.offset[0] + x * cosine - y * sine, self.offset[1] + x * sine + y * cosine


@dataclass(frozen=True)
class Part:
    """One connected stretch of a figure: an outer loop and its holes."""

    loops: tuple[Loop, ...]
    frame: Axes


@dataclass(frozen=True)
class Figure:
    name: str
    pieces: PieceSet
    parts: tuple[Part, ...]
    tolerance: float = 0.0
    """How far apart two points may be and count as one. It is never less than the set's."""

    def __post_init__(self) -> None:
        require("name", self.name, str)
        object.__setattr__(self, "pieces", piece_set(self.pieces))
        require("parts", self.parts, Sequence, "the parts of a figure")
        for part in self.parts or [None]:
            require("each of the parts", part, Part)
        object.__setattr__(self, "tolerance", max(self.tolerance, self.pieces.tolerance))
        if self.tolerance and self.pieces.is_tangram:
            raise ArgumentError("tolerance", "0 for a tangram", self.tolerance)

    @cached_property
    def is_exact(self) -> bool:
        """Whether no search of it rounds a number, so that finding no layout is a proof.

        Floats are exact where they stay whole, as they do with polyominoes on their grid.
        """
        if self.pieces.is_tangram:
            return True
        rings = [piece.ring for piece in self.pieces.stock]
        rings += [ring for cavity in self.float_cavities for ring in cavity.patch]
        sides = (vertex for ring in rings for vertex in ring)
        return self.tolerance <= FINE and all(side.root and side.way**4 == 1 for side in sides)

    @cached_property
    def float_cavities(self) -> tuple[FloatCavity, ...]:
        """The empty figure in floating geometry."""
        patches = (patch_of(part.loops) for part in self.parts)
        return tuple(cavity_of(patch, i, self.tolerance) for i, patch in enumerate(patches))

    @cached_property
    def cavities(self) -> tuple[Cavity, ...]:
        """The empty figure, as one cavity for each part."""
        if not self.pieces.is_tangram:
            return self.float_cavities
        return tuple(
            cavity
            for index, part in enumerate(self.parts)
            for cavity in cavities_of(ends_of(part.loops), index)
        )

    @property
    def piece_sets(self) -> list[PieceSet]:
        """The sets that it can be searched with: its own, and any tangram with the same area."""
        if not self.pieces.is_tangram:
            return [self.pieces]
        tangrams = (other for other in PIECE_SETS.values() if other.is_tangram)
        return [other for other in tangrams if other.area == self.pieces.area]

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


def assemble(
    name: str, pieces: PieceSet, groups: Iterable[tuple[Axes, Iterable[Sequence[Point]]]]
) -> Figure:
    """The figure covered by groups of polygons, each group in a frame of its own.

    Polygons run anticlockwise, or clockwise to cut a hole, and must not overlap.
    """
    parts = []
    for frame, polygons in groups:
        # Keep every frame near upright, so that its bottom left is the one that people see.
        eighths = round(frame.angle / 45)
        upright = Axes(frame.angle - 45 * eighths, frame.offset)
        loops = (loop_of([turned(point, eighths) for point in points]) for points in polygons)
        parts += [Part(cavity.loops, upright) for cavity in cavities_of(ends_of(loops))]
    return Figure(name, pieces, tuple(sorted(parts, key=lowest_corner)))


def lowest_corner(part: Part) -> Spot:
    return min((round(y, 6), round(x, 6)) for x, y in map(part.frame.draw, part.loops[0]))
