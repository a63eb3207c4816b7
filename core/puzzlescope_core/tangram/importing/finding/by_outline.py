"""Finding the figures that show as silhouettes."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from math import isclose
from typing import NamedTuple

import numpy as np
import shapely
from shapely.errors import GEOSException
from shapely.geometry.base import BaseGeometry

from puzzlescope_core.tangram.importing.finding.by_pieces import Patch, figure_drawn, shows_too_few
from puzzlescope_core.tangram.importing.finding.census import check_page
from puzzlescope_core.tangram.importing.finding.exactness import Stencil
from puzzlescope_core.tangram.importing.finding.grouping import Group, Grouper
from puzzlescope_core.tangram.importing.finding.survey import Survey
from puzzlescope_core.tangram.importing.finding.things import Thing
from puzzlescope_core.tangram.importing.fitting.judging import Match
from puzzlescope_core.tangram.importing.fitting.matching import Budget, exact_match, matching
from puzzlescope_core.tangram.importing.fitting.targets import Target, targets_in, unit_of
from puzzlescope_core.tangram.importing.progress import Measured
from puzzlescope_core.tangram.importing.projection import UNCHANGED, Matrix, projected
from puzzlescope_core.tangram.importing.shapes import closed, share_within, union
from puzzlescope_core.tangram.importing.slant import by_camera, corrections, squaring
from puzzlescope_core.tangram.importing.straightening import count_corners, is_plain, is_rectangle
from puzzlescope_core.tangram.model.pieces import PieceSet
from puzzlescope_core.tangram.search.enumeration import listing
from puzzlescope_core.tangram.search.narrated import Search
from puzzlescope_core.work import Work

_LEAST_UNIT = 7  # pixels along a small triangle's leg

_TRIES_PER_PIECE_PAIR = 18  # for one group
_TRIES_PER_GROUP = 30  # what preparing its outlines costs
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
        self._patches = patches
        self.gave_up = False
        self._stencil = Stencil(survey.page.linework)
        self._tried: set[frozenset[Thing]] = set()
        self._per_group = _TRIES_PER_PIECE_PAIR * len(pieces.stock) ** 2
        self._tries = self._per_group * (4 if survey.is_photo else 8) // 3

    def figures_among(self, things: list[Thing]) -> Measured[list[Silhouette]]:
        grouper = Grouper(things, self._pieces, self._survey.is_photo)
        free, found = set(things), list[Silhouette]()
        for done, seed in enumerate(things):
            yield done / len(things)
            if (
                self._tries <= 0
                or seed.area < least_unit(self._pieces) ** 2 * self._pieces.stock[0].area
            ):
                break
            if seed not in free or grouper.is_card(seed) or not seed.is_angular:
                continue
            # The figures of one page are mostly of one size.
            usual = [one.match.on_page.area for one in found[-3:] if one.is_certain]
            groups = sorted(grouper.groups_around(seed, free), key=partial(_is_unusual, usual))
            if best := (yield from self._best_of(groups)):
                found.append(best)
                if best.is_certain:
                    cover = best.match.on_page.convex_hull
                    holes = (t for t in free if share_within(t.body, cover) > 0.9)
                    free -= {*best.group, *holes}
                    check_page([one.match.on_page.area for one in found if one.is_certain], free)
        return found

    def _best_of(self, groups: list[Group]) -> Work[Silhouette | None]:
        doubtful = None
        for group in groups:
            if self._tries <= 0:
                break
            if frozenset(group) in self._tried:
                continue
            self._tried.add(frozenset(group))
            is_simple = len(group) == 1 and group[0].is_plain
            allowed = self._per_group // 4 if is_simple else self._per_group
            budget = Budget(allowed)
            match = None
            with suppress(GEOSException):  # a degenerate outline costs only this group
                match = yield from self._match(group, budget)
            self._tries += budget.tries - allowed - _TRIES_PER_GROUP
            self.gave_up |= budget.gave_up
            if match and not match.is_plain:
                self._tries += self._per_group
            if match and (yield from self._is_certain(match, group)):
                return Silhouette(match, group, True)
            if match and not doubtful:
                doubtful = Silhouette(match, group, False)
        return doubtful

    def _match(self, group: Group, budget: Budget) -> Work[Match | None]:
        grain = max(thing.grain for thing in group)
        unit = unit_of(sum(thing.area for thing in group), self._pieces)
        if unit < least_unit(self._pieces) * grain:
            return None
        kinds = zip(*(thing.readings for thing in group), strict=True)
        shapes = [union(parts) for parts in {tuple(map(id, k)): k for k in kinds}.values()]
        best = yield from self._from_linework(shapes, grain, budget)
        if best and (best.by_pieces or best.mismatch < _GOOD):
            return best
        detail = 1.5 * grain if self._survey.is_photo else grain
        for maps in self._views(group, grain, unit):
            match = yield from matching(self._targets(shapes, detail, maps), budget)
            if match and (not best or match.cost < best.cost):
                best = match
            if best and best.mismatch < _GOOD + grain / unit:
                break
        return None if best and self._is_mimicry(best, group) else best

    def _is_mimicry(self, match: Match, group: Group) -> bool:
        """Whether it only follows a few pieces, or the flaws and shadows of plain things."""
        if shows_too_few(match, self._patches):
            return True
        if match.corners <= 4 or not self._survey.is_photo:
            return False
        if match.mismatch < _GOOD:
            return match.is_plain
        shape = match.on_page
        inside = [one.polygon for one in self._patches if share_within(one.polygon, shape) > 0.8]
        return all(thing.is_plain or thing.corners <= 4 for thing in group) or (
            len(inside) < len(self._pieces.stock) - 1 and union(inside).area > 0.8 * shape.area
        )

    def _from_linework(
        self, shapes: list[BaseGeometry], grain: int, budget: Budget
    ) -> Work[Match | None]:
        drawn = [one for shape in shapes if (one := self._stencil.redrawn(shape, grain))]
        targets = list(self._targets(drawn, 0, [UNCHANGED]))
        exact = next(filter(None, map(exact_match, targets)), None)
        if exact and not exact.is_plain:
            return exact
        polygons = self._stencil.polygons_in(shapes[0])
        if laid := (yield from figure_drawn(polygons, shapes[0], self._pieces)):
            return replace(exact, by_pieces=True) if exact else laid
        return exact or (yield from matching(targets, budget))

    def _views(self, group: Group, grain: int, unit: float) -> Iterator[list[Matrix]]:
        """Maps that may show it square on. A drawing is slanted only as a last resort."""
        if not self._survey.is_photo or not self._pieces.is_tangram:
            yield [UNCHANGED]
        if not self._pieces.is_tangram:  # slants are told by the tangram's 45°
            return
        if self._survey.is_photo or self._survey.page.picture_size:
            body = closed(union(thing.readings.without_shadow for thing in group), 0.15 * unit)
            yield self._straightenings(body, max(grain, 0.025 * unit), unit)

    def _straightenings(self, body: BaseGeometry, tolerance: float, unit: float) -> list[Matrix]:
        """Any shape with few sides can be bent into a figure, so it needs a card's corners."""
        corners = (
            4
            if isinstance(body, shapely.Polygon) and is_plain(body)
            else count_corners(body, 0.06 * unit)
        )
        if not self._survey.is_photo:
            maps = corrections(body, tolerance) if corners > 7 else []
            return [one for one in maps if (projected(one, body) ^ body).area > 0.03 * body.area]
        free = corrections(body, tolerance) if corners > 4 else []
        cards = [one.polygon for one in self._patches if len(one.corners) == 4]
        cards = [card for card in cards if card.area > 1.4 * body.area and card.contains(body)]
        if free:
            free += by_camera(free[0], body, self._survey.page.size)
        if not cards:
            return [*free, UNCHANGED]
        card = shapely.get_coordinates(min(cards, key=lambda card: card.area))[:4]
        square_on = squaring(card, self._survey.page.size)[0]
        slight = corrections(projected(square_on, body), tolerance, _SLIGHT_STRETCH)
        by_card = [*(one @ square_on for one in slight[:1]), square_on]
        return by_card + free if corners <= 6 else free + by_card[:1]

    def _targets(
        self, shapes: list[BaseGeometry], grain: float, maps: list[Matrix]
    ) -> Iterator[Target]:
        for matrix in maps:
            for shape in shapes:
                view = np.linalg.inv(matrix)
                yield from targets_in(projected(matrix, shape), self._pieces, True, grain, view)

    def _is_certain(self, match: Match, group: Group) -> Work[bool]:
        # A few real pieces, strewn about, can be a whole figure at another scale.
        is_strewn = self._survey.is_photo and 1 < len(group) < len(self._pieces.stock) - 1
        if match.is_plain or all(map(is_plain if is_strewn else is_rectangle, match.parts)):
            return match.by_pieces
        if not match.exact:
            return True
        for layout in listing(Search(match.figure)):
            if layout:
                return True
            yield
        return False


def least_unit(pieces: PieceSet) -> float:
    """In pixels. A set that is measured in small units needs fewer for each."""
    return _LEAST_UNIT / max(pieces.scale / 2, 1)


def _is_unusual(areas: list[float], group: Group) -> bool:
    area = sum(thing.area for thing in group)
    return not any(isclose(area, usual, rel_tol=0.04) for usual in areas)
