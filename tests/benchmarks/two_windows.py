"""Two windows on one data folder, worked at random: nothing that was kept may be lost."""

from tests.benchmarks.live import application
from tests.benchmarks.timing import report
from tests.support.two_windows import lost_in_run


def run(runs, seed):
    application()
    failures = 0
    for number in range(seed, seed + runs):
        if lost := lost_in_run(number):
            failures += 1
            print(f"seed {number} loses {lost}", flush=True)
        if (number + 1) % 200 == 0:
            print(f"{failures} failures before --seed {number + 1}", flush=True)
    report(f"Runs that lose work, from seed {seed}", f"{failures} in {runs:,}", "none")
    raise SystemExit(bool(failures))
