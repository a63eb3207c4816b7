"""Finding the figures that show as silhouettes."""

from collections.abc import Iterator
from math import isclose

import numpy as np

from puzzlescope_core.tangram.importing.finding.blobs import Tracer
from puzzlescope_core.tangram.importing.finding.by_linework import Stencil
from puzzlescope_core.tangram.importing.finding.census import check_page
from puzzlescope_core.tangram.importing.finding.grouping import Group, Grouper
from puzzlescope_core.tangram.importing.finding.sightings import Candidate, Sightings, Thing
from puzzlescope_core.tangram.importing.finding.survey import Survey
from puzzlescope_core.tangram.importing.finding.views import straightenings
from puzzlescope_core.tangram.importing.fitting.fitter import Budget, Fitter
from puzzlescope_core.tangram.importing.fitting.judging import Match
from puzzlescope_core.tangram.importing.fitting.targets import least_unit, targets_in, unit_of
from puzzlescope_core.tangram.importing.polygons import share_within, union
from puzzlescope_core.tangram.importing.progress import Measured, spanning
from puzzlescope_core.tangram.importing.projection import UNCHANGED, Matrix, projected
from puzzlescope_core.work import Work

# Work is counted in pieces tried.
_TRIES_PER_PIECE_PAIR = 18  # for one group
_TRIES_PER_GROUP = 30  # what preparing its outlines costs
_MISSES_IN_A_PHOTO, _MISSES = 4 / 3, 8 / 3  # groups' worth that may be spent on what does not fit

_GOOD = 0.015  # a mismatch, beyond what the grain explains, that needs no second opinion
_SAME_SIZE = 0.04  # of an area
_PHOTO_BLUR = 1.5  # pixels
_WITHIN = 0.9  # of a thing's area, if it is a figure's hole or a mark on it


def add_silhouettes(seen: Sightings, survey: Survey, fitter: Fitter) -> Measured[None]:
    """Level by level, as one figure may stand out only where another is lost in its shadow."""
    tracer, finder = Tracer(survey), _Finder(seen, survey, fitter)
    for done, level in enumerate(survey.levels()):
        things = yield from tracer.things_at(level, seen)
        span = done / survey.level_count, (done + 1) / survey.level_count
        yield from spanning(*span, finder.add_figures_among(things))
        seen.things += [thing for thing in things if thing not in seen.things]
        is_clear = any(one.is_distinctive or one.things[0].is_even for one in seen.candidates)
        if is_clear and not survey.is_photo:  # a drawing's edges are all alike
            return


class _Finder:
    """What does not fit draws on one budget, which each figure that is found tops up."""

    def __init__(self, seen: Sightings, survey: Survey, fitter: Fitter) -> None:
        self._seen, self._survey, self._fitter = seen, survey, fitter
        self._stencil = Stencil(survey.page.linework)
        self._tried: set[frozenset[Thing]] = set()
        self._areas: list[float] = []
        self._per_group = _TRIES_PER_PIECE_PAIR * len(fitter.pieces.stock) ** 2
        self._tries = self._per_group * (_MISSES_IN_A_PHOTO if survey.is_photo else _MISSES)

    def add_figures_among(self, things: list[Thing]) -> Measured[None]:
        """Each thing in turn, from the largest down, is taken for a figure's largest part."""
        pieces, free = self._fitter.pieces, set(things)
        grouper = Grouper(things, pieces, self._survey.is_photo)
        for done, seed in enumerate(things):
            yield done / len(things)
            if self._tries <= 0 or seed.area < least_unit(pieces) ** 2 * pieces.stock[0].area:
                return
            if seed not in free or grouper.is_card(seed) or not seed.is_angular:
                continue
            with self._seen.one_shape():
                groups = sorted(grouper.groups_around(seed, free), key=self._is_unusual)
                if found := (yield from self._first_distinctive(groups)):
                    self._areas.append(found.match.on_page.area)
                    hull = found.match.on_page.convex_hull
                    free -= {
                        *found.things,
                        *(t for t in free if share_within(t.body, hull) > _WITHIN),
                    }
            check_page(self._areas, (t.area for t in free if t.is_angular and not t.is_boxy))

    def _is_unusual(self, group: Group) -> bool:
        """The figures of one page are mostly of one size, so trying that first saves much time."""
        area = sum(thing.area for thing in group)
        return not any(isclose(area, usual, rel_tol=_SAME_SIZE) for usual in self._areas[-3:])

    def _first_distinctive(self, groups: list[Group]) -> Work[Candidate | None]:
        """Every group that fits, up to that one, becomes a candidate."""
        for group in groups:
            if self._tries <= 0 or frozenset(group) in self._tried:
                continue
            self._tried.add(frozenset(group))
            is_plain = all(thing.is_plain for thing in group)  # which fits soon, if at all
            allowed = self._per_group // 4 if is_plain else self._per_group
            budget = Budget(allowed)
            match = yield from self._match(group, budget)
            self._tries -= allowed - budget.tries + _TRIES_PER_GROUP
            self._seen.gave_up |= budget.gave_up
            if match:
                self._tries += 0 if is_plain else self._per_group
                self._seen.candidates.append(found := Candidate(match, group))
                if found.is_distinctive:
                    return found
        return None

    def _match(self, group: Group, budget: Budget) -> Work[Match | None]:
        """By the file's coordinates, as it is seen, or as if at a slant, until one is good."""
        fitter, survey = self._fitter, self._survey
        grain = max(thing.grain for thing in group)
        unit = unit_of(sum(thing.area for thing in group), fitter.pieces)
        if unit < least_unit(fitter.pieces) * grain:
            return None
        kinds = zip(*(thing.readings for thing in group), strict=True)
        shapes = [union(parts) for parts in {tuple(map(id, k)): k for k in kinds}.values()]
        best = yield from self._stencil.matching(shapes, grain, fitter, budget)
        if best and best.mismatch < _GOOD + grain / unit:
            return best
        detail = _PHOTO_BLUR * grain if survey.is_photo else grain
        for maps in self._views(group, unit):
            targets = [
                target
                for matrix in maps
                for shape in shapes
                for target in targets_in(
                    projected(matrix, shape), fitter.pieces, True, detail, np.linalg.inv(matrix)
                )
            ]
            match = yield from fitter.fitting(targets, budget)
            if match and (not best or match.cost < best.cost):
                best = match
            if best and best.mismatch < _GOOD + grain / unit:
                break
        return best

    def _views(self, group: Group, unit: float) -> Iterator[list[Matrix]]:
        """Batches of maps that may show it square on. For a drawing, a slant comes last."""
        survey, tells_slant = self._survey, self._fitter.has_eighths
        if not (survey.is_photo and tells_slant):
            yield [UNCHANGED]
        if tells_slant and (survey.is_photo or survey.page.picture_size):
            yield straightenings(group, unit, survey, self._seen.patches)
