"""Finish now in the real window, with the pentominoes and the Stomachion."""

from time import perf_counter

from tests.benchmarks.live import heaviest, megabytes, wait
from tests.benchmarks.timing import report
from tests.benchmarks.window import _cancelling, _idle_intervals, _intervals, _p99


def run():
    idle = _p99(_idle_intervals())
    report("Frames of an idle 60 Hz window", f"p99 {idle * 1000:.1f} ms")
    for name in "box-6x10", "archimedes-square":
        with heaviest("tangram") as tab:
            tab.open_built_in(name)
            wait(0.5)
            _finishing(name, tab, idle)
            search, solver = tab.watch.session.search, tab.services.solver
            worst = max(_cancelling(search, solver, n / 20) for n in range(1, 11))
            report(f"{name}: cancelling", f"worst {worst * 1000:.0f} ms", "under 50 ms")
    report("Peak memory meanwhile", f"{megabytes('VmHWM'):.0f} MB", "under 500 MB")


def _finishing(name, tab, idle):
    """The stage is still, so the frame clock is made to repaint it, to see if frames come late."""
    session, stage = tab.watch.session, tab.watch.stage
    stamps, paint = [], stage.paint
    stage.paint = lambda *arguments: (paint(*arguments), stamps.append(perf_counter()))
    began = perf_counter()
    session.toggle_finishing()
    tab.services.frames.animate(lambda _: stage.update() or session.is_finishing)
    wait(120, lambda: len(session.found.layouts))
    first = perf_counter() - began
    wait(120, lambda: not session.is_finishing)
    figure = f"{first:.2f} s; all {len(session.found.layouts):,} in {perf_counter() - began:.1f} s"
    report(f"{name}: first layout in the gallery", figure, "within 2 s")
    p99 = _p99(_intervals(stamps))
    report(f"{name}: frames", f"p99 {p99 * 1000:.1f} ms = {p99 / idle:.2f} × idle", "at most 1.1 ×")
