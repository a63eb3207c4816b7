"""The job that marks a lesson's code for the tangram."""

from puzzlescope_core.learner.source import Program
from puzzlescope_core.learner.tiler.job import SECONDS, TilerJob
from puzzlescope_core.lessons.exercises import exercise_of
from puzzlescope_core.lessons.lesson import Task
from puzzlescope_core.tangram.state import TangramState

_SECONDS_FOR_A_CALL = 5


def job_for(state: TangramState, task: Task, program: Program) -> TilerJob:
    exercise = exercise_of(task)
    seconds = _SECONDS_FOR_A_CALL if exercise else SECONDS
    return TilerJob(program, state.figure, seconds, task.figures, exercise, task.how_many)
