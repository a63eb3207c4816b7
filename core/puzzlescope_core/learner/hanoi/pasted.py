"""Judges what a program printed somewhere else. That is one run, so it can show only one size."""

from dataclasses import replace

from puzzlescope_core.errors import PuzzleError
from puzzlescope_core.learner.hanoi.examiner import off_task
from puzzlescope_core.learner.hanoi.recursion import Recursion
from puzzlescope_core.learner.hanoi.report import HanoiReport
from puzzlescope_core.learner.hanoi.runs import HanoiRun
from puzzlescope_core.learner.hanoi.task import Reading, Task
from puzzlescope_core.learner.hanoi.trial import Trial
from puzzlescope_core.learner.printed import record_of_output
from puzzlescope_core.learner.report import Outcome, Verdict

_FEWEST_TELLING_DISCS = 3


def report_on_output(text: str, task: Task, format_given: str | None) -> HanoiReport:
    run = HanoiRun(None, record_of_output(text, has_lines=True))

    def read(size: int | None) -> Trial:
        return Trial(task.puzzle, "", run, Recursion(run), size, format_given)

    trial = read(task.sizes[0] if len(task.sizes) == 1 else None)
    if task.sizes and trial.size and trial.size not in task.sizes:
        trial = read(min(task.sizes, key=lambda size: abs(size - (trial.size or 0))))
    verdict = trial.verdict(None)
    if verdict.outcome is Outcome.SOLVED:
        verdict = (
            _no_code(task) or off_task(task, trial, [trial]) or _too_small(task, trial) or verdict
        )
    return replace(trial.report(verdict, Reading()), sizes=[trial.size] if trial.size else [])


def _no_code(task: Task) -> Verdict | None:
    words = PuzzleError("These moves are right for one tower, but the task is code for any tower.")
    return Verdict(Outcome.ONE_TOWER, (words,)) if task.needs_code else None


def _too_small(task: Task, trial: Trial) -> Verdict | None:
    if task.sizes or (trial.size or 0) >= _FEWEST_TELLING_DISCS:
        return None
    words = PuzzleError(
        "The moves solve a tower of {discs}, which is too small to show that a program is right.",
        discs=trial.size,
    )
    return Verdict(Outcome.ONE_TOWER, (words,))
