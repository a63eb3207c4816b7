"""A learner's Hanoi, or what one printed, with its task, as the marker gets it."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path
from tempfile import TemporaryDirectory

from puzzlescope_core.errors import PuzzleError
from puzzlescope_core.learner.examples import Exercise, Marking, report_on_examples
from puzzlescope_core.learner.faults import not_run
from puzzlescope_core.learner.hanoi.compiled import CompiledRunner
from puzzlescope_core.learner.hanoi.examiner import Examiner
from puzzlescope_core.learner.hanoi.pasted import report_on_output
from puzzlescope_core.learner.hanoi.recursion import Recursion
from puzzlescope_core.learner.hanoi.report import HanoiReport
from puzzlescope_core.learner.hanoi.running import PythonRuns, Runs
from puzzlescope_core.learner.hanoi.runs import HanoiOrder, HanoiRun
from puzzlescope_core.learner.hanoi.task import Reading, Task
from puzzlescope_core.learner.languages.building import missing_tool
from puzzlescope_core.learner.languages.sandbox import can_confine
from puzzlescope_core.learner.languages.table import NAMES, Language, language_named
from puzzlescope_core.learner.modules_beside import modules_beside
from puzzlescope_core.learner.report import Need, Report, Verdict, not_judged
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
    exercise: Exercise | None = None
    """If there is one, it is the task, and the tower only stands by."""

    def report_only(self, verdict: Verdict | None) -> HanoiReport:
        return HanoiReport(verdict, language=self.program.language, puzzle=self.task.puzzle)

    def mark(
        self, runner: "Callable[[], Runner]", preview: Callable[[Report], None]
    ) -> HanoiReport:
        program = self.program
        if self.exercise:
            return self._mark_exercise(self.exercise, runner())
        if program.language is None:
            report = report_on_output(program.source, self.task, self.reading.format)
            may_be_typed_code = self.is_watched and re.search(r"[=(]", program.source)
            if report.moves_printed > 1 or report.rivals or not may_be_typed_code:
                return replace(report, language=None)
        elif program.language in NAMES:
            return self._mark_compiled(language_named(program.language), preview)
        elif program.language != PYTHON:
            return self.report_only(not_run())
        return self._examine(PythonRuns(program, runner()), preview)

    def _mark_exercise(self, exercise: Exercise, runner: Runner) -> HanoiReport:
        source, discs = self.program.source, str(self.task.puzzle.discs)
        order = HanoiOrder(source, self.seconds, modules_beside(self.program), answers=[discs] * 3)

        def report_of(_call: str, run: HanoiRun) -> HanoiReport:
            sizes = Recursion(run).size_parameters
            report = replace(self.report_only(None), language=PYTHON, size_parameters=sizes)
            return replace(report, record=run.record, last_event=len(run.record) - 1)

        return report_on_examples(
            exercise,
            Marking(source, self.seconds, runner.is_confined),
            lambda call: runner.run(replace(order, example=call), HanoiRun),
            report_of,
        )

    def _mark_compiled(self, language: Language, preview: Callable[[Report], None]) -> HanoiReport:
        if lack := missing_tool(language):
            return self.report_only(not_judged(lack))
        if not self.program.is_trusted and not can_confine():
            words = PuzzleError(
                "This is {language}, and was not run, since this system cannot keep it "
                "from your files.",
                language=language.title,
            )
            return self.report_only(not_judged(words, need=Need.TRUST))
        with TemporaryDirectory(prefix="puzzlescope-", ignore_cleanup_errors=True) as folder:
            return self._examine(CompiledRunner(self.program, language, Path(folder)), preview)

    def _examine(self, runs: Runs, preview: Callable[[Report], None]) -> HanoiReport:
        language = self.program.language or PYTHON

        def with_language(report: HanoiReport) -> HanoiReport:
            other = report.other_size and with_language(report.other_size)
            return replace(report, language=language, other_size=other)

        def show(report: Report) -> None:
            preview(replace(report, language=language))

        examiner = Examiner(self.program, self.task, self.reading, self.seconds, runs)
        return with_language(examiner.report(show if self.is_watched else None))
