"""Lattices of whole-number points, and finding the one that a drawing was made on.

The triangular lattice is the square one sheared: its y axis points at 120°. Its three directions
are then those of x, y and x = y, so the same exact geometry serves both.
"""

from cmath import phase, rect
from collections.abc import Iterable, Iterator, Sequence
from math import remainder, sqrt, tau
from typing import NamedTuple

from puzzlescope_core.tangram.geometry.numbers import Point, turned
from puzzlescope_core.tangram.geometry.rings import Outline, around

Whole = tuple[int, int]

_AT_120_DEGREES = complex(-0.5, sqrt(3) / 2)
_NO_MISS = 1e-9
_MOST_STEPS = 48  # along a piece

_UNDER_A_SLOPE = {1: (0, 0, 0), 2: (0, 0b10, 0), 4: (0, 0b1010, 0b0011)}
"""For each number of cells to a square: those under a level, a rising and a falling edge."""


class Lattice(NamedTuple):
    turns: int
    """How many turns in a full circle a piece can lie in."""
    cells: int
    """How many cells each square is cut into by the edges that pieces may have."""
    unit: float = 1.0

    @property
    def up(self) -> complex:
        """Its y axis, of length 1."""
        return _AT_120_DEGREES if self.turns == 6 else 1j

    @property
    def half_square(self) -> float:
        """The area of half of a square, in small triangles."""
        return self.unit**2 * self.up.imag

    def with_unit(self, unit: float) -> "Lattice":
        return self._replace(unit=unit)

    def to_plane(self, x: float, y: float) -> complex:
        return (x + y * self.up) * self.unit

    def nearest(self, point: complex) -> Whole:
        y = round(point.imag / self.unit / self.up.imag)
        return round(point.real / self.unit - y * self.up.real), y

    def has_edge(self, across: int, up: int) -> bool:
        """Whether such an edge runs along the sides of cells. With no cells, any edge may."""
        is_diagonal = (self.cells > 1 and across == up) or (self.cells > 2 and across == -up)
        return not (self.cells and across and up) or is_diagonal

    def turned(self, point: Point, turns: int, flipped: bool = False) -> Point:
        """The point mirrored in the x axis if `flipped`, then turned anticlockwise."""
        if self.turns != 6:
            return turned(point, turns * 8 // self.turns, flipped)
        x, y = point
        if flipped:
            x, y = x - y, -y
        for _ in range(turns % 6):
            x, y = x - y, x
        return x, y

    def cells_in(self, loops: Iterable[Sequence[Whole]], height: int) -> int:
        """A bit for each cell inside, column by column: those with an odd number of edges above."""
        mask, cells, under_a_slope = 0, self.cells, _UNDER_A_SLOPE[self.cells]
        for loop in loops:
            for ends in around(loop):
                (x0, y0), (x1, y1) = sorted(ends)
                slope = (y1 > y0) - (y1 < y0)
                for x in range(x0, x1):
                    below = cells * (y0 + slope * (x - x0) - (slope < 0))
                    mask ^= ((1 << below) - 1 | under_a_slope[slope] << below) << cells * x * height
        return mask


SQUARES = Lattice(turns=4, cells=1)
TRIANGLES = Lattice(turns=6, cells=2)
HALF_SQUARES = Lattice(turns=4, cells=4)
TANGRAM = Lattice(turns=8, cells=4)
"""Half squares that also turn by 45°, which takes them to numbers of the form a + b√2."""
POINTS = Lattice(turns=4, cells=0)
"""Whole corners, with edges at any slope between them."""


class Laying(NamedTuple):
    """Outlines as whole points of a lattice that is turned by `turn` and moved to `origin`."""

    turn: complex
    origin: complex
    loops: list[list[Whole]]


def laid_on(lattice: Lattice, outlines: Sequence[Outline], reach: float) -> Laying | None:
    """The way to lay the lattice that best fits the corners, if all are within `reach`."""
    points = [point for outline in outlines for point in outline]
    best, least = None, reach
    for turn, origin in _ways_to_lay(lattice, outlines, reach):
        loops = [[lattice.nearest((at - origin) / turn) for at in one] for one in outlines]
        sides = (ends for loop in loops for ends in around(loop))
        if not all(lattice.has_edge(x1 - x0, y1 - y0) for (x0, y0), (x1, y1) in sides):
            continue
        pairs = list(
            zip(points, (lattice.to_plane(*at) for one in loops for at in one), strict=True)
        )
        if _miss(pairs, turn, origin) < _NO_MISS * lattice.unit:
            return Laying(turn, origin, loops)
        is_upright = turn == 1
        turn, origin = _least_squares(pairs, is_upright)
        miss = _miss(pairs, turn, origin)
        if miss <= least:
            # A drawing that is upright up to its rounding stays so.
            best, least = Laying(turn, origin, loops), miss / 3 if is_upright else miss
    return best


def lattice_of(outlines: Sequence[Outline], slack: float) -> Lattice | None:
    """The coarsest lattice that has every outline, each turned in its own way."""
    lengths = [abs(end - start) for outline in outlines for start, end in around(outline)]
    longest = max(lengths)
    slack += _NO_MISS * longest
    steps = range(1, _most_steps(longest, slack) + 1)
    for kind, stretches in (SQUARES, [1]), (TRIANGLES, [1]), (HALF_SQUARES, [1, sqrt(2)]):
        for unit in sorted((longest / n / by for n in steps for by in stretches), reverse=True):
            if all(
                any(abs(remainder(length, unit * by)) <= 2 * slack for by in stretches)
                for length in lengths
            ) and all(laid_on(kind.with_unit(unit), [one], slack) for one in outlines):
                return kind.with_unit(unit)
    return None


def common_measure(values: Sequence[float], slack: float) -> float:
    """The largest step of which all are nearly whole multiples, or 0 if there is no clear one."""
    extent = max(map(abs, values))
    slack += _NO_MISS * extent
    for steps in range(1, _most_steps(extent, slack) + 1):
        pairs = [(round(value * steps / extent), value) for value in values]
        step = sum(whole * value for whole, value in pairs) / sum(whole**2 for whole, _ in pairs)
        if all(abs(value - whole * step) <= slack for whole, value in pairs):
            return step
    return 0


def _most_steps(length: float, slack: float) -> int:
    """Any ratio is within 1 / n² of a fraction in n steps, so finer ones would prove nothing."""
    return min(_MOST_STEPS, int(sqrt(length / slack / 4)))


def _ways_to_lay(
    lattice: Lattice, outlines: Sequence[Outline], reach: float
) -> Iterator[tuple[complex, complex]]:
    """As it is; upright; and so that the longest side joins two of its points."""
    first = outlines[0][0]
    if abs(first - lattice.to_plane(*lattice.nearest(first))) < _NO_MISS * lattice.unit:
        yield 1, 0
    yield 1, first
    sides = ((start, end - start) for outline in outlines for start, end in around(outline))
    start, side = max(sides, key=lambda one: abs(one[1]))
    length, one_turn = abs(side) / lattice.unit, tau / (6 if lattice.turns == 6 else 4)
    for up in range(int(length / lattice.up.imag) + 1):
        height = up * lattice.up.imag
        across = round(sqrt(max(length**2 - height**2, 0)) - up * lattice.up.real)
        edge = lattice.to_plane(across, up)
        if across and lattice.has_edge(across, up) and abs(abs(edge) - abs(side)) <= 2 * reach:
            yield rect(1, remainder(phase(side / edge), one_turn)), start


def _least_squares(pairs: list[tuple[complex, complex]], upright: bool) -> tuple[complex, complex]:
    """The turn and origin that bring each lattice point nearest to its drawn one."""
    drawn, whole = (sum(points) / len(pairs) for points in zip(*pairs, strict=True))
    twist = sum((at - drawn) * (point - whole).conjugate() for at, point in pairs)
    turn = 1 if upright or not twist else twist / abs(twist)
    return turn, drawn - whole * turn


def _miss(pairs: list[tuple[complex, complex]], turn: complex, origin: complex) -> float:
    return max(abs(origin + turn * point - at) for at, point in pairs)
