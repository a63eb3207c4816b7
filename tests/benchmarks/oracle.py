"""Seeded random puzzles, against brute force and against changes that must not matter."""

import tempfile
from pathlib import Path

from tests.benchmarks.timing import report
from tests.support.random_puzzles import check


def run(cases, seed):
    failures = 0
    with tempfile.TemporaryDirectory() as folder:
        for number in range(seed, seed + cases):
            try:
                check(number, Path(folder))
            except Exception as error:
                failures += 1
                print(f"seed {number}: {type(error).__name__}: {error}", flush=True)
            if (number + 1) % 1000 == 0:
                print(f"{failures} failures before --seed {number + 1}", flush=True)
    report(f"Random puzzles from seed {seed}", f"{failures} failures in {cases:,}", "none")
    raise SystemExit(bool(failures))
