"""The whole search as an icicle: time runs to the right, and each row down is one more piece."""

from collections.abc import Callable
from math import ceil, log
from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QKeyEvent, QMouseEvent, QPainter, QPixmap
from PySide6.QtWidgets import QSizePolicy

from puzzlescope.common.i18n import tr, tr_noop
from puzzlescope.common.painting import (
    LEFT,
    SMALL_SIZE,
    draw_line_of_text,
    font,
)
from puzzlescope.common.theme import Theme
from puzzlescope.tangram.playback.tree import SearchTree
from puzzlescope.widgets.canvas import Canvas
from puzzlescope.widgets.captions import caption
from puzzlescope_core.tangram import Step

_FEWEST_STEPS = 60
_NARROWEST = 3
_CAPTION_HEIGHT = 18


class Mark(NamedTuple):
    """A kind of bar. The bars and the key are both drawn from these."""

    name: str
    colour: str
    """A field of the theme."""
    height: float = 1.0

    def paint(self, painter: QPainter, theme: Theme, cell: QRect) -> None:
        cell.setHeight(max(round(cell.height() * self.height), 1))
        painter.fillRect(cell, getattr(theme, self.colour))


_PRESENT = Mark(tr_noop("on the board"), "text")
_FRUITFUL = Mark(tr_noop("led to a layout"), "mark")
_BARREN = Mark(tr_noop("did not"), "faint")
_STUCK = Mark(tr_noop("dead end"), "danger", 0.6)
_LAYOUT = Mark(tr_noop("layout"), "mark", 0.4)


class Strip(NamedTuple):
    """Shows the first `steps` steps, in `rows` rows. The last row is for layouts' ticks."""

    rect: QRectF
    steps: int
    rows: int

    def x(self, number: int) -> float:
        share = number / self.steps
        return self.rect.left() + self.rect.width() * min(max(share, 0), 1)

    def cell(self, row: int, start: int, end: int) -> QRectF:
        height, left = self.rect.height() / self.rows, self.x(start)
        width = max(self.x(end) - left, _NARROWEST)
        return QRectF(left, self.rect.top() + row * height, width, height - 1)

    @property
    def least(self) -> int:
        """The steps in the narrowest cell worth drawing."""
        return ceil(_NARROWEST * self.steps / max(self.rect.width(), 1))


