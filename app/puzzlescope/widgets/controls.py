"""Buttons, choices and sliders. A click on one leaves the keyboard with the window."""

from collections.abc import Callable, Mapping
from html import escape
from typing import Generic, TypeVar

from PySide6.QtCore import QEvent, QSize, Qt, Signal
from PySide6.QtGui import QMouseEvent, QShowEvent, QStandardItemModel
from PySide6.QtWidgets import (
    QBoxLayout,
    QCheckBox,
    QComboBox,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QSizePolicy,
    QSlider,
    QVBoxLayout,
    QWidget,
)

from puzzlescope.common.i18n import tr
from puzzlescope.common.theme import current_theme, text_zoom
from puzzlescope.widgets.captions import caption, retranslate, tinted_icon, translated

Value = TypeVar("Value")
Box = TypeVar("Box", bound=QBoxLayout)

GAP = 8
STRETCH = None

HANDLE_WIDTH = 14


class Button(QPushButton):
    """With no text, its tip is also its accessible name."""

    _last_pressed = 0
    """The id of whichever button that was."""

    def __init__(
        self,
        action: Callable[[], object],
        text: str = "",
        *,
        icon: str = "",
        tip: str = "",
        keys: str = "",
        look: str = "",
    ) -> None:
        super().__init__()
        self.setProperty("look", look or ("plain" if text else "flat"))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAutoDefault(False)
        self._icon, self._compact = "", False
        self.show_as(text, icon, tip, keys)
        self.clicked.connect(lambda: action())

    def show_as(self, text: str, icon: str, tip: str = "", keys: str = "") -> None:
        if text or tip:
            caption(self, keys, toolTip=tip or text, accessibleName=text or tip)
        self._text, self._icon = text, icon
        self.set_compact(self._compact)
        self._tint()

    def set_look(self, look: str) -> None:
        """Before it is first shown."""
        self.setProperty("look", look)
        self._tint()

    def show_untranslated(self, text: str, name: str) -> None:
        self.setText(text.replace("&", "&&"))
        self.setAccessibleName(name)
        self.setToolTip(f"<nobr>{escape(name)}</nobr>")

    def set_compact(self, compact: bool) -> None:
        """Where room is short, an ordinary button with an icon goes without its text."""
        self._compact = compact
        bare = compact and self._icon and self.property("look") == "plain"
        if self._text:
            caption(self, text="" if bare else self._text)

    def allow(self, allowed: bool, otherwise: str = "") -> None:
        """Enable it, or disable it with the reason as its tip."""
        self.setEnabled(allowed)
        self.setToolTip(otherwise if otherwise and not allowed else translated(self, "toolTip"))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        Button._last_pressed = id(self)
        super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The second click is not meant for a button that the first one brought under the mouse."""
        if Button._last_pressed == id(self):
            super().mouseDoubleClickEvent(event)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange:
            self._tint()
        super().changeEvent(event)

    def _tint(self) -> None:
        if self._icon:
            theme = current_theme()
            colour = "white" if self.property("look") == "primary" else theme.text
            self.setIconSize(QSize(20, 20) * text_zoom())
            self.setIcon(tinted_icon(self._icon, colour, theme.faint))


class Choice(QComboBox, Generic[Value]):
    """One of a few values. An option that does not apply is disabled, and its tip says why."""

    chosen = Signal()

    def __init__(self, name: str, options: Mapping[Value, str]) -> None:
        super().__init__()
        self.options = options
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.addItems([tr(text) for text in options.values()])
        caption(self, accessibleName=name, toolTip=name)
        self.currentIndexChanged.connect(lambda: self.chosen.emit())

    @property
    def value(self) -> Value:
        return list(self.options)[self.currentIndex()]

    def choose(self, value: Value) -> None:
        self.setCurrentIndex(list(self.options).index(value))

    def choose_next(self) -> None:
        """Of those that apply."""
        onward = ((self.currentIndex() + by) % self.count() for by in range(1, self.count() + 1))
        model, enabled = self.model(), Qt.ItemFlag.ItemIsEnabled
        self.setCurrentIndex(next(i for i in onward if model.flags(model.index(i, 0)) & enabled))

    def show_value(self, value: Value) -> None:
        """Choose it without saying so."""
        self.blockSignals(True)
        self.choose(value)
        self.blockSignals(False)

    def allow(self, value: Value, allowed: bool, otherwise: str) -> None:
        model = self.model()
        assert isinstance(model, QStandardItemModel)
        item = model.item(list(self.options).index(value))
        item.setEnabled(allowed)
        item.setToolTip("" if allowed else otherwise)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.LanguageChange:
            for index, text in enumerate(self.options.values()):
                self.setItemText(index, tr(text))
        super().changeEvent(event)


class Slider(QSlider):
    """A click on the groove goes straight there."""

    def __init__(self, name: str, most: int) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setRange(0, most)
        caption(self, accessibleName=name)

    def show_value(self, value: int, most: int | None = None) -> None:
        """Move the handle without saying so, unless the user is holding it."""
        if not self.isSliderDown():
            self.blockSignals(True)
            self.setMaximum(self.maximum() if most is None else most)
            self.setValue(value)
            self.blockSignals(False)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.setSliderDown(True)
            self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.isSliderDown():
            along = round(event.position().x()) - HANDLE_WIDTH // 2
            span = self.width() - HANDLE_WIDTH
            self.setValue(round(self.maximum() * min(max(along / max(span, 1), 0), 1)))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.setSliderDown(False)


class Tools(QWidget):
    """Controls among the views. A presentation shows the subject, and does without them."""

    def __init__(self, layout: QLayout) -> None:
        super().__init__()
        self._controls = panel(layout)
        self.setLayout(column(self._controls))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    @staticmethod
    def put_away(window: QWidget, away: bool) -> None:
        """All in the window, and those that come into it later."""
        window.setProperty("presenting", away)
        for tools in window.findChildren(Tools):
            tools._follow_window()

    def showEvent(self, event: QShowEvent) -> None:
        self._follow_window()

    def _follow_window(self) -> None:
        self._controls.setHidden(bool(self.window().property("presenting")))


def toggle(action: Callable[[bool], object], text: str = "", **looks: str) -> Button:
    """A button that stays down until it is pressed again."""
    button = Button(lambda: None, text, **looks)
    button.setCheckable(True)
    button.toggled.connect(action)
    return button


def switch(text: str, tip: str, keys: str = "") -> QCheckBox:
    box = caption(QCheckBox(), keys, text=text, toolTip=tip)
    box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    return box


def label(text: str = "", look: str = "plain", wrap: bool = False) -> QLabel:
    """Always plain text, so that a figure's name is never taken for markup."""
    result = QLabel()
    result.setTextFormat(Qt.TextFormat.PlainText)
    result.setProperty("look", look)
    result.setWordWrap(wrap)
    if wrap:
        result.setMinimumWidth(1)  # so that one endless word cannot widen the window
    return caption(result, text=text) if text else result


def row(*items: QWidget | QLayout | None, gap: int = GAP, margin: int = 0) -> QHBoxLayout:
    return _filled(QHBoxLayout(), items, gap, margin)


def column(*items: QWidget | QLayout | None, gap: int = GAP, margin: int = 0) -> QVBoxLayout:
    return _filled(QVBoxLayout(), items, gap, margin)


def with_corner_button(view: QWidget, button: Button) -> QWidget:
    """The view, with the button floating at its top right."""
    retranslate(button)  # with no parent, it has heard of no change of language
    view.setLayout(column(row(STRETCH, Tools(row(button))), STRETCH, margin=2))
    return view


def filler() -> QWidget:
    """Like STRETCH, but it can be hidden."""
    widget = QWidget()
    widget.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
    return widget


def panel(layout: QLayout) -> QWidget:
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def _filled(box: Box, items: tuple[QWidget | QLayout | None, ...], gap: int, margin: int) -> Box:
    box.setSpacing(gap)
    box.setContentsMargins(margin, margin, margin, margin)
    for item in items:
        if item is None:
            box.addStretch(1)
        elif isinstance(item, QWidget):
            box.addWidget(item)
        else:
            box.addLayout(item)
    return box
