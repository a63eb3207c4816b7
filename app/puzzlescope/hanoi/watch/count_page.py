"""The Count page: the recurrence, unrolled for this tower, and how the variants grow."""

from math import ceil, log10

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QWidget

from puzzlescope.common.i18n import tr, tr_noop
from puzzlescope.common.painting import (
    LEFT,
    NO_PEN,
    RIGHT,
    SMALL_SIZE,
    draw_line_of_text,
    fill_rounded,
    font,
    pen,
)
from puzzlescope.common.theme import Theme
from puzzlescope.hanoi.narration.recurrence import general_form, unrolled
from puzzlescope.hanoi.wording import VARIANTS, power_of_ten
from puzzlescope.widgets.canvas import Canvas
from puzzlescope.widgets.controls import column, label
from puzzlescope.widgets.item_model import Section
from puzzlescope.widgets.item_view import ItemView
from puzzlescope_core.hanoi import Puzzle, Rule, solve

_FEWEST_PLOTTED = 8
_LABEL_HEIGHT = 13


class CountPage(QWidget):
    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__()
        self._shown: object = None
        self.rule, self._meaning = label(look="heading"), label(look="quiet", wrap=True)
        self.equations, self.plot = _Equations(), _Plot(puzzle)
        layout = column(self.rule, self._meaning, self.equations, self.plot, gap=4)
        layout.setStretch(2, 1)
        layout.setStretch(3, 1)
        self.setLayout(layout)

    def show_puzzle(self, puzzle: Puzzle) -> None:
        equations, meaning = general_form(puzzle)
        if (puzzle, meaning) != self._shown:
            self._shown = puzzle, meaning
            self.rule.setText("\n".join(equations))
            self._meaning.setText(meaning)
            self.equations.lines = unrolled(puzzle)
            self.equations.set_sections([Section(len(self.equations.lines))])
            self.plot.puzzle = puzzle
            self.plot.update()


class _Equations(ItemView):
    def __init__(self) -> None:
        super().__init__(tr_noop("The recurrence, unrolled"))
        self.lines: list[str] = []

    def describe(self, item: int) -> str:
        return self.lines[item]

    def paint_item(self, painter: QPainter, rect: QRectF, theme: Theme, item: int) -> None:
        text = self.lines[item]
        size = min(13, max(9, int(rect.width() / (0.62 * len(text)))))
        draw_line_of_text(painter, rect, text, theme.text, font(size, item == 0, fixed=True), LEFT)


class _Plot(Canvas):
    """On a logarithmic scale, where doubling is a straight line."""

    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__(tr_noop("Moves against discs, for each variant"))
        self.puzzle = puzzle

    def describe(self) -> str:
        moves = (
            solve(Puzzle(self.puzzle.discs, pegs, Rule(rule))).length for pegs, rule in VARIANTS
        )
        return ", ".join(
            f"{tr(name)}: {n:,}" for name, n in zip(VARIANTS.values(), moves, strict=True)
        )

    def paint(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        fill_rounded(painter, rect, theme.stage)
        area, face = rect.adjusted(44, 22, -92, -22), font(SMALL_SIZE)
        if area.height() < 30:
            return
        most = max(self.puzzle.discs, _FEWEST_PLOTTED)
        powers = ceil(most * log10(3))

        def point(discs: int, power: float) -> QPointF:
            x = area.left() + area.width() * (discs - 1) / (most - 1)
            return QPointF(x, area.bottom() - area.height() * power / powers)

        def write(at: QPointF, text: str, colour: str = theme.quiet) -> None:
            box = QRectF(at.x(), at.y() - 7, 90, 14)
            draw_line_of_text(
                painter, box, text, colour, font(SMALL_SIZE, colour != theme.quiet), LEFT
            )

        write(QPointF(8, 11), tr("moves"))
        write(QPointF(area.left() + 0.62 * area.width(), area.bottom() + 12), tr("discs"))
        for power in range(0, powers + 1, ceil(powers / max(area.height() // 24, 1))):
            y = point(1, power).y()
            painter.fillRect(QRectF(area.left(), y, area.width(), 1), theme.line)
            box = QRectF(0, y - 7, area.left() - 4, 14)
            draw_line_of_text(painter, box, power_of_ten(power), theme.quiet, face, RIGHT)
        for discs in {1, most // 2, most}:
            box = QRectF(point(discs, 0).x() - 12, area.bottom() + 5, 24, 14)
            draw_line_of_text(painter, box, str(discs), theme.quiet, face)

        curves = {
            variant: [
                point(discs, log10(solve(Puzzle(discs, variant[0], Rule(variant[1]))).length))
                for discs in range(1, most + 1)
            ]
            for variant in VARIANTS
        }
        lowest = area.top() - 2 * _LABEL_HEIGHT
        for variant, points in sorted(curves.items(), key=lambda curve: curve[1][-1].y()):
            is_chosen = variant == (self.puzzle.pegs, self.puzzle.rule.value)
            painter.setPen(pen(theme.mark, 2.5) if is_chosen else pen(theme.faint, 1.2))
            painter.drawPolyline(points)
            lowest = max(points[-1].y() - 6, lowest + _LABEL_HEIGHT)
            colour = theme.mark if is_chosen else theme.quiet
            write(QPointF(area.right() + 6, lowest), tr(VARIANTS[variant]), colour)
            if is_chosen:
                painter.setPen(NO_PEN)
                painter.setBrush(QColor(theme.mark))
                painter.drawEllipse(points[self.puzzle.discs - 1], 4.5, 4.5)
