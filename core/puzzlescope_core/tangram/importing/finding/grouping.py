"""Which things may be the parts of one figure."""

from collections.abc import Iterator
from itertools import combinations
from math import isclose

import shapely

from puzzlescope_core.tangram.importing.finding.sightings import Thing, are_alike
from puzzlescope_core.tangram.importing.fitting.targets import unit_of
from puzzlescope_core.tangram.importing.polygons import breadth, filled
from puzzlescope_core.tangram.model.piece_sets import PieceSet

Group = tuple[Thing, ...]

# In units of a small triangle's leg.
_FARTHEST = 3.0
_CLOSE = 0.3
_THINNEST, _SMALLEST = 0.18, 0.25  # the breadth and area of a part, which has 0.29 and 0.5 or more

_AS_LARGE = 0.15  # of an area
_SHEET = 3  # things as large as each other, which no single figure has apart
_LIKE, _LARGEST = 0.6, 1.3  # times the seed's area; a slant can make an equal part the larger
_HELD = 0.005, 0.8  # of a card's area: more than dust, and less than the card seen again
_AREA_SLACK = 0.25  # of the smallest piece's area
_SLANT_SLACK, _INK_SLACK = 0.1, 0.03  # of a part's area; in a photo, what is nearer is larger


class Grouper:
    def __init__(self, things: list[Thing], pieces: PieceSet, is_photo: bool) -> None:
        self._things, self._pieces = things, pieces
        self._tree = shapely.STRtree([thing.body for thing in things])
        self._slack = _SLANT_SLACK if is_photo else _INK_SLACK
        self._cards: dict[Thing, Thing] = {}
        self._holders: set[Thing] = set()
        for card in things:  # the largest first, so that the innermost is kept
            if card.is_boxy:
                inside = self._tree.query(card.body.convex_hull, predicate="contains").tolist()
                held = [things[n] for n in inside if things[n].area < _HELD[1] * card.area]
                self._cards |= dict.fromkeys(held, card)
                if sum(one.area for one in held if not _is_hole(one, card)) > _HELD[0] * card.area:
                    self._holders.add(card)

    def is_card(self, thing: Thing) -> bool:
        """Whether it is a rectangle with something on it, besides holes."""
        return thing in self._holders

    def groups_around(self, seed: Thing, free: set[Thing]) -> Iterator[Group]:
        """Those in which it is the largest part, the fullest first: a part may be a figure too."""
        for others in _selections(self._neighbours(seed, free)):
            if self._has_whole_pieces(group := (seed, *others)):
                yield group

    def _neighbours(self, seed: Thing, free: set[Thing]) -> list[Thing]:
        """Again and again, the thing that is nearest to those so far."""
        as_large = sum(isclose(one.area, seed.area, rel_tol=_AS_LARGE) for one in self._things)
        group, gaps = [seed], dict[Thing, float]()
        while len(group) < len(self._pieces.stock) + 1:
            last, area = group[-1], sum(thing.area for thing in group)
            unit = unit_of(area, self._pieces)
            for index in self._tree.query(last.body, "dwithin", 2 * _FARTHEST * unit).tolist():
                other = self._things[index]
                if other in free and other not in group and self._may_join(seed, other):
                    gap = last.body.distance(other.body)
                    # One as large as the seed, and not close, is likelier the next figure.
                    is_like = other.area > _LIKE * seed.area and (
                        as_large >= _SHEET or min(seed.corners, other.corners) > 4
                    )
                    if not is_like or gap < _CLOSE * unit:
                        gaps[other] = min(gap, gaps.get(other, gap))
            nearest = min(gaps, key=gaps.__getitem__, default=None)
            if not nearest or gaps.pop(nearest) > _FARTHEST * unit_of(
                area + nearest.area, self._pieces
            ):
                break
            group.append(nearest)
        return group[1:]

    def _may_join(self, seed: Thing, other: Thing) -> bool:
        least = unit_of(seed.area, self._pieces)  # the figure's unit, were the seed all of it
        return (
            _SMALLEST * least**2 < other.area < _LARGEST * seed.area
            and breadth(other.body) > _THINNEST * least
            and self._cards.get(seed) is self._cards.get(other)
            and other.is_angular
            and not filled(seed.body).contains(other.body.representative_point())
        )

    def _has_whole_pieces(self, group: Group) -> bool:
        stock = self._pieces.stock
        step = min(piece.area for piece in stock) / self._pieces.area
        whole = sum(thing.area for thing in group)
        counts = [thing.area / whole / step for thing in group]
        return all(abs(n - max(1, round(n))) < _AREA_SLACK + self._slack * n for n in counts)


def _is_hole(thing: Thing, card: Thing) -> bool:
    return are_alike(thing.colour, card.ground) and not are_alike(thing.colour, card.colour)


def _selections(near: list[Thing]) -> Iterator[Group]:
    """The nearest so many, then those with one left out, which may be clutter."""
    for count in range(len(near), -1, -1):
        yield from combinations(near[: count + 1], count)
