"""Marks programs in this process, which saves starting a marker for each. They stay confined."""

from functools import cache

from puzzlescope_core.hanoi import Puzzle
from puzzlescope_core.learner.hanoi.job import HanoiJob
from puzzlescope_core.learner.hanoi.task import Reading, Task
from puzzlescope_core.learner.running.confined import ConfinedRunner
from puzzlescope_core.learner.source import Program
from tests.support.other_languages import case

UNJUDGED = "unreadable", "one-tower"


@cache
def confined():
    return ConfinedRunner(lambda step, steps: None)


def mark(source, discs=3, language="python", reading=None, **task):
    """Return the report as `check` gives it: on the size that fails, if one does."""
    task = Task(Puzzle(discs), **task)
    job = HanoiJob(Program(source, language), task, reading or Reading(), is_watched=False)
    report = job.mark(confined, id)
    return report.failure or report


def compare_with_simulator(seed, language="python"):
    """Return "right", "unjudged", or a description of a false verdict."""
    wanted = case(seed, language)
    report = mark(wanted.source, language=language)
    said = report.verdict.outcome, report.figures()["discs"], report.figures()["move"]
    if said[0] in UNJUDGED:
        return "unjudged"
    has_no_moves = wanted.outcome in ("stopped", "error") and said[0] == wanted.outcome
    if has_no_moves or said == (wanted.outcome, wanted.discs, wanted.move):
        return "right"
    return f"seed {seed} ({wanted.style}): {wanted[1:4]}, but {said}: {report.verdict.message}"
