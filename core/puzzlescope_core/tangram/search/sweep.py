"""Exact cover, swept cell by cell: all partial boards at once, as NumPy arrays.

A state is the cells ahead that are already covered, and how many of each kind of piece are used.
Boards that reach the same state are merged. When there are too many states to handle at a go,
they are halved, and one half waits: memory stays small, and so does the time between pauses.
"""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from puzzlescope_core.tangram.search.bitmask import bits_of
from puzzlescope_core.tangram.search.cover import Cover, Moves
from puzzlescope_core.tangram.search.walk import Progress
from puzzlescope_core.work import Work

_MOST_STATES = 24_000
_MOST_WIDE_STATES = 4000  # where a state needs more than 64 bits
_MOST_WAYS = 1 << 40  # beyond this, a sum of them might overflow 64 bits
_NO_MOVE = -1


class _Move(NamedTuple):
    number: int
    cells: int
    """Its bits in a state."""
    cost: int
    """What it adds to a state."""
    limits: list[tuple[int, int]]
    """For each kind that it lays: the counter's bits, and the most that they may hold before."""
    weight: int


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
    def __init__(self, cover: Cover, moves: Moves) -> None:
        """Moves are numbered in the order in which they are given."""
        self._cover, self._moves = cover, moves

    def _preparing(self) -> Work[None]:
        cover, listed = self._cover, []
        number_of = {bit: number for number, bit in enumerate(bits_of(cover.cells))}
        for laid, weights in self._moves.items():
            counted = Counter(laid)
            for mask, weight in weights.items():
                listed.append((counted, [number_of[bit] for bit in bits_of(mask)], weight))
            yield
        # Only a window of cells is in play at a time, so they take turns at the same bits.
        self._window = bits = max((cells[-1] - cells[0] + 1 for _, cells, _ in listed), default=1)
        units, counters = {}, {}
        for piece, count in cover.stock.items():
            units[piece] = 1 << bits
            bits += count.bit_length()
            counters[piece] = (1 << bits) - units[piece]
        self._is_wide = bits > 63
        self._starting: list[list[_Move]] = [[] for _ in number_of]
        last_chance = dict.fromkeys(cover.stock, 0)
        for number, (pieces, cells, weight) in enumerate(listed):
            mask = sum(1 << cell % self._window for cell in cells)
            cost = mask + sum(units[piece] * count for piece, count in pieces.items())
            limits = [(counters[p], (cover.stock[p] - n) * units[p]) for p, n in pieces.items()]
            self._starting[cells[0]].append(_Move(number, mask, cost, limits, weight))
            for piece in pieces:
                last_chance[piece] = max(last_chance[piece], cells[0])
            yield
        self._due = [
            (last, counters[piece], cover.stock[piece] * units[piece])
            for piece, last in last_chance.items()
            if cover.uses_all
        ]
        """For each kind: the last cell at which it can be laid, its counter, and that when full."""

    def count(self, progress: Progress) -> Work[int]:
        total = 0
        for front in self._ends(progress, keep_trails=False):
            total += int(front.ways.astype(object).sum()) if front else 0
            yield
        return total

    def covers(self, progress: Progress) -> Iterator[tuple[int, ...] | None]:
        """The moves of each cover, with a None wherever it is safe to pause."""
        for front in self._ends(progress, keep_trails=True):
            if front:
                done, each = progress.share, front.share / int(front.ways.astype(object).sum())
                for listed, moves in enumerate(_ways_to(front)):
                    progress.share = done + listed * each
                    yield moves
                progress.share = done + front.share
            yield None

    def _ends(self, progress: Progress, keep_trails: bool) -> Iterator[_Front | None]:
        """Each front that gets past the last cell. Its states are full boards."""
        yield from self._preparing()
        start = np.zeros(1, object if self._is_wide else np.int64)
        waiting = [_Front(0, start, np.ones(1, np.int64), 1.0, None)]
        while waiting:
            cell, states, ways, share, trail, first = front = waiting.pop()
            if len(states) > (_MOST_WIDE_STATES if self._is_wide else _MOST_STATES):
                half = len(states) // 2
                waiting.append(_Front(cell, states[:half], ways[:half], share / 2, trail, first))
                waiting.append(
                    _Front(cell, states[half:], ways[half:], share / 2, trail, first + half)
                )
            elif len(states) and cell < len(self._starting):
                waiting.append((yield from self._advance(front, keep_trails)))
            else:
                done = progress.share
                yield front if len(states) else None
                progress.share = done + share

    def _advance(self, front: _Front, keep_trail: bool) -> Work[_Front]:
        """Cover the front's cell in every way, in the states where it is not yet covered."""
        cell, states, ways, share, trail, first = front
        bit = 1 << cell % self._window
        covered = (states & bit) != 0
        free = np.flatnonzero(~covered)
        open_states = states[free]
        moves = [_Move(_NO_MOVE, 0, 0, [], 1), *self._starting[cell]]
        sources = [np.flatnonzero(covered)]
        for move in moves[1:]:
            must_be_clear = move.cells + sum(bits for bits, most in move.limits if not most)
            fits = (open_states & must_be_clear) == 0
            for bits, most in move.limits:
                if most:
                    fits &= (open_states & bits) <= most
            sources.append(free[fits])
            yield
        sizes, source = [len(some) for some in sources], np.concatenate(sources)
        costs = np.array([move.cost - bit for move in moves], states.dtype)
        states = states[source] + np.repeat(costs, sizes)
        yield
        order = np.flatnonzero(self._can_use_up(states, cell))
        order = order[np.argsort(states[order], kind="stable")]
        yield
        states, source = states[order], source[order]
        starts = np.flatnonzero(np.concatenate([[True], states[1:] != states[:-1]]))[: len(states)]
        yield
        ways = (ways.astype(object) if ways.max() > _MOST_WAYS else ways)[source]
        if keep_trail:
            numbers = np.repeat(np.array([move.number for move in moves], np.int32), sizes)[order]
            bounds = np.append(starts, len(states)).astype(np.int32)
            trail = _Trail(trail, bounds, (source + first).astype(np.int32), numbers)
        elif any(move.weight > 1 for move in moves):
            ways = ways * np.repeat([move.weight for move in moves], sizes)[order]
        return _Front(cell + 1, states[starts], np.add.reduceat(ways, starts), share, trail)

    def _can_use_up(self, states: np.ndarray, cell: int) -> np.ndarray:
        """Which states have used all of each kind that must be used and has no later move."""
        over = [(bits, full) for last, bits, full in self._due if last <= cell]
        counters, used_up = sum(bits for bits, _ in over), sum(full for _, full in over)
        return np.asarray((states & counters) == used_up)


def _ways_to(front: _Front) -> Iterator[tuple[int, ...]]:
    """The moves of each way to each of its states."""
    waiting: list[tuple[_Trail | None, int, tuple[int, ...]]]
    waiting = [(front.trail, front.first + state, ()) for state in range(len(front.states))]
    while waiting:
        trail, state, later = waiting.pop()
        if trail is None:
            yield later
            continue
        for way in range(trail.starts.item(state), trail.starts.item(state + 1)):
            move = trail.moves.item(way)
            moves = later if move == _NO_MOVE else (move, *later)
            waiting.append((trail.before, trail.sources.item(way), moves))
