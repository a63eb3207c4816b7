"""What our code's page and the learner's have in common: stepping by line, and the variables."""

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from puzzlescope.common.i18n import tr_noop
from puzzlescope.common.theme import Theme
from puzzlescope.narration.listing import LINE_HEIGHT, Listing, paint_variables
from puzzlescope.narration.source import Language
from puzzlescope.playback.debugger import Debugger
from puzzlescope.widgets.canvas import Canvas
from puzzlescope.widgets.controls import Button, row, switch


class CodePanel(QWidget):
    changed = Signal()
    """It wants its listing again."""

    def __init__(self, debugger: Debugger) -> None:
        super().__init__()
        self._debugger = debugger
        self.by_line = switch(
            tr_noop("Line by line"), tr_noop("Make each line a step of its own"), "I"
        )
        over = Button(debugger.step_over, icon="over", tip=tr_noop("Step over"), keys="O")
        out = Button(debugger.step_out, icon="out", tip=tr_noop("Step out"), keys="U")
        self.stepping = row(self.by_line, over, out, gap=0)
        self.variables = _VariablesView()
        for button in over, out:
            button.setParent(self)
            button.hide()
            self.by_line.toggled.connect(button.setVisible)

    @property
    def shown_language(self) -> Language:
        return Language.PYTHON

    @property
    def picked_line(self) -> int | None:
        """The one that Run to this line means."""
        raise NotImplementedError

    def run_to_line(self, line: int | None) -> None:
        if line is not None:
            self.by_line.setChecked(True)
            self._debugger.run_to_line(line)


class _VariablesView(Canvas):
    def __init__(self) -> None:
        super().__init__(tr_noop("Variables"))
        self._listing = Listing(())
        self.fix_height(2 * LINE_HEIGHT + 2)

    def show_listing(self, listing: Listing) -> None:
        self._listing = listing
        self.setAccessibleDescription(", ".join(map("=".join, listing.variables)))
        self.update()

    def paint(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        paint_variables(painter, rect, theme, self._listing)
