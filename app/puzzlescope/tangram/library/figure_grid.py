"""Thumbnails of figures by category, each with its count, its difficulty and a tick if solved."""

from collections.abc import Hashable
from itertools import groupby

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QColor, QFontMetricsF, QPainter

from puzzlescope.common.i18n import tr, tr_noop, trn
from puzzlescope.common.painting import (
    NO_BRUSH,
    NO_PEN,
    SMALL_SIZE,
    draw_line_of_text,
    draw_paragraph,
    fill_rounded,
    font,
    pen,
)
from puzzlescope.common.theme import Theme
from puzzlescope.tangram.drawing.pieces import paint_layout, paint_silhouette
from puzzlescope.tangram.library.built_in import LADDER
from puzzlescope.tangram.library.catalogue import HEADINGS, Catalogue
from puzzlescope.tangram.library.my_figures import Entry
from puzzlescope.tangram.names import DIFFICULTIES, set_name, tally
from puzzlescope.widgets.captions import tinted_icon
from puzzlescope.widgets.item_model import Section
from puzzlescope.widgets.item_view import ThumbnailView
from puzzlescope_core.tangram import Layout

_BADGES = {"japanese": "JP", "double": "×2"}


class FigureGrid(ThumbnailView):
    def __init__(self, catalogue: Catalogue) -> None:
        super().__init__(tr_noop("Figures"), 88, 104)
        self._catalogue = catalogue
        self.entries: list[Entry] = []
        self._shows_counts = True
        self._headed: list[Section] | None = None
        self.setMinimumWidth(104)
        self.fits_whole_rows = True

    def sizeHint(self) -> QSize:
        return QSize(200, 200)

    def show_entries(self, entries: list[Entry]) -> None:
        self.entries = entries
        self.set_empty_text(tr("No figure matches. Try a shorter word, or another filter."))
        self._headed = None
        self.show_headings()

    def show_headings(self) -> None:
        shelves = groupby(self.entries, lambda entry: entry.category)
        sections = [Section(len(list(shelf)), self._heading(name)) for name, shelf in shelves]
        if sections != self._headed:
            self._headed = sections
            self.set_sections(sections)
        self.viewport().update()

    def _heading(self, category: str) -> str:
        rungs = [entry for entry in self.entries if entry.category == category == LADDER]
        if self._shows_counts or not rungs:
            return tr(HEADINGS[category])
        own = [one for one in self._catalogue.rungs if one.source.pieces is rungs[0].source.pieces]
        solved = sum(map(self._catalogue.is_solved, own))
        return tr("First steps: {solved} of {all}", solved=solved, all=len(own))

    def _colours(self, entry: Entry) -> Layout:
        return self._catalogue.layout_of(entry) if self._catalogue.is_solved(entry) else ()

    def show_counts(self, shown: bool) -> None:
        """A child who lays a figure needs to know only if it has no layout."""
        self._shows_counts = shown
        self.show_headings()

    def item_key(self, item: int) -> Hashable:
        entry = self.entries[item]
        return (
            entry,
            entry.name,
            self._footnote(entry),
            entry.difficulty,
            self._catalogue.is_solved(entry),
            bool(self._colours(entry)),
        )

    def describe(self, item: int) -> str:
        entry, catalogue = self.entries[item], self._catalogue
        facts = (
            entry.name,
            set_name(catalogue.pieces_of(entry)),
            tally(entry.count) if entry.count and self._shows_counts else "",
            tr(DIFFICULTIES[entry.difficulty]) if entry.difficulty else "",
            tr("spare pieces") if entry.figure.spare_pieces else "",
            tr("one-sided") if entry.figure.one_sided else "",
            tr("solved") if catalogue.is_solved(entry) else "",
        )
        return " · ".join(filter(None, facts))

    def paint_item(self, painter: QPainter, rect: QRectF, theme: Theme, item: int) -> None:
        entry = self.entries[item]
        name, line = entry.name, QRectF(4, rect.bottom() - 34, rect.width() - 8, 15)
        footnote = line.translated(0, 14)
        if QFontMetricsF(font(SMALL_SIZE)).horizontalAdvance(name) > line.width():
            line.setTop(line.top() - 13)
        picture = QRectF(14, 10, rect.width() - 28, line.top() - 14)
        paint_silhouette(painter, picture, entry.figure, theme.quiet)
        paint_layout(painter, picture, entry.figure, self._colours(entry))
        draw_paragraph(painter, line, name, theme.text, SMALL_SIZE)
        draw_line_of_text(painter, footnote, self._footnote(entry), theme.quiet, font(10))
        painter.setPen(pen(theme.mark))
        for level in range(3 if entry.difficulty else 0):
            painter.setBrush(QColor(theme.mark) if level < (entry.difficulty or 0) else NO_BRUSH)
            painter.drawEllipse(QPointF(9, 24 - 7 * level), 2.2, 2.2)
        self.paint_corner(painter, QRectF(rect.width() - 24, 5, 19, 19), theme, item)

    def paint_corner(self, painter: QPainter, corner: QRectF, theme: Theme, item: int) -> None:
        entry = self.entries[item]
        if self._catalogue.is_solved(entry):
            painter.setPen(NO_PEN)
            painter.setBrush(QColor(theme.accent))
            painter.drawEllipse(corner)
            draw_line_of_text(painter, corner, "✓", "white", font(13, bold=True))
        elif entry.figure.one_sided:
            tinted_icon("flip", theme.quiet, theme.faint).paint(painter, corner.toRect())
            painter.setPen(pen(theme.text, 1.5))
            painter.drawLine(corner.bottomLeft(), corner.topRight())
        elif badge := entry.figure.pieces.title and _BADGES.get(entry.figure.pieces.name):
            fill_rounded(painter, corner.adjusted(0, 0, 0, -5), theme.window, 4)
            draw_line_of_text(
                painter, corner.adjusted(0, 0, 0, -5), badge, theme.quiet, font(9, bold=True)
            )

    def _footnote(self, entry: Entry) -> str:
        if entry.is_unsaved:
            return tr("not saved")
        if entry.count is None:
            return ""
        if not entry.count.total:
            return tr("impossible") if entry.figure.is_exact else tr("none found")
        return trn("{n} layout", "{n} layouts", entry.count.total) if self._shows_counts else ""
