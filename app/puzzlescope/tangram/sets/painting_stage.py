"""The grid on which a board's cells are painted and cleared, by mouse or by keyboard."""

from math import ceil, dist, sqrt

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter

from puzzlescope.common.i18n import tr_noop, trn
from puzzlescope.common.painting import pen
from puzzlescope.common.theme import Theme
from puzzlescope.tangram.drawing.geometry import View, bounds_of, fitted
from puzzlescope.widgets.canvas import Canvas
from puzzlescope_core.history import History
from puzzlescope_core.tangram.hand_play.grid import Cell, Grid
from puzzlescope_core.tangram.model.figure import Spot
from puzzlescope_core.tangram.model.piece_sets import PieceSet

_MOST_ROWS = 24
_STROKE_STEP = 4  # pixels, so that a quick drag skips no cell
_WAYS: dict[int, Spot] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, 1),
    Qt.Key.Key_Down: (0, -1),
}


class PaintingStage(Canvas):
    """A stroke that starts on a painted cell clears, and one stroke is one step to undo."""

    changed = Signal()

    on_stage = True

    def __init__(self, grid: Grid, pieces: PieceSet) -> None:
        super().__init__(tr_noop("Cells. The arrow keys move, and Space paints or clears."))
        self.grid = grid
        self.history: History[frozenset[Cell]] = History(frozenset())
        self.painted = self.history.now
        self.middles = _cells_to_offer(grid, pieces)
        self._bounds = bounds_of(map(grid.corners, self.middles))
        centre = self._bounds.center()
        self._cursor = self._nearest((centre.x(), centre.y()))
        self._shows_cursor = self._clears = False
        self._last: QPointF | None = None
        self.setMinimumSize(420, 200)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.CrossCursor)

    def sizeHint(self) -> QSize:
        return QSize(680, 420)

    @property
    def view(self) -> View:
        return fitted(self._bounds, self.area.adjusted(8, 8, -8, -8))

    def describe(self) -> str:
        return trn("{n} cell", "{n} cells", len(self.painted))

    def undo(self) -> None:
        self.history.undo()
        self._show(self.history.now)

    def redo(self) -> None:
        self.history.redo()
        self._show(self.history.now)

    def start_over(self) -> None:
        self._keep(frozenset())

    def paint(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        view = self.view
        painter.setPen(pen(theme.line))
        for cell in self.middles:
            painter.setBrush(QColor(theme.accent if cell in self.painted else theme.stage))
            painter.drawPolygon(view.polygon(self.grid.corners(cell)))
        if self._shows_cursor:
            painter.strokePath(view.path([self.grid.corners(self._cursor)]), pen(theme.text, 3))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._clears = self._nearest(self.view.spot(event.position())) in self.painted
        self._last, self._shows_cursor = event.position(), False
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._last is not None:
            start, way = self._last, event.position() - self._last
            steps = max(ceil(way.manhattanLength() / _STROKE_STEP), 1)
            points = (start + way * (step / steps) for step in range(steps + 1))
            spots = (spot for spot in map(self.view.spot, points) if self._bounds.contains(*spot))
            cells = set(map(self._nearest, spots))
            self._last = event.position()
            self._show(self.painted - cells if self._clears else self.painted | cells)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._last = None
        self._keep(self.painted)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if way := _WAYS.get(event.key()):
            (x, y), stride = self.middles[self._cursor], sqrt(self.grid.cell_area / 2)
            self._cursor = self._nearest((x + way[0] * stride, y + way[1] * stride * 1.3))
        elif event.key() == Qt.Key.Key_Space:
            self._keep(self.painted ^ {self._cursor})
        else:
            event.ignore()
            return
        self._shows_cursor = True
        self.update()

    def _nearest(self, spot: Spot) -> Cell:
        """Squares and equilateral triangles each hold the spots that are nearest their middles."""
        return min(self.middles, key=lambda cell: dist(self.middles[cell], spot))

    def _keep(self, cells: frozenset[Cell]) -> None:
        self.history.do(cells)
        self._show(cells)

    def _show(self, cells: frozenset[Cell]) -> None:
        self.painted = cells
        self.update()
        self.changed.emit()


def _cells_to_offer(grid: Grid, pieces: PieceSet) -> dict[Cell, Spot]:
    """With their middles. There is room for a board several times as long as it is wide."""
    unit = grid.lattice.unit
    rows = min(ceil(1.5 * sqrt(pieces.area / 2) / unit) + 1, _MOST_ROWS)
    width, height = round(1.7 * rows) * unit, rows * unit * grid.lattice.up.imag
    middles = {}
    for cell in grid.cells([[(0, 0), (width, 0), (width, height), (0, height)]]):
        xs, ys = zip(*grid.corners(cell), strict=True)
        middles[cell] = sum(xs) / len(xs), sum(ys) / len(ys)
    return {
        c: (x, y)
        for c, (x, y) in middles.items()
        if 0.1 < x / unit < width / unit - 0.1 and 0 < y < height
    }
