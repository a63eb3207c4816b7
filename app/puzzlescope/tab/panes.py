"""The stage and the panels around it, whose sizes the user can drag and finds again."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSplitter, QWidget

from puzzlescope.common.settings import Settings
from puzzlescope.common.theme import text_zoom
from puzzlescope.widgets.controls import GAP

_PERCENT = range(5, 71)


class Panes(QSplitter):
    def __init__(self, centre: QWidget, settings: Settings, puzzle: str) -> None:
        super().__init__(Qt.Orientation.Vertical, handleWidth=GAP, childrenCollapsible=False)
        self._centre, self._settings, self._puzzle = centre, settings, puzzle
        self._across = QSplitter(self, handleWidth=GAP, childrenCollapsible=False)
        self._shown: dict[str, QWidget] = {}
        self._presenting = self._writing = False
        for splitter in self, self._across:
            splitter.splitterMoved.connect(self._remember)

    @property
    def in_order(self) -> list[QWidget]:
        sides = (self._shown.get(side) for side in ("left", "centre", "right", "below"))
        return [pane for pane in sides if pane]

    def show_panes(self, presenting: bool, writing: bool, **panes: QWidget | None) -> None:
        """`left`, `right` and `below`."""
        wanted = {"left": panes["left"], "centre": self._centre, **panes}
        shown = {side: pane for side, pane in wanted.items() if pane}
        for pane in self._shown.values():
            if pane not in shown.values():
                pane.hide()
        for side, pane in shown.items():
            splitter = self if side == "below" else self._across
            if splitter.indexOf(pane) < 0:
                splitter.insertWidget(0 if side == "left" else -1, pane)
            pane.show()
        self._shown, self._presenting, self._writing = shown, presenting, writing
        self.share_room()

    def share_room(self) -> None:
        width, height = self.width(), self.height()
        if below := self._shown.get("below"):  # it gives way rather than squeeze the stage
            needed = sum(pane.minimumSizeHint().height() for pane in (self._centre, below))
            below.setVisible(height >= needed)
        usual = {
            "left": 200 * text_zoom() if width > 1000 else 0,
            "right": width * (0.4 if self._presenting or self._writing else 0.3),
            "below": height * 0.36,
        }
        for splitter, whole in (self._across, width), (self, height):
            sizes = [0] * splitter.count()
            for side, pane in self._shown.items():
                if side in usual and (index := splitter.indexOf(pane)) >= 0:
                    percent = self._settings.get(self._key(side), _PERCENT, 0)
                    size = round(whole * percent / 100 or usual[side])
                    least = pane.minimumSizeHint().expandedTo(pane.minimumSize())
                    sizes[index] = max(size, least.height() if splitter is self else least.width())
            rest = whole - sum(size + GAP for size in sizes if size)
            sizes[0 if splitter is self else splitter.indexOf(self._centre)] = max(rest, 1)
            splitter.setSizes(sizes)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.share_room()

    def _key(self, side: str) -> str:
        use = "_presenting" if self._presenting else "_writing" if self._writing else ""
        return f"{self._puzzle}/{side}{use}"

    def _remember(self) -> None:
        for side, pane in self._shown.items():
            share = (
                pane.height() / self.height() if side == "below" else pane.width() / self.width()
            )
            if pane is not self._centre:
                self._settings.set(self._key(side), min(round(100 * share), _PERCENT[-1]))
