"""Seeded puzzles as people would draw them, each with a way to know its answer.

Lattice puzzles are counted by brute force. A cut board is counted with shapely, and its count must
not change with the way that it is drawn.
"""

import random
from contextlib import suppress
from dataclasses import replace
from itertools import islice, product
from math import sqrt

import shapely
import shapely.ops
from shapely import LineString, Polygon, affinity

from puzzlescope_core.tangram import Search, Strategy, count, layouts, textbook
from puzzlescope_core.tangram.geometry.lattice import POINTS
from puzzlescope_core.tangram.importing import import_figure
from puzzlescope_core.tangram.importing.sets.boards import reading_board
from puzzlescope_core.tangram.importing.sets.set_reading import reading_set
from puzzlescope_core.tangram.search.collection import LayoutCollection
from puzzlescope_core.tangram.search.enumeration import judged_count
from puzzlescope_core.work import finish
from tests.support import brute_force, dissections

BOARDS = [
    shapely.box(0, 0, 12, 12),
    shapely.box(0, 0, 12, 6),
    Polygon([(0, 0), (12, 0), (0, 12)]),
    Polygon([(0, 0), (12, 0), (6, 6 * sqrt(3))]),
    shapely.Point(0, 0).buffer(6, quad_segs=1),
    Polygon([(6 * (1j ** (n / 1.5)).real, 6 * (1j ** (n / 1.5)).imag) for n in range(6)]),
]


def read_puzzle(folder, figure, pieces, spare_pieces=False, one_sided=False):
    """From two WKT texts, through files, as the command line reads them."""
    (folder / "figure.wkt").write_text(figure)
    (folder / "pieces.wkt").write_text(pieces)
    drawn = finish(reading_set(folder / "pieces.wkt"))
    if spare_pieces:
        (found,) = finish(reading_board(folder / "figure.wkt", "board", drawn.pieces, drawn.scale))
    else:
        found = import_figure(folder / "figure.wkt", drawn.pieces)
    return replace(found.figure, one_sided=one_sided)


def agreed_count(figure, most_steps=3000):
    """Counted, listed, narrated and by the textbook, which must all give the same layouts."""
    counted, found = count(figure), LayoutCollection(figure)
    assert all(map(found.add, layouts(figure))), "a layout is listed twice"
    assert counted == (len(found), len(found.distinct)), "counting and listing differ"
    listed = {frozenset(layout) for layout in found}
    for strategy in list(Strategy)[: 3 if len(figure.pieces.stock) < 4 or most_steps > 1000 else 2]:
        steps = list(islice(Search(figure, strategy).steps(), most_steps))
        told, written = {frozenset(step.layout) for step in steps if step.layout}, set()
        assert told <= listed, f"{strategy} finds what is not listed"
        if steps[-1].is_last:
            getattr(textbook, strategy.name.lower())(textbook.Space.of(figure), [], written)
            silent = listed if strategy.complete else set(map(frozenset, layouts(figure, strategy)))
            assert told == written == silent, f"{strategy} misses layouts"
    return counted


def check(seed, folder):
    """Raises if the solver gets puzzle number `seed` wrong."""
    (check_lattice if seed % 4 else check_cut_board)(random.Random(seed), folder)


def figure(rng, folder):
    """Of either kind."""
    if rng.random() < 0.6:
        return read_puzzle(folder, *_lattice_puzzle(rng)[0])
    board = rng.choice(BOARDS)
    return read_puzzle(folder, _wkt([board], 16), _wkt([board, *_cut(rng, board)[0]], 16))


def check_lattice(rng, folder):
    puzzle, expected = _lattice_puzzle(rng)
    figure = read_puzzle(folder, *puzzle)
    assert (got := agreed_count(figure, 150)) == expected, f"{got} for {expected}: {puzzle}"
    # A slightly turned square with two decimals can happen to lie on a finer grid, and be meant so.
    assert figure.is_exact or figure.pieces.lattices == (POINTS,), f"not on a lattice: {puzzle}"


def _lattice_puzzle(rng):
    """What `read_puzzle` takes, and the counts."""
    grid = rng.choice([brute_force.SQUARES, brute_force.TRIANGLES, brute_force.QUARTERS])
    pieces = _grown_pieces(rng, grid)
    board = [tile for piece in pieces for tile in piece]
    spare_pieces, one_sided = rng.random() < 0.25, rng.random() < 0.25
    others = _grown_pieces(rng, grid)
    if spare_pieces:
        pieces += others[: rng.randint(1, 2)]
    elif rng.random() < 0.3:  # another piece of the same size may leave no layout
        pieces[0] = next((one for one in others if len(one) == len(pieces[0])), pieces[0])
    cells = [frozenset(cell for _, own in tiles for cell in own) for tiles in (board, *pieces)]
    expected = brute_force.counts(grid, cells[0], cells[1:], one_sided)

    figure, *shapes = (_in_the_plane(rng, grid, tiles) for tiles in (board, *pieces))
    size = rng.choice([1, 1, 2.5, 10, 37])
    figure_size = size if spare_pieces else rng.choice([1, 2.5, 10])
    digits = rng.choice([2, 3, 4, 6, 12, 16])
    texts = (
        _wkt([_moved(rng, figure, figure_size, may_flip=not one_sided)], digits),
        _wkt(_scattered(rng, shapes, size, may_flip=not one_sided), digits),
    )
    return (*texts, spare_pieces, one_sided), expected


