"""Widgets that paint themselves."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QFocusEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from puzzlescope.common.painting import (
    BODY_SIZE,
    LEFT,
    Paint,
    draw_line_of_text,
    draw_paragraph,
    font,
    outline_rounded,
    pen,
)
from puzzlescope.common.theme import Theme, current_theme, text_zoom
from puzzlescope.widgets.accessibility import announce
from puzzlescope.widgets.captions import caption

_BY_KEYBOARD = Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason


class Canvas(QWidget):
    """Subclasses implement `paint`. A ring shows the focus when it came by the Tab key."""

    role = "Graphic"
    on_stage = False
    """A stage fills its room. Anything else is painted as much larger as the text is zoomed."""

    def __init__(self, name: str = "") -> None:
        super().__init__()
        self._ringed, self._height = False, 0
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        if name:
            caption(self, accessibleName=name)

    @property
    def area(self) -> QRectF:
        return QRectF(0, 0, self.width() / self.zoom, self.height() / self.zoom)

    @property
    def zoom(self) -> float:
        return 1.0 if self.on_stage else text_zoom()

    def fix_height(self, height: int) -> None:
        """Before zooming."""
        self._height = height
        self.setFixedHeight(round(height * self.zoom))

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange and self._height:
            self.fix_height(self._height)

    def paint(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        raise NotImplementedError

    def describe(self) -> str:
        """What it shows, for a screen reader."""
        return ""

    def items(self) -> list[tuple[str, QRectF]]:
        return []

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = current_theme()
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.stage if self.on_stage else theme.window)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(self.zoom, self.zoom)
            self.paint(painter, self.area, theme)
            if self._ringed and self.hasFocus():
                outline_rounded(painter, self.area.adjusted(1, 1, -1, -1), pen(theme.text))

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._ringed = event.reason() in _BY_KEYBOARD
        super().focusInEvent(event)


class Readout(Canvas):
    """Text that may change on every frame. Unlike a label, it never moves its neighbours."""

    role = "StaticText"

    def __init__(self, size: int = 12, alignment: Qt.AlignmentFlag = LEFT) -> None:
        super().__init__()
        self.text = ""
        self._size, self._alignment = size, alignment
        self.fix_height(size + 6)

    def say(self, text: str) -> None:
        if text != self.text:
            self.text = text
            self.setAccessibleName(text)
            self.update()

    def paint(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        draw_line_of_text(painter, rect, self.text, theme.quiet, font(self._size), self._alignment)


class Sentence(Canvas):
    """The sentence under the stage."""

    role = "StaticText"
    on_stage = True

    def __init__(self) -> None:
        super().__init__()
        self.text = ""
        self._is_refusal = False
        self._occasion: object = None
        self.set_type_size(BODY_SIZE + 3)

    def set_type_size(self, size: int) -> None:
        self._size = size
        self.setFixedHeight(round(size * 3.75))

    def say(self, text: str, is_refusal: bool = False, occasion: object = None) -> None:
        """On a new occasion, the same words are announced again."""
        if (text, is_refusal, occasion) != (self.text, self._is_refusal, self._occasion):
            self.text, self._is_refusal, self._occasion = text, is_refusal, occasion
            self.setAccessibleName(text)
            announce(self, text, is_refusal)
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(0, self.height())

    def paint(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        colour = theme.danger if self._is_refusal else theme.text
        draw_paragraph(painter, rect.adjusted(24, 0, -24, -6), self.text, colour, self._size)


class Stage(Canvas):
    """Shows whatever its source says is to be painted now."""

    clicked = Signal(QPointF)

    on_stage = True

    def __init__(
        self, name: str, source: Callable[[], Paint], words: Callable[[], str] = str
    ) -> None:
        super().__init__(name)
        self._source, self._words = source, words

    def describe(self) -> str:
        return self._words()

    def paint(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        self._source()(painter, rect, theme)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.clicked.emit(event.position())
        super().mousePressEvent(event)
