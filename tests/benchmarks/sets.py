"""Finish now in the real window, with the pentominoes and the Stomachion."""

from time import perf_counter

from tests.benchmarks.live import heaviest, megabytes, wait
from tests.benchmarks.timing import report
from tests.benchmarks.window import _cancelling


def run():
    for name in "box-6x10", "archimedes-square":
        with heaviest("tangram") as tab:
            tab.open_built_in(name)
            wait(0.5)
            _finishing(name, tab)
            search, solver = tab.watch.session.search, tab.services.solver
            worst = max(_cancelling(search, solver, n / 20) for n in range(1, 11))
            report(f"{name}: cancelling", f"worst {worst * 1000:.0f} ms", "under 50 ms")
    report("Peak memory meanwhile", f"{megabytes('VmHWM'):.0f} MB", "under 500 MB")


def _finishing(name, tab):
    session = tab.watch.session
    began = perf_counter()
    session.toggle_finishing()
    wait(120, lambda: len(session.found.layouts))
    first = perf_counter() - began
    wait(120, lambda: not session.is_finishing)
    figure = f"{first:.2f} s; all {len(session.found.layouts):,} in {perf_counter() - began:.1f} s"
    report(f"{name}: first layout in the gallery", figure, "within 2 s")
