"""A verdict on a Tower of Hanoi, with the moves of the run that the stage shows."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from puzzlescope_core.hanoi import Move, Position, Puzzle
from puzzlescope_core.hanoi.rules import PEG_NAMES
from puzzlescope_core.learner.hanoi.task import Reading
from puzzlescope_core.learner.report import Figures, Report


@dataclass(frozen=True)
class HanoiReport(Report):
    puzzle: Puzzle = field(default_factory=lambda: Puzzle(3))
    names: Sequence[str] = tuple(PEG_NAMES)
    """The program's own, from left to right."""
    positions: bytes = b""
    """The start and the position after each legal move, one after another."""
    legal_moves: bytes = b""
    """Three bytes for each."""
    refused: Move | None = None
    """The first illegal move. Its disc is 0 if there was none to take."""
    moves_printed: int = 0
    fewest: int | None = None
    size_parameters: Mapping[str, str] = field(default_factory=dict)
    """By function, the parameter that holds the number of discs."""
    is_sized: bool = False
    """Whether the puzzle's discs are known to be those of this run."""
    sizes: Sequence[int] = ()
    """All that were tried, in rising order."""
    reading: Reading = field(default_factory=Reading)
    rivals: Sequence[str] = ()
    """Formats that fit and disagree, for the user to choose from."""
    other_size: "HanoiReport | None" = None

    @property
    def failure(self) -> "HanoiReport | None":
        return self.other_size

    def position(self, moves: int) -> Position:
        discs = self.puzzle.discs
        return tuple(self.positions[moves * discs : (moves + 1) * discs]) or self.puzzle.start

    def move(self, number: int) -> Move:
        return Move(*self.legal_moves[3 * number - 3 : 3 * number])

    def figures(self) -> Figures:
        return {
            "discs": self.puzzle.discs if self.is_sized else None,
            "moves": self.moves_printed,
            "fewest": self.fewest,
            "move": len(self.step_events) + 1 if self.refused else None,
            "sizes": self.sizes,
            "format": self.reading.format,
            "input": self.reading.answers,
            "call": self.reading.call,
        }
