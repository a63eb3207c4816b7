"""The stage and the panels around it, whose sizes the user can drag and finds again.

The side panels have the full height, and what is below lies under the stage only.
"""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSplitter, QWidget

from puzzlescope.common.i18n import tr_noop
from puzzlescope.common.settings import Settings
from puzzlescope.common.theme import text_zoom
from puzzlescope.widgets.controls import GAP, STRETCH, column, panel, row, toggle

_PERCENT = range(5, 71)
_STAGE_NEEDS, _STAGE_AND_TREE_NEED = 340, 760
"""The width below which the left panel folds to a button."""


class Panes(QWidget):
    def __init__(self, centre: QWidget, settings: Settings, puzzle: str) -> None:
        super().__init__()
        self._centre, self._settings, self._puzzle = centre, settings, puzzle
        self._across = QSplitter(handleWidth=GAP, childrenCollapsible=False)
        self._down = QSplitter(Qt.Orientation.Vertical, handleWidth=GAP, childrenCollapsible=False)
        self._down.addWidget(centre)
        self._across.addWidget(self._down)
        tip = tr_noop("Show or fold the figures")
        self.unfold = toggle(lambda _: self.share_room(), icon="grid", tip=tip)
        self._fold = panel(column(self.unfold, STRETCH))
        layout = row(self._fold, self._across, gap=GAP // 2)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self._fold.hide()
        self._shown: dict[str, QWidget] = {}
        self._presenting = self._writing = False
        self._given_share = 0
        for splitter in self._across, self._down:
            splitter.splitterMoved.connect(self._remember)

    @property
    def in_order(self) -> list[QWidget]:
        left, right, below = map(self._shown.get, ("left", "right", "below"))
        return [pane for pane in (self._fold, left, self._centre, below, right) if pane]

    @property
    def share_below(self) -> int:
        """In percent, or 0 for the usual. One that is set holds until the user drags."""
        return self._given_share or self._settings.get(self._key("below"), _PERCENT, 0)

    @share_below.setter
    def share_below(self, percent: int) -> None:
        self._given_share = percent if percent in _PERCENT else 0
        self.share_room()

    def show_panes(self, presenting: bool, writing: bool, **panes: QWidget | None) -> None:
        """`left`, `right` and `below`."""
        shown = {side: pane for side, pane in panes.items() if pane}
        for pane in self._shown.values():
            if pane not in shown.values():
                pane.hide()
        for side, pane in shown.items():
            splitter = self._down if side == "below" else self._across
            if splitter.indexOf(pane) < 0:
                splitter.insertWidget(0 if side == "left" else -1, pane)
            pane.show()
        self._shown, self._presenting, self._writing = shown, presenting, writing
        self.share_room()

    def share_room(self) -> None:
        sizes = {side: self._size_of(side) for side in self._shown}
        if below := self._shown.get("below"):  # it gives way rather than squeeze the stage
            needed = sum(pane.minimumSizeHint().height() for pane in (self._centre, below))
            below.setVisible(self.height() >= needed)
        left = self._shown.get("left")
        needed = round((_STAGE_AND_TREE_NEED if below else _STAGE_NEEDS) * text_zoom())
        is_short = self.width() - sizes.get("left", 0) - sizes.get("right", 0) < needed
        self._fold.setVisible(bool(left) and is_short)
        if left:
            left.setVisible(not is_short or self.unfold.isChecked())
        width = self.width() - (
            self._fold.sizeHint().width() + GAP // 2 if left and is_short else 0
        )
        self._share(self._across, width, self._down, sizes)
        self._share(self._down, self.height(), self._centre, sizes)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.share_room()

    def _size_of(self, side: str) -> int:
        """The height of what is below, or else the width."""
        pane, width = self._shown[side], self.width()
        least = pane.minimumSizeHint().expandedTo(pane.minimumSize())
        percent = self._settings.get(self._key(side), _PERCENT, 0)
        if side == "below":
            return max(round(self.height() * (self.share_below or 38) / 100), least.height())
        usual = 200 * text_zoom() if width > 1000 else 0
        if side == "right":
            usual = width * (0.4 if self._presenting or self._writing else 0.3)
        return max(round(width * percent / 100 or usual), least.width())

    def _share(self, splitter: QSplitter, whole: int, main: QWidget, sizes: dict[str, int]) -> None:
        shares = [0] * splitter.count()
        for side, pane in self._shown.items():
            if (index := splitter.indexOf(pane)) >= 0 and not pane.isHidden():
                shares[index] = sizes[side]
        shares[splitter.indexOf(main)] = max(whole - sum(one + GAP for one in shares if one), 1)
        splitter.setSizes(shares)

    def _key(self, side: str) -> str:
        use = "_presenting" if self._presenting else "_writing" if self._writing else ""
        return f"{self._puzzle}/{side}{use}"

    def _remember(self) -> None:
        self._given_share = 0
        for side, pane in self._shown.items():
            share = (
                pane.height() / self.height() if side == "below" else pane.width() / self.width()
            )
            if not pane.isHidden():
                self._settings.set(self._key(side), min(round(100 * share), _PERCENT[-1]))
