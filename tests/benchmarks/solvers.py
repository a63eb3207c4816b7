"""The solvers with no window."""

import gc
import json
import random
import subprocess
import sys
import tempfile
from collections import deque
from itertools import islice
from pathlib import Path
from statistics import median
from time import thread_time

from hanoi import hanoi as hanoi_viz

from puzzlescope.tangram.library.built_in import built_in
from puzzlescope_core.hanoi import Method, Puzzle, Rule, solve
from puzzlescope_core.tangram import count
from tests.benchmarks.peers import WHOLE_CELLS, exact_cover, miniexact_count
from tests.benchmarks.timing import medians, report, report_against, seconds
from tests.support.tangrams import CONVEX, DOUBLE_SQUARE, lattice_figure


def run():
    convex = [case["wkt"] for case in CONVEX if case["chinese"]["total"]]
    _counting("Count the 13 convex figures, from outlines", convex, "chinese", 0.8, rounds=21)
    _counting_files(convex)
    _counting("Count the double square, total and distinct", [DOUBLE_SQUARE], "double", 0.5, 7)
    _other_sets()
    _bulk_moves()
    _seeks()


def _counting(measure, outlines, pieces, most, rounds):
    problems = [exact_cover(wkt, pieces) for wkt in outlines]

    def ours():
        return [count(lattice_figure(wkt, pieces)).total for wkt in outlines]

    def peer():
        return [miniexact_count(*problem) for problem in problems]

    assert ours() == peer()
    report_against(measure, *medians(ours, peer, rounds=rounds), "miniexact", most)


def _counting_files(outlines):
    """A new process each time, and its own account of the seconds."""
    problems = [exact_cover(wkt, "chinese") for wkt in outlines]
    with tempfile.TemporaryDirectory() as folder:
        files = [Path(folder, f"{number}.wkt") for number in range(len(outlines))]
        for file, wkt in zip(files, outlines, strict=True):
            file.write_text(wkt)
        command = [sys.executable, "-m", "puzzlescope", "tangram", *files, "--count", "--json"]

        def one_round():
            lines = subprocess.check_output(command).splitlines()
            ours = sum(json.loads(line)["seconds"] for line in lines)
            return ours, seconds(lambda: [miniexact_count(*problem) for problem in problems])

        times = map(median, zip(*(one_round() for _ in range(11)), strict=True))
        report_against("The same from WKT files, by the command line", *times, "miniexact", 2)


def _other_sets():
    box, square = built_in()["box-6x10"], built_in()["archimedes-square"]
    problem = exact_cover("POLYGON ((0 0, 10 0, 10 6, 0 6, 0 0))", "pentominoes", WHOLE_CELLS)
    found = set()
    ours, stomachion, peer = medians(
        lambda: found.add(count(box).total),
        lambda: found.add(count(square).distinct),
        lambda: found.add(miniexact_count(*problem)),
        rounds=3,
    )
    assert found == {9356, 536}
    report_against("Count the pentominoes' 6 × 10 box", ours, peer, "miniexact", 0.2)
    report_against("Count the Stomachion's square", stomachion, peer, "miniexact's box", 1)


def _bulk_moves():
    def ours():
        deque(solve(Puzzle(20)).moves(), maxlen=0)

    mine, peer = medians(ours, lambda: deque(hanoi_viz(20), maxlen=0))
    rate, peer_rate = 2**20 / mine / 1e6, 2**20 / peer / 1e6
    figure = f"{rate:.0f} million = {rate / peer_rate:.0f} × hanoi-viz ({peer_rate:.2f} million)"
    report("Hanoi moves a second, 20 discs", figure, "at least 1.5 ×")


def _seeks():
    puzzles = [Puzzle(64, pegs) for pegs in range(4, 7)] + [Puzzle(64, 3, rule) for rule in Rule]
    rng, times = random.Random(1), []
    gc.collect()  # what the counts before left behind is not a seek's work
    for solution in [*map(solve, puzzles), solve(Puzzle(64), Method.ITERATIVE)]:
        for _ in range(300):
            steps = solution.steps(rng.randint(0, solution.length))
            began = thread_time()
            list(islice(steps, 1))
            times.append(thread_time() - began)
    times.sort()
    figure = f"median {times[len(times) // 2] * 1000:.2f} ms, worst {times[-1] * 1000:.2f} ms"
    report("Seek at 64 discs, every variant", figure, "under 5 ms")
