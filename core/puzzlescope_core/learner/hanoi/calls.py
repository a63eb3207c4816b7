"""Reads from a run's calls the names of its pegs and the sizes of its towers."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import islice

from puzzlescope_core.hanoi.rules import MOST_DISCS
from puzzlescope_core.learner.hanoi.judging import names_in
from puzzlescope_core.learner.hanoi.reading import PrintedMove
from puzzlescope_core.learner.record import Record

MOST_TOWERS = 64
_CALLS_SAMPLED = 400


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
        if type(size) is not int or not 1 <= size <= MOST_DISCS:
            return None
        return None if self._has_lower_bound(root, size) else size

    def has_whole_recursion(self, discs: int) -> bool:
        """Whether one makes just the calls that such a tower needs, down to 1 disc or to none."""
        functions = self._record.functions
        calls = Counter(
            root for call, root in enumerate(self._roots) if functions[call] == functions[root]
        )
        whole = 2**discs - 1, 2 ** (discs + 1) - 1
        return any(root and count in whole for root, count in calls.items())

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
        sizes = {self.size_of(r) for r in roots[:MOST_TOWERS] if names & self._texts_of(r)}
        if len(sizes) == 1 and not root:
            return sizes.pop()
        shared = set(record.open_calls(first)) & set(record.open_calls(last))
        for call in sorted(shared) if first != last else ():
            numbers = [value for value in self._arguments[call] if type(value) is int]
            if len(numbers) == 1 and 1 <= numbers[0] <= MOST_DISCS:
                return numbers[0]
        return None

    def _has_lower_bound(self, root: int, largest: int) -> bool:
        """As the 0 in `move(0, 3, ...)`, for the discs from 0 to 3. It never changes."""
        functions = self._record.functions
        near = range(root, min(root + _CALLS_SAMPLED, len(functions)))
        passed = (self._arguments[call] for call in near if functions[call] == functions[root])
        return any(
            type(first) is int and 1 != first < largest and all(one == first for one in others)
            for first, *others in zip(*passed, strict=False)
        )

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
