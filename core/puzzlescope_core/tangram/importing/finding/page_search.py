"""All the figures on one page."""

from dataclasses import dataclass, field, replace

import cv2
import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from puzzlescope_core.tangram.importing.finding.by_outline import OutlineFinder, Silhouette
from puzzlescope_core.tangram.importing.finding.by_pieces import Patch, figures_among, shows_pieces
from puzzlescope_core.tangram.importing.finding.patches import patches_seen
from puzzlescope_core.tangram.importing.finding.survey import Survey, Threshold, survey_of
from puzzlescope_core.tangram.importing.finding.things import Thing, things_in
from puzzlescope_core.tangram.importing.finding.vetting import Company, are_chance
from puzzlescope_core.tangram.importing.fitting.judging import Match
from puzzlescope_core.tangram.importing.page import Page
from puzzlescope_core.tangram.importing.progress import Measured, spanning
from puzzlescope_core.tangram.importing.shapes import mismatch, share_within
from puzzlescope_core.tangram.model.pieces import PieceSet
from puzzlescope_core.work import Work

_MOST_BLOBS_IN_A_PHOTO = 120  # at each level
_MOST_BLOBS = 5000
_ROUGH = 0.02  # a mismatch at which the pieces, if they show, tell more than the outline
_LEAST_SHARE = 1 / 30  # of the largest figure's area; less is an icon or a letter


@dataclass
class Findings:
    figures: list[Match] = field(default_factory=list)
    doubtful: list[Match] = field(default_factory=list)
    """Shapes that fit, but are likelier something else."""
    others: list[Thing] = field(default_factory=list)
    """What stands out but does not fit, the largest first."""
    gave_up: bool = False
    """Whether the search for some shape's cover was cut short."""


def searching(page: Page, pieces: PieceSet, is_pointed_at: bool = False) -> Measured[Findings]:
    """If a person has pointed at it, the largest thing that fits is a figure, however plain."""
    survey = survey_of(page)
    yield None
    search = _Search(survey, pieces)
    yield from search.run()
    figures = search.figures
    doubtful = [one for one in search.doubtful if not search.is_taken(one.match.on_page)]
    admitted = Company(survey, search.things, figures).admitted(doubtful)
    if is_pointed_at and not figures:
        admitted = admitted or [one.match for one in doubtful if one.group[0].is_even][:1]
    figures += admitted
    others = [thing for thing in search.first_things if not search.is_taken(thing.body)]
    if not is_pointed_at and are_chance(figures, others):
        return Findings(others=search.first_things)
    least = _LEAST_SHARE * max((one.on_page.area for one in figures), default=0)
    return Findings(
        [one for one in figures if one.by_pieces or one.on_page.area > least],
        [one.match for one in doubtful if one.match not in admitted],
        others,
        search.gave_up,
    )


