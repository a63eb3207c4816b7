"""What a run leaves behind. It is kept in columns of numbers, so that it crosses a pipe quickly."""

import copyreg
from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from functools import partial
from typing import NamedTuple

from puzzlescope_core.errors import PuzzleError

Variables = tuple[tuple[str, str], ...]
"""Each name with its value as text."""

# A sentence must reach the window with its template, to be translated there.
copyreg.pickle(PuzzleError, lambda it: (partial(PuzzleError, it.template, **it.values), ()))


class Outcome(StrEnum):
    SOLVED = "solved"
    ERROR = "error"
    STOPPED = "stopped"
    ILLEGAL = "illegal"
    UNFINISHED = "unfinished"
    UNREADABLE = "unreadable"
    WRONG = "wrong"
    INCOMPLETE = "incomplete"


class Verdict(NamedTuple):
    outcome: Outcome
    sentences: tuple[PuzzleError, ...]
    """As errors, since those can be translated."""
    line: int | None = None

    @property
    def message(self) -> str:
        return " ".join(map(str, self.sentences))


def _column() -> Sequence[int]:
    return array("i")


@dataclass(frozen=True)
class Record:
    """Events and calls are numbered from 0. Call 0 is the program's top level."""

    # By event:
    lines: Sequence[int] = field(default_factory=_column)
    """From 1. It is 0 where the top level calls a function on the learner's behalf."""
    calls: Sequence[int] = field(default_factory=_column)
    snapshot_numbers: Sequence[int] = field(default_factory=_column)
    # By call:
    callers: Sequence[int] = field(default_factory=_column)
    first_events: Sequence[int] = field(default_factory=_column)
    last_events: Sequence[int] = field(default_factory=_column)
    functions: Sequence[str] = ()
    # By print:
    printed: Sequence[str] = ()
    printed_at: Sequence[int] = field(default_factory=_column)

    snapshots: Sequence[Variables | None] = ()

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


@dataclass(frozen=True)
class Report:
    verdict: Verdict | None
    """None in a preview, which is sent while a long run goes on."""
    record: Record = field(default_factory=Record)
    step_events: Sequence[int] = field(default_factory=_column)
    """The event of each move, placement or removal."""
    last_event: int = -1
    """Where the run ended, or went wrong."""

    def figures(self) -> dict[str, int | None]:
        """The numbers that a marker wants, by name."""
        return {}
