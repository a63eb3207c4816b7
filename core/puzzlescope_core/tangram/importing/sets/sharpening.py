"""From a traced outline to its few true corners, at any angle."""

import numpy as np
import shapely

from puzzlescope_core.tangram.geometry.rings import around


def sharpened(loop: list[complex], grain: float) -> list[complex]:
    """A traced loop as a few corners, each where the lines through two long stretches meet."""
    ring = shapely.LinearRing([(point.real, point.imag) for point in loop])
    dense = shapely.get_coordinates(ring.segmentize(grain / 2)) @ np.array([1, 1j])
    rough = shapely.get_coordinates(ring.simplify(grain))[:-1] @ np.array([1, 1j])
    lines: list[tuple[complex, complex, complex]] = []  # a start, a point on it, and its direction
    for start, end in around(rough.tolist()):
        length = abs(end - start)
        along = (dense - start) / (end - start) * length
        trim = min(2 * grain, length / 4)
        own = dense[
            (abs(along.imag) <= 1.1 * grain) & (abs(along.real - length / 2) < length / 2 - trim)
        ]
        if length > 5 * grain and len(own) > 2:
            middle = own.mean()
            spread = np.sqrt(((own - middle) ** 2).sum())
            lines.append((start, complex(middle), complex(spread / abs(spread))))
    corners = []
    for (_, before, arriving), (rough_corner, after, leaving) in around(lines):
        crossing = (leaving / arriving).imag
        meet = after - leaving * ((after - before) / arriving).imag / (crossing or 1)
        if abs(crossing) > 0.05 and abs(meet - rough_corner) < 12 * grain:
            corners.append(meet)
        elif abs(((rough_corner - before) / arriving).imag) > grain or abs(crossing) > 0.05:
            corners.append(rough_corner)
    return corners
