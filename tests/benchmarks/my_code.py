"""A learner's code: how soon it shows, how fast it is checked, and the window meanwhile."""

import subprocess
import sys
from itertools import cycle, islice, pairwise
from pathlib import Path
from resource import RUSAGE_CHILDREN, getrusage
from statistics import median
from time import perf_counter, thread_time

from PySide6.QtCore import Qt, QTimer

from puzzlescope.tab.watch_mode import Own
from tests.benchmarks.live import heaviest, wait
from tests.benchmarks.timing import report, seconds

PROGRAMS = Path(__file__).parents[1] / "support" / "programs"
_ROUNDS = 5


def run():
    _checking()
    with heaviest("hanoi") as tab:
        tab.watch.method.choose(Own.MY_CODE)
        idle, _ = _frames(lambda: wait(3))
        for discs in 4, 15:
            tab.discs.box.setValue(discs)
            _first_step(tab.mode, "bare-function.py", f"{discs} discs")
        busy, longest = _frames(lambda: [_run_to_the_verdict(tab.mode) for _ in range(3)])
        figure = f"p99 {busy * 1000:.1f} ms = {busy / idle:.2f} × idle"
        report("Frames while 15 discs are run", figure, "at most 1.1 ×")
        report("The window's most work in one of them", f"{longest * 1000:.1f} ms of CPU", "16 ms")
        tab.mode.source = (PROGRAMS / "bare-function.py").read_text()
        worst = max(_stopping(tab.mode) for _ in range(_ROUNDS))
        report("Stop, worst", f"{worst * 1000:.0f} ms", "at most 200 ms")
    with heaviest("tangram") as tab:
        tab.watch.strategy.choose(Own.MY_CODE)
        for name in "duck", "double-square":
            tab.open_built_in(name)
            _first_step(tab.mode, "tiler.py", name)


def _checking():
    def check(measure, target, *words):
        command = [sys.executable, "-m", "puzzlescope", "check", "hanoi", *words]
        before = sum(getrusage(RUSAGE_CHILDREN)[:2])
        times = [seconds(lambda: subprocess.run(command, capture_output=True)) for _ in range(3)]
        worked = (sum(getrusage(RUSAGE_CHILDREN)[:2]) - before) / len(times)
        report(measure, f"{median(times):.2f} s; {worked:.2f} s of CPU", target)

    check("Check 15 discs", "at most 2 s", PROGRAMS / "bare-function.py", "--discs", "15")
    hanois = [
        p
        for p in sorted(PROGRAMS.iterdir())
        if p.suffix in (".py", ".txt") and "tiler" not in p.name
    ]
    check("Check 100 files, five of them endless", "at most 15 s", *islice(cycle(hanois), 100))


def _first_step(mine, name, puzzle):
    mine.source, times = (PROGRAMS / name).read_text(), []
    for _ in range(_ROUNDS):
        began = perf_counter()
        mine.run()
        wait(10, lambda: mine.player.position > 0)
        times.append(perf_counter() - began)
        mine.stop()
    report(f"From Run to the first step, {puzzle}", f"{median(times):.2f} s", "at most 0.5 s")


def _run_to_the_verdict(mine):
    mine.run()
    wait(20, lambda: mine.verdict)
    wait(0.2)


def _stopping(mine):
    mine.run()
    wait(0.4)
    return seconds(mine.stop)


def _frames(work):
    """The p99 of the intervals, and the most processor time that this thread took in one."""
    ticks, timer = [], QTimer(interval=16, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(lambda: ticks.append((perf_counter(), thread_time())))
    timer.start()
    work()
    timer.stop()
    clock, worked = (
        sorted(b - a for a, b in pairwise(times)) for times in zip(*ticks, strict=True)
    )
    return clock[int(len(clock) * 0.99)], worked[-1]
