"""Where a piece lands on a figure when it is dropped by a hand that may be well off the mark."""

from collections.abc import Callable, Sequence
from math import dist

from puzzlescope_core.tangram.hand_play.advice import index_of
from puzzlescope_core.tangram.hand_play.coverage import SAME, area_of, area_of_figure
from puzzlescope_core.tangram.hand_play.flush import resting, share_in_contact
from puzzlescope_core.tangram.hand_play.grid import Grid, grid_of_part
from puzzlescope_core.tangram.model.figure import Figure
from puzzlescope_core.tangram.model.pose import Pose

FAR = 0.6
"""How far a piece of the tangram's size is drawn to a place where it fits."""

_FAR_ON_A_GRID = 0.9  # of a cell

# What speaks for a place, where one whose whole rim lies flush gets 1.
_COST_OF_GOING_FAR = 0.7
_WORTH_OF_BEING_SHOWN = 0.6


def landing(pose: Pose, others: Sequence[Pose], figure: Figure, shown: Sequence[Pose] = ()) -> Pose:
    """The snuggest place nearby where the piece fits as it is turned. Else it merely snaps.

    `shown` are places that are drawn on the board, which the player is likely to mean.
    """
    near, reach = resting(pose, others, figure.pieces, figure), FAR * figure.pieces.scale
    fits, grid = room_test(others, figure), _grid_under(pose, figure)
    if grid and (on_grid := grid.pulled(centred_on(near, pose))):
        if fits(on_grid):
            return on_grid
        near, reach = on_grid, _FAR_ON_A_GRID * grid.lattice.unit
    meant = [moved for one in shown if index_of(one, [moved := centred_on(near, one)]) is not None]

    def distance(place: Pose) -> float:
        return dist((place.x, place.y), (pose.x, pose.y))

    def merit(place: Pose) -> float:
        snugness = share_in_contact(place, others, figure)
        bonus = _WORTH_OF_BEING_SHOWN if place in meant else 0
        return snugness + bonus - _COST_OF_GOING_FAR * distance(place) / reach

    corners = [spot for loop in (*figure.outline, *(one.points for one in others)) for spot in loop]
    cornered = [
        near._replace(x=near.x + x - own_x, y=near.y + y - own_y)
        for own_x, own_y in near.points
        for x, y in corners
        if dist((x, y), (own_x, own_y)) < 2 * reach
    ]
    places = (place for place in (near, *meant, *cornered) if distance(place) < reach)
    return max(filter(fits, places), key=merit, default=near)


def room_test(others: Sequence[Pose], figure: Figure) -> Callable[[Pose], bool]:
    """Tells whether a piece lies within the figure and on none of the others."""
    room = area_of_figure(figure)
    for other in others:
        room -= area_of([other.points])
    room = room.buffer(SAME + 2 * figure.tolerance)
    return lambda pose: room.covers(area_of([pose.points]))


def centred_on(pose: Pose, place: Pose) -> Pose:
    return pose._replace(x=place.x, y=place.y)


def _grid_under(pose: Pose, figure: Figure) -> Grid | None:
    body = area_of([pose.points])
    nearest = max(
        figure.cavities,
        key=lambda cavity: (area_of(figure.draw_cavity(cavity)) & body).area,
    )
    return grid_of_part(figure, nearest.part)
