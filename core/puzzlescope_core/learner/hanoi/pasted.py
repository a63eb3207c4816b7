"""Judges what a program printed somewhere else. That is one run, so it can show only one size."""

import re
from dataclasses import replace

from puzzlescope_core.errors import PuzzleError
from puzzlescope_core.learner.hanoi.examiner import off_task
from puzzlescope_core.learner.hanoi.recursion import Recursion
from puzzlescope_core.learner.hanoi.report import HanoiReport
from puzzlescope_core.learner.hanoi.runs import HanoiRun
from puzzlescope_core.learner.hanoi.task import Reading, Task
from puzzlescope_core.learner.hanoi.trial import Trial
from puzzlescope_core.learner.plain_data import Column
from puzzlescope_core.learner.record import Record
from puzzlescope_core.learner.report import Outcome, Verdict

_FEWEST_TELLING_DISCS = 3
_LINES_WITH_PROMPTS = 5
_PROMPT = re.compile(r"\A(.*[?？]|(enter|how many|number of|请输入)[^:：]*[:：])(?=\s*\S)", re.I)


def report_on_output(text: str, task: Task, format_given: str | None) -> HanoiReport:
    run = HanoiRun(None, _as_record(text))

    def read(size: int | None) -> Trial:
        return Trial(task.puzzle, "", run, Recursion(run), size, format_given)

    trial = read(task.sizes[0] if len(task.sizes) == 1 else None)
    if task.sizes and trial.size and trial.size not in task.sizes:
        trial = read(min(task.sizes, key=lambda size: abs(size - (trial.size or 0))))
    verdict = trial.verdict(None)
    if verdict.outcome is Outcome.SOLVED:
        verdict = off_task(task, trial, [trial]) or _too_small(task, trial) or verdict
    return replace(trial.report(verdict, Reading()), sizes=[trial.size] if trial.size else [])


def _too_small(task: Task, trial: Trial) -> Verdict | None:
    if task.sizes or (trial.size or 0) >= _FEWEST_TELLING_DISCS:
        return None
    words = PuzzleError(
        "The moves solve a tower of {discs}, which is too small to show that a program is right.",
        discs=trial.size,
    )
    return Verdict(Outcome.ONE_TOWER, (words,))


def _as_record(text: str) -> Record:
    """Each line is an event, so that it is lit when its move is made."""
    printed = [line + "\n" for line in text.rstrip("\n").split("\n")]
    # An answer that comes through a pipe leaves its prompt on the line of the first move.
    printed[:_LINES_WITH_PROMPTS] = (
        _PROMPT.sub("\\1\n", one) for one in printed[:_LINES_WITH_PROMPTS]
    )
    events, zeros = range(len(printed)), Column([0] * len(printed))
    calls = Column([-1]), Column([0]), Column([len(printed)]), [""]
    lines = Column(event + 1 for event in events)
    return Record(lines, zeros, zeros, *calls, printed, Column(events), [()])
