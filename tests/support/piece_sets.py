"""Other sets with known counts, and boards cut at random."""

import json
from functools import cache
from math import sqrt
from pathlib import Path

import shapely
import shapely.ops
from shapely import affinity

from puzzlescope_core.tangram.importing.polygons import loops_of
from puzzlescope_core.tangram.importing.sets.drawn_set import drawn_set
from puzzlescope_core.tangram.importing.sets.outline_fit import fitting
from puzzlescope_core.tangram.model.figure import figure_of
from puzzlescope_core.work import finish

CASES = {
    case["name"]: case
    for case in json.loads(Path(__file__).with_name("piece-sets.json").read_text())
}


def set_of(polygons, lines=()):
    return finish(drawn_set("drawn", list(polygons), list(lines))).pieces


def scaled_to(pieces, shape):
    factor = sqrt(pieces.area / 2 / shape.area)
    return affinity.scale(shape, factor, factor, origin=(0, 0))


def figure_for(pieces, shape):
    """The shape at the pieces' area, taken to be precise."""
    loops = loops_of(scaled_to(pieces, shape))
    return figure_of("figure", pieces, [[complex(*spot) for spot in loop] for loop in loops])


def fit_for(pieces, shape, rounding=0.0, grain=0.0):
    factor = sqrt(pieces.area / 2 / shape.area)
    return finish(fitting(scaled_to(pieces, shape), pieces, rounding * factor, grain * factor))


@cache
def case_figure(name):
    pieces = set_of(shapely.from_wkt(CASES[name]["pieces"]).geoms)
    return figure_for(pieces, shapely.from_wkt(CASES[name]["figure"]))


def shattered(random, board, pieces):
    """The board cut by bent lines, of which each leaves a concave piece."""
    parts = [board]
    while len(parts) < pieces:
        largest = max(parts, key=lambda part: part.area)
        left, low, right, high = largest.bounds
        bend = complex(random.uniform(left, right), random.uniform(low, high))
        way = 1j ** random.uniform(0, 4)
        ends = bend + 99 * way, bend, bend - 99 * way * 1j ** random.uniform(-0.8, 0.8)
        cut = shapely.ops.split(largest, shapely.LineString([(z.real, z.imag) for z in ends])).geoms
        if len(cut) == 2 and all(
            part.area > largest.area / 4 and shapely.minimum_clearance(part) > 0.25 for part in cut
        ):
            parts.remove(largest)
            parts += cut
    return parts


def scattered(random, polygons):
    """Side by side, each turned at random and perhaps flipped."""
    turned = [affinity.rotate(polygon, random.uniform(0, 360)) for polygon in polygons]
    flipped = [affinity.scale(polygon, random.choice([1, -1]), 1) for polygon in turned]
    return [affinity.translate(polygon, 20 * index) for index, polygon in enumerate(flipped)]


def rounded(shape, decimals):
    return shapely.transform(shape, lambda points: points.round(decimals))
