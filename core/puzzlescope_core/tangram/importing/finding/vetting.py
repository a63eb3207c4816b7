"""Whether a doubtful shape is meant as a figure.

The square has a layout, and so have a few other plain shapes. Pages, frames, buttons, telephones
and single pieces have those shapes too, so such a match counts only in the right company.
"""

from collections.abc import Sequence
from math import isclose

import numpy as np
import shapely

from puzzlescope_core.tangram.importing.finding.by_outline import Silhouette
from puzzlescope_core.tangram.importing.finding.survey import Survey
from puzzlescope_core.tangram.importing.finding.things import Thing, are_alike
from puzzlescope_core.tangram.importing.fitting.judging import Match
from puzzlescope_core.tangram.importing.shapes import breadth, share_within
from puzzlescope_core.tangram.importing.straightening import is_plain, is_rectangle, rough_loops

_LIGHT, _DARK = 190, 110  # of 255
_MOST_MISFITS = 12  # for each fit


class Company:
    """What else is on the page."""

    def __init__(self, survey: Survey, things: Sequence[Thing], figures: Sequence[Match]) -> None:
        self._survey, self._things, self._figures = survey, things, list(figures)
        self._page = shapely.box(0, 0, *survey.page.size)

    def admitted(self, doubtful: Sequence[Silhouette]) -> list[Match]:
        """Those that are figures. Rectangles come last, as they vouch for nothing."""
        possible = [one for one in doubtful if self._looks_drawn(one)]
        is_alone = not self._figures
        admitted: list[Match] = []
        for one in sorted(possible, key=lambda one: _is_rectangle(one.match)):
            if any(share_within(one.match.on_page, other.on_page) > 0.3 for other in admitted):
                continue
            peers = [*self._figures, *(other for other in admitted if not _is_rectangle(other))]
            if any(self._is_peer(one, peer) for peer in peers) or (
                is_alone and not admitted and self._stands_alone(one, possible)
            ):
                admitted.append(one.match)
        return admitted

    def _looks_drawn(self, one: Silhouette) -> bool:
        """Whether it is neither a card, nor a blank page, nor a corner of something larger."""
        thing, shape = one.group[0], one.match.on_page
        share = shape.area / self._page.area
        is_at_side = shape.distance(self._page.exterior) < 1.5 * thing.grain
        is_cut = is_at_side and not one.match.exact
        if _is_rectangle(one.match):
            is_page = share > 0.5 and _lightness(thing.colour) > _LIGHT
            return self._is_bare(one) and not is_cut and not is_page
        return share > 0.2 or not is_cut

    def _is_bare(self, one: Silhouette) -> bool:
        """Whether nothing is on it but what may be pieces, of a set that is not recognised so."""
        may_be_pieces = not one.match.figure.pieces.is_tangram and not self._survey.is_photo
        return one.group[0].is_even or may_be_pieces

    def _is_peer(self, one: Silhouette, figure: Match) -> bool:
        """Whether it is drawn like that figure: as large, or in its colour and not far off."""
        thing, ratio = one.group[0], one.match.on_page.area / figure.on_page.area
        if isclose(ratio, 1, rel_tol=0.12) and not are_alike(thing.colour, thing.ground):
            return not (self._survey.is_photo and _is_rectangle(one.match) and figure.by_pieces)
        spot = shapely.get_coordinates(figure.on_page.representative_point())[0].astype(int)
        colour = self._survey.page.pixels[spot[1], spot[0]]
        most = 1.5 if _is_rectangle(one.match) else 3
        return 1 / most < ratio < most and are_alike(thing.colour, colour) and not figure.by_pieces

    def _stands_alone(self, one: Silhouette, possible: Sequence[Silhouette]) -> bool:
        """Whether nothing else on the page has a better or an equal claim to be the figure."""
        thing, shape = one.group[0], one.match.on_page
        if one.match.is_plain and not self._is_bare(one):
            return False
        is_common = _is_rectangle(one.match)
        # Other figures of its size, as on a sheet of convex ones, speak for it.
        kin = {
            other.group[0]
            for other in possible
            if not self._survey.is_photo
            and isclose(other.match.on_page.area, shape.area, rel_tol=0.12)
            and not isclose(other.match.on_page.length, shape.length, rel_tol=0.02)
        }
        others = [
            other
            for other in self._things
            if other not in one.group and other not in kin and other.area > 0.06 * shape.area
        ]
        under = [other for other in others if share_within(shape, other.body.convex_hull) > 0.9]
        cards = [other for other in under if other.area > 1.3 * shape.area]  # not itself once more
        cards.sort(key=lambda card: -card.area)
        if not all(_lies_on(thing, card) for card in cards[-1:]):
            return False  # a hole in something, or one of its pieces
        if self._survey.is_photo and cards:
            card = cards[-1].body.convex_hull
            others = [other for other in others if share_within(other.body, card) > 0.9]
        if any(self._is_rival(other, thing, is_common) for other in others if other not in under):
            return False
        lightness = _lightness(thing.colour)
        if is_common and self._survey.is_photo:
            return lightness < _DARK and bool(cards or shape.area > 0.15 * self._page.area)
        if is_common and lightness > _LIGHT and others:
            return False  # an empty panel
        is_a_piece = self._survey.is_photo and not cards and shape.area < 0.015 * self._page.area
        return shape.area > 0.002 * self._page.area and not is_a_piece

    def _is_rival(self, other: Thing, thing: Thing, of_rectangle: bool) -> bool:
        if are_alike(other.colour, thing.ground) and other.is_even:
            return False  # a space between it and its frame
        if breadth(other.body) < 0.2 * breadth(thing.body):
            return False  # a bar or a letter
        if of_rectangle:
            return other.area > 0.15 * thing.area
        is_like = are_alike(other.colour, thing.colour)
        is_near = other.body.distance(thing.body) < 0.5 * thing.area**0.5
        return other.is_angular and (is_near or is_like or not other.is_boxy)


def are_chance(figures: Sequence[Match], others: Sequence[Thing]) -> bool:
    """Whether a few right-angled shapes fit among many that do not, as in a QR code or a mosaic."""
    if not figures or not figures[0].figure.pieces.is_tangram:
        return False
    if any(one.by_pieces or not _is_right_angled(one) for one in figures):
        return False
    least = max(one.on_page.area for one in figures) / 10
    misfits = sum(one.area > least and one.is_angular for one in others)
    return misfits > _MOST_MISFITS * len(figures)


def _is_right_angled(match: Match) -> bool:
    loops = (loop for part in match.parts for loop in rough_loops(part, 0.1))
    sides = (loop - np.roll(loop, 1) for loop in loops)
    return all((abs(np.cos(np.angle(one / np.roll(one, 1)))) < 0.4).all() for one in sides)


def _lies_on(thing: Thing, card: Thing) -> bool:
    """Whether the card is its ground, under whatever light, or a frame around it."""
    if not card.is_boxy and are_alike(thing.colour, card.ground):
        return False
    light = thing.ground.sum() / (card.colour.sum() + 1)
    is_ground = 0.7 < light < 1.4 and are_alike(thing.ground, light * card.colour)
    return is_ground or are_alike(thing.ground, card.colour)


def _is_rectangle(match: Match) -> bool:
    """Or as common a sight: a few plain shapes, apart."""
    return all(map(is_rectangle if len(match.parts) == 1 else is_plain, match.parts))


def _lightness(colour: np.ndarray) -> float:
    """As it shows on white."""
    return float(colour[:3].mean() + (255 - colour[3:]).sum())
