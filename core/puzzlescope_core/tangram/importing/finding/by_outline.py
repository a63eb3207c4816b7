"""Finding the figures that show as silhouettes."""

from collections.abc import Iterator
from math import sqrt
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from puzzlescope_core.tangram.importing.finding.exactness import Stencil
from puzzlescope_core.tangram.importing.finding.grouping import Group, Grouper
from puzzlescope_core.tangram.importing.finding.patches import Patch
from puzzlescope_core.tangram.importing.finding.survey import Survey
from puzzlescope_core.tangram.importing.finding.things import Thing
from puzzlescope_core.tangram.importing.fitting.judging import Match
from puzzlescope_core.tangram.importing.fitting.matching import Budget, matching
from puzzlescope_core.tangram.importing.fitting.targets import Target, targets_in, unit_of
from puzzlescope_core.tangram.importing.progress import Measured
from puzzlescope_core.tangram.importing.projection import UNCHANGED, Matrix, projected
from puzzlescope_core.tangram.importing.shapes import closed, share_within, union
from puzzlescope_core.tangram.importing.slant import corrections, squaring
from puzzlescope_core.tangram.importing.straightening import count_corners
from puzzlescope_core.tangram.model.pieces import PieceSet
from puzzlescope_core.tangram.search.enumeration import listing
from puzzlescope_core.tangram.search.narrated import Search
from puzzlescope_core.work import Work

LEAST_UNIT = 7  # pixels along a small triangle's leg

_TRIES_PER_PIECE_PAIR = 20  # for one group
_GOOD = 0.015  # a mismatch, beyond what the grain explains, that needs no second opinion
_SLIGHT_STRETCH = 0.025


class Silhouette(NamedTuple):
    match: Match
    group: Group
    is_certain: bool
    """False for a shape that may well be something else: a plain one, or one with no layout."""


class OutlineFinder:
    """Refusals share a budget, which each figure that is found tops up."""

    def __init__(self, survey: Survey, pieces: PieceSet, patches: list[Patch]) -> None:
        self._survey, self._pieces = survey, pieces
        self._cards = [patch for patch in patches if len(patch.corners) == 4]
        self._stencil = Stencil(survey.page.linework)
        self._per_group = _TRIES_PER_PIECE_PAIR * len(pieces.stock) ** 2
        self._tries = self._per_group * (2 if survey.is_photo else 4)

    def figures_among(self, things: list[Thing]) -> Measured[list[Silhouette]]:
        grouper = Grouper(things, self._pieces, self._survey.is_photo)
        free, found = set(things), []
        for done, seed in enumerate(things):
            yield done / len(things)
            if seed not in free or not seed.is_angular:
                continue
            if best := (yield from self._best_of(grouper.groups_around(seed, free))):
                found.append(best)
                if best.is_certain:
                    cover = best.match.on_page.convex_hull
                    holes = (t for t in free if share_within(t.body, cover) > 0.9)
                    free -= {*best.group, *holes}
        return found

    def _best_of(self, groups: Iterator[Group]) -> Work[Silhouette | None]:
        doubtful = None
        for group in groups:
            if self._tries <= 0:
                break
            budget = Budget(self._per_group)
            match = yield from self._match(group, budget)
            self._tries += self._per_group // 2 if match else budget.tries - self._per_group
            if match and not match.target.is_plain and (yield from _has_layout(match)):
                return Silhouette(match, group, True)
            if match and not doubtful:
                doubtful = Silhouette(match, group, False)
        return doubtful

    def _match(self, group: Group, budget: Budget) -> Work[Match | None]:
        grain = max(thing.grain for thing in group)
        unit = unit_of(sum(thing.area for thing in group), self._pieces)
        if unit < LEAST_UNIT * grain:
            return None
        best = None
        for rivals, detail in self._attempts(group, grain, unit):
            match = yield from matching(rivals, budget, detail)
            if match and (not best or match.cost < best.cost):
                best = match
            if best and best.mismatch < _GOOD + detail / unit:
                break
        return best

    def _attempts(
        self, group: Group, grain: int, unit: float
    ) -> Iterator[tuple[Iterator[Target], float]]:
        """Rival outlines and their grain, from the most trusted source to the least."""
        kinds = zip(*(thing.readings for thing in group), strict=True)
        shapes = [union(parts) for parts in {tuple(map(id, k)): k for k in kinds}.values()]
        drawn = [one for shape in shapes if (one := self._stencil.redrawn(shape, grain))]
        if drawn:
            yield self._targets(drawn, [UNCHANGED]), 0
        if not self._survey.is_photo:
            yield self._targets(shapes, [UNCHANGED]), grain
        if self._survey.is_photo or self._survey.page.picture_size:
            body = closed(union(thing.body for thing in group), 0.15 * unit)
            maps = self._straightenings(body, max(grain, 0.025 * unit), unit)
            yield self._targets(shapes, maps), grain

    def _straightenings(self, body: BaseGeometry, tolerance: float, unit: float) -> list[Matrix]:
        """Any shape with few sides can be bent into a figure, so it needs a card's corners."""
        corners = count_corners(body, 0.06 * unit)
        if not self._survey.is_photo:
            return corrections(body, tolerance) if corners > 7 else []
        free = corrections(body, tolerance) if corners > 4 else []
        cards = [one.polygon for one in self._cards if one.polygon.contains(body)]
        cards = [card for card in cards if sqrt(card.area) > 1.2 * sqrt(body.area)]
        if corners > 6 or not cards:
            return [*free, UNCHANGED]
        card = shapely.get_coordinates(min(cards, key=lambda card: card.area))[:4]
        square_on = squaring(card, self._survey.page.size)[0]
        slight = corrections(projected(square_on, body), tolerance, _SLIGHT_STRETCH)
        return [*(one @ square_on for one in slight[:1]), square_on, *free]

    def _targets(self, shapes: list[BaseGeometry], maps: list[Matrix]) -> Iterator[Target]:
        for matrix in maps:
            for shape in shapes:
                view = np.linalg.inv(matrix)
                yield from targets_in(projected(matrix, shape), self._pieces, True, view)


def _has_layout(match: Match) -> Work[bool]:
    if not match.exact:
        return True
    for layout in listing(Search(match.figure)):
        if layout:
            return True
        yield
    return False
