"""Gathering a whole set of pieces from among many patches."""

from collections.abc import Iterator

import numpy as np
import shapely
from shapely import Polygon

from puzzlescope_core.tangram.importing.fitting.hand_laid import matching_pieces
from puzzlescope_core.tangram.importing.fitting.judging import Match
from puzzlescope_core.tangram.importing.fitting.recognition import Patch, recognise
from puzzlescope_core.tangram.importing.polygons import polygons_of, union
from puzzlescope_core.tangram.importing.projection import as_complex
from puzzlescope_core.tangram.model.piece_sets import PieceSet
from puzzlescope_core.work import Work

# Lengths are in sizes of the largest piece, a size being the root of an area.
_FARTHEST = 1.5  # between a piece and the rest of its figure
_CLOSE = 0.4  # nearer pieces lie together
_SAME_PLACE = 0.25  # of its own size, within which a patch is another one seen again
_SMALLEST, _LARGEST = 0.4, 1.5  # a patch's area over its piece's, with gaps and a slant
_SPARE = 6  # patches among the pieces that may be holes, clutter, or two pieces seen as one


def distinct(polygons: list[Polygon]) -> list[Polygon]:
    """Without those that lie where an earlier one does."""
    if not polygons:
        return []
    sizes = np.sqrt(shapely.area(polygons))
    centres = as_complex(shapely.get_coordinates(shapely.centroid(polygons)))
    is_new = [
        not (
            abs(centres[:n] - centres[n]) + abs(sizes[:n] - sizes[n]) < _SAME_PLACE * sizes[n]
        ).any()
        for n in range(len(polygons))
    ]
    return [polygon for polygon, keep in zip(polygons, is_new, strict=True) if keep]


def figure_around(
    seed: Patch, patches: list[Patch], pieces: PieceSet, is_photo: bool
) -> Work[Match | None]:
    """The figure in which the seed is a largest piece."""
    if len(seed.corners) != len(pieces.stock[0].outline):
        return None
    near = _neighbours(seed, patches, pieces)
    for group in _groups(near, len(pieces.stock)):
        yield
        seen = recognise([patch.corners for patch in group], pieces.stock, may_slant=is_photo)
        if not seen or _has_a_stray([group[index] for index in seen.patches], near):
            continue
        if match := (yield from matching_pieces(seen, pieces, is_photo)):
            return match
    return None


def _groups(near: list[Patch], least: int) -> Iterator[list[Patch]]:
    """The fewest and nearest first. A blank patch is a piece only in a drawing of lines."""
    coloured = [patch for patch in near if not patch.is_blank]
    kinds = [coloured] if coloured[:1] == near[:1] else []
    if len(coloured) < len(near) / 2:
        kinds.append(near)
    return (patches[:count] for patches in kinds for count in range(least, len(patches) + 1))


def _has_a_stray(used: list[Patch], near: list[Patch]) -> bool:
    """Whether a piece that lies apart is closer to something else, such as the next figure."""
    others = [patch.polygon for patch in near if patch not in used and not patch.is_blank]
    close = _CLOSE * used[0].polygon.area ** 0.5
    clusters = polygons_of(union(patch.polygon.buffer(close / 2) for patch in used))
    body = max(clusters, key=lambda cluster: cluster.area)
    return any(
        min(shapely.distance(cluster, others), default=np.inf) < cluster.distance(body)
        for cluster in clusters
        if cluster is not body and others
    )


def _neighbours(seed: Patch, patches: list[Patch], pieces: PieceSet) -> list[Patch]:
    """The seed, then again and again the patch of a likely size that is nearest to those so far."""
    area, stock = seed.polygon.area, pieces.stock
    least = _SMALLEST * area * stock[-1].area / stock[0].area
    others = [
        one for one in patches if least < one.polygon.area < _LARGEST * area and one is not seed
    ]
    polygons = np.array([one.polygon for one in others], object)
    centres = shapely.centroid(polygons)
    group, gaps = [seed], np.full(len(others), np.inf)
    is_taken = shapely.contains(seed.polygon, centres)
    while others and len(group) < len(stock) + _SPARE:
        last = group[-1].polygon
        gaps = np.where(is_taken, np.inf, np.minimum(gaps, shapely.distance(last, polygons)))
        if gaps.min() > _FARTHEST * area**0.5:
            break
        group.append(others[gaps.argmin()])
        is_taken[gaps.argmin()] = True
    return group
