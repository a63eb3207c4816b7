"""Settles a loose layout, and measures its worst gap or overlap.

In a true layout, every point of every outline lies on another piece's outline or on the figure's.
"""

from collections.abc import Sequence

import numpy as np

from puzzlescope_core.tangram.geometry.rings import Outline
from puzzlescope_core.tangram.model.placing import Motion

_SAMPLES = np.array([0.04, 0.3, 0.7, 0.96])  # along each side
_ROUNDS = 8
_FACING = -0.95  # the cosine between two sides that may lie on each other


def settled(bodies: Sequence[Outline], walls: Sequence[Outline]) -> tuple[list[Motion], float]:
    """Return the motion that best closes each body's seams, and the worst gap that remains."""
    outlines = [*bodies, *(wall[::-1] for wall in walls)]  # so that facing sides run opposite ways
    owners = np.array([min(n, len(bodies)) for n, one in enumerate(outlines) for _ in one])
    starts = np.array([point for one in outlines for point in one])
    ends = np.array([point for one in outlines for point in (*one[1:], one[0])])
    turns, shifts = np.ones(len(bodies) + 1, complex), np.zeros(len(bodies) + 1, complex)
    for _ in range(_ROUNDS):
        here, there = (turns[owners] * points + shifts[owners] for points in (starts, ends))
        slides, angles = _correction(here, there, owners)
        turns, shifts = turns * np.exp(1j * angles), shifts * np.exp(1j * angles) + slides
        if max(abs(slides).max(), abs(angles).max()) < 1e-10:
            break
    here, there = (turns[owners] * points + shifts[owners] for points in (starts, ends))
    gaps = _distances(np.concatenate([here, (here + there) / 2]), here, there)
    gaps[np.tile(owners, 2)[:, None] == owners] = np.inf
    motions = [
        Motion(False, turn, shift)
        for turn, shift in zip(turns.tolist(), shifts.tolist(), strict=True)
    ]
    return motions[:-1], float(gaps.min(axis=1).max())


def _correction(
    starts: np.ndarray, ends: np.ndarray, owners: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """One step of least squares: each owner's slide and turn. The last owner is the figure."""
    ways = (ends - starts) / abs(ends - starts)
    points = (starts[:, None] + (ends - starts)[:, None] * _SAMPLES).ravel()
    sides = np.repeat(np.arange(len(starts)), len(_SAMPLES))
    gaps = _distances(points, starts, ends)
    gaps[(owners[sides, None] == owners) | ((ways[sides, None] / ways).real > _FACING)] = np.inf
    facing, nearest = gaps.argmin(axis=1), gaps.min(axis=1)
    # A very short side may have no partner that faces it, and would be drawn to a far one.
    paired = nearest <= 4 * np.percentile(nearest, 70, method="lower") + 1e-9
    paired &= np.isfinite(nearest)
    points, sides, facing = points[paired], sides[paired], facing[paired]
    normals = 1j * ways[facing]
    slopes = np.stack([normals.real, normals.imag, (1j * points / normals).real], axis=1)
    rows, places = np.zeros((len(points), owners[-1] + 1, 3)), np.arange(len(points))
    rows[places, owners[sides]], rows[places, owners[facing]] = slopes, -slopes
    matrix = rows[:, :-1].reshape(len(points), 3 * owners[-1])
    misses = ((starts[facing] - points) / normals).real
    normal = matrix.T @ matrix + 1e-9 * np.eye(matrix.shape[1])
    steps = np.append(np.linalg.solve(normal, matrix.T @ misses), [0, 0, 0]).reshape(-1, 3)
    return steps[:, 0] + 1j * steps[:, 1], steps[:, 2]


def _distances(points: np.ndarray, starts: np.ndarray, ends: np.ndarray) -> np.ndarray:
    """From each point to each side."""
    along = (points[:, None] - starts) / (ends - starts)
    return np.asarray(abs((along - np.clip(along.real, 0, 1)) * (ends - starts)))
