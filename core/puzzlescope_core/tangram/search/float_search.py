"""The corner search at full speed, in floats: the same choices, less those that cannot work."""

from array import array
from collections.abc import Callable, Hashable, Iterator
from functools import cached_property, lru_cache, partial
from math import pi, sqrt
from typing import NamedTuple

from puzzlescope_core.tangram.geometry.merging import Patch
from puzzlescope_core.tangram.geometry.rings import FINE, Ring, Vertex, moved, points_of, ring_of
from puzzlescope_core.tangram.model.figure import Figure
from puzzlescope_core.tangram.model.pieces import Layout, Piece, Placement, Stock, without
from puzzlescope_core.tangram.model.placing import fewest_fits
from puzzlescope_core.tangram.model.placing.floats import carved
from puzzlescope_core.tangram.model.placing.places import outline_of
from puzzlescope_core.tangram.model.placing.settings import Setting, Walls, holds, settings_of
from puzzlescope_core.tangram.model.placing.sums import angle_sums, edge_sums, has_makeable_area

_KEY_SCALE = 1e7 / sqrt(3)  # irrational, so that round numbers lie far from where rounding tips


class Board:
    """What remains. Two are equal if they leave the same pieces and the same places."""

    def __init__(self, patches: tuple[tuple[int, Patch], ...], stock: Stock) -> None:
        self.patches, self.stock = patches, stock
        """Each patch with the part that it is in."""

    def likeness(self) -> Hashable:
        """The same for boards whose cavities are congruent, so that one dead end shows up all."""
        return self.stock, *sorted(_likeness(patch) for _, patch in self.patches)

    @cached_property
    def _key(self) -> Hashable:
        return self.stock, frozenset((part, _places(patch)) for part, patch in self.patches)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Board) and self._key == other._key

    def __hash__(self) -> int:
        return hash(self._key)


class _Place(NamedTuple):
    options: list[Setting]
    patch: int
    corner: Vertex


class FloatSearch:
    def __init__(self, figure: Figure, given: Layout) -> None:
        self._figure, self._tolerance = figure, max(figure.tolerance, FINE)
        patches = tuple(
            (index, tuple(ring_of(list(map(part.frame.in_plane, loop))) for loop in part.loops))
            for index, part in enumerate(figure.parts)
        )
        self.start = Board(patches, figure.pieces.stock)
        for placement in given:
            ring = ring_of(outline_of(placement))
            host = next(
                index
                for index, (part, patch) in enumerate(self.start.patches)
                if part == placement.part and holds(patch, ring, self._tolerance)
            )
            self.start = self._after(self.start, host, placement.piece, ring)
        self._settings = [
            setting
            for piece in dict.fromkeys(self.start.stock)
            for setting in settings_of(piece, self._tolerance)
        ]
        self._slack = 2 * max((setting.slack for setting in self._settings), default=0)
        self._longest = 2 * sqrt(figure.pieces.area)
        self._options = lru_cache(maxsize=8192)(self._options_for)

    def is_filled(self, board: Board) -> bool:
        return not board.patches and (self._figure.spare_pieces or not board.stock)

    def branches(self, board: Board) -> Iterator[tuple[Callable[[], Placement], Board]]:
        """The fits at the corner that has the fewest, each with the board that it leaves.

        Few lead to a layout, so a placement is only made when it is asked for.
        """
        patches, stock = board.patches, board.stock
        if not all(self._can_be_made(patch, stock) for _, patch in patches):
            return
        places = sorted(self._places(board), key=lambda place: len(place.options))

        def fits(place: _Place) -> Iterator[Setting]:
            return filter(Walls(patches[place.patch][1], place.corner).admit, place.options)

        if best := fewest_fits(places, fits, good_enough=1):
            (_, index, corner), settings = best
            for setting in settings:
                ring = moved(setting.ring, corner.way, corner.at)
                rest = self._after(board, index, setting.piece, ring)
                yield partial(setting.at, corner, patches[index][0]), rest

    def _after(self, board: Board, index: int, piece: Piece, ring: Ring) -> Board:
        part, patch = board.patches[index]
        left = ((part, one) for one in carved(patch, ring, self._tolerance))
        others = board.patches[:index] + board.patches[index + 1 :]
        return Board((*left, *others), without(board.stock, piece))

    def _can_be_made(self, patch: Patch, stock: Stock) -> bool:
        """Its area, its sharp corners and the sides between two of them must all be sums."""
        if not has_makeable_area(patch, stock, self._tolerance):
            return False
        angles, edges = angle_sums(stock), edge_sums(stock, self._longest, self._tolerance)
        for ring in patch:
            before = ring[-1]
            for corner in ring:
                if corner.angle < pi and not (
                    angles.has(corner.angle, self._slack)
                    and (before.angle > pi or edges.has(before.length, 4 * self._tolerance))
                ):
                    return False
                before = corner
        return True

    def _places(self, board: Board) -> Iterator[_Place]:
        unused = set(board.stock)
        for index, (_, patch) in enumerate(board.patches):
            for ring in patch:
                for i, corner in enumerate(ring):
                    if corner.angle < pi:
                        before, after = ring[i - 1], ring[i + 1 - len(ring)]
                        options = self._options(
                            round(corner.angle, 9),
                            after.angle < pi and round(corner.length, 9),
                            before.angle < pi and round(before.length, 9),
                            corner.root,
                        )
                        left = [one for one in options if one.piece in unused]
                        yield _Place(left, index, corner)

    def _options_for(self, angle: float, ahead: float, behind: float, root: int) -> list[Setting]:
        """The settings that leave sums of a corner, and of its sides that end in sharp corners."""
        stock, reach = self.start.stock, 4 * self._tolerance
        angles, edges = angle_sums(stock), edge_sums(stock, self._longest, self._tolerance)
        return [
            setting
            for setting in self._settings
            # On a lattice, an edge only lies along a side of its own root: see docs/piece-sets.md.
            if not self._figure.lattice or setting.ring[0].root == root
            if angles.has(spare := angle - setting.ring[0].angle, self._slack)
            if not ahead or edges.has(ahead - setting.ring[0].length, reach)
            if not behind or spare > 1e-8 or edges.has(behind - setting.ring[-1].length, reach)
        ]


def _likeness(patch: Patch) -> bytes:
    """Its angles and sides in turn, from the longest side, whichever way round comes first."""
    if len(patch) > 1:
        return b"holes" + repr(sorted(_places(patch))).encode()
    forward = [round(v * _KEY_SCALE) for corner in patch[0] for v in (corner.angle, corner.length)]
    longest = max(forward[1::2])
    readings = [
        values[i:] + values[:i]
        for values, first in ((forward, 1), (forward[::-1], 0))
        for i in range(first, len(values), 2)
        if values[i] == longest
    ]
    return array("q", min(readings)).tobytes()


def _places(patch: Patch) -> frozenset[tuple[int, ...]]:
    return frozenset(map(_rounded, patch))


def _rounded(ring: Ring) -> tuple[int, ...]:
    points = [(round(at.real * _KEY_SCALE), round(at.imag * _KEY_SCALE)) for at in points_of(ring)]
    first = points.index(min(points))
    return sum(points[first:] + points[:first], ())
