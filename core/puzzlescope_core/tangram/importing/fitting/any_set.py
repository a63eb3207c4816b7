"""Matching outlines with a set that is not of the tangram's kind."""

from puzzlescope_core.tangram.importing.fitting.fitter import Budget
from puzzlescope_core.tangram.importing.fitting.judging import Match
from puzzlescope_core.tangram.importing.fitting.overlay import overlay
from puzzlescope_core.tangram.importing.fitting.targets import Target
from puzzlescope_core.tangram.importing.polygons import mismatch, silhouette
from puzzlescope_core.tangram.importing.sets import outline_fit
from puzzlescope_core.tangram.importing.sets.precision import rounding_in
from puzzlescope_core.work import Work

_MOST_RIVALS = 2  # each may cost a long search


def fitting(targets: list[Target], budget: Budget) -> Work[Match | None]:
    for target in targets[:_MOST_RIVALS]:
        sources = target.sources or [target.seen]
        rounding = 0 if target.grain else rounding_in(sources, is_rendered=target.y_down)
        unit, registration = target.unit, target.registration
        fit = yield from outline_fit.fitting(
            target.shape, target.pieces, rounding / unit, target.grain / unit
        )
        if fit.figure and fit.is_literal:
            off = mismatch(silhouette(fit.figure), target.shape)
            return Match(target, fit.figure, registration, off, exact=fit.figure.is_exact)
        if fit.figure:
            return Match(target, fit.figure, *overlay(fit.figure, target.seen, registration))
        if fit.gave_up:
            budget.tries, budget.gave_up = 0, True
            break
    return None
