"""A long run of the monkey. It stops at the first fault, and a hang prints every thread's stack."""

import faulthandler
import tempfile
from pathlib import Path

from tests.benchmarks.live import application
from tests.benchmarks.timing import report
from tests.support.monkey import Monkey

_STRETCH = 2500


def run(actions, seed):
    application()
    faulthandler.enable()
    for done in range(0, actions, _STRETCH):
        faulthandler.dump_traceback_later(600, exit=True)
        stretch = min(_STRETCH, actions - done)
        with tempfile.TemporaryDirectory() as folder:
            Monkey(seed + done // _STRETCH, Path(folder)).run(stretch)
        report(f"Monkey, seed {seed + done // _STRETCH}", f"{done + stretch:,} actions, no fault")
    faulthandler.cancel_dump_traceback_later()
