"""A verdict in a few words, beside Run and in a class's table."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from puzzlescope.common.i18n import tr_noop
from puzzlescope.common.painting import LEFT, draw_line_of_text, font
from puzzlescope.common.theme import Theme
from puzzlescope.widgets.canvas import Readout
from puzzlescope_core.learner.report import Outcome

STATUSES = {
    Outcome.SOLVED: tr_noop("✓ Solved"),
    Outcome.ONE_TOWER: tr_noop("? One tower only"),
    Outcome.OFF_TASK: tr_noop("✗ Not the task"),
    Outcome.ERROR: tr_noop("✗ It fails"),
    Outcome.STOPPED: tr_noop("✗ It was stopped"),
    Outcome.ILLEGAL: tr_noop("✗ An illegal move"),
    Outcome.UNFINISHED: tr_noop("✗ Unfinished"),
    Outcome.UNREADABLE: tr_noop("? Not judged"),
    Outcome.WRONG: tr_noop("✗ A wrong result"),
    Outcome.INCOMPLETE: tr_noop("✗ Layouts are missed"),
}


class Status(Readout):
    def __init__(self) -> None:
        super().__init__(13)

    def paint(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        colour = {"✓": theme.mark, "✗": theme.danger}.get(self.text[:1], theme.quiet)
        draw_line_of_text(painter, rect, self.text, colour, font(13), LEFT)
