"""Laying pieces by hand: snapping, overlaps, winning, and advice from the solver."""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import combinations
from math import dist
from operator import or_
from typing import TYPE_CHECKING, NamedTuple

from puzzlescope_core.tangram.geometry.region import Cavity
from puzzlescope_core.tangram.model.figure import Figure, Spot
from puzzlescope_core.tangram.model.pieces import Layout, Placement
from puzzlescope_core.tangram.model.pose import Pose, pose_of
from puzzlescope_core.tangram.search.enumeration import listing
from puzzlescope_core.tangram.search.narrated import Search
from puzzlescope_core.work import Work

if TYPE_CHECKING:
    from shapely.geometry.base import BaseGeometry

REACH = 0.22
"""How near a corner or an edge must be to attract a piece."""

_SAME = 0.03  # spots this close are one, and overlaps this thin are none

_GRID = 2**-20

_Edge = tuple[Spot, Spot]


class Advice(NamedTuple):
    """The layout that agrees with most of the pieces that are down."""

    agreeing: dict[int, Placement]
    """By the index of the pose."""
    missing: Layout


def aligned(pose: Pose, figure: Figure) -> Pose:
    """The pose turned to the nearest angle that suits the part under it."""
    body = _area([pose.points])
    shared, angle = max(
        (body.intersection(_area(figure.draw_cavity(cavity))).area, part.frame.angle)
        for cavity, part in zip(figure.cavities, figure.parts, strict=True)
    )
    return pose._replace(angle=angle + 45 * round((pose.angle - angle) / 45)) if shared else pose


def snapped(pose: Pose, loops: Sequence[Sequence[Spot]]) -> Pose:
    """The pose drawn onto a nearby corner of the loops or, failing that, onto their edges."""
    corners = [corner for loop in loops for corner in loop]
    pulls = [(x - own_x, y - own_y) for own_x, own_y in pose.points for x, y in corners]
    if pull := _shortest(pulls):
        return _moved(pose, pull)
    edges = [edge for loop in loops for edge in _edges(loop)]
    onto_edge = _shortest([pull for pull, _ in _edge_pulls(pose, edges, corners)])
    if onto_edge is None:
        return pose
    along = next(way for pull, way in _edge_pulls(pose, edges, corners) if pull == onto_edge)
    pose = _moved(pose, onto_edge)
    # Then slide along that edge until another one is met.
    slides = []
    for pull, way in _edge_pulls(pose, edges, corners):
        if abs(crossing := _cross(way, along)) > 0.3:
            slides.append(_scaled(along, _cross(way, pull) / crossing))
    return _moved(pose, _shortest(slides) or (0, 0))


def overlaps(poses: Sequence[Pose]) -> list[list[Spot]]:
    """The outlines of wherever two pieces lie on each other."""
    bodies = [_area([pose.points]) for pose in poses]
    shared = (one.intersection(other) for one, other in combinations(bodies, 2))
    return [ring for patch in shared if _is_thick(patch) for ring in _rings(patch)]


def outside(points: Sequence[Spot], figure: Figure, cavities: Sequence[Cavity]) -> list[list[Spot]]:
    """The outlines of wherever a polygon lies in none of the cavities."""
    room = reduce(or_, [_area(figure.draw_cavity(c)).buffer(1e-4) for c in cavities])
    return _rings(_area([points]).difference(room))


def covers(poses: Sequence[Pose], figure: Figure) -> bool:
    """Whether the pieces make a layout. Having its area, they need only leave no gap."""
    if len(poses) != len(figure.pieces.stock):
        return False
    covered = reduce(or_, [_area([pose.points]).buffer(_SAME) for pose in poses])
    return all(covered.covers(_area(figure.draw_cavity(cavity))) for cavity in figure.cavities)


def advise(poses: Sequence[Pose], figure: Figure) -> Work[Advice | None]:
    """None if the figure has no layout."""
    matches: dict[Placement, int | None] = {}
    best = None
    for layout in listing(Search(figure)):
        yield
        if layout is None:
            continue
        for placement in layout:
            if placement not in matches:
                matches[placement] = _index_of(pose_of(figure, placement), poses)
        agreeing = {index: one for one in layout if (index := matches[one]) is not None}
        if best is None or len(agreeing) > len(best.agreeing):
            best = Advice(agreeing, tuple(one for one in layout if matches[one] is None))
            if len(agreeing) == len(poses):
                break
    return best


def _index_of(wanted: Pose, poses: Sequence[Pose]) -> int | None:
    for index, pose in enumerate(poses):
        if pose.piece is wanted.piece and all(
            any(dist(corner, other) < _SAME for other in pose.points) for corner in wanted.points
        ):
            return index
    return None


def _area(loops: Sequence[Sequence[Spot]]) -> "BaseGeometry":
    """Repaired, as a loop may touch itself, and on a grid, or GEOS botches near-equal edges."""
    import shapely  # slow to import, and an empty board has no need of it

    valid = shapely.make_valid(shapely.Polygon(loops[0], loops[1:]), method="structure")
    return shapely.set_precision(valid, _GRID)


def _rings(shape: "BaseGeometry") -> list[list[Spot]]:
    import shapely

    rings = shapely.get_rings(shapely.get_parts(shape))
    return [[(x, y) for x, y in ring.coords] for ring in rings]


def _is_thick(patch: "BaseGeometry") -> bool:
    return not patch.buffer(-_SAME / 2).is_empty


def _edge_pulls(
    pose: Pose, edges: Sequence[_Edge], corners: Sequence[Spot]
) -> Iterator[tuple[Spot, Spot]]:
    """Moves that put a corner on an edge, one of them the pose's, each with that edge's bearing."""
    for sign, spots, sides in (1, pose.points, edges), (-1, corners, _edges(pose.points)):
        for start, end in sides:
            span = dist(start, end)
            way = (end[0] - start[0]) / span, (end[1] - start[1]) / span
            for x, y in spots:
                reach = x - start[0], y - start[1]
                if 0 <= reach[0] * way[0] + reach[1] * way[1] <= span:
                    yield _scaled((way[1], -way[0]), sign * _cross(way, reach)), way


def _edges(loop: Sequence[Spot]) -> list[_Edge]:
    return list(zip(loop, [*loop[1:], loop[0]], strict=True))


def _shortest(pulls: Sequence[Spot]) -> Spot | None:
    near = (pull for pull in pulls if dist(pull, (0, 0)) < REACH)
    return min(near, key=lambda pull: dist(pull, (0, 0)), default=None)


def _moved(pose: Pose, by: Spot) -> Pose:
    return pose._replace(x=pose.x + by[0], y=pose.y + by[1])


def _scaled(vector: Spot, factor: float) -> Spot:
    return vector[0] * factor, vector[1] * factor


def _cross(one: Spot, other: Spot) -> float:
    return one[0] * other[1] - one[1] * other[0]
