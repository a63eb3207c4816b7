"""The stack of choices on screen. Pointing shows a candidate, and a click goes to a tried one."""

from collections.abc import Hashable

from PySide6.QtCore import QEvent, QRectF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QResizeEvent

from puzzlescope.common.i18n import tr_noop
from puzzlescope.common.theme import Theme, text_zoom
from puzzlescope.tangram.names import piece_name
from puzzlescope.tangram.narration.choices import LEVEL_HEIGHT, ChoiceRow
from puzzlescope.widgets.item_model import Section
from puzzlescope.widgets.item_view import ThumbnailView


class ChoicesView(ThumbnailView):
    most_cached = 48

    pointed = Signal()
    chosen = Signal(object, int)
    """A level, and one of its choices that has been made."""

    def __init__(self) -> None:
        super().__init__(tr_noop("Choices"), 0, LEVEL_HEIGHT)
        self.levels: list[ChoiceRow] = []
        self._at: tuple[int, int] | None = None
        self.items.has_tooltips = False  # they would cover the candidates
        self.viewport().setMouseTracking(True)
        self.picked.connect(lambda depth: self._point(depth, self.levels[depth].tried))

    @property
    def candidate(self) -> tuple[ChoiceRow, int] | None:
        """The one that is pointed at."""
        return (self.levels[self._at[0]], self._at[1]) if self._at else None

    def show_levels(self, levels: list[ChoiceRow]) -> None:
        if levels != self.levels:
            self.levels = levels
            self._point(None)
        self.set_sections([Section(len(levels))])
        if levels and not self._at:
            self.select(None)
            self.reveal(len(levels) - 1)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.show_levels(self.levels)

    def describe(self, item: int) -> str:
        level = self.levels[item]
        choices = enumerate(level.node.plan.choices[:12])
        names = ", ".join(
            "?" if level.is_secret(n) else piece_name(one.piece) for n, one in choices
        )
        return " · ".join(filter(None, (str(item + 1), level.status, names)))

    def item_key(self, item: int) -> Hashable:
        level = self.levels[item]
        return *level[1:], level.status, self._pointed_in(item)

    def paint_cell(self, painter: QPainter, rect: QRectF, theme: Theme, item: int) -> None:
        painter.drawPixmap(rect.topLeft(), self.thumbnail(item, rect, theme))

    def paint_item(self, painter: QPainter, rect: QRectF, theme: Theme, item: int) -> None:
        self.levels[item].paint(painter, rect, theme, self._pointed_in(item))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if (depth := self.item_under(event)) is None:
            self._point(None)
            return
        row, x = self.cell(depth), event.position().x() / text_zoom()
        cells = self.levels[depth].cells(QRectF(0, 0, row.width() / text_zoom(), LEVEL_HEIGHT))
        choice = next((n for n, cell in cells.items() if cell.left() <= x < cell.right()), None)
        self._point(None if choice is None else depth, choice or 0)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)
        self._choose()

    def leaveEvent(self, event: QEvent) -> None:
        self._point(None)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._point(None)
        super().focusOutEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Up and Down pick a level, Left and Right a candidate, and Enter goes there."""
        if self._at and event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            self._point(self._at[0], self._at[1] + (1 if event.key() == Qt.Key.Key_Right else -1))
        elif self._at and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._choose()
        else:
            super().keyPressEvent(event)

    def _pointed_in(self, item: int) -> int | None:
        return self._at[1] if self._at and self._at[0] == item else None

    def _point(self, depth: int | None, choice: int = 0) -> None:
        at = None
        if depth is not None and (choices := len(self.levels[depth].node.plan.choices)):
            choice = min(max(choice, 0), choices - 1)
            at = None if self.levels[depth].is_secret(choice) else (depth, choice)
        if at != self._at:
            self._at = at
            self.viewport().update()
            self.pointed.emit()

    def _choose(self) -> None:
        if self.candidate:
            level, choice = self.candidate
            if choice < level.tried or (choice == level.tried and level.is_laid):
                self.chosen.emit(level, choice)
