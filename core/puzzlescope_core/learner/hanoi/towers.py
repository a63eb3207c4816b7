"""Chooses the reading of a run's output, and the size of its tower. A run may solve several."""

from collections.abc import Collection, Sequence
from itertools import groupby
from typing import NamedTuple

from puzzlescope_core.errors import PuzzleError
from puzzlescope_core.hanoi import Puzzle
from puzzlescope_core.hanoi.rules import MOST_DISCS
from puzzlescope_core.learner.hanoi.calls import MOST_TOWERS, Calls
from puzzlescope_core.learner.hanoi.doubts import (
    doubt_of_direction,
    doubt_of_disc_zero,
    doubt_of_omissions,
)
from puzzlescope_core.learner.hanoi.judging import Attempt, attempt, names_in
from puzzlescope_core.learner.hanoi.reading import Clues, PrintedMove, largest_disc_named, readings
from puzzlescope_core.learner.printed import PrintedLine


class Choice(NamedTuple):
    """The tower to show: the first that goes wrong, or else the largest."""

    played: Attempt
    towers: int = 1


class Towers:
    def __init__(
        self, puzzle: Puzzle, calls: Calls, asked: int | None, numbers: Collection[int] = ()
    ) -> None:
        """`asked` is the size that the program was given; `numbers` are others that it holds."""
        self._puzzle, self._calls, self._asked, self._numbers = puzzle, calls, asked, numbers
        self.doubt: PuzzleError | None = None
        """Why there is no choice, if more can be said than that no moves were seen."""

    def choose(self, prints: Sequence[PrintedLine]) -> Choice | None:
        roots = [
            (root, list(lines))
            for root, lines in groupby(prints, lambda line: self._calls.root_at(line.event))
        ]
        inner = [(root, lines) for root, lines in roots if root]
        whole = self._choose_within(prints, inner[0][0] if inner else 0)
        if not 1 < len(inner) <= MOST_TOWERS:
            return whole
        makers = (
            {self._calls.root_at(move.line.event) for move in whole.played.printed}
            if whole
            else set()
        )
        if whole and _is_solved(whole.played) and len(makers) > 1:
            return whole
        if 0 in makers:
            return whole  # the top level makes a move between two calls, so all are one tower
        parts = [one.played for root, lines in inner if (one := self._choose_within(lines, root))]
        return _choice_among(parts) if parts else whole

    def _choose_within(self, prints: Sequence[PrintedLine], root: int) -> Choice | None:
        calls, plain = self._calls, None
        sizes = {self._asked, calls.size_of(root) if root else None}
        clues = Clues(
            calls.names(root), [size for size in sizes if size], calls.is_in_function, calls.size_at
        )
        for moves, is_plain in readings(prints, clues):
            pegs = len(names_in(moves))
            if pegs > self._puzzle.pegs:
                if is_plain and plain is None:
                    self.doubt = PuzzleError(
                        "The moves name {names} pegs, but this puzzle has {pegs}.",
                        names=pegs,
                        pegs=self._puzzle.pegs,
                    )
                continue
            if not is_plain and not clues.sizes and len(moves) < min(7, len(prints) - 3):
                continue  # a few of many lines may solve a small tower by chance
            on_endless_tower = attempt(moves, self._puzzle)
            moved = on_endless_tower.tower_moved or 0
            is_solution = moved > 1 or moved == len(moves)  # one disc may wander anywhere
            if is_solution or (is_plain and plain is None):
                played = self._on_its_own_tower(on_endless_tower, clues)
                if _is_solved(played):
                    return Choice(played)
                if not self._asked and moved - 1 == played.puzzle.discs == largest_disc_named(
                    moves
                ):
                    self.doubt = doubt_of_disc_zero(played.puzzle.discs)
                    return None
                if is_plain and plain is None:
                    plain = played
            if plain and len(plain.printed) >= len(prints) * 0.99:
                break  # what was printed is read, so no other reading can be better
        if plain is None:
            return None
        if several := self._as_several(plain.printed):
            return several
        if doubt := doubt_of_direction(plain) or doubt_of_omissions(plain, prints, calls):
            self.doubt = doubt
            return None
        return Choice(plain)

    def _on_its_own_tower(self, played: Attempt, clues: Clues) -> Attempt:
        moves, moved = played.printed, played.tower_moved
        called = self._calls.size_behind(moves)
        if moved and called in (2**moved - 1, 2**moved) and moved > 2:
            called = moved  # what shrinks is the number of moves to go
        if called and self._asked in (None, called + 1) and moved == called + 1:
            # A program may number its discs from 0, and pass one less than it has.
            called = moved if moved == self._asked or moved in self._numbers else called
        elif called and self._asked == called + 1:
            called = self._asked
        size = called or (moved if moved and moved > (self._asked or 0) else self._asked)
        if not called and not self._asked:
            whole = len(moves).bit_length() if len(moves) & (len(moves) + 1) == 0 else 0
            shown = played.discs_moved if played.is_legal else max(played.discs_moved + 1, whole)
            size = max(largest_disc_named(moves) or 0, shown)
            if not played.is_legal and whole > 1 and self._puzzle.is_classic:
                size = whole
        spare_names = clues.names if len(clues.names) == self._puzzle.pegs else ()
        return attempt(moves, self._puzzle, min(size or 1, MOST_DISCS), list(spare_names))

    def _as_several(self, moves: Sequence[PrintedMove]) -> Choice | None:
        """A tower ends where it is whole and the next starts afresh, but not within a recursion."""
        parts: list[Attempt] = []
        while moves:
            played = attempt(moves, self._puzzle)
            ends = [2**discs - 1 for discs in range(len(played.legal).bit_length(), 0, -1)]
            for end in (end for end in ends if end <= len(played.legal)):
                is_apart = end == len(moves) or moves[end].place > moves[end - 1].place + 1
                roots = {self._calls.root_at(move.line.event) for move in moves[end - 1 : end + 1]}
                if end < len(moves) and len(roots) == 1 and 0 not in roots:
                    continue
                size = end.bit_length()
                if self._calls.size_behind(moves[:end]) not in (None, size) and roots != {0}:
                    continue
                part = attempt(moves[:end], self._puzzle, size)
                if (
                    (is_apart or end > 3 or len(roots) > 1)
                    and _is_solved(part)
                    and len(parts) < MOST_TOWERS
                ):
                    break
            else:
                return None
            parts.append(part)
            moves = moves[end:]
        sizes = [part.puzzle.discs for part in parts]
        is_series = len({part.printed[0].source for part in parts}) == 1 and 1 not in sizes[1:-1]
        return _choice_among(parts) if is_series and len(parts) > 1 and max(sizes) > 1 else None


def _is_solved(played: Attempt) -> bool:
    return played.tower_moved == played.puzzle.discs


def _choice_among(parts: Sequence[Attempt]) -> Choice:
    largest = max(parts, key=lambda part: part.puzzle.discs)
    return Choice(next((part for part in parts if not _is_solved(part)), largest), len(parts))
