"""Pages on a printer, at their true size."""

import sys
from collections.abc import Callable, Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPageLayout, QPainter
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QDialog, QWidget

from puzzlescope.common.i18n import tr
from puzzlescope.common.painting import Paint
from puzzlescope.common.theme import LIGHT, Theme
from puzzlescope.export.paper import A4, Paper, PrintedPage
from puzzlescope.export.spec import Picture
from puzzlescope.widgets.notice import Notices

_DIALOG_NEEDS_PRINTER = sys.platform in ("win32", "darwin")  # elsewhere it offers a PDF


def page_of(picture: Picture) -> Paint:
    def paint(painter: QPainter, rect: QRectF, theme: Theme) -> None:
        painter.translate(rect.topLeft())
        painter.scale(*[min(rect.width() / picture.width, rect.height() / picture.height)] * 2)
        picture.paint(painter, QRectF(0, 0, picture.width, picture.height), theme)

    return paint


def ask_and_print(parent: QWidget, notices: Notices, name: str, pages: Sequence[Paint]) -> None:
    """For pages that fill whatever paper they get."""

    def go(printer: QPrinter) -> None:
        print_pages(printer, notices, [PrintedPage(paint, paper_in(printer)) for paint in pages])

    ask_for_printer(parent, notices, name, A4, go)


def ask_for_printer(
    parent: QWidget, notices: Notices, name: str, paper: Paper, go: Callable[[QPrinter], None]
) -> None:
    """The user may choose other paper, so the pages are laid out only afterwards."""
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    if _DIALOG_NEEDS_PRINTER and printer.outputFormat() != QPrinter.OutputFormat.NativeFormat:
        notices.tell(tr("This computer has no printer. Export a PDF instead."))
        return
    printer.setDocName(name or "Puzzlescope")
    printer.setPageSize(paper.page_size())
    dialog = QPrintDialog(printer, parent)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.finished.connect(lambda accepted: go(printer) if accepted else None)
    QDialog.open(dialog)


def paper_in(printer: QPrinter) -> Paper:
    sheet = printer.pageLayout().fullRect(QPageLayout.Unit.Millimeter)
    return Paper(sheet.width(), sheet.height())


def print_pages(printer: QPrinter, notices: Notices, pages: Sequence[PrintedPage]) -> None:
    if not (chosen := _in_chosen_order(printer, pages)):
        notices.tell(tr("No page has those numbers. The last is page {n}.", n=len(pages)))
    elif not _paint_pages(printer, chosen):
        notices.tell(tr("The printer did not take the pages."))


def _in_chosen_order(printer: QPrinter, pages: Sequence[PrintedPage]) -> list[PrintedPage]:
    """Qt leaves the range, the order and, with some printers, the copies to the program."""
    ranges = printer.pageRanges()
    chosen = [page for n, page in enumerate(pages, 1) if ranges.isEmpty() or ranges.contains(n)]
    if printer.pageOrder() == QPrinter.PageOrder.LastPageFirst:
        chosen.reverse()
    copies = 1 if printer.supportsMultipleCopies() else printer.copyCount()
    if printer.collateCopies():
        return chosen * copies
    return [page for page in chosen for _ in range(copies)]


def _paint_pages(printer: QPrinter, pages: Sequence[PrintedPage]) -> bool:
    """Say whether it worked."""
    printer.setFullPage(True)  # or its own margins would shift the pages
    painter, sheet = QPainter(), paper_in(printer)
    if not painter.begin(printer):
        return False
    for number, (paint, paper) in enumerate(pages):
        if number:
            printer.newPage()
        painter.save()
        painter.scale(*[printer.resolution() / 96] * 2)
        if (paper.width > paper.height) != (sheet.width > sheet.height):
            painter.translate(0, sheet.whole.height())
            painter.rotate(-90)
        paint(painter, paper.body, LIGHT)
        painter.restore()
    return painter.end()
