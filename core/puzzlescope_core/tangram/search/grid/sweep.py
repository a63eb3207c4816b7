"""Exact cover, swept cell by cell: all partial boards at once, as NumPy arrays.

A state is the cells ahead that are already covered, and how many of each kind of piece are used.
Boards that reach the same state are merged. When there are too many states to handle at a go,
they are halved, and one half waits: memory stays small, and so does the time between pauses.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from puzzlescope_core.tangram.search.walk import Progress
from puzzlescope_core.work import Work

_MOST_STATES = 24_000
_MOST_WIDE_STATES = 4000  # where a state needs more than 64 bits
_NO_MOVE = -1


class Move(NamedTuple):
    """Some pieces of one kind, laid together."""

    cells: frozenset[int]
    kind: int
    pieces: int = 1
    weight: int = 1
    """How many layouts each layout with this move stands for."""


class _Trail(NamedTuple):
    """How the states came about: those from `starts[i]` on are the ways to reach state i."""

    before: "_Trail | None"
    starts: np.ndarray
    sources: np.ndarray
    moves: np.ndarray


class _Front(NamedTuple):
    """States in which every cell before this one is covered."""

    cell: int
    states: np.ndarray
    ways: np.ndarray
    share: float
    trail: _Trail | None
    first: int = 0
    """Where in the trail its states begin."""


class Sweep:
    def __init__(self, cells: int, stock: Sequence[int], moves: Sequence[Move]) -> None:
        """`stock` says how many pieces of each kind there are. Together they have `cells` cells."""
        self._cells, self._stock, self._moves = cells, stock, moves
        # Only a window of cells is in play at a time, so they take turns at the same bits.
        self._window = max((max(move.cells) - min(move.cells) + 1 for move in moves), default=1)
        self._shifts = [self._window]
        for pieces in stock:
            self._shifts.append(self._shifts[-1] + pieces.bit_length())
        self._is_wide = self._shifts[-1] > 63
        self._starting: list[list[tuple[int, int]]] = [[] for _ in range(cells)]
        self._last_chance = [-1] * len(stock)
        for index, move in enumerate(moves):
            mask = sum(1 << cell % self._window for cell in move.cells)
            self._starting[min(move.cells)].append((index, mask))
            self._last_chance[move.kind] = max(self._last_chance[move.kind], min(move.cells))

    def count(self, progress: Progress) -> Work[int]:
        total = 0
        for front in self._ends(progress, keep_trails=False):
            total += int(front.ways.sum()) if front else 0
            yield
        return total

    def covers(self, progress: Progress) -> Iterator[tuple[int, ...] | None]:
        """The moves of each cover, with a None wherever it is safe to pause."""
        for front in self._ends(progress, keep_trails=True):
            waiting: list[tuple[_Trail | None, int, tuple[int, ...]]]
            waiting = [(front.trail, 0, ())] if front else []
            while waiting:
                trail, state, later = waiting.pop()
                if trail is None:
                    yield later
                    continue
                for way in range(trail.starts.item(state), trail.starts.item(state + 1)):
                    move = trail.moves.item(way)
                    moves = later if move == _NO_MOVE else (move, *later)
                    waiting.append((trail.before, trail.sources.item(way), moves))
            yield None

    def _ends(self, progress: Progress, keep_trails: bool) -> Iterator[_Front | None]:
        """Each front that gets past the last cell. Its one state is the full board."""
        start = np.zeros(1, object if self._is_wide else np.int64)
        waiting = [_Front(0, start, np.ones(1, np.int64), 1.0, None)]
        while waiting and min(self._last_chance, default=0) >= 0:
            cell, states, ways, share, trail, first = front = waiting.pop()
            if len(states) > (_MOST_WIDE_STATES if self._is_wide else _MOST_STATES):
                half = len(states) // 2
                waiting.append(_Front(cell, states[:half], ways[:half], share / 2, trail, first))
                waiting.append(
                    _Front(cell, states[half:], ways[half:], share / 2, trail, first + half)
                )
            elif len(states) and cell < self._cells:
                waiting.append((yield from self._advance(front, keep_trails)))
            else:
                progress.share += share
                yield front if len(states) else None

    def _advance(self, front: _Front, keep_trail: bool) -> Work[_Front]:
        """Cover the front's cell in every way, in the states where it is not yet covered."""
        cell, states, ways, share, trail, first = front
        bit = 1 << cell % self._window
        covered = (states & bit) != 0
        free = np.flatnonzero(~covered)
        open_states = states[free]
        sources, costs, made = [np.flatnonzero(covered)], [0], [_NO_MOVE]
        for index, mask in self._starting[cell]:
            _, kind, pieces, _ = self._moves[index]
            shift, spare = self._shifts[kind], self._stock[kind] - pieces
            if spare == 0:
                fits = (open_states & (mask | self._counter(kind))) == 0
            else:
                fits = (open_states & mask) == 0
                fits &= (open_states & self._counter(kind)) <= spare << shift
            sources.append(free[fits])
            costs.append(mask + (pieces << shift))
            made.append(index)
            yield
        sizes, source = [len(some) for some in sources], np.concatenate(sources)
        states = states[source] + np.repeat(np.array(costs, states.dtype) - bit, sizes)
        yield
        order = np.flatnonzero(self._can_use_up(states, cell))
        order = order[np.argsort(states[order], kind="stable")]
        yield
        states, source = states[order], source[order]
        starts = np.flatnonzero(np.concatenate([[True], states[1:] != states[:-1]]))[: len(states)]
        yield
        if keep_trail:
            moves = np.repeat(np.array(made, np.int32), sizes)[order]
            bounds = np.append(starts, len(states)).astype(np.int32)
            trail = _Trail(trail, bounds, (source + first).astype(np.int32), moves)
            return _Front(cell + 1, states[starts], starts, share, trail)
        if ways.max() > 1 << 40:
            ways = ways.astype(object)  # before a sum can overflow
        weights = [1, *(self._moves[index].weight for index in made[1:])]
        ways = ways[source] * np.repeat(weights, sizes)[order]
        return _Front(cell + 1, states[starts], np.add.reduceat(ways, starts), share, None)

    def _counter(self, kind: int) -> int:
        return (1 << self._shifts[kind + 1]) - (1 << self._shifts[kind])

    def _can_use_up(self, states: np.ndarray, cell: int) -> np.ndarray:
        """Which states have used all of each kind that has no move after this cell."""
        over = [kind for kind, last in enumerate(self._last_chance) if last <= cell]
        used_up = sum(self._stock[kind] << self._shifts[kind] for kind in over)
        return np.asarray((states & sum(map(self._counter, over))) == used_up)