class TreeBars(Canvas):
    def __init__(self, tree: SearchTree, step: Step, seek: Callable[[int], None]) -> None:
        super().__init__(tr_noop("Overview of the search"))
        self._tree, self._step, self._seek = tree, step, seek
        self._overview = QPixmap()
        self._overview_key: object = None
        self._settled: list[int] = []
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        caption(
            self,
            toolTip=tr_noop(
                "Each bar is a piece, for as long as it lay on the board.\n"
                "Click a bar to go to its step."
            ),
        )

    def sizeHint(self) -> QSize:
        return QSize(244, 132) * self.zoom

    def show_step(self, tree: SearchTree, step: Step) -> None:
        self._tree, self._step = tree, step
        self.update()

    @property
    def strip(self) -> Strip:
        area, tree = self.area.adjusted(2, _CAPTION_HEIGHT, -4, -2 * _CAPTION_HEIGHT), self._tree
        # The axis grows by leaps, so that the picture stands still in between.
        leaps = ceil(log(max(tree.last / _FEWEST_STEPS, 1), 1.5))
        return Strip(area, ceil(_FEWEST_STEPS * 1.5**leaps), len(tree.levels) + 1)

    def paint(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        strip = self.strip
        painter.drawPixmap(0, 0, self._overview_of(strip, theme))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        title = (
            tr("So far, small subtrees collapsed") if self._tree.collapsed_below else tr("So far")
        )
        line = QRectF(2, 0, rect.width(), _CAPTION_HEIGHT)
        draw_line_of_text(painter, line, title, theme.quiet, font(SMALL_SIZE), LEFT)
        self._paint_path(painter, theme, strip)
        self._paint_key(painter, rect, theme)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point, strip = event.position() / self.zoom, self.strip
        if strip.rect.contains(point):
            within = point - strip.rect.topLeft()
            number = int(within.x() / strip.rect.width() * strip.steps)
            row = int(within.y() / strip.rect.height() * strip.rows)
            self._seek(self._step_of(row, number, strip.least))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Up goes to the parent, and Down to where the present piece is taken back."""
        depth, number = len(self._step.board.path()) - 1, self._step.number
        if event.key() == Qt.Key.Key_Up:
            self._seek(self._step_of(depth - 2, number, 1) if depth > 1 else 0)
        elif event.key() == Qt.Key.Key_Down:
            span = self._tree.levels[depth - 1].span_at(number) if depth else None
            self._seek(span[1] if span else number + 1)
        else:
            event.ignore()

    def _paint_key(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        face, left, top = font(SMALL_SIZE), 2.0, rect.bottom() - 2 * _CAPTION_HEIGHT + 2
        for mark in _PRESENT, _FRUITFUL, _BARREN, _STUCK, _LAYOUT:
            width = QFontMetricsF(face).horizontalAdvance(tr(mark.name))
            if left + 12 + width > rect.width():
                left, top = 2.0, top + 16
            mark.paint(painter, theme, QRect(round(left), round(top) + 3, 8, 10))
            line = QRectF(left + 12, top, width, 16)
            draw_line_of_text(painter, line, tr(mark.name), theme.quiet, face, LEFT)
            left += width + 22

    def _step_of(self, row: int, number: int, slack: int) -> int:
        levels = self._tree.levels
        if row >= len(levels):
            return self._tree.layout_between(number - slack, number + slack + 1) or number
        span = levels[row].span_at(number)
        return span[0] if span else number

    def _overview_of(self, strip: Strip, theme: Theme) -> QPixmap:
        """Kept between frames, since only each row's last bar can change."""
        ratio = self.devicePixelRatioF() * self.zoom
        key = self._tree, strip, ratio, theme
        if key != self._overview_key:
            self._overview_key, self._overview = key, QPixmap((self.area.size() * ratio).toSize())
            self._overview.setDevicePixelRatio(ratio)
            self._overview.fill(theme.window)
            self._settled = [0] * strip.rows
        with QPainter(self._overview) as painter:
            self._settled = self._paint_rows(painter, theme, strip, self._settled)
        return self._overview

    def _paint_rows(
        self, painter: QPainter, theme: Theme, strip: Strip, firsts: list[int]
    ) -> list[int]:
        """Paint each row from a step on, and say where its last mark starts."""
        tree, least = self._tree, strip.least
        last = min(tree.last, strip.steps - 1)
        paper = QColor(theme.stage)
        left, per_step = strip.rect.left(), strip.rect.width() / strip.steps
        latest = list(firsts)
        for row, first in enumerate(firsts):
            band = strip.cell(row, first, strip.steps)
            top, height = round(band.top()), int(band.height())
            painter.fillRect(round(band.left()), top, round(band.width()), height + 2, paper)
            is_level = row < len(tree.levels)
            spans = tree.levels[row].spans if is_level else tree.layout_spans
            for start, end in spans(first, last, least):
                latest[row] = start
                x = round(left + start * per_step)
                width = round(left + min(end, last + 1) * per_step) - x - 1 or 1
                if not is_level:
                    mark = _LAYOUT
                elif tree.layout_between(start, end):
                    mark = _FRUITFUL
                else:
                    mark = _STUCK if end == start + 1 else _BARREN
                mark.paint(painter, theme, QRect(x, top, width, height))
        return latest

    def _paint_path(self, painter: QPainter, theme: Theme, strip: Strip) -> None:
        number, tree = self._step.number, self._tree
        for row in range(len(self._step.board.path()) - 1):
            start, end = tree.levels[row].span_at(number) or (number, number + 1)
            cell = strip.cell(row, start, min(max(end, number + 1), tree.last + 1))
            _PRESENT.paint(painter, theme, cell.toRect())
        cursor = QRectF(strip.x(number + 1) - 1, strip.rect.top(), 1.5, strip.rect.height())
        painter.fillRect(cursor, theme.text)
