"""Welding loose pieces of any set: each is moved as little as makes all near contacts true."""

from cmath import exp, phase
from collections.abc import Sequence
from itertools import permutations
from math import radians, remainder
from typing import NamedTuple

import numpy as np

from puzzlescope_core.errors import PuzzleError
from puzzlescope_core.tangram.geometry.rings import around, core_of, crosses, ring_of, surrounds
from puzzlescope_core.tangram.model.figure import Figure, figure_of
from puzzlescope_core.tangram.model.piece_sets import PieceSet
from puzzlescope_core.tangram.model.pose import Pose
from puzzlescope_core.work import Work

Body = list[complex]

_ROUNDS = 6
_LEVEL_STEP = radians(15)


class _Contact(NamedTuple):
    """One body's corner lies on another's corner, or else on the side that leaves it."""

    mover: int
    tip: int
    host: int
    corner: int
    on_side: bool


def settling(poses: Sequence[Pose], pieces: PieceSet, name: str, reach: float = 0) -> Work[Figure]:
    """The figure that the poses make. Raises PuzzleError if pieces overlap."""
    loose = [[complex(*spot) for spot in pose.points] for pose in poses]
    reach, tolerance = reach or 0.05 * pieces.scale, pieces.tolerance
    # Where a gap is real, closing it would bend a piece: then only nearer contacts are closed.
    for near in reach, reach / 2, reach / 5, reach / 20, tolerance:
        contacts = yield from _contacts(loose, near)
        bodies = loose
        for _ in range(_ROUNDS):
            yield
            bodies, miss = _improved(bodies, contacts)
            if miss < 1e-12:
                break
        if miss < tolerance / 2 and not (yield from _overlap(bodies, tolerance)):
            return figure_of(name, pieces, _levelled(bodies, near))
    raise PuzzleError("Some pieces overlap. Move them apart.")


def _contacts(bodies: list[Body], reach: float) -> Work[list[_Contact]]:
    contacts = []
    for mover, host in permutations(range(len(bodies)), 2):
        yield
        for tip, point in enumerate(bodies[mover]):
            gap, corner = min((abs(point - at), index) for index, at in enumerate(bodies[host]))
            if gap <= reach:
                contacts.append(_Contact(mover, tip, host, corner, False))
                continue
            for corner, (start, end) in enumerate(around(bodies[host])):
                along = (point - start) / (end - start)
                if 0 < along.real < 1 and abs(along.imag * (end - start)) <= reach:
                    contacts.append(_Contact(mover, tip, host, corner, True))
    return contacts


def _improved(bodies: list[Body], contacts: list[_Contact]) -> tuple[list[Body], float]:
    """One step of least squares, in each body's shift and turn, and the worst miss before it."""
    middles = [sum(body) / len(body) for body in bodies]
    rows, misses = [], []
    for mover, tip, host, corner, on_side in contacts:
        point, start = bodies[mover][tip], bodies[host][corner]
        side = bodies[host][(corner + 1) % len(bodies[host])] - start
        for way in (1j * side / abs(side),) if on_side else (1, 1j):
            row = np.zeros((len(bodies), 3))
            for body, sign in (mover, 1), (host, -1):
                swing = (1j * (point - middles[body]) / way).real
                row[body] = sign * way.real, sign * way.imag, sign * swing
            rows.append(row.ravel())
            misses.append(((start - point) / way).real)
    worst = max(map(abs, misses), default=0)
    if worst < 1e-12:
        return bodies, worst
    matrix = np.array(rows)
    normal = matrix.T @ matrix + 1e-7 * np.eye(3 * len(bodies))  # what is free to move stays
    steps = np.linalg.solve(normal, matrix.T @ misses).reshape(-1, 3).tolist()
    return [
        [middle + complex(x, y) + (point - middle) * exp(1j * turn) for point in body]
        for body, middle, (x, y, turn) in zip(bodies, middles, steps, strict=True)
    ], worst


def _overlap(bodies: list[Body], tolerance: float) -> Work[bool]:
    cores = [core_of(ring_of(body), tolerance) for body in bodies]
    for one, other in permutations(range(len(bodies)), 2):
        yield
        walls = around(bodies[other])
        if surrounds(bodies[other], cores[one][0]) or any(crosses(cores[one], *w) for w in walls):
            return True
    return False


def _levelled(bodies: list[Body], reach: float) -> list[Body]:
    """Without the trace of a tilt that tracing leaves, which would only blur level edges."""
    corners = [point for body in bodies for point in body]
    middle = sum(corners) / len(corners)
    slightest = reach / 2 / max(abs(corner - middle) for corner in corners)
    lengths: dict[float, float] = {}
    for side in (end - start for body in bodies for start, end in around(body)):
        if abs(tilt := round(remainder(phase(side), _LEVEL_STEP), 11)) < slightest:
            lengths[tilt] = lengths.get(tilt, 0) + abs(side)
    back = exp(-1j * max(lengths, key=lengths.__getitem__, default=0))
    return [[middle + (point - middle) * back for point in body] for body in bodies]
