"""What the solver makes of the pieces that are down."""

from collections.abc import Sequence
from math import dist
from typing import NamedTuple

from puzzlescope_core.tangram.hand_play.coverage import SAME
from puzzlescope_core.tangram.model.figure import Figure
from puzzlescope_core.tangram.model.pieces import Layout, Placement
from puzzlescope_core.tangram.model.pose import Pose, pose_of
from puzzlescope_core.tangram.search.enumeration import listing
from puzzlescope_core.tangram.search.narrated import Search
from puzzlescope_core.work import Work


class Advice(NamedTuple):
    """The layout that agrees with most of the pieces that are down."""

    agreeing: dict[int, Placement]
    """By the index of the pose."""
    missing: Layout


def advise(poses: Sequence[Pose], figure: Figure) -> Work[Advice | None]:
    """None if the figure has no layout."""
    matches: dict[Placement, int | None] = {}
    best = None
    for layout in listing(Search(figure)):
        yield
        if layout is None:
            continue
        for placement in layout:
            if placement not in matches:
                matches[placement] = _index_of(pose_of(figure, placement), poses)
        agreeing = {index: one for one in layout if (index := matches[one]) is not None}
        if best is None or len(agreeing) > len(best.agreeing):
            best = Advice(agreeing, tuple(one for one in layout if matches[one] is None))
            if len(agreeing) == len(poses):
                break
    return best


def _index_of(wanted: Pose, poses: Sequence[Pose]) -> int | None:
    for index, pose in enumerate(poses):
        if pose.piece is wanted.piece and all(
            any(dist(corner, other) < SAME for other in pose.points) for corner in wanted.points
        ):
            return index
    return None
