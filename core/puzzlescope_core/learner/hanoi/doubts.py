"""Reasons not to judge moves that fail to solve the tower: the program may yet be right."""

import re
from collections.abc import Sequence

from puzzlescope_core.errors import PuzzleError
from puzzlescope_core.hanoi.rules import MOST_DISCS
from puzzlescope_core.learner.hanoi.calls import Calls
from puzzlescope_core.learner.hanoi.judging import Attempt, attempt
from puzzlescope_core.learner.hanoi.reading import PrintedMove, has_known_direction
from puzzlescope_core.learner.printed import PrintedLine

_ELLIPSIS = re.compile(r"^\W*(\.\.\.|…|⋮)(\W*$|.*\d)", re.MULTILINE)  # alone, or with a count
_FEWEST_MOVES_IN_AN_EXCERPT = 3


def doubt_of_direction(played: Attempt) -> PuzzleError | None:
    """Unknown words may name the target first, or just a pair, as in "between A and B"."""
    first = played.printed[0]
    if played.is_legal or has_known_direction(first):
        return None
    is_backwards = (attempt(_turned(played.printed), played.puzzle).tower_moved or 0) > 1
    ways = (_turned_the_legal_way(played.printed, start) for start in (first.source, first.target))
    towers = {attempt(moves, played.puzzle).tower_moved for moves in ways}
    is_either_way = played.puzzle.discs in towers - {1, 2}  # those are solved by chance
    if not is_backwards and not is_either_way:
        return None
    return PuzzleError(
        "The moves solve the tower only if some lines name their target first, so it is not "
        "judged. Print the source first, such as: A -> C"
    )


def _turned(moves: Sequence[PrintedMove]) -> list[PrintedMove]:
    return [move._replace(source=move.target, target=move.source) for move in moves]


def _turned_the_legal_way(moves: Sequence[PrintedMove], start: str) -> list[PrintedMove]:
    """Between two pegs only one move is possible: that of the smaller disc on top."""
    floor = MOST_DISCS + 1
    stacks = {name: [floor] for move in moves for name in (move.source, move.target)}
    stacks[start] += range(MOST_DISCS, 0, -1)
    turned = []
    for move in moves:
        source, target = sorted((move.source, move.target), key=lambda name: stacks[name][-1])
        if stacks[source][-1] != floor:
            stacks[target].append(stacks[source].pop())
        turned.append(move._replace(source=source, target=target))
    return turned


def doubt_of_omissions(
    played: Attempt, prints: Sequence[PrintedLine], calls: Calls
) -> PuzzleError | None:
    """A program may show only some of a long list, such as its first and last ten moves."""
    discs, moves = played.puzzle.discs, len(played.printed)
    start = played.printed[0].line.event
    has_ellipsis = any(_ELLIPSIS.search(text) for text, event in prints if event > start)
    # Half the moves are a fault: the base case does not print, or nothing else does.
    is_half = moves in (2 ** (discs - 1) - 1, 2 ** (discs - 1))
    from_the_end = attempt(_turned(played.printed[::-1]), played.puzzle)
    has_right_end = max(len(played.legal), len(from_the_end.legal)) >= _FEWEST_MOVES_IN_AN_EXCERPT
    is_excerpt = has_right_end and moves < 2**discs - 1 and not is_half
    if has_ellipsis or (is_excerpt and calls.has_whole_recursion(discs)):
        return PuzzleError(
            "Only some of the moves seem to be printed, so it is not judged. Print every move."
        )
    return None


def doubt_of_disc_zero(called: int) -> PuzzleError:
    """The call's number is either the largest disc's, or a size that the base case overshoots."""
    return PuzzleError(
        "The call says {called}, but the moves solve a tower of {more}, with a disc 0. So it is "
        "not judged. If {called} discs are meant, the base case makes a move too many. If {more} "
        "are, set discs = {more} and pass discs - 1.",
        called=called,
        more=called + 1,
    )
