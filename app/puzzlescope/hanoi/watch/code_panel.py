"""The Code panel: the listing, and under it the call stack or the smallest disc's circle."""

from math import cos, radians, sin

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QWidget

from puzzlescope.common.i18n import tr, tr_noop, trn
from puzzlescope.common.painting import (
    LEFT,
    NO_BRUSH,
    NO_PEN,
    RIGHT,
    SMALL_SIZE,
    draw_line_of_text,
    fill_rounded,
    font,
    pen,
)
from puzzlescope.common.theme import Theme
from puzzlescope.hanoi.drawing.scene import disc_colours
from puzzlescope.hanoi.script import HanoiMoment, HanoiScript, stack_at
from puzzlescope.hanoi.watch.pseudocode import Listing, listing_of
from puzzlescope.hanoi.wording import call_text
from puzzlescope.widgets.canvas import Canvas, Readout
from puzzlescope.widgets.controls import column, label, row, switch
from puzzlescope.widgets.item_model import Section
from puzzlescope.widgets.item_view import ROW_HEIGHT, ItemView
from puzzlescope_core.hanoi import Method, Puzzle, Rule
from puzzlescope_core.hanoi.for_app import PEG_NAMES, Activation, Stack, circle, length


class CodePanel(QWidget):
    selection_changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.details = switch(
            tr_noop("Step through calls and returns"),
            tr_noop("Make each call and each return a step of its own"),
        )
        self.listing = _ListingView()
        self.stack = _StackView()
        self.stack.picked.connect(self._select)
        self._circle = _CircleView()
        self._heading = label(look="heading")
        self._note = label(look="quiet", wrap=True)
        self._selected: Activation | None = None
        self._aside = Readout(size=SMALL_SIZE, alignment=RIGHT)
        head = row(self._heading, self._aside)
        parts = self.listing, self._note, self.details, head, self.stack, self._circle
        self.setLayout(column(*parts))

    def selected_in(self, stack: Stack) -> Activation | None:
        """The selected call, for as long as it is on the stack."""
        chosen = self._selected
        same = (a for a in stack if chosen and (a.call, a.began) == (chosen.call, chosen.began))
        return next(same, None)

    def show_script(self, script: HanoiScript) -> None:
        puzzle, iterative = script.solution.puzzle, script.solution.method is Method.ITERATIVE
        self._heading.setText(tr("The smallest disc's circle") if iterative else tr("Call stack"))
        self._note.setText(_frame_stewart_note(puzzle) if script.is_whole_tower else "")
        self._note.setVisible(bool(self._note.text()))
        self.stack.setHidden(iterative)
        self.details.setHidden(iterative)
        self._circle.setVisible(iterative)
        self.listing.set_lines(3 if iterative else 5 if puzzle.rule is Rule.CLASSIC else 8)

    def show_moment(self, script: HanoiScript, moment: HanoiMoment) -> None:
        over = moment.step.number == script.length and not moment.detail and moment.progress == 1
        stack = () if over else stack_at(moment)
        selected = self.selected_in(stack)
        shown = selected or (stack[-1] if stack else None)
        self.listing.show_listing(listing_of(script, moment.step.move, shown))
        self.stack.show_stack(stack, selected)
        self._aside.say(tr("click again to let go") if selected else "")
        self._circle.show_peg(script.solution.puzzle.discs, moment.step.position[0])

    def _select(self, depth: int) -> None:
        picked = self.stack.calls[depth]
        self._selected = None if self.selected_in((picked,)) else picked
        self.selection_changed.emit()


def _frame_stewart_note(puzzle: Puzzle) -> str:
    if puzzle.pegs == 4:
        return tr("The Frame–Stewart method, proven shortest for 4 pegs.")
    if puzzle.pegs > 4:
        return tr("The Frame–Stewart method, the best known for more than 4 pegs.")
    return ""


