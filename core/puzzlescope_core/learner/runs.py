"""The order for one run of a learner's program, and the plain facts that come back from it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import IntEnum, StrEnum
from typing import NamedTuple

from puzzlescope_core.errors import PuzzleError
from puzzlescope_core.learner.plain_data import Column
from puzzlescope_core.learner.record import Record, are_below

WINDOW_MODULES = "tkinter", "turtle", "pygame"
"""These cannot be imported: the program would open a window and wait in it."""


class Resize(NamedTuple):
    """Gives another number to the outermost calls of a function that get the old one."""

    function: str
    parameter: str
    old: int
    new: int
    old_discs: int
    """A list that holds this tower is given as many discs more as the call is."""


@dataclass(frozen=True)
class Order:
    source: str
    seconds: float
    modules: Mapping[str, str] = field(default_factory=dict)
    """The sources of the modules beside the program, by their dotted names."""
    is_watched: bool = True
    """Whether the run is for the stage, and so needs a preview and all its variables."""
    # For a tiler:
    figure: str = ""
    # For a Hanoi:
    answers: Sequence[str] = ()
    arguments: Sequence[str] = ()
    call: str = ""
    """An expression to evaluate once the program has ended."""
    resize: Resize | None = None


class Cut(StrEnum):
    """Why a run ended before the program did."""

    SYNTAX = "syntax"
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


class Prompt(NamedTuple):
    """A question that the program asked. The last one may have had no answer."""

    event: int
    text: str


class Transfer(NamedTuple):
    """An item that has passed from one list to another. Lists are known by their numbers."""

    event: int
    item: str
    source: int
    target: int
    lead: int
    """How many more items the source had than the target."""


class Deed(IntEnum):
    LAY = 0
    TAKE_BACK = 1
    NOTE = 2
    """A layout is added to `found`."""


class Recipe(NamedTuple):
    """How to get a placement: lay these, and take that fit at that corner."""

    laid: tuple[int, ...]
    corner: int
    fit: int


FIRST_CAVITY = -1
"""In a recipe, in place of a placement or a corner."""


@dataclass(frozen=True)
class Tiling:
    """What a tiler did. Placements and boards are numbers."""

    # By step:
    events: Column = field(default_factory=Column)
    deeds: bytes = b""
    step_boards: Column = field(default_factory=Column)
    """The board with the piece that is laid or taken back, or the one that is noted."""
    # By board, of which 0 is the empty one:
    boards_before: Column = field(default_factory=lambda: Column([0]))
    last_placements: Column = field(default_factory=lambda: Column([0]))

    recipes: Sequence[Recipe] = ()
    placements: int = 0

    def board(self, number: int) -> tuple[int, ...]:
        placements = []
        while number:
            placements.append(self.last_placements[number])
            number = self.boards_before[number]
        return tuple(reversed(placements))

    def is_consistent(self, events: int) -> bool:
        return (
            len(self.events) == len(self.deeds) == len(self.step_boards)
            and len(self.boards_before) == len(self.last_placements)
            and are_below(self.events, events)
            and are_below(self.deeds, len(Deed))
            and are_below(self.step_boards, len(self.boards_before))
            and are_below(self.last_placements[1:], len(self.recipes))
            and all(0 <= before < board for board, before in enumerate(self.boards_before) if board)
        )


@dataclass(frozen=True)
class Run:
    ending: Ending | None
    """None if the program came to its own end."""
    record: Record = field(default_factory=Record)
    is_preview: bool = False
    # Of a Hanoi:
    prompts: Sequence[Prompt] = ()
    transfers: Sequence[Transfer] = ()
    list_names: Sequence[str] = ()
    builders: Sequence[str] = ()
    """The functions that returned more than a number, such as a list of moves."""
    # Of a tiler:
    tiling: Tiling = field(default_factory=Tiling)

    def is_consistent(self) -> bool:
        """Say whether every number points somewhere. A program can write its own record."""
        events = [one.event for one in self.transfers] + [one.event for one in self.prompts]
        lists = [number for one in self.transfers for number in (one.source, one.target)]
        return (
            self.record.is_consistent()
            and self.tiling.is_consistent(len(self.record))
            and are_below(events, len(self.record))
            and are_below(lists, len(self.list_names))
            and (self.ending is None or (self.ending.line or 0) in range(2**31))
        )
