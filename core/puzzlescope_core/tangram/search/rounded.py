"""Layouts of pieces whose corners were rounded: search loosely, and then measure each.

No one tolerance suits every set. A piece that is aimed along a very short side points the wrong
way, and a detail about as large as the tolerance is seen in one place and missed in another. So the
search is repeated more loosely, with the sides that are shorter than that left out.
"""

from cmath import rect
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import lru_cache
from math import pi
from typing import TYPE_CHECKING, NamedTuple

from puzzlescope_core.deferred import deferred
from puzzlescope_core.tangram.geometry.rings import around, points_of, ring_area, ring_of
from puzzlescope_core.tangram.model.figure import Figure
from puzzlescope_core.tangram.model.piece_sets import PieceSet
from puzzlescope_core.tangram.model.pieces import Layout, Piece, Placement
from puzzlescope_core.tangram.model.placing import Motion
from puzzlescope_core.tangram.model.placing.places import outline_of
from puzzlescope_core.tangram.model.symmetry import symmetries

if TYPE_CHECKING:
    import puzzlescope_core.tangram.search.gaps as gaps
else:
    gaps = deferred("puzzlescope_core.tangram.search.gaps")

_WIDEST_GAP = 5  # steps of the rounding; true layouts seldom have 2
_EXACT = 1e-6  # of the set's scale, as are the next two
COARSE = 1 / 1200
"""With a larger step, even the loosest search misses layouts."""
_LOOSEST = 0.06
_RUNG = 2.5


class Measured(NamedTuple):
    layout: Layout
    gap: float
    """The worst gap or overlap."""


def is_coarse(figure: Figure) -> bool:
    return figure.rounding > COARSE * figure.pieces.scale


def measured(figure: Figure, layout: Layout) -> Measured:
    """Return the layout with its seams closed as well as they can be."""
    return _measured(figure, [(one.part, one.piece, _motion_of(one)) for one in layout])


def closes_exactly(figure: Figure, gap: float) -> bool:
    return gap <= _EXACT * figure.pieces.scale


def may_be_true(figure: Figure, gap: float) -> bool:
    return gap <= _WIDEST_GAP * figure.rounding or closes_exactly(figure, gap)


def rounded_layouts(
    figure: Figure, search: Callable[[Figure], Iterator[Layout | None]]
) -> Iterator[Layout | None]:
    """Yield each layout that the rounding allows, once. `search` goes by a figure's tolerance."""
    seen: set[frozenset[Placement]] = set()
    for tolerance in _tolerances(figure):
        plain, originals = _plainer(figure, tolerance)
        for loose in search(plain):
            yield None
            if loose is None:
                continue
            poses = [(one.part, originals[one.piece], _motion_of(one)) for one in loose]
            layout, gap = _measured(figure, poses)
            for image in images_of(figure, layout) if may_be_true(figure, gap) else ():
                if frozenset(image) not in seen:
                    seen.add(frozenset(image))
                    yield image
        if seen and closes_exactly(figure, tolerance):  # the numbers are meant as they stand
            return


def _tolerances(figure: Figure) -> Iterator[float]:
    scale, outlines = figure.pieces.scale, [piece.ring for piece in figure.pieces.stock]
    if is_coarse(
        figure
    ):  # no count will be sure unless it closes exactly, so one loose try will do
        yield from (_EXACT * scale, figure.tolerance)
        return
    yield (tolerance := figure.tolerance)
    sides = [side.length for ring in outlines for side in ring]
    worst_aim = 4 * figure.rounding * max(sides) / min(sides)
    needed = min(max(worst_aim, _RUNG * tolerance), _RUNG**2 * min(sides) + 60 * tolerance)
    while tolerance < min(needed, _LOOSEST * scale):
        yield (tolerance := _RUNG * tolerance)


def _plainer(figure: Figure, tolerance: float) -> tuple[Figure, dict[Piece, Piece]]:
    """Return the figure at that tolerance, and the real piece for each of its own."""
    kinds = {kind: _without_short_sides(kind, tolerance) for kind in figure.pieces.stock}
    pieces = PieceSet("", tuple(map(kinds.__getitem__, figure.pieces.stock)), tolerance)
    plain = Figure("", pieces, figure.parts, tolerance, figure.spare_pieces)
    return plain, {own: kind for kind, own in kinds.items()}


@lru_cache(maxsize=256)
def _without_short_sides(piece: Piece, tolerance: float) -> Piece:
    points = points_of(piece.ring)
    while len(points) > 3:
        length, index = min((abs(end - start), n) for n, (start, end) in enumerate(around(points)))
        if length > tolerance:
            break
        points = points[index:] + points[:index]
        points[:2] = [(points[0] + points[1]) / 2]
    if len(points) == len(piece.ring) or ring_area(ring_of(points)) <= 0:
        return piece
    return replace(piece, outline=tuple((at.real, at.imag) for at in points))


def _motion_of(placement: Placement) -> Motion:
    """Return what takes the piece's own outline to where it lies."""
    shape = placement.shape
    own, here = points_of(shape.piece.ring), outline_of(placement)
    turned = Motion(shape.flipped, rect(1, shape.turn * pi / 4))
    return turned.taking(sum(own) / len(own), sum(here) / len(here))


def _measured(figure: Figure, poses: list[tuple[int, Piece, Motion]]) -> Measured:
    placed, worst = {}, 0.0
    for index, part in enumerate(figure.parts):
        own = {n: (piece, motion) for n, (at, piece, motion) in enumerate(poses) if at == index}
        bodies = [motion.of_outline(points_of(piece.ring)) for piece, motion in own.values()]
        walls = [list(map(part.frame.in_plane, loop)) for loop in part.loops]
        nudges, gap = gaps.settled(bodies, walls)
        worst = max(worst, gap)
        for (n, (piece, motion)), nudge in zip(own.items(), nudges, strict=True):
            both = Motion(motion.flips, nudge.turn * motion.turn, nudge(motion.shift))
            placed[n] = figure.geometry.placed(index, piece, both)
    return Measured(tuple(one for n in sorted(placed) if (one := placed[n])), worst)


def images_of(figure: Figure, layout: Layout) -> Iterator[Layout]:
    """A symmetry of the figure maps layouts to layouts, whether or not the search met them."""
    yield layout
    stock = figure.pieces.stock
    for symmetry in symmetries(figure):
        image = tuple(map(symmetry.image, layout))
        pieces = [placement.piece for placement in image]
        if all(pieces.count(piece) <= stock.count(piece) for piece in pieces):
            yield image
