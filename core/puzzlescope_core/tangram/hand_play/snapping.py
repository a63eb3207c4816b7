"""Where a dropped piece comes to rest."""

from cmath import phase
from collections.abc import Iterator, Sequence
from math import degrees, dist, remainder

from puzzlescope_core.tangram.hand_play.coverage import area_of
from puzzlescope_core.tangram.model.figure import Figure, Spot
from puzzlescope_core.tangram.model.pose import Pose

REACH = 0.22
"""How near a corner or an edge must be to attract a piece of the tangram's size."""

_Edge = tuple[Spot, Spot]


def aligned(pose: Pose, figure: Figure) -> Pose:
    """The pose turned to the nearest angle that suits the part under it."""
    body = area_of([pose.points])
    shared, angle = max(
        (body.intersection(area_of(figure.draw_cavity(cavity))).area, part.frame.angle)
        for cavity, part in zip(figure.cavities, figure.parts, strict=True)
    )
    start, end = (complex(*corner) for corner in pose.points[:2])
    step = figure.pieces.turn_step
    askew = remainder(degrees(phase(end - start)) - angle, step)
    return pose._replace(angle=round(pose.angle - askew, 10)) if shared else pose


def snapped(pose: Pose, loops: Sequence[Sequence[Spot]], reach: float = REACH) -> Pose:
    """The pose drawn onto a nearby corner of the loops or, failing that, onto their edges."""
    corners = [corner for loop in loops for corner in loop]
    pulls = [(x - own_x, y - own_y) for own_x, own_y in pose.points for x, y in corners]
    if pull := _shortest(pulls, reach):
        return _moved(pose, pull)
    edges = [edge for loop in loops for edge in _edges(loop)]
    onto_edge = _shortest([pull for pull, _ in _edge_pulls(pose, edges, corners)], reach)
    if onto_edge is None:
        return pose
    along = next(way for pull, way in _edge_pulls(pose, edges, corners) if pull == onto_edge)
    pose = _moved(pose, onto_edge)
    # Then slide along that edge until another one is met.
    slides = []
    for pull, way in _edge_pulls(pose, edges, corners):
        if abs(crossing := _cross(way, along)) > 0.3:
            slides.append(_scaled(along, _cross(way, pull) / crossing))
    return _moved(pose, _shortest(slides, reach) or (0, 0))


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


def _shortest(pulls: Sequence[Spot], reach: float) -> Spot | None:
    near = (pull for pull in pulls if dist(pull, (0, 0)) < reach)
    return min(near, key=lambda pull: dist(pull, (0, 0)), default=None)


def _moved(pose: Pose, by: Spot) -> Pose:
    return pose._replace(x=pose.x + by[0], y=pose.y + by[1])


def _scaled(vector: Spot, factor: float) -> Spot:
    return vector[0] * factor, vector[1] * factor


def _cross(one: Spot, other: Spot) -> float:
    return one[0] * other[1] - one[1] * other[0]
