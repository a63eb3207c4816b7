"""The Output page: what the program has printed so far. A click goes to the moment of a line."""

from bisect import bisect_right
from collections.abc import Callable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from puzzlescope.common.i18n import tr, tr_noop
from puzzlescope.common.painting import LEFT, draw_line_of_text, font
from puzzlescope.common.theme import Theme
from puzzlescope.widgets.item_model import Section
from puzzlescope.widgets.item_view import ItemView
from puzzlescope_core.learner.printed import PrintedLine, whole_lines
from puzzlescope_core.learner.record import Record


class OutputView(ItemView):
    def __init__(self, go_to: Callable[[int], None]) -> None:
        super().__init__(tr_noop("Output"), 20)
        self._record: Record | None = None
        self._lines: list[PrintedLine] = []
        self._shown = 0
        self.picked.connect(lambda item: go_to(self._lines[item].event))

    def show_output(self, record: Record, event: int, hides_future: bool) -> None:
        """Lines that come after the event are pale."""
        if record is not self._record:
            self._record = record
            self._lines = whole_lines(list(map(PrintedLine, record.printed, record.printed_at)))
        self._shown = bisect_right(self._lines, event, key=lambda line: line.event)
        self.set_empty_text(tr("What your code prints appears here."))
        self.set_sections([Section(self._shown if hides_future else len(self._lines))])
        self.select(self._shown - 1 if self._shown else None)

    def describe(self, item: int) -> str:
        return self._lines[item].text[:200].expandtabs(4)

    def paint_item(self, painter: QPainter, rect: QRectF, theme: Theme, item: int) -> None:
        colour, face = theme.text if item < self._shown else theme.quiet, font(12, fixed=True)
        draw_line_of_text(
            painter, rect.adjusted(6, 0, -2, 0), self.describe(item), colour, face, LEFT
        )
