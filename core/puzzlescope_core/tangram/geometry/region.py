"""Exact regions: adding and subtracting polygons, and tracing the result into cavities.

A region is a sum of signed edge ends. An edge counts +1 where it starts and −1 where it ends, on
its own line, so an edge and its reverse cancel, in whole or in part, with no geometry at all.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from puzzlescope_core.tangram.geometry.numbers import (
    COMPASS,
    ONE,
    Exact,
    Point,
    direction,
    height_order,
)

Eighths = Any
"""Of a full turn: a whole number in exact geometry, and any float in floating geometry."""


class Corner(NamedTuple):
    """The inside sweeps `angle` eighths anticlockwise from the side leaving in `direction`."""

    x: Exact
    y: Exact
    direction: Eighths
    angle: Eighths


Loop = tuple[Corner, ...]
"""A closed boundary with the inside on its left, starting at its bottom-left corner."""

Extent = tuple[Exact, Exact, Exact, Exact, Exact, Exact, Exact, Exact]
"""The least and greatest x, y, x + y and x − y. It fully describes an edge or a convex piece."""

EdgeEnds = dict[tuple[Exact, Exact, int], int]


@dataclass(frozen=True)
class Cavity:
    """A connected empty region of one part of a figure. Its first loop is the outer one."""

    part: int
    loops: tuple[Loop, ...]
    area: float = field(compare=False)
    """In halves of a square of its part's coordinates."""

    def __hash__(self) -> int:
        return hash(self.loops[0][::3])  # enough to tell most apart, and searches ask often

    @cached_property
    def walls(self) -> tuple[Extent, ...]:
        return _walls(self.loops)

    @property
    def corners(self) -> Loop:
        return sum(self.loops, ())

    @property
    def sharp_corners(self) -> list[Corner]:
        """Those under 180°, which only a piece's own corner can fill."""
        return [corner for loop in self.loops for corner in loop if corner.angle < 4]

    def holds(self, corner: Corner) -> bool:
        """Whether the inside of another shape's corner starts within the cavity."""
        outer, *holes = self.loops
        return _surrounds(outer, corner) and not any(_surrounds(hole, corner) for hole in holes)


def loop_of(points: Sequence[Point]) -> Loop:
    """The points as corners, in the order given."""
    sides = [direction(point, points[(i + 1) % len(points)]) for i, point in enumerate(points)]
    return tuple(
        Corner(*point, sides[i], (sides[i - 1] + 4 - sides[i]) % 8)
        for i, point in enumerate(points)
    )


def add_loop(ends: EdgeEnds, loop: Loop, sign: int = 1, at: Point = (0, 0)) -> None:
    """Add the inside of a loop, moved by `at`, to a region; with a sign of −1, subtract it."""
    across, up = at
    for x, y, side, angle in loop:
        x += across
        y += up
        leaving, arriving = (x, y, side & 3), (x, y, (side + angle) & 3)
        ends[leaving] = ends.get(leaving, 0) + sign
        ends[arriving] = ends.get(arriving, 0) - sign


def ends_of(loops: Iterable[Loop]) -> EdgeEnds:
    ends: EdgeEnds = {}
    for loop in loops:
        add_loop(ends, loop)
    return ends


def cavities_of(ends: EdgeEnds, part: int = 0) -> tuple[Cavity, ...]:
    """A region's connected pieces, the one with the lowest, then leftmost, corner first."""
    loops = sorted(_trace(_edges(ends)), key=lambda loop: height_order(loop[0]))
    areas = {loop: loop_area(loop) for loop in loops}
    families = {loop: [loop] for loop in loops if areas[loop] > 0}
    for hole in loops:
        if hole not in families:
            around = (outer for outer in families if _surrounds(outer, hole[0]))
            families[min(around, key=areas.__getitem__)].append(hole)
    return tuple(
        Cavity(part, tuple(family), sum(map(areas.__getitem__, family)))
        for family in families.values()
    )


def loop_area(loop: Loop) -> float:
    """In small triangles, and negative for a hole."""
    doubled = 0
    last_x, last_y, _, _ = loop[-1]
    for x, y, _, _ in loop:
        doubled += last_x * y - x * last_y
        last_x, last_y = x, y
    return doubled / (ONE * ONE)


def _edges(ends: EdgeEnds) -> dict[Point, dict[int, Point]]:
    """Where each point's edges lead, by direction. An edge is cut wherever a tip touches it."""
    lines: dict[tuple[int, Exact], dict[Point, int]] = {}
    # Points whose ends all cancel count too: three tips can meet so that three lines run through.
    points = {(x, y) for x, y, _ in ends}
    for (x, y, axis), weight in ends.items():
        if weight:
            lines.setdefault((axis, (y, x - y, x, x + y)[axis]), {})[x, y] = weight
    for point in points:
        x, y = point
        for line in (0, y), (1, x - y), (2, x), (3, x + y):
            if line in lines:
                lines[line].setdefault(point, 0)

    edges: dict[Point, dict[int, Point]] = {point: {} for point in points}
    for (axis, _), stops in lines.items():
        onward = (0, 1, 2, 7)[axis]  # the way in which sorted points run along this axis
        flow, last = 0, (0, 0)
        for point in sorted(stops):
            if flow > 0:
                edges[last][onward] = point
            elif flow < 0:
                edges[point][onward ^ 4] = last
            flow += stops[point]
            last = point
    return edges


def _trace(edges: dict[Point, dict[int, Point]]) -> Iterable[Loop]:
    """Follow edges by the sharpest left turn, which parts cavities that meet at a point."""
    unused = {(point, side) for point, leaving in edges.items() for side in leaving}
    while unused:
        point, side = first = next(iter(unused))
        corners = []
        while True:
            unused.remove((point, side))
            point = edges[point][side]
            back, angle = side + 4, 1
            while (side := (back - angle) & 7) not in edges[point]:
                angle += 1
                if angle == 8:
                    raise ValueError("the edges do not close into loops")
            if angle != 4:
                corners.append(Corner(*point, side, angle))
            if (point, side) == first:
                break
        start = corners.index(min(corners, key=lambda c: (c.y, c.x, c.direction)))
        yield (*corners[start:], *corners[:start])


def _surrounds(loop: Loop, corner: Corner) -> bool:
    """Whether a point an instant inside the corner, and so on no edge, is inside the loop."""
    along, aside = COMPASS[corner.direction], COMPASS[(corner.direction + 1) % 8]
    x, y = corner.x + along[0] + aside[0], corner.y + along[1] + aside[1]
    crossings = 0
    for start, end in zip(loop, loop[1:] + loop[:1], strict=True):
        if (start.y > y) != (end.y > y):
            across, up = COMPASS[start.direction]
            crossings += start.x + (y - start.y) * across * up > x
    return crossings % 2 == 1


def _walls(loops: Iterable[Loop]) -> tuple[Extent, ...]:
    walls = []
    for loop in loops:
        x0, y0, _, _ = loop[-1]
        for x1, y1, _, _ in loop:
            sum0, sum1, gap0, gap1 = x0 + y0, x1 + y1, x0 - y0, x1 - y1
            walls.append(
                ((x0, x1) if x0 < x1 else (x1, x0))
                + ((y0, y1) if y0 < y1 else (y1, y0))
                + ((sum0, sum1) if sum0 < sum1 else (sum1, sum0))
                + ((gap0, gap1) if gap0 < gap1 else (gap1, gap0))
            )
            x0, y0 = x1, y1
    return tuple(walls)
