"""The time to the first layout of boards that have far too many to count."""

import random
from itertools import product
from statistics import median
from time import perf_counter

import numpy  # noqa: F401  # loaded beforehand, as it is in the window

from puzzlescope_core.tangram import PIECE_SETS, Search, layouts
from puzzlescope_core.tangram.importing.sets.boards import cell_figure
from puzzlescope_core.tangram.importing.sets.set_reading import reading_set
from puzzlescope_core.tangram.model.piece_sets import PieceSet
from puzzlescope_core.work import finish
from tests.benchmarks.live import heaviest, wait
from tests.benchmarks.timing import report

TETROMINOES = b"####\n\n##\n##\n\n###\n.#.\n\n###\n#..\n\n##.\n.##"
SMALLER = b"###\n\n##\n#.\n\n##\n\n#"
SEED = 5


def boards():
    five = PIECE_SETS["pentominoes"].stock
    four, small = (
        finish(reading_set(text, "more")).pieces.stock for text in (TETROMINOES, SMALLER)
    )
    rng = random.Random(SEED)
    for stock, sizes in [
        (five + four, [(10, 8), (16, 5), (20, 4), (9, 9), (12, 7), (14, 6), (21, 4), (17, 5)]),
        (five + four + small, [(10, 9), (15, 6), (13, 7), (18, 5)]),
        (five + five, [(12, 10), (15, 8), (20, 6), (11, 11)]),
        (five + four + four, [(10, 10), (20, 5), (13, 8), (17, 6)]),
        (five, [(10, 6), (12, 5), (15, 4), (8, 8)]),
    ]:
        pieces = PieceSet("many", tuple(sorted(stock, key=stock.index)))
        for width, height in sizes:
            cells = set(product(range(width), range(height)))
            inner = list(product(range(2, width - 2), range(1, height - 1)))
            cells -= set(rng.sample(inner, len(cells) - round(pieces.area / 2)))
            yield cell_figure(f"{len(stock)} pieces in {width} × {height}", pieces, cells)


def run():
    _time("--first", lambda figure: next(layouts(figure)))
    with heaviest("tangram") as tab:
        session = tab.watch.session

        def until_the_gallery_has_one(figure):
            session.player.pause()
            session.load(Search(figure))
            session.next_layout()
            wait(60, lambda: session.found.layouts)

        _time("Next layout", until_the_gallery_has_one)


def _time(way, first_layout):
    times = {}
    for figure in boards():
        began = perf_counter()
        first_layout(figure)
        times[figure.name] = perf_counter() - began
        print(figure.name, round(times[figure.name], 2), flush=True)
    worst = max(times, key=times.get)
    figure = f"median {median(times.values()):.2f} s, worst {times[worst]:.2f} s ({worst})"
    report(f"{way} on {len(times)} boards", figure, "within 2 s")
