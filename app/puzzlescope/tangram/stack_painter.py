"""Draws first-cavity's stack: the piece at each level, and the kinds that failed there."""

from itertools import pairwise

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QPainter

from puzzlescope.drawing import LEFT, draw_line_of_text, font, pen
from puzzlescope.i18n import tr
from puzzlescope.tangram.piece_painter import paint_piece
from puzzlescope.tangram.table import in_a_row
from puzzlescope.theme import Theme
from puzzlescope_core.tangram.pieces import Piece
from puzzlescope_core.tangram.search import Action, Node, Step

STACK_WIDTH = 184


def levels_of(step: Step) -> list[tuple[Piece | None, list[Piece]]]:
    """From the bottom of the stack up. The top level has no piece yet."""
    path = step.board.path()
    levels: list[tuple[Piece | None, list[Piece]]] = [
        (node.placements[-1].piece, _failed(parent, node.choice)) for parent, node in pairwise(path)
    ]
    tried_some = step.action is Action.REMOVE or not step.board.plan.choices
    top = _failed(step.board, step.next_choice) if tried_some else []
    return [*levels, (None, top)] if step.board.remainder.stock else levels


def paint_stack(painter: QPainter, rect: QRectF, theme: Theme, step: Step, depth: int) -> None:
    unit = rect.width() / STACK_WIDTH
    height, split = min(rect.height() / (depth + 1), 34 * unit), 62 * unit
    face = font(round(max(11, 12 * unit)))
    head = QRectF(rect.left(), rect.top(), rect.width(), height)
    draw_line_of_text(painter, head, tr("Stack"), theme.quiet, face, LEFT)
    draw_line_of_text(
        painter, head.adjusted(split, 0, 0, 0), tr("Failed here"), theme.quiet, face, LEFT
    )
    for level, (piece, failed) in enumerate(levels_of(step), 1):
        line = head.translated(0, level * height)
        painter.fillRect(QRectF(line.left(), line.top(), line.width() - 8 * unit, 1), theme.line)
        draw_line_of_text(painter, line, str(level), theme.quiet, face, LEFT)
        inset = height * 0.2
        if piece:
            _paint_icon(
                painter,
                QRectF(line.left() + 20 * unit, line.top() + inset, 32 * unit, height - 2 * inset),
                piece,
            )
        for place, kind in enumerate(failed):
            cell = QRectF(
                line.left() + split + place * 19 * unit,
                line.center().y() - 7 * unit,
                17 * unit,
                14 * unit,
            )
            _paint_icon(painter, cell, kind)
            painter.setPen(pen(theme.danger, 1.5 * unit))
            painter.drawLine(QLineF(cell.bottomLeft(), cell.topRight()))


def _failed(node: Node, choice: int) -> list[Piece]:
    """Kinds are tried in the stock's order, so all before the present choice's have failed."""
    kinds, choices = list(dict.fromkeys(node.remainder.stock)), node.plan.choices
    return kinds[: kinds.index(choices[choice].piece)] if choice < len(choices) else kinds


def _paint_icon(painter: QPainter, rect: QRectF, piece: Piece) -> None:
    (sprite,) = in_a_row([piece], rect, largest_scale=rect.width() / 2.4)
    paint_piece(painter, piece, sprite.polygon, sprite.scale)
