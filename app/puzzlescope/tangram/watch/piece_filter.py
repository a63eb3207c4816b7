"""Narrowing the gallery to the layouts that have certain pieces in certain places."""

from array import array

from PySide6.QtCore import QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter

from puzzlescope.common.i18n import tr_noop
from puzzlescope.common.painting import pen, translucent
from puzzlescope.common.theme import Theme
from puzzlescope.tangram.drawing.geometry import View, bounds_of, fitted
from puzzlescope.tangram.drawing.pieces import paint_piece
from puzzlescope.tangram.names import piece_name
from puzzlescope.widgets.canvas import Canvas
from puzzlescope_core.tangram import Figure, Layout, Placement
from puzzlescope_core.tangram.search import LayoutCollection

_LAYOUTS_AT_A_TIME = 400  # a few milliseconds of the window's thread
_HEIGHT = 130


class PieceFilter(Canvas):
    """Shows one layout. A click on a piece pins it there, and another lets it go."""

    changed = Signal()

    def __init__(self, figure: Figure) -> None:
        super().__init__(tr_noop("Pieces to keep. The arrow keys pick one, and Space pins it."))
        self._figure, self._layouts = figure, LayoutCollection(figure)
        self._shown: Layout = ()
        self._picked: int | None = None
        self.pins: set[Placement] = set()
        self.matching = array("I")
        """The indices of the layouts, among those sifted so far, that have all the pins."""
        self._sifted = 0
        self._sifting = QTimer(self, interval=0, singleShot=True)
        self._sifting.timeout.connect(self._sift)
        self.fix_height(_HEIGHT)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    @property
    def is_sifting(self) -> bool:
        return bool(self.pins) and self._sifted < len(self._layouts)

    def follow(self, figure: Figure, layouts: LayoutCollection, viewed: int | None) -> None:
        """The viewed layout is the one to pick pieces from, if it has those that are pinned."""
        if layouts is not self._layouts:
            self._figure, self._layouts, self._shown = figure, layouts, ()
            self.pins, self._picked = set(), None
        if len(layouts) and (viewed is not None or not self._shown):
            layout = layouts[viewed or 0]
            self._shown = layout if self.pins.issubset(layout) else self._shown
        if self.is_sifting:
            self._sifting.start()
        self.update()

    def set_pins(self, pins: set[Placement]) -> None:
        self.pins, self.matching, self._sifted = pins, array("I"), 0
        self._sift()

    def describe(self) -> str:
        return ", ".join(piece_name(one.piece) for one in self._shown if one in self.pins)

    @property
    def view(self) -> View:
        return fitted(bounds_of(self._figure.outline), self.area.adjusted(4, 4, -4, -4))

    def paint(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        view = self.view
        for placement in sorted(self._shown, key=self.pins.__contains__):
            points = self._figure.draw(placement)
            paint_piece(painter, placement.piece, view.polygon(points), view.scale)
            if placement in self.pins:
                painter.strokePath(view.path([points]), pen(theme.text, 2.5))
            else:
                painter.fillPath(view.path([points]), translucent(theme.window, 0.6))
        if self._picked is not None and self.hasFocus():
            points = self._figure.draw(self._shown[self._picked % len(self._shown)])
            painter.strokePath(view.path([points]), pen(theme.mark, 3, dashed=True))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for placement in self._shown:
            polygon = self.view.polygon(self._figure.draw(placement))
            if polygon.containsPoint(event.position() / self.zoom, Qt.FillRule.OddEvenFill):
                self.set_pins(self.pins ^ {placement})
                return

    def keyPressEvent(self, event: QKeyEvent) -> None:
        way = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}.get(Qt.Key(event.key()))
        if way and self._shown:
            self._picked = 0 if self._picked is None else self._picked + way
            self.update()
        elif event.key() == Qt.Key.Key_Space and self._picked is not None:
            self.set_pins(self.pins ^ {self._shown[self._picked % len(self._shown)]})
        else:
            event.ignore()

    def _sift(self) -> None:
        if self.pins:
            end = min(self._sifted + _LAYOUTS_AT_A_TIME, len(self._layouts))
            batch = range(self._sifted, end)
            self.matching.extend(n for n in batch if self.pins.issubset(self._layouts[n]))
            self._sifted = end
        self.changed.emit()
