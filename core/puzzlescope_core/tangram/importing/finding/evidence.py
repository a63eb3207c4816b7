"""Measuring each candidate against its page, for the verdict."""

from math import isclose, sqrt
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from puzzlescope_core.errors import PuzzleError
from puzzlescope_core.tangram.importing.finding.by_linework import patches_of
from puzzlescope_core.tangram.importing.finding.sightings import (
    Candidate,
    Sightings,
    Thing,
    are_alike,
)
from puzzlescope_core.tangram.importing.finding.verdict import Evidence, Verdict, verdict
from puzzlescope_core.tangram.importing.fitting.fitter import Fitter
from puzzlescope_core.tangram.importing.fitting.judging import Match
from puzzlescope_core.tangram.importing.fitting.recognition import Patch
from puzzlescope_core.tangram.importing.fitting.targets import unit_of
from puzzlescope_core.tangram.importing.page import Page
from puzzlescope_core.tangram.importing.polygons import (
    breadth,
    meeting,
    polygons_of,
    share_within,
    union,
)
from puzzlescope_core.tangram.importing.straightening import is_rectangle, rough_loops
from puzzlescope_core.tangram.search.enumeration import listing
from puzzlescope_core.tangram.search.narrated import Search

_OVERLAP = 0.2  # of the smaller one's area: two readings of one place
_APART = 0.25  # in units; more than the gaps between pieces that are laid by hand
_PIECE_SIZE = 0.7, 1.15  # a patch's area over its piece's: gaps and lines take some
_TILED = 0.8  # the share of a shape that patches fill, if it is made of them
_LEAST_SEAMS = 0.75  # of a shape's size: the rim that closing its gaps takes away
_SAME_SIZE = 0.05  # of an area
_LIKE_SIZE, _LIKE_SIZE_OF_A_BOX = 3, 1.5  # times; sheets fit each figure to its cell
_LEAST_RANGE = 3  # different outlines of one area, which is no chance
_LEAST_CARD = 1.3  # times the area of what is on it; less is that thing itself, seen again
_LEAST_RIVAL = 0.15  # of the shape's area
_THIN = 0.2  # of the shape's breadth, as bars and letters are
_LEAST_BOX, _LEAST_CROP = 0.04, 0.2  # of the page: a phone has less, and a table's corner
_DARKER = 10  # of 255
_STEP = 0.1  # in units: a smaller step makes no corner
_NEARLY_RIGHT = 0.4  # a cosine, between a right angle's 0 and the 0.7 of the others


class Found(NamedTuple):
    match: Match
    doubt: PuzzleError | None


class Findings(NamedTuple):
    figures: list[Found]
    """The sure ones come first, and then the largest."""
    misfits: list[Thing]
    """What stands out but is part of none, the largest first."""
    gave_up: bool
    error: Exception | None


def weighed(seen: Sightings, page: Page, fitter: Fitter) -> Findings:
    """Of candidates in one place, the surest is kept."""
    scene = _Scene(seen, page, fitter)
    found = []
    for one in sorted(seen.candidates, key=lambda c: (not c.is_distinctive, -c.match.on_page.area)):
        answer, doubt = verdict(scene.evidence(one))
        if answer is not Verdict.NOTHING:
            found.append(Found(one.match, doubt))
    figures, taken = [], list[BaseGeometry]()
    for figure in sorted(found, key=lambda figure: figure.doubt is not None):
        if not _overlaps(figure.match.on_page, taken):
            figures.append(figure)
            taken.append(figure.match.on_page)
    misfits: list[Thing] = []
    for thing in seen.things:  # level by level, so each as it was first seen
        like = [other.body for other in misfits if isclose(other.area, thing.area, rel_tol=0.5)]
        if not _overlaps(thing.body, taken + like):
            misfits.append(thing)
    return Findings(figures, sorted(misfits, key=lambda one: -one.area), seen.gave_up, seen.error)


