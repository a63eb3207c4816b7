"""Where the board and the tray are when pieces are laid by hand."""

from functools import lru_cache
from itertools import product
from math import sqrt

from PySide6.QtCore import QRectF

from puzzlescope.tangram.drawing.geometry import Sprite, StageGeometry, View, fitted, sprite_of
from puzzlescope.tangram.drawing.shelves import shelved
from puzzlescope_core.tangram.model import PieceSet

_TRAY_SHARES = 0.16, 0.2, 0.24, 0.28, 0.32, 0.36, 0.4, 0.44, 0.48
_GAP = 0.22
_WORTH_OF_ONE_SCALE = 1.35
"""The board may come out somewhat smaller, for the tray's pieces to be their true size."""

_Box = tuple[float, float, float, float]


class HandGeometry(StageGeometry):
    """The tray is under the board or beside it, whichever lets both be larger."""

    def __init__(self, rect: QRectF, bounds: QRectF, pieces: PieceSet, one_scale: bool) -> None:
        """With `one_scale` the tray's pieces are their true size, however small the board gets."""
        super().__init__(rect, bounds, pieces.stock)
        margin = 10 * self.unit
        inner = rect.adjusted(margin, margin, -margin, -margin / 2)

        options = []
        for beside, share in product((False, True), _TRAY_SHARES):
            board, tray = _split(inner, margin, beside, share)
            own = fitted(bounds, board).scale
            held = min(
                _shelving(pieces, tray.width() - 2 * margin, tray.height() - 2 * margin)[0], own
            )
            if not one_scale:
                options.append((own * sqrt(held), 1.0, board, tray))
            options.append((held * sqrt(held) * _WORTH_OF_ONE_SCALE, held / own, board, tray))
        _, shrunk, self.board, self.tray = max(options, key=lambda option: option[0])
        inset = self.board.size() * ((1 - shrunk) / 2)
        self.view = fitted(
            bounds,
            self.board.adjusted(inset.width(), inset.height(), -inset.width(), -inset.height()),
        )
        self.slots = self._in_tray(pieces, self.tray.adjusted(margin, margin, -margin, -margin))

    def _in_tray(self, pieces: PieceSet, rect: QRectF) -> list[Sprite]:
        largest, width = _shelving(pieces, rect.width(), rect.height())
        poses, size = shelved(pieces.stock, width, _GAP * pieces.scale)
        scale, centre = min(largest, self.view.scale), rect.center()
        view = View(scale, centre.x() - size[0] * scale / 2, centre.y() - size[1] * scale / 2)
        return [sprite_of(pose, view) for pose in poses]


@lru_cache(maxsize=8)
def hand_geometry(rect: _Box, bounds: _Box, pieces: PieceSet, one_scale: bool) -> HandGeometry:
    return HandGeometry(QRectF(*rect), QRectF(*bounds), pieces, one_scale)


def _split(inner: QRectF, gap: float, beside: bool, share: float) -> tuple[QRectF, QRectF]:
    across, down = (inner.width() * share, 0) if beside else (0, inner.height() * share)
    board = inner.adjusted(0, 0, -across - gap if beside else 0, 0 if beside else -down - gap)
    left, top = (inner.width() - across, 0) if beside else (0, inner.height() - down)
    return board, inner.adjusted(left, top, 0, 0)


def _shelving(pieces: PieceSet, width: float, height: float) -> tuple[float, float]:
    """The largest scale at which the pieces fit, and how long the rows are then."""
    return max((max(min(width / w, height / h), 1e-3), limit) for limit, (w, h) in _sizes(pieces))


@lru_cache(maxsize=16)
def _sizes(pieces: PieceSet) -> list[tuple[float, tuple[float, float]]]:
    limits = (pieces.scale * 1.12**power for power in range(6, 42))
    return [(limit, shelved(pieces.stock, limit, _GAP * pieces.scale)[1]) for limit in limits]
