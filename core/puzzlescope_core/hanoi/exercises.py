"""The job that marks a lesson's code for the Tower of Hanoi."""

from puzzlescope_core.hanoi.state import HanoiState
from puzzlescope_core.learner.hanoi.job import HanoiJob
from puzzlescope_core.learner.hanoi.task import USUAL_SIZES
from puzzlescope_core.learner.hanoi.task import Task as HanoiTask
from puzzlescope_core.learner.source import Program
from puzzlescope_core.lessons.exercises import exercise_of
from puzzlescope_core.lessons.lesson import Task


def job_for(state: HanoiState, task: Task, program: Program) -> HanoiJob:
    """It must work at the stop's own size as well as at the usual ones."""
    sizes = sorted({*USUAL_SIZES, state.discs})
    wanted = HanoiTask(state.puzzle, sizes, is_recursive=task.is_recursive, needs_code=True)
    return HanoiJob(program, wanted, exercise=exercise_of(task))
