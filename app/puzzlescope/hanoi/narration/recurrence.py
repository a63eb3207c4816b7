"""How many moves a tower takes, as a recurrence unrolled down to the base case."""

from collections import Counter

from puzzlescope.common.i18n import tr
from puzzlescope.hanoi.wording import large_number
from puzzlescope_core.hanoi import Puzzle, Rule
from puzzlescope_core.hanoi.recursive import Call, body, length
from puzzlescope_core.hanoi.solution import tower_of

_SUBSCRIPTS = str.maketrans("3456", "₃₄₅₆")


def general_form(puzzle: Puzzle) -> tuple[list[str], str]:
    """The equations, and what their letters mean."""
    if puzzle.pegs > 3:
        own, fewer = (f"T{pegs}".translate(_SUBSCRIPTS) for pegs in (puzzle.pegs, puzzle.pegs - 1))
        return [f"{own}(n) = 2·{own}(k) + {fewer}(n−k)"], tr(
            "Park k discs, move the rest with one peg fewer, and fetch the k. The best k wins."
        )
    if puzzle.rule is Rule.CYCLIC:
        return ["R(n) = 2·R(n−1) + Q(n−1) + 2", "Q(n) = 2·R(n−1) + 1"], tr(
            "Q moves a tower one peg on, and R two pegs on. Each needs the other."
        )
    if puzzle.rule is Rule.ADJACENT:
        return ["T(n) = 3·T(n−1) + 2 = 3ⁿ − 1"], tr(
            "The smaller tower crosses three times, and the largest disc takes two steps."
        )
    return ["T(n) = 2·T(n−1) + 1 = 2ⁿ − 1"], tr(
        "The smaller tower moves twice, and the largest disc once."
    )


def unrolled(puzzle: Puzzle) -> list[str]:
    """One equation for each size of task that comes up, the largest first."""
    met: dict[str, Call] = {}

    def meet(call: Call) -> None:
        if met.setdefault(_symbol(puzzle, call), call) is call:
            for action in body(call):
                if isinstance(action, Call) and _symbol(puzzle, action) not in met:
                    meet(action)

    meet(tower_of(puzzle))
    calls = sorted(met.values(), key=lambda call: (-len(call.spares), -call.discs))
    return [_equation(puzzle, call) for call in calls]


def _symbol(puzzle: Puzzle, call: Call) -> str:
    if puzzle.rule is Rule.CYCLIC:
        return f"{'Q' if call.rule.allows(call.source, call.target) else 'R'}({call.discs})"
    pegs = str(len(call.spares) + 2).translate(_SUBSCRIPTS) if puzzle.pegs > 3 else ""
    return f"T{pegs}({call.discs})"


def _equation(puzzle: Puzzle, call: Call) -> str:
    calls = Counter(_symbol(puzzle, action) for action in body(call) if isinstance(action, Call))
    terms = [symbol if times == 1 else f"{times}·{symbol}" for symbol, times in calls.items()]
    if own_moves := len(body(call)) - calls.total():
        terms.append(str(own_moves))
    sides = _symbol(puzzle, call), " + ".join(terms), large_number(length(call))
    return " = ".join(filter(None, sides))
