"""Making a figure in floating geometry, on whole numbers wherever it allows."""

from cmath import phase
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from math import degrees

from puzzlescope_core.tangram.geometry.merging import Patch, united
from puzzlescope_core.tangram.geometry.rings import FINE, from_bottom_left, points_of, ring_of
from puzzlescope_core.tangram.model.figure import Axes, Figure, Part, lowest_corner
from puzzlescope_core.tangram.model.floating import corners_of
from puzzlescope_core.tangram.model.pieces import PieceSet


def float_figure(
    name: str, pieces: PieceSet, polygons: Iterable[Sequence[complex]], tolerance: float = FINE
) -> Figure:
    """The figure covered by polygons that run anticlockwise, or clockwise to cut a hole."""
    tolerance = max(tolerance, pieces.tolerance)
    patches = united(map(ring_of, polygons), tolerance)
    if pieces.is_whole:
        whole = [part for patch in patches if (part := _whole_part(patch, tolerance))]
        if len(whole) == len(patches):
            figure = Figure(name, pieces, tuple(sorted(whole, key=lowest_corner)))
            if sum(cavity.area for cavity in figure.cavities) == pieces.area:
                return figure
    parts = [part_of(map(points_of, patch), Axes(), tolerance) for patch in patches]
    return Figure(name, pieces, tuple(sorted(parts, key=lowest_corner)), tolerance)


def part_of(loops: Iterable[Sequence[complex]], frame: Axes, tolerance: float) -> Part:
    rings = (from_bottom_left(ring_of(loop), tolerance) for loop in loops)
    return Part(tuple(map(corners_of, rings)), frame)


def _whole_part(patch: Patch, tolerance: float) -> Part | None:
    """In a frame where every corner is within the tolerance of a whole-number point."""
    for frame in _frames(patch, tolerance):
        loops = [list(map(frame.inward, points_of(ring))) for ring in patch]
        whole = [[complex(round(at.real), round(at.imag)) for at in loop] for loop in loops]
        pairs = zip(chain(*loops), chain(*whole), strict=True)
        if all(abs(at - point) <= tolerance for at, point in pairs):
            patches = united(map(ring_of, filter(None, map(_without_repeats, whole))), FINE)
            return part_of(map(points_of, patches[0]), frame, FINE) if len(patches) == 1 else None
    return None


def _frames(patch: Patch, tolerance: float) -> Iterator[Axes]:
    """Upright, and then with its longest side level or upright."""
    origin = from_bottom_left(patch[0], tolerance)[0].at
    tilt = (degrees(phase(max(patch[0], key=lambda side: side.length).way)) + 45) % 90 - 45
    return (Axes(angle, (origin.real, origin.imag)) for angle in (0.0, tilt))


def _without_repeats(loop: list[complex]) -> list[complex]:
    return [point for index, point in enumerate(loop) if point != loop[index - 1]]
