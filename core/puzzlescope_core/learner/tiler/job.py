"""A tiler with its figure, as the marker gets it."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from puzzlescope_core.errors import PuzzleError
from puzzlescope_core.learner.advice import general_advice, tree_of
from puzzlescope_core.learner.examples import Exercise, Marking, report_on_examples
from puzzlescope_core.learner.faults import silence, verdict_on
from puzzlescope_core.learner.modules_beside import modules_beside
from puzzlescope_core.learner.report import Advice, Outcome, Report, Verdict
from puzzlescope_core.learner.running.runner import Runner
from puzzlescope_core.learner.slips import SLIP, slip_in
from puzzlescope_core.learner.source import PYTHON, Program
from puzzlescope_core.learner.tiler.advice import tiler_advice
from puzzlescope_core.learner.tiler.referee import ForgedRecordError, Referee
from puzzlescope_core.learner.tiler.report import TilerReport
from puzzlescope_core.learner.tiler.runs import TilerOrder, TilerRun
from puzzlescope_core.tangram import Figure, Search, Strategy, figure_from_json

SECONDS = 40
"""For which one run may go on."""


@dataclass(frozen=True)
class TilerJob:
    program: Program
    figure: str
    """As JSON."""
    seconds: float = SECONDS
    other_figures: Mapping[str, str] = field(default_factory=dict)
    """By name: those that an exercise's calls use or, with none, those to be tiled as well."""
    exercise: Exercise | None = None
    most_placements: int = 0
    """On all the figures together. With 0, any number will do."""

    def report_only(self, verdict: Verdict | None) -> TilerReport:
        return TilerReport(verdict)

    def mark(self, runner: Callable[[], Runner], preview: Callable[[Report], None]) -> TilerReport:
        order = TilerOrder(self.program.source, self.seconds, modules_beside(self.program))
        try:
            if self.exercise:
                return self._mark_exercise(self.exercise, order, runner())
            own = self._tile(replace(order, figure=self.figure), runner(), preview)
            return self._scored(own, order, runner()) if self.other_figures else own
        except ForgedRecordError:
            return self.report_only(silence())

    def _tile(
        self, order: TilerOrder, runner: Runner, preview: Callable[[Report], None]
    ) -> TilerReport:
        figure = figure_from_json(order.figure)
        run = runner.run(order, TilerRun, lambda run: preview(Referee(figure, run).preview()))
        fault = verdict_on(run.ending, self.seconds, runner.is_confined) if run.ending else None
        report = Referee(figure, run).report(fault)
        assert report.verdict
        if report.verdict.outcome is Outcome.SOLVED:
            return report
        advice = general_advice(order.source, run) or tiler_advice(
            order.source, run, report.verdict
        )
        return replace(report, verdict=report.verdict.advised(advice))

    def _scored(self, own: TilerReport, order: TilerOrder, runner: Runner) -> TilerReport:
        """Show the first figure on which it fails, or else add up its placements."""
        assert own.verdict
        if own.missed and not own.tiling.placements and not own.verdict.mistake:
            words = PuzzleError(
                "It gives up before the first piece. Is a test the wrong way round?"
            )
            return replace(own, verdict=own.verdict.advised(Advice(words, mistake=SLIP)))
        if own.verdict.outcome is not Outcome.SOLVED:
            return own
        placements = own.tiling.placements
        for text in self.other_figures.values():
            report = self._tile(replace(order, figure=text), runner, lambda _: None)
            assert report.verdict
            if report.verdict.outcome is not Outcome.SOLVED:
                where = PuzzleError("It fails on another figure, which is now on the stage.")
                verdict = report.verdict._replace(sentences=(where, *report.verdict.sentences))
                return replace(report, verdict=verdict, other_figure=text)
            placements += report.tiling.placements
        figures = list(map(figure_from_json, (self.figure, *self.other_figures.values())))
        plain = _placements_of(figures, Strategy.BOTTOM_LEFT)
        score = PuzzleError(
            "It finds every layout of {figures} figures in {placements} placements. To compare: "
            "ours takes {plain} from the bottom left, and {tightest} from the tightest corner.",
            figures=len(figures),
            placements=f"{placements:,}",
            plain=f"{plain:,}",
            tightest=f"{_placements_of(figures, Strategy.TIGHTEST):,}",
        )
        if 0 < self.most_placements < placements:
            goal = PuzzleError("The task is {most} or fewer.", most=f"{self.most_placements:,}")
            idle = (
                Advice(PuzzleError("So far it saves no placement at all."))
                if placements == plain
                else None
            )
            advice = slip_in(tree_of(order.source)) or idle
            return replace(own, verdict=Verdict(Outcome.OFF_TASK, (score, goal)).advised(advice))
        return replace(own, verdict=Verdict(Outcome.SOLVED, (score,)))

    def _mark_exercise(self, exercise: Exercise, order: TilerOrder, runner: Runner) -> TilerReport:
        def figure_in(call: str) -> tuple[str, str]:
            named = (word for word in re.findall(r"\w+", call) if word in self.other_figures)
            name = next(named, "space")
            return name, self.other_figures.get(name, self.figure)

        def run_call(call: str) -> TilerRun:
            name, text = figure_in(call)
            return runner.run(replace(order, figure=text, figure_name=name, example=call), TilerRun)

        def report_of(call: str, run: TilerRun) -> TilerReport:
            text = figure_in(call)[1]
            return replace(Referee(figure_from_json(text), run).preview(), other_figure=text)

        marking = Marking(order.source, self.seconds, runner.is_confined)
        return report_on_examples(exercise, marking, run_call, report_of)


def tiler_jobs(figure: str) -> Callable[[Program], TilerJob]:
    """Return what makes the job for each program of a class."""

    def job_for(program: Program) -> TilerJob:
        if program.language != PYTHON:
            raise PuzzleError("A tiler must be a Python file, with a name that ends in .py.")
        return TilerJob(program, figure)

    return job_for


def _placements_of(figures: Sequence[Figure], strategy: Strategy) -> int:
    return sum(max(step.placed for step in Search(one, strategy).steps()) for one in figures)
