"""Splits a run's actions into its towers, and finds the size of each that was not given one."""

from collections.abc import Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from puzzlescope_core.hanoi import Puzzle
from puzzlescope_core.hanoi.rules import MOST_DISCS
from puzzlescope_core.learner.hanoi.actions import Action, pegs_in
from puzzlescope_core.learner.hanoi.recursion import Recursion, Root
from puzzlescope_core.learner.hanoi.referee import Attempt, attempt
from puzzlescope_core.learner.record import Record

_MOST_TOWERS = 64


class Tower(NamedTuple):
    played: Attempt
    root: Root | None
    """The one call that made all its moves, if there is one."""


class Sizer:
    def __init__(
        self, puzzle: Puzzle, source: str, record: Record, recursion: Recursion, pegs: Sequence[str]
    ) -> None:
        """`pegs` are names that the run may not use, such as the spare's when one disc moves."""
        self._puzzle, self._record, self._recursion, self._pegs = puzzle, record, recursion, pegs
        self._source_lines = source.split("\n")

    def towers(self, actions: Sequence[Action], given: int | None) -> list[Tower]:
        """Return none if there are no actions, or if a tower has more pegs than the puzzle."""
        if not actions:
            return []
        parts = self._parts(actions)
        roots = [root for root, _ in parts]
        is_gathered = not self._recursion.is_in_root(actions[0].event)
        is_one_call = len({root and root.size for root in roots}) == 1 and is_gathered
        whole = self._tower(actions, roots[0] if len(parts) == 1 or is_one_call else None, given)
        if (whole and whole.played.is_solved) or not 1 < len(parts) <= _MOST_TOWERS:
            return [whole] if whole else []
        several = [tower for root, some in parts if (tower := self._tower(some, root, None))]
        if len(several) == len(parts) and self._are_several(several, is_gathered, given):
            return several
        return [whole] if whole else []

    def _parts(self, actions: Sequence[Action]) -> list[tuple[Root | None, Sequence[Action]]]:
        """Cut where another recursion begins or, with no recursion, where other lines come."""
        recursion = self._recursion
        if recursion.roots:
            is_gathered = not any(recursion.is_in_root(action.event) for action in actions)
            maker_of = recursion.maker_of if is_gathered else recursion.root_at
            by_root = groupby(actions, lambda action: maker_of(action.event))
            return [(root, list(some)) for root, some in by_root]
        starts = [place for place, action in enumerate(actions) if action.follows_gap and place]
        return [(None, actions[start:end]) for start, end in pairwise([0, *starts, len(actions)])]

    def _are_several(self, towers: Sequence[Tower], is_gathered: bool, given: int | None) -> bool:
        """Otherwise they are the parts of one tower, and that is unsolved."""
        sizes = [tower.played.puzzle.discs for tower in towers]
        if given and given not in sizes:
            return False
        if is_gathered or not all(root for _, root in towers):
            starts = {tower.played.actions[0].source for tower in towers}
            return len(starts) == 1 and towers[0].played.is_solved and 1 not in sizes[1:]
        callers = {self._record.callers[root.call] for _, root in towers if root}
        return not any(max(sizes) + 1 in self._recursion.numbers(c).values() for c in callers if c)

    def _tower(
        self, actions: Sequence[Action], root: Root | None, given: int | None
    ) -> Tower | None:
        if len(pegs_in(actions)) > self._puzzle.pegs:
            return None
        size = given or actions[0].lead or (root and root.size)
        played = attempt(actions, self._puzzle, min(max(size or 1, 1), MOST_DISCS), self._pegs)
        if not given and not actions[0].lead and not (size and played.is_solved):
            played = attempt(actions, self._puzzle, self._size_of(actions, root), self._pegs)
        return Tower(played, root)

    def _size_of(self, actions: Sequence[Action], root: Root | None) -> int:
        """Return the size of the call behind the actions, or else of the tower that they move."""
        unnamed = [action._replace(disc=None) for action in actions]
        endless = attempt(unnamed, self._puzzle)
        moved = endless.tower_moved or 0
        if root and root.size:
            counts_moves = moved > 2 and root.size in (2**moved - 1, 2**moved)
            return moved if counts_moves or self._counts_from_zero(root, moved) else root.size
        moves, numbers = len(actions), {action.disc or "" for action in actions}
        is_whole = self._puzzle.is_classic and moves & (moves + 1) == 0
        if endless.is_legal:
            size = endless.discs_moved
        else:
            size = moves.bit_length() if is_whole and moves > 1 else endless.discs_moved + 1
        if all(name.isdecimal() for name in numbers):  # the smallest disc's moves may be missing
            largest = max(map(int, numbers))
            size = largest if size < largest <= len(numbers) + 1 else size
        return min(size, MOST_DISCS)

    def _counts_from_zero(self, root: Root, moved: int) -> bool:
        """Say whether the call names the largest disc, as `move(discs - 1)` and `move(0, 2)` do."""
        line = self._record.lines[self._record.first_events[root.call] - 1]
        code = "".join(self._source_lines[line - 1 : line]).replace(" ", "")
        numbers = list(self._recursion.numbers(root.call).values())
        return moved - 1 == root.size and ("-1" in code or numbers[:2] == [0, root.size])
