"""Depth-first listing, which remembers where it has been as far as memory allows."""

from collections.abc import Callable, Generator, Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Generic, TypeVar

State = TypeVar("State", bound=Hashable)
Choice = TypeVar("Choice")

_MOST_DEAD_ENDS = 300_000  # each weighs some 500 bytes


@dataclass
class Progress:
    """How far a silent search has come, from 0 to 1. It takes all branches to be equally large."""

    share: float = 0.0


@dataclass
class Walk(Generic[State, Choice]):
    """For each state it keeps only the branches that led to layouts."""

    branches: Callable[[State], Iterable[tuple[Choice, State]]]
    is_filled: Callable[[State], bool]
    most_remembered: int
    progress: Progress
    likeness: Callable[[State], Hashable] | None = None
    """The same for states that are all dead ends if one is."""
    _fruitful: dict[State, Sequence[tuple[Choice, State]]] = field(default_factory=dict)
    _dead_ends: set[Hashable] = field(default_factory=set)

    def from_state(
        self, state: State, placed: tuple[Choice, ...] = (), share: float = 1.0
    ) -> Generator[tuple[Choice, ...] | None, None, bool]:
        if self.is_filled(state):
            yield placed
            return True
        likeness = self.likeness and self.likeness(state)
        fruitful = () if likeness in self._dead_ends else self._fruitful.get(state)
        if fruitful is not None:
            for choice, rest in fruitful:
                yield from self.from_state(rest, (*placed, choice), 0.0)
            return bool(fruitful)
        yield None
        kept, branches, done = [], list(self.branches(state)), self.progress.share
        for branch in branches:
            each = share / len(branches)
            if (yield from self.from_state(branch[1], (*placed, branch[0]), each)):
                kept.append(branch)
            self.progress.share = done = done + each
        if likeness and not kept:
            if len(self._dead_ends) == _MOST_DEAD_ENDS:
                self._dead_ends.clear()
            self._dead_ends.add(likeness)
        elif len(self._fruitful) < self.most_remembered:
            self._fruitful[state] = tuple(kept)
        return bool(kept)
