"""A ring around the control that a stop means. It takes no clicks."""

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from puzzlescope.common.painting import outline_rounded, pen
from puzzlescope.common.theme import current_theme

_ROOM = 4
_EVENT = QEvent.Type
_MOVING = _EVENT.Move, _EVENT.Resize, _EVENT.Show, _EVENT.Hide


class Pointer(QWidget):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.target: QWidget | None = None
        self._watched: list[QWidget] = []
        self.hide()

    def point_at(self, target: QWidget | None) -> None:
        """It moves with the control, and with whatever holds that."""
        while self._watched:
            self._watched.pop().removeEventFilter(self)
        self.target = widget = target
        while widget and widget is not self.window():
            widget.installEventFilter(self)
            self._watched.append(widget)
            widget = widget.parentWidget()
        self._follow()

    def eventFilter(self, _: QObject, event: QEvent) -> bool:
        if event.type() in _MOVING:
            self._follow()
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            ring = QRectF(self.rect()).adjusted(1.5, 1.5, -1.5, -1.5)
            outline_rounded(painter, ring, pen(current_theme().keyword, 2.5), 8)

    def _follow(self) -> None:
        target, window = self.target, self.window()
        if target and window.isAncestorOf(target) and target.isVisibleTo(window):
            place = QRect(target.mapTo(window, QPoint()), target.size())
            self.setGeometry(place.adjusted(-_ROOM, -_ROOM, _ROOM, _ROOM))
            self.show()
            self.raise_()
        else:
            self.hide()
