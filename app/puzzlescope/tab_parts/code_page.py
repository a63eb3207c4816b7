"""The Code page, the same in both tabs: the listing, its variables, and a stack under them."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, QRectF, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QMouseEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QWidget

from puzzlescope.common.i18n import tr, tr_noop
from puzzlescope.common.painting import outline_rounded, pen
from puzzlescope.common.theme import Theme, text_zoom
from puzzlescope.narration.listing import (
    LINE_HEIGHT,
    Listing,
    Row,
    paint_row,
    rows_of,
)
from puzzlescope.narration.source import Language
from puzzlescope.playback.debugger import Debugger
from puzzlescope.tab_parts.code_panel import CodePanel
from puzzlescope.tab_parts.services import Services
from puzzlescope.widgets.captions import caption
from puzzlescope.widgets.controls import STRETCH, Button, Choice, Tools, column, row
from puzzlescope.widgets.item_model import Section
from puzzlescope.widgets.item_view import ItemView

_NAMES = {
    Language.PSEUDOCODE: tr_noop("Pseudocode"),
    Language.PYTHON: "Python",
    Language.JAVA: "Java",
    Language.C: "C",
}


class CodePage(CodePanel):
    def __init__(
        self,
        services: Services,
        puzzle: str,
        languages: Sequence[Language],
        program: Callable[[Language], str],
        stack: QWidget,
        debugger: Debugger,
    ) -> None:
        super().__init__(debugger)
        self._notices, self._program = services.notices, program
        settings, key = services.settings, f"{puzzle}/code"
        self.language = Choice(tr_noop("Language of the code"), {n: _NAMES[n] for n in languages})
        self.language.choose(settings.get(key, languages, Language.PSEUDOCODE))
        self.language.chosen.connect(lambda: settings.set(key, self.language.value))
        self.language.chosen.connect(self.changed)
        self.copy = Button(self._copy, icon="copy", tip=tr_noop("Copy a complete program"))
        self.view = _ListingView(self.run_to_line)
        head = row(self.language, self.stepping, STRETCH, self.copy, gap=4)
        layout = column(Tools(head), self.view, self.variables, stack, gap=6)
        layout.setStretch(1, 3)
        layout.setStretch(3, 1)
        self.setLayout(layout)
        self._offer_copy()
        self.language.chosen.connect(self._offer_copy)

    @property
    def shown_language(self) -> Language:
        return self.language.value

    @property
    def picked_line(self) -> int | None:
        return self.view.picked_line

    def show_listing(self, listing: Listing) -> None:
        if listing != self.view.listing:
            self.view.show_listing(listing)
            self.variables.show_listing(listing)

    def _offer_copy(self) -> None:
        """Pseudocode cannot be run."""
        self.copy.setHidden(self.language.value is Language.PSEUDOCODE)

    def _copy(self) -> None:
        language = self.language.value
        QGuiApplication.clipboard().setText(self._program(language))
        text = tr("A complete {language} program is on the clipboard.", language=_NAMES[language])
        self._notices.mention(text)


class _ListingView(ItemView):
    """A click picks a line. A double click, or Enter, runs to it."""

    def __init__(self, run_to_line: Callable[[int | None], None]) -> None:
        super().__init__(tr_noop("Code"), LINE_HEIGHT)
        self._run_to_line = run_to_line
        self.picked_line: int | None = None
        self.picked.connect(self._pick_line)
        caption(self, toolTip=tr_noop("Double-click a line to run to it"))
        self.listing = Listing(())
        self.rows: list[Row] = []
        self.items.has_tooltips = False

    def show_listing(self, listing: Listing) -> None:
        rows = rows_of(listing.lines, self.viewport().width() / text_zoom())
        self.setMaximumHeight(max(len(rows), 3) * round(LINE_HEIGHT * text_zoom()))
        if len(listing.lines) != len(self.listing.lines):
            self.picked_line = None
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

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)
        self._run_to_line(self.picked_line)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._run_to_line(self.picked_line)
        else:
            super().keyPressEvent(event)

    def _pick_line(self, item: int) -> None:
        self.picked_line = self.rows[item].line
        self.viewport().update()

    def describe(self, item: int) -> str:
        return self.rows[item].text.strip()

    def paint_cell(self, painter: QPainter, rect: QRectF, theme: Theme, item: int) -> None:
        painter.fillRect(rect.adjusted(0, -0.5, 0, 0.5), theme.stage)
        paint_row(painter, rect, theme, self.listing, self.rows[item])
        if self.picked_line is not None and self.rows[item].line == self.picked_line:
            outline_rounded(painter, rect.adjusted(1, 1, -1, -1), pen(theme.faint, dashed=True), 3)
