"""Geometry with no tolerance, for figures on a lattice."""

from cmath import phase
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache, partial
from itertools import pairwise
from math import tau

from puzzlescope_core.tangram.geometry.lattice import TANGRAM, Lattice, Whole
from puzzlescope_core.tangram.geometry.numbers import ONE, Exact, height_order
from puzzlescope_core.tangram.geometry.region import (
    Cavity,
    Corner,
    Extent,
    Loop,
    add_loop,
    cavities_of,
    ends_of,
)
from puzzlescope_core.tangram.geometry.rings import points_of
from puzzlescope_core.tangram.model.pieces import (
    Layout,
    Piece,
    Placement,
    Shape,
    Stock,
    from_origin,
    shapes_of,
    turned_placement,
)
from puzzlescope_core.tangram.model.placing import Motion, Mover, Site, fewest_fits

Setting = tuple[Shape, Corner]
"""A shape, and the corner of its own that goes on the cavity's corner."""

_Room = Callable[[Shape, Exact, Exact], bool]

_SHARP = 3  # eighths
_ON_THE_LATTICE = 0.03  # of its unit


@dataclass(frozen=True)
class ExactGeometry:
    """For the tangrams, whose pieces are convex and whose coordinates are a + b√2."""

    lattice: Lattice

    def height(self, corner: Corner) -> tuple[float, float]:
        return height_order(corner)

    def area_of(self, piece: Piece) -> int:
        return round(piece.area / self.lattice.half_square)

    def area_can_be_made(self, cavity: Cavity, stock: Stock) -> bool:
        whole = round(cavity.area)
        return abs(cavity.area - whole) < 1e-9 and whole in sums_of_areas(stock, self.lattice)

    def fits_at(self, cavity: Cavity, corner: Corner, stock: Stock) -> Iterator[Placement]:
        has_room = self._room_in(cavity)
        for shape, own in flush_settings(stock, corner.direction, corner.angle, self.lattice):
            x, y = corner.x - own.x, corner.y - own.y
            if has_room(shape, x, y):
                yield Placement(cavity.part, shape, x, y)

    def tightest(self, sites: Iterable[Site], stock: Stock) -> tuple[Site, Layout] | None:
        return fewest_fits(sites, lambda site: self.fits_at(*site, stock))

    def tries_at(self, cavity: Cavity, corner: Corner, stock: Stock) -> Iterator[Placement]:
        for shape, own in flush_settings(stock, corner.direction, _SHARP, self.lattice):
            yield Placement(cavity.part, shape, corner.x - own.x, corner.y - own.y)

    def starts_at(self, corner: Corner, placement: Placement) -> bool:
        return corner[:3] == (placement.x, placement.y, placement.shape.corners[0].direction)

    def lies_in(self, cavity: Cavity, placement: Placement) -> bool:
        part, shape, x, y = placement
        if part != cavity.part or shapes_of(shape.piece, self.lattice).get(shape.corners) != shape:
            return False
        tip = shape.corners[0]._replace(x=x, y=y)
        return self._room_in(cavity)(shape, x, y) and cavity.holds(tip)

    def carve(self, cavity: Cavity, placement: Placement) -> tuple[Cavity, ...]:
        ends = ends_of(cavity.loops)
        add_loop(ends, placement.shape.corners, -1, (placement.x, placement.y))
        return cavities_of(ends, cavity.part)

    def placed(self, part: int, piece: Piece, motion: Motion) -> Placement | None:
        lattice = self.lattice
        points = motion.of_outline(points_of(piece.ring))
        whole = list(map(lattice.nearest, points))
        misses = (abs(lattice.to_plane(*near) - at) for near, at in zip(whole, points, strict=True))
        if max(misses) > _ON_THE_LATTICE * lattice.unit:
            return None
        sides = pairwise([*whole, whole[0]])
        if not all(lattice.has_edge(x1 - x0, y1 - y0) for (x0, y0), (x1, y1) in sides):
            return None
        corners = [(x * ONE, y * ONE) for x, y in whole]
        shape = shapes_of(piece, lattice).get(from_origin(corners))
        return Placement(part, shape, *min(corners, key=height_order)) if shape else None

    def mover(
        self, source: tuple[Loop, ...], target: tuple[Loop, ...], part: int, motion: Motion
    ) -> Mover | None:
        lattice, flips = self.lattice, motion.flips
        turns = round(phase(motion.turn) / tau * lattice.turns) % lattice.turns
        points = [lattice.turned(corner[:2], turns, flips) for loop in source for corner in loop]
        left, bottom = min(points, key=height_order)
        across, up = target[0][0].x - left, target[0][0].y - bottom
        if {(x + across, y + up) for x, y in points} != {c[:2] for loop in target for c in loop}:
            return None

        def moved(placement: Placement) -> Placement:
            _, shape, x, y = turned_placement(placement, turns, flips, lattice)
            return Placement(part, shape, x + across, y + up)

        return moved

    def sides_can_be_made(self, cavity: Cavity, stock: Stock) -> bool:
        """A side between two sharp corners must be lined exactly by whole edges of pieces."""
        spans = _spans(stock)
        for loop in cavity.loops:
            start = loop[-1]
            for end in loop:
                if (
                    start.angle < 4
                    and end.angle < 4
                    and _span(start, end) not in spans[start.direction & 1]
                ):
                    return False
                start = end
        return True

    def _room_in(self, cavity: Cavity) -> _Room:
        """What tells whether a shape that starts inside the cavity stays inside."""
        return partial(_clears, cavity.walls)


