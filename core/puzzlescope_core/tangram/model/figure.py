"""A figure: exact parts, and where each of them is drawn."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import cos, radians, sin

from puzzlescope_core.arguments import ArgumentError, require
from puzzlescope_core.tangram.geometry.numbers import ONE, Point, turned
from puzzlescope_core.tangram.geometry.region import Cavity, Loop, cavities_of, ends_of, loop_of
from puzzlescope_core.tangram.model.pieces import PIECE_SETS, PieceSet, Placement, piece_set

Spot = tuple[float, float]
"""A point of the drawing, with y upwards, in units of a small triangle's leg."""


@dataclass(frozen=True)
class Frame:
    """Where exact coordinates are drawn: turned by `angle` degrees, then moved by `offset`."""

    angle: float = 0.0
    offset: Spot = (0.0, 0.0)

    def draw(self, point: tuple[int, ...]) -> Spot:
        x, y = point[0] / ONE, point[1] / ONE
        cosine, sine = cos(radians(self.angle)), sin(radians(self.angle))
        return self.offset[0] + x * cosine - y * sine, self.offset[1] + x * sine + y * cosine


@dataclass(frozen=True)
class Part:
    """One connected stretch of a figure: an outer loop and its holes."""

    loops: tuple[Loop, ...]
    frame: Frame


@dataclass(frozen=True)
class Figure:
    name: str
    pieces: PieceSet
    parts: tuple[Part, ...]

    def __post_init__(self) -> None:
        require("name", self.name, str)
        object.__setattr__(self, "pieces", piece_set(self.pieces))
        require("parts", self.parts, Sequence, "the parts of a figure")
        for part in self.parts or [None]:
            require("each of the parts", part, Part)

    @cached_property
    def cavities(self) -> tuple[Cavity, ...]:
        """The empty figure, as one cavity for each part."""
        return tuple(
            cavity
            for index, part in enumerate(self.parts)
            for cavity in cavities_of(ends_of(part.loops), index)
        )

    @property
    def piece_sets(self) -> list[PieceSet]:
        """Every set with this figure's area."""
        return [other for other in PIECE_SETS.values() if other.area == self.pieces.area]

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
    name: str, pieces: PieceSet, groups: Iterable[tuple[Frame, Iterable[Sequence[Point]]]]
) -> Figure:
    """The figure covered by groups of polygons, each group in a frame of its own.

    Polygons run anticlockwise, or clockwise to cut a hole, and must not overlap.
    """
    parts = []
    for frame, polygons in groups:
        # Keep every frame near upright, so that its bottom left is the one that people see.
        eighths = round(frame.angle / 45)
        upright = Frame(frame.angle - 45 * eighths, frame.offset)
        loops = (loop_of([turned(point, eighths) for point in points]) for points in polygons)
        parts += [Part(cavity.loops, upright) for cavity in cavities_of(ends_of(loops))]
    return Figure(name, pieces, tuple(sorted(parts, key=_lowest_corner)))


def _lowest_corner(part: Part) -> Spot:
    return min((round(y, 6), round(x, 6)) for x, y in map(part.frame.draw, part.loops[0]))
