"""Draws first-cavity's stack: the piece at each level, and the kinds that failed there."""

from collections.abc import Sequence
from itertools import pairwise

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QPainter

from puzzlescope.common.i18n import tr
from puzzlescope.common.painting import LEFT, draw_line_of_text, font, pen
from puzzlescope.common.theme import Theme
from puzzlescope.tangram.drawing.geometry import in_a_row
from puzzlescope.tangram.drawing.pieces import paint_piece
from puzzlescope_core.tangram import Action, Piece, Placement, Step
from puzzlescope_core.tangram.search import Node

STACK_WIDTH = 184


Level = tuple[Piece | None, list[Piece]]
"""The piece placed there, if any yet, and the kinds that have failed."""


def levels_of(step: Step, misfit: Placement | None = None) -> list[Level]:
    """From the first piece on, after the step or, with a misfit, on the way to it."""
    board, trying = step.board, None
    if misfit:
        placing = step.action is Action.PLACE
        board, trying = (step.node.parent if placing else None) or step.node, misfit.piece
    elif step.next_choice < len(board.plan.choices):
        returned = step.action is Action.REMOVE
        trying = (
            board.plan.choices[step.next_choice].piece if returned else board.remainder.stock[0]
        )
    levels: list[Level] = []
    for parent, node in pairwise(board.path()):
        piece = node.placements[-1].piece
        levels.append((piece, _failed(parent, piece)))
    return [*levels, (None, _failed(board, trying))] if board.remainder.stock else levels


def paint_stack(
    painter: QPainter, rect: QRectF, theme: Theme, levels: Sequence[Level], depth: int
) -> None:
    unit = rect.width() / STACK_WIDTH
    height, split = min(rect.height() / (depth + 1), 34 * unit), 62 * unit
    face = font(round(max(11, 12 * unit)))
    head = QRectF(rect.left(), rect.top(), rect.width(), height)
    draw_line_of_text(painter, head, tr("Stack"), theme.quiet, face, LEFT)
    draw_line_of_text(
        painter, head.adjusted(split, 0, 0, 0), tr("Failed here"), theme.quiet, face, LEFT
    )
    for level, (piece, failed) in enumerate(levels, 1):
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


def _failed(node: Node, trying: Piece | None) -> list[Piece]:
    """Kinds are tried in the stock's order, so all before the present one have failed."""
    kinds = list(dict.fromkeys(node.remainder.stock))
    return kinds[: kinds.index(trying)] if trying else kinds


def _paint_icon(painter: QPainter, rect: QRectF, piece: Piece) -> None:
    (sprite,) = in_a_row([piece], rect, largest_scale=rect.width() / 2.4)
    paint_piece(painter, piece, sprite.polygon, sprite.scale)
