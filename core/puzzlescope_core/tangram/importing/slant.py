"""Undoing the slant of a photo.

With points as complex numbers about a centre, z → (z + a·conj(z)) / (1 + p·x + q·y) undoes any
slant, up to size and angle. A slant is the four numbers Re a, Im a, p and q.
"""

from math import hypot

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from puzzlescope_core.tangram.importing.projection import (
    Matrix,
    between,
    mapped,
    projected,
    scaling,
)
from puzzlescope_core.tangram.importing.straightening import rough_loops, straightened
from puzzlescope_core.tangram.model.figure import Spot

MOST_STRETCH = 0.18  # |a|, for 30° and as much again as the edge of a lens adds

_MOST_TAPER = 0.35  # |(p, q)| over the shape's radius
_STARTS = [0, *(size * 1j ** (turn / 1.5) for size in (0.05, 0.11) for turn in range(6))]
_SOFTNESS = np.geomspace(0.12, 0.012, 12)  # radians of error beyond which a side counts for little
_PULL = 0.02  # towards no change
_STEP = 1e-6
_MOST_DISCORD = 0.45
_FOCAL_LENGTH = 0.65  # of a phone's camera, over its picture's diagonal
_FOCAL_LENGTHS = 0.4, 2  # from a wide lens to a long one
_SHORTEST_SIDE = 6  # in tolerances, to tell its own direction
_NEARLY_AS_GOOD = 0.15  # of discord
_SAME_SLANT = 0.01
_AGREEING = 0.02  # radians
_ROUGHNESS = 0.02  # of a shape's size
_RIGHT_ANGLED = 0.85  # how well the sides agree modulo 90°, from 0 to 1
_CONVERGING = 0.02  # how far opposite sides must be from parallel, to tell the focal length


def unslanted(points: np.ndarray, slants: np.ndarray) -> np.ndarray:
    """The points under each of the slants, a row for each."""
    real, imaginary, p, q = slants.T[:, :, None]
    stretched = points + (real + 1j * imaginary) * points.conj()
    images: np.ndarray = stretched / (1 + p * points.real + q * points.imag)
    return images


def matrix_of(slant: np.ndarray) -> Matrix:
    real, imaginary, p, q = slant[:4]
    return np.array([[1 + real, imaginary, 0], [imaginary, 1 - real, 0], [p, q, 1]])


def corrections(shape: BaseGeometry, tolerance: float, most: float = MOST_STRETCH) -> list[Matrix]:
    """Up to three maps that make its sides agree in angle modulo 45°, the likeliest first."""
    loops = rough_loops(straightened(shape, tolerance), tolerance / 4)
    if not loops:
        return []
    ends = np.array([np.concatenate(loops), np.concatenate([np.roll(one, 1) for one in loops])])
    ends = ends[:, np.abs(ends[1] - ends[0]) > _SHORTEST_SIDE * tolerance]
    if ends.shape[1] < 3:
        return []
    centre = ends.mean()
    radius = np.abs(ends - centre).max()
    about = scaling(radius, radius, (centre.real, centre.imag))
    slants, discords = _settled((ends - centre) / radius)
    kept: list[np.ndarray] = []
    for index in discords.argsort():
        slant = slants[index]
        if (
            discords[index] < min(_MOST_DISCORD, discords.min() + _NEARLY_AS_GOOD)
            and hypot(*slant[:2]) < most
            and hypot(*slant[2:]) < _MOST_TAPER * most / MOST_STRETCH
            and all(np.abs(slant - other).max() > _SAME_SLANT for other in kept)
        ):
            kept.append(slant)
    return [about @ matrix_of(slant) @ np.linalg.inv(about) for slant in kept[:3]]


def _settled(ends: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The slant that each start leads to, and about the share of the outline that still disagrees.

    A fifth unknown is the sides' common bearing.
    """
    lengths = np.abs(ends[1] - ends[0])
    shares = lengths / lengths.sum()

    def angles(values: np.ndarray) -> np.ndarray:
        slants = values[:, :4]
        sides = unslanted(ends[1], slants) - unslanted(ends[0], slants)
        return np.asarray(np.angle(sides) - values[:, 4:])

    def errors(values: np.ndarray) -> np.ndarray:
        return np.asarray((angles(values) + np.pi / 8) % (np.pi / 4) - np.pi / 8)

    values = np.array([[start.real, start.imag, 0, 0, 0] for start in _STARTS], float)
    values[:, 4] = np.angle(np.exp(8j * angles(values)) @ shares) / 8
    pull = np.diag([1, 1, 1, 1, 1e-6]) * _PULL**2
    for softness in _SOFTNESS:
        tried = values[:, None] + _STEP * np.eye(6, 5, -1)
        rows = errors(tried.reshape(-1, 5)).reshape(len(values), 6, -1)
        now, slopes = rows[:, :1], (rows[:, 1:] - rows[:, :1]) / _STEP
        weighted = slopes * lengths**2 / (1 + (now / softness) ** 2) ** 2
        downhill = (weighted * now).sum(axis=2) + values @ pull
        values -= np.linalg.solve(weighted @ slopes.swapaxes(1, 2) + pull, downhill[..., None])[
            ..., 0
        ]
    discords = (1 - 1 / (1 + (errors(values) / _AGREEING) ** 2)) @ shares
    return values[:, :4], discords + (values[:, :4] ** 2).sum(axis=1)


def by_camera(correction: Matrix, shape: BaseGeometry, picture: tuple[int, int]) -> list[Matrix]:
    """If the corrected shape has only right angles, they leave its proportions open: a guess."""
    straight = projected(correction, shape)
    loops = rough_loops(straight, _ROUGHNESS * shape.area**0.5)
    sides = np.concatenate([loop - np.roll(loop, 1) for loop in loops] or [[1, 1 + 1j]])
    if abs(np.abs(sides) @ np.exp(4j * np.angle(sides))) < _RIGHT_ANGLED * np.abs(sides).sum():
        return []
    box = shapely.get_coordinates(shapely.orient_polygons(straight.oriented_envelope))[:4]
    return [squaring(mapped(np.linalg.inv(correction), box), picture)[0]]


def squaring(corners: np.ndarray, picture: tuple[int, int]) -> tuple[Matrix, Spot]:
    """The map that takes a rectangle seen in a photo to (0, 0, width, height), and that size.

    Its proportions follow from the camera's focal length, which its right angles tell unless two
    of its sides look parallel. The usual length then stands in.
    """
    square = [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)]
    diagonal = hypot(*picture)
    centred = (corners - np.divide(picture, 2)) / diagonal
    across, down, _ = np.linalg.inv(between(centred, square)).T
    focal = _FOCAL_LENGTH
    depths, flat = across[2] * down[2], across[:2] @ down[:2]
    if (
        abs(depths) > _CONVERGING * np.linalg.norm(across) * np.linalg.norm(down)
        and flat * depths < 0
    ):
        focal = float(np.clip(np.sqrt(-flat / depths), *_FOCAL_LENGTHS))
    aspect = np.linalg.norm(across * (1, 1, focal)) / np.linalg.norm(down * (1, 1, focal))
    (x, y), (u, v) = corners[2] - corners[0], corners[3] - corners[1]
    height = float(np.sqrt(abs(x * v - y * u) / 2 / aspect))
    size = float(height * aspect), height
    return scaling(*size) @ between(corners, square), size
