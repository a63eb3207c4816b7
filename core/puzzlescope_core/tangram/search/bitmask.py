"""Bit masks for cavities whose corners lie on a unit lattice, upright or diagonal.

Every layout of such a cavity keeps to its lattice (docs/tangram.md has the argument), so each
cell can be cut into four quarters and a placement becomes a set of bits.

A state is one integer. Its low bits are the free quarters; above them each kind of piece has a
counter with a guard bit on top, which a subtraction clears when that kind has run out.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property, lru_cache
from itertools import product
from typing import NamedTuple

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


class _Places(NamedTuple):
    """Where one shape fits in one cavity."""

    part: int
    shape: Shape
    origins: dict[int, Point]
    """By the quarters covered."""

    def placement(self, mask: int) -> Placement:
        return Placement(self.part, self.shape, *self.origins[mask])

    def has_one_fixed_by(self, symmetry: Symmetry) -> bool:
        for placement in map(self.placement, self.origins):
            image = symmetry.image(placement)
            if image == placement or image.shape is not self.shape:  # then no other's is
                return image == placement
        return False


class Bitmasks:
    def __init__(self, remainder: Remainder, grids: Sequence[_Grid]) -> None:
        kinds = Counter(remainder.stock)
        self._places: dict[Piece, list[_Places]] = {piece: [] for piece in kinds}
        free = size = 0
        for cavity, (eighths, (left, bottom), loops) in zip(remainder.cavities, grids, strict=True):
            width, height = (max(axis) for axis in zip(*loops[0], strict=True))
            inside = _quarters(loops, height) << size
            points = [
                turned((left + x * ONE, bottom + y * ONE), -eighths)
                for x, y in product(range(width + 1), range(height + 1))
            ]
            for piece in kinds:
                for shape, stamps in _stamps(piece, width, height, eighths):
                    origins = {
                        mask: points[origin]
                        for stamp, origin in stamps
                        if (mask := stamp << size) & inside == mask
                    }
                    self._places[piece].append(_Places(cavity.part, shape, origins))
            free |= inside
            size += 4 * width * height

        self._units = {piece: 1 << size + _COUNTER_BITS * i for i, piece in enumerate(kinds)}
        self._guards = sum(self._units.values()) << _COUNTER_BITS - 1
        self._pieces = len(remainder.stock)
        self.start = free + self._guards + sum(self._units[piece] for piece in remainder.stock)
        self._lone = sorted(
            (piece for piece, equals in kinds.items() if equals == 1),
            key=lambda piece: sum(len(places.origins) for places in self._places[piece]),
        )
        """The pieces that have no equal, from the one with the fewest places."""

    @cached_property
    def _by_first_quarter(self) -> dict[int, list[tuple[int, int, Placement]]]:
        options: dict[int, list[tuple[int, int, Placement]]] = {}
        for piece, unit in self._units.items():
            for placement, mask in self._masks(piece).items():
                options.setdefault(mask & -mask, []).append((mask, mask + unit, placement))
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
        rarest = self._lone[0] if self._lone else None
        moves: list[_Move] = []
        last = awaited = 0
        if rarest:
            masks, awaited = self._masks(rarest), self._units[rarest]
            in_order = sorted(masks, key=lambda place: masks[place] & -masks[place])
            for first, others in families(in_order, group).items():
                mask = masks[first]
                moves.append((mask, mask, mask + awaited, 1, 1 + len(others)))
                last = mask & -mask
        # Beyond its last place, a state that still has that piece leads nowhere.
        moves += [
            (mask | awaited if mask & -mask > last else mask, mask, mask + unit, 1, 1)
            for piece, unit in self._units.items()
            if piece is not rarest
            for places in self._places[piece]
            for mask in places.origins
        ]
        return (yield from self._count(moves))

    def fixed_by(self, symmetry: Symmetry) -> Work[int]:
        """How many layouts a symmetry leaves as they are, as it must each piece with no equal."""
        for piece in reversed(self._lone):
            if not any(places.has_one_fixed_by(symmetry) for places in self._places[piece]):
                return 0
        moves = [
            (mask, mask, mask + used * unit, used, 1)
            for piece, unit in self._units.items()
            for mask, used in _orbits(self._masks(piece), symmetry)
        ]
        return (yield from self._count(moves))

    def _masks(self, piece: Piece) -> dict[Placement, int]:
        return {one.placement(mask): mask for one in self._places[piece] for mask in one.origins}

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


def _orbits(waiting: dict[Placement, int], symmetry: Symmetry) -> Iterator[tuple[int, int]]:
    """A symmetric layout takes each placement together with all of its images."""
    while waiting:
        placement, mask = waiting.popitem()
        used, overlap = 1, 0
        while (placement := symmetry.image(placement)) in waiting:
            image = waiting.pop(placement)
            overlap |= mask & image
            mask |= image
            used += 1
        if not overlap:
            yield mask, used


def bitmasks_of(remainder: Remainder) -> Bitmasks | None:
    """The masks for what remains, if each of its cavities lies on a lattice."""
    grids = [grid for cavity in remainder.cavities if (grid := _grid(cavity))]
    return Bitmasks(remainder, grids) if len(grids) == len(remainder.cavities) else None


def _grid(cavity: Cavity) -> _Grid | None:
    for eighths in 0, 1:
        loops = [[turned(corner[:2], eighths) for corner in loop] for loop in cavity.loops]
        xs, ys = zip(*loops[0], strict=True)
        left, bottom = min(xs), min(ys)
        if any((x - left) % ONE or (y - bottom) % ONE for loop in loops for x, y in loop):
            continue
        # Quarters are filled column by column, and short columns meet dead ends soonest.
        if max(ys) - bottom > max(xs) - left:
            loops = [[turned(point, 2) for point in loop] for loop in loops]
            eighths, left, bottom = eighths + 2, -max(ys), left
        cells = [[((x - left) // ONE, (y - bottom) // ONE) for x, y in loop] for loop in loops]
        return eighths, (left, bottom), cells
    return None


@lru_cache(maxsize=128)
def _stamps(
    piece: Piece, width: int, height: int, eighths: int
) -> list[tuple[Shape, list[tuple[int, int]]]]:
    """Each shape at every place in a box of cells: its mask, and the number of its origin."""
    stamps = []
    for shape, cells, (across, up) in _on_lattice(piece, eighths):
        wide, high = (max(axis) for axis in zip(*cells, strict=True))
        mask = _quarters([cells], height)
        places = [
            (mask << 4 * (x * height + y), (x + across) * (height + 1) + y + up)
            for x, y in product(range(width - wide + 1), range(height - high + 1))
        ]
        stamps.append((shape, places))
    return stamps


@cache
def _on_lattice(piece: Piece, eighths: int) -> list[tuple[Shape, list[_Cell], _Cell]]:
    """Each shape that keeps to the lattice: its corners in its own box, and its origin there."""
    shapes = []
    for shape in piece.shapes:
        points = turned_placement(Placement(0, shape, 0, 0), eighths).points
        if not any(x % ONE or y % ONE for x, y in points):
            left, bottom = (min(axis) // ONE for axis in zip(*points, strict=True))
            cells = [(x // ONE - left, y // ONE - bottom) for x, y in points]
            shapes.append((shape, cells, (-left, -bottom)))
    return shapes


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
