"""Exact positions for loose pieces that lie in one frame, from how they touch and line up."""

from collections.abc import Iterator, Sequence
from itertools import combinations, product
from math import hypot

import numpy as np
import shapely

from puzzlescope_core.errors import PuzzleError
from puzzlescope_core.tangram.geometry.numbers import Point, coefficients, exact
from puzzlescope_core.tangram.importing.welding.equations import Array, Equations, as_floats
from puzzlescope_core.tangram.model.figure import Spot
from puzzlescope_core.tangram.model.pieces import Shape
from puzzlescope_core.work import Work

_AXES = ((0, 1), (1, -1), (1, 0), (1, 1))  # what stays the same along an edge, by its direction
_LENGTHS = np.array([hypot(*axis) for axis in _AXES])
_MOTIONS = [  # the turns and mirror images of a square, but for the one that moves nothing
    np.array(rows)
    for a, b in product((1, -1), repeat=2)
    for rows in ([[a, 0], [0, b]], [[0, a], [b, 0]])
][1:]
_MOST_SKEW = 0.08  # from a corner to its partner's image; real figures have 3/2 − √2 or more
_MOST_REPAIRS = 12


def overlap_error() -> PuzzleError:
    return PuzzleError("Some pieces overlap. Move them apart.")


def settling(shapes: Sequence[Shape], spots: Sequence[Spot], tolerance: float) -> Work[list[Point]]:
    """Where each shape goes, near its spot but for a common shift."""
    group = _Group(shapes, spots)
    wishes = yield from group.contacts(tolerance)
    repairs: list[Array] = []
    for _ in range(_MOST_REPAIRS):
        equations = Equations(group.measured, reach=2 * tolerance)
        for form in repairs + wishes:
            equations.require(form)
            yield
        # A slide shows twice over between a corner and its image, and free slides are rounded.
        for form in group.symmetries(
            as_floats(equations.solution()), min(3 * tolerance, _MOST_SKEW)
        ):
            equations.require(form)
            yield
        solution = equations.solution()
        repair = group.worst_overlap(as_floats(solution))
        if repair is None:
            numbers = [exact(a, b) for a, b in solution.tolist()]
            return list(zip(numbers[::2], numbers[1::2], strict=True))
        repairs.append(repair)
    raise overlap_error()


class _Group:
    """Shapes near their spots. A level is a corner's place on one of the four axes."""

    def __init__(self, shapes: Sequence[Shape], spots: Sequence[Spot]) -> None:
        self.measured = np.array(spots).ravel()
        self._shapes = shapes
        self._forms = [self._level_forms(index) for index in range(len(shapes))]
        self._levels = [_distances(forms, self.measured) for forms in self._forms]
        # The forms of each shape's least and greatest level, by axis.
        self._lows, self._highs = (
            np.array([forms[range(4), pick(as_floats(forms), axis=1)] for forms in self._forms])
            for pick in (np.argmin, np.argmax)
        )

    def contacts(self, tolerance: float) -> Work[list[Array]]:
        """Forms that are nearly zero: shared edges first, then touches, then mere alignments."""
        found: list[tuple[tuple[int, float], Array]] = []
        for one, other in combinations(range(len(self._shapes)), 2):
            yield
            found += self._contacts_between(one, other, tolerance)
        return [form for _, form in sorted(found, key=lambda contact: contact[0])]

    def symmetries(self, positions: Array, tolerance: float) -> Iterator[Array]:
        """For each motion that nearly keeps the hull, forms that take corners to corners."""
        corners = np.concatenate([forms[[2, 0]] for forms in self._forms], axis=1)  # x, then y
        points = _value(corners, positions)
        middle = (
            corners[[0, 1], points.argmin(axis=1)] + corners[[0, 1], points.argmax(axis=1)]
        ) / 2
        corners -= middle[:, None]
        points = _value(corners, positions).T
        hull = shapely.get_coordinates(shapely.MultiPoint(points).convex_hull.simplify(tolerance))
        for motion in _MOTIONS:
            if _gaps(hull @ motion.T, points).min(axis=1).max() < tolerance:
                images = np.tensordot(motion, corners, 1)
                for one, other in np.argwhere(_gaps(points @ motion.T, points) < tolerance):
                    yield from images[:, one] - corners[:, other]

    def worst_overlap(self, positions: Array) -> Array | None:
        """The form that would turn the deepest overlap into a contact on its shallowest axis."""
        forms = self._highs[:, None] - self._lows[None, :]
        depths = _value(forms, positions) / _LENGTHS
        least = np.minimum(depths, depths.transpose(1, 0, 2)).min(axis=2)
        np.fill_diagonal(least, 0)
        if least.max() < 1e-11:
            return None
        one, other = np.unravel_index(least.argmax(), least.shape)
        both_ways = [one, other], [other, one]
        form: Array = forms[both_ways].reshape(8, -1)[depths[both_ways].argmin()]
        return form

    def _contacts_between(
        self, one: int, other: int, tolerance: float
    ) -> Iterator[tuple[tuple[int, float], Array]]:
        ours, theirs = self._levels[one], self._levels[other]
        apart = np.abs(ours[:, :, None] - theirs[:, None, :])
        for axis, i, j in np.argwhere(apart < tolerance).tolist():
            start, end, is_edge = self._stretch(one, axis, i)
            other_start, other_end, other_is_edge = self._stretch(other, axis, j)
            shared = min(end, other_end) - max(start, other_start)
            if is_edge and other_is_edge:
                rank = 0 if shared > 2 * tolerance else 1 if shared > -tolerance else 2
            elif shared > -tolerance:
                rank = 1
            else:
                continue
            yield (rank, apart[axis, i, j]), self._forms[one][axis, i] - self._forms[other][axis, j]

    def _stretch(self, index: int, axis: int, corner: int) -> tuple[float, float, bool]:
        """Where the shape meets that corner's level: from, to, and whether that is an edge."""
        corners, along = self._shapes[index].corners, self._levels[index][axis ^ 2].tolist()
        for start in corner, corner - 1:
            if corners[start].direction % 4 == axis:
                ends = along[start], along[(start + 1) % len(corners)]
                return min(ends), max(ends), True
        return along[corner], along[corner], False

    def _level_forms(self, index: int) -> Array:
        """By axis and corner."""
        corners = self._shapes[index].corners
        forms = np.zeros((4, len(corners), len(self.measured) + 2))
        for axis, (across, up) in enumerate(_AXES):
            forms[axis, :, 2 * index : 2 * index + 2] = across, up
            forms[axis, :, -2:] = [coefficients(across * c.x + up * c.y) for c in corners]
        return forms


def _gaps(points: Array, others: Array) -> Array:
    gaps: Array = np.linalg.norm(points[:, None] - others, axis=2)
    return gaps


def _value(forms: Array, positions: Array) -> Array:
    return forms[..., :-2] @ positions + as_floats(forms)


def _distances(forms: Array, positions: Array) -> Array:
    distances: Array = _value(forms, positions) / _LENGTHS[:, None]
    return distances
