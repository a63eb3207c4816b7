"""The dialog in which a board is cut into a set of pieces."""

from collections.abc import Callable, Hashable

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from puzzlescope.common.i18n import explain, tr, tr_noop
from puzzlescope.playback.solver_thread import Run, SolverThread
from puzzlescope.tangram.sets.boards import BOARDS
from puzzlescope.tangram.sets.cutting_stage import CuttingStage, spots
from puzzlescope.tangram.sets.preview import summary
from puzzlescope.widgets.controls import STRETCH, Button, Choice, column, label, row
from puzzlescope.widgets.dialogs import Dialog, confirm, name_field
from puzzlescope_core.tangram.importing.sets.drawn_set import DrawnSet, cut_set


class CuttingDialog(Dialog):
    def __init__(
        self, parent: QWidget, worker: SolverThread, keep: Callable[[DrawnSet, str], None]
    ) -> None:
        super().__init__(parent, tr_noop("Cut your own pieces"))
        self._worker, self._keep = worker, keep
        self._job: Run | None = None
        self._judged: Hashable = None
        self.boards = Choice(tr_noop("Board"), BOARDS)
        self.stage = stage = CuttingStage(self.boards.value)
        self.restart = Button(stage.start_over, icon="restart", tip=tr_noop("Start again"))
        self.undo = Button(stage.undo, icon="undo", tip=tr_noop("Undo"), keys="Ctrl+Z")
        self.redo = Button(stage.redo, icon="redo", tip=tr_noop("Redo"), keys="Ctrl+Shift+Z")
        for keys, action in ("Ctrl+Z", stage.undo), ("Ctrl+Shift+Z", stage.redo):
            QShortcut(QKeySequence(keys), self).activated.connect(action)
        self.name = name_field(tr("My pieces"))
        self.report = label(wrap=True)
        self.report.setMinimumHeight(2 * self.report.fontMetrics().lineSpacing())
        self.save = self.answer(tr_noop("Save"), self._save)
        self.boards.chosen.connect(lambda: stage.open(self.boards.value))
        stage.changed.connect(self._follow_stage)
        self.finished.connect(lambda: worker.cancel(self._job))
        tools = row(self.boards, self.restart, self.undo, self.redo, STRETCH, self.name)
        body = column(tools, stage, self.report)
        self.present(body, Button(self.reject, tr_noop("Cancel")), self.save)
        self._follow_stage()
        stage.setFocus()

    def reject(self) -> None:
        if self.stage.history.now:
            confirm(self, tr("Throw away these cuts?"), tr_noop("Throw away"), lambda: self.done(0))
        else:
            super().reject()

    def _follow_stage(self) -> None:
        stage, cuts = self.stage, self.stage.history.now
        self.undo.allow(stage.history.can_undo or bool(stage.begun))
        self.redo.allow(stage.history.can_redo)
        if self._judged != (stage.board, cuts):
            self._judged = stage.board, cuts
            self._worker.cancel(self._job)
            self.save.allow(False, tr("First cut the board into two pieces or more."))
            work = cut_set("", spots(stage.board.corners), list(map(spots, cuts)))
            self._job = self._worker.submit(
                work, on_done=self._show, on_error=self._refuse, owner=self
            )

    def _show(self, drawn: DrawnSet) -> None:
        is_cut = len(drawn.pieces.stock) > 1
        advice = tr(
            "Click on the rim, at each bend, and on the rim or another cut to end. "
            "Hold Shift to leave the grid."
        )
        self._tell(drawn if is_cut else None, f"{summary(drawn)} {advice}" if is_cut else advice)

    def _refuse(self, error: Exception) -> None:
        self._tell(None, explain(error))

    def _tell(self, drawn: DrawnSet | None, text: str) -> None:
        self.stage.drawn = drawn
        self.stage.update()
        self.report.setText(text)
        if drawn:
            self.save.allow(True)

    def _save(self) -> None:
        if self.stage.drawn:
            self._keep(self.stage.drawn, self.name.text().strip() or tr("My pieces"))
