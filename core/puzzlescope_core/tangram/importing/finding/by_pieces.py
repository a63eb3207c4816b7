"""Finding the figures whose pieces show one by one, through gaps, lines or colours."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np
import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from puzzlescope_core.tangram.importing.fitting.hand_laid import matching_pieces
from puzzlescope_core.tangram.importing.fitting.judging import Match
from puzzlescope_core.tangram.importing.fitting.recognition import recognise
from puzzlescope_core.tangram.importing.projection import as_complex, as_points
from puzzlescope_core.tangram.importing.shapes import mismatch, polygons_of, share_within, union
from puzzlescope_core.tangram.importing.straightening import rough_loops
from puzzlescope_core.tangram.model.pieces import PieceSet
from puzzlescope_core.work import Work

_FARTHEST = 1.5  # between a piece and the rest of its figure, in sizes of the largest piece
_CLOSE = 0.4
_MOST_HIDDEN = 0.15
_SPARE = 6  # patches among the pieces that may be holes, clutter, or two pieces seen as one


class Patch(NamedTuple):
    polygon: Polygon
    """In the page's pixels."""
    is_blank: bool = False
    """Whether it has the colour of what lies around, as a hole between pieces has."""

    @property
    def corners(self) -> np.ndarray:
        return as_complex(shapely.get_coordinates(self.polygon)[:-1])


def distinct(polygons: list[Polygon]) -> list[Polygon]:
    """Without those that lie where an earlier one does."""
    if not polygons:
        return []
    sizes = np.sqrt(shapely.area(polygons))
    centres = as_complex(shapely.get_coordinates(shapely.centroid(polygons)))
    is_new = [
        not (abs(centres[:n] - centres[n]) + abs(sizes[:n] - sizes[n]) < 0.25 * sizes[n]).any()
        for n in range(len(polygons))
    ]
    return [polygon for polygon, keep in zip(polygons, is_new, strict=True) if keep]


def figure_drawn(
    polygons: Iterable[Polygon], seen: BaseGeometry, pieces: PieceSet
) -> Work[Match | None]:
    """The figure whose pieces are a vector file's polygons, which are whole where they overlap."""
    loops = (rough_loops(polygon, 0.03 * polygon.area**0.5) for polygon in polygons)
    simple = distinct([Polygon(as_points(one[0])) for one in loops if len(one) == 1])
    if len(simple) > 3 * len(pieces.stock):
        return None
    matches = yield from figures_among(list(map(Patch, simple)), pieces, is_photo=False)
    return next((one for one in matches if mismatch(one.on_page, seen) < _MOST_HIDDEN), None)


def figures_among(patches: list[Patch], pieces: PieceSet, is_photo: bool) -> Work[list[Match]]:
    """Each patch in turn is taken for a largest piece, and the others are sought around it."""
    if not pieces.is_tangram:  # other sets are found by their outline alone
        return []
    free = sorted(patches, key=lambda patch: -patch.polygon.area)
    stock, matches = pieces.stock, []
    for seed in list(free):
        if len(seed.corners) != len(stock[0].outline) or seed not in free:
            continue
        yield
        near = _neighbours(seed, free, pieces)
        for group in _groups(near, len(stock), is_photo):
            yield
            seen = recognise([patch.corners for patch in group], stock, may_slant=is_photo)
            used = [group[index] for index in seen.patches] if seen else []
            if not seen or _has_a_stray(used, near):
                continue
            if match := (yield from matching_pieces(seen, pieces, is_photo)):
                matches.append(match)
                rest = (patch for patch in free if patch not in used)
                free = [patch for patch in rest if share_within(patch.polygon, match.on_page) < 0.5]
                break
    return matches


def shows_pieces(match: Match, patches: list[Patch]) -> bool:
    """Whether all but two of its pieces are to be seen in it."""
    pieces, shape = match.target.pieces, match.on_page
    inside = [patch for patch in patches if share_within(patch.polygon, shape) > 0.9]
    missing = 0
    for piece in pieces.stock:
        area = shape.area * piece.area / pieces.area
        like = [one for one in inside if 0.7 < one.polygon.area / area < 1.15]
        if like := [one for one in like if len(one.corners) == len(piece.outline)]:
            inside.remove(like[0])
        else:
            missing += 1
    return missing <= 2


def shows_too_few(match: Match, patches: list[Patch]) -> bool:
    """Whether it is seen to be a few pieces side by side, too large for it to be a whole set."""
    pieces, shape = match.target.pieces, match.on_page
    inside = [one.polygon for one in patches if share_within(one.polygon, shape) > 0.9]
    largest = max(inside, key=lambda polygon: polygon.area, default=Polygon())
    if largest.area < 1.4 * shape.area * pieces.stock[0].area / pieces.area:
        return False
    size = largest.area**0.5
    beside = (other for other in inside if share_within(other, largest) < 0.1)
    seams = (largest.buffer(0.06 * size) & other.exterior for other in beside)
    return union(inside).area > 0.8 * shape.area and any(seam.length > 0.6 * size for seam in seams)


def _groups(near: list[Patch], least: int, is_photo: bool) -> Iterator[list[Patch]]:
    """The fewest and nearest first. A blank patch is a piece only in a drawing of lines."""
    coloured = [patch for patch in near if not patch.is_blank]
    kinds = [coloured] if coloured[:1] == near[:1] else []
    if coloured != near and (not is_photo or len(coloured) < len(near) / 2):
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
    least = 0.4 * area * stock[-1].area / stock[0].area
    others = [one for one in patches if least < one.polygon.area < 1.5 * area and one is not seed]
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
