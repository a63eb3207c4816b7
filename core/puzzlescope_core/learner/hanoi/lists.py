"""Notices items that pass from one of the program's lists to another, as discs do between pegs."""

from collections import deque
from collections.abc import Iterable, Mapping
from itertools import islice
from typing import Any

from puzzlescope_core.learner.guest.values import PLAIN, fields_of, is_data
from puzzlescope_core.learner.hanoi.runs import Transfer

_MOST_LISTS = 96
_LONGEST_LIST = 70  # a little more than the tallest tower
_MOST_NEIGHBOURS = 16
_DEPTH = 3  # as in game.pegs["A"].discs


class ListWatch:
    def __init__(self) -> None:
        self.transfers: list[Transfer] = []
        self.names: list[str] = []
        self.lists: list[Any] = []
        self.lengths: list[int] = []
        """As last seen. Only a change of these calls for a closer look."""
        self._contents: list[list[object]] = []
        self._known: dict[int, object] = {}
        self._halves: dict[object, tuple[int, bool, int, object]] = {}
        """By item, its last leaving or joining: the list, whether it left, and the length before.

        The item itself comes last, and is kept so that no other object gets its id.
        """

    def find_in(self, variables: Mapping[str, object]) -> None:
        for name, value in list(variables.items()):
            if type(value) not in PLAIN and is_data(name, value):
                self._find(name, value, _DEPTH)

    def compare(self, event: int) -> None:
        """Note what has changed since the last look as the work of that event."""
        changed = [n for n, length in enumerate(self.lengths) if len(self.lists[n]) != length]
        for number in sorted(changed, key=lambda n: len(self.lists[n]) - self.lengths[n]):
            if len(self.lists[number]) > _LONGEST_LIST:
                self.lists[number] = self._contents[number] = []  # it is no peg
                self.lengths[number] = 0
                continue
            before, after = self._contents[number], list(self.lists[number])
            self._contents[number], self.lengths[number] = after, len(after)
            shorter, longer = sorted((before, after), key=len)
            if len(longer) - len(shorter) > 1:
                self._halves.clear()  # a list is being filled or emptied
                continue
            pairs = zip(longer, shorter, strict=False)
            item = next((one for one, other in pairs if one is not other), longer[-1])
            self._note(event, item, number, longer is before, len(before))

    def restock(self, old: int, new: int) -> None:
        """Put a tower of the new size into each list that holds the old one as numbers."""
        for number, items in enumerate(self.lists):
            if len(items) != old or not all(type(item) is int for item in items):
                continue
            first = min(items)
            rising = list(range(first, first + old))
            if list(items) in (rising, rising[::-1]):
                step = -1 if list(items) == rising[::-1] else 1
                items.clear()
                items.extend(range(first, first + new)[::step])
                self._contents[number], self.lengths[number] = list(items), new

    def _note(self, event: int, item: object, number: int, has_left: bool, length: int) -> None:
        """A move has two halves, leaving one list and joining another, in either order."""
        name = repr(item)[:40] if type(item) in PLAIN else f"#{id(item)}"
        other = self._halves.pop(name, None)
        if other is None or other[1] == has_left:
            self._halves[name] = number, has_left, length, item
        elif other[0] != number and has_left:
            self.transfers.append(Transfer(event, name, number, other[0], length - other[2]))
        elif other[0] != number:
            self.transfers.append(Transfer(event, name, other[0], number, other[2] - length))
        elif has_left:  # it had joined this list when the tower was built
            self._halves[name] = number, has_left, length, item

    def _find(self, name: str, value: object, depth: int) -> None:
        if isinstance(value, list | deque):
            self._watch(name, value)
        if not depth:
            return
        inner: Iterable[tuple[object, object]] = ()
        if isinstance(value, dict):
            inner = dict.items(value)
        elif type(value) in (list, tuple):
            inner = enumerate(value)  # type: ignore[arg-type]
        elif type(value).__module__ != "builtins":
            inner = _named_fields(name, value)
        for key, item in list(islice(inner, _MOST_NEIGHBOURS)):
            if type(item) not in PLAIN and is_data("", item):
                self._find(str(key) if type(key) in PLAIN else name, item, depth - 1)

    def _watch(self, name: str, items: Any) -> None:
        is_short = len(items) <= _LONGEST_LIST
        if is_short and id(items) not in self._known and len(self.lists) < _MOST_LISTS:
            self._known[id(items)] = items
            self.names.append(name[:40])
            self.lists.append(items)
            self.lengths.append(len(items))
            self._contents.append(list(items))


def _named_fields(name: str, value: object) -> Iterable[tuple[object, object]]:
    """An object with just one list is a peg, so the list takes the object's name."""
    fields = fields_of(value)
    lists = [item for item in fields.values() if isinstance(item, list | deque)]
    texts = [item for item in fields.values() if type(item) is str]
    is_peg = len(lists) == 1 and not any(isinstance(item, list) for item in islice(lists[0], 1))
    own = [(texts[0] if len(texts) == 1 else name, lists[0])] if is_peg else []
    return [*own, *fields.items()]
