"""The figure that is meant by pieces that lie loosely: apart, askew, or overlapping a little."""

from cmath import phase
from collections.abc import Iterator
from itertools import combinations, product
from typing import NamedTuple

import numpy as np
from shapely import Polygon

from puzzlescope_core.tangram.importing.fitting.judging import Match
from puzzlescope_core.tangram.importing.fitting.recognition import Recognised
from puzzlescope_core.tangram.importing.fitting.tangram import welded
from puzzlescope_core.tangram.importing.fitting.targets import Target
from puzzlescope_core.tangram.importing.polygons import closed, union
from puzzlescope_core.tangram.importing.projection import scaling
from puzzlescope_core.tangram.importing.welding.weld import way_out
from puzzlescope_core.tangram.model.piece_sets import PieceSet
from puzzlescope_core.tangram.model.pose import Pose
from puzzlescope_core.work import Work

# Lengths are in units of a small triangle's leg.
_WIDEST_SEAM = 0.2
_SHORTEST_SEAM = 0.4
_MOST_SKEW = 0.17  # radians between the two sides of a seam
_FINEST, _BY_HAND, _LOOSEST = 0.015, 0.05, 0.16  # tolerances of the weld
_DEEPEST_OVERLAP = 0.3
_MOST_MISMATCH = 0.12
_PER_SLIP, _PER_ERROR = 3, 1.5  # the worst seam is off by about this many times the usual one
_LOOSER, _A_LITTLE = 1.5, 0.03  # a second weld's tolerance, as a factor and a term
_TIGHTER_SEAMS = 40  # a percentile: the wider gaps may be meant


class _Seam(NamedTuple):
    """Where edges of two pieces face each other."""

    gap: float
    span: float
    """Between the two centres, across the seam."""
    skew: float


def matching_pieces(seen: Recognised, pieces: PieceSet, is_photo: bool) -> Work[Match | None]:
    """The looser the pieces lie, the larger the steps between them that are taken for slips."""
    spread, slips = _looseness(seen.poses)
    poses = [pose._replace(x=pose.x * (1 - spread), y=pose.y * (1 - spread)) for pose in seen.poses]
    tolerance = min(_FINEST + _PER_SLIP * slips + _PER_ERROR * seen.error, _LOOSEST)
    tolerance = max(tolerance, _BY_HAND) if is_photo else min(tolerance, _BY_HAND + 2 * abs(spread))
    yield
    cover = closed(union(Polygon(pose.points) for pose in poses), tolerance)
    view = seen.view @ scaling(1 / (1 - spread), 1 / (1 - spread))
    target = Target(cover, pieces, False, view=view)
    left, low = target.registration.origin
    poses = [pose._replace(x=pose.x - left, y=pose.y - low) for pose in poses]
    poses = yield from _parted(poses, tolerance)
    best = None
    for attempt in tolerance, _LOOSER * tolerance + _A_LITTLE, tolerance / 2:
        match = yield from welded(poses, target, attempt)
        if match and match.mismatch < _MOST_MISMATCH and (not best or match.cost < best.cost):
            best = match
        if best and (attempt >= _BY_HAND or best.mismatch < attempt / 2):
            break
    return best


def _looseness(poses: list[Pose]) -> tuple[float, float]:
    """The share by which their centres lie too far apart, and how much seams then still differ."""
    # Two perfect seams are added, since among a few the open ones may well be meant.
    gaps, spans, skews = np.transpose([*_seams(poses), _Seam(0, 1, 0), _Seam(0, 1, 0)])
    spread = float(np.percentile(gaps / spans, _TIGHTER_SEAMS))
    return spread, float(np.median(np.abs(gaps - spread * spans) + np.abs(skews)) + abs(spread) / 2)


def _seams(poses: list[Pose]) -> Iterator[_Seam]:
    for one, other in combinations(poses, 2):
        for (start, end), (first, last) in product(_edges(one), _edges(other)):
            along = (end - start) / abs(end - start)
            skew = phase((first - last) / along)
            if abs(skew) > _MOST_SKEW:
                continue
            near, far = (last - start) / along, (first - start) / along
            low, high = max(0, near.real), min(abs(end - start), far.real)
            gap = -near.imag - skew * ((low + high) / 2 - near.real)
            if high - low > _SHORTEST_SEAM and abs(gap) < _WIDEST_SEAM:
                yield _Seam(gap, (complex(one.x - other.x, one.y - other.y) / along).imag, skew)


def _edges(pose: Pose) -> list[tuple[complex, complex]]:
    corners = [complex(*spot) for spot in pose.points]
    return list(zip(corners, corners[1:] + corners[:1], strict=True))


def _parted(poses: list[Pose], tolerance: float) -> Work[list[Pose]]:
    """With overlaps that the weld cannot mend undone, by moving the piece that has more room."""
    for _ in range(2 * len(poses)):
        yield
        depth, pair = max(_overlaps(poses))
        if not tolerance < depth < _DEEPEST_OVERLAP:
            break
        options = []
        for mover, fixed in pair[::-1], pair:
            pose = poses[mover]
            way = way_out(pose.points, poses[fixed].points)
            moved = pose._replace(x=pose.x + way.real, y=pose.y + way.imag)
            options.append([*poses[:mover], moved, *poses[mover + 1 :]])
        poses = min(options, key=lambda one: round(sum(depth for depth, _ in _overlaps(one)), 2))
    return poses


def _overlaps(poses: list[Pose]) -> Iterator[tuple[float, tuple[int, int]]]:
    polygons = [pose.points for pose in poses]
    for one, other in combinations(range(len(poses)), 2):
        yield abs(way_out(polygons[one], polygons[other])), (one, other)
