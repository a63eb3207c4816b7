"""A view of a tree that follows its current branch, and pans and zooms."""

from html import escape

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QHelpEvent, QKeyEvent, QMouseEvent, QPainter, QWheelEvent
from PySide6.QtWidgets import QToolTip

from puzzlescope.common.i18n import tr
from puzzlescope.common.painting import (
    LEFT,
    SMALL_SIZE,
    draw_paragraph,
    fill_rounded,
    outline_rounded,
    pen,
)
from puzzlescope.common.theme import Theme
from puzzlescope.widgets.accessibility import announce
from puzzlescope.widgets.canvas import Canvas
from puzzlescope.widgets.tree import Branch, Tree, within

_SMALLEST_FIT, _LARGEST_FIT = 0.65, 1.5
_ZOOM_RANGE = 0.15, 3.0


class TreeCanvas(Canvas):
    role = "Tree"

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self._tree = Tree("")
        self._scale: float | None = None  # until the user zooms, the tree is fitted
        self._centre = QPointF()
        self._pressed: QPointF | None = None
        self._dragged = False
        self._cursor: Branch | None = None
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.OpenHandCursor)
        self.setMinimumHeight(72)

    def sizeHint(self) -> QSize:
        return QSize(270, 240)

    def show_tree(self, tree: Tree) -> None:
        self._tree, self._cursor = tree, None
        if tree.branches:
            self._follow_tree()
        self.update()

    @property
    def branches(self) -> list[Branch]:
        return self._tree.branches

    @property
    def current(self) -> Branch | None:
        return self._tree.current

    @property
    def scale(self) -> float:
        if self._scale:
            return self._scale
        return self._tree.scale_for(self._room.size() - QSizeF(16, 16), _SMALLEST_FIT, _LARGEST_FIT)

    def point_of(self, branch: Branch) -> QPointF:
        """In the widget's pixels."""
        return (
            self._room.center() + (branch.rect.center() - self._centre) * self.scale
        ) * self.zoom

    def describe(self) -> str:
        return self.current.describe() if self.current else self._tree.key

    def items(self) -> list[tuple[str, QRectF]]:
        size = self._tree.node * (self.scale * self.zoom) if self.branches else QSizeF()
        corner = QPointF(size.width(), size.height()) / 2
        return [
            (one.describe(), QRectF(self.point_of(one) - corner, size)) for one in self.branches
        ]

    def paint(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        if not self.branches:
            draw_paragraph(painter, rect.adjusted(12, 0, -12, 0), self._tree.key, theme.quiet)
            return
        room, scale = self._room, self.scale
        fill_rounded(painter, room, theme.stage)
        foot = QRectF(2, room.bottom(), rect.width() - 4, rect.bottom() - room.bottom())
        draw_paragraph(painter, foot, self._tree.key, theme.quiet, SMALL_SIZE, LEFT)
        painter.save()
        painter.setClipRect(room)
        painter.translate(room.center() - self._centre * scale)
        painter.scale(scale, scale)
        self._tree.paint_branches(painter, theme)
        if self._cursor and self.hasFocus():
            ring = self._cursor.rect.adjusted(-3, -3, 3, 3)
            outline_rounded(painter, ring, pen(theme.text, 1.5, dashed=True))
        painter.restore()

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            branch = self._branch_at(QPointF(event.pos()))
            words = [branch.describe()] if branch else []
            words += [tr("Click to go there.")] if branch and branch.pick else []
            tip = "".join(f"<p>{escape(line)}</p>" for line in words)
            QToolTip.showText(event.globalPos(), tip, self)
            return True
        if event.type() == QEvent.Type.Resize and self.branches:
            self._follow_tree()
        return super().event(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed, self._dragged = event.position(), False

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._pressed is not None and self.branches:
            shift = event.position() - self._pressed
            if self._dragged or shift.manhattanLength() > 4:
                self._pressed, self._dragged = event.position(), True
                self._look_at(self._centre - shift / (self.scale * self.zoom))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._pressed = None
        if not self._dragged and (branch := self._branch_at(event.position())) and branch.pick:
            branch.pick()

    def wheelEvent(self, event: QWheelEvent) -> None:
        if self.branches:
            self._zoom_by(1.2 ** (event.angleDelta().y() / 120), self._spot_at(event.position()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Up and Down walk through the nodes, Enter goes to one, and + and − zoom."""
        key, here = Qt.Key, self._cursor or self.current
        plain = not event.modifiers() & Qt.KeyboardModifier.ControlModifier
        if not self.branches or not plain:
            event.ignore()
        elif event.key() in (key.Key_Up, key.Key_Down):
            index = self.branches.index(here) if here else 0
            way = -1 if event.key() == key.Key_Up else 1
            self._cursor = self.branches[(index + way) % len(self.branches)]
            announce(self, self._cursor.describe())
            self._follow(self._cursor.rect)
        elif event.key() in (key.Key_Return, key.Key_Enter) and here and here.pick:
            here.pick()
        elif event.key() in (key.Key_Plus, key.Key_Equal, key.Key_Minus):
            self._zoom_by(1 / 1.2 if event.key() == key.Key_Minus else 1.2, self._centre)
        else:
            event.ignore()

    @property
    def _room(self) -> QRectF:
        lines = 1 if self.area.width() > 520 else 2
        return self.area.adjusted(0, 0, 0, -lines * 14 - 6)

    def _follow_tree(self) -> None:
        self._tree.turn_to_suit(self._room.size())
        self._follow(self._tree.in_view)

    def _follow(self, wanted: QRectF) -> None:
        """Move as little as keeps that well in view, and show no needless emptiness."""
        half, bounds = (
            self._room.size() / (2 * self.scale),
            self._tree.bounds.adjusted(-8, -8, 8, 8),
        )

        def near(now: float, middle: float, size: float, reach: float) -> float:
            play = max(min(0.4 * reach, reach - size / 2 - 8), 0)
            return min(max(now, middle - play), middle + play)

        x = near(self._centre.x(), wanted.center().x(), wanted.width(), half.width())
        y = near(self._centre.y(), wanted.center().y(), wanted.height(), half.height())
        x = within(x, half.width(), bounds.left(), bounds.right())
        self._look_at(QPointF(x, within(y, half.height(), bounds.top(), bounds.bottom())))

    def _look_at(self, centre: QPointF) -> None:
        bounds = self._tree.bounds
        x = min(max(centre.x(), bounds.left()), bounds.right())
        self._centre = QPointF(x, min(max(centre.y(), bounds.top()), bounds.bottom()))
        self.update()

    def _zoom_by(self, factor: float, about: QPointF) -> None:
        before = self.scale
        self._scale = min(max(before * factor, _ZOOM_RANGE[0]), _ZOOM_RANGE[1])
        self._look_at(about + (self._centre - about) * (before / self._scale))

    def _spot_at(self, point: QPointF) -> QPointF:
        return self._centre + (point / self.zoom - self._room.center()) / self.scale

    def _branch_at(self, point: QPointF) -> Branch | None:
        return next((b for b in self.branches if b.rect.contains(self._spot_at(point))), None)
