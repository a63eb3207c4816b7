"""The list of moves. Qt's models have 32-bit rows, so the view holds one page of the 2⁶⁴."""

from collections.abc import Callable
from itertools import islice

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QScrollBar

from puzzlescope.common.i18n import tr, tr_noop
from puzzlescope.common.painting import LEFT, RIGHT, SMALL_SIZE, draw_line_of_text, font
from puzzlescope.common.theme import Theme, text_zoom
from puzzlescope.hanoi.wording import move_text
from puzzlescope.widgets.item_model import Section
from puzzlescope.widgets.item_view import ROW_HEIGHT, ItemView
from puzzlescope_core.hanoi import Move, Solution
from puzzlescope_core.hanoi.rules import PEG_NAMES

_MOST_NOTCHES = 1_000_000
_WHEEL_PER_ROW = 40


class MoveList(ItemView):
    def __init__(self, solution: Solution, seek: Callable[[int], None]) -> None:
        super().__init__(tr_noop("Moves"))
        self._solution, self._seek = solution, seek
        self._moves: list[Move] = []
        self.top = self._position = self._turned = 0
        self.hides_future = False
        self.bar = QScrollBar()
        """It spans all the moves, and stands beside the view."""
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.bar.valueChanged.connect(self._follow_bar)
        self.picked.connect(lambda item: seek(self.top + item + 1))

    def show_position(self, solution: Solution, position: int) -> None:
        """Scroll, if need be, so that this move is in view with one to spare."""
        self._solution, self._position = solution, position
        self._scroll_to(min(max(self.top, position + 1 - self._page), position - 2))

    def describe(self, item: int) -> str:
        move = "?" if self._is_secret(item) else move_text(self._moves[item])
        return f"{self.top + item + 1:,}. {move}"

    def paint_item(self, painter: QPainter, rect: QRectF, theme: Theme, item: int) -> None:
        move, number = self._moves[item], f"{self.top + item + 1:,}"
        number = number if len(number) <= 15 else f"…{number[-15:]}"
        left, right = rect.adjusted(0, 0, -132, 0), rect.adjusted(rect.width() - 118, 0, -6, 0)
        route = f"{PEG_NAMES[move.source]} → {PEG_NAMES[move.target]}"
        face = font(12, bold=item == self.selected, fixed=True)
        draw_line_of_text(painter, left, number, theme.quiet, font(SMALL_SIZE), RIGHT)
        if self._is_secret(item):
            draw_line_of_text(painter, right, "?", theme.quiet, face, LEFT)
            return
        draw_line_of_text(painter, right, route, theme.text, face, LEFT)
        disc = tr("disc {disc}", disc=move.disc)
        draw_line_of_text(painter, right, disc, theme.quiet, font(12), RIGHT)

    def move_by(self, items: int) -> None:
        self._seek(max(self._position + items, 1))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.show_position(self._solution, self._position)

    def wheelEvent(self, event: QWheelEvent) -> None:
        rows, self._turned = divmod(self._turned - event.angleDelta().y(), _WHEEL_PER_ROW)
        self._scroll_to(self.top + rows)

    @property
    def _page(self) -> int:
        return max(2, self.height() // round(ROW_HEIGHT * text_zoom()))

    @property
    def _last_top(self) -> int:
        return max(self._solution.length - self._page, 0)

    def _is_secret(self, item: int) -> bool:
        return self.hides_future and self.top + item >= self._position

    def _follow_bar(self, notch: int) -> None:
        self._scroll_to(notch * self._last_top // max(self.bar.maximum(), 1))

    def _scroll_to(self, top: int) -> None:
        self.top = max(0, min(top, self._last_top))
        self._moves = list(islice(self._solution.moves(self.top), self._page))
        self.set_sections([Section(len(self._moves))])
        marked = self._position - 1 - self.top
        self.select(marked if 0 <= marked < len(self._moves) else None)
        if not self.bar.isSliderDown():
            notches = min(self._last_top, _MOST_NOTCHES)
            self.bar.blockSignals(True)
            self.bar.setRange(0, notches)
            self.bar.setPageStep(self._page)
            self.bar.setValue(-(-self.top * notches // max(self._last_top, 1)))
            self.bar.blockSignals(False)
            self.bar.setEnabled(notches > 0)
