"""The call stack of any run. A click selects a call, and a second click lets go."""

from collections.abc import Sequence
from typing import Generic

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter

from puzzlescope.common.i18n import tr, tr_noop
from puzzlescope.common.painting import Paint
from puzzlescope.common.theme import Theme
from puzzlescope.narration.calls import STACK_ROW_HEIGHT, Call, Calls
from puzzlescope.widgets.item_model import Section
from puzzlescope.widgets.item_view import ItemView


class CallStack(ItemView, Generic[Call]):
    selection_changed = Signal()

    def __init__(self) -> None:
        super().__init__(tr_noop("Call stack"), STACK_ROW_HEIGHT)
        self.calls: Sequence[Call] = ()
        self.chosen: Call | None = None
        """It stays selected for as long as it is open."""
        self._all: Calls[Call] | None = None
        self._rows: list[Paint] = []
        self.picked.connect(self._choose)

    def show_calls(self, calls: Calls[Call]) -> None:
        self._all, self.calls, self._rows = calls, calls.open, calls.stack_rows()
        self.chosen = self.chosen if self.chosen in self.calls else None
        self.set_empty_text(tr("No call is open."))
        self.set_sections([Section(len(self._rows), tr("Call stack") if self._rows else "")])
        self.select(self.calls.index(self.chosen) if self.chosen else None)
        if self.calls and not self.chosen:
            self.reveal(len(self._rows) - 1)

    def chosen_depth(self) -> int | None:
        return self.calls.index(self.chosen) + 1 if self.chosen else None

    def describe(self, item: int) -> str:
        calls = self._all
        if calls and item == len(self.calls) and (returned := calls.just_returned()) is not None:
            return f"{calls.text(returned)} = {calls.value_of(returned)}"
        return calls.text(self.calls[item]) if calls else ""

    def paint_item(self, painter: QPainter, rect: QRectF, theme: Theme, item: int) -> None:
        self._rows[item](painter, rect, theme)

    def _choose(self, item: int) -> None:
        call = self.calls[item] if item < len(self.calls) else None
        self.chosen = None if self.chosen == call else call
        self.selection_changed.emit()
