"""The stack of choices: at each level a corner, and its candidates tried, current and to come."""

from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QPainter

from puzzlescope.common.i18n import tr
from puzzlescope.common.painting import (
    LEFT,
    RIGHT,
    SMALL_SIZE,
    draw_line_of_text,
    fill_rounded,
    font,
    outline_rounded,
    pen,
    translucent,
)
from puzzlescope.common.theme import Theme
from puzzlescope.tangram.drawing.marks import paint_bullseye
from puzzlescope.tangram.drawing.miniatures import paint_board, paint_candidate
from puzzlescope.tangram.drawing.scene import corner_of
from puzzlescope.tangram.narration.board_tree import standpoint_at
from puzzlescope.tangram.searching.lines import Line, SearchLineKind
from puzzlescope.tangram.searching.script import TangramMoment
from puzzlescope.tangram.wording import REASONS
from puzzlescope_core.tangram import Action, Figure
from puzzlescope_core.tangram.search.narrated import Node

LEVEL_HEIGHT = 36

_CELL = 32
_BEFORE, _AFTER = 62, 54  # room for the number and the board, and for the count


class ChoiceRow(NamedTuple):
    figure: Figure
    depth: int
    node: Node
    tried: int
    """How many of its choices have been taken back."""
    is_laid: bool
    """Whether the next one lies on the board."""
    hides_future: bool = False

    @property
    def status(self) -> str:
        choices = len(self.node.plan.choices)
        if self.is_laid:
            return tr("{choice} of {choices}", choice=self.tried + 1, choices=choices)
        return (
            tr("{n} left", n=choices - self.tried)
            if choices > self.tried
            else tr(REASONS[self.node.plan.reason])
        )

    def is_secret(self, choice: int) -> bool:
        return self.hides_future and choice >= self.tried + (1 if self.is_laid else 0)

    def cells(self, rect: QRectF, around: int | None = None) -> dict[int, QRectF]:
        """Of the candidates that there is room for."""
        room = max(int((rect.width() - _BEFORE - _AFTER) // _CELL), 1)
        choices = len(self.node.plan.choices)
        first = max(min((self.tried if around is None else around) - room // 2, choices - room), 0)
        left, top = rect.left() + _BEFORE, rect.center().y() - _CELL / 2
        shown = range(first, min(first + room, choices))
        return {n: QRectF(left + (n - first) * _CELL, top, _CELL, _CELL) for n in shown}

    def paint(
        self, painter: QPainter, rect: QRectF, theme: Theme, pointed: int | None = None
    ) -> None:
        face, plan = font(SMALL_SIZE), self.node.plan
        draw_line_of_text(
            painter, rect.adjusted(2, 0, 0, 0), str(self.depth + 1), theme.quiet, face, LEFT
        )
        board = QRectF(rect.left() + 20, rect.top() + 2, 36, rect.height() - 4)
        view = paint_board(self.figure, self.node.placements, painter, board, theme)
        if corner := corner_of(self.figure, plan):
            paint_bullseye(painter, view.point(corner.tip), 0.42)
        cells = self.cells(rect)
        for choice, cell in (
            cells if pointed in (None, *cells) else self.cells(rect, pointed)
        ).items():
            self._paint_cell(painter, cell.adjusted(1, 1, -1, -1), theme, choice)
            if choice == pointed:
                outline_rounded(painter, cell, pen(theme.text, 1.2, dashed=True), 4)
        stuck = not plan.choices and not self.node.is_layout
        text, colour = rect.adjusted(_BEFORE, 0, -2, 0), theme.danger if stuck else theme.quiet
        draw_line_of_text(painter, text, self.status, colour, face, RIGHT if plan.choices else LEFT)

    def _paint_cell(self, painter: QPainter, cell: QRectF, theme: Theme, choice: int) -> None:
        is_current = self.is_laid and choice == self.tried
        fill_rounded(painter, cell, theme.wash if is_current else theme.stage, 4)
        if self.is_secret(choice):
            draw_line_of_text(painter, cell, "?", theme.quiet, font())
            return
        inner = cell.adjusted(3, 3, -3, -3)
        paint_candidate(self.figure, self.node.plan.choices[choice], painter, inner, theme)
        if is_current:
            outline_rounded(painter, cell, pen(theme.mark, 2), 4)
        elif choice < self.tried:
            fill_rounded(painter, cell, translucent(theme.stage, 0.55), 4)
            painter.setPen(pen(theme.quiet, 1.5))
            painter.drawLine(QLineF(inner.bottomLeft(), inner.topRight()))


def levels_at(figure: Figure, moment: TangramMoment) -> list[ChoiceRow]:
    _, board, tried = standpoint_at(moment)
    laid = [(parent, child.choice, True) for parent, child in pairwise(board.path())]
    levels = [*laid, (board, tried, False)] if _has_looked(moment) else laid
    return [ChoiceRow(figure, depth, *level) for depth, level in enumerate(levels)]


def _has_looked(moment: TangramMoment) -> bool:
    """Whether the search has found out yet what can be done on the board."""
    line = moment.detail
    if not moment.by_line or (line is None and moment.step.action is Action.REMOVE):
        return True
    if isinstance(line, Line):
        return line.kind in (
            SearchLineKind.LOOP,
            SearchLineKind.RETURN_FULL,
            SearchLineKind.RETURN_STUCK,
        )
    return line is not None
