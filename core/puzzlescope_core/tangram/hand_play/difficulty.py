"""How hard a figure is to lay by hand. docs/library.md states the rule."""

from collections.abc import Iterable, Sequence
from math import dist

from puzzlescope_core.tangram.model.figure import Figure, Spot
from puzzlescope_core.tangram.search.narrated import Search
from puzzlescope_core.work import Work

EASY, MEDIUM, HARD = 1, 2, 3

# Shares of the pieces' edges that show in the outline.
_COMPACT = 0.45
_OPEN = 0.55

_PLACEMENTS_PER_PIECE = 2


def difficulty(figure: Figure) -> Work[int]:
    """From 1 to 3, by how much the outline gives away and how soon the search finds a layout."""
    pieces = figure.pieces
    used = figure.area / pieces.area if figure.spare_pieces else 1
    shown = _length(figure.outline) / (used * _length(piece.outline for piece in pieces.stock))
    if shown < _COMPACT:
        return HARD
    if (yield from _is_solved_soon(figure)):
        return EASY if shown >= _OPEN else MEDIUM
    return MEDIUM if shown >= _OPEN else HARD


def _is_solved_soon(figure: Figure) -> Work[bool]:
    """Whether filling the tightest corner first, as a careful player would, seldom goes wrong."""
    most = _PLACEMENTS_PER_PIECE * len(figure.pieces.stock)
    for step in Search(figure).steps():
        if step.found or step.placed == most:
            break
        yield
    return step.found > 0


def _length(loops: Iterable[Sequence[Spot]]) -> float:
    return sum(dist(loop[i - 1], corner) for loop in loops for i, corner in enumerate(loop))
