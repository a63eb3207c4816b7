"""The dialog that shows the pieces found in a drawing."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from puzzlescope.common.i18n import explain, tr, tr_noop, trn
from puzzlescope.common.painting import draw_line_of_text, fill_rounded, font
from puzzlescope.common.theme import Theme
from puzzlescope.tangram.drawing.geometry import View, bounds_of, fitted
from puzzlescope.tangram.drawing.pieces import INK, paint_piece
from puzzlescope.widgets.canvas import Canvas
from puzzlescope.widgets.controls import column, label
from puzzlescope.widgets.dialogs import Dialog, name_field
from puzzlescope_core.tangram.importing.sets.cutting import inner_spot
from puzzlescope_core.tangram.importing.sets.drawn_set import DrawnSet

_LEAST_SIZE_FOR_A_LETTER = 28


class PreviewDialog(Dialog):
    def __init__(
        self, parent: QWidget, drawn: DrawnSet, keep: Callable[[DrawnSet, str], None]
    ) -> None:
        super().__init__(parent, tr_noop("Check the pieces"))
        self.report = label(wrap=True)
        self.report.setText(summary(drawn))
        self.name = name_field(drawn.pieces.name)
        self.save = self.answer(
            tr_noop("Save"), lambda: keep(drawn, self.name.text().strip() or tr("My pieces"))
        )
        body = column(_Drawing(drawn), self.report, self.name)
        self.present(body, self.answer(tr_noop("Cancel")), self.save)
        self.name.setFocus()


def summary(drawn: DrawnSet) -> str:
    stock = drawn.pieces.stock
    text = trn("{n} piece.", "{n} pieces, all different.", len(stock))
    if len(set(stock)) < len(stock):
        text = tr("{n} pieces. Equal ones share a letter and a colour.", n=len(stock))
    return f"{text} {explain(drawn.warning)}" if drawn.warning else text


def paint_drawn(painter: QPainter, view: View, drawn: DrawnSet) -> None:
    for piece, points in drawn.drawing:
        paint_piece(painter, piece, view.polygon(points), 60)
    for piece, points in drawn.drawing:
        box = view.polygon(points).boundingRect()
        if len(piece.name) < 3 and min(box.width(), box.height()) > _LEAST_SIZE_FOR_A_LETTER:
            tag = QRectF(view.point(inner_spot(points)) - QPointF(9, 8), QSize(18, 16))
            fill_rounded(painter, tag, "white", 5)
            draw_line_of_text(painter, tag, piece.name, INK, font(10, bold=True))


class _Drawing(Canvas):
    on_stage = True

    def __init__(self, drawn: DrawnSet) -> None:
        super().__init__(tr_noop("The pieces found"))
        self._drawn = drawn
        self.setMinimumSize(520, 200)

    def sizeHint(self) -> QSize:
        return QSize(520, 360)

    def paint(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        bounds = bounds_of(points for _, points in self._drawn.drawing)
        paint_drawn(painter, fitted(bounds, rect.adjusted(16, 16, -16, -16)), self._drawn)
