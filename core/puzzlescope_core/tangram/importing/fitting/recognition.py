"""Recognising the pieces one by one, where each of them shows as a patch.

Points are complex numbers. A patch may be smaller than its piece all round, by a common margin:
a gap, a bevel, or half of a drawn line.
"""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
import shapely
from shapely import Polygon

from puzzlescope_core.tangram.importing.projection import Matrix, as_complex
from puzzlescope_core.tangram.importing.slant import MOST_STRETCH, matrix_of, unslanted
from puzzlescope_core.tangram.model.pieces import Piece, Stock
from puzzlescope_core.tangram.model.pose import Pose, centred_outline

# Lengths are in units of a small triangle's leg.
_FIRST_GUESS = 0.45  # how far a piece's corners may be from its patch's, before any correction
_MEAN_ERROR, _WORST_ERROR = 0.06, 0.15
_MARGINS = -0.04, 0.14
_PULL = 0.1  # towards no slant and no margin
_STEP = 1e-6
_ROUNDS = 5


class Patch(NamedTuple):
    polygon: Polygon
    """In the page's pixels."""
    is_blank: bool = False
    """Whether it has the colour of what lies around, as a hole between pieces has."""

    @property
    def corners(self) -> np.ndarray:
        return as_complex(shapely.get_coordinates(self.polygon)[:-1])


class Recognised(NamedTuple):
    patches: list[int]
    poses: list[Pose]
    view: Matrix
    """From the poses' drawing to the patches' coordinates."""
    error: float


class _Model(NamedTuple):
    """A piece, with its corners in the order of some patch's."""

    piece: Piece
    flipped: bool
    corners: np.ndarray
    inwards: np.ndarray
    """How each corner moves as the edges move in by a unit."""


def recognise(patches: Sequence[np.ndarray], stock: Stock, may_slant: bool) -> Recognised | None:
    """The whole stock, among patches with y downwards. The first is taken for a largest piece."""
    middle = complex(np.concatenate(patches).mean())
    unit = np.sqrt(2 * abs(_area(patches[0])) / stock[0].area)
    upright = [((patch - middle) / unit).conj() for patch in patches]
    upright = [patch if _area(patch) > 0 else patch[::-1] for patch in upright]
    chosen = _assigned(upright, stock)
    if len(chosen) < len(stock):
        return None
    fit = _JointFit([upright[index] for index in chosen], list(chosen.values()))
    values = fit.solved(may_slant)
    centres, turns, errors = (part[0] for part in fit.placed(values[None]))
    error = float(np.sqrt(np.mean(np.abs(errors) ** 2)))
    if (
        error > _MEAN_ERROR
        or np.abs(errors).max() > _WORST_ERROR
        or not _MARGINS[0] < values[1] < _MARGINS[1]
        or np.hypot(*values[2:4]) > MOST_STRETCH
    ):
        return None
    poses = [
        Pose(model.piece, at.real, at.imag, float(np.angle(turn, deg=True)), model.flipped)
        for model, at, turn in zip(chosen.values(), centres.tolist(), turns, strict=True)
    ]
    to_drawing = np.diag([values[0], values[0], 1]) @ matrix_of(values[2:])
    to_patches = np.array([[unit, 0, middle.real], [0, -unit, middle.imag], [0, 0, 1]])
    return Recognised(list(chosen), poses, to_patches @ np.linalg.inv(to_drawing), error)


def _assigned(patches: list[np.ndarray], stock: Stock) -> dict[int, _Model]:
    """For each piece in turn, the free patch that is most like it."""
    chosen: dict[int, _Model] = {}
    for piece in stock:
        options = [
            (_unlikeness(patch, model), index, model)
            for index, patch in enumerate(patches)
            if index not in chosen and len(patch) == len(piece.outline)
            for model in _models(piece)
        ]
        if not options:
            break
        error, index, model = min(options, key=lambda option: option[0])
        if error > _FIRST_GUESS:
            break
        chosen[index] = model
    return chosen


def _unlikeness(patch: np.ndarray, model: _Model) -> float:
    """The root mean square distance of their corners, with the model best turned and moved."""
    centred = patch - patch.sum() / len(patch)
    squares = np.vdot(centred, centred).real + np.vdot(model.corners, model.corners).real
    return float(np.sqrt(abs(squares - 2 * abs(np.vdot(model.corners, centred))) / len(patch)))


@cache
def _models(piece: Piece) -> list[_Model]:
    models = []
    outline = as_complex(centred_outline(piece))
    for flipped, corners in (False, outline), (True, outline[::-1].conj()):
        onward = np.exp(1j * np.angle(np.roll(corners, -1) - corners))
        before = np.roll(onward, 1)
        inwards = 1j * (onward + before) / (1 + (onward / before).real)
        for start in range(len(corners)):
            models.append(_Model(piece, flipped, np.roll(corners, start), np.roll(inwards, start)))
    return models


class _JointFit:
    """Least squares over all corners. The unknowns are the scale, the margin and a slant."""

    def __init__(self, patches: list[np.ndarray], models: list[_Model]) -> None:
        self._seen = np.concatenate(patches)
        self._corners = np.concatenate([model.corners for model in models])
        self._inwards = np.concatenate([model.inwards for model in models])
        self._owners = np.repeat(range(len(patches)), [len(patch) for patch in patches])
        members = np.eye(len(patches))[self._owners]
        self._means = members / members.sum(axis=0)

    def solved(self, may_slant: bool) -> np.ndarray:
        values, free = np.array([1.0, 0, 0, 0, 0, 0]), 6 if may_slant else 2
        pulls = _PULL * np.array([0, 1, 1, 1, 5, 5])
        for _ in range(_ROUNDS):
            tried = values + _STEP * np.eye(7, 6, -1)[: free + 1]
            errors = self.placed(tried)[2]
            rows = np.hstack([errors.real, errors.imag, tried * pulls])
            slopes = (rows[1:] - rows[0]).T / _STEP
            values[:free] -= np.linalg.lstsq(slopes, rows[0], rcond=None)[0]
        return values

    def placed(self, values: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """For each row of unknowns: the pieces' centres and turns, and the corners' errors."""
        seen = values[:, :1] * unslanted(self._seen, values[:, 2:])
        model = self._corners + values[:, 1:2] * self._inwards
        middles, own_middles = seen @ self._means, model @ self._means
        seen, model = seen - middles[:, self._owners], model - own_middles[:, self._owners]
        turns = np.exp(1j * np.angle((seen * model.conj()) @ self._means))
        return middles - turns * own_middles, turns, seen - turns[:, self._owners] * model


def _area(corners: np.ndarray) -> float:
    return float(np.vdot(corners, np.roll(corners, -1)).imag / 2)
