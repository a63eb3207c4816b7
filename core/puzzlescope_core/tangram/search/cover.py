"""A figure on a lattice as an exact cover problem: each placement is a mask of cells.

Every layout of a cavity with whole corners keeps to its lattice. docs/tangram.md has the argument.
"""

from collections import Counter
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

from puzzlescope_core.tangram.geometry.lattice import TANGRAM, Lattice, Whole
from puzzlescope_core.tangram.geometry.numbers import ONE, Point
from puzzlescope_core.tangram.geometry.region import Cavity
from puzzlescope_core.tangram.model.pieces import (
    Piece,
    Placement,
    Shape,
    Stock,
    shapes_of,
)
from puzzlescope_core.tangram.model.symmetry import Symmetry
from puzzlescope_core.tangram.search.remainder import Remainder

Moves = dict[Stock, dict[int, int]]
"""For the pieces that a move lays: the cells it covers, and how many layouts each stands for."""

_Grid = tuple[int, Point, list[list[Whole]]]
"""The turn that makes a cavity's lattice upright, its origin then, and its loops on it."""

_MOST_SQUARES = 1600  # in the boxes around the cavities


class _Places(NamedTuple):
    """Where one shape fits in one cavity."""

    part: int
    shape: Shape
    origins: dict[int, Point]
    """By the cells covered."""

    def placement(self, mask: int) -> Placement:
        return Placement(self.part, self.shape, *self.origins[mask])

    def has_one_fixed_by(self, symmetry: Symmetry) -> bool:
        for placement in map(self.placement, self.origins):
            image = symmetry.image(placement)
            if image == placement or image.shape is not self.shape:  # then no other's is
                return image == placement
        return False


class Cover:
    def __init__(self, remainder: Remainder, lattice: Lattice, grids: Sequence[_Grid]) -> None:
        self.stock = Counter(remainder.stock)
        self.cells = 0
        self._places: dict[Piece, list[_Places]] = {piece: [] for piece in self.stock}
        for cavity, grid in zip(remainder.cavities, grids, strict=True):
            self._add(cavity.part, grid, lattice)
        area = sum(map(remainder.geometry.area_of, remainder.stock))
        self.uses_all = area * lattice.cells <= 2 * self.cells.bit_count()
        """Whether the cells are so many that no piece can be left over."""
        self.sizes = {
            piece: sum(len(one.origins) for one in places) for piece, places in self._places.items()
        }
        """How many placements each piece has."""
        lone = (piece for piece, equals in self.stock.items() if equals == 1 and not piece.mirror)
        self._lone = sorted(lone, key=self.sizes.__getitem__) if self.uses_all else []
        """The pieces that every layout has just once, from the one with the fewest places."""

    def masks(self, piece: Piece) -> dict[Placement, int]:
        return {one.placement(mask): mask for one in self._places[piece] for mask in one.origins}

    def moves(self, group: Sequence[Symmetry]) -> tuple[Moves, dict[Placement, list[Symmetry]]]:
        """Each placement as a move, but for one piece only the first of each symmetric family.

        With each such first come the symmetries that turn its layouts into those of the others.
        """
        moves: Moves = {
            (piece,): {mask: 1 for one in places for mask in one.origins}
            for piece, places in self._places.items()
        }
        firsts: dict[Placement, list[Symmetry]] = {}
        if self._lone:
            masks, met = self.masks(self._lone[0]), set[Placement]()
            for placement in sorted(masks, key=lambda one: masks[one] & -masks[one]):
                if placement not in met:
                    images = {symmetry.image(placement): symmetry for symmetry in group}
                    images.pop(placement, None)
                    firsts[placement] = list(images.values())
                    met.update(images)
            moves[self._lone[0],] = {masks[one]: 1 + len(others) for one, others in firsts.items()}
        return moves, firsts

    def symmetric_moves(self, symmetry: Symmetry) -> Moves:
        """A layout that a symmetry leaves as it is has each placement with all of its images."""
        for piece in reversed(self._lone):
            if not any(places.has_one_fixed_by(symmetry) for places in self._places[piece]):
                return {}
        waiting = {one: mask for piece in self.stock for one, mask in self.masks(piece).items()}
        moves: Moves = {}
        while waiting:
            placement, mask = waiting.popitem()
            pieces, overlap = [placement.piece], 0
            while (placement := symmetry.image(placement)) in waiting:
                image = waiting.pop(placement)
                overlap |= mask & image
                mask |= image
                pieces.append(placement.piece)
            if not overlap:
                weights = moves.setdefault(tuple(pieces), {})
                weights[mask] = weights.get(mask, 0) + 1
        return {pieces: one for pieces, one in moves.items() if Counter(pieces) <= self.stock}

    def _add(self, part: int, grid: _Grid, lattice: Lattice) -> None:
        turns, (left, bottom), loops = grid
        width, height = (max(axis) for axis in zip(*loops[0], strict=True))
        first = self.cells.bit_length()
        inside = lattice.cells_in(loops, height) << first
        (x0, y0), (x1, y1), (x2, y2) = (
            lattice.turned(point, -turns) for point in ((left, bottom), (ONE, 0), (0, ONE))
        )
        points = [
            (x0 + across * x1 + up * x2, y0 + across * y1 + up * y2)
            for across, up in product(range(width + 1), range(height + 1))
        ]
        for piece, places in self._places.items():
            for shape, stamps in _stamps(piece, lattice, width, height, turns):
                origins = {
                    mask: points[origin]
                    for stamp, origin in stamps
                    if (mask := stamp << first) & inside == mask
                }
                places.append(_Places(part, shape, origins))
        self.cells |= inside


