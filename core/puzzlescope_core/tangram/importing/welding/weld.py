"""Welding loose pieces into an exact figure that is drawn in the same place."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import combinations, product

from shapely import Polygon, contains_xy
from shapely.geometry.base import BaseGeometry

from puzzlescope_core.errors import PuzzleError
from puzzlescope_core.tangram.geometry.numbers import to_floats
from puzzlescope_core.tangram.importing.angles import mean_bearing, tilt
from puzzlescope_core.tangram.importing.polygons import solid_part
from puzzlescope_core.tangram.importing.welding.contacts import overlap_error, settling
from puzzlescope_core.tangram.model.figure import Axes, Figure, Spot, assemble
from puzzlescope_core.tangram.model.piece_sets import PieceSet
from puzzlescope_core.tangram.model.pieces import Layout, Placement, Shape, turned_placement
from puzzlescope_core.tangram.model.pose import Pose, centre
from puzzlescope_core.work import Work, finish

_DEGREES_PER_UNIT = 40  # a turn this large moves a large piece's tip by about a unit
_DEEPEST_OVERLAP = 1.5  # in tolerances
_MOST_NUDGES = 20


@dataclass
class _Group:
    """Exact placements in one frame."""

    frame: Axes
    placements: list[Placement]

    @property
    def polygons(self) -> list[list[Spot]]:
        return [[self.frame.draw(point) for point in one.points] for one in self.placements]


def weld(poses: Sequence[Pose], pieces: PieceSet, name: str) -> tuple[Figure, Layout]:
    """The figure that the poses make, and their layout of it, in the same order.

    Pieces that nearly touch or line up are made to. Raises PuzzleError if pieces overlap.
    """
    return finish(welding(poses, pieces, name))


def welding(
    poses: Sequence[Pose], pieces: PieceSet, name: str, tolerance: float = 0.05
) -> Work[tuple[Figure, Layout]]:
    """The tolerance must stay under 3/2 − √2, the least gap that real figures often have."""
    if sorted(pose.piece.name for pose in poses) != sorted(piece.name for piece in pieces.stock):
        raise PuzzleError("A figure needs every piece of its set, each once.")
    for one, other in combinations([pose.points for pose in poses], 2):
        if abs(way_out(one, other)) > _DEEPEST_OVERLAP * tolerance:
            raise overlap_error()
    yield
    families = _families(poses, tolerance)
    groups = []
    for family in families:
        yield
        groups.append((yield from _weld_family([poses[index] for index in family], tolerance)))
    yield from _nudge_apart(groups, tolerance)
    polygons = [(group.frame, [one.points for one in group.placements]) for group in groups]
    figure = assemble(name, pieces, polygons)
    parts = {cavity.part: solid_part(figure, cavity) for cavity in figure.cavities}
    placed = {}
    for family, group in zip(families, groups, strict=True):
        for index, placement in zip(family, group.placements, strict=True):
            yield
            placed[index] = placement._replace(part=_part_under(parts, group.frame, placement))
    return figure, tuple(placed[index] for index in range(len(poses)))


def _families(poses: Sequence[Pose], tolerance: float) -> list[list[int]]:
    """The poses that will share a frame, by index, the largest family first."""
    families: list[list[int]] = []
    for index, pose in enumerate(poses):
        kin = [f for f in families if any(_are_aligned(pose, poses[i], tolerance) for i in f)]
        families = [family for family in families if family not in kin]
        families.append(sorted([index, *(member for family in kin for member in family)]))
    return sorted(families, key=len, reverse=True)


def _are_aligned(one: Pose, other: Pose, tolerance: float) -> bool:
    """Whether they lie at nearly the same angle; sharing an edge makes up for a little more."""
    apart = abs(tilt(one.angle, other.angle)) / _DEGREES_PER_UNIT
    if not tolerance < apart < 3 * tolerance:
        return apart <= tolerance
    near = Polygon(other.points).buffer(tolerance)
    return Polygon(one.points).exterior.intersection(near).length > 0.5


def _weld_family(poses: Sequence[Pose], tolerance: float) -> Work[_Group]:
    angle = mean_bearing((pose.angle, pose.piece.area) for pose in poses)
    onward = _rotation(angle)
    shapes = [_nearest_shape(pose, angle) for pose in poses]
    spots = [
        complex(pose.x, pose.y) / onward - complex(*centre([to_floats(c[:2]) for c in s.corners]))
        for pose, s in zip(poses, shapes, strict=True)
    ]
    points = yield from settling(shapes, [(spot.real, spot.imag) for spot in spots], tolerance)
    shift = (sum(spots) - sum(complex(*to_floats(point)) for point in points)) / len(spots) * onward
    placements = [Placement(0, shape, *point) for shape, point in zip(shapes, points, strict=True)]
    return _Group(Axes(angle, (shift.real, shift.imag)), placements)


def _rotation(angle: float) -> complex:
    return complex(1j ** (angle / 90))


def _nearest_shape(pose: Pose, bearing: float) -> Shape:
    upright = Placement(0, pose.piece.shapes[0], 0, 0)
    return turned_placement(upright, round((pose.angle - bearing) / 45) % 8, pose.flipped).shape


def _nudge_apart(groups: Sequence[_Group], tolerance: float) -> Work[None]:
    """Move tilted groups out of each other. One that is wedged may keep a trace of overlap."""
    deepest = 0.0
    for _ in range(_MOST_NUDGES):
        deepest = 0.0
        for larger, smaller in combinations(groups, 2):
            yield
            pairs = product(smaller.polygons, larger.polygons)
            way = max((way_out(*pair) for pair in pairs), key=abs)
            x, y = smaller.frame.offset
            smaller.frame = replace(smaller.frame, offset=(x + way.real, y + way.imag))
            deepest = max(deepest, abs(way))
        if deepest < 1e-9:
            return
    if deepest > tolerance:
        raise overlap_error()


def way_out(mover: list[Spot], fixed: list[Spot]) -> complex:
    """The shortest move that takes one convex, anticlockwise polygon out of another."""
    ours, theirs = [complex(*spot) for spot in mover], [complex(*spot) for spot in fixed]
    ways = []
    for sign, walls, tips in (1, theirs, ours), (-1, ours, theirs):
        for start, end in zip(walls, walls[1:] + walls[:1], strict=True):
            along = (end - start) / abs(end - start)
            depth = max(((tip - start) / along).imag for tip in tips)
            if depth <= 0:
                return 0
            ways.append(-1j * sign * along * depth)
    return min(ways, key=abs)


def _part_under(parts: dict[int, BaseGeometry], frame: Axes, placement: Placement) -> int:
    middle = centre([frame.draw(point) for point in placement.points])
    return next(part for part, solid in parts.items() if contains_xy(solid, *middle))
