"""What a lesson can ask about the tangram, and the solver's answers."""

from collections.abc import Iterator

from puzzlescope_core.errors import PuzzleError
from puzzlescope_core.lessons.questions import HandTasks, Quantity, Questions
from puzzlescope_core.tangram.search.enumeration import quick_count
from puzzlescope_core.tangram.search.narrated import Action, Step
from puzzlescope_core.tangram.state import TangramState
from puzzlescope_core.work import Work

_MOST_STEPS = 100_000


def _fits(state: TangramState) -> Work[int]:
    for step in _steps(state):
        yield
        if step.number == state.step:
            break
    return len(step.board.plan.choices)


def _placements(state: TangramState) -> Work[int]:
    placed = 0
    for step in _steps(state):
        yield
        placed = step.placed
    return placed


def _dead_ends(state: TangramState) -> Work[int]:
    dead_ends = 0
    for step in _steps(state):
        yield
        dead_ends += step.action is Action.PLACE and step.must_go_back and not step.layout
    return dead_ends


def _layouts(state: TangramState) -> Work[int]:
    count = yield from quick_count(state.search.figure)
    if count is None:
        raise PuzzleError("This figure's layouts take too long to count for a question.")
    return count.total


def _steps(state: TangramState) -> Iterator[Step]:
    for step in state.search.steps():
        if step.number > _MOST_STEPS:
            raise PuzzleError(
                "This search is too long to ask about: it has over {most} steps.",
                most=f"{_MOST_STEPS:,}",
            )
        yield step


QUESTIONS = Questions(
    {
        "fits": Quantity("Count the fits at the corner", _fits),
        "placements": Quantity("Count the whole search's placements", _placements),
        "dead-ends": Quantity("Count the whole search's dead ends", _dead_ends),
        "layouts": Quantity("Count the layouts", _layouts),
    },
    HandTasks("Lay a piece", "Cover the figure", "lay"),
)
