"""Which things may be the parts of one figure."""

from collections.abc import Iterator
from itertools import combinations

import shapely

from puzzlescope_core.tangram.importing.finding.sightings import Thing, are_alike
from puzzlescope_core.tangram.importing.fitting.targets import unit_of
from puzzlescope_core.tangram.importing.shapes import breadth, filled
from puzzlescope_core.tangram.model.pieces import PieceSet

Group = tuple[Thing, ...]

# In units of a small triangle's leg.
_FARTHEST = 3.0
_CLOSE = 0.3


class Grouper:
    def __init__(self, things: list[Thing], pieces: PieceSet, is_photo: bool) -> None:
        self._things, self._pieces = things, pieces
        self._tree = shapely.STRtree([thing.body for thing in things])
        self._slack = 0.1 if is_photo else 0.03  # of an area; in a photo, what is nearer is larger
        self._cards: dict[Thing, Thing] = {}
        self._holders: set[Thing] = set()
        for card in things:  # the largest first, so that the innermost is kept
            if card.is_boxy:
                inside = self._tree.query(card.body.convex_hull, predicate="contains").tolist()
                held = [things[n] for n in inside if things[n].area < 0.8 * card.area]
                self._cards |= dict.fromkeys(held, card)
                if sum(one.area for one in held if not _is_hole(one, card)) > card.area / 200:
                    self._holders.add(card)

    def is_card(self, thing: Thing) -> bool:
        """Whether it is a rectangle with something on it, besides holes."""
        return thing in self._holders

    def groups_around(self, seed: Thing, free: set[Thing]) -> Iterator[Group]:
        """Those in which it is the largest part, the fullest first: a part may be a figure too."""
        crowd = sum(0.85 < thing.area / seed.area < 1.18 for thing in self._things)
        for with_peers in (False, True) if crowd < 3 else (False,):
            near = self._neighbours(seed, free, with_peers, crowd)
            for others in _selections(near):
                group = (seed, *others)
                if self._has_whole_pieces(group):
                    yield group

    def _neighbours(
        self, seed: Thing, free: set[Thing], with_peers: bool, crowd: int
    ) -> list[Thing]:
        """Again and again, the thing that is nearest to those so far."""
        group, gaps = [seed], dict[Thing, float]()
        while len(group) < len(self._pieces.stock) + 1:
            last, area = group[-1], sum(thing.area for thing in group)
            unit = unit_of(area, self._pieces)
            for index in self._tree.query(last.body, "dwithin", 2 * _FARTHEST * unit).tolist():
                other = self._things[index]
                if other in free and other not in group and self._may_join(seed, other):
                    gap = last.body.distance(other.body)
                    # One as large as the seed, and not close, is likelier the next figure.
                    is_like = other.area > 0.6 * seed.area and (
                        crowd >= 3 or min(seed.corners, other.corners) > 4
                    )
                    if with_peers or not is_like or gap < _CLOSE * unit:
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
            0.25 * least**2 < other.area < 1.3 * seed.area
            and breadth(other.body) > 0.18 * least
            and self._cards.get(seed) is self._cards.get(other)
            and other.is_angular
            and not filled(seed.body).contains(other.body.representative_point())
        )

    def _has_whole_pieces(self, group: Group) -> bool:
        stock = self._pieces.stock
        if sum(thing.corners for thing in group) > 1.5 * sum(len(piece.outline) for piece in stock):
            return False
        step = min(piece.area for piece in stock) / self._pieces.area
        whole = sum(thing.area for thing in group)
        counts = [thing.area / whole / step for thing in group]
        return all(abs(n - max(1, round(n))) < 0.25 + self._slack * n for n in counts)


def _is_hole(thing: Thing, card: Thing) -> bool:
    return are_alike(thing.colour, card.ground) and not are_alike(thing.colour, card.colour)


def _selections(near: list[Thing]) -> Iterator[Group]:
    """The nearest so many, then those with one left out, which may be clutter."""
    for count in range(len(near), -1, -1):
        yield from combinations(near[: count + 1], count)
