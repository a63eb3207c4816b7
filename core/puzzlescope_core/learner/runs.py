"""The order for one run of a learner's program, and the plain facts that come back from it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum

from puzzlescope_core.errors import PuzzleError
from puzzlescope_core.learner.record import Record, are_below

WINDOW_MODULES = "tkinter", "turtle", "pygame"
"""These cannot be imported: the program would open a window and wait in it."""


@dataclass(frozen=True)
class Order:
    """A puzzle's subclass adds what its tracer needs."""

    source: str
    seconds: float
    modules: Mapping[str, str] = field(default_factory=dict)
    """The sources of the modules beside the program, by their dotted names."""
    is_watched: bool = True
    """Whether the run is for the stage, and so needs a preview and all its variables."""
    arguments: Sequence[str] = ()
    """For its command line."""
    example: str = ""
    """A call to evaluate once the program has ended, in place of the puzzle's usual run."""
    tracer: str = ""
    """The module whose `carry_out` makes the run."""


class Cut(StrEnum):
    """Why a run ended before the program did."""

    SYNTAX = "syntax"
    COMPILER = "compiler"
    NO_MAIN = "no main"
    EXCEPTION = "exception"
    DEPTH = "depth"
    OUTPUT = "output"
    TIME = "time"
    LINES = "lines"
    STANDSTILL = "standstill"
    FILES = "files"
    SILENCE = "silence"
    """The run ended, or was ended, without sending a record that makes sense."""
    NO_ANSWER = "no answer"
    NO_ENTRY = "no entry"
    NO_LAYOUT = "no layout"


@dataclass(frozen=True)
class Ending:
    cut: Cut
    line: int | None = None
    name: str = ""
    """The exception's type, or the function that goes too deep."""
    text: str = ""
    """The exception's message."""
    missing: str = ""
    """The variable, attribute or module that was not found."""
    owner: str = ""
    """The type that lacks the attribute."""
    nearest: str = ""
    """An existing name that is spelt much like the missing one."""
    refusal: PuzzleError | None = None
    """The exception itself, if it is one of ours."""


@dataclass(frozen=True)
class Run:
    """A puzzle's subclass adds what its tracer has seen."""

    ending: Ending | None
    """None if the program came to its own end."""
    record: Record = field(default_factory=Record)
    is_preview: bool = False
    result: str | None = None
    """The example's value."""
    call_keys: Mapping[int, str] = field(default_factory=dict)
    """For the example's calls, a text that only a call with equal arguments has."""
    untraced: PuzzleError | None = None
    """Why the record has only what was printed, if that is so."""

    def is_consistent(self) -> bool:
        """Say whether every number points somewhere. A program can write its own record."""
        has_sound_line = self.ending is None or (self.ending.line or 0) in range(2**31)
        has_sound_keys = are_below(list(self.call_keys), len(self.record.callers))
        return self.record.is_consistent() and has_sound_line and has_sound_keys
