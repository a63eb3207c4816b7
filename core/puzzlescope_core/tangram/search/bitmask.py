"""Exact cover with one integer for each state.

Its low bits are the free cells. Above them each kind of piece has a counter with a guard bit on
top, which a subtraction clears when that kind has run out.
"""

from collections.abc import Iterator

from puzzlescope_core.tangram.model.pieces import Layout, Placement
from puzzlescope_core.tangram.search.cover import Cover, Moves
from puzzlescope_core.tangram.search.walk import Progress, Walk
from puzzlescope_core.work import Work

_COUNTER_BITS = 7
_COUNTER = (1 << _COUNTER_BITS - 1) - 1
_STATES_PER_PAUSE = 256
_MOST_REMEMBERED = 400_000


class Bitmasks:
    def __init__(self, cover: Cover) -> None:
        self._cover, size = cover, cover.cells.bit_length()
        self._units = {piece: 1 << size + _COUNTER_BITS * i for i, piece in enumerate(cover.stock)}
        self._guards = sum(self._units.values()) << _COUNTER_BITS - 1
        counters = sum(self._units[piece] * count for piece, count in cover.stock.items())
        self._start = cover.cells + self._guards + counters

    def count(self, moves: Moves) -> Work[int]:
        """Ways of reaching the same state are added up, so no layout is ever listed."""
        starting, guards, cells, total = (
            self._by_first_cell(moves),
            self._guards,
            self._cover.cells,
            0,
        )
        levels: list[dict[int, int]] = [{} for _ in range(self._cover.stock.total() + 1)]
        levels[0][self._start] = 1
        for placed, level in enumerate(levels):
            for visited, (state, ways) in enumerate(level.items(), 1):
                if visited % _STATES_PER_PAUSE == 0:
                    yield
                if not (onward_moves := starting.get(state & -state)):
                    total += 0 if state & cells else ways
                    continue
                for tested, mask, cost, used, weight in onward_moves:
                    if state & tested == mask and (rest := state - cost) & guards == guards:
                        onward = levels[placed + used]
                        onward[rest] = onward.get(rest, 0) + ways * weight
            level.clear()
        yield
        return total

    def layouts(self, progress: Progress) -> Iterator[Layout | None]:
        """By covering the first free cell in every way."""
        guards, cells = self._guards, self._cover.cells
        starting: dict[int, list[tuple[Placement, int, int]]] = {}
        for placement, mask, cost in self._options():
            starting.setdefault(mask & -mask, []).append((placement, mask, cost))

        def branches(state: int) -> list[tuple[Placement, int]]:
            return [
                (placement, rest)
                for placement, mask, cost in starting.get(state & -state, ())
                if state & mask == mask and (rest := state - cost) & guards == guards
            ]

        walk = Walk(branches, lambda state: not state & cells, _MOST_REMEMBERED, progress)
        return walk.from_state(self._start)

    def scouted_layouts(self) -> Iterator[Layout | None]:
        """By covering the cell that has the fewest ways left. It finds the first layouts soonest.

        A state here also has a bit for each placement that is still possible.
        """
        options, cells = list(self._options()), self._cover.cells
        needs: dict[int, int] = {}  # for each cell, and each piece's counter: who would use it
        for index, (placement, mask, _) in enumerate(options):
            for need in *bits_of(mask), self._units[placement.piece] * _COUNTER:
                needs[need] = needs.get(need, 0) | 1 << index
            yield None
        lone = [self._units[one] * _COUNTER for one, n in self._cover.stock.items() if n == 1]
        musts = [*bits_of(cells), *(lone if self._cover.uses_all else ())]
        choosers = [(need, needs.get(need, 0)) for need in musts]

        def branches(pair: tuple[int, int]) -> Iterator[tuple[Placement, tuple[int, int]]]:
            state, possible = pair
            ways = (possible & users for need, users in choosers if state & need)
            for bit in bits_of(min(ways, key=int.bit_count)):
                placement, mask, cost = options[bit.bit_length() - 1]
                counter, clashing = self._units[placement.piece] * _COUNTER, 0
                for need in *bits_of(mask), *(() if state - cost & counter else [counter]):
                    clashing |= needs[need]
                yield placement, (state - cost, possible & ~clashing)

        walk = Walk(branches, lambda pair: not pair[0] & cells, 0, Progress())
        yield from walk.from_state((self._start, (1 << len(options)) - 1))

    def _options(self) -> Iterator[tuple[Placement, int, int]]:
        """Each placement with its cells, and what it takes off a state."""
        for piece, unit in self._units.items():
            for placement, mask in self._cover.masks(piece).items():
                yield placement, mask, mask + unit

    def _by_first_cell(self, moves: Moves) -> dict[int, list[tuple[int, int, int, int, int]]]:
        """For each move: the bits to test, its cells, its cost, its pieces and its weight."""
        # Beyond its last place, a state that still has the rarest piece leads nowhere.
        last = awaited = 0
        if moves and self._cover.uses_all:
            rarest, *_ = min(moves, key=lambda pieces: len(moves[pieces]))
            own = (mask for pieces in moves if rarest in pieces for mask in moves[pieces])
            last = max((mask & -mask for mask in own), default=0)
            awaited = self._units[rarest] * _COUNTER
        starting: dict[int, list[tuple[int, int, int, int, int]]] = {}
        for pieces, weights in moves.items():
            units, used = sum(map(self._units.__getitem__, pieces)), len(pieces)
            for mask, weight in weights.items():
                first = mask & -mask
                move = mask | awaited if first > last else mask, mask, mask + units, used, weight
                starting.setdefault(first, []).append(move)
        return starting


def bits_of(mask: int) -> Iterator[int]:
    while mask:
        yield (bit := mask & -mask)
        mask ^= bit
