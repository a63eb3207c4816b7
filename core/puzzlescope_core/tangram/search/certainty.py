"""How far a count can be trusted, when the corners were rounded."""

from math import ceil, log10
from typing import NamedTuple

from puzzlescope_core.errors import PuzzleError
from puzzlescope_core.tangram.model.figure import Figure
from puzzlescope_core.tangram.search.collection import LayoutCollection
from puzzlescope_core.tangram.search.rounded import (
    COARSE,
    closes_exactly,
    images_of,
    is_coarse,
    measured,
)
from puzzlescope_core.work import Work

_FINE = 1e-5  # of the set's scale: with a smaller step, hardly any layout fits by chance
_SURE_GAP = 2.5  # steps


class Certainty(NamedTuple):
    at_least: int
    at_most: int | None
    """None if layouts may have been missed."""
    doubtful: frozenset[int] = frozenset()
    """The indices of the layouts that may fit only because of the rounding."""
    why_unsure: PuzzleError | None = None


def certainty_of(figure: Figure, found: LayoutCollection) -> Work[Certainty]:
    """Judge all that a silent search has found.

    Pieces are cut from a layout, so one family of symmetric layouts is true. Any other is sure only
    if it closes exactly, or if the rounding is so fine that chance is out of the question.
    """
    total, step, scale = len(found), figure.rounding, figure.pieces.scale
    if not step:
        return Certainty(total, total)
    families: list[tuple[float, set[int]]] = []
    for first in found.distinct:
        yield
        images = map(found.index, images_of(figure, found[first]))
        gap = measured(figure, found[first]).gap
        families.append((gap, {index for index in images if index is not None}))
    exact = [family for gap, family in families if closes_exactly(figure, gap)]
    if is_coarse(figure) and not exact:
        why = PuzzleError(
            "The corners have too few digits for a count: layouts may be missed, or fit only by "
            "chance. Save the drawing with more decimals: at least {n} more.",
            n=_more_decimals(step, COARSE * scale),
        )
        return Certainty(0, None, frozenset(range(total)), why)
    why = PuzzleError(
        "The count is not sure, because the corners are rounded. "
        "Save the drawing with more decimals: {n} more should settle it.",
        n=_more_decimals(step, _FINE * scale),
    )
    if not families:
        return Certainty(0, None, why_unsure=why)
    close = [family for gap, family in families if step < _FINE * scale and gap <= _SURE_GAP * step]
    sure = set[int]().union(*exact, *close)
    at_least = len(sure) or min(len(family) for _, family in families)
    doubtful = frozenset(range(total)) - (sure or min(families, key=lambda one: one[0])[1])
    return Certainty(at_least, total, doubtful, why if at_least < total else None)


def _more_decimals(step: float, wanted: float) -> int:
    return max(ceil(log10(step / wanted)), 1)
