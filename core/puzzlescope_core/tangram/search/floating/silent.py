"""The corner search at full speed, in floats: the same choices, less those that cannot work."""

from array import array
from collections.abc import Hashable, Iterator
from functools import cached_property, lru_cache
from math import pi, sqrt
from typing import NamedTuple, cast

from puzzlescope_core.tangram.geometry.merging import Patch
from puzzlescope_core.tangram.geometry.rings import Ring, Vertex, moved, points_of
from puzzlescope_core.tangram.model.figure import Figure
from puzzlescope_core.tangram.model.floating import FloatCavity
from puzzlescope_core.tangram.model.pieces import Placement, Stock, without
from puzzlescope_core.tangram.search.floating.placing import carved, has_makeable_area
from puzzlescope_core.tangram.search.floating.settings import Setting, Walls, settings_of
from puzzlescope_core.tangram.search.floating.sums import angle_sums, edge_sums
from puzzlescope_core.tangram.search.placing import fewest_fits
from puzzlescope_core.tangram.search.remainder import Remainder

_KEY_SCALE = 1e7 / sqrt(3)  # irrational, so that round numbers lie far from where rounding tips


class Board:
    """What remains. Two are equal if they leave the same pieces and the same places."""

    def __init__(self, patches: tuple[tuple[int, Patch], ...], stock: Stock) -> None:
        self.patches, self.stock = patches, stock
        """Each patch with the part that it is in."""

    def is_filled(self) -> bool:
        return not self.patches and not self.stock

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
    def __init__(self, figure: Figure, remainder: Remainder) -> None:
        cavities = cast(tuple[FloatCavity, ...], remainder.cavities)
        self.start = Board(tuple((one.part, one.patch) for one in cavities), remainder.stock)
        self._tolerance = tolerance = figure.tolerance
        self._settings = [
            setting
            for piece in dict.fromkeys(remainder.stock)
            for setting in settings_of(piece, tolerance)
        ]
        self._slack = 2 * max((setting.slack for setting in self._settings), default=0)
        self._longest = 2 * sqrt(figure.pieces.area)
        rings = [ring for cavity in figure.float_cavities for ring in cavity.patch]
        # Then an edge can only lie along a side with the same root: docs/piece-sets.md says why.
        self._whole = figure.pieces.is_whole and all(ring[0].root for ring in rings)
        self._options = lru_cache(maxsize=8192)(self._options_for)

    def branches(self, board: Board) -> Iterator[tuple[Placement, Board]]:
        """The fits at the corner that has the fewest, each with the board that it leaves."""
        patches, stock = board.patches, board.stock
        if not all(self._can_be_made(patch, stock) for _, patch in patches):
            return
        places = sorted(self._places(board), key=lambda place: len(place.options))

        def fits(place: _Place) -> Iterator[Setting]:
            return filter(Walls(patches[place.patch][1], place.corner).admit, place.options)

        if best := fewest_fits(places, fits, good_enough=1):
            (_, index, corner), settings = best
            part, patch = patches[index]
            others = patches[:index] + patches[index + 1 :]
            for setting in settings:
                left = carved(patch, moved(setting.ring, corner.way, corner.at), self._tolerance)
                rest = (*((part, one) for one in left), *others)
                shape = setting.at(corner)
                yield shape.placed(part), Board(rest, without(stock, shape.piece))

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
                        left = [one for one in options if one.shape.piece in unused]
                        yield _Place(left, index, corner)

    def _options_for(self, angle: float, ahead: float, behind: float, root: int) -> list[Setting]:
        """The settings that leave sums of a corner, and of its sides that end in sharp corners."""
        stock, reach = self.start.stock, 4 * self._tolerance
        angles, edges = angle_sums(stock), edge_sums(stock, self._longest, self._tolerance)
        return [
            setting
            for setting in self._settings
            if not self._whole or setting.ring[0].root == root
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