def cover_of(remainder: Remainder) -> Cover | None:
    """None if some cavity has a corner that is not whole, or if there are too many cells."""
    lattice = remainder.figure.lattice
    if not lattice or not lattice.cells:
        return None
    grids = [grid for cavity in remainder.cavities if (grid := _grid(cavity, lattice))]
    squares = sum(_width(outer) * _height(outer) for _, _, (outer, *_) in grids)
    if len(grids) < len(remainder.cavities) or squares > _MOST_SQUARES:
        return None
    return Cover(remainder, lattice, grids)


def _grid(cavity: Cavity, lattice: Lattice) -> _Grid | None:
    step = 2 if lattice == TANGRAM else 1  # the tangram's odd turns lead off the whole numbers
    for upright in range(step):
        loops = [[lattice.turned(corner[:2], upright) for corner in loop] for loop in cavity.loops]
        across, up = loops[0][0]
        if not any((x - across) % ONE or (y - up) % ONE for loop in loops for x, y in loop):
            break
    else:
        return None

    def height(turns: int) -> int:
        ys = [lattice.turned(point, turns)[1] for point in loops[0]]
        return max(ys) - min(ys)

    # Cells are filled column by column, and short columns meet dead ends soonest.
    if turns := min(range(0, lattice.turns // 2, step), key=height):
        loops = [[lattice.turned(point, turns) for point in loop] for loop in loops]
    left, bottom = map(min, zip(*loops[0], strict=True))
    whole = [[((x - left) // ONE, (y - bottom) // ONE) for x, y in loop] for loop in loops]
    return upright + turns, (left, bottom), whole


def _width(loop: list[Whole]) -> int:
    return max(x for x, _ in loop)


def _height(loop: list[Whole]) -> int:
    return max(y for _, y in loop)


@lru_cache(maxsize=128)
def _stamps(
    piece: Piece, lattice: Lattice, width: int, height: int, turns: int
) -> list[tuple[Shape, list[tuple[int, int]]]]:
    """Each shape at every place in a box: its mask, and the number of its origin."""
    stamps = []
    for shape, loop, (across, up) in _upright(piece, lattice, turns):
        mask = lattice.cells_in([loop], height)
        places = [
            (mask << lattice.cells * (x * height + y), (x + across) * (height + 1) + y + up)
            for x, y in product(range(width - _width(loop) + 1), range(height - _height(loop) + 1))
        ]
        stamps.append((shape, places))
    return stamps


@cache
def _upright(piece: Piece, lattice: Lattice, turns: int) -> list[tuple[Shape, list[Whole], Whole]]:
    """Each shape that is whole after the turn: its corners in its own box, and its origin there."""
    shapes = []
    for shape in shapes_of(piece, lattice).values():
        points = [lattice.turned(corner[:2], turns) for corner in shape.corners]
        if not any(x % ONE or y % ONE for x, y in points):
            left, bottom = (min(axis) // ONE for axis in zip(*points, strict=True))
            loop = [(x // ONE - left, y // ONE - bottom) for x, y in points]
            shapes.append((shape, loop, (-left, -bottom)))
    return shapes
