"""From a lesson's task to the job that marks code for it."""

from puzzlescope_core.learner.examples import Exercise
from puzzlescope_core.learner.launching import Job
from puzzlescope_core.learner.report import Report
from puzzlescope_core.learner.source import Program
from puzzlescope_core.lessons.lesson import FUNCTION, Stop, Task
from puzzlescope_core.puzzles import own_module


def job_for_stop(stop: Stop, program: Program) -> Job[Report]:
    exercises = own_module("puzzlescope_core", stop.state.tab, "exercises")
    job: Job[Report] = exercises.job_for(stop.state, stop.task, program)
    return job


def exercise_of(task: Task) -> Exercise | None:
    """Examples with no results are for the teacher's own solution to fill in."""
    if task.kind != FUNCTION:
        return None
    results = list(task.examples.values()) if all(task.examples.values()) else []
    return Exercise(list(task.examples), results, task.inner_results, task.is_recursive)
