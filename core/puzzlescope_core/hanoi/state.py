"""All that the window shows of the Tower of Hanoi."""

from dataclasses import dataclass, replace
from typing import Self

from puzzlescope_core.errors import PuzzleError
from puzzlescope_core.hanoi.rules import PEG_NAMES, Pegs, Position, Puzzle, Rule
from puzzlescope_core.state import State


@dataclass(frozen=True)
class HanoiState(State):
    tab = "hanoi"
    modes = "watch", "try"
    methods = "recursive", "iterative"

    discs: int = 4
    pegs: int = 3
    rule: str = "classic"

    # By hand:
    start: str = ""
    """Each disc's peg, largest first. By default the whole tower."""
    moves: str | None = ""
    """Such as "ab ac". None leaves the game as it is."""

    @property
    def puzzle(self) -> Puzzle:
        return Puzzle(self.discs, self.pegs, Rule(self.rule))

    @property
    def positions(self) -> list[Position]:
        """The game's, from its start to the present."""
        puzzle = self.puzzle
        pegs = Pegs(puzzle, puzzle.read_position(self.start) if self.start else None)
        positions = [pegs.position]
        for move in (self.moves or "").split():
            pegs.move(*map(PEG_NAMES.index, move))
            positions.append(pegs.position)
        return positions

    def without_work(self) -> Self:
        return replace(super().without_work(), start="", moves=None)

    def sound(self) -> Self:
        try:
            _ = self.positions
        except PuzzleError as error:  # its sentence is for a player, who did not make this file
            raise ValueError("no such tower or game") from error
        return super().sound()


STATE = HanoiState