class _Scene:
    def __init__(self, seen: Sightings, page: Page, fitter: Fitter) -> None:
        self._seen, self._fitter = seen, fitter
        self._page = shapely.box(0, 0, *page.size)
        self._patches = shapely.STRtree([patch.polygon for patch in seen.patches])
        self._polygons = shapely.STRtree(page.linework.polygons)
        self._figures = [one for one in seen.candidates if not self._is_common(one)]

    def evidence(self, one: Candidate) -> Evidence:
        area = one.match.on_page.area
        largest = max((other.match.on_page.area for other in self._figures), default=area)
        evidence = Evidence(
            pieces_shown=self._pieces_shown(one),
            is_strewn=self._is_strewn(one.match),
            is_crowded=self._is_crowded(one.match),
            page_share=area / self._page.area,
            relative_size=area / largest,
        )
        if one in self._figures:
            return evidence
        return evidence._replace(
            is_common=True,
            is_even=len(one.things) == 1
            and self._is_bare(one)
            and not self._has_oversize_pieces(one),
            is_backdrop=self._is_backdrop(one),
            peers=self._peers(one),
            rivals=len(self._figures) + len(self._rivals(one)),
        )

    def _is_strewn(self, match: Match) -> bool:
        """On a table, pieces may touch by chance. In a drawing, two that touch were meant to."""
        islands = len(polygons_of(union(part.buffer(_APART / 2) for part in match.parts)))
        pieces = len(match.figure.pieces.stock)
        return islands > pieces / 2 if self._seen.is_photo else islands >= pieces

    def _is_crowded(self, match: Match) -> bool:
        shape, pieces = match.on_page, match.figure.pieces
        unit = unit_of(shape.area, pieces)
        if (span := _widest_step(polygons_of(shape))) <= _APART * unit:
            return False
        smallest = min(piece.area for piece in pieces.stock) * unit**2 / 2
        drawn = (*self._patches.geometries, *self._polygons.geometries)
        return any(
            other.area > _PIECE_SIZE[0] * smallest
            and other.distance(shape) <= span
            and share_within(other, shape) < _OVERLAP
            and share_within(shape, other.convex_hull) < _TILED  # it is no card or frame
            for other in (*drawn, *(thing.body for thing in self._seen.things))
            if other.is_valid and breadth(other) > _THIN * unit
        )

    def _is_common(self, one: Candidate) -> bool:
        """Simple, or made of other pieces, or with right angles alone, or impossible."""
        match = one.match
        if self._pieces_shown(one) == 1:
            return False
        if not one.is_distinctive or self._has_oversize_pieces(one):
            return True
        # A real piece's blurred rim can be mimicked, but its zone is still plainly one piece.
        zones = self._patches_in(match.on_page) if self._seen.is_photo else []
        if any(share_within(match.on_page, zone) > _TILED for zone in zones):
            return True
        if not self._fitter.has_eighths:  # polyominoes have right angles, and take long to search
            return False
        return _is_right_angled(match) or (match.exact and not any(listing(Search(match.figure))))

    def _has_oversize_pieces(self, one: Candidate) -> bool:
        """Whether it is seen to be a few pieces, which are a whole set only at another scale."""
        shape, pieces = one.match.on_page, one.match.figure.pieces
        inside = self._patches_in(shape)
        if len(inside) < 2 or union(inside).area < _TILED * shape.area:
            return False
        # The parts of a silhouette may be plain too, but they meet only at their tips.
        seams = sum(t.readings.without_shadow.length - t.body.length for t in one.things)
        largest = _PIECE_SIZE[1] * shape.area * pieces.stock[0].area / pieces.area
        is_divided = seams > _LEAST_SEAMS * sqrt(shape.area) or not self._is_bare(one)
        return is_divided and any(patch.area > largest for patch in inside)

    def _patches_in(self, shape: BaseGeometry) -> list[shapely.Polygon]:
        """A vector file's own polygons show pieces even where their colours do not."""
        drawn, seen = (
            [one for one in tree.geometries[tree.query(shape)] if share_within(one, shape) > _TILED]
            for tree in (self._polygons, self._patches)
        )
        own = [patch.polygon for patch in patches_of(drawn, self._fitter)]
        return own if len(own) > 1 else seen

    def _pieces_shown(self, one: Candidate) -> float:
        if not one.things:
            return 1
        match = one.match
        pieces, inside = match.figure.pieces, self._patches_in(match.on_page)
        shown = 0
        for piece in pieces.stock:
            area = match.on_page.area * piece.area / pieces.area
            like = [
                patch for patch in inside if _PIECE_SIZE[0] < patch.area / area < _PIECE_SIZE[1]
            ]
            if like := [patch for patch in like if len(Patch(patch).corners) == len(piece.outline)]:
                inside.remove(like[0])
                shown += 1
        return shown / len(pieces.stock)

    def _is_bare(self, one: Candidate) -> bool:
        """Pieces that cannot be recognised may be what shows on it."""
        return all(thing.is_even for thing in one.things) or not self._fitter.has_eighths

    def _is_backdrop(self, one: Candidate) -> bool:
        """A small shape that the page's side cuts off, or a pale, small or cut rectangle."""
        thing, shape = one.things[0], one.match.on_page
        share = shape.area / self._page.area
        is_cut = not one.match.exact and self._is_cut(thing)
        # At a slant, a card may pass for any quadrilateral.
        if not (_is_box(one) or (self._seen.is_photo and thing.is_boxy)):
            return is_cut and share < _LEAST_CROP
        is_pale = thing.is_even and _lightness(thing.colour) > _lightness(thing.ground) - _DARKER
        return is_cut or is_pale or share < _LEAST_BOX

    def _is_cut(self, thing: Thing) -> bool:
        return thing.body.distance(self._page.exterior) < 2 * thing.grain

    def _peers(self, one: Candidate) -> int:
        """Distinctive silhouettes as large or of its colour, and a range of convex ones."""
        if not self._is_bare(one):
            return 0
        most = _LIKE_SIZE_OF_A_BOX if _is_box(one) or len(one.things) > 1 else _LIKE_SIZE
        colour, peers, outlines = one.things[0].colour, 0, set()
        for other in (other for other in self._seen.candidates if other.things):
            ratio = other.match.on_page.area / one.match.on_page.area
            is_like = 1 / most < ratio < most and are_alike(colour, other.things[0].colour)
            is_as_large = isclose(ratio, 1, rel_tol=_SAME_SIZE)
            peers += other in self._figures and (is_as_large or is_like)
            if is_as_large and not other.match.is_plain:  # three plain pieces have one area too
                rim = sum(part.length for part in other.match.parts)
                outlines.add((round(rim, 1), other.match.corners))
        return peers + (len(outlines) >= _LEAST_RANGE)

    def _rivals(self, one: Candidate) -> list[Thing]:
        """On its card or, if it lies on none, on the page."""
        thing, shape = one.things[0], one.match.on_page
        others = [other for other in self._seen.things if other.area > _LEAST_RIVAL * shape.area]
        under = [other for other in others if share_within(shape, other.body.convex_hull) > _TILED]
        cards = [other for other in under if other.area > _LEAST_CARD * shape.area]
        card = min(cards, key=lambda card: card.area, default=None)
        if card and not card.is_boxy and are_alike(thing.colour, card.ground):
            return [card]  # it is a hole in that
        ground = card.body.convex_hull if card else self._page
        return [
            other
            for other in others
            if other not in under
            and share_within(other.body, ground) > _TILED
            and share_within(other.body, shape) < _OVERLAP
            and breadth(other.body) > _THIN * breadth(thing.body)
            and not self._is_cut(other)
        ]


