"""The ways in which a silhouette may have to be turned, to be seen square on."""

import shapely

from puzzlescope_core.tangram.importing.finding.grouping import Group
from puzzlescope_core.tangram.importing.finding.survey import Survey
from puzzlescope_core.tangram.importing.fitting.recognition import Patch
from puzzlescope_core.tangram.importing.polygons import closed, mismatch, union
from puzzlescope_core.tangram.importing.projection import UNCHANGED, Matrix, projected
from puzzlescope_core.tangram.importing.slant import by_camera, corrections, squaring
from puzzlescope_core.tangram.importing.straightening import count_corners, is_plain

_SEAM, _WAVER, _LEAST_CORNER = 0.15, 0.025, 0.06  # in units: what is smoothed away first
_SLIGHT_STRETCH = 0.025  # what squaring a card may leave
_LEAST_CHANGE = 0.03  # of the area; a drawing that changes less was not slanted
_LEAST_CARD = 1.4  # times the area of what is on it
# Any shape with few corners can be bent into a figure. With more, its own angles tell the slant.
_TELLING, _BETTER_THAN_A_CARD, _TELLING_IN_A_DRAWING = 5, 7, 8


def straightenings(group: Group, unit: float, survey: Survey, patches: list[Patch]) -> list[Matrix]:
    """The likeliest first."""
    body = closed(union(thing.readings.without_shadow for thing in group), _SEAM * unit)
    tolerance = max(_WAVER * unit, *(thing.grain for thing in group))
    is_simple = isinstance(body, shapely.Polygon) and is_plain(body)
    corners = 4 if is_simple else count_corners(body, _LEAST_CORNER * unit)
    if not survey.is_photo:
        maps = corrections(body, tolerance) if corners >= _TELLING_IN_A_DRAWING else []
        return [one for one in maps if mismatch(projected(one, body), body) > _LEAST_CHANGE]
    free = corrections(body, tolerance) if corners >= _TELLING else []
    if free:
        free += by_camera(free[0], body, survey.page.size)
    cards = [one.polygon for one in patches if len(one.corners) == 4]
    cards = [card for card in cards if card.area > _LEAST_CARD * body.area and card.contains(body)]
    if not cards:
        return [*free, UNCHANGED]
    card = shapely.get_coordinates(min(cards, key=lambda card: card.area))[:4]
    square_on = squaring(card, survey.page.size)[0]
    slight = corrections(projected(square_on, body), tolerance, _SLIGHT_STRETCH)
    by_card = [*(one @ square_on for one in slight[:1]), square_on]
    return free + by_card[:1] if corners >= _BETTER_THAN_A_CARD else by_card + free
