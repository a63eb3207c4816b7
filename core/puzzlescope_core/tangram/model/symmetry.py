"""The turns and mirror images that map a figure, as drawn, onto itself."""

from collections.abc import Iterator
from math import dist
from typing import NamedTuple, Protocol

from puzzlescope_core.tangram.geometry.numbers import Point, height_order, turned
from puzzlescope_core.tangram.model.figure import Figure, Part, Spot
from puzzlescope_core.tangram.model.float_symmetry import float_symmetries
from puzzlescope_core.tangram.model.pieces import Placement, turned_placement

_TOLERANCE = 1e-3  # parts are exact, but where they are drawn is not


class Symmetry(Protocol):
    def image(self, placement: Placement) -> Placement: ...


class _PartMap(NamedTuple):
    """An exact motion that lays one part on another."""

    target: int
    eighths: int
    flipped: bool
    shift: Point


class _ExactSymmetry(NamedTuple):
    maps: tuple[_PartMap, ...]
    """One for each part."""

    def image(self, placement: Placement) -> Placement:
        target, eighths, flipped, (across, up) = self.maps[placement.part]
        _, shape, x, y = turned_placement(placement, eighths, flipped)
        return Placement(target, shape, x + across, y + up)


def symmetries(figure: Figure) -> list[Symmetry]:
    """All of them but the identity."""
    if not figure.pieces.is_tangram:
        return list(float_symmetries(figure))
    congruences = [list(_congruences(figure, part)) for part in figure.parts]
    found: list[Symmetry] = []
    for first in congruences[0]:
        if first[:3] == (0, 0, False):
            continue
        maps = [first]
        for part, options in zip(figure.parts[1:], congruences[1:], strict=True):
            maps += [option for option in options if _agree(figure, first, part, option)][:1]
        if len(maps) == len(figure.parts):
            found.append(_ExactSymmetry(tuple(maps)))
    return found


def _congruences(figure: Figure, part: Part) -> Iterator[_PartMap]:
    corners = sum(part.loops, ())
    for index, other in enumerate(figure.parts):
        wanted = set(sum(other.loops, ()))
        if len(wanted) != len(corners):
            continue
        bearings = sorted((corner.direction, corner.angle) for corner in wanted)
        for flipped in False, True:
            sides = [(-side - angle if flipped else side, angle) for _, _, side, angle in corners]
            for eighths in range(8):
                turned_sides = [((side + eighths) % 8, angle) for side, angle in sides]
                if sorted(turned_sides) != bearings:
                    continue
                points = [turned(corner[:2], eighths, flipped) for corner in corners]
                left, bottom = min(points, key=height_order)
                across, up = other.loops[0][0].x - left, other.loops[0][0].y - bottom
                moved = zip(points, turned_sides, strict=True)
                if wanted == {(x + across, y + up, *side) for (x, y), side in moved}:
                    yield _PartMap(index, eighths, flipped, (across, up))


def _agree(figure: Figure, first: _PartMap, part: Part, option: _PartMap) -> bool:
    """Whether two parts' maps are one motion of the drawing: it would keep every distance."""
    return all(
        abs(dist(here, there) - dist(new_here, new_there)) < _TOLERANCE
        for here, new_here in _journeys(figure, figure.parts[0], first)
        for there, new_there in _journeys(figure, part, option)
    )


def _journeys(figure: Figure, part: Part, motion: _PartMap) -> Iterator[tuple[Spot, Spot]]:
    """Where each outer corner is drawn, before and after the motion."""
    for corner in part.loops[0]:
        x, y = turned(corner[:2], motion.eighths, motion.flipped)
        moved = x + motion.shift[0], y + motion.shift[1]
        yield part.frame.draw(corner), figure.parts[motion.target].frame.draw(moved)
