"""Setting a piece into a corner: whether it fits, and what then remains."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache
from itertools import islice, pairwise
from typing import NamedTuple, TypeVar

from puzzlescope_core.arguments import ArgumentError, require
from puzzlescope_core.tangram.geometry.numbers import Exact
from puzzlescope_core.tangram.geometry.region import Cavity, Corner, add_loop, cavities_of, ends_of
from puzzlescope_core.tangram.model.figure import Figure
from puzzlescope_core.tangram.model.pieces import Placement, Shape, Stock, without

Setting = tuple[Shape, Corner]
"""A shape, and the corner of its own that goes on the cavity's corner."""

Place = TypeVar("Place")
Fit = TypeVar("Fit")


class Remainder(NamedTuple):
    """What is left to do: cavities to fill, and pieces to fill them with."""

    cavities: tuple[Cavity, ...]
    stock: Stock

    @property
    def sharp_corners(self) -> list[tuple[Cavity, Corner]]:
        return [(cavity, corner) for cavity in self.cavities for corner in cavity.sharp_corners]

    def after(self, cavity: Cavity, placement: Placement) -> "Remainder":
        """What is left of that cavity comes first, so that it is finished before the others."""
        others = (other for other in self.cavities if other is not cavity)
        return Remainder(
            (*_carve([cavity], placement), *others),
            without(self.stock, placement.piece),
        )


def remainder_of(figure: Figure, given: Iterable[Placement] = ()) -> Remainder:
    """What is left of a figure once the given pieces are down."""
    cavities, stock = figure.cavities, figure.pieces.stock
    for placement in given:
        require("each given piece", placement, Placement)
        inside = [cavity for cavity in cavities if cavity.part == placement.part]
        if placement.piece not in stock or not any(lies_in(c, placement) for c in inside):
            raise ArgumentError("given", "pieces of the set that fit side by side", placement)
        others = [cavity for cavity in cavities if cavity.part != placement.part]
        cavities = (*others, *_carve(inside, placement))
        stock = without(stock, placement.piece)
    return Remainder(tuple(sorted(cavities, key=lambda cavity: cavity.part)), stock)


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
def sums_of_areas(stock: Stock) -> frozenset[int]:
    areas = {0}
    for piece in stock:
        areas |= {area + piece.area for area in areas}
    return frozenset(areas)


def lies_in(cavity: Cavity, placement: Placement) -> bool:
    part, shape, x, y = placement
    tip = shape.corners[0]._replace(x=x, y=y)
    return part == cavity.part and clears_walls(cavity, shape, x, y) and cavity.holds(tip)


def _carve(cavities: Iterable[Cavity], placement: Placement) -> tuple[Cavity, ...]:
    ends = ends_of(loop for cavity in cavities for loop in cavity.loops)
    add_loop(ends, placement.shape.corners, -1, (placement.x, placement.y))
    return cavities_of(ends, placement.part)
