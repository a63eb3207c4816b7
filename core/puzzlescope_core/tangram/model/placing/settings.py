"""The ways to set a piece into a corner, and whether the walls around it leave room."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import pi

from puzzlescope_core.tangram.geometry.merging import Patch
from puzzlescope_core.tangram.geometry.rings import (
    Ring,
    Vertex,
    coincide,
    core_of,
    crosses,
    mirrored,
    moved,
    points_of,
    surrounds,
)
from puzzlescope_core.tangram.model.pieces import Piece, Placement
from puzzlescope_core.tangram.model.placing.places import FloatPlacement

_GIVE = 0.7  # of the tolerance: a wall may reach in less far than carving will forgive
_SYMMETRIC = 0.25  # of the tolerance: one setting stands for another only if it fits as well

_Box = tuple[float, float, float, float]


@dataclass(frozen=True, slots=True, eq=False)
class Setting:
    """A piece with a sharp corner at the origin, and the side from there running east."""

    piece: Piece
    flipped: bool
    turn: complex
    ring: Ring
    """Starting at the origin."""
    core: list[complex]
    """The piece drawn in a little: what no wall may touch."""
    box: _Box
    slack: float
    """How far its angle at the origin may be off, in radians."""
    tolerance: float

    def at(self, corner: Vertex, part: int) -> Placement:
        turn, ring = self.turn * corner.way, moved(self.ring, corner.way, corner.at)
        return FloatPlacement.of(part, self.piece, self.flipped, turn, ring, self.tolerance)


@lru_cache(maxsize=512)
def settings_of(piece: Piece, tolerance: float) -> tuple[Setting, ...]:
    """Each different one: a square has a single setting, and a lopsided triangle six."""
    settings: list[Setting] = []
    for flipped in piece.flips:
        own = mirrored(piece.ring) if flipped else piece.ring
        for index, corner in enumerate(own):
            rotation = corner.way.conjugate()
            shift = -corner.at * rotation
            ring = moved(own[index:] + own[:index], rotation, shift)
            if corner.angle < pi and not any(
                coincide(points_of(ring), points_of(other.ring), _SYMMETRIC * tolerance)
                for other in settings
            ):
                core = core_of(ring, _GIVE * tolerance)
                slack = 3 * tolerance / min(ring[0].length, ring[-1].length)
                settings.append(
                    Setting(piece, flipped, rotation, ring, core, _box(core), slack, tolerance)
                )
    return tuple(settings)


class Walls:
    """A patch as seen from one of its corners, so that no setting has to be moved to be tried."""

    def __init__(self, patch: Patch, corner: Vertex) -> None:
        self._angle = corner.angle
        origin, back = corner.at, corner.way.conjugate()
        self._walls: list[tuple[float, float, float, float, complex, complex]] = []
        self._holes: list[complex] = []
        for ring in patch:
            start = (ring[-1].at - origin) * back
            if ring is not patch[0]:
                self._holes.append(start)
            for vertex in ring:
                end = (vertex.at - origin) * back
                left, right, low, high = start.real, end.real, start.imag, end.imag
                if left > right:
                    left, right = right, left
                if low > high:
                    low, high = high, low
                self._walls.append((left, right, low, high, start, end))
                start = end

    def admit(self, setting: Setting) -> bool:
        if setting.ring[0].angle > self._angle + setting.slack:
            return False
        return self.enclose(setting.core, setting.box)

    def enclose(self, core: list[complex], box: _Box) -> bool:
        left, right, low, high = box
        spot = core[0]
        for x0, x1, y0, y1, start, end in self._walls:
            if low < y1 and left < x1 and x0 < right and y0 < high and crosses(core, start, end):
                return False
        # At a corner whose sides are mere specks, a piece can lie outside and cross nothing.
        to_the_right = sum(
            (end.imag > start.imag) == (((spot - start) / (end - start)).imag > 0)
            for _, _, y0, y1, start, end in self._walls
            if y0 <= spot.imag < y1
        )
        return to_the_right % 2 == 1 and not any(surrounds(core, hole) for hole in self._holes)


def holds(patch: Patch, ring: Ring, tolerance: float) -> bool:
    """Whether a polygon lies within a patch, wherever it is."""
    core = core_of(ring, _GIVE * tolerance)
    return Walls(patch, Vertex(0, 1, 0, 0, 0)).enclose(core, _box(core))


def _box(points: Sequence[complex]) -> _Box:
    xs, ys = [point.real for point in points], [point.imag for point in points]
    return min(xs), max(xs), min(ys), max(ys)
