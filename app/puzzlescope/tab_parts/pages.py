"""The side panel of pages. Only the page in front is built, and kept up to date."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QTabWidget, QWidget

from puzzlescope.common.i18n import tr, tr_noop
from puzzlescope.common.settings import Settings
from puzzlescope.widgets.captions import caption
from puzzlescope.widgets.controls import GAP, column, panel


class SidePage(NamedTuple):
    title: str
    widget: Callable[[], QWidget]
    """Asked for once."""
    refresh: Callable[[], object]


class Pages(QTabWidget):
    def __init__(self, pages: Sequence[SidePage], settings: Settings, key: str) -> None:
        super().__init__()
        self._pages, self._holders = pages, [column() for _ in pages]
        self.setObjectName("pages")
        self.setUsesScrollButtons(False)
        self.setElideMode(Qt.TextElideMode.ElideRight)
        self.setMinimumWidth(270)
        caption(self.tabBar(), accessibleName=tr_noop("Views of the method"))
        self.tabBar().setFocusPolicy(Qt.FocusPolicy.TabFocus)
        for page, holder in zip(pages, self._holders, strict=True):
            holder.setContentsMargins(0, GAP, 0, 0)
            self.addTab(panel(holder), tr(page.title))
        self.setCurrentIndex(settings.get(key, range(len(pages)), 0))
        self._fill()
        self.currentChanged.connect(lambda index: settings.set(key, index))
        self.currentChanged.connect(self.refresh)

    @property
    def title(self) -> str:
        return self._pages[self.currentIndex()].title

    def refresh(self) -> None:
        self._fill()
        self._pages[self.currentIndex()].refresh()

    def show_page(self, title: str) -> None:
        self.setCurrentIndex([page.title for page in self._pages].index(title))

    def turn(self) -> None:
        self.setCurrentIndex((self.currentIndex() + 1) % self.count())

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.LanguageChange:
            for index, page in enumerate(self._pages):
                self.setTabText(index, tr(page.title))
        super().changeEvent(event)

    def _fill(self) -> None:
        holder = self._holders[self.currentIndex()]
        if not holder.count():
            widget = self._pages[self.currentIndex()].widget()
            holder.addWidget(widget)
            widget.show()