class _ListingView(Canvas):
    def __init__(self) -> None:
        super().__init__(tr_noop("Code"))
        self.listing = Listing("", [])

    def set_lines(self, lines: int) -> None:
        self.setMaximumHeight((lines + 2) * ROW_HEIGHT + 24)

    def show_listing(self, listing: Listing) -> None:
        if listing != self.listing:
            self.listing = listing
            self.setAccessibleDescription(listing.running_as)
            self.update()

    def paint(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        header, lines, running, arguments, running_as = self.listing
        fill_rounded(painter, rect, theme.stage)
        face = font(12, fixed=True)
        for index, text in enumerate([header, *lines]):
            line = QRectF(4, 6 + index * ROW_HEIGHT, rect.width() - 8, ROW_HEIGHT)
            if index == running:
                fill_rounded(painter, line, theme.wash, 4)
                draw_line_of_text(painter, line.adjusted(4, 0, 0, 0), "▸", theme.mark, face, LEFT)
            indented = line.adjusted(30 if index else 16, 0, 0, 0)
            draw_line_of_text(painter, indented, text, theme.text, face, LEFT)
        foot = QRectF(20, rect.bottom() - 2 * ROW_HEIGHT - 6, rect.width() - 28, ROW_HEIGHT)
        painter.fillRect(QRectF(8, foot.top() - 6, rect.width() - 16, 1), theme.line)
        draw_line_of_text(painter, foot, arguments, theme.quiet, face, LEFT)
        foot.translate(0, ROW_HEIGHT if arguments else ROW_HEIGHT / 2)
        draw_line_of_text(painter, foot, running_as, theme.mark, font(12, True, True), LEFT)


class _StackView(ItemView):
    def __init__(self) -> None:
        super().__init__(tr_noop("Call stack"))
        self.calls: Stack = ()

    def show_stack(self, calls: Stack, selected: Activation | None) -> None:
        self.calls = calls
        self.set_empty_text(
            tr("No call is open. While the method runs, click a call here to light its discs.")
        )
        self.set_sections([Section(len(calls))])
        self.select(calls.index(selected) if selected else None)
        if calls and not selected:
            self.reveal(len(calls) - 1)

    def describe(self, item: int) -> str:
        return call_text(self.calls[item].call)

    def paint_item(self, painter: QPainter, rect: QRectF, theme: Theme, item: int) -> None:
        call, text = self.calls[item].call, rect.adjusted(8, 0, -8, 0)
        face = font(12, bold=item == self.count - 1, fixed=True)
        draw_line_of_text(painter, text, call_text(call), theme.text, face, LEFT)
        if length(call) < 10**7:
            moves = trn("{n} move", "{n} moves", length(call))
            draw_line_of_text(painter, text, moves, theme.quiet, font(SMALL_SIZE), RIGHT)


class _CircleView(Canvas):
    def __init__(self) -> None:
        super().__init__(tr_noop("The smallest disc's circle"))
        self._discs, self._peg = 1, 0

    def show_peg(self, discs: int, peg: int) -> None:
        self._discs, self._peg = discs, peg
        self.update()

    def paint(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        order = circle(self._discs)
        route = " → ".join(PEG_NAMES[peg] for peg in (*order, 0))
        parity = (
            tr_noop("Odd count: {route}") if self._discs % 2 else tr_noop("Even count: {route}")
        )
        top = QRectF(0, 0, rect.width(), ROW_HEIGHT)
        draw_line_of_text(painter, top, tr(parity, route=route), theme.quiet, font(), LEFT)
        radius = min(rect.width(), rect.height() - ROW_HEIGHT, 200) / 2 - 24
        centre = QPointF(rect.center().x(), ROW_HEIGHT + 32 + radius)

        def on_circle(degrees: float, outwards: float = 0) -> QPointF:
            turn = radians(degrees)
            return centre + QPointF(sin(turn), -cos(turn)) * (radius + outwards)

        painter.setPen(pen(theme.mark, 2))
        painter.setBrush(NO_BRUSH)
        painter.drawEllipse(centre, radius, radius)
        onward = 5 if order[1] == 1 else -5
        for middle in 60, 180, 300:
            barbs = on_circle(middle - onward, 7), on_circle(middle - onward, -7)
            painter.drawPolyline([barbs[0], on_circle(middle + onward), barbs[1]])
        fill, ink = disc_colours(1, self._discs)
        for peg in range(3):
            spot, here = QRectF(-17, -17, 34, 34).translated(on_circle(120 * peg)), peg == self._peg
            painter.setPen(pen(theme.text, 2) if here else NO_PEN)
            painter.setBrush(fill if here else QColor(theme.line))
            painter.drawEllipse(spot)
            draw_line_of_text(
                painter, spot, PEG_NAMES[peg], ink if here else theme.text, font(15, here)
            )
