"""The one quiet line that offers the built-in lessons, at the first launch."""

from collections.abc import Callable
from html import escape

from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QLabel

from puzzlescope.common.i18n import tr, tr_noop
from puzzlescope.common.theme import current_theme

TITLES = {"recursion": tr_noop("recursion"), "backtracking": tr_noop("backtracking")}


class Offer(QLabel):
    def __init__(self, take: Callable[[str], None]) -> None:
        super().__init__()
        self.setProperty("look", "quiet")
        self.setContentsMargins(0, 0, 12, 6)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the Lesson menu has them for the keyboard
        self.linkActivated.connect(take)
        self._word()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() in (QEvent.Type.LanguageChange, QEvent.Type.StyleChange):
            self._word()
        super().changeEvent(event)

    def _word(self) -> None:
        style = f"color: {current_theme().mark}"
        links = {
            name: f'<a href="{name}" style="{style}">{escape(tr(title))}</a>'
            for name, title in TITLES.items()
        }
        self.setText(tr("Take a guided lesson: {recursion} or {backtracking}", **links))
