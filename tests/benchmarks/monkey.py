"""A long run of the monkey. It stops at the first fault, and a hang prints every thread's stack.

It goes in stretches, each with the next seed. Those that pass are noted in a log, so a run that is
cut off goes on where it was, and several runs can share the work.
"""

import faulthandler
import tempfile
from itertools import count
from pathlib import Path

from tests.benchmarks.live import application
from tests.benchmarks.timing import report
from tests.support.monkey import Monkey

_STRETCH = 2500


def run(actions, seed, log):
    application()
    faulthandler.enable()
    log = Path(log)
    log.touch()
    for number in count(seed):
        passed = set(map(int, log.read_text().split()))
        report(f"Monkey, before seed {number}", f"{len(passed) * _STRETCH:,} actions, no fault")
        if len(passed) * _STRETCH >= actions:
            break
        if number not in passed:
            faulthandler.dump_traceback_later(600, exit=True)
            with tempfile.TemporaryDirectory() as folder:
                Monkey(number, Path(folder)).run(_STRETCH)
            with log.open("a") as file:
                print(number, file=file)
    faulthandler.cancel_dump_traceback_later()
