"""Choosing the figure that best matches what was seen, within a budget of work."""

from dataclasses import replace
from itertools import product
from typing import NamedTuple

from puzzlescope_core.errors import PuzzleError
from puzzlescope_core.tangram.importing.candidates import Candidates
from puzzlescope_core.tangram.importing.fitting.approximate_search import loose_layouts
from puzzlescope_core.tangram.importing.fitting.overlay import overlay
from puzzlescope_core.tangram.importing.fitting.snap import snap
from puzzlescope_core.tangram.importing.fitting.targets import Target, targets_in
from puzzlescope_core.tangram.importing.imported import Registration
from puzzlescope_core.tangram.importing.shapes import mismatch, silhouette
from puzzlescope_core.tangram.importing.welding.weld import welding
from puzzlescope_core.tangram.model.figure import Figure
from puzzlescope_core.tangram.model.pieces import PieceSet
from puzzlescope_core.tangram.model.pose import Pose
from puzzlescope_core.work import Work

MOST_MISMATCH = 0.05

_DOUBTFUL = 0.04  # a mismatch that makes the looser rungs worth trying too

# Work is counted in pieces tried, so that a verdict never depends on the machine's speed.
_TRIES = 3000
_TRIES_PER_OUTLINE = 20
_TRIES_PER_WELD = 10


class _Rung(NamedTuple):
    """How loosely to fit and to weld, and the bleeds to try a picture with."""

    fit: float
    weld: float
    bleeds: tuple[float, ...] = (0,)

    @property
    def good_enough(self) -> float:
        """A mismatch that ends the search for a better one."""
        return min(self.fit, MOST_MISMATCH / 2)


_LADDER = (
    _Rung(0.002, 0.004),
    _Rung(0.015, 0.03),
    _Rung(0.03, 0.05, (0, 0.01, 0.02)),
    _Rung(0.06, 0.06, (0, 0.02, 0.04)),
    _Rung(0.1, 0.08),
)


class Match(NamedTuple):
    target: Target
    figure: Figure
    registration: Registration
    mismatch: float
    exact: bool = False


def best_match(seen: Candidates, pieces: PieceSet, name: str) -> Work[Match | Target | None]:
    """A match; or else the likeliest target, if there was any."""
    fitter = _Fitter(name)
    tried: list[Target] = []
    for view in seen.views:
        targets = []
        for target in (one for shape in view for one in targets_in(shape, pieces, seen.y_down)):
            if not any(map(target.resembles, tried)):
                tried.append(target)
                targets.append(target)
            yield
        yield
        if not seen.grain and (match := _first_snap(targets, name)):
            return match
        if match := (yield from fitter.tightest_fit(targets, seen.grain)):
            return match
    return tried[0] if tried else None


def _first_snap(targets: list[Target], name: str) -> Match | None:
    for target in targets:
        if figure := snap(target.shape, target.pieces, name):
            off = mismatch(silhouette(figure), target.shape)
            return Match(target, figure, target.registration, off, exact=True)
    return None


class _Fitter:
    """Keeps the best match so far, and what is left of the budget."""

    def __init__(self, name: str) -> None:
        self._name, self._budget = name, _TRIES
        self._best: Match | None = None

    def tightest_fit(self, targets: list[Target], grain: float) -> Work[Match | None]:
        for rung in _LADDER:
            for bleed, target in product(rung.bleeds if grain else (0,), targets):
                if self._budget <= 0 or self._is_within(_DOUBTFUL):
                    return self._best
                if rung.fit * target.unit >= grain or rung is _LADDER[-1]:
                    yield from self._fit(replace(target, bleed=bleed), rung)
        return self._best

    def _fit(self, target: Target, rung: _Rung) -> Work[None]:
        reserve = self._budget // 2  # for the attempts still to come
        self._budget -= _TRIES_PER_OUTLINE
        for poses in loose_layouts(target.shape, target.pieces.stock, rung.fit):
            yield
            self._budget -= 1
            if poses:
                yield from self._judge(poses, target, rung)
            if self._budget < reserve or self._is_within(rung.good_enough):
                return

    def _judge(self, poses: tuple[Pose, ...], target: Target, rung: _Rung) -> Work[None]:
        match = yield from self._welded(poses, target, rung.weld)
        if match and match.mismatch > rung.good_enough:
            # The weld may have closed a real step. If so, a finer one fits very much better.
            finer = yield from self._welded(poses, target, rung.weld / 2)
            if finer and finer.mismatch < match.mismatch / 2:
                match = finer
        if match and match.mismatch < MOST_MISMATCH and not self._is_within(match.mismatch):
            self._best = match

    def _welded(
        self, poses: tuple[Pose, ...], target: Target, tolerance: float
    ) -> Work[Match | None]:
        self._budget -= _TRIES_PER_WELD
        try:
            figure, _ = yield from welding(poses, target.pieces, self._name, tolerance)
        except PuzzleError:
            return None
        yield
        return Match(target, figure, *overlay(figure, target.seen, target.registration))

    def _is_within(self, off: float) -> bool:
        return self._best is not None and self._best.mismatch <= off
