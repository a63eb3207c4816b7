"""Choosing the figure that best matches what was seen, within a budget of work."""

from typing import NamedTuple

from puzzlescope_core.errors import PuzzleError
from puzzlescope_core.tangram.figure import Figure
from puzzlescope_core.tangram.importing.fit import loose_layouts
from puzzlescope_core.tangram.importing.shapes import mismatch, silhouette
from puzzlescope_core.tangram.importing.sighting import Sighting
from puzzlescope_core.tangram.importing.snap import snap
from puzzlescope_core.tangram.importing.targets import Target, targets_in
from puzzlescope_core.tangram.importing.weld import welding
from puzzlescope_core.tangram.pieces import PieceSet
from puzzlescope_core.tangram.pose import Pose
from puzzlescope_core.work import Work

MOST_MISMATCH = 0.05

_TOLERANCES = (0.002, 0.015, 0.03, 0.06, 0.1)
_LOOSEST_WELD = 0.08
_GOOD_ENOUGH = 0.015  # a mismatch that ends the search for a better one

# Work is counted in pieces tried, so that a verdict never depends on the machine's speed.
_TRIES_PER_PIECE = 500
_TRIES_PER_OUTLINE = 10
_TRIES_PER_WELD = 20


class Match(NamedTuple):
    target: Target | None
    """The one that was matched, or else the likeliest, if there was any."""
    figure: Figure | None = None
    exact: bool = False
    mismatch: float = 0.0


def best_match(seen: Sighting, pieces: PieceSet, name: str) -> Work[Match]:
    fitter = _Fitter(pieces, name)
    tried: list[Target] = []
    for view in seen.views:
        targets = []
        for shape in view:
            for target in targets_in(shape, pieces, seen.y_down):
                yield
                if not any(target.resembles(other) for other in tried):
                    tried.append(target)
                    targets.append(target)
        yield
        if seen.size is None and (snapped := _first_snap(targets, name)):
            return snapped
        for tolerance in _TOLERANCES:
            for target in targets:
                if tolerance >= min(seen.grain / target.unit, _TOLERANCES[-1]):
                    yield from fitter.fit(target, tolerance)
            if fitter.best:
                return fitter.best
    return Match(tried[0] if tried else None)


def _first_snap(targets: list[Target], name: str) -> Match | None:
    for target in targets:
        if figure := snap(target.shape, target.pieces, name):
            return Match(target, figure, True, mismatch(silhouette(figure), target.shape))
    return None


class _Fitter:
    """Keeps the best fit so far, and what is left of the budget."""

    def __init__(self, pieces: PieceSet, name: str) -> None:
        self.best: Match | None = None
        self._pieces, self._name = pieces, name
        self._budget = _TRIES_PER_PIECE * len(pieces.stock)

    @property
    def _mismatch(self) -> float:
        return self.best.mismatch if self.best else MOST_MISMATCH

    def fit(self, target: Target, tolerance: float) -> Work[None]:
        if self._budget <= 0 or self._mismatch < _GOOD_ENOUGH:
            return
        reserve = self._budget * 2 // 3  # for the attempts still to come
        self._budget -= _TRIES_PER_OUTLINE
        for poses in loose_layouts(target.shape, self._pieces.stock, tolerance):
            yield
            self._budget -= _TRIES_PER_WELD if poses else 1
            if poses:
                yield from self._judge(poses, target, min(tolerance, _LOOSEST_WELD))
            if self._budget < reserve or self._mismatch < _GOOD_ENOUGH:
                return

    def _judge(self, poses: tuple[Pose, ...], target: Target, tolerance: float) -> Work[None]:
        try:
            figure, _ = yield from welding(poses, self._pieces, self._name, tolerance)
        except PuzzleError:
            return
        off = mismatch(silhouette(figure), target.shape)
        if off < self._mismatch:
            self.best = Match(target, figure, False, off)
