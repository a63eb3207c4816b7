"""Counts of rounded pieces, against those of the same pieces at nine decimals."""

from collections import Counter
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.benchmarks.timing import report
from tests.support.rounded_sets import verdicts_on

DECIMALS = range(1, 6)


def _verdicts(seed):
    with TemporaryDirectory() as folder:
        return list(verdicts_on(seed, Path(folder), DECIMALS))


def run(cuttings, seed):
    tallies, seeds = {decimals: Counter() for decimals in DECIMALS}, range(seed, seed + cuttings)
    with get_context("spawn").Pool(2) as pool:
        for number, verdicts in zip(seeds, pool.imap(_verdicts, seeds), strict=True):
            for decimals, verdict in zip(DECIMALS, verdicts, strict=True):
                tallies[decimals][verdict] += 1
                if verdict == "wrong":
                    print(f"seed {number} is wrong at {decimals} decimals", flush=True)
    for decimals, tally in tallies.items():
        target = "none wrong" + (", 95% sure" if decimals >= 3 else "")
        report(
            f"{decimals} decimals", ", ".join(f"{n} {name}" for name, n in tally.items()), target
        )
    raise SystemExit(any(tally["wrong"] for tally in tallies.values()))
