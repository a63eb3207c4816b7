"""A scrolling grid of thumbnails that costs only as much as the ones in view."""

from collections.abc import Hashable, Iterator, Sequence
from html import escape
from math import ceil

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QHelpEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPixmap,
    QResizeEvent,
)
from PySide6.QtWidgets import QAbstractScrollArea, QFrame, QToolTip, QWidget

from puzzlescope.common.painting import (
    LEFT,
    draw_line_of_text,
    draw_paragraph,
    fill_rounded,
    font,
    outline_rounded,
    pen,
)
from puzzlescope.common.theme import Theme, current_theme
from puzzlescope.widgets.captions import caption

_HEADING_HEIGHT = 28
_MOST_CACHED = 300


class ThumbnailGrid(QAbstractScrollArea):
    """Items are numbered from 0 through all sections. Subclasses draw and name them."""

    picked = Signal(int)

    def __init__(self, name: str, cell_width: int, cell_height: int) -> None:
        super().__init__()
        self.selected: int | None = None
        self._least_width, self._cell_height = cell_width, cell_height
        self._sections: Sequence[tuple[str, int]] = ()
        self._cache: dict[Hashable, QPixmap] = {}
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.verticalScrollBar().setSingleStep(24)
        self.setViewport(QWidget())  # to wrap Qt's own, PySide would load every widget class
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        caption(self, accessibleName=name)

    def paint_item(self, painter: QPainter, rect: QRectF, theme: Theme, index: int) -> None:
        raise NotImplementedError

    def item_key(self, index: int) -> Hashable:
        """Whatever the item's picture depends on."""
        raise NotImplementedError

    def describe(self, index: int) -> str:
        raise NotImplementedError

    def empty_text(self) -> str:
        return ""

    @property
    def count(self) -> int:
        return sum(count for _, count in self._sections)

    def set_sections(self, sections: Sequence[tuple[str, int]], grown: bool = False) -> None:
        """Each has a heading, or "" for none, and a number of items. `grown` only appended."""
        bar = self.verticalScrollBar()
        end_was_in_view = self._content_height() <= bar.value() + self.height() + self._cell_height
        self._sections = sections
        bar.setPageStep(self.viewport().height())
        bar.setMaximum(max(0, self._content_height() - self.viewport().height()))
        bar.setEnabled(bar.maximum() > 0)
        if end_was_in_view or not grown:
            self.viewport().update()

    def select(self, index: int | None) -> None:
        self.selected = index
        if index is not None:
            self.setAccessibleDescription(self.describe(index))
            self.reveal(index)
        self.viewport().update()

    def reveal(self, index: int) -> None:
        cell, bar = self.cell(index), self.verticalScrollBar()
        overhang = min(cell.top() - _HEADING_HEIGHT, 0) or max(cell.bottom() - self.height(), 0)
        bar.setValue(bar.value() + round(overhang))

    def cell(self, index: int) -> QRectF:
        """In the viewport's coordinates."""
        for _, first, count, top in self._bands():
            if index < first + count:
                line, place = divmod(index - first, self._columns)
                width = self.viewport().width() // self._columns
                y = top + line * self._cell_height - self.verticalScrollBar().value()
                return QRectF(place * width, y, width, self._cell_height)
        return QRectF()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, area = current_theme(), QRectF(self.viewport().rect())
        with QPainter(self.viewport()) as painter:
            painter.fillRect(area, theme.window)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if not self.count:
                draw_paragraph(
                    painter, area.adjusted(12, 0, -12, 0), self.empty_text(), theme.quiet
                )
            for heading, _, _, top in self._bands():
                y = top - _HEADING_HEIGHT - self.verticalScrollBar().value()
                line = QRectF(4, y, area.width(), _HEADING_HEIGHT)
                draw_line_of_text(painter, line, heading, theme.quiet, font(12, bold=True), LEFT)
            for index in self._in_view():
                cell = self.cell(index)
                tile = cell.adjusted(2, 2, -2, -2)
                chosen = index == self.selected
                fill_rounded(painter, tile, theme.wash if chosen else theme.stage)
                painter.drawPixmap(cell.topLeft(), self._thumbnail(index, cell, theme))
                if chosen:
                    outline_rounded(painter, tile, pen(theme.mark, 2))
            if self.hasFocus():
                outline_rounded(painter, area.adjusted(0.5, 0.5, -0.5, -0.5), pen(theme.quiet))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.set_sections(self._sections)
        if self.selected is not None:
            self.reveal(self.selected)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if (index := self._index_at(event.position())) is not None:
            self._pick(index)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        page = self._columns * max(1, self.height() // self._cell_height)
        strides: dict[int, int] = {
            Qt.Key.Key_Left: -1,
            Qt.Key.Key_Right: 1,
            Qt.Key.Key_Up: -self._columns,
            Qt.Key.Key_Down: self._columns,
            Qt.Key.Key_PageUp: -page,
            Qt.Key.Key_PageDown: page,
            Qt.Key.Key_Home: -self.count,
            Qt.Key.Key_End: self.count,
        }
        if event.key() not in strides or not self.count:
            event.ignore()
            return
        wanted = 0 if self.selected is None else self.selected + strides[event.key()]
        self._pick(min(max(wanted, 0), self.count - 1))

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            index = self._index_at(QPointF(event.pos()))
            text = "" if index is None else f"<nobr>{escape(self.describe(index))}</nobr>"
            QToolTip.showText(event.globalPos(), text, self)
            return True
        return super().viewportEvent(event)

    @property
    def _columns(self) -> int:
        return max(1, self.viewport().width() // self._least_width)

    def _bands(self) -> Iterator[tuple[str, int, int, int]]:
        """Each section's heading, first item, number of items, and the top of its first line."""
        first = top = 0
        for heading, count in self._sections:
            top += _HEADING_HEIGHT if heading else 0
            yield heading, first, count, top
            first += count
            top += ceil(count / self._columns) * self._cell_height

    def _content_height(self) -> int:
        ends = (top + ceil(n / self._columns) * self._cell_height for _, _, n, top in self._bands())
        return max(ends, default=0)

    def _in_view(self) -> Iterator[int]:
        scrolled = self.verticalScrollBar().value()
        for _, first, count, top in self._bands():
            start = max(0, (scrolled - top) // self._cell_height) * self._columns
            stop = ceil((scrolled + self.height() - top) / self._cell_height) * self._columns
            yield from range(first + start, first + min(stop, count))

    def _index_at(self, point: QPointF) -> int | None:
        return next((i for i in self._in_view() if self.cell(i).contains(point)), None)

    def _pick(self, index: int) -> None:
        self.select(index)
        self.picked.emit(index)

    def _thumbnail(self, index: int, cell: QRectF, theme: Theme) -> QPixmap:
        ratio = self.devicePixelRatioF()
        key = self.item_key(index), cell.width(), ratio, theme
        if key not in self._cache:
            if len(self._cache) >= _MOST_CACHED:
                del self._cache[next(iter(self._cache))]
            pixmap = self._cache[key] = QPixmap((cell.size() * ratio).toSize())
            pixmap.setDevicePixelRatio(ratio)
            pixmap.fill(Qt.GlobalColor.transparent)
            with QPainter(pixmap) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                self.paint_item(painter, QRectF(QPointF(), cell.size()), theme, index)
        return self._cache[key]
