"""Presentation mode: a full screen, whose controls show only while they are wanted."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from puzzlescope.widgets.controls import Tools

_AWAKE_MS = 2500
_CLICKER_KEYS = Qt.Key.Key_PageUp, Qt.Key.Key_PageDown


class Presentation(QObject):
    toggled = Signal()
    controls_wanted = Signal(bool)

    def __init__(self, window: QWidget, press: Callable[[QKeyEvent], bool]) -> None:
        super().__init__(window)
        self._window, self._press = window, press
        self.is_on = False
        self._state_before = Qt.WindowState.WindowNoState
        self._idle = QTimer(self, interval=_AWAKE_MS)
        self._idle.timeout.connect(lambda: self.controls_wanted.emit(False))

    def toggle(self) -> None:
        window, self.is_on = self._window, not self.is_on
        if self.is_on:
            self._state_before = window.windowState()
            window.windowHandle().installEventFilter(self)
        else:
            window.windowHandle().removeEventFilter(self)
            self._idle.stop()
        window.setWindowState(Qt.WindowState.WindowFullScreen if self.is_on else self._state_before)
        Tools.put_away(window, self.is_on)
        self.toggled.emit()

    def eventFilter(self, _: QObject, event: QEvent) -> bool:
        """The platform's window gets each event before any widget does."""
        key = (
            event.key()
            if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress
            else None
        )
        if event.type() == QEvent.Type.MouseMove or key in (Qt.Key.Key_Tab, Qt.Key.Key_Backtab):
            self.controls_wanted.emit(True)
            self._idle.start()
        # A clicker must step whatever has the focus.
        return isinstance(event, QKeyEvent) and key in _CLICKER_KEYS and self._press(event)
