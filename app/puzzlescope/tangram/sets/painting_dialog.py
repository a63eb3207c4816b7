"""The dialog in which a board is painted cell by cell, with its counts beside it."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from puzzlescope.common.i18n import explain, tr, tr_noop, trn
from puzzlescope.playback.solver_thread import Run, SolverThread
from puzzlescope.tangram.names import tally
from puzzlescope.tangram.sets.painting_stage import PaintingStage
from puzzlescope.widgets.controls import STRETCH, Button, column, label, panel, row
from puzzlescope.widgets.dialogs import Dialog, confirm, name_field
from puzzlescope_core.tangram import Count, Figure
from puzzlescope_core.tangram.hand_play.grid import Cell, Grid
from puzzlescope_core.tangram.model.piece_sets import PieceSet
from puzzlescope_core.tangram.search.enumeration import quick_count

_SIDE_WIDTH = 190


class PaintingDialog(Dialog):
    def __init__(
        self,
        parent: QWidget,
        solver: SolverThread,
        grid: Grid,
        pieces: PieceSet,
        keep: Callable[[Figure], None],
    ) -> None:
        super().__init__(parent, tr_noop("Paint a board"))
        self._solver, self._pieces, self._keep = solver, pieces, keep
        self._job: Run | None = None
        self._counted: frozenset[Cell] | None = None
        self.stage = stage = PaintingStage(grid, pieces)
        self.restart = Button(stage.start_over, icon="restart", tip=tr_noop("Start again"))
        self.undo = Button(stage.undo, icon="undo", tip=tr_noop("Undo"), keys="Ctrl+Z")
        self.redo = Button(stage.redo, icon="redo", tip=tr_noop("Redo"), keys="Ctrl+Shift+Z")
        for keys, action in ("Ctrl+Z", stage.undo), ("Ctrl+Shift+Z", stage.redo):
            QShortcut(QKeySequence(keys), self).activated.connect(action)
        self.name = name_field(tr("My board"))
        self.cells, self.layouts = label(look="heading", wrap=True), label(wrap=True)
        self.save = self.answer(tr_noop("Save"), self._save)
        stage.changed.connect(self._follow_stage)
        self.finished.connect(lambda: solver.cancel(self._job))
        tools = row(self.restart, self.undo, self.redo, STRETCH)
        side = panel(column(tools, self.cells, self.layouts, STRETCH, self.name))
        side.setFixedWidth(_SIDE_WIDTH)
        self.setMinimumWidth(stage.minimumWidth() + _SIDE_WIDTH + 3 * 16)
        self.present(row(stage, side, gap=16), Button(self.reject, tr_noop("Cancel")), self.save)
        self._follow_stage()
        stage.setFocus()

    def reject(self) -> None:
        if self.stage.painted:
            confirm(self, tr("Throw away this board?"), tr_noop("Throw away"), lambda: self.done(0))
        else:
            super().reject()

    def _follow_stage(self) -> None:
        stage = self.stage
        painted, most = len(stage.painted), round(self._pieces.area / stage.grid.cell_area)
        self.undo.allow(stage.history.can_undo)
        self.redo.allow(stage.history.can_redo)
        self.save.allow(0 < painted <= most)
        self.cells.setText(
            trn("{painted} of {n} cell", "{painted} of {n} cells", most, painted=painted)
        )
        if stage.painted == self._counted:
            return
        self._solver.cancel(self._job)
        self._counted = None
        if not painted:
            self.layouts.setText(tr("Drag to paint cells. Start on a painted one to clear."))
        elif painted > most:
            self.layouts.setText(tr("That is more than the pieces can cover."))
        else:
            self.layouts.setText(tr("Thinking…"))
            if stage.painted == stage.history.now:  # and not in the middle of a stroke
                self._count()

    def _count(self) -> None:
        self._counted, figure = self.stage.painted, self._figure()
        self._job = self._solver.submit(
            quick_count(figure),
            on_done=lambda count: self.layouts.setText(_verdict(figure, count)),
            on_error=lambda error: self.layouts.setText(explain(error)),
            owner=self,
        )

    def _figure(self) -> Figure:
        name = self.name.text().strip() or tr("My board")
        figure = self.stage.grid.figure(name, self._pieces, self.stage.painted)
        return replace(figure, one_sided=self._pieces.two_sided is not None)

    def _save(self) -> None:
        self._keep(self._figure())


def _verdict(figure: Figure, count: Count | None) -> str:
    if count is None:
        return tr("Your figure is ready. Save it, or let the search count its layouts.")
    if count.total and figure.spare_pieces:
        return tr("With pieces left over: {tally}.", tally=tally(count))
    return tr("With these pieces: {tally}.", tally=tally(count))
