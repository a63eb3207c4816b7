"""The solver's answers to the numbers that a lesson asks for."""

from collections.abc import Iterator
from dataclasses import replace

from puzzlescope_core.errors import PuzzleError
from puzzlescope_core.hanoi import Method, solve
from puzzlescope_core.hanoi.for_app import MOST_DISCS, line_of, lines_after, lines_before
from puzzlescope_core.lessons.lesson import Quantity
from puzzlescope_core.state import State
from puzzlescope_core.tangram import Action, Search, Step, Strategy, figure_from_json
from puzzlescope_core.tangram.search import quick_count
from puzzlescope_core.work import Work

_MOST_STEPS = 100_000


def search_of(state: State) -> Search:
    strategy = next((one for one in Strategy if one == state.method), Strategy.TIGHTEST)
    return Search(figure_from_json(state.figure), strategy, (), "area_test" in state.switches)


def value_of(quantity: Quantity, state: State) -> Work[int]:
    """It raises a PuzzleError where that would take too long."""
    if quantity is Quantity.ONE_MORE_DISC:
        if state.discs == MOST_DISCS:
            raise PuzzleError("The number of discs must be from 1 to {most}.", most=MOST_DISCS)
        return solve(replace(state.hanoi, discs=state.discs + 1)).length
    if quantity is Quantity.OPEN_CALLS:
        return _open_calls(state)
    if quantity is Quantity.LAYOUTS:
        count = yield from quick_count(search_of(state).figure)
        if count is None:
            raise PuzzleError("This figure's layouts take too long to count for a question.")
        return count.total
    dead_ends = 0
    for step in _steps(search_of(state)):
        yield
        if quantity is Quantity.FITS and step.number == state.step:
            break
        dead_ends += step.action is Action.PLACE and step.must_go_back and not step.layout
    if quantity is Quantity.FITS:
        return len(step.board.plan.choices)
    return step.placed if quantity is Quantity.PLACEMENTS else dead_ends


def _steps(search: Search) -> Iterator[Step]:
    for step in search.steps():
        if step.number > _MOST_STEPS:
            raise PuzzleError(
                "This search is too long to ask about: it has over {most} steps.",
                most=f"{_MOST_STEPS:,}",
            )
        yield step


def _open_calls(state: State) -> int:
    if state.method == Method.ITERATIVE:
        return 0
    solution = solve(state.hanoi)
    step = next(solution.steps(min(state.step, solution.length)))
    lines = [line_of(solution, step)]
    if "by_line" in state.switches:
        after = lines_after(solution, step) if step.number == solution.length else ()
        lines = [*lines_before(solution, step), *lines, *after]
    beat = len(lines) - 1 if state.beat is None else min(state.beat, len(lines) - 1)
    is_over = step.number == solution.length and beat == len(lines) - 1
    line = lines[beat]
    return len(line.frames) if line and not is_over else 0
