"""The boards that can be cut, and where the point of a cut comes to rest on them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations, pairwise, product
from math import sqrt

from puzzlescope.common.i18n import tr_noop

Cut = tuple[complex, ...]
_Line = tuple[complex, complex]

_SLANT = complex(0.5, sqrt(3) / 2)
_ON_A_LINE = 1e-7
_PULL_OF_A_POINT, _PULL_OF_A_LINE = 0.3, 0.2  # in steps of the grid


@dataclass(frozen=True)
class Board:
    """A convex outline, in steps of a grid that runs east and `up`."""

    up: complex
    steps: tuple[tuple[int, int], ...]

    @cached_property
    def corners(self) -> Cut:
        return tuple(across + along * self.up for across, along in self.steps)

    @cached_property
    def rim(self) -> Cut:
        return (*self.corners, self.corners[0])

    @cached_property
    def grid(self) -> list[complex]:
        spans = (range(min(axis), max(axis) + 1) for axis in zip(*self.steps, strict=True))
        return list(filter(self.holds, (a + b * self.up for a, b in product(*spans))))

    def holds(self, point: complex) -> bool:
        return all(((point - a) / (b - a)).imag > -_ON_A_LINE for a, b in pairwise(self.rim))

    def touches(self, point: complex, cuts: Sequence[Cut]) -> bool:
        """Whether it is on the rim or on a cut."""
        return any(abs(_foot(point, line) - point) < _ON_A_LINE for line in self._lines(cuts))

    def settled(self, point: complex, cuts: Sequence[Cut], freely: bool) -> complex:
        """On a near corner, else a near point of the grid, else a near line, else the grid."""
        lines = self._lines(cuts)

        def gap(other: complex) -> float:
            return abs(other - point)

        foot = min((_foot(point, line) for line in lines), key=gap)
        if not self.holds(point):
            point = foot
        corner = min([*(end for line in lines for end in line), *_crossings(lines)], key=gap)
        dot = min(self.grid, key=gap)
        if gap(corner) < _PULL_OF_A_POINT:
            return corner
        if freely:
            return foot if gap(foot) < _PULL_OF_A_LINE else point
        misses_the_line = gap(foot) < _PULL_OF_A_LINE and not self.touches(dot, cuts)
        return foot if misses_the_line and gap(dot) > _PULL_OF_A_POINT else dot

    def _lines(self, cuts: Sequence[Cut]) -> list[_Line]:
        return [line for cut in (self.rim, *cuts) for line in pairwise(cut)]


BOARDS = {
    Board(1j, ((0, 0), (12, 0), (12, 12), (0, 12))): tr_noop("Square"),
    Board(1j, ((0, 0), (12, 0), (12, 8), (0, 8))): tr_noop("Rectangle"),
    Board(_SLANT, ((0, 0), (12, 0), (0, 12))): tr_noop("Triangle"),
    Board(_SLANT, ((0, 0), (6, 0), (6, 6), (0, 12), (-6, 12), (-6, 6))): tr_noop("Hexagon"),
}


def _foot(point: complex, line: _Line) -> complex:
    start, end = line
    return start + (end - start) * min(max(((point - start) / (end - start)).real, 0), 1)


def _crossings(lines: Sequence[_Line]) -> Iterator[complex]:
    for (start, end), other in combinations(lines, 2):
        first, last = ((point - start) / (end - start) for point in other)
        if first.imag * last.imag < 0:
            along = first.real + (last.real - first.real) * first.imag / (first.imag - last.imag)
            if 0 < along < 1:
                yield start + (end - start) * along
