"""Seeded right and faulty programs, against a simulator that shares no code with the referee."""

from collections import Counter
from functools import partial
from multiprocessing import get_context

from puzzlescope_core.learner.running.preparing import prepared
from tests.benchmarks.timing import report
from tests.support.refereeing import compare_with_simulator


def _compare(languages, seed):
    return compare_with_simulator(seed, languages[seed % len(languages)])


def run(cases, seed, languages):
    prepared(lambda step, steps: None)
    tally = Counter()
    with get_context("spawn").Pool(2, maxtasksperchild=50) as pool:
        seeds = range(seed, seed + cases)
        for number, result in zip(
            seeds, pool.imap(partial(_compare, languages), seeds, chunksize=5), strict=True
        ):
            if result not in ("right", "unjudged"):
                print(result, flush=True)
            tally[result if result in ("right", "unjudged") else "false"] += 1
            if (number + 1) % 1000 == 0:
                print(f"{dict(tally)} before --seed {number + 1}", flush=True)
    report(f"False verdicts from seed {seed}", f"{tally['false']} in {cases:,}", "none")
    report("Not judged", f"{tally['unjudged'] / cases:.1%}", "under 5%")
    raise SystemExit(bool(tally["false"]))
