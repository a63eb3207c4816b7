"""Thumbnails of layouts."""

from collections.abc import Hashable, Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from puzzlescope.common.i18n import tr, tr_noop
from puzzlescope.common.painting import LEFT, draw_line_of_text, font
from puzzlescope.common.theme import Theme
from puzzlescope.tangram.drawing.pieces import paint_layout
from puzzlescope.widgets.item_model import Section
from puzzlescope.widgets.item_view import ThumbnailView
from puzzlescope_core.tangram import Figure
from puzzlescope_core.tangram.search import LayoutCollection


class Gallery(ThumbnailView):
    def __init__(self, figure: Figure) -> None:
        super().__init__(tr_noop("Layouts"), 76, 84)
        self._figure, self._layouts = figure, LayoutCollection(figure)
        self._generation = 0
        self.indices: Sequence[int] = ()
        """Which of the collection's layouts are shown."""
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def show_layouts(
        self, figure: Figure, layouts: LayoutCollection, indices: Sequence[int]
    ) -> None:
        grown = layouts is self._layouts and type(indices) is type(self.indices)
        if layouts is not self._layouts:
            self._generation += 1
        self._figure, self._layouts, self.indices = figure, layouts, indices
        if not grown or len(indices) != self.count:
            self.set_sections([Section(len(indices))], grown)

    def item_key(self, item: int) -> Hashable:
        return self._generation, self.indices[item]

    def describe(self, item: int) -> str:
        return tr("Layout {number}", number=f"{self.indices[item] + 1:,}")

    def paint_item(self, painter: QPainter, rect: QRectF, theme: Theme, item: int) -> None:
        number = self.indices[item]
        paint_layout(painter, rect.adjusted(8, 8, -8, -18), self._figure, self._layouts[number])
        foot = QRectF(8, rect.bottom() - 18, rect.width() - 12, 14)
        draw_line_of_text(painter, foot, f"{number + 1:,}", theme.quiet, font(10), LEFT)
