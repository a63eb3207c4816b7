"""Bit masks for cavities whose corners lie on a unit lattice, upright or diagonal.

Every layout of such a cavity keeps to its lattice (docs/tangram.md has the argument), so each
cell can be cut into four quarters and a placement becomes a set of bits.

A state is one integer. Its low bits are the free quarters; above them each kind of piece has a
counter with a guard bit on top, which a subtraction clears when that kind has run out.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property
from itertools import product

from puzzlescope_core.tangram.geometry.numbers import ONE, Point, turned
from puzzlescope_core.tangram.geometry.region import Cavity
from puzzlescope_core.tangram.model.pieces import Piece, Placement, Shape, turned_placement
from puzzlescope_core.tangram.model.symmetry import Symmetry
from puzzlescope_core.tangram.search.families import families
from puzzlescope_core.tangram.search.remainder import Remainder
from puzzlescope_core.work import Work

_Cell = tuple[int, int]
_Grid = tuple[int, Point, list[list[_Cell]]]
"""The turn that makes a cavity's lattice upright, its origin then, and its loops on it."""
_Move = tuple[int, int, int, int, int]
"""The bits tested, the quarters covered, the cost, the pieces laid, and its weight."""

_BOTTOM, _LEFT, _TOP, _RIGHT = 2, 1, 4, 8
_COUNTER_BITS = 6
_STATES_PER_PAUSE = 256


class Bitmasks:
    def __init__(self, remainder: Remainder, grids: Sequence[_Grid]) -> None:
        self._masks: dict[Placement, int] = {}
        kinds = Counter(remainder.stock)
        free = size = 0
        for cavity, (eighths, (left, bottom), loops) in zip(remainder.cavities, grids, strict=True):
            width, height = (max(axis) for axis in zip(*loops[0], strict=True))
            inside = _quarters(loops, height)
            points = {
                (x, y): turned((left + x * ONE, bottom + y * ONE), -eighths)
                for x, y in product(range(width + 1), range(height + 1))
            }
            for piece in kinds:
                for shape, stamp, (dx, dy), (wide, high) in _stamps(piece, height, eighths):
                    for x, y in product(range(width - wide + 1), range(height - high + 1)):
                        mask = stamp << 4 * (x * height + y)
                        if inside & mask == mask:
                            placement = Placement(cavity.part, shape, *points[x + dx, y + dy])
                            self._masks[placement] = mask << size
            free |= inside << size
            size += 4 * width * height

        self._units = {piece: 1 << size + _COUNTER_BITS * i for i, piece in enumerate(kinds)}
        self._guards = sum(self._units.values()) << _COUNTER_BITS - 1
        self._pieces = len(remainder.stock)
        self.start = free + self._guards + sum(self._units[piece] for piece in remainder.stock)
        self._lone: dict[Piece, list[Placement]] = {p: [] for p, n in kinds.items() if n == 1}
        """The places of each piece that has no equal."""
        for placement in self._masks:
            self._lone.get(placement.piece, []).append(placement)

    @cached_property
    def _by_first_quarter(self) -> dict[int, list[tuple[int, int, Placement]]]:
        options: dict[int, list[tuple[int, int, Placement]]] = {}
        for placement, mask in self._masks.items():
            option = mask, mask + self._units[placement.piece], placement
            options.setdefault(mask & -mask, []).append(option)
        return options

    def is_filled(self, state: int) -> bool:
        return state == self._guards

    def branches(self, state: int) -> list[tuple[Placement, int]]:
        """Every way to cover the first free quarter, with the state that it leads to."""
        guards = self._guards
        return [
            (placement, rest)
            for mask, cost, placement in self._by_first_quarter.get(state & -state, ())
            if state & mask == mask and (rest := state - cost) & guards == guards
        ]

    def total(self, group: Sequence[Symmetry]) -> Work[int]:
        """How many layouts there are. One piece goes only to the first place of each family."""
        rarest = min(self._lone, key=lambda piece: len(self._lone[piece]), default=None)
        places = sorted(self._lone[rarest], key=self._first_quarter) if rarest else []
        firsts = families(places, group)
        last = max(map(self._first_quarter, firsts), default=0)
        moves = []
        for placement, mask in self._masks.items():
            piece = placement.piece
            if piece is not rarest:
                # Beyond its last place, a state that still has that piece leads nowhere.
                gone = self._units[rarest] if rarest and mask & -mask > last else 0
                moves.append((mask | gone, mask, mask + self._units[piece], 1, 1))
            elif placement in firsts:
                weight = 1 + len(firsts[placement])
                moves.append((mask, mask, mask + self._units[piece], 1, weight))
        return (yield from self._count(moves))

    def fixed_by(self, symmetry: Symmetry) -> Work[int]:
        """How many layouts a symmetry leaves as they are, as it must each piece with no equal."""
        for places in sorted(self._lone.values(), key=len, reverse=True):
            if not any(symmetry.image(place) == place for place in places):
                return 0
        orbits = self._orbits(symmetry)
        moves = [(m, m, m + used * self._units[piece], used, 1) for piece, m, used in orbits]
        return (yield from self._count(moves))

    def _first_quarter(self, placement: Placement) -> int:
        return self._masks[placement] & -self._masks[placement]

    def _count(self, moves: Iterable[_Move]) -> Work[int]:
        """Ways of reaching the same state are added up, so no layout is ever listed."""
        starting: dict[int, list[_Move]] = {}
        for move in moves:
            starting.setdefault(move[1] & -move[1], []).append(move)
        guards = self._guards
        levels: list[dict[int, int]] = [{} for _ in range(self._pieces + 1)]
        levels[0][self.start] = 1
        for placed, level in enumerate(levels[:-1]):
            for visited, (state, ways) in enumerate(level.items()):
                if visited % _STATES_PER_PAUSE == 0:
                    yield
                for tested, mask, cost, used, weight in starting.get(state & -state, ()):
                    if state & tested == mask and (rest := state - cost) & guards == guards:
                        onward = levels[placed + used]
                        onward[rest] = onward.get(rest, 0) + ways * weight
            level.clear()
        return levels[-1].get(guards, 0)

    def _orbits(self, symmetry: Symmetry) -> Iterator[tuple[Piece, int, int]]:
        """A symmetric layout takes each placement together with all of its images."""
        waiting = dict(self._masks)
        while waiting:
            placement, mask = waiting.popitem()
            used, overlap = 1, 0
            while (placement := symmetry.image(placement)) in waiting:
                image = waiting.pop(placement)
                overlap |= mask & image
                mask |= image
                used += 1
            if not overlap:
                yield placement.piece, mask, used


