"""A learner's code: how soon it shows, how fast it is checked, and the window meanwhile."""

import os
import subprocess
import sys
from itertools import cycle, islice, pairwise
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, thread_time

from PySide6.QtCore import Qt, QTimer

from puzzlescope.tab_parts.watch_mode import Own
from puzzlescope_core.learner.running.preparing import prepared
from tests.benchmarks.against import ROOT, unpacked
from tests.benchmarks.live import heaviest, wait
from tests.benchmarks.timing import medians, report, report_against, seconds

PROGRAMS = Path(__file__).parents[1] / "support" / "programs"
_ROUNDS = 5


def run(against):
    _preparing()
    with unpacked(against) as release:
        _checking(release, against)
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


def _preparing():
    with TemporaryDirectory() as cache:
        first = seconds(lambda: _check(ROOT, PROGRAMS / "sentences.py", XDG_CACHE_HOME=cache))
    report("The first check, which prepares the confined Python", f"{first:.1f} s", "under 30 s")
    prepared(lambda step, steps: None)


def _check(tree, *words, **variables):
    packages = os.pathsep.join(str(tree / part) for part in ("app", "core", "assets"))
    command = [sys.executable, "-m", "puzzlescope", "check", "hanoi", *words]
    environment = os.environ | variables | {"PYTHONPATH": packages}
    assert subprocess.run(command, capture_output=True, env=environment).stdout


def _checking(release, name):
    def check(measure, most, *words):
        ours, theirs = medians(
            lambda: _check(ROOT, *words), lambda: _check(release, *words), rounds=3
        )
        report_against(measure, ours, theirs, name, most)

    check("Check 15 discs", 2.5, PROGRAMS / "bare-function.py", "--discs", "15")
    hanois = [
        p
        for p in sorted(PROGRAMS.iterdir())
        if p.suffix in (".py", ".txt") and "tiler" not in p.name
    ]
    check("Check 100 files, five of them endless", 3, *islice(cycle(hanois), 100))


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
