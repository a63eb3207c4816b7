"""What the solver makes of the pieces that are down."""

from collections.abc import Iterator, Sequence
from functools import cache
from math import dist
from typing import NamedTuple

from puzzlescope_core.tangram.hand_play.coverage import SAME
from puzzlescope_core.tangram.model.figure import Figure
from puzzlescope_core.tangram.model.pieces import Layout, Placement
from puzzlescope_core.tangram.model.pose import Pose, placements_at, pose_of
from puzzlescope_core.tangram.search.enumeration import listing
from puzzlescope_core.tangram.search.narrated import Search
from puzzlescope_core.tangram.search.remainder import remainder_of
from puzzlescope_core.work import Work


class Advice(NamedTuple):
    """The layout that agrees with most of the pieces that are down."""

    agreeing: dict[int, Placement]
    """By the index of the pose."""
    missing: Layout


def advise(poses: Sequence[Pose], figure: Figure, preferred: Layout = ()) -> Work[Advice | None]:
    """None if the figure has no layout. The preferred one is taken if every pose agrees with it."""
    found = {one: index_of(pose_of(figure, one), poses) for one in preferred}
    agreeing = {index: one for one, index in found.items() if index is not None}
    if preferred and len(agreeing) == len(poses):
        return Advice(agreeing, tuple(one for one, index in found.items() if index is None))
    if not figure.pieces.is_tangram:
        return (yield from _advise_by_search(poses, figure))
    matches: dict[Placement, int | None] = {}
    best = None
    for layout in listing(Search(figure)):
        yield
        if layout is None:
            continue
        for placement in layout:
            if placement not in matches:
                matches[placement] = index_of(pose_of(figure, placement), poses)
        agreeing = {index: one for one in layout if (index := matches[one]) is not None}
        if best is None or len(agreeing) > len(best.agreeing):
            best = Advice(agreeing, tuple(one for one in layout if matches[one] is None))
            if len(agreeing) == len(poses):
                break
    return best


def layouts_with(poses: Sequence[Pose], figure: Figure) -> Iterator[Layout | None]:
    """Yield every layout that has those pieces where they lie, and None where it may pause."""
    if figure.pieces.is_tangram:  # a pose gives no exact a + b√2, so the layouts are sifted
        is_pinned = cache(lambda one: index_of(pose_of(figure, one), poses) is not None)
        for layout in listing(Search(figure)):
            yield layout if layout and sum(map(is_pinned, layout)) == len(poses) else None
        return
    given: list[Placement] = []
    for pose in poses:
        left = remainder_of(figure, given)
        if (placement := next(filter(left.cavity_for, placements_at(figure, pose)), None)) is None:
            return
        given.append(placement)
    yield from listing(Search(figure, given=tuple(given)))


def _advise_by_search(poses: Sequence[Pose], figure: Figure) -> Work[Advice | None]:
    """There may be millions of layouts, so each piece in turn is kept if that leaves one."""
    fitting: dict[int, Placement] = {}
    for index, pose in enumerate(poses):
        yield
        left = remainder_of(figure, fitting.values())
        for placement in filter(left.cavity_for, placements_at(figure, pose)):
            fitting[index] = placement
    if (missing := (yield from _completion(figure, fitting))) is not None:
        return Advice(fitting, missing)
    best = None
    for index, placement in fitting.items():
        kept = (best.agreeing if best else {}) | {index: placement}
        if best and placement in best.missing:
            best = Advice(kept, tuple(one for one in best.missing if one != placement))
        elif (missing := (yield from _completion(figure, kept))) is not None:
            best = Advice(kept, missing)
    if best or not fitting or (missing := (yield from _completion(figure, {}))) is None:
        return best
    return Advice({}, missing)


def _completion(figure: Figure, kept: dict[int, Placement]) -> Work[Layout | None]:
    """The rest of a layout that has these placements."""
    for layout in listing(Search(figure, given=tuple(kept.values()))):
        yield
        if layout:
            return layout[len(kept) :]
    return None


def index_of(wanted: Pose, poses: Sequence[Pose]) -> int | None:
    """Of the one that lies as wanted."""
    for index, pose in enumerate(poses):
        if pose.piece is wanted.piece and all(
            any(dist(corner, other) < SAME for other in pose.points) for corner in wanted.points
        ):
            return index
    return None
