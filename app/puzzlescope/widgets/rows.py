"""A list that draws only the rows in view, and can have more of them than fit in 32 bits."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QResizeEvent, QWheelEvent

from puzzlescope.common.painting import draw_paragraph, fill_rounded
from puzzlescope.common.theme import Theme
from puzzlescope.widgets.canvas import Canvas

ROW_HEIGHT = 22


class Rows(Canvas):
    def __init__(self, name: str, on_pick: Callable[[int], None]) -> None:
        super().__init__(name)
        self._on_pick = on_pick  # not a signal, which would cut the row's number to 64 bits
        self.count = 0
        self.marked: int | None = None
        self._top = self._followed = self._turned = 0
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setMinimumHeight(3 * ROW_HEIGHT)

    def paint_rows(self, painter: QPainter, theme: Theme, rows: dict[int, QRectF]) -> None:
        raise NotImplementedError

    def empty_text(self) -> str:
        return ""

    def show_rows(self, count: int, marked: int | None, followed: int) -> None:
        """Scroll, if need be, so that row `followed` is in view with one to spare."""
        self.count, self.marked, self._followed = count, marked, followed
        self._scroll_to(min(max(self._top, followed + 2 - self._page), followed - 1))

    def rows_in_view(self) -> dict[int, QRectF]:
        return {
            self._top + line: QRectF(0, line * ROW_HEIGHT, self.width() - 8, ROW_HEIGHT)
            for line in range(min(self._page, self.count - self._top))
        }

    def paint(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        rows = self.rows_in_view()
        if not rows:
            draw_paragraph(painter, rect.adjusted(8, 0, -8, 0), self.empty_text(), theme.quiet)
            return
        if self.marked in rows:
            fill_rounded(painter, rows[self.marked], theme.wash, 4)
        self.paint_rows(painter, theme, rows)
        if self.count > self._page:
            size = max(24, rect.height() * self._page / self.count)
            top = (rect.height() - size) * (self._top / (self.count - self._page))
            fill_rounded(painter, QRectF(rect.right() - 5, top, 3, size), theme.faint, 1.5)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.show_rows(self.count, self.marked, self._followed)

    def wheelEvent(self, event: QWheelEvent) -> None:
        rows, self._turned = divmod(self._turned - event.angleDelta().y(), 40)
        self._scroll_to(self._top + rows)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for index, rect in self.rows_in_view().items():
            if rect.top() <= event.position().y() < rect.bottom():
                self._on_pick(index)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        strides: dict[int, int] = {
            Qt.Key.Key_Up: -1,
            Qt.Key.Key_Down: 1,
            Qt.Key.Key_PageUp: -self._page,
            Qt.Key.Key_PageDown: self._page,
        }
        if event.key() in strides and self.count:
            wanted = 0 if self.marked is None else self.marked + strides[event.key()]
            self._on_pick(min(max(wanted, 0), self.count - 1))
        else:
            event.ignore()

    @property
    def _page(self) -> int:
        return max(3, self.height() // ROW_HEIGHT)

    def _scroll_to(self, top: int) -> None:
        self._top = max(0, min(top, self.count - self._page))
        self.update()
