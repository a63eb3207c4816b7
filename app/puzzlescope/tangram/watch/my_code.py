"""Watching a learner's own tiler."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from puzzlescope.common.i18n import tr, tr_noop
from puzzlescope.common.painting import Paint
from puzzlescope.playback.recorded import RecordedScript
from puzzlescope.tab_parts.mode import Commands, pressable
from puzzlescope.tab_parts.my_code.mode import MyCodeMode
from puzzlescope.tab_parts.my_code.page import Starter, Starters
from puzzlescope.tab_parts.my_code.run_options import RunOptions
from puzzlescope.tab_parts.pages import SidePage
from puzzlescope.tab_parts.services import Services
from puzzlescope.tangram.drawing.scene import Scene
from puzzlescope.tangram.library.panel import LibraryPanel
from puzzlescope.tangram.narration.my_run import MyTilerNarrator, MyTilerScript
from puzzlescope.tangram.program import source_of
from puzzlescope.tangram.searches import FUNCTIONS, SearchMethod
from puzzlescope.tangram.watch.compare import CompareDialog
from puzzlescope.tangram.watch.my_layouts import MyLayouts
from puzzlescope.widgets.controls import Button, Choice
from puzzlescope_core.learner.launching import Job
from puzzlescope_core.learner.report import Outcome
from puzzlescope_core.learner.source import Program
from puzzlescope_core.learner.tiler.job import TilerJob
from puzzlescope_core.learner.tiler.report import TilerReport
from puzzlescope_core.tangram import Figure, Strategy, figure_from_json, figure_to_json


class MyTiler(MyCodeMode[TilerReport]):
    pasted_a_figure = Signal(object)
    """The bytes of a pasted text that is no program."""

    def __init__(
        self,
        services: Services,
        library: LibraryPanel,
        chosen: Callable[[], Figure],
        pieces: QWidget,
        strategy: Choice[Any],
    ) -> None:
        self._library, self._chosen = library, chosen
        self._viewed: int | None = None
        """The missed layout that is on the stage, in place of the run."""
        starters: Starters = {
            tr_noop("A skeleton"): Starter(_skeleton),
            tr_noop("Our code for Bottom left"): Starter(
                partial(_ours, SearchMethod(Strategy.BOTTOM_LEFT, False)), True
            ),
            tr_noop("Our code for Tightest corner"): Starter(
                partial(_ours, SearchMethod(Strategy.TIGHTEST, True)), True
            ),
        }
        super().__init__(services, "tangram", strategy, starters, RunOptions())
        tip = tr_noop("Race my code against ours")
        self.compare = Button(self._compare, tr_noop("Compare"), icon="compare", tip=tip, keys="R")
        self.tools = pieces, strategy, self.run_button, self.status, self.predict, self.compare
        self.left = library
        self.player.stepped.connect(self._follow_player)
        self._follow_player()

    @property
    def tiler(self) -> MyTilerNarrator:
        assert isinstance(self.narrator, MyTilerNarrator)
        return self.narrator

    @cached_property
    def layouts(self) -> MyLayouts:
        return MyLayouts(self.player.seek, self._view)

    def job_for(self, program: Program) -> TilerJob:
        return TilerJob(program, figure_to_json(self._chosen()))

    def narrator_of(
        self, script: RecordedScript[TilerReport], job: Job[TilerReport]
    ) -> MyTilerNarrator:
        """With the figure as the child has it, so that their placements have the same numbers."""
        assert isinstance(job, TilerJob)
        other = script.report.other_figure
        figure = figure_from_json(other or job.figure)
        name = tr(figure.name) if other else self.picture_name()
        return MyTilerNarrator(script, job.program.source, figure, name)

    def script_of(self, report: TilerReport) -> MyTilerScript:
        return MyTilerScript(report)

    def invitation(self) -> str:
        return tr("Write solve(space, board, found) so that it finds every layout, and press Run.")

    def own_pages(self) -> Sequence[SidePage]:
        code, *others = super().own_pages()
        return code, SidePage(tr_noop("Layouts"), lambda: self.layouts, self._show_layouts), *others

    def own_scene(self) -> Paint:
        if self._viewed is None:
            return super().own_scene()
        tiler = self.tiler
        return Scene(tiler.figure, tiler.placements.layout(tiler.report.missed[self._viewed])).paint

    def own_sentence(self) -> str:
        if self._viewed is None:
            return super().own_sentence()
        return tr("Your code never comes to this layout.")

    def commands(self) -> Commands:
        grid = self._library.picker.grid
        own: Commands = {
            "puzzle_up": lambda: grid.move_by(-1),
            "puzzle_down": lambda: grid.move_by(1),
        }
        if later := [step for step in self.script.report.found if step > self.player.position]:
            own["next_layout"] = lambda: self.player.seek(later[0])
        return super().commands() | own | pressable(compare=self.compare)

    def take_pasted(self, text: str) -> None:
        if "def " in text:  # as every tiler has
            super().take_pasted(text)
        else:
            self.pasted_a_figure.emit(text.encode(errors="replace"))

    def picture_name(self) -> str:
        return self._library.entry.name

    def load(self, report: TilerReport) -> None:
        self._viewed = None
        super().load(report)

    def _follow_player(self) -> None:
        if self._viewed is not None:
            self._viewed = None
            self.changed.emit()
        verdict = self.script.report.verdict
        has_ended = verdict and verdict.outcome in (Outcome.SOLVED, Outcome.INCOMPLETE)
        self.compare.allow(bool(has_ended), tr("Your code can race once it has run to its end."))

    def _view(self, missed: int) -> None:
        self.player.pause()
        self._viewed = missed
        self.changed.emit()
        self.stage.update()

    def _show_layouts(self) -> None:
        self.layouts.show_run(self.tiler, self.player.position)

    def _compare(self) -> None:
        self.player.pause()
        CompareDialog(self.stage, self.services, self.tiler.figure, self.picture_name(), self.tiler)


def _skeleton() -> str:
    return f"""\
def solve(space, board, found):
    if space.is_full:
        found.add(frozenset(board))
        return
    corner = space.corners[0]
    for piece in space.fits(corner):
        # {tr("Add the piece to the board (a list).")}
        # {tr("Solve space.without(piece).")}
        # {tr("Take the piece back.")}
        pass
"""


def _ours(method: SearchMethod) -> str:
    return source_of(method).replace(f"{FUNCTIONS[method]}(", "solve(") + "\n"
