"""Thumbnails of layouts."""

from bisect import bisect_left
from collections.abc import Callable, Hashable, Sequence

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter

from puzzlescope.common.i18n import tr, tr_noop
from puzzlescope.common.painting import LEFT, draw_line_of_text, font
from puzzlescope.common.theme import Theme
from puzzlescope.tangram.drawing.pieces import paint_layout
from puzzlescope.widgets.item_model import Section
from puzzlescope.widgets.item_view import ThumbnailView
from puzzlescope_core.tangram import Figure
from puzzlescope_core.tangram.search.collection import LayoutCollection

_PAIRING = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.ShiftModifier


class Gallery(ThumbnailView):
    paired = Signal(int)
    """A second item was picked, with Ctrl or Shift."""

    def __init__(self, figure: Figure, tile: int = 76) -> None:
        super().__init__(tr_noop("Layouts"), tile, tile + 8)
        self._figure, self._layouts = figure, LayoutCollection(figure)
        self._generation = 0
        self._second: int | None = None
        self.indices: Sequence[int] = ()
        """Which of the collection's layouts are shown."""
        self.doubtful: frozenset[int] = frozenset()
        self.name_of: Callable[[int], str] = lambda index: f"{index + 1:,}"
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def show_layouts(
        self, figure: Figure, layouts: LayoutCollection, indices: Sequence[int]
    ) -> None:
        both_all = isinstance(indices, range) and isinstance(self.indices, range)
        grown = layouts is self._layouts and (both_all or indices is self.indices)
        if layouts is not self._layouts:
            self._generation += 1
        self._figure, self._layouts, self.indices = figure, layouts, indices
        if self.doubtful:
            self.viewport().update()
        if not grown or len(indices) != self.count:
            self.set_sections([Section(len(indices))], grown)

    def mark_second(self, layout: int | None) -> None:
        if layout != self._second:
            self._second = layout
            self.viewport().update()

    def is_marked(self, item: int) -> bool:
        return super().is_marked(item) or self.indices[item] == self._second

    def mousePressEvent(self, event: QMouseEvent) -> None:
        item = self.item_under(event)
        if event.modifiers() & _PAIRING and None not in (item, self.selected):
            self.paired.emit(item)
        else:
            super().mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        way = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}.get(Qt.Key(event.key()))
        if way and event.modifiers() & _PAIRING and self.selected is not None:
            start = (
                self.selected if self._second is None else bisect_left(self.indices, self._second)
            )
            item = min(max(start + way, 0), self.count - 1)
            self.reveal(item)
            self.paired.emit(item)
        else:
            super().keyPressEvent(event)

    def item_key(self, item: int) -> Hashable:
        return self._generation, self.indices[item], self._caption(item)

    def describe(self, item: int) -> str:
        return tr("Layout {number}", number=self._caption(item))

    def paint_item(self, painter: QPainter, rect: QRectF, theme: Theme, item: int) -> None:
        number = self.indices[item]
        paint_layout(painter, rect.adjusted(8, 8, -8, -18), self._figure, self._layouts[number])
        colour = theme.danger if number in self.doubtful else theme.quiet
        foot = QRectF(8, rect.bottom() - 18, rect.width() - 12, 14)
        draw_line_of_text(painter, foot, self._caption(item), colour, font(10), LEFT)

    def _caption(self, item: int) -> str:
        number = self.indices[item]
        return self.name_of(number) + (" ?" if number in self.doubtful else "")
