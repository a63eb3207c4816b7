"""What an outline must be like to be a piece. Pieces are numbered from 1."""

from cmath import phase
from collections.abc import Sequence
from itertools import combinations, groupby
from math import radians

from puzzlescope_core.errors import PuzzleError
from puzzlescope_core.tangram.geometry.rings import around

MOST_PIECES = 40
MOST_CORNERS = 32

_GENTLE_TURN = radians(25)
_TURNS_IN_A_CURVE = 6


def check_number(pieces: int) -> None:
    if pieces > MOST_PIECES:
        raise PuzzleError(
            "There are {pieces} pieces, but a set may have at most {most}.",
            pieces=pieces,
            most=MOST_PIECES,
        )


def check_outline(points: Sequence[complex], number: int) -> None:
    """The points must all be corners."""
    sides = [end - start for start, end in around(points)]
    turns = [phase(after / side) for side, after in around(sides)]
    bends = ((turn > 0) - (turn < 0) if abs(turn) < _GENTLE_TURN else 0 for turn in turns * 2)
    if any(way and len(list(run)) >= _TURNS_IN_A_CURVE for way, run in groupby(bends)):
        raise curved(number)
    if len(points) > MOST_CORNERS:
        raise PuzzleError(
            "Piece {number} has {corners} corners, but a piece may have at most {most}.",
            number=number,
            corners=len(points),
            most=MOST_CORNERS,
        )
    for (i, one), (j, other) in combinations(enumerate(around(points)), 2):
        if 1 < j - i < len(points) - 1 and _meet(*one, *other):
            raise _crossed(number)


def curved(number: int) -> PuzzleError:
    return PuzzleError("Piece {number} has a curve. Draw it with straight sides.", number=number)


def has_a_hole(number: int) -> PuzzleError:
    return PuzzleError(
        "Piece {number} has a hole. Fill it, or cut the piece in two.", number=number
    )


def _crossed(number: int) -> PuzzleError:
    return PuzzleError(
        "The outline of piece {number} crosses or touches itself. Draw it as one plain loop.",
        number=number,
    )


def _meet(start: complex, end: complex, first: complex, last: complex) -> bool:
    first, last = ((point - start) / (end - start) for point in (first, last))
    if first.imag == last.imag:
        return not first.imag and max(first.real, last.real) >= 0 >= min(first.real, last.real) - 1
    share = first.imag / (first.imag - last.imag)
    return 0 <= share <= 1 and 0 <= first.real + share * (last.real - first.real) <= 1
