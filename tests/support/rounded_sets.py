"""A 10 × 6 rectangle cut into four to six pieces, which are scattered, turned and rounded."""

from itertools import pairwise
from random import Random

import shapely
import shapely.ops
from shapely import LineString, affinity, box

from puzzlescope_core import PuzzleError
from puzzlescope_core.tangram.search.certainty import Certainty
from puzzlescope_core.tangram.search.enumeration import judged_count
from puzzlescope_core.work import finish
from tests.support.random_puzzles import read_puzzle

BOARD = box(0, 0, 10, 6)


def pieces_of(seed):
    """Each cut crosses one piece. Nothing keeps a side from being very short."""
    random, shapes = Random(seed), [BOARD]
    for _ in range(random.randint(3, 5)):
        while True:
            host = random.choices(shapes, [shape.area for shape in shapes])[0]
            sides = random.sample(list(pairwise(host.exterior.coords)), 2)
            ends = [
                LineString(side).interpolate(random.random(), normalized=True) for side in sides
            ]
            cut = affinity.scale(LineString(ends), 1.001, 1.001)
            parts = [part.simplify(1e-9) for part in shapely.ops.split(host, cut).geoms]
            if len(parts) == 2 and min(part.area / part.length for part in parts) > 0.12:
                break
        shapes = [shape for shape in shapes if shape is not host] + parts
    turned = (affinity.rotate(shape, random.uniform(0, 360)) for shape in shapes)
    return [affinity.translate(shape, 25 * place) for place, shape in enumerate(turned)]


def texts_of(seed, decimals):
    """The board and the pieces, as WKT."""
    return BOARD.wkt, shapely.to_wkt(shapely.MultiPolygon(pieces_of(seed)), decimals)


def judged(folder, texts):
    """The count of a puzzle, and how sure it is. A refused drawing has neither."""
    try:
        figure = read_puzzle(folder, *texts)
    except (PuzzleError, TypeError):  # the latter if the outline gave no figure
        return None, Certainty(0, None, why_unsure=PuzzleError("refused"))
    return finish(judged_count(figure))


def verdicts_on(seed, folder, all_decimals):
    """For each rounding: "sure", "range" or "refused" if the truth is held, and else "wrong"."""
    truth = judged(folder, texts_of(seed, 9))[0].total
    for decimals in all_decimals:
        least, most, _, why_unsure = judged(folder, texts_of(seed, decimals))[1]
        if most is None:
            yield "refused"
        else:
            yield "wrong" if not least <= truth <= most else "range" if why_unsure else "sure"
