"""The Moves panel: the move number in binary, the list of moves, and "Go to move"."""

from collections.abc import Callable
from itertools import islice
from math import ceil

from PySide6.QtCore import QRectF
from PySide6.QtGui import QFontMetricsF, QGuiApplication, QKeyEvent, QKeySequence, QPainter
from PySide6.QtWidgets import QLineEdit, QWidget

from puzzlescope.common.i18n import explain, tr, tr_noop, trn
from puzzlescope.common.painting import (
    RIGHT,
    draw_line_of_text,
    draw_paragraph,
    fill_rounded,
    font,
)
from puzzlescope.common.theme import Theme
from puzzlescope.common.whole_numbers import read_number
from puzzlescope.hanoi.script import HanoiScript
from puzzlescope.hanoi.watch.move_list import MoveList
from puzzlescope.widgets.accessibility import announce
from puzzlescope.widgets.canvas import Canvas
from puzzlescope.widgets.captions import caption
from puzzlescope.widgets.controls import Button, Tools, column, label, row
from puzzlescope_core import PuzzleError

MOST_COPIED = 20_000

_BITS_PER_LINE = 16
_BIT_HEIGHT = 20


class MovesPanel(QWidget):
    def __init__(self, script: HanoiScript, seek: Callable[[int], None]) -> None:
        super().__init__()
        self._script, self._seek, self._position = script, seek, 0
        self.binary = _BinaryView()
        self.list = MoveList(script.solution, seek)
        go_to = tr_noop("Go to move")
        self.go_to = caption(QLineEdit(), placeholderText=go_to, accessibleName=go_to)
        self.copy = Button(self._copy, icon="copy", tip=tr_noop("Copy the moves"))
        self.remark = label(look="quiet", wrap=True)
        self.remark.hide()
        self.setLayout(
            column(
                self.binary,
                row(self.list, self.list.bar, gap=0),
                self.remark,
                Tools(row(self.go_to, self.copy)),
            )
        )
        self._take(script)
        self.go_to.returnPressed.connect(self._go)
        self.go_to.textEdited.connect(lambda: self._say(""))

    def _take(self, script: HanoiScript) -> None:
        self._script = script
        puzzle = script.solution.puzzle
        self.binary.set_bits(puzzle.discs if puzzle.is_classic else 0)
        self._say("")

    def show_position(self, script: HanoiScript, position: int, hides_future: bool) -> None:
        if script is not self._script:
            self._take(script)
        self._position, self.list.hides_future = position, hides_future
        self.binary.show_number(position)
        self.list.show_position(self._script.solution, position)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Copy):
            self._copy()
        else:
            event.ignore()

    def _go(self) -> None:
        last = self._script.solution.length
        try:
            number = read_number(self.go_to.text())
            if number > last:
                raise PuzzleError("The last move is number {last}.", last=f"{last:,}")
        except PuzzleError as error:
            self._say(explain(error))
        else:
            self._seek(number)

    def _copy(self) -> None:
        solution = self._script.solution
        after = max(0, min(self._position - 1, solution.length - MOST_COPIED))
        moves = list(islice(solution.moves(after), MOST_COPIED))
        QGuiApplication.clipboard().setText("".join(f"{move}\n" for move in moves))
        one, many = tr_noop("Copied {n} move."), tr_noop("Copied {n} moves, from move {first} on.")
        self._say(trn(one, many, len(moves), first=f"{after + 1:,}"))

    def _say(self, text: str) -> None:
        self.remark.setText(text)
        self.remark.setVisible(bool(text))
        announce(self, text, urgent=True)


class _BinaryView(Canvas):
    """Move k takes the disc of k's lowest set bit."""

    def __init__(self) -> None:
        super().__init__(tr_noop("The move number in binary"))
        self.bits = self.number = 0

    def set_bits(self, bits: int) -> None:
        """0 if the binary counter does not apply."""
        self.bits = bits
        self.fix_height(ceil(bits / _BITS_PER_LINE) * _BIT_HEIGHT + 48)

    def describe(self) -> str:
        return f"{self.number:b}" if self.bits else ""

    def show_number(self, number: int) -> None:
        self.number = number
        self.update()

    def paint(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        fill_rounded(painter, rect, theme.stage)
        disc = (self.number & -self.number).bit_length()
        if not self.bits:
            text = tr("Binary counting matches only the classic puzzle, from its start.")
        elif disc:
            text = tr("The lowest 1 is bit {disc}, so disc {disc} moves.", disc=disc)
        else:
            text = tr("The move number in binary tells which disc moves.")
        foot = QRectF(8, rect.bottom() - 40, rect.width() - 16, 36)
        draw_paragraph(painter, foot, text, theme.quiet, 12)

        face = font(16, fixed=True)
        pitch = QFontMetricsF(face).horizontalAdvance("0")
        right = rect.center().x() + min(self.bits, _BITS_PER_LINE) * pitch / 2
        digits = f"{self.number:0{self.bits}b}"[::-1]
        for low in range(0, self.bits, _BITS_PER_LINE):
            top = foot.top() - (low // _BITS_PER_LINE + 1) * _BIT_HEIGHT
            line = digits[low : low + _BITS_PER_LINE][::-1]
            draw_line_of_text(
                painter, QRectF(0, top, right, _BIT_HEIGHT), line, theme.text, face, RIGHT
            )
            if low < disc <= low + _BITS_PER_LINE:
                cell = QRectF(right - (disc - low) * pitch, top, pitch, _BIT_HEIGHT)
                fill_rounded(painter, cell, theme.accent, 3)
                draw_line_of_text(painter, cell, "1", "white", face)
