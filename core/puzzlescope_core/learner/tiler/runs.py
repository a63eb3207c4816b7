"""The order for one run of a tiler, and the facts that come back from it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from typing import NamedTuple

from puzzlescope_core.learner.plain_data import Column
from puzzlescope_core.learner.record import are_below
from puzzlescope_core.learner.runs import Order, Run


@dataclass(frozen=True)
class TilerOrder(Order):
    tracer: str = "puzzlescope_core.learner.tiler.tracer"
    figure: str = ""
    """As JSON."""
    figure_name: str = ""
    """What an example calls it."""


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
class TilerRun(Run):
    tiling: Tiling = field(default_factory=Tiling)

    def is_consistent(self) -> bool:
        return super().is_consistent() and self.tiling.is_consistent(len(self.record))
