"""The dialog that shows a traced figure over its source."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtWidgets import QWidget

from puzzlescope.common.i18n import explain, tr, tr_noop
from puzzlescope.common.painting import pen, translucent
from puzzlescope.common.theme import Theme
from puzzlescope.tangram.drawing.geometry import bounds_of, fitted
from puzzlescope.tangram.names import SETS
from puzzlescope.widgets.canvas import Canvas
from puzzlescope.widgets.controls import Choice, column, label, row
from puzzlescope.widgets.dialogs import Dialog, name_field
from puzzlescope_core.tangram import Figure
from puzzlescope_core.tangram.importing import Imported
from puzzlescope_core.tangram.model import PieceSet, Spot

_TRACE = "#e6007e"  # stands out on dark, light and coloured pictures alike


class ImportDialog(Dialog):
    def __init__(
        self,
        parent: QWidget,
        imported: Imported,
        tried: PieceSet | None,
        accept: Callable[[Figure, bool], None],
        retry: Callable[[PieceSet], None],
    ) -> None:
        """`accept` gets the named figure, and whether to save it. `retry` gets another set."""
        super().__init__(parent, tr_noop("Check the figure"))
        self.report = label(wrap=True)
        self.report.setText(_report(imported))
        figure = imported.figure
        self.pieces = Choice(tr_noop("Pieces"), SETS)
        self.pieces.choose(figure.pieces if figure else tried or self.pieces.value)
        self.pieces.chosen.connect(self.reject)
        self.pieces.chosen.connect(lambda: retry(self.pieces.value))
        fields = row(self.pieces)
        body = column(_Overlay(imported), self.report, fields)
        if figure is None:
            fields.addStretch()
            self.present(body, self.answer(tr_noop("Close")))
            return

        def take(save: bool) -> None:
            accept(replace(figure, name=self.name.text().strip() or tr("My figure")), save)

        self.name = name_field(figure.name)
        fields.addWidget(self.name)
        self.save = self.answer(tr_noop("Save and solve"), lambda: take(True))
        self.solve = self.answer(tr_noop("Solve"), lambda: take(False))
        self.present(body, self.answer(tr_noop("Cancel")), self.save, self.solve)
        self.name.setFocus()


def _report(imported: Imported) -> str:
    if imported.figure is None:
        return explain(imported.refusal) if imported.refusal else ""
    pieces = tr(SETS[imported.figure.pieces])
    if imported.exact:
        return tr("{pieces}: the outline is exact.", pieces=pieces)
    return tr(
        "{pieces}: the traced figure matches {percent}% of the source's area.",
        pieces=pieces,
        percent=f"{100 - 100 * imported.mismatch:.1f}",
    )


class _Overlay(Canvas):
    on_stage = True

    def __init__(self, imported: Imported) -> None:
        super().__init__(tr_noop("The traced figure over its source"))
        self._imported = imported
        self._picture = QImage.fromData(imported.preview or b"")
        self.setMinimumSize(520, 200)

    def sizeHint(self) -> QSize:
        return QSize(520, 360)

    def paint(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        imported = self._imported
        seen = self._upright(imported.outline)
        width, height = imported.size or (0, 0)
        frame = self._upright([[(0, 0), (width, height)]]) if imported.size else seen
        if not frame or bounds_of(frame).isEmpty():
            return
        view = fitted(bounds_of(frame), rect.adjusted(16, 16, -16, -16))
        if imported.size:
            page = view.polygon(frame[0]).boundingRect()
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.fillRect(page, "#c8c8c8")  # shows behind dark and light shapes alike
            painter.drawImage(page, self._picture)
        else:
            painter.fillPath(view.path(seen), QColor(theme.shades[0]))
        if imported.figure:
            loops = [list(map(imported.to_source, loop)) for loop in imported.figure.outline]
            traced = view.path(self._upright(loops))
            painter.fillPath(traced, translucent(_TRACE, 0.15))
            painter.strokePath(traced, pen(_TRACE, 2))
        else:
            painter.strokePath(view.path(seen), pen(_TRACE, 2, dashed=True))

    def _upright(self, loops: Sequence[Sequence[Spot]]) -> list[list[Spot]]:
        sign = -1 if self._imported.y_down else 1
        return [[(x, sign * y) for x, y in loop] for loop in loops]
