"""Linear equations over exact numbers, taken one at a time for as long as they agree.

A form is a row: a coefficient for each unknown, then the a and b of a constant a + b√2. Every
entry stays a short dyadic fraction, so floats hold it exactly.
"""

from math import sqrt

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.floating]

_FINEST = 16  # the largest denominator that elimination may bring in
_FREE_STEPS = 256  # what no equation settles is rounded to this many steps a unit


class Equations:
    """Positions (x₀, y₀, x₁, y₁…) that obey equations and stay near where they were measured.

    The first position is the origin, so all are compared with their measurements after a shift.
    """

    def __init__(self, measured: Array, reach: float) -> None:
        self._measured, self._reach = measured, reach
        self._size = len(measured)
        self._shifts = np.tile(np.eye(2), (self._size // 2, 1))
        self._damping = 1e-12 * np.eye(self._size + 2)  # holds at 0 what is no longer free
        self._solved = np.eye(self._size + 2)  # each unknown as a form in those still free
        self._solved[:2] = 0

    def reduced(self, forms: Array) -> Array:
        """The same forms in the unknowns that are still free."""
        return forms @ self._solved

    def require(self, form: Array) -> None:
        """Make the form zero, unless earlier equations settle it or it drags something too far."""
        row = self.reduced(form)
        weights = np.abs(row[:-2])
        if not weights.any():
            return
        pivot = np.where(weights > 0, weights, np.inf).argmin()
        solved = self._solved - np.outer(self._solved[:, pivot], row / row[pivot])
        if not (solved * _FINEST % 1).any() and self._nearest(solved)[1] <= self._reach:
            self._solved = solved

    def solution(self) -> Array:
        """The a and b of each unknown."""
        free = np.round(self._nearest(self._solved)[0] * _FREE_STEPS) / _FREE_STEPS
        answer = self._solved[:-2, -2:].copy()
        answer[:, 0] += self._solved[:-2, :-2] @ free
        return answer

    def _nearest(self, solved: Array) -> tuple[Array, float]:
        """The free unknowns by least squares, and how far the worst position then moves."""
        matrix = np.hstack([solved[:-2, :-2], self._shifts])
        wanted = self._measured - as_floats(solved[:-2])
        best = np.linalg.solve(matrix.T @ matrix + self._damping, wanted @ matrix)
        return best[:-2], float(np.abs(matrix @ best - wanted).max())


def as_floats(rows: Array) -> Array:
    """The a + b√2 that ends each row."""
    return rows[..., -2] + rows[..., -1] * sqrt(2)
