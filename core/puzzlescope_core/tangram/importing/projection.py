"""Maps of the plane that keep lines straight, as 3 × 3 matrices."""

from collections.abc import Sequence

import numpy as np
import shapely
from numpy.typing import ArrayLike
from shapely.geometry.base import BaseGeometry

from puzzlescope_core.tangram.importing.polygons import repaired
from puzzlescope_core.tangram.model.figure import Spot

Matrix = np.ndarray

UNCHANGED: Matrix = np.eye(3)


def scaling(across: float, down: float, origin: Spot = (0, 0)) -> Matrix:
    return np.array([[across, 0, origin[0]], [0, down, origin[1]], [0, 0, 1]], float)


def mapped(matrix: Matrix, points: ArrayLike) -> np.ndarray:
    raised = np.asarray(points, float) @ matrix[:, :2].T + matrix[:, 2]
    images: np.ndarray = raised[..., :2] / raised[..., 2:]
    return images


def projected(matrix: Matrix, shape: BaseGeometry) -> BaseGeometry:
    """Rounding can make parts that touched cross."""
    return repaired(shapely.transform(shape, lambda points: mapped(matrix, points)))


def between(corners: Sequence[Spot] | np.ndarray, images: Sequence[Spot]) -> Matrix:
    """The one that takes four corners to their images."""

    def from_basis(points: ArrayLike) -> Matrix:
        columns = np.vstack([np.transpose(points), np.ones(4)])
        matrix: Matrix = columns[:, :3] * np.linalg.solve(columns[:, :3], columns[:, 3])
        return matrix

    return np.asarray(from_basis(images) @ np.linalg.inv(from_basis(corners)))


def as_complex(points: ArrayLike) -> np.ndarray:
    # As a matrix product, this would wake BLAS's threads, which then spin for a long while.
    return np.array(points, float, order="C").view(complex)[..., 0]


def as_points(numbers: np.ndarray) -> np.ndarray:
    return np.array(numbers, complex, order="C")[..., None].view(float)