def _widest_step(parts: list[shapely.Polygon]) -> float:
    """Return the widest gap that must be crossed to get from any part to any other."""
    gaps, widest = np.full(len(parts), np.inf), 0.0
    waiting, latest = list(range(1, len(parts))), 0
    while waiting:
        gaps = np.minimum(gaps, shapely.distance(parts[latest], np.array(parts, object)))
        latest = min(waiting, key=gaps.__getitem__)
        waiting.remove(latest)
        widest = max(widest, gaps[latest])
    return widest


def _overlaps(shape: BaseGeometry, others: list[BaseGeometry]) -> bool:
    near = meeting(shape, others)
    return any((shape & one).area > _OVERLAP * min(shape.area, one.area) for one in near)


def _is_box(one: Candidate) -> bool:
    return all(map(is_rectangle, one.match.parts))


def _is_right_angled(match: Match) -> bool:
    """As are the blocks of a QR code, a mosaic or a floor plan."""
    loops = (loop for part in match.parts for loop in rough_loops(part, _STEP))
    sides = (loop - np.roll(loop, 1) for loop in loops)
    return all(
        (abs(np.cos(np.angle(one / np.roll(one, 1)))) < _NEARLY_RIGHT).all() for one in sides
    )


def _lightness(colour: np.ndarray) -> float:
    """As it shows on white."""
    return float(colour[:3].mean() + (255 - colour[3:]).sum())
