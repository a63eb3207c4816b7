"""Every event of one run. It is kept in columns of numbers, so that it crosses a pipe quickly."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from puzzlescope_core.learner.plain_data import Column

Variables = tuple[tuple[str, str], ...]
"""Each name with its value as text."""


@dataclass(frozen=True)
class Record:
    """Events and calls are numbered from 0. Call 0 is the program's top level."""

    # By event:
    lines: Column = field(default_factory=Column)
    """From 1. It is 0 where the top level calls a function on the learner's behalf."""
    calls: Column = field(default_factory=Column)
    snapshot_numbers: Column = field(default_factory=Column)
    # By call:
    callers: Column = field(default_factory=Column)
    first_events: Column = field(default_factory=Column)
    last_events: Column = field(default_factory=Column)
    functions: Sequence[str] = ()
    """One from a module beside the program is `module.name`. Its events have its caller's line."""
    # By print:
    printed: Sequence[str] = ()
    printed_at: Column = field(default_factory=Column)

    snapshots: Sequence[Variables | None] = ()
    # For some calls:
    returns: Mapping[int, str] = field(default_factory=dict)
    """The value that it returned, unless that is None."""
    containers: Mapping[int, Mapping[str, int]] = field(default_factory=dict)
    """For each parameter that holds one list, set or dict throughout, a number for that object."""

    def __len__(self) -> int:
        return len(self.lines)

    def variables(self, event: int) -> Variables | None:
        """As the event finds them, or None if they were not recorded."""
        return self.snapshots[self.snapshot_numbers[event]]

    def begins_call(self, event: int) -> bool:
        call = self.calls[event]
        return call > 0 and self.first_events[call] == event

    def returned_call(self, event: int) -> int | None:
        """The call that has just come back to its caller, if that is what the event is."""
        inner = self.calls[event - 1] if event else 0
        return inner if inner and self.last_events[inner] == event - 1 else None

    def open_calls(self, event: int) -> list[int]:
        """Outermost first, without the top level."""
        calls, call = [], self.calls[event]
        while call:
            calls.append(call)
            call = self.callers[call]
        return calls[::-1]

    def calls_made_by(self, caller: int) -> Iterator[int]:
        call = caller + 1
        while call < len(self.callers) and self.callers[call] == caller:
            yield call
            call = bisect_right(self.first_events, self.last_events[call], call + 1)

    def arguments(self, call: int) -> list[str]:
        values = self.variables(self.first_events[call])
        return ["…"] if values is None else [text for name, text in values if name != "self"]

    def call_text(self, call: int) -> str:
        return f"{self.functions[call]}({', '.join(self.arguments(call))})"

    def printed_during(self, event: int) -> str:
        prints = slice(bisect_left(self.printed_at, event), bisect_right(self.printed_at, event))
        return "".join(self.printed[prints])

    def is_consistent(self) -> bool:
        """Say whether every number points where the methods above expect it to."""
        events, calls = len(self.lines), len(self.callers)
        return (
            len(self.calls) == len(self.snapshot_numbers) == events
            and len(self.first_events) == len(self.last_events) == len(self.functions) == calls
            and len(self.printed_at) == len(self.printed)
            and min(self.lines, default=0) >= 0
            and are_below(self.calls, calls)
            and are_below(self.snapshot_numbers, len(self.snapshots))
            and are_below(self.first_events, events)
            and are_below(self.last_events, events + 1)
            and are_below(self.printed_at, events)
            and all(0 <= caller < call for call, caller in enumerate(self.callers) if call)
            and all(earlier <= later for earlier, later in pairwise(self.first_events))
        )


def are_below(numbers: Sequence[int], limit: int) -> bool:
    """Say whether each number is an index into a sequence of that length."""
    return not numbers or (min(numbers) >= 0 and max(numbers) < limit)
