"""The dialog that shows the figures of a file over their source."""

from collections.abc import Callable
from math import inf

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QComboBox, QProgressBar, QWidget

from puzzlescope.common.i18n import explain, tr, tr_noop, trn
from puzzlescope.common.theme import Theme
from puzzlescope.tangram.drawing.geometry import in_a_tray
from puzzlescope.tangram.drawing.pieces import paint_piece
from puzzlescope.tangram.importing.grid_panel import GridPanel
from puzzlescope.tangram.importing.overlay import Overlay
from puzzlescope.tangram.importing.review import Review
from puzzlescope.tangram.names import set_name
from puzzlescope.tangram.set_choice import SetChoice
from puzzlescope.widgets.canvas import Stage
from puzzlescope.widgets.captions import caption
from puzzlescope.widgets.controls import STRETCH, Button, column, label, panel, row, switch
from puzzlescope.widgets.dialogs import Dialog, name_field
from puzzlescope_core import PuzzleError
from puzzlescope_core.tangram import PIECE_SETS, Figure
from puzzlescope_core.tangram.importing import Imported
from puzzlescope_core.tangram.importing.sets.boards import set_of_reading
from puzzlescope_core.tangram.importing.sets.drawn_set import DrawnSet
from puzzlescope_core.tangram.importing.sets.set_reading import side_by_side
from puzzlescope_core.tangram.model.piece_sets import PieceSet

_BAR_STEPS = 1000
_TRAY_HEIGHT = 80
_CONTROLS = QSize(32, 200)  # around the overlay


