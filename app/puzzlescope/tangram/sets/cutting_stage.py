"""The board on which cuts are drawn, by mouse or by keyboard."""

from collections.abc import Iterable

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter

from puzzlescope.common.i18n import tr_noop
from puzzlescope.common.painting import NO_PEN, pen, translucent
from puzzlescope.common.theme import Theme
from puzzlescope.tangram.drawing.geometry import View, bounds_of, fitted
from puzzlescope.tangram.drawing.pieces import INK
from puzzlescope.tangram.sets.boards import Board, Cut
from puzzlescope.tangram.sets.preview import paint_drawn
from puzzlescope.widgets.canvas import Canvas
from puzzlescope_core.history import History
from puzzlescope_core.tangram.importing.sets.drawn_set import DrawnSet
from puzzlescope_core.tangram.model.figure import Spot

_UNCUT = "#d9d2c3"


class CuttingStage(Canvas):
    """A cut starts at a click and bends at each further one, until it meets the rim or a cut."""

    on_stage = True
    changed = Signal()

    def __init__(self, board: Board) -> None:
        super().__init__(tr_noop("Board to cut. The arrow keys move the knife, and Space cuts."))
        self.drawn: DrawnSet | None = None
        self._histories: dict[Board, History[tuple[Cut, ...]]] = {}
        self.open(board)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMinimumSize(520, 200)

    def open(self, board: Board) -> None:
        self.board, self.history = board, self._histories.setdefault(board, History(()))
        self._knife = board.corners[0]
        self._show(())

    @property
    def view(self) -> View:
        return fitted(bounds_of([spots(self.board.corners)]), self.area.adjusted(20, 20, -20, -20))

    def undo(self) -> None:
        if not self.begun:
            self.history.undo()
        self._show(self.begun[:-1])

    def redo(self) -> None:
        self.history.redo()
        self._show(())

    def start_over(self) -> None:
        self.history.do(())
        self._show(())

    def sizeHint(self) -> QSize:
        return QSize(560, 420)

    def paint(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        view = self.view
        painter.fillPath(view.path([spots(self.board.corners)]), QColor(_UNCUT))
        if self.drawn:
            paint_drawn(painter, view, self.drawn)
        painter.setPen(NO_PEN)
        painter.setBrush(translucent(INK, 0.35))
        for dot in spots(self.board.grid):
            painter.drawEllipse(view.point(dot), 1.5, 1.5)
        painter.setPen(pen(INK, 1.5))
        for cut in self.board.rim, *self.history.now:
            painter.drawPolyline(view.polygon(spots(cut)))
        knife = spots([*self.begun, self._knife])
        for colour, width in ("white", 5), (INK, 2):
            painter.setPen(pen(colour, width))
            painter.drawPolyline(view.polygon(knife))
        painter.setBrush(QColor("white"))
        for spot in knife:
            painter.drawEllipse(view.point(spot), 5, 5)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        freely = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        self._knife = self.board.settled(self._point(event.position()), self.history.now, freely)
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)
        if event.button() == Qt.MouseButton.LeftButton:
            self._mark()
        else:
            self._show(())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """A drag is a stretch of cut too."""
        self.mouseMoveEvent(event)
        if self.begun and abs(self._knife - self.begun[-1]) > 0.5:
            self._mark()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, up = Qt.Key, self.board.up
        ways: dict[int, complex] = {key.Key_Right: 1, key.Key_Left: -1, key.Key_Up: up}
        if way := (ways | {key.Key_Down: -up}).get(event.key()):
            self._knife = min(self.board.grid, key=lambda dot: abs(dot - self._knife - way))
            self.update()
        elif event.key() == key.Key_Space:
            self._mark()
        elif event.key() == key.Key_Escape and self.begun:
            self._show(())
        else:
            event.ignore()

    def _point(self, position: QPointF) -> complex:
        return complex(*self.view.spot(position))

    def _mark(self) -> None:
        """Marking a point twice ends a cut where it stands."""
        cuts, begun = self.history.now, self.begun
        is_repeat = bool(begun) and abs(begun[-1] - self._knife) < 1e-6
        cut = begun if is_repeat else (*begun, self._knife)
        if len(cut) > 1 and (is_repeat or self.board.touches(self._knife, cuts)):
            self.history.do((*cuts, cut))
            cut = ()
        self._show(cut)

    def _show(self, begun: Cut) -> None:
        self.begun = begun
        self.update()
        self.changed.emit()


def spots(points: Iterable[complex]) -> list[Spot]:
    return [(point.real, point.imag) for point in points]
