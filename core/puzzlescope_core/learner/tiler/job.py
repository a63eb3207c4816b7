"""A tiler with its figure, as the marker gets it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from puzzlescope_core.learner.advice import general_advice
from puzzlescope_core.learner.faults import silence, verdict_on
from puzzlescope_core.learner.modules_beside import modules_beside
from puzzlescope_core.learner.report import Outcome, Report, Verdict
from puzzlescope_core.learner.source import Program
from puzzlescope_core.learner.tiler.advice import tiler_advice
from puzzlescope_core.learner.tiler.referee import ForgedRecordError, Referee
from puzzlescope_core.learner.tiler.report import TilerReport
from puzzlescope_core.learner.tiler.runs import TilerOrder, TilerRun
from puzzlescope_core.tangram import figure_from_json

if TYPE_CHECKING:
    from puzzlescope_core.learner.running.runner import Runner


SECONDS = 40
"""For which one run may go on."""


@dataclass(frozen=True)
class TilerJob:
    program: Program
    figure: str
    """As JSON."""
    seconds: float = SECONDS

    def report_only(self, verdict: Verdict | None) -> TilerReport:
        return TilerReport(verdict)

    def mark(
        self, runner: "Callable[[], Runner]", preview: Callable[[Report], None]
    ) -> TilerReport:
        figure, source = figure_from_json(self.figure), self.program.source

        def show(run: TilerRun) -> None:
            preview(Referee(figure, run).preview())

        order = TilerOrder(source, self.seconds, modules_beside(self.program), figure=self.figure)
        try:
            run = runner().run(order, TilerRun, show)
            is_confined = runner().is_confined
            fault = verdict_on(run.ending, self.seconds, is_confined) if run.ending else None
            report = Referee(figure, run).report(fault)
        except ForgedRecordError:
            return self.report_only(silence())
        assert report.verdict
        if report.verdict.outcome is Outcome.SOLVED:
            return report
        advice = general_advice(source, run) or tiler_advice(source, run, report.verdict)
        return replace(report, verdict=report.verdict.advised(advice))
