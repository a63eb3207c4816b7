"""The calls of our own recursion. Each is worked out from its caller, so none needs a record."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from puzzlescope.common.i18n import tr, trn
from puzzlescope.common.theme import Theme
from puzzlescope.hanoi.drawing.scene import disc_colours
from puzzlescope.hanoi.script import HanoiMoment, HanoiScript
from puzzlescope.hanoi.wording import call_text, large_number
from puzzlescope.narration.calls import Calls, CallState, paint_two_lines
from puzzlescope_core.hanoi import Method
from puzzlescope_core.hanoi.recursive import Call, body, length
from puzzlescope_core.hanoi.rules import PEG_NAMES
from puzzlescope_core.hanoi.solution import tower_of
from puzzlescope_core.hanoi.trace import Frame

_MOST_MOVES_UNFOLDED = 15


class OwnCalls(Calls[Frame]):
    node_size = 42, 30

    def __init__(self, script: HanoiScript, moment: HanoiMoment, is_over: bool = False) -> None:
        self._script, self._line = script, moment.detail
        self._done = moment.detail.done if moment.detail else moment.step.number
        self.open = () if is_over else script.frames_at(moment)

    def top(self) -> Frame | str:
        if self._script.solution.method is Method.ITERATIVE:
            return tr("The iterative method makes no calls. Choose Recursive to see a tree.")
        if not self._script.is_whole_tower and not self.open:
            return tr("This move of the shortest way is made by no call.")
        return self.open[0] if self.open else Frame(tower_of(self._script.puzzle), 0)

    def made_by(self, call: Frame) -> list[Frame]:
        inner, began = [], call.began
        for action in body(call.call):
            if isinstance(action, Call):
                inner.append(Frame(action, began))
            began += length(action)
        return inner

    def state_of(self, path: Sequence[Frame]) -> CallState:
        (call, began), depth = path[-1], len(path)
        if depth <= len(self.open) and self.open[depth - 1] == path[-1]:
            return CallState.RUNNING if depth == len(self.open) else CallState.WAITING
        is_done = began + length(call) <= self._done
        if not call.discs and began == self._done:  # it makes no move to tell by
            caller = path[max(depth - 2, 0)]
            is_over = self._done == self._script.length and not self.open
            has_caller_ended = caller.began < began and caller not in self.open
            is_done = is_over or (self._line is not None and has_caller_ended)
        return CallState.DONE if is_done else CallState.NOT_BEGUN

    def is_small(self, call: Frame) -> bool:
        return length(call.call) <= _MOST_MOVES_UNFOLDED

    def makes_calls(self, call: Frame) -> bool:
        return call.call.discs > 0

    def start_of(self, call: Frame) -> int:
        return call.began + 1

    def text(self, call: Frame) -> str:
        return call_text(self._script.puzzle, call.call)

    def remark(self, call: Frame) -> str:
        return _moves_of(call) if length(call.call) < 10**7 else ""

    def facts(self, call: Frame) -> Sequence[str]:
        return _moves_of(call), tr("from move {first}", first=large_number(call.began + 1))

    def colours(self, call: Frame) -> tuple[QColor, QColor] | None:
        """Those of its largest disc."""
        largest, discs = call.call.largest, self._script.puzzle.discs
        return disc_colours(largest, discs) if call.call.discs else None

    def paint_inside(
        self, call: Frame, painter: QPainter, rect: QRectF, ink: QColor, theme: Theme
    ) -> None:
        route = f"{PEG_NAMES[call.call.source]}→{PEG_NAMES[call.call.target]}"
        paint_two_lines(str(call.call.discs), route, painter, rect, ink, (12, 12))


def _moves_of(call: Frame) -> str:
    return trn("{n} move", "{n} moves", length(call.call))
