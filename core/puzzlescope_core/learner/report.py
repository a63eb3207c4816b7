"""What is said of a learner's program, with the run that the stage shows."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from puzzlescope_core.errors import PuzzleError
from puzzlescope_core.learner.plain_data import Column
from puzzlescope_core.learner.record import Record

Figures = dict[str, int | str | Sequence[int] | Sequence[str] | None]


class Outcome(StrEnum):
    SOLVED = "solved"
    ONE_TOWER = "one-tower"
    OFF_TASK = "off-task"
    ERROR = "error"
    STOPPED = "stopped"
    ILLEGAL = "illegal"
    UNFINISHED = "unfinished"
    UNREADABLE = "unreadable"
    WRONG = "wrong"
    INCOMPLETE = "incomplete"


class Need(StrEnum):
    """What the user can give so that a program is judged. Each is an option of `check`."""

    FORMAT = "format"
    INPUT = "input"
    CALL = "call"
    TRUST = "trust"


class Verdict(NamedTuple):
    outcome: Outcome
    sentences: tuple[PuzzleError, ...]
    """As errors, since those can be translated."""
    line: int | None = None
    """Where the fault showed."""
    cause: int | None = None
    """The line to mend, if one can be named."""
    need: Need | None = None
    mistake: str = ""
    """A name for its kind, by which a class's programs are grouped. By default, the outcome."""

    @property
    def message(self) -> str:
        return " ".join(map(str, self.sentences))

    def advised(self, advice: "Advice | None") -> "Verdict":
        """Add the advice. It never changes the outcome."""
        if advice is None:
            return self
        sentences, mistake = (*self.sentences, advice.words), advice.mistake or self.mistake
        return self._replace(sentences=sentences, cause=advice.line, mistake=mistake)


class Advice(NamedTuple):
    words: PuzzleError
    line: int | None = None
    """The line to mend."""
    mistake: str = ""


def not_judged(*sentences: PuzzleError, need: Need | None = None) -> Verdict:
    return Verdict(Outcome.UNREADABLE, sentences, need=need)


@dataclass(frozen=True)
class Report:
    verdict: Verdict | None
    """None in a preview, which is sent while the marking goes on."""
    record: Record = field(default_factory=Record)
    step_events: Column = field(default_factory=Column)
    """The event of each move, placement or removal."""
    last_event: int = -1
    """Where the run ended, or went wrong."""
    language: str | None = "python"
    """None for a program's output."""
    untraced: PuzzleError | None = None
    """Why no line is lit, if none is."""
    results: Sequence[str] = ()
    inner_results: Mapping[str, str] = field(default_factory=dict)
    """What a function gave on an exercise's calls, and on those that they made."""
    preparing: tuple[int, int] | None = None
    """While the confined Python is being prepared: this step's number, and the number of steps."""

    @property
    def failure(self) -> "Report | None":
        """The report on another input, if that one fails while this run is right."""
        return None

    def figures(self) -> Figures:
        """Return what a marker wants to know, by name."""
        return {}