class _Search:
    def __init__(self, survey: Survey, pieces: PieceSet) -> None:
        self._survey, self._pieces = survey, pieces
        self._sides = max(4, *(len(piece.outline) for piece in pieces.stock))
        self._traced: dict[tuple[float, ...], list[Thing]] = {}
        self.gave_up = False
        self.figures: list[Match] = []
        self.doubtful: list[Silhouette] = []
        self.things: list[Thing] = []
        self.first_things: list[Thing] = []
        """Those of the first level that has any, so each once."""

    def run(self) -> Measured[None]:
        """Real pieces lie too loosely for an outline to fit, but a drawn outline is the truer."""
        survey = self._survey
        if survey.is_photo:
            patches = yield from patches_seen(survey, survey.levels(), self._sides)
            yield from self._by_pieces(patches)
            yield from spanning(0.4, 1, self._by_outline(survey.levels(), patches))
            self._vouch(patches)
            return
        yield from spanning(0, 0.9, self._by_outline(survey.levels(1), []))
        rough = [one for one in self.figures if not one.by_pieces and one.mismatch > _ROUGH]
        if self._is_all_explained() and not rough:
            return
        self.figures = [one for one in self.figures if one not in rough]
        patches = yield from patches_seen(survey, survey.levels(3), self._sides)
        yield from self._by_pieces(patches)
        self._vouch(patches)
        self.figures += [one for one in rough if not self._overlaps_a_figure(one)]
        if not self.figures and not any(one.group[0].is_even for one in self.doubtful):
            yield from spanning(0.9, 1, self._by_outline(survey.levels(), []))

    def is_taken(self, shape: BaseGeometry) -> bool:
        return any(share_within(shape, one.on_page) > 0.5 for one in self._figures_near(shape))

    def _figures_near(self, shape: BaseGeometry) -> list[Match]:
        meets = shapely.intersects(
            shape.envelope, np.array([one.on_page for one in self.figures], object)
        )
        return [self.figures[index] for index in np.flatnonzero(meets)]

    def _is_all_explained(self) -> bool:
        plain = {one.group[0] for one in self.doubtful if one.group[0].is_even}
        least = max((one.on_page.area for one in self.figures), default=0) / 20
        rest = (thing for thing in self.things if thing not in plain and thing.area > least)
        return len(plain) < 2 and bool(self.things) and all(self._is_settled(t.body) for t in rest)

    def _by_outline(self, levels: list[Threshold], patches: list[Patch]) -> Measured[None]:
        finder = OutlineFinder(self._survey, self._pieces, patches)
        for done, level in enumerate(levels):
            yield None
            things = yield from self._things_at(level)
            self.things = list(dict.fromkeys(self.things + things))
            self.first_things = self.first_things or things
            free = [thing for thing in things if not self.is_taken(thing.body)]
            span = (done + 0.2) / len(levels), (done + 1) / len(levels)
            for one in (yield from spanning(*span, finder.figures_among(free))):
                if not one.is_certain:
                    self.doubtful.append(one)
                elif not self._overlaps_a_figure(one.match):
                    self.figures.append(one.match)
        self.gave_up |= finder.gave_up

    def _things_at(self, level: Threshold) -> Work[list[Thing]]:
        """A blob that an earlier level showed just so is not traced again."""
        survey = self._survey
        most = _MOST_BLOBS_IN_A_PHOTO if survey.is_photo else _MOST_BLOBS
        earlier = np.array(list(self._traced)).reshape(-1, 5)
        known = list(self._traced.values())
        things: list[Thing] = []
        for blob in sorted(level.blobs, key=cv2.contourArea)[-most:]:
            yield
            hull = shapely.Polygon(survey.to_page(cv2.convexHull(blob).reshape(-1, 2)))
            if self._is_settled(hull):
                continue
            mark = (*cv2.boundingRect(blob), cv2.contourArea(blob) ** 0.5)
            if len(same := np.flatnonzero(np.abs(earlier - mark).max(axis=1) < 3.5)):
                things += known[same[0]]
            else:
                self._traced[mark] = yield from things_in(blob, level, survey, things)
                things += self._traced[mark]
        return sorted(dict.fromkeys(things), key=lambda thing: -thing.area)

    def _is_settled(self, shape: BaseGeometry) -> bool:
        """Whether it lies on or under a figure, or is too small to be part of another."""
        if not self.figures:
            return False
        shares = (
            max(share_within(shape, one.on_page.convex_hull), share_within(one.on_page, shape))
            for one in self._figures_near(shape)
        )
        return shape.area < self.figures[0].on_page.area / 100 or max(shares, default=0) > 0.8

    def _by_pieces(self, patches: list[Patch]) -> Work[None]:
        free = [patch for patch in patches if not self.is_taken(patch.polygon)]
        for match in (yield from figures_among(free, self._pieces, self._survey.is_photo)):
            if self._overlaps_a_figure(match):
                continue
            # The pieces vouch for a plain outline, which may be exact as they are not.
            same = (one.match for one in self.doubtful)
            self.figures.append(
                next((one for one in same if mismatch(one.on_page, match.on_page) < 0.06), match)
            )

    def _vouch(self, patches: list[Patch]) -> None:
        for one in self.doubtful:
            if not self._overlaps_a_figure(one.match) and shows_pieces(one.match, patches):
                self.figures.append(replace(one.match, by_pieces=True))

    def _overlaps_a_figure(self, match: Match) -> bool:
        near = self._figures_near(match.on_page)
        return any(share_within(match.on_page, one.on_page) > 0.1 for one in near)