def check_cut_board(rng, folder):
    board = rng.choice(BOARDS)
    cuts, shapes = _cut(rng, board)
    plain = _wkt([board], 16), _wkt([board, *cuts], 16)
    expected = dissections.count(board, shapes)
    assert expected, f"the oracle has lost the board's own layout: {plain}"

    digits, size = rng.choice([5, 6, 8, 12, 16]), rng.choice([1, 1, 0.3, 10, 41])
    if rng.random() < 0.5:
        drawing = _scattered(rng, [_with_spare_points(rng, one) for one in shapes], size)
    else:
        rng.shuffle(cuts)
        together = shapely.GeometryCollection([_with_spare_points(rng, board), *cuts])
        drawing = _moved(rng, together, size).geoms
    figure = _moved(rng, _with_spare_points(rng, board), rng.choice([1, 3, 10]))
    texts = _wkt([figure], digits), _wkt(drawing, digits)
    for drawing in plain, texts:
        figure = read_puzzle(folder, *drawing)
        got, (least, most, _, why_unsure) = finish(judged_count(figure))
        assert least <= expected <= (most or expected), (
            f"{least} to {most} for {expected}: {drawing}"
        )
        if not figure.rounding:
            assert (agreed_count(figure, 60), why_unsure) == (got, None)


def _tiles(rng, grid):
    """The squares or triangles of a small box, each as a polygon with its cells."""
    for x, y in product(range(rng.randint(2, 5)), range(rng.randint(2, 4))):
        if grid is brute_force.SQUARES:
            own = [([(0, 0), (1, 0), (1, 1), (0, 1)], [(1, 1)])]
        elif grid is brute_force.TRIANGLES:
            own = [([(0, 0), (1, 0), (0, 1)], [(1, 1)]), ([(1, 0), (1, 1), (0, 1)], [(2, 2)])]
        elif rng.random() < 0.5:
            own = [([(0, 0), (1, 0), (0, 1)], [(3, 1), (1, 3)])]
            own += [([(1, 0), (1, 1), (0, 1)], [(5, 3), (3, 5)])]
        else:
            own = [([(0, 0), (1, 0), (1, 1)], [(3, 1), (5, 3)])]
            own += [([(0, 0), (1, 1), (0, 1)], [(3, 5), (1, 3)])]
        for corners, cells in own:
            polygon = Polygon([(x + across, y + up) for across, up in corners])
            yield polygon, brute_force.shifted(cells, x * grid.period, y * grid.period)


def _grown_pieces(rng, grid):
    """Anywhere in the box, so that they also leave holes, and parts that only touch."""
    free, pieces = list(_tiles(rng, grid)), []
    for _ in range(rng.randint(2, 6)):
        if not free:
            break
        piece = [free.pop(rng.randrange(len(free)))]
        for _ in range(rng.randint(0, 4)):
            body = shapely.union_all([polygon for polygon, _ in piece])
            beside = [tile for tile in free if (tile[0] & body).length]
            if beside:
                piece.append(free.pop(free.index(rng.choice(beside))))
        pieces.append(piece)
    return pieces


def _in_the_plane(rng, grid, tiles):
    shape = shapely.union_all([polygon for polygon, _ in tiles])  # with a point at every step
    shape = shape.simplify(0) if rng.random() < 0.6 else shape
    if grid is brute_force.TRIANGLES:
        shape = affinity.affine_transform(shape, [1, 0.5, 0, sqrt(3) / 2, 0, 0])
    return _with_spare_points(rng, shape) if rng.random() < 0.2 else shape


def _cut(rng, board):
    """Two or three straight cuts, from rim or cut to rim or cut, that leave no sliver."""
    cuts, shapes, wanted = [], [board], rng.randint(2, 3)
    steps = rng.choice([2, 3, 4, 12, 1000])
    while len(cuts) < wanted:
        host = rng.choice([board, *shapes]).simplify(1e-9)
        corners = shapely.get_coordinates(host)
        sides = rng.sample(range(len(corners) - 1), 2)
        start, end = (
            corners[side] + (corners[side + 1] - corners[side]) * rng.randrange(steps) / steps
            for side in sides
        )
        beyond = LineString([start + (start - end) * 1e-10, end + (end - start) * 1e-10])
        with suppress(ValueError):  # the cut runs along a side
            parts = [part for one in shapes for part in shapely.ops.split(one, beyond).geoms]
            parts = [part.simplify(1e-7) for part in parts if part.area > 1e-6]
            is_clear = all(shapely.minimum_clearance(part) > 0.4 for part in parts)
            is_inside = board.buffer(-0.1).contains(beyond.centroid)
            is_new = all(cut.distance(beyond.centroid) > 1e-6 for cut in cuts)
            if len(parts) > len(shapes) and is_clear and is_inside and is_new:
                cuts.append(LineString([start, end]))
                shapes = parts
        if rng.random() < 0.02:  # there may be no room for another cut
            cuts, shapes = [], [board]
    return cuts, shapes


def _with_spare_points(rng, shape):
    return shape.segmentize(rng.uniform(0.1, 0.5) * sqrt(shape.area) + 0.3)


def _moved(rng, shape, size, may_flip=True):
    flip = rng.choice([1, -1]) if may_flip else 1
    shape = affinity.scale(shape, size * flip, size, origin=(0, 0))
    shape = affinity.rotate(shape, rng.choice([0, 90, 45, *[rng.uniform(0, 360)] * 3]), (0, 0))
    return affinity.translate(shape, *rng.choice([(0, 0), (rng.uniform(-9, 9), rng.random())]))


def _scattered(rng, shapes, size, may_flip=True):
    moved = [_moved(rng, shape, size, may_flip) for shape in rng.sample(shapes, len(shapes))]
    return [
        affinity.translate(shape, index * (50 * size + 20)) for index, shape in enumerate(moved)
    ]


def _wkt(shapes, digits):
    shapes = list(shapes)
    whole = shapes[0] if len(shapes) == 1 else shapely.GeometryCollection(shapes)
    return shapely.to_wkt(whole, rounding_precision=digits)
