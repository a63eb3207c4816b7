"""The calls that a learner's program really made, read from its record."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import islice
from typing import Any

from puzzlescope.common.i18n import tr
from puzzlescope.narration.calls import Calls, CallState
from puzzlescope.playback.recorded import RecordedScript, RunMoment
from puzzlescope_core.learner.record import Record

_MOST_CALLS_UNFOLDED = 31
_MOST_LEVELS = 20
_MOST_SIBLINGS, _MOST_SIBLINGS_LOOKED_AT = 9, 3000


class RecordedCalls(Calls[int]):
    """Call 0 is the program's top level. A puzzle's subclass colours a call, and fills its node."""

    open: list[int]

    def __init__(self, script: RecordedScript[Any], moment: RunMoment) -> None:
        self.record: Record = script.record
        record = self.record
        self.event = event = script.event_at(moment.step, moment.detail)
        self._now = event if event is not None else len(record) + 1 if moment.step.number else -1
        self.open = [] if event is None else record.open_calls(event)

    def event_in(self, call: int | None) -> int | None:
        """Return where that open call stands, while those further in run."""
        if call is not None and call in self.open[:-1]:
            return self.record.first_events[self.open[self.open.index(call) + 1]] - 1
        return self.event

    def top(self) -> int | str:
        if not (outermost := list(islice(self.record.calls_made_by(0), 2))):
            return tr("The calls that your code makes appear here.")
        if len(self.open) >= _MOST_LEVELS:
            return self.open[-_MOST_LEVELS]
        return outermost[0] if len(outermost) == 1 else 0

    def made_by(self, call: int) -> list[int]:
        """Of many, those around the present one."""
        record = self.record
        calls = list(islice(record.calls_made_by(call), _MOST_SIBLINGS_LOOKED_AT))
        begun = bisect_right(calls, self._now, key=record.first_events.__getitem__)
        first = max(min(begun + 2, len(calls)) - _MOST_SIBLINGS, 0)
        running = [one for one in self.open[-_MOST_LEVELS:] if record.callers[one] == call]
        return sorted({*calls[first : first + _MOST_SIBLINGS], *running})

    def state_of(self, path: Sequence[int]) -> CallState:
        call = path[-1]
        if call in self.open:
            return CallState.RUNNING if call == self.open[-1] else CallState.WAITING
        return CallState.DONE if self.record.last_events[call] < self._now else CallState.NOT_BEGUN

    def is_small(self, call: int) -> bool:
        return self._calls_within(call) < _MOST_CALLS_UNFOLDED

    def makes_calls(self, call: int) -> bool:
        return self._calls_within(call) > 0

    def start_of(self, call: int) -> int:
        return self.record.first_events[call]

    def text(self, call: int) -> str:
        return self.record.call_text(call) if call else tr("The program")

    def remark(self, call: int) -> str:
        return tr("line {line}", line=self.record.lines[self.event_in(call) or 0])

    def _calls_within(self, call: int) -> int:
        return bisect_right(self.record.first_events, self.record.last_events[call]) - call - 1
