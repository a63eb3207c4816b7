"""Reads from a run's calls which function calls itself, and which argument shrinks when it does."""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from puzzlescope_core.hanoi.rules import MOST_DISCS
from puzzlescope_core.learner.hanoi.runs import HanoiRun

_CALLS_SAMPLED = 400
_LONGEST_CYCLE = 3  # of functions that call each other
_MOST_TEXTS = 8


class Root(NamedTuple):
    """The outermost call of a recursion."""

    call: int
    size: int | None


class Recursion:
    def __init__(self, run: HanoiRun, known: Mapping[str, str] | None = None) -> None:
        """`known` are another run's `size_parameters`, since one disc may need no second call."""
        self._record, self._builders = run.record, run.builders
        self._numbers: dict[int, dict[str, int]] = {}
        nested = self._nested_calls()
        self.calls_itself = bool(nested)
        shrinking = {function: self._shrinking(pairs) for function, pairs in nested.items()}
        self.size_parameters = {f: name for f, name in shrinking.items() if name} | dict(
            known or {}
        )
        self.roots = list(self._find_roots({*nested, *self.size_parameters}))
        self._starts = [run.record.first_events[root.call] for root in self.roots]
        self.largest_size = max((root.size or 0 for root in self.roots), default=0)
        self.texts = self._passed_texts()
        """The texts that were passed to functions, and so may be the pegs' names."""

    def numbers(self, call: int) -> dict[str, int]:
        """Return its arguments that are whole numbers, by name."""
        if call not in self._numbers:
            variables = self._record.variables(self._record.first_events[call]) or ()
            whole = ((name, text) for name, text in variables if text.lstrip("-").isdecimal())
            self._numbers[call] = {name: int(text) for name, text in whole if len(text) < 18}
        return self._numbers[call]

    def was_passed(self, size: int | str) -> bool:
        """Say whether one of the first calls got that number, or that number as text."""
        calls = range(1, min(len(self._record.callers), _CALLS_SAMPLED))
        outer = (call for call in calls if len(self._record.open_calls(self._event_of(call))) < 4)
        wanted = {str(size), repr(str(size))}
        return any(not wanted.isdisjoint(self._record.arguments(call)) for call in outer)

    def is_in_function(self, event: int) -> bool:
        return bool(len(self._record)) and self._record.calls[event] > 0

    def root_at(self, event: int) -> Root | None:
        place = bisect_right(self._starts, event)
        root = self.roots[place - 1] if place else None
        return root if root and event <= self._record.last_events[root.call] else None

    def is_in_root(self, event: int) -> bool:
        return self.root_at(event) is not None

    def maker_of(self, event: int) -> Root | None:
        """Return the root in which a move is made, or else the latest that may have gathered it."""
        if root := self.root_at(event):
            return root
        place = bisect_right(self._starts, event)
        earlier = reversed(self.roots[max(place - _LONGEST_CYCLE, 0) : place])
        return next(filter(self._may_gather_moves, earlier), None)

    def size_at(self, event: int) -> int | None:
        """Return the number of discs in the innermost open call that takes one."""
        calls = reversed(self._record.open_calls(event)) if len(self._record) else ()
        return next((size for call in calls if (size := self._size_of(call)) is not None), None)

    def _may_gather_moves(self, root: Root) -> bool:
        """One that takes only a number and returns a number, such as a count, cannot."""
        takes_pegs = len(self._record.arguments(root.call)) >= 3
        return takes_pegs or self._record.functions[root.call] in self._builders

    def _event_of(self, call: int) -> int:
        return self._record.first_events[call]

    def _size_of(self, call: int) -> int | None:
        return self.numbers(call).get(self.size_parameters.get(self._record.functions[call], ""))

    def _nested_calls(self) -> dict[str, list[tuple[int, int]]]:
        """Return for each function some of its calls, each with its own call further out."""
        callers, functions = self._record.callers, self._record.functions
        nested: dict[str, list[tuple[int, int]]] = defaultdict(list)
        looks = Counter[str]()
        for call, function in enumerate(functions):
            if looks[function] < _CALLS_SAMPLED:
                looks[function] += 1
                outer = call
                for _ in range(_LONGEST_CYCLE):
                    if (outer := callers[outer] if outer else 0) and functions[outer] == function:
                        nested[function].append((call, outer))
                        break
        return nested

    def _shrinking(self, pairs: list[tuple[int, int]]) -> str | None:
        """Numbered pegs may shrink by chance, but the discs usually come first."""
        known = [(self.numbers(inner), self.numbers(outer)) for inner, outer in pairs]
        known = [(inner, outer) for inner, outer in known if inner and outer]
        for name in known[0][0] if known else ():
            if all(inner.get(name, 0) < outer.get(name, 0) for inner, outer in known):
                return name
        return None

    def _find_roots(self, recursive: set[str]) -> Iterator[Root]:
        record, call = self._record, 1
        while call < len(record.callers):
            if record.functions[call] in recursive:
                size = self._size_of(call)
                yield Root(call, size if size in range(1, MOST_DISCS + 1) else None)
                call = bisect_right(record.first_events, record.last_events[call], call + 1)
            else:
                call += 1

    def _passed_texts(self) -> list[str]:
        first = self.roots[0].call if self.roots else 1
        calls = range(first, min(first + _CALLS_SAMPLED, len(self._record.callers)))
        passed = (text for call in calls for text in self._record.arguments(call))
        texts = Counter(text[1:-1].strip() for text in passed if text[:1] == text[-1:] == "'")
        names = [text for text, _ in texts.most_common() if text and not text.isdecimal()]
        return names[:_MOST_TEXTS]
