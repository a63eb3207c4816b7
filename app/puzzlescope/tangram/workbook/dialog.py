"""The workbook dialog: figures on the left, options in the middle, and a preview on the right."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QGridLayout, QLineEdit, QWidget

from puzzlescope.common.i18n import tr, tr_noop, trn
from puzzlescope.common.whole_numbers import read_piece_size
from puzzlescope.export.paper import A3, A4, LEGAL, LETTER, PrintedPage
from puzzlescope.export.printing import ask_for_printer, paper_in, print_pages
from puzzlescope.export.spec import ExportSpec
from puzzlescope.playback.solver_thread import Run
from puzzlescope.tab_parts.page_preview import Preview
from puzzlescope.tab_parts.services import Services
from puzzlescope.tangram.help_levels import Help
from puzzlescope.tangram.library.panel import LibraryPanel
from puzzlescope.tangram.names import HELP_LEVELS
from puzzlescope.tangram.workbook.book import Workbook, usual_title
from puzzlescope.tangram.workbook.figure_choice import FigureChoice
from puzzlescope.tangram.workbook.measure import measure_of
from puzzlescope.tangram.workbook.pages import GRIDS, Style, Task
from puzzlescope.widgets.captions import caption
from puzzlescope.widgets.controls import STRETCH, Button, Choice, column, label, row, switch
from puzzlescope.widgets.dialogs import Dialog, name_field

if TYPE_CHECKING:
    from PySide6.QtPrintSupport import QPrinter


# The settings hold a place in this list, so new sizes go last.
_PAPERS = {A4: "A4", LETTER: tr_noop("US Letter"), A3: "A3", LEGAL: tr_noop("US Legal")}


class WorkbookDialog(Dialog):
    def __init__(
        self,
        parent: QWidget,
        services: Services,
        library: LibraryPanel,
        export: Callable[[ExportSpec], None],
    ) -> None:
        super().__init__(parent, tr_noop("Make a workbook"))
        self._parent, self._services = parent, services
        self._run: Run | None = None
        self.figures, self.preview = FigureChoice(library), Preview()
        self._measure = measure_of(self.figures.pieces)
        self.title = caption(
            name_field(usual_title([self.figures.pieces])),
            accessibleName=tr_noop("Title"),
            placeholderText=tr_noop("Title"),
        )
        self.per_page = Choice(tr_noop("Figures to a page"), {n: str(n) for n in GRIDS})
        self.paper = Choice(tr_noop("Paper"), _PAPERS)
        self.help = Choice(tr_noop("Help"), HELP_LEVELS)
        self.help.choose(Help.SILHOUETTE)
        self.size_box = caption(
            QLineEdit(),
            accessibleName=tr_noop("Piece size"),
        )
        self.answers = switch(tr_noop("Answers at the back"), tr_noop("One layout of each figure"))
        self.answers.setChecked(True)
        self.saves_ink = switch(tr_noop("Outlines only"), tr_noop("Saves ink"))
        self.remark, self.warning = label(look="quiet", wrap=True), label(look="warning", wrap=True)
        tip = tr_noop("Untick the figures that are too large")
        self.leave_out = Button(self._leave_out, tr_noop("Leave them out"), tip=tip)
        self._recall_choices()
        self.print_button = self.answer(tr_noop("Print…"), self._print)
        self.save = self.answer(tr_noop("Save as PDF…"), lambda: export(self.workbook.spec()))

        form = QGridLayout()
        fields = {
            tr_noop("Title"): self.title,
            tr_noop("To a page"): self.per_page,
            tr_noop("Paper"): self.paper,
            tr_noop("Help"): self.help,
            tr_noop("Piece size"): self.size_box,
        }
        for line, (text, field) in enumerate(fields.items()):
            form.addWidget(label(text), line, 0)
            form.addWidget(field, line, 1)
        meaning = label(look="quiet", wrap=True)
        meaning.setText(self._measure.meaning())
        form.addWidget(meaning, len(fields), 1)
        news = self.remark, self.warning, self.leave_out
        body = row(
            self.figures,
            column(form, self.answers, self.saves_ink, *news, STRETCH, gap=4),
            self.preview,
            gap=12,
        )
        for index, stretch in enumerate((3, 2, 3)):
            body.setStretch(index, stretch)
        for signal in (
            *(self.figures.changed, self.title.textChanged, self.size_box.textChanged),
            *(self.per_page.chosen, self.paper.chosen, self.help.chosen),
            *(self.answers.toggled, self.saves_ink.toggled),
        ):
            signal.connect(self._refresh)
        self.finished.connect(lambda: services.solver.cancel(self._run))
        self._refresh()
        self.resize(parent.window().size() * 0.92)
        self.present(body, self.answer(tr_noop("Cancel")), self.print_button, self.save)

    def _recall_choices(self) -> None:
        """A class keeps its paper and its wooden set."""
        settings = self._services.settings
        for name, choice in ("per_page", self.per_page), ("paper", self.paper), ("help", self.help):
            settings.remember_choice(f"workbook/{name}", choice)
        settings.remember_switch("workbook/answers", self.answers)
        settings.remember_switch("workbook/outlines", self.saves_ink)
        kind = self._measure.kind
        key = "workbook/piece_size" if kind == "leg" else f"workbook/{kind}_size"
        self.size_box.setText(settings.text(key))
        self.size_box.textChanged.connect(
            lambda text: settings.set(key, text if self._piece_size() else "")
        )

    def _refresh(self) -> None:
        style = Style(
            self.title.text().strip(),
            self.per_page.value,
            self.paper.value,
            self.help.value,
            self.answers.isChecked(),
            self.saves_ink.isChecked(),
            self._piece_size(),
        )
        book = self.workbook = Workbook(
            [Task(e.name, e.figure) for e in self.figures.ticked], style
        )
        self._services.solver.cancel(self._run)
        is_mistyped = bool(self.size_box.text().strip()) and style.piece_size is None
        ready = bool(book.tasks) and book.fits and not is_mistyped
        chosen = (
            trn("{n} figure.", "{n} figures.", len(book.tasks))
            if book.tasks
            else tr("Tick some figures.")
        )
        self.remark.setText(chosen)
        self.warning.setText(
            tr("Type a size from 5 to 100 mm, or nothing.") if is_mistyped else book.remark
        )
        size = book.sizes.get(self._measure, self._measure.usual)
        self.size_box.setPlaceholderText(f"{size:g} mm" if style.is_to_scale else tr("to fit"))
        self.leave_out.setVisible(0 < len(book.too_large) < len(book.tasks))
        self.save.setEnabled(ready)
        self.print_button.setEnabled(False)
        if ready:
            self._run = self._services.solver.submit(
                book.pages(), on_done=self._show_pages, owner=self
            )
        else:
            self.preview.show_pages([])

    def _piece_size(self) -> float | None:
        try:
            return read_piece_size(self.size_box.text())
        except ValueError:
            return None

    def _leave_out(self) -> None:
        book = self.workbook
        pairs = zip(self.figures.ticked, book.tasks, strict=True)
        self.figures.grid.tick([entry for entry, task in pairs if task not in book.too_large])

    def _show_pages(self, pages: list[PrintedPage]) -> None:
        self.preview.show_pages(pages)
        self.print_button.setEnabled(True)

    def _print(self) -> None:
        style, go = self.workbook.style, partial(print_workbook, self._services, self.workbook)
        ask_for_printer(self._parent, self._services.notices, style.title, style.paper, go)


def print_workbook(services: Services, book: Workbook, printer: "QPrinter") -> None:
    """On the printer's paper, which may not be what the preview showed."""
    paper = paper_in(printer)
    upright = paper.turned if paper.width > paper.height else paper
    book = replace(book, style=replace(book.style, paper=upright))
    if book.fits and book.remark:
        services.notices.tell(book.remark)
    services.solver.submit(book.pages(), on_done=partial(print_pages, printer, services.notices))
