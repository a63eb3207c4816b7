"""Pages that are about to be printed or exported, one at a time."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from puzzlescope.common.i18n import tr, tr_noop
from puzzlescope.common.painting import CENTRE, NO_BRUSH, draw_paragraph, pen
from puzzlescope.common.theme import LIGHT, Theme
from puzzlescope.export.paper import PrintedPage
from puzzlescope.widgets.canvas import Readout, Stage
from puzzlescope.widgets.controls import Button, column, row


class Preview(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.pages: list[PrintedPage] = []
        self._number, self._remark = 0, ""
        self._sheet, self.counter = (
            Stage(tr_noop("Preview"), lambda: self._paint),
            Readout(alignment=CENTRE),
        )
        self.back = Button(lambda: self._turn(-1), icon="back", tip=tr_noop("Previous page"))
        self.forward = Button(lambda: self._turn(1), icon="forward", tip=tr_noop("Next page"))
        self.setLayout(column(self._sheet, row(self.back, self.counter, self.forward), gap=4))

    def show_pages(self, pages: list[PrintedPage], remark: str = "") -> None:
        """The remark stands in their place if there are none."""
        self.pages, self._remark = pages, remark
        self._turn(0)

    def _turn(self, by: int) -> None:
        number = self._number = max(min(self._number + by, len(self.pages) - 1), 0)
        self.counter.say(
            tr("Page {page} of {pages}", page=number + 1, pages=len(self.pages))
            if self.pages
            else ""
        )
        self.back.setEnabled(number > 0)
        self.forward.setEnabled(number < len(self.pages) - 1)
        self._sheet.update()

    def _paint(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        painter.fillRect(rect, theme.window)
        if self.pages:
            paint, paper = self.pages[self._number]
            whole = paper.whole
            rect = rect.adjusted(1, 1, -1, -1)
            painter.save()
            painter.translate(rect.center())
            painter.scale(*[min(rect.width() / whole.width(), rect.height() / whole.height())] * 2)
            painter.translate(-whole.center())
            painter.fillRect(whole, "white")
            paint(painter, paper.body, LIGHT)
            painter.setPen(pen(theme.faint, 0))
            painter.setBrush(NO_BRUSH)
            painter.drawRect(whole)
            painter.restore()
        else:
            draw_paragraph(painter, rect, self._remark, theme.quiet)
