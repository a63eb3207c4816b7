"""The workbook dialog: figures on the left, options in the middle, and a preview on the right."""

from collections.abc import Callable

from PySide6.QtWidgets import QGridLayout, QLineEdit, QWidget

from puzzlescope.common.i18n import tr, tr_noop, trn
from puzzlescope.common.painting import Paint
from puzzlescope.common.whole_numbers import read_piece_size
from puzzlescope.export.paper import A4, LETTER
from puzzlescope.export.spec import ExportSpec
from puzzlescope.playback.solver_thread import Run
from puzzlescope.tab.services import Services
from puzzlescope.tangram.help_levels import Help
from puzzlescope.tangram.library.panel import LibraryPanel
from puzzlescope.tangram.names import HELP_LEVELS
from puzzlescope.tangram.workbook.book import Workbook
from puzzlescope.tangram.workbook.figure_choice import FigureChoice
from puzzlescope.tangram.workbook.pages import GRIDS, Style, Task
from puzzlescope.tangram.workbook.preview import Preview
from puzzlescope.widgets.captions import caption
from puzzlescope.widgets.controls import STRETCH, Choice, column, label, row, switch
from puzzlescope.widgets.dialogs import Dialog, name_field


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
        self.title = caption(
            name_field(tr("Tangram")),
            accessibleName=tr_noop("Title"),
            placeholderText=tr_noop("Title"),
        )
        self.per_page = Choice(tr_noop("Figures to a page"), {n: str(n) for n in GRIDS})
        self.paper = Choice(tr_noop("Paper"), {A4: "A4", LETTER: tr_noop("US Letter")})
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
        meaning = label(tr_noop("A small triangle's leg, in millimetres"), "quiet", wrap=True)
        form.addWidget(meaning, len(fields), 1)
        body = row(
            self.figures,
            column(form, self.answers, self.saves_ink, self.remark, self.warning, STRETCH, gap=4),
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
        self.size_box.setText(settings.text("workbook/piece_size"))
        self.size_box.textChanged.connect(
            lambda text: settings.set("workbook/piece_size", text if self._piece_size() else "")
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
        self.size_box.setPlaceholderText(
            f"{book.piece_size:g} mm" if style.is_to_scale else tr("to fit")
        )
        self.save.setEnabled(ready)
        self.print_button.setEnabled(False)
        if ready:
            self._run = self._services.solver.submit(book.pages(), on_done=self._show_pages)
        else:
            self.preview.show_pages([], style.paper)

    def _piece_size(self) -> float | None:
        try:
            return read_piece_size(self.size_box.text())
        except ValueError:
            return None

    def _show_pages(self, pages: list[Paint]) -> None:
        self.preview.show_pages(pages, self.workbook.style.paper)
        self.print_button.setEnabled(True)

    def _print(self) -> None:
        from puzzlescope.export.printing import ask_and_print

        ask_and_print(
            self._parent, self._services.notices, self.preview.pages, self.workbook.style.paper
        )
