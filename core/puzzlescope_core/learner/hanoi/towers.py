"""Chooses the reading of a run's output, and the size of its tower. A run may solve several."""

from collections import Counter
from collections.abc import Collection, Sequence
from functools import cache
from itertools import groupby, islice
from typing import NamedTuple

from puzzlescope_core.errors import PuzzleError
from puzzlescope_core.hanoi import Puzzle
from puzzlescope_core.hanoi.rules import MOST_DISCS
from puzzlescope_core.learner.hanoi.judging import Attempt, attempt, names_in
from puzzlescope_core.learner.hanoi.reading import (
    Clues,
    PrintedMove,
    largest_disc_named,
    may_name_the_target_first,
    readings,
)
from puzzlescope_core.learner.printed import PrintedLine
from puzzlescope_core.learner.record import Record

_CALLS_SAMPLED = 400
_MOST_TOWERS = 64


class Choice(NamedTuple):
    """The tower to show: the first that goes wrong, or else the largest."""

    played: Attempt
    towers: int = 1


class Calls:
    """What a run's calls tell of its towers. A root is a recursion's outermost call."""

    def __init__(self, record: Record, arguments: Sequence[Sequence[object]]) -> None:
        self._record, self._arguments = record, arguments
        callers, functions = record.callers, record.functions
        calls = range(1, len(callers))
        self._nested = [call for call in calls if functions[call] == functions[callers[call]]]
        recursive = {functions[call] for call in self._nested}
        self._size_place = cache(self._find_size_place)
        self._roots = [0]
        for call in calls:
            own = call if functions[call] in recursive else 0
            self._roots.append(self._roots[callers[call]] or own)

    def root_at(self, event: int) -> int:
        return self._roots[self._record.calls[event]]

    def is_in_function(self, event: int) -> bool:
        return self._record.calls[event] > 0

    def names(self, root: int) -> list[str]:
        """The texts that were passed to it and to the calls after it, the commonest first."""
        passed = self._arguments[root : root + _CALLS_SAMPLED]
        texts = (v.strip() for values in passed for v in values if type(v) is str and len(v) < 40)
        common = Counter(texts).most_common()
        return [text for text, _ in common if any(map(str.isalpha, text))][:8]

    def size_of(self, root: int) -> int | None:
        place = self._size_place(self._record.functions[root])
        size = None if place is None else self._arguments[root][place]
        return size if type(size) is int and 1 <= size <= MOST_DISCS else None

    def size_places(self) -> dict[str, int]:
        places = {name: self._size_place(name) for name in set(self._record.functions)}
        return {name: place for name, place in places.items() if place is not None}

    def size_at(self, event: int) -> object:
        """That of the innermost call that has one."""
        for call in reversed(self._record.open_calls(event)):
            if (place := self._size_place(self._record.functions[call])) is not None:
                return self._arguments[call][place]
        return None

    def size_behind(self, moves: Sequence[PrintedMove]) -> int | None:
        """The number of discs that the call which made those moves was asked to move."""
        record, first, last = self._record, moves[0].line.event, moves[-1].line.event
        if (root := self.root_at(first)) and root == self.root_at(last):
            return self.size_of(root)
        # The moves may have been gathered first, and printed afterwards.
        names, roots = set(names_in(moves)), sorted(set(self._roots) - {0})
        sizes = {self.size_of(r) for r in roots[:_MOST_TOWERS] if names & self._texts_of(r)}
        if len(sizes) == 1 and not root:
            return sizes.pop()
        shared = set(record.open_calls(first)) & set(record.open_calls(last))
        for call in sorted(shared) if first != last else ():
            numbers = [value for value in self._arguments[call] if type(value) is int]
            if len(numbers) == 1 and 1 <= numbers[0] <= MOST_DISCS:
                return numbers[0]
        return None

    def _texts_of(self, call: int) -> set[str]:
        return {value for value in self._arguments[call] if type(value) is str}

    def _find_size_place(self, function: str) -> int | None:
        """That of the one argument that shrinks in every call of the function by itself."""
        record, arguments = self._record, self._arguments
        nested = islice(
            (c for c in self._nested if record.functions[c] == function), _CALLS_SAMPLED
        )
        shrinking = [
            {
                place
                for place, (inner, outer) in enumerate(
                    zip(arguments[call], arguments[record.callers[call]], strict=False)
                )
                if type(inner) is int and type(outer) is int and inner < outer
            }
            for call in nested
        ]
        places = set.intersection(*shrinking) if shrinking else set()
        if len(places) > 1:  # numbered pegs may shrink by chance; the discs usually come first
            return 0 if 0 in places else None
        return places.pop() if places else None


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
        if not 1 < len(inner) <= _MOST_TOWERS:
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
                    self.doubt = _counted_from_zero(played.puzzle.discs)
                    return None
                if is_plain and plain is None:
                    plain = played
            if plain and len(plain.printed) >= len(prints) * 0.99:
                break  # what was printed is read, so no other reading can be better
        if plain and self._may_be_read_backwards(plain):
            self.doubt = PuzzleError(
                "The moves solve the tower only if each line names its target first, so it is not "
                "judged. Print the source first, such as: A -> C"
            )
            return None
        return plain and (self._as_several(plain.printed) or Choice(plain))

    def _may_be_read_backwards(self, played: Attempt) -> bool:
        if played.is_legal or not may_name_the_target_first(played.printed[0]):
            return False
        swapped = [one._replace(source=one.target, target=one.source) for one in played.printed]
        return (attempt(swapped, self._puzzle).tower_moved or 0) > 1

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
                    and len(parts) < _MOST_TOWERS
                ):
                    break
            else:
                return None
            parts.append(part)
            moves = moves[end:]
        sizes = [part.puzzle.discs for part in parts]
        is_series = len({part.printed[0].source for part in parts}) == 1 and 1 not in sizes[1:-1]
        return _choice_among(parts) if is_series and len(parts) > 1 and max(sizes) > 1 else None


def _counted_from_zero(called: int) -> PuzzleError:
    """The call's number is either the largest disc's, or a size that the base case overshoots."""
    return PuzzleError(
        "The call says {called}, but the moves solve a tower of {more}, with a disc 0. So it is "
        "not judged. If {called} discs are meant, the base case makes a move too many. If {more} "
        "are, set discs = {more} and pass discs - 1.",
        called=called,
        more=called + 1,
    )


def _is_solved(played: Attempt) -> bool:
    return played.tower_moved == played.puzzle.discs


def _choice_among(parts: Sequence[Attempt]) -> Choice:
    largest = max(parts, key=lambda part: part.puzzle.discs)
    return Choice(next((part for part in parts if not _is_solved(part)), largest), len(parts))
