"""What a lesson can ask about the Tower of Hanoi, and the solver's answers."""

from dataclasses import replace

from puzzlescope_core.errors import PuzzleError
from puzzlescope_core.hanoi.paths import Guide, most_discs_guided
from puzzlescope_core.hanoi.rules import MOST_DISCS, PEG_NAMES
from puzzlescope_core.hanoi.solution import Method, solve
from puzzlescope_core.hanoi.state import HanoiState
from puzzlescope_core.hanoi.trace import line_of, lines_after, lines_before
from puzzlescope_core.lessons.answers import LONGEST_GIVEN, Attempt
from puzzlescope_core.lessons.questions import HandTasks, Quantity, Questions
from puzzlescope_core.work import Work


def _moves_with_one_more_disc(state: HanoiState) -> Work[int]:
    yield
    if state.discs == MOST_DISCS:
        raise PuzzleError("The number of discs must be from 1 to {most}.", most=MOST_DISCS)
    return solve(replace(state.puzzle, discs=state.discs + 1)).length


def _open_calls(state: HanoiState) -> Work[int]:
    yield
    if state.method == Method.ITERATIVE:
        return 0
    solution = solve(state.puzzle)
    step = next(solution.steps(min(state.step, solution.length)))
    lines = [line_of(solution, step)]
    if "by_line" in state.switches:
        after = lines_after(solution, step) if step.number == solution.length else ()
        lines = [*lines_before(solution, step), *lines, *after]
    beat = len(lines) - 1 if state.beat is None else min(state.beat, len(lines) - 1)
    is_over = step.number == solution.length and beat == len(lines) - 1
    line = lines[beat]
    return len(line.frames) if line and not is_over else 0


def _are_shortest(state: HanoiState, how_many: int, attempt: Attempt) -> Work[bool | None]:
    """Say whether the moves lie on a shortest way, and go as far as they were to."""
    try:
        positions = replace(state, moves=attempt.given).positions
    except (ValueError, TypeError):  # they are no moves, as when a hint was taken
        return None if len(attempt.given) == LONGEST_GIVEN else False
    if not (guide := Guide(state.puzzle)).ready:
        yield from guide.survey()
    whole, left = (guide.way_from(position).length for position in (positions[0], positions[-1]))
    return whole - left == len(positions) - 1 == min(how_many or whole, whole)


def _can_be_played(state: HanoiState) -> bool:
    is_won = state.positions[-1] == state.puzzle.goal
    return state.discs <= most_discs_guided(state.puzzle) and not is_won


def _from_here(state: HanoiState) -> HanoiState:
    """The moves so far are not the learner's."""
    start = "".join(PEG_NAMES[peg] for peg in reversed(state.positions[-1]))
    return replace(state, start=start, moves="")


QUESTIONS = Questions(
    {
        "one-more-disc": Quantity("Predict the moves for one more disc", _moves_with_one_more_disc),
        "open-calls": Quantity("Count the open calls", _open_calls),
    },
    HandTasks(
        "Make the next move",
        "Solve it in the fewest moves",
        "move",
        _are_shortest,
        _can_be_played,
        _from_here,
    ),
)
