"""Pages on a printer, at their true size."""

import sys
from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QDialog, QWidget

from puzzlescope.common.i18n import tr
from puzzlescope.common.painting import Paint
from puzzlescope.common.theme import LIGHT, Theme
from puzzlescope.export.paper import A4, Paper
from puzzlescope.export.spec import Picture
from puzzlescope.widgets.notice import Notices

_DIALOG_NEEDS_PRINTER = sys.platform in ("win32", "darwin")  # elsewhere it offers a PDF


def page_of(picture: Picture) -> Paint:
    def paint(painter: QPainter, rect: QRectF, theme: Theme) -> None:
        painter.translate(rect.topLeft())
        painter.scale(*[min(rect.width() / picture.width, rect.height() / picture.height)] * 2)
        picture.paint(painter, QRectF(0, 0, picture.width, picture.height), theme)

    return paint


def ask_and_print(
    parent: QWidget, notices: Notices, pages: Sequence[Paint], paper: Paper = A4
) -> None:
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    if _DIALOG_NEEDS_PRINTER and printer.outputFormat() != QPrinter.OutputFormat.NativeFormat:
        notices.tell(tr("This computer has no printer. Export a PDF instead."))
        return
    printer.setPageSize(paper.page_size())
    dialog = QPrintDialog(printer, parent)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setMinMax(1, len(pages))

    def go(accepted: int) -> None:
        if accepted and not print_pages(printer, pages, paper):
            notices.tell(tr("The printer did not take the pages."))

    dialog.finished.connect(go)
    QDialog.open(dialog)


def print_pages(printer: QPrinter, pages: Sequence[Paint], paper: Paper) -> bool:
    """Say whether it worked."""
    printer.setFullPage(True)  # or its own margins would shift the pages
    painter = QPainter()
    if not painter.begin(printer):
        return False
    for number, paint in enumerate(
        pages[max(printer.fromPage() - 1, 0) : printer.toPage() or None]
    ):
        if number:
            printer.newPage()
        painter.save()
        painter.scale(*[printer.resolution() / 96] * 2)
        paint(painter, paper.body, LIGHT)
        painter.restore()
    return painter.end()
