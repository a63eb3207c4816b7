"""Matching outlines with a tangram's pieces, at looser and looser tolerances."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import product
from math import inf
from typing import NamedTuple

from puzzlescope_core.errors import PuzzleError
from puzzlescope_core.tangram.importing.fitting.approximate_search import loose_layouts
from puzzlescope_core.tangram.importing.fitting.fitter import Budget
from puzzlescope_core.tangram.importing.fitting.judging import MOST_MISMATCH, Match
from puzzlescope_core.tangram.importing.fitting.overlay import overlay
from puzzlescope_core.tangram.importing.fitting.snap import snap
from puzzlescope_core.tangram.importing.fitting.targets import ROUGHNESS, Target
from puzzlescope_core.tangram.importing.polygons import mismatch, silhouette
from puzzlescope_core.tangram.importing.welding.weld import welding
from puzzlescope_core.tangram.model.pose import Pose
from puzzlescope_core.work import Work

_DOUBTFUL = 0.035  # a mismatch that makes the looser rungs worth trying too
_SKEW = 1.5  # tolerances by which a tip may be off, if pieces are to fit it
_MOST_PARED = 2  # of the rivals
_TRIES_PER_OUTLINE = 5
_TRIES_PER_WELD = 15


class _Rung(NamedTuple):
    """How loosely to fit and to weld, and the bleeds to try a picture with."""

    fit: float
    weld: float
    bleeds: tuple[float, ...] = ()

    @property
    def good_enough(self) -> float:
        """A mismatch that ends the search for a better one."""
        return min(self.fit, MOST_MISMATCH / 2)

    def suits(self, target: Target) -> bool:
        """Whether it is loose enough to be worth trying."""
        is_coarse = self.fit >= target.blur or self is _LADDER[-1]
        return is_coarse and target.skew < ROUGHNESS + _SKEW * (self.fit + target.blur)


_LADDER = (
    _Rung(0.002, 0.004),
    _Rung(0.015, 0.03),
    _Rung(0.03, 0.05, (0.01, 0.02)),
    _Rung(0.06, 0.06, (0.02, 0.04)),
    _Rung(0.1, 0.08),
)


def fitting(targets: list[Target], budget: Budget) -> Work[Match | None]:
    return _LadderClimb(budget).tightest_fit(targets)


def exact_match(target: Target) -> Match | None:
    if not (figure := snap(target.shape, target.pieces, "")):
        return None
    off = mismatch(silhouette(figure), target.shape)
    return Match(target, figure, target.registration, off, exact=True)


def welded(poses: Iterable[Pose], target: Target, tolerance: float) -> Work[Match | None]:
    """The figure that the poses make, laid over the target; None if they overlap."""
    try:
        figure, _ = yield from welding(list(poses), target.pieces, "", tolerance)
    except PuzzleError:
        return None
    yield
    return Match(target, figure, *overlay(figure, target.seen, target.registration))


class _LadderClimb:
    """Keeps the best match so far."""

    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self._best: Match | None = None

    def tightest_fit(self, targets: list[Target]) -> Work[Match | None]:
        for rung in _LADDER:
            pared = product(rung.bleeds, targets[:_MOST_PARED])
            for bleed, target in (*product([0], targets), *pared):
                if self._budget.tries <= 0 or self._is_within(min(2 * rung.fit, _DOUBTFUL)):
                    return self._best
                if rung.suits(target) and (target.grain or not bleed):
                    yield from self._fit(replace(target, bleed=bleed) if bleed else target, rung)
        return self._best

    def _fit(self, target: Target, rung: _Rung) -> Work[None]:
        budget = self._budget
        reserve = budget.tries // 2  # for the attempts still to come
        budget.tries -= _TRIES_PER_OUTLINE
        patience = len(target.pieces.stock) // 2  # other layouts mostly weld to the same figure
        for poses in loose_layouts(target.shape, target.pieces.stock, rung.fit):
            yield
            budget.tries -= 1
            if poses:
                yield from self._judge(poses, target, rung)
                if self._best:
                    patience -= 1
            if budget.tries < reserve or not patience or self._is_within(rung.good_enough):
                return

    def _judge(self, poses: tuple[Pose, ...], target: Target, rung: _Rung) -> Work[None]:
        # A weld may close a real step, which a finer one keeps.
        for tolerance in rung.weld, rung.weld / 2:
            self._budget.tries -= _TRIES_PER_WELD
            match = yield from welded(poses, target, tolerance)
            least = self._best.cost if self._best else inf
            if match and match.cost < least and match.is_faithful:
                self._best = match
            if not match or match.mismatch <= rung.good_enough:
                return

    def _is_within(self, off: float) -> bool:
        best = self._best
        return best is not None and best.mismatch <= off and not best.invented_corners
