"""The calls of a run as they stand at one moment: all that the stack and the tree need.

A learner's run reads them from its record. Ours work them out when asked, so 64 discs cost no more
than four.
"""

from collections.abc import Sequence
from enum import Enum
from functools import partial
from typing import Generic, TypeVar

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QFontMetricsF, QPainter

from puzzlescope.common.i18n import tr_noop
from puzzlescope.common.painting import (
    LEFT,
    RIGHT,
    SMALL_SIZE,
    Paint,
    draw_line_of_text,
    fill_rounded,
    font,
)
from puzzlescope.common.theme import Theme

Call = TypeVar("Call")

STACK_ROW_HEIGHT = 22
VALUE_HEIGHT = 14
"""What a node has under its inside, in a run whose calls return values."""


class CallState(Enum):
    NOT_BEGUN = tr_noop("not begun")
    RUNNING = tr_noop("running")
    WAITING = tr_noop("waiting for an inner call")
    DONE = tr_noop("done")

    @property
    def is_open(self) -> bool:
        return self in (CallState.RUNNING, CallState.WAITING)


class Calls(Generic[Call]):
    open: Sequence[Call]
    """Outermost first."""
    node_size: tuple[int, int]
    has_values = False
    fills_open_nodes = True
    """Whether an open call's node has the call's colour, which a picture in it would not stand."""

    def top(self) -> Call | str:
        """Return the call at the tree's root, or a sentence on why there is no tree."""
        raise NotImplementedError

    def made_by(self, call: Call) -> Sequence[Call]:
        """Return those that the tree is to show under it, in order."""
        raise NotImplementedError

    def state_of(self, path: Sequence[Call]) -> CallState:
        """Say how far the last call has got. The others lead down to it from the top."""
        raise NotImplementedError

    def is_small(self, call: Call) -> bool:
        """Say whether all the calls within it fit in the tree."""
        raise NotImplementedError

    def makes_calls(self, call: Call) -> bool:
        raise NotImplementedError

    def start_of(self, call: Call) -> int:
        """Return the number of the step or event to go to when its node is clicked."""
        raise NotImplementedError

    def text(self, call: Call) -> str:
        raise NotImplementedError

    def remark(self, call: Call) -> str:
        """Return the few words beside an open call on the stack."""
        raise NotImplementedError

    def facts(self, call: Call) -> Sequence[str]:
        """Return what its node's tip says, after its text and state."""
        return ()

    def value_of(self, call: Call) -> str:
        """Return what it has returned by now, if anything."""
        return ""

    def just_returned(self) -> Call | None:
        """Return the call whose value is arriving in the running one at this very moment."""
        return None

    def colours(self, call: Call) -> tuple[QColor, QColor] | None:
        """Return its colour, and an ink that can be read on that."""
        raise NotImplementedError

    def paint_inside(
        self, call: Call, painter: QPainter, rect: QRectF, ink: QColor, theme: Theme
    ) -> None:
        raise NotImplementedError

    def stack_rows(self) -> list[Paint]:
        """Return one for each open call, and one for a call that is handing its value back."""
        last = len(self.open) - 1
        rows: list[Paint] = [
            partial(self._paint_row, call, depth == last) for depth, call in enumerate(self.open)
        ]
        returned = self.just_returned()
        return rows if returned is None else [*rows, partial(self._paint_return, returned)]

    def _paint_return(self, call: Call, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        words, face = f"{self.text(call)} = {self.value_of(call)}", font(12, bold=True, fixed=True)
        draw_line_of_text(painter, rect.adjusted(6, 0, 0, 0), "↑", theme.mark, face, LEFT)
        draw_line_of_text(painter, rect.adjusted(26, 0, -6, 0), words, theme.mark, face, LEFT)

    def _paint_row(
        self, call: Call, is_running: bool, painter: QPainter, rect: QRectF, theme: Theme
    ) -> None:
        colours, swatch = self.colours(call), QRectF(rect.left() + 4, rect.center().y() - 4, 16, 8)
        fill_rounded(painter, swatch, colours[0] if colours else theme.line, 4)
        room, face = rect.adjusted(26, 0, -6, 0), font(12, bold=is_running, fixed=True)
        words, remark = self.text(call), self.remark(call)
        draw_line_of_text(painter, room, words, theme.text, face, LEFT)
        if not remark:
            return
        spare = room.width() - QFontMetricsF(face).horizontalAdvance(words)
        if spare > QFontMetricsF(font(SMALL_SIZE)).horizontalAdvance(remark) + 8:
            draw_line_of_text(painter, room, remark, theme.quiet, font(SMALL_SIZE), RIGHT)


def paint_two_lines(
    head: str, rest: str, painter: QPainter, rect: QRectF, ink: QColor, sizes: tuple[int, int]
) -> None:
    """Paint the usual inside of a node: the size over the other arguments."""
    draw_line_of_text(
        painter, rect.adjusted(2, 1, -2, -14 if rest else -1), head, ink, font(sizes[0], bold=True)
    )
    draw_line_of_text(painter, rect.adjusted(1, 13, -1, -2), rest, ink, font(sizes[1], fixed=True))
