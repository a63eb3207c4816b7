"""Where the board and the tray are when pieces are laid by hand."""

from functools import lru_cache
from math import sqrt

from PySide6.QtCore import QRectF

from puzzlescope.tangram.drawing.geometry import Sprite, StageGeometry, View, fitted, sprite_of
from puzzlescope.tangram.drawing.shelves import shelved
from puzzlescope_core.tangram.model.piece_sets import PieceSet
from puzzlescope_core.tangram.model.pieces import Stock

_TRAY_SHARES = 0.16, 0.2, 0.24, 0.28, 0.32, 0.36, 0.4, 0.44, 0.48
_GAP = 0.22
_USUAL_FIGURE = 1.3  # its width and height, over the root of the set's area
_WORTH_OF_ONE_SCALE = 1.35
"""The board may come out somewhat smaller, for the tray's pieces to be their true size."""
_OUT_OF_SIGHT = -1e5

_Box = tuple[float, float, float, float]


class HandGeometry(StageGeometry):
    """The tray's place depends on the stage and the set alone, so a new figure never moves it."""

    def __init__(
        self,
        rect: QRectF,
        bounds: QRectF,
        pieces: PieceSet,
        offered: tuple[int, ...],
        one_scale: bool,
    ) -> None:
        """With `one_scale` the tray's pieces are their true size, however small the board gets."""
        super().__init__(rect, bounds, pieces.stock)
        margin = 10 * self.unit
        self.board, self.tray = _best_split(
            rect.adjusted(margin, margin, -margin, -margin / 2), margin, pieces
        )
        shelf = self.tray.adjusted(margin, margin, -margin, -margin)
        stock, gap = tuple(pieces.stock[slot] for slot in offered), _GAP * pieces.scale
        largest, width = _shelving(stock, gap, shelf)
        own = fitted(bounds, self.board).scale
        held = min(largest, own)
        shrunk = held / own if one_scale or held * _WORTH_OF_ONE_SCALE > own else 1.0
        inset = self.board.size() * ((1 - shrunk) / 2)
        self.view = fitted(
            bounds,
            self.board.adjusted(inset.width(), inset.height(), -inset.width(), -inset.height()),
        )
        poses, (across, down) = shelved(stock, width, gap)
        centre = shelf.center()
        view = View(held, centre.x() - across * held / 2, centre.y() - down * held / 2)
        self.slots = [Sprite(one, _OUT_OF_SIGHT, _OUT_OF_SIGHT, 0, 0, 1) for one in pieces.stock]
        for slot, pose in zip(offered, poses, strict=True):
            self.slots[slot] = sprite_of(pose, view)


@lru_cache(maxsize=8)
def hand_geometry(
    rect: _Box, bounds: _Box, pieces: PieceSet, offered: tuple[int, ...], one_scale: bool
) -> HandGeometry:
    return HandGeometry(QRectF(*rect), QRectF(*bounds), pieces, offered, one_scale)


def _best_split(inner: QRectF, gap: float, pieces: PieceSet) -> tuple[QRectF, QRectF]:
    """Return the board and the tray that show a usual figure and the whole set largest."""
    side = _USUAL_FIGURE * sqrt(pieces.area)

    def merit(split: tuple[QRectF, QRectF]) -> float:
        board, tray = split
        shelf = tray.adjusted(gap, gap, -gap, -gap)
        own = fitted(QRectF(0, 0, side, side), board).scale
        return own * sqrt(min(_shelving(pieces.stock, _GAP * pieces.scale, shelf)[0], own))

    splits = (
        _split(inner, gap, beside, share) for beside in (False, True) for share in _TRAY_SHARES
    )
    return max(splits, key=merit)


def _split(inner: QRectF, gap: float, beside: bool, share: float) -> tuple[QRectF, QRectF]:
    across, down = (inner.width() * share, 0) if beside else (0, inner.height() * share)
    board = inner.adjusted(0, 0, -across - gap if beside else 0, 0 if beside else -down - gap)
    left, top = (inner.width() - across, 0) if beside else (0, inner.height() - down)
    return board, inner.adjusted(left, top, 0, 0)


def _shelving(stock: Stock, gap: float, shelf: QRectF) -> tuple[float, float]:
    """Return the largest scale at which the pieces fit, and how long the rows are then."""
    return max(
        (max(min(shelf.width() / across, shelf.height() / down), 1e-3), limit)
        for limit, (across, down) in _sizes(stock, gap)
    )


@lru_cache(maxsize=16)
def _sizes(stock: Stock, gap: float) -> list[tuple[float, tuple[float, float]]]:
    limits = (gap / _GAP * 1.12**power for power in range(6, 42))
    return [(limit, shelved(stock, limit, gap)[1]) for limit in limits]
