"""The call stack, in which a call can be selected."""

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter

from puzzlescope.common.i18n import tr, tr_noop
from puzzlescope.common.theme import Theme
from puzzlescope.hanoi.narration.narrator import HanoiNarrator
from puzzlescope.hanoi.wording import call_text
from puzzlescope.widgets.captions import caption
from puzzlescope.widgets.item_model import Section
from puzzlescope.widgets.item_view import ItemView
from puzzlescope_core.hanoi.for_app import Frame


class CallStack(ItemView):
    selection_changed = Signal()

    def __init__(self, narrator: HanoiNarrator) -> None:
        super().__init__(tr_noop("Call stack"), narrator.stack_row_height)
        self._narrator = narrator
        self.frames: tuple[Frame, ...] = ()
        self.chosen: Frame | None = None
        """It stays selected for as long as it is open."""
        caption(self, toolTip=tr_noop("Click a call to light its discs and see its line"))
        self.picked.connect(self._choose)

    def show_frames(self, narrator: HanoiNarrator, frames: tuple[Frame, ...]) -> None:
        self._narrator, self.frames = narrator, frames
        self.chosen = self.chosen if self.chosen in frames else None
        self.set_empty_text(tr("No call is open."))
        self.set_sections([Section(len(frames), tr("Call stack") if frames else "")])
        self.select(frames.index(self.chosen) if self.chosen else None)
        if frames and not self.chosen:
            self.reveal(len(frames) - 1)

    def chosen_depth(self) -> int | None:
        return self.frames.index(self.chosen) + 1 if self.chosen else None

    def describe(self, item: int) -> str:
        return call_text(self._narrator.script.puzzle, self.frames[item].call)

    def paint_item(self, painter: QPainter, rect: QRectF, theme: Theme, item: int) -> None:
        self._narrator.paint_call(
            self.frames[item].call, item == self.count - 1, painter, rect, theme
        )

    def _choose(self, item: int) -> None:
        """A second click lets go."""
        self.chosen = None if self.chosen == self.frames[item] else self.frames[item]
        self.selection_changed.emit()
