"""Where a dropped piece of any set comes to rest: flush against the edge that it is dropped on."""

from cmath import phase
from collections.abc import Iterator, Sequence
from math import degrees, remainder

from puzzlescope_core.tangram.geometry.rings import around
from puzzlescope_core.tangram.hand_play.snapping import REACH, aligned, snapped
from puzzlescope_core.tangram.model.figure import Figure, Spot
from puzzlescope_core.tangram.model.piece_sets import SMALL_STEP, PieceSet
from puzzlescope_core.tangram.model.pose import Pose

_Edge = tuple[complex, complex]

_MOST_TURNS_TRIED = 5
_FLUSH = 1e-4


def resting(pose: Pose, others: Sequence[Pose], pieces: PieceSet, figure: Figure | None) -> Pose:
    """The pose drawn onto the other pieces, and onto the figure's outline if there is one."""
    outline = figure.outline if figure else []
    loops, reach = [*(other.points for other in others), *outline], REACH * pieces.scale
    if figure.is_exact if figure else any(lattice.cells for lattice in pieces.lattices):
        return snapped(aligned(pose, figure) if figure else pose, loops, reach)
    # A piece runs along the outline the same way round, and along another piece the other way.
    walls = _edges([*(other.points[::-1] for other in others), *outline])
    turns = sorted(set(_turns(pose, walls, reach, pieces.turn_step / 2 + 1)), key=abs)
    options = [
        snapped(pose._replace(angle=pose.angle + turn), loops, reach)
        for turn in (0, *turns[:_MOST_TURNS_TRIED])
    ]
    return max(options, key=lambda option: round(_contact(option, walls, pieces.tolerance), 3))


def share_in_contact(pose: Pose, others: Sequence[Pose], figure: Figure) -> float:
    """How much of its rim lies flush with the outline or the other pieces, from 0 to 1."""
    walls = _edges([*(other.points[::-1] for other in others), *figure.outline])
    rim = sum(abs(end - start) for start, end in _edges([pose.points]))
    return _contact(pose, walls, max(figure.tolerance, _FLUSH)) / rim


def bearing(figure: Figure) -> float:
    """The least turn, in degrees, from which a piece's steps suit the figure."""
    step = figure.pieces.turn_step
    if figure.is_exact:
        return remainder(max(figure.parts, key=lambda part: part.area).frame.angle, step)
    if step == SMALL_STEP:
        return 0.0
    side = max((end - start for start, end in _edges(figure.outline)), key=abs)
    return round(remainder(degrees(phase(side)), step), 10)


def _turns(pose: Pose, walls: list[_Edge], reach: float, most: float) -> Iterator[float]:
    """The small turns, in degrees, that would lay a side along a wall that is near it."""
    for side in _edges([pose.points]):
        for wall in walls:
            turn = degrees(phase((wall[1] - wall[0]) / (side[1] - side[0])))
            if abs(turn) <= most and min(_gap(side, wall), _gap(wall, side)) < 1.5 * reach:
                yield round(turn, 10)


def _gap(edge: _Edge, other: _Edge) -> float:
    """From the middle of one edge to the other."""
    start, end = other
    along = (sum(edge) / 2 - start) / (end - start)
    return abs((along - min(max(along.real, 0), 1)) * (end - start))


def _contact(pose: Pose, walls: list[_Edge], tolerance: float) -> float:
    """How much of its rim lies flush."""
    total = 0.0
    for start, end in _edges([pose.points]):
        length = abs(end - start)
        for wall in walls:
            first, last = ((point - start) / (end - start) * length for point in wall)
            if max(abs(first.imag), abs(last.imag)) < 3 * tolerance:
                total += max(min(last.real, length) - max(first.real, 0), 0)
    return total


def _edges(loops: Sequence[Sequence[Spot]]) -> list[_Edge]:
    return [edge for loop in loops for edge in around([complex(*spot) for spot in loop])]
