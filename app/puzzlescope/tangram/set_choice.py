"""The drop-down list of sets of pieces, built-in and the user's own."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QComboBox

from puzzlescope.common.i18n import tr, tr_noop
from puzzlescope.tangram.names import SETS, set_name
from puzzlescope.widgets.controls import Choice
from puzzlescope_core.tangram.model.piece_sets import PieceSet

_WIDTH_IN_LETTERS = 14


class SetChoice(Choice[PieceSet]):
    def __init__(self, own: Callable[[], Iterable[PieceSet]], pieces: PieceSet) -> None:
        super().__init__(tr_noop("Pieces"), SETS)
        self._own = own
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(_WIDTH_IN_LETTERS)
        self.show_value(pieces)

    def show_value(self, value: PieceSet) -> None:
        """The list is brought up to date, and has this set even if it is not saved."""
        sets = list(dict.fromkeys([*SETS, *self._own(), value]))
        self.blockSignals(True)
        if sets != list(self.options):
            self.options = {pieces: pieces.title for pieces in sets}
            self.clear()
            self.addItems([""] * len(sets))
        self.choose(value)
        self.blockSignals(False)
        self._name_items()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.LanguageChange:
            self._name_items()

    def _name_items(self) -> None:
        for index, pieces in enumerate(self.options):
            self.setItemText(index, set_name(pieces))
            if pieces.about:
                self.setItemData(index, tr(pieces.about), Qt.ItemDataRole.ToolTipRole)
