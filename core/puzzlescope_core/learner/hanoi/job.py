"""A learner's Hanoi, or what one printed, with its task, as the marker gets it."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace

from puzzlescope_core.learner.faults import not_run
from puzzlescope_core.learner.hanoi.examiner import Examiner
from puzzlescope_core.learner.hanoi.pasted import report_on_output
from puzzlescope_core.learner.hanoi.report import HanoiReport
from puzzlescope_core.learner.hanoi.task import Reading, Task
from puzzlescope_core.learner.report import Report, Verdict
from puzzlescope_core.learner.running.runner import Runner
from puzzlescope_core.learner.source import PYTHON, Program

SECONDS = 10
"""For which one run may go on."""


@dataclass(frozen=True)
class HanoiJob:
    program: Program
    task: Task
    reading: Reading = field(default_factory=Reading)
    is_watched: bool = True
    """Whether the run goes on the stage, and so needs a preview and its variables."""
    seconds: float = SECONDS

    def report_only(self, verdict: Verdict | None) -> HanoiReport:
        return HanoiReport(verdict, language=self.program.language, puzzle=self.task.puzzle)

    def mark(
        self, runner: "Callable[[], Runner]", preview: Callable[[Report], None]
    ) -> HanoiReport:
        program = self.program
        if program.language is None:
            report = report_on_output(program.source, self.task, self.reading.format)
            may_be_typed_code = self.is_watched and re.search(r"[=(]", program.source)
            if report.moves_printed > 1 or report.rivals or not may_be_typed_code:
                return replace(report, language=None)
        elif program.language != PYTHON:
            return self.report_only(not_run(program.language))
        marking = Examiner(program, self.task, self.reading, self.seconds, runner())
        return marking.report(preview if self.is_watched else None)
