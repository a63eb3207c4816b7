"""The calls that a learner's program really made, read from its record."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import islice
from typing import Any

from puzzlescope.common.i18n import tr
from puzzlescope.narration.calls import Calls, CallState
from puzzlescope.playback.recorded import RecordedScript, RunMoment
from puzzlescope_core.learner.record import Record, Variables

_MOST_CALLS_UNFOLDED = 31
_MOST_LEVELS = 20
_MOST_VALUES_IN_LINE = 4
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
        self._latest_texts: dict[int | None, str] = {}
        self.has_values = bool(record.returns)
        self._is_deed = not moment.detail and not script.is_end(moment.step)
        self._is_at_end = not moment.detail and script.is_end(moment.step)

    def variables(self, call: int | None = None) -> Variables:
        """Return those of an open call, or of the running one.

        A list that it shares with a call further in is shown as that one has left it.
        """
        if (values := self._own_variables(call)) is None:
            return ((tr("variables"), tr("not recorded this late")),)
        shared = self.record.containers.get(call or 0, {})
        return tuple((name, self._latest_text(shared.get(name)) or text) for name, text in values)

    def values_in_line(self) -> list[int]:
        """Return the calls that have given the running line a value since it began."""
        record, event, given = self.record, self.event, list[int]()
        while (
            event and (inner := record.returned_call(event)) and len(given) < _MOST_VALUES_IN_LINE
        ):
            given[:0] = [inner] if inner in record.returns else []
            event = record.first_events[inner] - 1
        return given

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
        if not call or call not in self.record.containers or call not in self.open:
            return self.record.call_text(call) if call else tr("The program")
        shared, record = self.record.containers[call], self.record
        given = record.variables(record.first_events[call]) or ()
        texts = (
            self._latest_text(shared.get(name)) or text for name, text in given if name != "self"
        )
        return f"{record.functions[call]}({', '.join(texts)})"

    def value_of(self, call: int) -> str:
        has_ended = self.record.last_events[call] < self._now + self._is_at_end
        return self.record.returns.get(call, "") if has_ended else ""

    def just_returned(self) -> int | None:
        call = self.record.returned_call(self.event) if self.event else None
        return call if call in self.record.returns else None

    def facts(self, call: int) -> Sequence[str]:
        return [f"= {value}"] if (value := self.value_of(call)) else []

    def remark(self, call: int) -> str:
        return tr("line {line}", line=self.record.lines[self.event_in(call) or 0])

    def _own_variables(self, call: int | None) -> Variables | None:
        """A step shows them as its line leaves them, like the stage."""
        record, event = self.record, self.event_in(call)
        if event is None:
            return ()
        is_line = not record.begins_call(event) and record.returned_call(event) is None
        goes_on = event + 1 < len(record) and record.calls[event + 1] == record.calls[event]
        return record.variables(event + 1 if self._is_deed and is_line and goes_on else event)

    def _latest_text(self, container: int | None) -> str:
        """Return it as the innermost open call that has it sees it."""
        if container is not None and container not in self._latest_texts:
            holders = (
                (call, name)
                for call in reversed(self.open)
                for name, number in self.record.containers.get(call, {}).items()
                if number == container
            )
            call, name = next(holders, (None, ""))
            self._latest_texts[container] = dict(self._own_variables(call) or ()).get(name, "")
        return self._latest_texts.get(container, "")

    def _calls_within(self, call: int) -> int:
        return bisect_right(self.record.first_events, self.record.last_events[call]) - call - 1