def bitmasks_of(remainder: Remainder) -> Bitmasks | None:
    """The masks for what remains, if each of its cavities lies on a lattice."""
    grids = [grid for cavity in remainder.cavities if (grid := _grid(cavity))]
    return Bitmasks(remainder, grids) if len(grids) == len(remainder.cavities) else None


def _grid(cavity: Cavity) -> _Grid | None:
    grids = []
    for eighths in range(4):
        loops = [[turned(corner[:2], eighths) for corner in loop] for loop in cavity.loops]
        left, bottom = (min(axis) for axis in zip(*loops[0], strict=True))
        if not any((x - left) % ONE or (y - bottom) % ONE for loop in loops for x, y in loop):
            cells = [[((x - left) // ONE, (y - bottom) // ONE) for x, y in loop] for loop in loops]
            grids.append((eighths, (left, bottom), cells))
    # Quarters are filled column by column, and short columns meet dead ends soonest.
    return min(grids, key=lambda grid: max(y for _, y in grid[2][0]), default=None)


@cache
def _stamps(piece: Piece, height: int, eighths: int) -> list[tuple[Shape, int, _Cell, _Cell]]:
    """Each shape that keeps to the lattice: its mask, its own origin within it, and its size."""
    stamps = []
    for shape in piece.shapes:
        points = turned_placement(Placement(0, shape, 0, 0), eighths).points
        if not any(x % ONE or y % ONE for x, y in points):
            left, bottom = (min(axis) // ONE for axis in zip(*points, strict=True))
            cells = [(x // ONE - left, y // ONE - bottom) for x, y in points]
            wide, high = (max(axis) for axis in zip(*cells, strict=True))
            stamps.append((shape, _quarters([cells], height), (-left, -bottom), (wide, high)))
    return stamps


def _quarters(loops: Iterable[Sequence[_Cell]], height: int) -> int:
    """The quarters inside: those with an odd number of edges above them."""
    mask = 0
    for loop in loops:
        for start, end in zip(loop, [*loop[1:], loop[0]], strict=True):
            (x0, y0), (x1, y1) = sorted((start, end))
            slope = (y1 > y0) - (y1 < y0)
            under_edge = (0, _BOTTOM | _RIGHT, _BOTTOM | _LEFT)[slope]
            for x in range(x0, x1):
                floor = y0 + slope * (x - x0) - (slope < 0)
                mask ^= ((1 << 4 * floor) - 1 | under_edge << 4 * floor) << 4 * x * height
    return mask
