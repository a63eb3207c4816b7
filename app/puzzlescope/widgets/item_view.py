"""Qt's item view with painted items: a list, or a grid of thumbnails."""

from collections.abc import Callable, Hashable, Sequence
from math import inf

from PySide6.QtCore import (
    QEvent,
    QItemSelection,
    QItemSelectionModel,
    QModelIndex,
    QRectF,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import (
    QAbstractItemDelegate,
    QFrame,
    QHeaderView,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from puzzlescope.common.painting import (
    BODY_SIZE,
    LEFT,
    draw_line_of_text,
    draw_paragraph,
    fill_rounded,
    font,
    outline_rounded,
    pen,
)
from puzzlescope.common.theme import Theme, current_theme, text_zoom
from puzzlescope.widgets.captions import caption
from puzzlescope.widgets.item_model import Cell, ItemModel, Section

ROW_HEIGHT = 22

_HEADING_HEIGHT = 28
_MOST_AT_ONCE = 3


class ItemView(QTableView):
    """Subclasses paint and describe the items. With no cell width, they make one column."""

    picked = Signal(int)
    """The user clicked an item, or came to it with the keys."""
    scrolled = Signal()
    """Other items may be in view."""

    def __init__(self, name: str, cell_height: int = ROW_HEIGHT, cell_width: int = 0) -> None:
        super().__init__()
        self._cell_width, self._cell_height = cell_width, cell_height
        self.selected: int | None = None
        self.empty_text = ""
        self.fits_whole_rows = False
        """Whether rows stretch a little, so that none is cut when an item is brought into view."""
        self.items = ItemModel(self.describe)
        self.setViewport(QWidget())  # to wrap Qt's own, PySide would load every widget class
        self.setModel(self.items)
        self.setItemDelegate(_Delegate(self))
        for header in self.horizontalHeader(), self.verticalHeader():
            header.hide()
            header.setMinimumSectionSize(1)
            header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.setShowGrid(False)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setTabKeyNavigation(False)
        self.setAutoScroll(False)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.verticalScrollBar().setSingleStep(24)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setMinimumHeight(2 * ROW_HEIGHT)
        self.verticalScrollBar().valueChanged.connect(lambda: self.scrolled.emit())
        caption(self, accessibleName=name).setObjectName("items")

    def paint_item(self, painter: QPainter, rect: QRectF, theme: Theme, item: int) -> None:
        raise NotImplementedError

    def describe(self, item: int) -> str:
        """For tooltips and screen readers."""
        raise NotImplementedError

    @property
    def count(self) -> int:
        return sum(section.items for section in self.items.sections)

    def set_sections(self, sections: Sequence[Section], grown: bool = False) -> None:
        """`grown` says that the items so far are as they were."""
        model, width, zoom = self.items, self.viewport().width(), text_zoom()
        end_was_in_view = self.count - 1 in self.in_view() or not self.count
        columns = max(1, int(width / zoom) // self._cell_width) if self._cell_width else 1
        height, rows = round(self._cell_height * zoom), self.verticalHeader()
        if self.fits_whole_rows:
            room = self.viewport().height() - round(_HEADING_HEIGHT * zoom)
            height = max(room // max(round(room / height - 0.25), 1), round(0.9 * height))
        old_headings = model.headings
        if model.arrange(sections, columns) or height != rows.defaultSectionSize():
            self.clearSpans()
            rows.setDefaultSectionSize(height)
            for row in old_headings:
                self.setRowHeight(row, height)
            for row in model.headings:
                self.setRowHeight(row, round(_HEADING_HEIGHT * zoom))
                if columns > 1:
                    self.setSpan(row, 0, 1, columns)
        self.horizontalHeader().setDefaultSectionSize(max(width // columns, 1))
        if grown:
            self.executeDelayedItemsLayout()  # left to Qt's timer, it costs a second painting
        if end_was_in_view or not grown:
            self.viewport().update()
            self.scrolled.emit()

    def set_empty_text(self, text: str) -> None:
        if text != self.empty_text:
            self.empty_text = text
            self.viewport().update()

    def select(self, item: int | None) -> None:
        """Mark it, without saying that it was picked."""
        self.selected = item
        cell = QModelIndex() if item is None else self.items.cell_of(item)
        flags = QItemSelectionModel.SelectionFlag
        self.selectionModel().setCurrentIndex(cell, flags.NoUpdate)
        self.selectionModel().select(QItemSelection(cell, cell), flags.ClearAndSelect)
        if item is not None:
            self.reveal(item)
        self.viewport().update()

    def reveal(self, item: int) -> None:
        self.updateGeometries()  # Qt would put off learning how far it can scroll
        bar = self.verticalScrollBar()
        before = bar.value()
        cell = self.items.cell_of(item)
        if cell.row() - 1 in self.items.headings:
            self.scrollTo(cell.siblingAtRow(cell.row() - 1))
        self.scrollTo(cell)
        if self.fits_whole_rows and bar.value() != before:
            top = self.rowAt(0)
            bar.setValue(
                bar.value() + self.rowViewportPosition(top + 1)
                if self.rowViewportPosition(top) < 0
                else bar.value()
            )

    def cell(self, item: int) -> QRectF:
        return QRectF(self.visualRect(self.items.cell_of(item)))

    def in_view(self) -> list[int]:
        model, last = self.items, self.rowAt(self.viewport().height() - 1)
        rows = range(max(self.rowAt(0), 0), model.rows if last < 0 else last + 1)
        cells = (model.item_at(row, column) for row in rows for column in range(model.columns))
        return [item for item in cells if item is not None]

    def item_under(self, event: QMouseEvent) -> int | None:
        cell = self.indexAt(event.position().toPoint())
        return self.items.item_at(cell.row(), cell.column()) if cell.isValid() else None

    def pick(self, item: int) -> None:
        self.select(item)
        self.picked.emit(item)

    def paint_cell(self, painter: QPainter, rect: QRectF, theme: Theme, item: int) -> None:
        if item == self.selected:
            fill_rounded(painter, rect, theme.wash, 4)
        self.paint_item(painter, rect, theme, item)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        theme, area = current_theme(), QRectF(self.viewport().rect())
        with QPainter(self.viewport()) as painter:
            if not self.count:
                text, size = area.adjusted(12, 0, -12, 0), round(BODY_SIZE * text_zoom())
                draw_paragraph(painter, text, self.empty_text, theme.quiet, size)
            if self.hasFocus():
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                outline_rounded(painter, area.adjusted(0.5, 0.5, -0.5, -0.5), pen(theme.quiet))

    def scrollContentsBy(self, across: int, down: int) -> None:
        super().scrollContentsBy(across, down)
        self.viewport().update()  # Qt would shift the focus ring along with the items

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.set_sections(self.items.sections)
        self.select(self.selected)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.StyleChange:
            self.set_sections(self.items.sections)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if (item := self.item_under(event)) is not None:
            self.pick(item)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        """A drag selects nothing."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Keys run on across the ends of rows and headings. All others are for the window."""
        key, columns = Qt.Key, self.items.columns
        page = columns * max(1, self.height() // self.verticalHeader().defaultSectionSize())
        strides: dict[int, int] = {key.Key_Up: -columns, key.Key_Down: columns}
        strides |= {key.Key_PageUp: -page, key.Key_PageDown: page}
        if self._cell_width:
            strides |= {key.Key_Left: -1, key.Key_Right: 1}
            strides |= {key.Key_Home: -self.count, key.Key_End: self.count}
        if event.key() in strides and self.count:
            self.move_by(strides[event.key()])
        else:
            event.ignore()

    def move_by(self, items: int) -> None:
        wanted = 0 if self.selected is None else self.selected + items
        if self.count:
            self.pick(min(max(wanted, 0), self.count - 1))


class ThumbnailView(ItemView):
    """A grid of tiles, whose pictures are kept for as long as their keys stay the same."""

    most_cached = 300
    put_off: Callable[[Callable[[], object]], object] | None = None
    """If set, new pictures come a few to a frame, and this is given the drawing of the rest."""

    def __init__(self, name: str, cell_width: int, cell_height: int) -> None:
        super().__init__(name, cell_height, cell_width)
        self._cache: dict[Hashable, QPixmap] = {}
        self._allowance: float = 0
        """How many more new pictures may be drawn, however often Qt asks for a paint."""
        self._lacking: set[int] = set()
        """The items that were last painted without their pictures."""
        self._is_new = True

    def paintEvent(self, event: QPaintEvent) -> None:
        """The first draws no pictures, so that the window does not wait for them to open."""
        if self.put_off:
            self._allowance = min(max(self._allowance, 0), _MOST_AT_ONCE)
        else:
            self._allowance = 0 if self._is_new else inf
        self._is_new = False
        super().paintEvent(event)
        if self._lacking and self.put_off:
            self.put_off(self._draw_more)
        elif self._lacking:
            self._draw_more()

    def _draw_more(self) -> None:
        self._allowance = _MOST_AT_ONCE
        self._lacking.intersection_update(self.in_view())
        for item in sorted(self._lacking)[: _MOST_AT_ONCE if self.put_off else None]:
            self._lacking.remove(item)
            self.update(self.items.cell_of(item))

    def item_key(self, item: int) -> Hashable:
        """Whatever the item's picture depends on."""
        raise NotImplementedError

    def is_marked(self, item: int) -> bool:
        return item == self.selected

    def paint_cell(self, painter: QPainter, rect: QRectF, theme: Theme, item: int) -> None:
        tile, marked = rect.adjusted(2, 2, -2, -2), self.is_marked(item)
        fill_rounded(painter, tile, theme.wash if marked else theme.stage)
        painter.drawPixmap(rect.topLeft(), self.thumbnail(item, rect, theme))
        if marked:
            outline_rounded(painter, tile, pen(theme.mark, 2))

    def thumbnail(self, item: int, rect: QRectF, theme: Theme) -> QPixmap:
        ratio = self.devicePixelRatioF() * text_zoom()
        key = self.item_key(item), rect.width(), rect.height(), ratio, theme
        if key not in self._cache:
            self._allowance -= 1
            if self._allowance < 0:
                self._lacking.add(item)
                return QPixmap()
            if len(self._cache) >= self.most_cached:
                del self._cache[next(iter(self._cache))]
            pixmap = self._cache[key] = QPixmap((rect.size() * ratio).toSize())
            pixmap.setDevicePixelRatio(ratio)
            pixmap.fill(Qt.GlobalColor.transparent)
            with QPainter(pixmap) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                self.paint_item(painter, QRectF(0, 0, rect.width(), rect.height()), theme, item)
        return self._cache[key]


class _Delegate(QAbstractItemDelegate):
    def __init__(self, view: ItemView) -> None:
        super().__init__(view)
        self._view = view

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, cell: Cell) -> None:
        model, theme, zoom = self._view.items, current_theme(), text_zoom()
        rect = QRectF(0, 0, option.rect.width() / zoom, option.rect.height() / zoom)
        painter.save()
        painter.translate(option.rect.topLeft())
        painter.scale(zoom, zoom)
        if heading := model.headings.get(cell.row()):
            line = rect.adjusted(4, 0, 0, 0)
            draw_line_of_text(painter, line, heading, theme.quiet, font(12, bold=True), LEFT)
        elif (item := model.item_at(cell.row(), cell.column())) is not None:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._view.paint_cell(painter, rect, theme, item)
        painter.restore()

    def sizeHint(self, option: QStyleOptionViewItem, cell: Cell) -> QSize:
        return QSize()  # the view sets every size
