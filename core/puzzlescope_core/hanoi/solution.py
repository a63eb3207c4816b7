"""Running a solution from any move on. Whole calls are skipped by their length, never played."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property, lru_cache
from itertools import accumulate, chain
from typing import NamedTuple

from puzzlescope_core.arguments import member, require, whole_number
from puzzlescope_core.errors import PuzzleError
from puzzlescope_core.hanoi.iterative import iterate
from puzzlescope_core.hanoi.recursive import Action, Call, body, length
from puzzlescope_core.hanoi.rules import Move, Position, Puzzle

_LONGEST_REMEMBERED_CALL = 1024


class Method(StrEnum):
    RECURSIVE = "recursive"
    ITERATIVE = "iterative"


class Activation(NamedTuple):
    """An unfinished call: which line of its body is running, and how many moves came before it."""

    call: Call
    line: int
    began: int


Stack = tuple[Activation, ...]
"""Outermost call first."""


class Step(NamedTuple):
    """Move `number` and the position after it. Step 0 is the start, with no move."""

    number: int
    move: Move | None
    position: Position
    stack: Stack = ()


@dataclass(frozen=True)
class Solution:
    """A sequence of moves that can be entered anywhere. Get one from `solve` or `shortest_path`."""

    puzzle: Puzzle
    start: Position
    _actions: tuple[Action, ...] = field(repr=False)
    method: Method = Method.RECURSIVE

    @property
    def length(self) -> int:
        return self._starts[-1]

    def position_after(self, moves: int) -> Position:
        moves = self._checked("moves", moves)
        position, actions = self.start, self._actions
        while moves:
            for action in actions:
                if length(action) > moves:
                    actions = body(action) if isinstance(action, Call) else ()
                    break
                position = action.applied_to(position)
                moves -= length(action)
        return position

    def moves(self, after: int = 0) -> Iterator[Move]:
        """The moves that follow the first `after`."""
        after = self._checked("after", after)
        if self.method is Method.ITERATIVE:
            return iterate(self.puzzle, self.position_after(after), after)
        first = bisect_right(self._starts, after) - 1
        return chain.from_iterable(_runs(self._actions[first:], after - self._starts[first]))

    def steps(self, first: int = 0) -> Iterator[Step]:
        """Every step from number `first` on, each with its position and call stack."""
        done = max(whole_number("first", first) - 1, 0)
        position = self.position_after(done)
        if first == 0:
            yield Step(0, None, position)
        if self.method is Method.ITERATIVE:
            told: Iterator[tuple[Move, Stack]] = ((move, ()) for move in self.moves(done))
        else:
            told = _narrate(self._actions, done)
        for number, (move, stack) in enumerate(told, done + 1):
            position = move.applied_to(position)
            yield Step(number, move, position, stack)

    @cached_property
    def _starts(self) -> list[int]:
        return list(accumulate(map(length, self._actions), initial=0))

    def _checked(self, name: str, moves: int) -> int:
        moves = whole_number(name, moves)
        if not 0 <= moves <= self.length:
            raise PuzzleError("The last move is number {last}.", last=f"{self.length:,}")
        return moves


def solve(puzzle: Puzzle, method: Method = Method.RECURSIVE) -> Solution:
    """The tower's way from the first peg to the last."""
    require("puzzle", puzzle, Puzzle)
    method = member("method", method, Method)
    if method is Method.ITERATIVE and not puzzle.is_classic:
        raise PuzzleError("The iterative method is for three pegs and the classic rule.")
    return Solution(puzzle, puzzle.start, (tower_of(puzzle),), method)


def tower_of(puzzle: Puzzle) -> Call:
    """The call that solves it."""
    last = puzzle.pegs - 1
    return Call(puzzle.discs, 0, last, tuple(range(1, last)), puzzle.rule)


def milestones(solution: Solution, smallest: int) -> Iterator[tuple[int, Move]]:
    """The moves of the discs from `smallest` up, with their numbers."""

    def within(actions: Sequence[Action], done: int) -> Iterator[tuple[int, Move]]:
        for action in actions:
            if isinstance(action, Move):
                if action.disc >= smallest:
                    yield done + 1, action
            elif action.largest >= smallest:
                yield from within(body(action), done)
            done += length(action)

    return within(solution._actions, 0)


def _narrate(
    actions: Sequence[Action],
    skip: int,
    caller: Call | None = None,
    began: int = 0,
    above: Stack = (),
) -> Iterator[tuple[Move, Stack]]:
    """The recursion itself, leaving out the first `skip` moves of the whole solution."""
    done = began
    for line, action in enumerate(actions):
        if done + length(action) > max(skip, done):
            stack = (*above, Activation(caller, line, began)) if caller else above
            if isinstance(action, Move):
                yield action, stack
            else:
                yield from _narrate(body(action), skip, action, done, stack)
        done += length(action)


def _runs(actions: Sequence[Action], skip: int) -> Iterator[tuple[Move, ...]]:
    """The same recursion in bulk: small calls recur so often that their moves are remembered."""
    for action in actions:
        if skip < length(action):
            if isinstance(action, Call) and length(action) > _LONGEST_REMEMBERED_CALL:
                yield from _runs(body(action), skip)
            else:
                yield _moves_of(action)[skip:]
        skip = max(skip - length(action), 0)


@lru_cache(maxsize=4096)
def _moves_of(action: Action) -> tuple[Move, ...]:
    return (action,) if isinstance(action, Move) else sum(map(_moves_of, body(action)), ())
