"""Setting a piece into a corner, in exact geometry: whether it fits, and what then remains."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache
from itertools import islice, pairwise
from typing import TypeVar

from puzzlescope_core.tangram.geometry.numbers import Exact, height_order
from puzzlescope_core.tangram.geometry.region import Cavity, Corner, add_loop, cavities_of, ends_of
from puzzlescope_core.tangram.model.pieces import Placement, Shape, Stock

Setting = tuple[Shape, Corner]
"""A shape, and the corner of its own that goes on the cavity's corner."""

Place = TypeVar("Place")
Fit = TypeVar("Fit")


@lru_cache(maxsize=2048)  # two sets of pieces can ask tens of thousands of different questions
def flush_settings(stock: Stock, direction: int, widest: int) -> tuple[Setting, ...]:
    """The ways to lay an edge along a corner's first side, with no angle over `widest`."""
    return tuple(
        (shape, own)
        for piece in dict.fromkeys(stock)
        for shape in piece.shapes
        for own in shape.corners
        if own.direction == direction and own.angle <= widest
    )


def fits_at(cavity: Cavity, corner: Corner, stock: Stock) -> Iterator[Placement]:
    """Every piece that can lie in the corner with an edge along its first side."""
    for shape, own in flush_settings(stock, corner.direction, corner.angle):
        x, y = corner.x - own.x, corner.y - own.y
        if clears_walls(cavity, shape, x, y):
            yield Placement(cavity.part, shape, x, y)


def tries_at(cavity: Cavity, corner: Corner, stock: Stock) -> list[Placement]:
    """The fits at a corner, and the misfits between them."""
    return [
        Placement(cavity.part, shape, corner.x - own.x, corner.y - own.y)
        for shape, own in flush_settings(stock, corner.direction, widest=3)
    ]


def fits_anywhere(cavity: Cavity, stock: Stock) -> Iterator[Placement]:
    """Every piece that fits with its own bottom-left corner in some corner, along its side."""
    for shape, corner in _every_piece_at_every_corner(cavity, stock):
        if shape.corners[0].angle <= corner.angle and clears_walls(cavity, shape, *corner[:2]):
            yield Placement(cavity.part, shape, corner.x, corner.y)


def tries_anywhere(cavity: Cavity, stock: Stock) -> list[Placement]:
    tried = _every_piece_at_every_corner(cavity, stock)
    return [Placement(cavity.part, shape, at.x, at.y) for shape, at in tried]


def starts_at_a_corner(cavity: Cavity, placement: Placement) -> bool:
    """Whether `fits_anywhere` has this placement, given that it lies inside the cavity."""
    own = placement.x, placement.y, placement.shape.corners[0].direction
    return any(corner[:3] == own for corner in cavity.sharp_corners)


def _every_piece_at_every_corner(cavity: Cavity, stock: Stock) -> Iterator[tuple[Shape, Corner]]:
    corners = sorted(cavity.sharp_corners, key=height_order)
    for piece in dict.fromkeys(stock):
        for corner in corners:
            for shape in piece.shapes:
                if shape.corners[0].direction == corner.direction:
                    yield shape, corner


def fewest_fits(
    corners: Iterable[Place], fits_of: Callable[[Place], Iterable[Fit]], good_enough: int = 0
) -> tuple[Place, tuple[Fit, ...]] | None:
    """The first corner with the fewest fits, or with at most `good_enough`, and those fits."""
    best: tuple[Place, tuple[Fit, ...]] | None = None
    for corner in corners:
        fits = tuple(islice(fits_of(corner), len(best[1]) if best else None))
        if best is None or len(fits) < len(best[1]):
            best = corner, fits
            if len(fits) <= good_enough:
                break
    return best


def clears_walls(cavity: Cavity, shape: Shape, x: Exact, y: Exact) -> bool:
    """Whether no wall reaches into the shape: on one of four axes, each at most touches it."""
    left, right, low, high, least_sum, most_sum, least_gap, most_gap = shape.extent
    left, right, low, high = left + x, right + x, low + y, high + y
    least_sum, most_sum = least_sum + x + y, most_sum + x + y
    least_gap, most_gap = least_gap + x - y, most_gap + x - y
    for x0, x1, y0, y1, sum0, sum1, gap0, gap1 in cavity.walls:
        if (
            x0 < right and left < x1
            and y0 < high and low < y1
            and sum0 < most_sum and least_sum < sum1
            and gap0 < most_gap and least_gap < gap1
        ):  # fmt: skip
            return False
    return True


def area_can_be_made(cavity: Cavity, stock: Stock) -> bool:
    """Whether some choice of the pieces has the cavity's area."""
    whole = round(cavity.area)
    return abs(cavity.area - whole) < 1e-9 and whole in sums_of_areas(stock)


def sides_can_be_made(cavity: Cavity, stock: Stock) -> bool:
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


def _span(start: Corner, end: Corner) -> Exact:
    return abs(end.x - start.x) or abs(end.y - start.y)


@cache
def _spans(stock: Stock) -> tuple[frozenset[Exact], ...]:
    """What edges of different pieces add up to, when upright and when diagonal."""
    if not stock:
        return frozenset([0]), frozenset([0])
    own = [{0}, {0}]
    for shape in stock[0].shapes:
        for start, end in pairwise((*shape.corners, shape.corners[0])):
            own[start.direction & 1].add(_span(start, end))
    return tuple(
        frozenset(span + rest for span in spans for rest in others)
        for spans, others in zip(own, _spans(stock[1:]), strict=True)
    )


@cache
def sums_of_areas(stock: Stock) -> frozenset[float]:
    areas: set[float] = {0}
    for piece in stock:
        areas |= {area + piece.area for area in areas}
    return frozenset(areas)


def lies_in(cavity: Cavity, placement: Placement) -> bool:
    part, shape, x, y = placement
    tip = shape.corners[0]._replace(x=x, y=y)
    return part == cavity.part and clears_walls(cavity, shape, x, y) and cavity.holds(tip)


def carve(cavities: Iterable[Cavity], placement: Placement) -> tuple[Cavity, ...]:
    ends = ends_of(loop for cavity in cavities for loop in cavity.loops)
    add_loop(ends, placement.shape.corners, -1, (placement.x, placement.y))
    return cavities_of(ends, placement.part)
