"""The calls that a learner's program really made. A large tree is unfolded along the open ones."""

from bisect import bisect_right
from collections.abc import Callable
from functools import partial
from itertools import islice
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from puzzlescope.common.i18n import tr
from puzzlescope.common.painting import (
    LEFT,
    draw_line_of_text,
    fill_rounded,
    font,
    outline_rounded,
    pen,
)
from puzzlescope.common.theme import Theme
from puzzlescope.narration.call_states import KEY, CallState
from puzzlescope.playback.recorded import RunMoment
from puzzlescope.widgets.tree import Branch, Tree

if TYPE_CHECKING:
    from puzzlescope.narration.recorded import RecordedNarrator

_MOST_CALLS_UNFOLDED = 31
_MOST_LEVELS = 20
_MOST_SIBLINGS, _MOST_SIBLINGS_LOOKED_AT = 9, 3000


class CallTree:
    def __init__(
        self,
        narrator: "RecordedNarrator[Any]",
        moment: RunMoment,
        hides_future: bool = False,
        go_to: Callable[[int], None] | None = None,
    ) -> None:
        """`go_to` takes the number of an event."""
        self._narrator, self._hides_future, self._go_to = narrator, hides_future, go_to
        self._is_racing = moment.racing
        event, after_all = narrator.event_at(moment), len(narrator.record) + 1
        self._now = event if event is not None else after_all if moment.step.number else -1
        self._open = narrator.open_calls(moment)[-_MOST_LEVELS:]
        self._present: Branch | None = None

    def grow(self) -> Tree:
        if self._is_racing:
            return Tree(tr("Too quick to follow. Pause or slow down to see it."))
        if not (outermost := list(islice(self._narrator.record.calls_made_by(0), 2))):
            return Tree(tr("The calls that your code makes appear here."))
        is_cut = len(self._open) == _MOST_LEVELS
        top = self._open[0] if is_cut else outermost[0] if len(outermost) == 1 else 0
        root = self._grow(top, is_top=True, is_whole=False)
        return Tree(tr(KEY), root, self._present, self._narrator.node_size)

    def _grow(self, call: int, is_top: bool, is_whole: bool) -> Branch:
        record = self._narrator.record
        first, last = record.first_events[call], record.last_events[call]
        state = CallState.DONE if last < self._now else CallState.NOT_BEGUN
        if call in self._open:
            state = CallState.RUNNING if call == self._open[-1] else CallState.WAITING
        inside = bisect_right(record.first_events, last) - call - 1
        is_unfolded = is_whole or is_top or state.is_open
        is_whole |= is_unfolded and inside < _MOST_CALLS_UNFOLDED
        is_secret = self._hides_future and state is CallState.NOT_BEGUN and not is_top
        children = self._calls_to_show(call) if is_unfolded and not is_secret else []
        is_folded = inside > 0 and not children
        words = record.call_text(call) if call else tr("The program")
        branch = Branch(
            partial(self._paint, None if is_secret else call, state, is_folded),
            lambda: tr(state.value) if is_secret else f"{words} · {tr(state.value)}",
            partial(self._go_to, first) if self._go_to else None,
            "text" if state.is_open else "faint",
            [self._grow(child, False, is_whole) for child in children],
        )
        if self._open[-1:] == [call]:
            self._present = branch
        return branch

    def _calls_to_show(self, caller: int) -> list[int]:
        """Of many, those around the present one."""
        record = self._narrator.record
        calls = list(islice(record.calls_made_by(caller), _MOST_SIBLINGS_LOOKED_AT))
        begun = bisect_right(calls, self._now, key=record.first_events.__getitem__)
        first = max(min(begun + 2, len(calls)) - _MOST_SIBLINGS, 0)
        running = [call for call in self._open if record.callers[call] == caller]
        return sorted({*calls[first : first + _MOST_SIBLINGS], *running})

    def _paint(
        self,
        call: int | None,
        state: CallState,
        is_folded: bool,
        painter: QPainter,
        rect: QRectF,
        theme: Theme,
    ) -> None:
        colour = (self._narrator.colour_of(call) if call else None) or theme.faint
        is_running = state is CallState.RUNNING
        fill_rounded(painter, rect, theme.wash if state.is_open else theme.stage)
        ink = theme.quiet if state is CallState.NOT_BEGUN else theme.text
        if call:
            self._narrator.paint_node(call, painter, rect, ink, theme)
        else:
            draw_line_of_text(painter, rect, "?" if call is None else "▶", ink, font(13))
        outline_rounded(
            painter, rect, pen(colour, 3 if is_running else 1.5, state is CallState.NOT_BEGUN)
        )
        corner = QRectF(rect.left() + 3, rect.top() + 1, 20, 12)
        marks = ("✓" if state is CallState.DONE else "") + ("…" if is_folded else "")
        draw_line_of_text(painter, corner, marks, ink, font(9), LEFT)
