"""A figure of polyominoes as an exact cover problem over its cells."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import product
from typing import cast

from puzzlescope_core.tangram.geometry.rings import Ring, mirrored, moved, points_of, surrounds
from puzzlescope_core.tangram.model.floating import FloatCavity, FloatShape
from puzzlescope_core.tangram.model.pieces import Layout, Piece, Placement
from puzzlescope_core.tangram.model.symmetry import Symmetry
from puzzlescope_core.tangram.search.families import families
from puzzlescope_core.tangram.search.grid.sweep import Move, Sweep
from puzzlescope_core.tangram.search.remainder import Remainder
from puzzlescope_core.tangram.search.walk import Progress
from puzzlescope_core.work import Work

_MIDDLE = 0.5 + 0.5j


class Cells:
    """Every placement within what remains, as the cells that it covers. Make it by `cells_of`."""

    def __init__(self, remainder: Remainder, size: int, covered: dict[Placement, frozenset[int]]):
        self._size, self._covered = size, covered
        self._stock = Counter(remainder.stock)
        self._kinds = {piece: kind for kind, piece in enumerate(self._stock)}

    def layouts(self, group: Sequence[Symmetry], progress: Progress) -> Iterator[Layout | None]:
        turns = yield from self._turns(group)
        placements = list(turns)
        moves = [self._move([one]) for one in placements]
        yield None
        for cover in self._sweep(moves).covers(progress):
            layout = None if cover is None else tuple(placements[index] for index in cover)
            yield layout
            for symmetry in (turn for placement in layout or () for turn in turns[placement]):
                yield tuple(map(symmetry.image, layout or ()))

    def total(self, group: Sequence[Symmetry], progress: Progress) -> Work[int]:
        turns = yield from self._turns(group)
        moves = [self._move([one])._replace(weight=1 + len(turns[one])) for one in turns]
        return (yield from self._sweep(moves).count(progress))

    def fixed_by(self, symmetry: Symmetry) -> Work[int]:
        """A symmetric layout takes each placement together with all of its images."""
        moves, waiting = [], dict.fromkeys(self._covered)
        while waiting:
            orbit = [waiting.popitem()[0]]
            while (image := symmetry.image(orbit[-1])) in waiting:
                orbit.append(image)
                del waiting[image]
            move = self._move(orbit)
            is_apart = len(move.cells) == len(orbit) * len(self._covered[orbit[0]])
            if is_apart and len(orbit) <= self._stock[orbit[0].piece]:
                moves.append(move)
            yield
        return (yield from self._sweep(moves).count(Progress()))

    def _turns(self, group: Sequence[Symmetry]) -> Work[dict[Placement, list[Symmetry]]]:
        """The placements to sweep, each with the symmetries that give the layouts left out.

        Of a piece that has no equal, only the first of each family of symmetric placements is kept.
        """
        places = Counter(one.piece for one in self._covered if self._stock[one.piece] == 1)
        rarest = min(places, key=places.__getitem__, default=None)
        own = [placement for placement in self._covered if placement.piece is rarest]
        yield
        firsts = families(sorted(own, key=lambda one: min(self._covered[one])), group)
        yield
        return {one: [] for one in self._covered if one.piece is not rarest} | firsts

    def _move(self, placements: Sequence[Placement]) -> Move:
        cells = frozenset[int]().union(*(self._covered[one] for one in placements))
        return Move(cells, self._kinds[placements[0].piece], len(placements))

    def _sweep(self, moves: Sequence[Move]) -> Sweep:
        return Sweep(self._size, list(self._stock.values()), moves)


def cells_of(remainder: Remainder) -> Work[Cells | None]:
    """None if some corner of what remains is off the grid."""
    numbers: dict[tuple[int, complex], int] = {}
    cavities = cast(tuple[FloatCavity, ...], remainder.cavities)
    for cavity in cavities:
        corners = [at for ring in cavity.patch for at in points_of(ring)]
        is_square = all(abs(side.way**4 - 1) < 1e-9 for ring in cavity.patch for side in ring)
        if not is_square or any(abs(at - _nearest(at)) > cavity.tolerance for at in corners):
            return None
        for cell in _inside(cavity.patch):
            numbers[cavity.part, cell] = len(numbers)
    covered = {}
    for piece in dict.fromkeys(remainder.stock):
        for flipped, turn, own in _ways_to_lie(piece):
            for part, cell in numbers:
                shift = cell - own[0]
                cells = [numbers.get((part, one + shift), -1) for one in own]
                if -1 not in cells:
                    shape = FloatShape(piece, flipped, turn, shift, cavities[0].tolerance)
                    covered[shape.placed(part)] = frozenset(cells)
            yield
    return Cells(remainder, len(numbers), covered)


def _ways_to_lie(piece: Piece) -> list[tuple[bool, complex, list[complex]]]:
    ways: dict[frozenset[complex], tuple[bool, complex, list[complex]]] = {}
    for flipped, turn in product((False, True), (1, 1j, -1, -1j)):
        cells = _inside([moved(mirrored(piece.ring) if flipped else piece.ring, turn)])
        first = min(cells, key=lambda cell: (cell.real, cell.imag))
        ways.setdefault(frozenset(cell - first for cell in cells), (flipped, turn, cells))
    return list(ways.values())


def _inside(rings: Sequence[Ring]) -> list[complex]:
    """The cells, by their bottom-left corners, in short lines: those meet dead ends soonest."""
    loops = [list(map(_nearest, points_of(ring))) for ring in rings]
    xs, ys = zip(*((int(at.real), int(at.imag)) for at in loops[0]), strict=True)
    cells = [complex(*cell) for cell in product(range(min(xs), max(xs)), range(min(ys), max(ys)))]
    if max(ys) - min(ys) > max(xs) - min(xs):
        cells.sort(key=lambda cell: cell.imag)
    return [cell for cell in cells if sum(surrounds(loop, cell + _MIDDLE) for loop in loops) % 2]


def _nearest(point: complex) -> complex:
    return complex(round(point.real), round(point.imag))
