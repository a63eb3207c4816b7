"""What a pupil who traces a search on paper is told: the pieces, and the rules."""

from collections import Counter
from math import ceil, sqrt

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from puzzlescope.common.i18n import tr
from puzzlescope.common.painting import Paint, draw_line_of_text, font
from puzzlescope.common.theme import Theme
from puzzlescope.tangram.drawing.geometry import bounds_of, fitted
from puzzlescope.tangram.drawing.grid import paint_figures_grid
from puzzlescope.tangram.drawing.pieces import paint_piece
from puzzlescope.tangram.names import piece_name
from puzzlescope_core.tangram import Figure, Search, Strategy

_NAME_HEIGHT = 18


def with_pieces(figure: Figure, board: Paint) -> Paint:
    """The board, and beside it each kind of piece with its name, all at one scale."""
    kinds = Counter(figure.pieces.stock)
    across = ceil(sqrt(len(kinds)))
    sizes = [bounds_of([piece.outline]) for piece in kinds]
    widest, tallest = max(one.width() for one in sizes), max(one.height() for one in sizes)

    def paint(painter: QPainter, rect: QRectF, theme: Theme) -> None:
        left = rect.adjusted(0, 0, -0.55 * rect.width(), 0)
        width = (rect.width() - left.width() - 16) / across
        height = rect.height() / ceil(len(kinds) / across)
        bounds = bounds_of(figure.outline)
        room = (width - 8) / widest, (height - _NAME_HEIGHT - 8) / tallest
        scale = min(fitted(bounds, left).scale, *room)

        def to_scale(shape: QRectF, within: QRectF) -> QRectF:
            box = QRectF(0, 0, shape.width() * scale, shape.height() * scale)
            box.moveCenter(within.center())
            return box

        board(painter, to_scale(bounds, left), theme)
        paint_figures_grid(painter, theme, fitted(bounds, to_scale(bounds, left)), figure)
        for place, ((piece, count), size) in enumerate(zip(kinds.items(), sizes, strict=True)):
            line, column = divmod(place, across)
            x, y = left.right() + 16 + column * width, rect.top() + line * height
            cell = QRectF(x, y, width, height - _NAME_HEIGHT)
            view = fitted(size, to_scale(size, cell))
            paint_piece(painter, piece, view.polygon(piece.outline), view.scale)
            name = piece_name(piece) if count == 1 else f"{count} × {piece_name(piece)}"
            foot = QRectF(x, cell.bottom(), width, _NAME_HEIGHT)
            draw_line_of_text(painter, foot, name, theme.text, font(11))

    return paint


def fitting_rules(figure: Figure) -> list[str]:
    return [
        tr("Pieces may be turned, but not flipped.")
        if figure.one_sided
        else tr("Pieces may be turned and flipped."),
        tr(
            "A piece fits a corner if it lies wholly in the empty space, with a corner of its own "
            "there and an edge along the corner's first side. That is the side which leaves the "
            "corner anticlockwise, with the empty space on its left."
        ),
    ]


def search_rules(search: Search) -> list[str]:
    rules = fitting_rules(search.figure)
    if search.strategy is Strategy.TIGHTEST:
        rules.append(
            tr(
                "If corners have equally few fits, take the first one, going anticlockwise from "
                "the bottom left of the cavity that was last laid in."
            )
        )
    return [
        *rules,
        tr(
            "Each way that a piece fits is one choice. If one piece fits in several ways, take "
            "them in any order: your rows may then differ from another right answer."
        ),
        tr(
            "When no choice is left, or the figure is full, take back the last piece and go on "
            "to the next choice at its corner."
        ),
    ]
