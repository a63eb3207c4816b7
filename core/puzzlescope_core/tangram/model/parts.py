"""The one way in: from outlines, however they were made, to the parts of a figure.

Rounding is settled, spare points go, parts that touch come apart, and the result is laid on the
set's lattice if it lies on one. No search ever meets a raw outline.
"""

from cmath import phase
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import cos, degrees, radians, sin

from puzzlescope_core.tangram.geometry.lattice import TANGRAM, Lattice, Laying, laid_on
from puzzlescope_core.tangram.geometry.merging import Patch, united
from puzzlescope_core.tangram.geometry.numbers import ONE
from puzzlescope_core.tangram.geometry.region import Loop, cavities_of, ends_of, loop_area, loop_of
from puzzlescope_core.tangram.geometry.rings import (
    FINE,
    Outline,
    from_bottom_left,
    points_of,
    ring_area,
)
from puzzlescope_core.tangram.model.piece_sets import PieceSet
from puzzlescope_core.tangram.model.placing.floats import FloatGeometry

Spot = tuple[float, float]
"""A point of the drawing, with y upwards, in units of a small triangle's leg."""

_OFF_A_LATTICE = 0.25  # of its unit: any further, and the nearest point is a guess
_OFF_A_FINER_LATTICE = 0.05


@dataclass(frozen=True)
class Axes:
    """Where a part's coordinates are drawn: turned by `angle` degrees, then moved by `offset`."""

    angle: float = 0.0
    offset: Spot = (0.0, 0.0)
    lattice: Lattice | None = TANGRAM
    """What the coordinates count, if the part lies on one."""

    @cached_property
    def turn(self) -> complex:
        return complex(cos(radians(self.angle)), sin(radians(self.angle)))

    def outward(self, point: complex) -> complex:
        """Where a point of the part's own plane is drawn."""
        return point * self.turn + complex(*self.offset)

    def inward(self, drawn: complex) -> complex:
        return (drawn - complex(*self.offset)) / self.turn

    def in_plane(self, point: tuple[int, ...]) -> complex:
        x, y = point[0] / ONE, point[1] / ONE
        return self.lattice.to_plane(x, y) if self.lattice else complex(x, y)

    def draw(self, point: tuple[int, ...]) -> Spot:
        at, (left, bottom), turn = self.in_plane(point), self.offset, self.turn
        x, y = at.real, at.imag
        return left + x * turn.real - y * turn.imag, bottom + x * turn.imag + y * turn.real


AS_DRAWN = Axes(lattice=None)


@dataclass(frozen=True)
class Part:
    """One connected stretch of a figure: an outer loop and its holes."""

    loops: tuple[Loop, ...]
    frame: Axes

    @property
    def area(self) -> float:
        """In small triangles."""
        lattice = self.frame.lattice
        return sum(map(loop_area, self.loops)) * (lattice.half_square if lattice else 1)


def parts_of(
    drawn: Iterable[tuple[Axes, Iterable[Outline]]], pieces: PieceSet, tolerance: float
) -> list[Part]:
    """The parts that outlines enclose. Each group of outlines has axes of its own."""
    groups = [(axes, _patches(outlines, tolerance)) for axes, outlines in drawn]
    area = sum(ring_area(ring) for _, patches in groups for patch in patches for ring in patch)
    for index, lattice in enumerate(pieces.lattices):
        reach = min(tolerance, (_OFF_A_FINER_LATTICE if index else _OFF_A_LATTICE) * lattice.unit)
        laid = [_on_lattice(axes, patches, lattice, reach) for axes, patches in groups]
        parts = [part for some in laid for part in some]
        misses = (sum(part.area for part in parts) - wanted for wanted in (area, pieces.area))
        if all(laid) and min(map(abs, misses)) < lattice.half_square / 2:
            return parts
    loops_of = FloatGeometry(tolerance).loops_of
    return [
        Part(loops_of(patch), Axes(axes.angle, axes.offset, None))
        for axes, patches in groups
        for patch in patches
    ]


def lowest_corner(part: Part) -> Spot:
    return min((round(y, 6), round(x, 6)) for x, y in map(part.frame.draw, part.loops[0]))


def _patches(outlines: Iterable[Outline], tolerance: float) -> list[Patch]:
    return [
        tuple(from_bottom_left(ring, tolerance) for ring in patch)
        for patch in united(outlines, tolerance)
        if ring_area(patch[0]) > 0
    ]


def _on_lattice(axes: Axes, patches: Sequence[Patch], lattice: Lattice, reach: float) -> list[Part]:
    """All on one lattice or, failing that, each on its own. Empty if some patch lies on none."""
    outlines = [points_of(ring) for patch in patches for ring in patch]
    if outlines and (laying := laid_on(lattice, outlines, reach)):
        return _parts_in(laying, axes, lattice)
    apart = [_on_lattice(axes, [patch], lattice, reach) for patch in patches if len(patches) > 1]
    return [part for some in apart for part in some] if all(apart) else []


def _parts_in(laying: Laying, axes: Axes, lattice: Lattice) -> list[Part]:
    origin = axes.outward(laying.origin)
    frame = Axes(axes.angle + degrees(phase(laying.turn)), (origin.real, origin.imag), lattice)
    # Corners that were apart may have come together, so the outlines are united once more.
    patches = _patches(([complex(*point) for point in loop] for loop in laying.loops), FINE)
    if not lattice.cells:
        return [Part(FloatGeometry(FINE).loops_of(patch), frame) for patch in patches]
    try:
        loops = [
            loop_of([(int(at.real) * ONE, int(at.imag) * ONE) for at in points_of(ring)])
            for patch in patches
            for ring in patch
        ]
        return [Part(cavity.loops, frame) for cavity in cavities_of(ends_of(loops))]
    except (ValueError, LookupError):  # they have come to cross
        return []
