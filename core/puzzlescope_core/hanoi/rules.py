"""Puzzles, positions and the moves that the rules allow."""

from collections.abc import Collection
from dataclasses import dataclass
from enum import StrEnum
from random import Random
from typing import NamedTuple

from puzzlescope_core.arguments import ArgumentError, member, require, whole_number
from puzzlescope_core.errors import PuzzleError

PEG_NAMES = "abcdef"
MOST_DISCS = 64

Position = tuple[int, ...]
"""Each disc's peg, smallest disc first. Every such tuple is legal, since size fixes the order."""


class IllegalMoveError(PuzzleError):
    """A move that the rules refuse, with the reason."""


class Rule(StrEnum):
    CLASSIC = "classic"
    CYCLIC = "cyclic"
    ADJACENT = "adjacent"

    def allows(self, source: int, target: int) -> bool:
        if self is Rule.CYCLIC:
            return target == (source + 1) % 3
        if self is Rule.ADJACENT:
            return abs(source - target) == 1
        return source != target


class Move(NamedTuple):
    disc: int
    source: int
    target: int

    def __str__(self) -> str:
        return f"{PEG_NAMES[self.source]} -> {PEG_NAMES[self.target]}"

    def reversed(self) -> "Move":
        return Move(self.disc, self.target, self.source)

    def applied_to(self, position: Position) -> Position:
        return (*position[: self.disc - 1], self.target, *position[self.disc :])


@dataclass(frozen=True)
class Puzzle:
    """Take a tower from the first peg to the last."""

    discs: int
    pegs: int = 3
    rule: Rule = Rule.CLASSIC

    def __post_init__(self) -> None:
        object.__setattr__(self, "discs", whole_number("discs", self.discs))
        object.__setattr__(self, "pegs", whole_number("pegs", self.pegs))
        object.__setattr__(self, "rule", member("rule", self.rule, Rule))
        if not 1 <= self.discs <= MOST_DISCS:
            raise PuzzleError("The number of discs must be from 1 to {most}.", most=MOST_DISCS)
        if not 3 <= self.pegs <= len(PEG_NAMES):
            raise PuzzleError("The number of pegs must be from 3 to {most}.", most=len(PEG_NAMES))
        if self.pegs != 3 and self.rule is not Rule.CLASSIC:
            raise PuzzleError("The cyclic and adjacent rules are for three pegs.")

    @property
    def is_classic(self) -> bool:
        return self.pegs == 3 and self.rule is Rule.CLASSIC

    @property
    def start(self) -> Position:
        return (0,) * self.discs

    @property
    def goal(self) -> Position:
        return (self.pegs - 1,) * self.discs

    def scrambled(self, random: Random) -> Position:
        """Any position but the goal."""
        while True:
            position = tuple(random.randrange(self.pegs) for _ in range(self.discs))
            if position != self.goal:
                return position

    def read_position(self, text: str) -> Position:
        """From peg names, largest disc first, such as "baa"."""
        require("text", text, str)
        names = PEG_NAMES[: self.pegs]
        if len(text) != self.discs or not set(text.lower()) <= set(names):
            raise PuzzleError(
                "A position names the peg ({names}) of each disc, largest first, like {example}.",
                names=", ".join(names),
                example="b" + "a" * (self.discs - 1),
            )
        return tuple(names.index(name) for name in reversed(text.lower()))


def position_of(name: str, value: Position) -> Position:
    require(name, value, Collection, "a tuple of pegs")
    return tuple(whole_number(f"each peg in {name}", peg) for peg in value)


class Pegs:
    """Stacks of discs that refuse an illegal move."""

    def __init__(self, puzzle: Puzzle, position: Position | None = None) -> None:
        require("puzzle", puzzle, Puzzle)
        position = position_of("position", position or puzzle.start)
        if len(position) != puzzle.discs or not set(position) <= set(range(puzzle.pegs)):
            wanted = f"{puzzle.discs} pegs, each from 0 to {puzzle.pegs - 1}"
            raise ArgumentError("position", wanted, position)
        self._rule = puzzle.rule
        self._stacks: list[list[int]] = [[] for _ in range(puzzle.pegs)]
        for disc, peg in reversed(list(enumerate(position, 1))):
            self._stacks[peg].append(disc)

    @property
    def position(self) -> Position:
        pegs = {disc: peg for peg, stack in enumerate(self._stacks) for disc in stack}
        return tuple(pegs[disc] for disc in sorted(pegs))

    def top(self, peg: int) -> int | None:
        if peg not in range(len(self._stacks)):
            raise IllegalMoveError("There is no such peg.")
        stack = self._stacks[int(peg)]
        return stack[-1] if stack else None

    def move(self, source: int, target: int) -> Move:
        """Move the top disc of one peg to another, or raise IllegalMoveError."""
        disc, below = self.top(source), self.top(target)
        source, target = int(source), int(target)
        if disc is None:
            raise IllegalMoveError("Peg {peg} has no disc to move.", peg=PEG_NAMES[source])
        if source == target:
            raise IllegalMoveError("The disc is already on peg {peg}.", peg=PEG_NAMES[source])
        if not self._rule.allows(source, target):
            if self._rule is Rule.CYCLIC:
                raise IllegalMoveError("Discs may only go round the circle: a → b → c → a.")
            raise IllegalMoveError("Discs may only go to a neighbouring peg.")
        if below is not None and below < disc:
            raise IllegalMoveError(
                "Disc {disc} cannot rest on the smaller disc {below}.", disc=disc, below=below
            )
        self._stacks[target].append(self._stacks[source].pop())
        return Move(disc, source, target)
