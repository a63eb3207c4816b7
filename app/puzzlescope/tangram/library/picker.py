"""The figure picker: a search field over thumbnails by category, with the solver's counts."""

from collections.abc import Hashable

from PySide6.QtCore import QRectF, QSize, QTimer, Signal
from PySide6.QtGui import QFontMetricsF, QPainter
from PySide6.QtWidgets import QLineEdit, QWidget

from puzzlescope.common.i18n import tr, tr_noop, trn
from puzzlescope.common.painting import (
    SMALL_SIZE,
    draw_line_of_text,
    draw_paragraph,
    fill_rounded,
    font,
)
from puzzlescope.common.theme import Theme
from puzzlescope.playback.solver_thread import Run, SolverThread
from puzzlescope.tangram.drawing.pieces import paint_silhouette
from puzzlescope.tangram.library.built_in import CATEGORIES, Listed, listed_in
from puzzlescope.tangram.library.my_figures import Entry, MyFigures
from puzzlescope.tangram.library.my_sets import MySets
from puzzlescope.tangram.names import set_name, tally
from puzzlescope.widgets.captions import caption
from puzzlescope.widgets.controls import column
from puzzlescope.widgets.item_model import Section
from puzzlescope.widgets.item_view import ThumbnailView
from puzzlescope_core.tangram import PIECE_SETS, Count
from puzzlescope_core.tangram.search import quick_count

_HEADINGS = {
    "animals": tr_noop("Animals"),
    "people": tr_noop("People"),
    "boats": tr_noop("Boats"),
    "houses": tr_noop("Houses"),
    "things": tr_noop("Things"),
    "letters": tr_noop("Letters"),
    "digits": tr_noop("Digits"),
    "convex": tr_noop("Convex"),
    "pentagons": tr_noop("Pentagons"),
} | {name: pieces.title for name, pieces in PIECE_SETS.items()}
_BADGES = {"japanese": "JP", "double": "×2"}


class Picker(QWidget):
    chosen = Signal(object)

    def __init__(self, solver: SolverThread, mine: MyFigures, sets: MySets) -> None:
        super().__init__()
        self._shelves = {tr_noop("My figures"): mine.entries} | {
            _HEADINGS[name]: list(map(Entry, listed_in(name))) for name in CATEGORIES
        }
        self._current: Entry | None = None
        hint = tr_noop("Search figures")
        self.search = caption(QLineEdit(), placeholderText=hint, accessibleName=hint)
        self.search.setClearButtonEnabled(True)
        self.grid = _FigureGrid(solver, sets)
        self.setLayout(column(self.search, self.grid, gap=4))
        self.search.textChanged.connect(self.refresh)
        self.search.returnPressed.connect(self._choose_first)
        self.grid.picked.connect(lambda item: self.chosen.emit(self.grid.entries[item]))

    @property
    def entries(self) -> list[Entry]:
        return [entry for shelf in self._shelves.values() for entry in shelf]

    def mark(self, entry: Entry) -> None:
        self._current = entry
        self.refresh()

    def refresh(self) -> None:
        words = self.search.text().casefold().split()
        sections = []
        self.grid.entries = []
        for heading, shelf in self._shelves.items():
            matching = [entry for entry in shelf if self._matches(entry, heading, words)]
            if matching:
                sections.append(Section(len(matching), tr(heading)))
                self.grid.entries += matching
        self.grid.set_empty_text(tr("No figure matches. Try a shorter word."))
        self.grid.set_sections(sections)
        shown = self.grid.entries
        self.grid.select(shown.index(self._current) if self._current in shown else None)

    def _choose_first(self) -> None:
        if self.grid.entries:
            self.chosen.emit(self.grid.entries[0])

    def _matches(self, entry: Entry, heading: str, words: list[str]) -> bool:
        if not words:
            return True
        terms = entry.source.name, entry.name, heading, tr(heading), self.grid.pieces_of(entry)
        return all(word in " ".join(terms).casefold() for word in words)


class _FigureGrid(ThumbnailView):
    """A figure with no cached count is counted, in the background, when it comes into view."""

    def __init__(self, solver: SolverThread, sets: MySets) -> None:
        super().__init__(tr_noop("Figures"), 88, 104)
        self.entries: list[Entry] = []
        self.counts: dict[Entry, Count | None] = {}
        self._solver, self._sets = solver, sets
        self._counting: Run | None = None
        self.setMinimumWidth(104)
        self._soon = QTimer(self, interval=0, singleShot=True)
        self._soon.timeout.connect(self._count_next)
        self.scrolled.connect(self._soon.start)

    def sizeHint(self) -> QSize:
        return QSize(200, 200)

    def pieces_of(self, entry: Entry) -> str:
        return set_name(self._sets.current(entry.source.pieces))

    def item_key(self, item: int) -> Hashable:
        entry = self.entries[item]
        return entry, entry.name, self._footnote(entry)

    def describe(self, item: int) -> str:
        entry = self.entries[item]
        count = self._count_of(entry)
        facts = entry.name, self.pieces_of(entry), tally(count) if count else "…"
        return " · ".join(facts)

    def paint_item(self, painter: QPainter, rect: QRectF, theme: Theme, item: int) -> None:
        entry = self.entries[item]
        name, line = entry.name, QRectF(4, rect.bottom() - 34, rect.width() - 8, 15)
        footnote = line.translated(0, 14)
        if QFontMetricsF(font(SMALL_SIZE)).horizontalAdvance(name) > line.width():
            line.setTop(line.top() - 13)
        picture = QRectF(12, 10, rect.width() - 24, line.top() - 14)
        paint_silhouette(painter, picture, entry.figure, theme.quiet)
        draw_paragraph(painter, line, name, theme.text, SMALL_SIZE)
        draw_line_of_text(painter, footnote, self._footnote(entry), theme.quiet, font(10))
        if badge := entry.figure.pieces.is_tangram and _BADGES.get(entry.figure.pieces.name):
            corner = QRectF(rect.width() - 24, 5, 19, 14)
            fill_rounded(painter, corner, theme.window, 4)
            draw_line_of_text(painter, corner, badge, theme.quiet, font(9, bold=True))

    def _footnote(self, entry: Entry) -> str:
        count = self._count_of(entry)
        if entry.is_unsaved:
            return tr("not saved")
        if count is None:
            return ""
        if not count.total:
            return tr("impossible") if entry.figure.is_exact else tr("none found")
        return trn("{n} layout", "{n} layouts", count.total)

    def _count_of(self, entry: Entry) -> Count | None:
        cached = entry.source.cached_count if isinstance(entry.source, Listed) else None
        return cached or self.counts.get(entry)

    def _count_next(self) -> None:
        shown = (self.entries[item] for item in self.in_view())
        waiting = [e for e in shown if e not in self.counts and not self._count_of(e)]
        if waiting and not self._counting:
            entry = min(waiting, key=lambda entry: len(entry.figure.pieces.stock))
            work = quick_count(entry.figure)
            self._counting = self._solver.submit(work, on_done=lambda n: self._take(entry, n))

    def _take(self, entry: Entry, count: Count | None) -> None:
        self.counts[entry], self._counting = count, None
        self.viewport().update()
        self._count_next()
