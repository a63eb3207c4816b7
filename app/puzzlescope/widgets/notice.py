"""Messages and the progress of long work, in strips that float at the top of the window."""

from collections.abc import Callable

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QFrame, QProgressBar, QWidget

from puzzlescope.common.i18n import tr_noop
from puzzlescope.widgets.accessibility import announce
from puzzlescope.widgets.controls import Button, column, label, row

_BAR_STEPS = 1000
_WIDTH = 700
_MENTION_MS = 6000


class Notice(QFrame):
    def __init__(self, text: str, button: Button) -> None:
        super().__init__()
        self.setObjectName("notice")
        self.message = label(wrap=True)
        self.message.setText(text)
        self.button = button
        self._bar = QProgressBar(maximum=_BAR_STEPS, textVisible=False)
        self._bar.setFixedWidth(200)
        layout = row(self.message, self._bar, button)
        layout.setContentsMargins(12, 1, 2, 1)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self._bar.hide()

    def set_look(self, look: str) -> None:
        self.setProperty("look", look)
        self.style().polish(self)

    def show_progress(self, share: float) -> None:
        self._bar.show()
        self._bar.setValue(round(share * _BAR_STEPS))

    def dismiss(self) -> None:
        self.hide()
        self.deleteLater()


class Notices(QWidget):
    """One strip for each piece of work under way, and one for the latest message."""

    def __init__(self) -> None:
        super().__init__()
        self._strips = column(gap=4)
        self._strips.setContentsMargins(0, 0, 8, 0)
        self._expiry = QTimer(self, interval=_MENTION_MS, singleShot=True)
        self._expiry.timeout.connect(self.clear)
        self.setLayout(self._strips)
        self._latest = Notice("", Button(self.clear, icon="close", tip=tr_noop("Dismiss")))
        self._strips.addWidget(self._latest)
        self.clear()

    def fit_into(self, width: int) -> None:
        self.setFixedWidth(min(width, _WIDTH))

    @property
    def message(self) -> str:
        return self._latest.message.text()

    def mention(self, text: str) -> None:
        """Good news, which goes away by itself."""
        self.tell(text)
        self._latest.set_look("good")
        self._expiry.start()

    def tell(self, text: str) -> None:
        self._expiry.stop()
        self._outlasts_puzzle = False
        self._latest.set_look("alert")
        self._latest.message.setText(text)
        self._latest.setVisible(bool(text))
        announce(self, text, urgent=True)

    def insist(self, text: str) -> None:
        """News about the user's files, which still holds when another puzzle is chosen."""
        self.tell(text)
        self._outlasts_puzzle = True

    def move_on(self) -> None:
        """Another puzzle is chosen, so what was said of the last one goes."""
        if self.message and not self._outlasts_puzzle:
            self.clear()

    def clear(self) -> None:
        self.tell("")

    def begin(self, text: str, cancel: Callable[[], None]) -> Notice:
        self.clear()
        strip = Notice(text, Button(cancel, tr_noop("Cancel")))
        self._strips.addWidget(strip)
        return strip
