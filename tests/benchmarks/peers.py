"""A figure as an exact cover problem for miniexact, built with shapely and none of our search."""

from collections import Counter
from itertools import product

import shapely
from miniexact import miniexacts_m
from shapely import affinity

from puzzlescope_core.tangram import PIECE_SETS

_QUARTERS = (0.5, 0.2), (0.2, 0.5), (0.5, 0.8), (0.8, 0.5)
WHOLE_CELLS = ((0.5, 0.5),)
_SOLVED = 10


def exact_cover(wkt, pieces, samples=_QUARTERS):
    """Items with their multiplicities, and options, over the figure's cells or their quarters."""
    figure, kinds = shapely.from_wkt(wkt), Counter(PIECE_SETS[pieces].stock)
    cells = list(product(*(range(int(limit) + 1) for limit in figure.bounds[2:])))
    spots = [(x + dx, y + dy) for x, y in cells for dx, dy in samples]
    spots = [spot for spot in spots if shapely.contains_xy(figure, *spot)]
    options = set()
    for piece, turn, mirror, (x, y) in product(kinds, range(4), (1, -1), cells):
        shape = affinity.translate(shapely.Polygon(piece.outline), *(-v for v in piece.outline[0]))
        shape = affinity.scale(shape, mirror, 1, origin=(0, 0))
        shape = affinity.translate(affinity.rotate(shape, 90 * turn, origin=(0, 0)), x, y)
        if figure.covers(shape):
            inside = shapely.contains_xy(shape, spots)
            options.add((piece.name, *(f"q{i}" for i, hit in enumerate(inside) if hit)))
    items = {piece.name: n for piece, n in kinds.items()} | {f"q{i}": 1 for i in range(len(spots))}
    return items, sorted(options)


def miniexact_count(items, options):
    solver = miniexacts_m()
    numbers = {name: solver.primary(name, times, times) for name, times in items.items()}
    for option in options:
        solver.add([numbers[name] for name in option])
    total = 0
    while solver.solve() == _SOLVED:
        total += 1
    return total
