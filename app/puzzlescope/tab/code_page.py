"""The Code page, the same in both tabs: the listing, its variables, and a stack under them."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, QRectF, Signal
from PySide6.QtGui import QGuiApplication, QPainter, QResizeEvent
from PySide6.QtWidgets import QWidget

from puzzlescope.common.i18n import tr, tr_noop
from puzzlescope.common.theme import Theme, text_zoom
from puzzlescope.narration.listing import (
    LINE_HEIGHT,
    Listing,
    Row,
    paint_row,
    paint_variables,
    rows_of,
)
from puzzlescope.narration.source import Language
from puzzlescope.tab.services import Services
from puzzlescope.widgets.canvas import Canvas
from puzzlescope.widgets.controls import STRETCH, Button, Choice, column, row, switch
from puzzlescope.widgets.item_model import Section
from puzzlescope.widgets.item_view import ItemView

_NAMES = {
    Language.PSEUDOCODE: tr_noop("Pseudocode"),
    Language.PYTHON: "Python",
    Language.JAVA: "Java",
    Language.C: "C",
}


class CodePage(QWidget):
    changed = Signal()
    """It wants its listing again."""

    def __init__(
        self,
        services: Services,
        puzzle: str,
        languages: Sequence[Language],
        program: Callable[[Language], str],
        stack: QWidget,
    ) -> None:
        super().__init__()
        self._notices, self._program = services.notices, program
        settings, key = services.settings, f"{puzzle}/code"
        self.language = Choice(tr_noop("Language of the code"), {n: _NAMES[n] for n in languages})
        self.language.choose(settings.get(key, languages, Language.PSEUDOCODE))
        self.language.chosen.connect(lambda: settings.set(key, self.language.value))
        self.language.chosen.connect(self.changed)
        self.by_line = switch(
            tr_noop("Line by line"), tr_noop("Make each line a step of its own"), "I"
        )
        self.copy = Button(self._copy, icon="copy", tip=tr_noop("Copy a complete program"))
        self.view, self._variables = _ListingView(), _VariablesView()
        head = row(self.language, self.by_line, STRETCH, self.copy, gap=4)
        layout = column(head, self.view, self._variables, stack, gap=6)
        layout.setStretch(1, 2)
        layout.setStretch(3, 1)
        self.setLayout(layout)

    def show_listing(self, listing: Listing) -> None:
        if listing != self.view.listing:
            self.view.show_listing(listing)
            self._variables.show_listing(listing)

    def _copy(self) -> None:
        """Pseudocode cannot be run, so it gives the Python."""
        chosen = self.language.value
        language = Language.PYTHON if chosen is Language.PSEUDOCODE else chosen
        QGuiApplication.clipboard().setText(self._program(language))
        text = tr("A complete {language} program is on the clipboard.", language=_NAMES[language])
        self._notices.mention(text)


class _ListingView(ItemView):
    def __init__(self) -> None:
        super().__init__(tr_noop("Code"), LINE_HEIGHT)
        self.listing = Listing(())
        self.rows: list[Row] = []
        self.items.has_tooltips = False

    def show_listing(self, listing: Listing) -> None:
        rows = rows_of(listing.lines, self.viewport().width() / text_zoom())
        self.setMaximumHeight(max(len(rows), 3) * round(LINE_HEIGHT * text_zoom()))
        self.listing, self.rows = listing, rows
        self.set_sections([Section(len(rows))])
        lit = [item for item, row in enumerate(rows) if row.line == listing.running]
        if lit and listing.running is not None:
            self.reveal(lit[-1])
            self.select(lit[0])

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.show_listing(self.listing)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.StyleChange and self.count:
            self.show_listing(self.listing)

    def describe(self, item: int) -> str:
        return self.rows[item].text.strip()

    def paint_cell(self, painter: QPainter, rect: QRectF, theme: Theme, item: int) -> None:
        painter.fillRect(rect.adjusted(0, -0.5, 0, 0.5), theme.stage)
        paint_row(painter, rect, theme, self.listing, self.rows[item])


class _VariablesView(Canvas):
    def __init__(self) -> None:
        super().__init__(tr_noop("Variables"))
        self._listing = Listing(())
        self.fix_height(2 * LINE_HEIGHT + 2)

    def show_listing(self, listing: Listing) -> None:
        self._listing = listing
        self.setAccessibleDescription(", ".join(map("=".join, listing.variables)))
        self.update()

    def paint(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        paint_variables(painter, rect, theme, self._listing)