class ImportDialog(Dialog):
    def __init__(
        self,
        parent: QWidget,
        review: Review,
        name: str,
        pieces: SetChoice,
        accept: Callable[[Figure, bool], None],
        retry: Callable[[PieceSet], None],
        grid: GridPanel | None = None,
        keep_pieces: Callable[[DrawnSet], object] = str,
    ) -> None:
        """`accept` gets each named figure, and whether to save it. `retry` gets another set."""
        super().__init__(parent, tr_noop("Check the figure"))
        self.review, self._accept = review, accept
        review.setParent(self)
        self.overlay = Overlay(review)
        self.report, self.hint = label(wrap=True), label(look="quiet", wrap=True)
        self.report.setMinimumHeight(2 * self.report.fontMetrics().lineSpacing())

        figure = review.figures[0].imported.figure if review.figures else None
        self.pieces = pieces
        pieces.show_value(figure.pieces if figure else pieces.value)
        self.pieces.chosen.connect(self.reject)
        self.pieces.chosen.connect(lambda: retry(self.pieces.value))
        self.name = name_field(figure.name if figure and len(review.finds) == 1 else name)

        self.save = self.answer(tr_noop("Save and solve"), lambda: self._take(save=True))
        self.solve = self.answer(tr_noop("Solve"), lambda: self._take(save=False))
        self.tray = Stage(tr_noop("Pieces"), lambda: self._paint_pieces)
        self.tray.fix_height(_TRAY_HEIGHT)
        choices = row(self.pieces, self.name)
        self.grid = grid
        self._shown_pieces: PieceSet | None = None
        self.keep = self.answer(tr_noop("Keep these pieces…"), lambda: self._hand_over(keep_pieces))
        top = row(grid, self.overlay) if grid else row(self.overlay)
        body = column(top, self.tray, self._tools(), self.report, choices)
        if grid:
            self.overlay.setMinimumWidth(280)
            top.setStretch(0, 2)
            top.setStretch(1, 3)
            body.insertWidget(2, grid.readings)
            grid.read.connect(review.show)
        review.changed.connect(self._refresh)
        self.finished.connect(review.stop)
        room = self.screen().availableSize() * 0.92
        self.resize((self.overlay.sizeHint() + _CONTROLS).boundedTo(room))
        self.present(body, self.answer(tr_noop("Cancel")), self.keep, self.save, self.solve)
        self._refresh()
        self.name.setFocus()

    def _tools(self) -> QWidget:
        review = self.review
        self.all = switch(tr_noop("All"), tr_noop("Keep every figure"))
        self.all.clicked.connect(review.keep_all)
        self.slant = switch(tr_noop("Correct a slant"), tr_noop("Mark a rectangle's four corners"))
        self.slant.toggled.connect(self.overlay.show_corners)
        self.slant.toggled.connect(self._refresh)
        self.page = QComboBox()
        self.page.addItems([f"{number} / {len(review.previews)}" for number in review.previews])
        caption(self.page, accessibleName=tr_noop("Page"), toolTip=tr_noop("Page"))
        self.page.activated.connect(lambda index: self._turn(index + 1))
        self._bar = QProgressBar(maximum=_BAR_STEPS, textVisible=False)
        review.progressed.connect(lambda share: self._bar.setValue(round(share * _BAR_STEPS)))
        self.stop = Button(review.stop, icon="close", tip=tr_noop("Stop looking"))
        line = row(self.hint, self._bar, self.stop, STRETCH, self.all, self.slant, self.page)
        line.setStretch(0, 100)
        line.setStretch(1, 100)
        tools = panel(line)
        tools.setMinimumHeight(self.stop.sizeHint().height())
        if len(review.previews) < 2:
            self.page.hide()
        if not review.previews:
            tools.hide()
        return tools

    def _paint_pieces(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        """So that whoever typed them can see that they were read rightly."""
        for sprite in in_a_tray(
            (self._shown_pieces or self.pieces.value).stock, rect.adjusted(8, 8, -8, -8), inf
        ):
            paint_piece(painter, sprite.piece, sprite.polygon, sprite.scale)

    def _turn(self, page: int) -> None:
        if page != self.review.page:
            self.slant.setChecked(False)
            self.review.turn_to(page)

    def _refresh(self) -> None:
        review = self.review
        kept = sum(find.is_kept for find in review.finds)
        self.report.setText(review.trouble or self._report(kept))
        self._show_pieces()
        self.hint.setText(self._hint())
        self.hint.setVisible(not review.is_busy)
        for widget in self._bar, self.stop:
            widget.setVisible(review.is_busy)
        self._bar.reset()
        self.page.setCurrentIndex(review.page - 1)
        self.all.setVisible(bool(review.figures) and review.has_ticks)
        self.all.setChecked(kept == len(review.figures))
        for control in self.name, self.save, self.solve:
            control.setEnabled(kept > 0)

    def _show_pieces(self) -> None:
        """An edited grid may have other pieces, or be nothing but pieces."""
        chosen, figure = self.grid and self.grid.chosen, self.review.current.imported.figure
        self._shown_pieces = figure.pieces if figure else None
        if chosen and not chosen.boards:
            try:
                self._shown_pieces = set_of_reading(chosen, self.name.text().strip())
            except PuzzleError as error:
                self.report.setText(explain(error))
        elif self.grid and self.grid.readings.count() and not chosen:
            self.report.setText(tr("This grid can be read in several ways. Choose one above."))
        if self.grid and figure:
            self.pieces.show_value(figure.pieces)
        self.keep.setVisible(self._shown_pieces is not None and figure is None)
        self.tray.setHidden((self._shown_pieces or PIECE_SETS["chinese"]).is_tangram)
        self.tray.update()

    def _hand_over(self, keep_pieces: Callable[[DrawnSet], object]) -> None:
        if self._shown_pieces:
            keep_pieces(side_by_side(self._shown_pieces))

    def _hint(self) -> str:
        if self.slant.isChecked():
            return tr("Drag the corners onto those of the card, the page or the table.")
        if self.review.figures and self.review.has_ticks:
            return tr("Click a figure to tick it, or drag a box around one that was missed.")
        return tr("Drag a box around a figure that was missed.")

    def _report(self, kept: int) -> str:
        review = self.review
        about = _about(review.current.imported)
        if len(review.finds) == 1:
            return about
        tally = trn(
            "{n} figure found, {kept} ticked.",
            "{n} figures found, {kept} ticked.",
            len(review.figures),
            kept=kept,
        )
        if unsure := sum(find.imported.doubt is not None for find in review.finds):
            tally = tr(
                "Sure: {sure}. Unsure: {unsure}. Ticked: {kept}.",
                sure=len(review.figures) - unsure,
                unsure=unsure,
                kept=kept,
            )
        number = review.finds.index(review.current) + 1
        return tally + "\n" + tr("No. {number} · {about}", number=number, about=about)

    def _take(self, save: bool) -> None:
        """The first comes once more, to be the one that is shown."""
        figures = self.review.kept(self.name.text().strip() or tr("My figure"))
        for figure in figures:
            self._accept(figure, save)
        if len(figures) > 1:
            self._accept(figures[0], False)


def _about(imported: Imported) -> str:
    if imported.figure is None:
        return explain(imported.refusal) if imported.refusal else ""
    if imported.doubt:
        return tr("Unsure. {why} Tick it if it is a figure.", why=explain(imported.doubt))
    notes = filter(None, [imported.scaling(), imported.bending, imported.warning])
    return " ".join([_likeness(imported, set_name(imported.figure.pieces)), *map(explain, notes)])


def _likeness(imported: Imported, pieces: str) -> str:
    if imported.figure and imported.keeps_size and not imported.figure.pieces.title:
        number = len(imported.figure.pieces.stock)
        return trn(
            "A board, with {n} piece of its own.", "A board, with {n} pieces of its own.", number
        )
    if imported.exact:
        return tr("{pieces}: the outline is exact.", pieces=pieces)
    return tr(
        "{pieces}: the traced figure matches {percent}% of the source's area.",
        pieces=pieces,
        percent=f"{100 - 100 * imported.mismatch:.1f}",
    )
