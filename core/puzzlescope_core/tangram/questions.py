"""What a lesson can ask about the tangram, and the solver's answers."""

import json
from collections.abc import Iterator, Sequence

from puzzlescope_core.errors import PuzzleError
from puzzlescope_core.lessons.answers import Attempt
from puzzlescope_core.lessons.questions import HandTasks, Quantity, Questions
from puzzlescope_core.tangram.hand_play.advice import advise
from puzzlescope_core.tangram.model.figure import Figure
from puzzlescope_core.tangram.model.pose import Pose
from puzzlescope_core.tangram.search.enumeration import quick_count
from puzzlescope_core.tangram.search.narrated import Action, Step
from puzzlescope_core.tangram.state import TangramState
from puzzlescope_core.versioned import DAMAGE, checked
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


def pieces_wanted(state: TangramState, how_many: int) -> int | None:
    """Return how many pieces must be down, or None if the figure is to be covered."""
    given = sum(map(bool, state.board or ())) or int(state.help == "one-piece")
    return given + how_many if how_many else None


def as_evidence(poses: Sequence[Pose], figure: Figure) -> str:
    return json.dumps([[figure.pieces.stock.index(pose.piece), *pose[1:]] for pose in poses])


def _can_stay(state: TangramState, how_many: int, attempt: Attempt) -> Work[bool | None]:
    """Say whether some layout has all the pieces where they were laid, and they are enough."""
    if attempt.given in ("hint", "solve from here"):
        return False
    figure = state.search.figure
    try:
        laid = checked(json.loads(attempt.evidence), list[tuple[int, float, float, float, bool]])
        poses = [Pose(figure.pieces.stock[index], *place) for index, *place in laid]
        advice = yield from advise(poses, figure)
    except DAMAGE:
        return None
    if not advice or len(advice.agreeing) < len(poses):
        return False
    wanted = pieces_wanted(state, how_many)
    return not advice.missing or (wanted is not None and len(poses) >= wanted)


QUESTIONS = Questions(
    {
        "fits": Quantity("Count the fits at the corner", _fits),
        "placements": Quantity("Count the whole search's placements", _placements),
        "dead-ends": Quantity("Count the whole search's dead ends", _dead_ends),
        "layouts": Quantity("Count the layouts", _layouts),
    },
    HandTasks("Lay a piece", "Cover the figure", "lay", _can_stay),
)
