"""Choosing a workbook's figures: one by one, or all of a category and a difficulty."""

from collections.abc import Hashable

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QSizePolicy, QWidget

from puzzlescope.common.i18n import tr, tr_noop
from puzzlescope.common.painting import draw_line_of_text, font, outline_rounded, pen
from puzzlescope.common.theme import Theme
from puzzlescope.tangram.library.catalogue import HEADINGS, Catalogue, Filter
from puzzlescope.tangram.library.figure_grid import FigureGrid
from puzzlescope.tangram.library.my_figures import Entry
from puzzlescope.tangram.library.panel import LibraryPanel
from puzzlescope.tangram.names import DIFFICULTIES
from puzzlescope.widgets.controls import STRETCH, Button, Choice, column, row


class FigureChoice(QWidget):
    """Of the figures for the present set of pieces, so that one cut-out set fits them all."""

    changed = Signal()

    def __init__(self, library: LibraryPanel) -> None:
        super().__init__()
        self._catalogue = library.catalogue
        self.pieces = self._catalogue.pieces_of(library.entry)
        names = dict.fromkeys(
            entry.category for entry in self._catalogue.matching(Filter(self.pieces))
        )
        categories: dict[str | None, str] = {None: tr_noop("All categories")}
        self.category = Choice(
            tr_noop("Category"), categories | {name: HEADINGS[name] for name in names}
        )
        self.difficulty = Choice(
            tr_noop("Difficulty"), {0: tr_noop("Any difficulty"), **DIFFICULTIES}
        )
        self.grid = _TickGrid(self._catalogue, library.entry)
        self.all = Button(lambda: self.grid.tick(self.grid.entries), tr_noop("All"))
        self.none = Button(lambda: self.grid.tick([]), tr_noop("None"))
        for choice in self.category, self.difficulty:
            choice.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            choice.chosen.connect(self._take_filter)
        self.setMinimumWidth(210)
        self.setLayout(
            column(
                self.category,
                self.difficulty,
                self.grid,
                row(self.all, self.none, STRETCH, gap=4),
                gap=4,
            )
        )
        self.grid.changed.connect(self.changed)
        self._show_matching()
        self.grid.select(self.grid.entries.index(library.entry))

    @property
    def ticked(self) -> list[Entry]:
        return [entry for entry in self.grid.entries if entry in self.grid.ticked]

    def _show_matching(self) -> None:
        wanted = Filter(self.pieces, self.difficulty.value, category=self.category.value)
        self.grid.show_entries(self._catalogue.matching(wanted))

    def _take_filter(self) -> None:
        self._show_matching()
        self.grid.select(None)
        self.grid.tick(
            [entry for entry in self.grid.entries if not entry.count or entry.count.total]
        )


class _TickGrid(FigureGrid):
    changed = Signal()

    def __init__(self, catalogue: Catalogue, first: Entry) -> None:
        super().__init__(catalogue)
        self.ticked = {first}

    def tick(self, entries: list[Entry]) -> None:
        self.ticked = set(entries)
        self.viewport().update()
        self.changed.emit()

    def is_marked(self, item: int) -> bool:
        return self.entries[item] in self.ticked

    def item_key(self, item: int) -> Hashable:
        return super().item_key(item), self.is_marked(item)

    def paint_corner(self, painter: QPainter, corner: QRectF, theme: Theme, item: int) -> None:
        """Here a tick means that the figure is printed, and not that it is solved."""
        is_ticked = self.is_marked(item)
        painter.setPen(pen(theme.accent if is_ticked else theme.quiet))
        painter.setBrush(QColor(theme.accent if is_ticked else theme.field))
        painter.drawRoundedRect(corner.adjusted(2, 2, -2, -2), 3, 3)
        if is_ticked:
            draw_line_of_text(painter, corner, "✓", "white", font(12, bold=True))

    def describe(self, item: int) -> str:
        return super().describe(item) + (f" · {tr('chosen')}" if self.is_marked(item) else "")

    def paint_cell(self, painter: QPainter, rect: QRectF, theme: Theme, item: int) -> None:
        super().paint_cell(painter, rect, theme, item)
        if item == self.selected and self.hasFocus():
            outline_rounded(painter, rect.adjusted(5, 5, -5, -5), pen(theme.text, dashed=True))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if (item := self.item_under(event)) is not None:
            self.select(item)
            self._toggle(item)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space and self.selected is not None:
            self._toggle(self.selected)
        else:
            super().keyPressEvent(event)

    def _toggle(self, item: int) -> None:
        self.tick(list(self.ticked ^ {self.entries[item]}))
