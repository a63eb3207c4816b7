"""The theme and the size of the text."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from puzzlescope.common.i18n import tr, tr_noop
from puzzlescope.common.theme import use_theme
from puzzlescope.tab_parts.services import Services

THEMES = {
    "system": tr_noop("Follow the system"),
    "light": tr_noop("Light"),
    "dark": tr_noop("Dark"),
}
SMALLEST = 720, 450
"""The least room that the window needs, at the usual text size."""

_ZOOMS = 0.85, 1.0, 1.15, 1.3, 1.45, 1.6, 1.8, 2.0, 2.4, 2.8, 3.2, 3.6, 4.0
_USUAL = _ZOOMS.index(1.0)
_PRESENTED_HEIGHT = 550  # at the usual text size, so that a line of code is about 1/28 of it


class Appearance(QObject):
    def __init__(self, window: QWidget, services: Services) -> None:
        super().__init__(window)
        self._window, self._services = window, services
        self.theme = services.settings.get("theme", THEMES, "system")
        self._larger_by = services.settings.get("text_size", range(-4, len(_ZOOMS)), 0)
        self._presenting = False
        QGuiApplication.styleHints().colorSchemeChanged.connect(self.apply)

    def set_theme(self, name: str) -> None:
        self.theme = name
        self._services.settings.set("theme", name)
        self.apply()

    def set_presenting(self, presenting: bool) -> None:
        self._presenting = presenting
        self.apply()

    def resize_text(self, notches: int | None) -> None:
        """None brings back the usual size."""
        wanted = self._base if notches is None else max(self._notch + notches, 0)
        if wanted > self._largest:
            self._services.notices.mention(tr("Larger text needs a larger window."))
            return
        self._larger_by = wanted - self._base
        self._services.settings.set("text_size", self._larger_by)
        self.apply()

    def apply(self) -> None:
        use_theme(self.theme, _ZOOMS[self._notch])

    @property
    def _base(self) -> int:
        return _notch_for(self._window.height() / _PRESENTED_HEIGHT) if self._presenting else _USUAL

    @property
    def _largest(self) -> int:
        size = self._window.size()
        return _notch_for(min(size.width() / SMALLEST[0], size.height() / SMALLEST[1]))

    @property
    def _notch(self) -> int:
        return min(max(self._base + self._larger_by, 0), self._largest)


def _notch_for(zoom: float) -> int:
    return max(notch for notch, known in enumerate(_ZOOMS) if known <= max(zoom, 1))
