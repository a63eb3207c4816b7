"""The grid of a set that is made of equal squares or triangles: its lines, cells and pull."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from math import isclose

from puzzlescope_core.tangram.geometry.lattice import TANGRAM, TRIANGLES, Lattice
from puzzlescope_core.tangram.hand_play.coverage import SAME
from puzzlescope_core.tangram.model.figure import Axes, Figure, Spot, figure_of
from puzzlescope_core.tangram.model.piece_sets import PieceSet
from puzzlescope_core.tangram.model.pose import Pose

Cell = tuple[tuple[int, int], ...]
"""Its corners in steps of the grid, anticlockwise."""

_SQUARE = (((0, 0), (1, 0), (1, 1), (0, 1)),)
_TWO_TRIANGLES = ((0, 0), (1, 0), (1, 1)), ((0, 0), (1, 1), (0, 1))


@dataclass(frozen=True)
class Grid:
    lattice: Lattice
    axes: Axes

    @property
    def cell_area(self) -> float:
        """In small triangles."""
        return 2 * self.lattice.half_square / len(self._halves)

    def pulled(self, pose: Pose) -> Pose | None:
        """The piece moved to the nearest place on the grid. None if it is turned askew."""
        pull = self._pull(pose.points[0])
        if any(abs(self._pull((x + pull.real, y + pull.imag))) > SAME for x, y in pose.points):
            return None
        return pose._replace(x=pose.x + pull.real, y=pose.y + pull.imag)

    def lines(self, loops: Iterable[Sequence[Spot]]) -> list[tuple[Spot, Spot]]:
        """Enough to cover the loops, to which they are to be clipped."""
        xs, ys = self._ranges(loops)
        left, right, low, high = xs.start, xs.stop, ys.start, ys.stop
        lines = [((x, low), (x, high)) for x in xs] + [((left, y), (right, y)) for y in ys]
        if self._halves is _TWO_TRIANGLES:
            rise = high - low
            lines += [((x, low), (x + rise, high)) for x in range(left - rise, right)]
        return [(self._spot(*start), self._spot(*end)) for start, end in lines]

    def cells(self, loops: Iterable[Sequence[Spot]]) -> Iterator[Cell]:
        """Those under the loops, and some around them."""
        xs, ys = self._ranges(loops)
        for y in ys:
            for x in xs:
                yield from (tuple((x + a, y + b) for a, b in half) for half in self._halves)

    def corners(self, cell: Cell) -> list[Spot]:
        return [self._spot(*corner) for corner in cell]

    def figure(self, name: str, pieces: PieceSet, cells: Iterable[Cell]) -> Figure:
        """Unless the cells have just the pieces' area, pieces may be left over."""
        outlines = [[complex(*spot) for spot in self.corners(cell)] for cell in sorted(cells)]
        figure = figure_of(name, pieces, outlines)
        return replace(figure, spare_pieces=not isclose(figure.area, pieces.area, rel_tol=1e-3))

    @property
    def _halves(self) -> tuple[Cell, ...]:
        return _TWO_TRIANGLES if self.lattice.turns == TRIANGLES.turns else _SQUARE

    def _spot(self, x: int, y: int) -> Spot:
        drawn = self.axes.outward(self.lattice.to_plane(x, y))
        return drawn.real, drawn.imag

    def _nearest(self, spot: Spot) -> tuple[int, int]:
        return self.lattice.nearest(self.axes.inward(complex(*spot)))

    def _pull(self, spot: Spot) -> complex:
        x, y = self._nearest(spot)  # of the nearest row, which on triangles may not be the nearest
        around = (self._spot(x + a, y + b) for a in (-1, 0, 1) for b in (-1, 0, 1))
        return min((complex(*point) - complex(*spot) for point in around), key=abs)

    def _ranges(self, loops: Iterable[Sequence[Spot]]) -> tuple[range, range]:
        xs, ys = zip(*(self._nearest(spot) for loop in loops for spot in loop), strict=True)
        return range(min(xs) - 1, max(xs) + 1), range(min(ys) - 1, max(ys) + 1)


def grid_of_set(pieces: PieceSet) -> Grid | None:
    """The one on an empty table."""
    return _grid(pieces.lattices[0] if pieces.lattices else None, Axes())


def grid_of_part(figure: Figure, part: int) -> Grid | None:
    return _grid(figure.lattice, figure.parts[part].frame)


def _grid(lattice: Lattice | None, axes: Axes) -> Grid | None:
    """The tangram's pieces also lie at 45° to their lattice, so it is no grid to keep to."""
    return Grid(lattice, axes) if lattice and lattice.cells and lattice != TANGRAM else None
