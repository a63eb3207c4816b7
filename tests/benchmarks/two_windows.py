"""Two windows on one data folder, worked at random: nothing that was kept may be lost."""

from multiprocessing import get_context

from tests.benchmarks.live import application
from tests.benchmarks.timing import report
from tests.support.two_windows import lost_in_run


def _lost(seed):
    application()
    return lost_in_run(seed)


def run(runs, seed):
    failures, seeds = 0, range(seed, seed + runs)
    with get_context("spawn").Pool(2, maxtasksperchild=40) as pool:
        for number, lost in zip(seeds, pool.imap(_lost, seeds), strict=True):
            if lost:
                failures += 1
                print(f"seed {number} loses {lost}", flush=True)
            if (number + 1) % 200 == 0:
                print(f"{failures} failures before --seed {number + 1}", flush=True)
    report(f"Runs that lose work, from seed {seed}", f"{failures} in {runs:,}", "none")
    raise SystemExit(bool(failures))