class CellGeometry(ExactGeometry):
    """For polyominoes, polyiamonds and half squares: a piece fits if all of its cells are empty."""

    def sides_can_be_made(self, cavity: Cavity, stock: Stock) -> bool:
        return True  # a concave piece may line a side with several edges

    def _room_in(self, cavity: Cavity) -> _Room:
        return _empty_cells(cavity, self.lattice)


@lru_cache(maxsize=2048)  # two sets of pieces can ask tens of thousands of different questions
def flush_settings(
    stock: Stock, direction: int, widest: int, lattice: Lattice = TANGRAM
) -> tuple[Setting, ...]:
    """The ways to lay an edge along a corner's first side, with no angle over `widest`."""
    return tuple(
        (shape, own)
        for piece in dict.fromkeys(stock)
        for shape in shapes_of(piece, lattice).values()
        for own in shape.corners
        if own.direction == direction and own.angle <= widest
    )


@lru_cache(maxsize=2048)
def sums_of_areas(stock: Stock, lattice: Lattice = TANGRAM) -> frozenset[int]:
    areas = {0}
    for piece in stock:
        own = round(piece.area / lattice.half_square)
        areas |= {area + own for area in areas}
    return frozenset(areas)


def _clears(walls: tuple[Extent, ...], shape: Shape, x: Exact, y: Exact) -> bool:
    """Whether no wall reaches into a convex shape: on one of four axes, each at most touches it."""
    left, right, low, high, least_sum, most_sum, least_gap, most_gap = shape.extent
    left, right, low, high = left + x, right + x, low + y, high + y
    least_sum, most_sum = least_sum + x + y, most_sum + x + y
    least_gap, most_gap = least_gap + x - y, most_gap + x - y
    for x0, x1, y0, y1, sum0, sum1, gap0, gap1 in walls:
        if (
            x0 < right and left < x1
            and y0 < high and low < y1
            and sum0 < most_sum and least_sum < sum1
            and gap0 < most_gap and least_gap < gap1
        ):  # fmt: skip
            return False
    return True


@lru_cache(maxsize=64)
def _empty_cells(cavity: Cavity, lattice: Lattice) -> _Room:
    xs, ys, _, _ = zip(*cavity.loops[0], strict=True)
    left, bottom, top = min(xs), min(ys), max(ys)
    height = (top - bottom) // ONE
    empty = lattice.cells_in((_in_cells(loop, left, bottom) for loop in cavity.loops), height)

    def has_room(shape: Shape, x: Exact, y: Exact) -> bool:
        own_left, _, _, own_top, *_ = shape.extent
        if x + own_left < left or y < bottom or y + own_top > top:
            return False
        square: int = ((x + own_left - left) * height + y - bottom) // ONE
        cells = _cells_of(shape, lattice, height)
        return empty >> square * lattice.cells & cells == cells

    return has_room


@lru_cache(maxsize=4096)
def _cells_of(shape: Shape, lattice: Lattice, height: int) -> int:
    return lattice.cells_in([_in_cells(shape.corners, shape.extent[0], 0)], height)


def _in_cells(loop: Loop, left: Exact, bottom: Exact) -> list[Whole]:
    return [((x - left) // ONE, (y - bottom) // ONE) for x, y, _, _ in loop]


def _span(start: Corner, end: Corner) -> Exact:
    return abs(end.x - start.x) or abs(end.y - start.y)


@cache
def _spans(stock: Stock) -> tuple[frozenset[Exact], ...]:
    """What edges of different pieces add up to, when upright and when diagonal."""
    if not stock:
        return frozenset([0]), frozenset([0])
    own = [{0}, {0}]
    for corners in shapes_of(stock[0], TANGRAM):
        for start, end in pairwise((*corners, corners[0])):
            own[start.direction & 1].add(_span(start, end))
    return tuple(
        frozenset(span + rest for span in spans for rest in others)
        for spans, others in zip(own, _spans(stock[1:]), strict=True)
    )
