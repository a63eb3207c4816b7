"""The layouts that a learner's tiler has found so far, and those that it missed."""

from bisect import bisect_right
from collections.abc import Callable, Hashable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from puzzlescope.common.i18n import tr, tr_noop
from puzzlescope.common.painting import LEFT, draw_line_of_text, font
from puzzlescope.common.theme import Theme
from puzzlescope.tangram.drawing.pieces import paint_layout
from puzzlescope.tangram.narration.my_run import MyTilerNarrator
from puzzlescope.widgets.item_model import Section
from puzzlescope.widgets.item_view import ThumbnailView


class MyLayouts(ThumbnailView):
    def __init__(self, seek: Callable[[int], None], view_missed: Callable[[int], None]) -> None:
        super().__init__(tr_noop("Layouts"), 96, 104)
        self._seek, self._view_missed = seek, view_missed
        self._found = self._runs = 0
        self._tiler: MyTilerNarrator | None = None
        self.picked.connect(self._go_to)

    def show_run(self, tiler: MyTilerNarrator, position: int) -> None:
        self._runs += tiler is not self._tiler
        self._tiler, report = tiler, tiler.report
        self._found, missed = bisect_right(report.found, position), len(report.missed)
        sections = [Section(self._found, tr("Found so far: {n}", n=f"{self._found:,}"))]
        if missed:
            all_missed = f"{report.total - len(report.found):,}" if report.total else "…"
            words = tr("Missed: {n}", n=all_missed)
            if all_missed != f"{missed:,}":
                words = tr("Missed: {n}, of which the first {shown}", n=all_missed, shown=missed)
            sections.append(Section(missed, words))
        self.set_empty_text(tr("Layouts appear here as they are found."))
        self.set_sections(sections if self._found or missed else [])
        is_on_layout = self._found and report.found[self._found - 1] == position
        self.select(self._found - 1 if is_on_layout else None)

    def item_key(self, item: int) -> Hashable:
        return self._runs, item if item < self._found else self._found - item - 1

    def describe(self, item: int) -> str:
        if item < self._found:
            return tr("Layout {number}", number=f"{item + 1:,}")
        return tr("Missed layout {number}", number=item - self._found + 1)

    def paint_item(self, painter: QPainter, rect: QRectF, theme: Theme, item: int) -> None:
        if tiler := self._tiler:
            if item < self._found:
                layout, mark = tiler.board_of(tiler.report.found[item]), f"{item + 1:,}"
            else:
                layout, mark = tiler.placements.layout(tiler.report.missed[item - self._found]), "✗"
            paint_layout(painter, rect.adjusted(8, 8, -8, -18), tiler.figure, layout)
            foot = QRectF(8, rect.bottom() - 18, rect.width() - 12, 14)
            draw_line_of_text(painter, foot, mark, theme.quiet, font(10), LEFT)

    def _go_to(self, item: int) -> None:
        if self._tiler and item < self._found:
            self._seek(self._tiler.report.found[item])
        else:
            self._view_missed(item - self._found)
            self.select(item)
