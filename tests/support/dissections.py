"""Counts the layouts of a few precise pieces with shapely. It shares no code with the solver."""

from cmath import phase

import numpy as np
import shapely
from shapely import Point, Polygon

_HAIR = 1e-6


def count(board, pieces):
    found = set()
    _fill(_corners(board), [], list(map(_corners, pieces)), found)
    return len(found)


def _corners(polygon):
    ring = shapely.orient_polygons(polygon.simplify(_HAIR)).exterior.coords[:-1]
    turns = _triples([complex(*at) for at in ring])
    return [at for before, at, after in turns if abs(phase((after - at) / (at - before))) > 1e-5]


def _triples(points):
    return zip([points[-1], *points[:-1]], points, [*points[1:], points[0]], strict=True)


def _body(points):
    return shapely.set_precision(Polygon([(at.real, at.imag) for at in points]), 2**-30)


def _fill(board, laid, unused, found):
    """Some piece has a corner in the lowest corner that is left, and a side along a wall there."""
    if not unused:
        found.add(frozenset(frozenset(map(_rounded, points)) for points in laid))
        return
    room = _body(board) - shapely.union_all(list(map(_body, laid)))
    spots = sorted(
        (at for one in (board, *laid) for at in one), key=lambda at: at.imag + at.real / 81
    )
    tip = next(at for at in spots if (Point(at.real, at.imag).buffer(0.02) & room).area > 1e-6)
    walls = [(start, end) for _, start, end in _triples(board)]
    walls += [(end, start) for one in laid for _, start, end in _triples(one)]
    near = room.buffer(0.001)
    shapely.prepare(near)
    for start, end in walls:
        along, way = (tip - start) / (end - start), (end - start) / abs(end - start)
        if abs(along.imag) < _HAIR and -_HAIR < along.real < 1 - _HAIR:
            for index, moved in _settings(unused, tip, way):
                spots = np.array(moved)
                spots = np.concatenate([spots, (spots + np.roll(spots, 1)) / 2])
                is_near = shapely.contains_xy(near, spots.real, spots.imag).all()  # far quicker
                if is_near and (_body(moved) - room).area < 100 * _HAIR:
                    _fill(board, [*laid, moved], unused[:index] + unused[index + 1 :], found)


def _settings(pieces, tip, way):
    for index, own in enumerate(pieces):
        for points in own, [at.conjugate() for at in reversed(own)]:
            for _, start, end in _triples(points):
                turn = way * abs(end - start) / (end - start)
                yield index, [tip + (at - start) * turn for at in points]


def _rounded(point):
    return round(point.real + 0.00037, 3), round(point.imag + 0.00037, 3)
