"""Small pictures of a board, and of one piece as it would lie."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations
from math import dist

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from puzzlescope.common.theme import Theme
from puzzlescope.tangram.drawing.geometry import View, bounds_of, fitted
from puzzlescope.tangram.drawing.pieces import paint_piece
from puzzlescope_core.tangram import Figure, Placement
from puzzlescope_core.tangram.model.piece_sets import PieceSet
from puzzlescope_core.tangram.model.pose import centred_outline


def paint_board(
    figure: Figure, placed: Iterable[Placement], painter: QPainter, rect: QRectF, theme: Theme
) -> View:
    view = fitted(bounds_of(figure.outline), rect)
    painter.fillPath(view.path(figure.outline), QColor(theme.shades[0]))
    for placement in placed:
        paint_piece(painter, placement.piece, view.polygon(figure.draw(placement)), view.scale)
    return view


def paint_candidate(
    figure: Figure, placement: Placement, painter: QPainter, rect: QRectF, _: Theme
) -> None:
    """All of a set's pieces come out at one scale, so that their sizes can be compared."""
    points = figure.draw(placement)
    bounds = bounds_of([points])
    side = max(bounds.width(), bounds.height(), 0.85 * _widest(figure.pieces))
    square = QRectF(0, 0, side, side)
    square.moveCenter(bounds.center())
    view = fitted(square, rect)
    paint_piece(painter, placement.piece, view.polygon(points), view.scale)


@lru_cache(maxsize=16)
def _widest(pieces: PieceSet) -> float:
    return max(
        dist(*pair) for piece in pieces.stock for pair in combinations(centred_outline(piece), 2)
    )
