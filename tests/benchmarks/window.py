"""The real window: launch, frames, cancelling and filling the gallery."""

import os
import subprocess
import sys
import tempfile
from itertools import pairwise
from pathlib import Path
from threading import Event
from time import perf_counter

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from puzzlescope_core.tangram.search.enumeration import listing
from tests.benchmarks.live import SIZE, application, heaviest, megabytes, wait
from tests.benchmarks.peers import exact_cover, miniexact_count
from tests.benchmarks.timing import medians, report, report_against
from tests.support.tangrams import DOUBLE_SQUARE

_SECONDS = 10

# Each program leaves as soon as its first paint is done.
_EMPTY = """
import os
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QWidget
class Empty(QWidget):
    def paintEvent(self, event): QTimer.singleShot(0, lambda: os._exit(0))
app = QApplication([]); window = Empty(); window.resize(1280, 800); window.show(); app.exec()
"""
_OURS = """
import os
from PySide6.QtCore import QTimer
from puzzlescope.cli import main
from puzzlescope.widgets.canvas import Stage
paint = Stage.paint
Stage.paint = lambda *a: (paint(*a), QTimer.singleShot(0, lambda: os._exit(0)))
main([])
"""


def run():
    _finishing()
    _launch()
    idle = _p99(_idle_intervals())
    report("Frames of an idle 60 Hz window", f"p99 {idle * 1000:.1f} ms")
    for name in "hanoi", "tangram":
        for speed in 2, 10_000:
            _frames(name, speed, idle)


def _launch():
    def start(program, settings):
        environment = os.environ | {"XDG_CONFIG_HOME": settings, "XDG_DATA_HOME": settings}
        return lambda: subprocess.run([sys.executable, "-c", program], env=environment, check=True)

    for tab, name in enumerate(("Hanoi", "tangram")):
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "Puzzlescope").mkdir()
            Path(folder, "Puzzlescope", "settings.ini").write_text(f"[General]\ntab={tab}\n")
            times = medians(start(_OURS, folder), start(_EMPTY, folder), rounds=11)
        report_against(f"Launch to first paint, on the {name} tab", *times, "empty", 1.7)


def _p99(intervals):
    return sorted(intervals)[int(len(intervals) * 0.99)]


def _intervals(stamps):
    return [later - earlier for earlier, later in pairwise(stamps)]


def _idle_intervals():
    stamps = []

    class Idle(QWidget):
        def paintEvent(self, event):
            with QPainter(self) as painter:
                painter.fillRect(self.rect(), "white")
            stamps.append(perf_counter())

    application()
    window, timer = Idle(), QTimer(interval=16, timerType=Qt.TimerType.PreciseTimer)
    window.resize(*SIZE)
    window.show()
    timer.timeout.connect(window.update)
    timer.start()
    wait(_SECONDS)
    window.close()
    return _intervals(stamps[10:])


def _frames(name, speed, idle):
    """With the tree below the stage, and each page of the side panel in front in turn."""
    with heaviest(name) as tab:
        watch = tab.watch
        if name == "tangram":  # so that the tree is large and the gallery has layouts in it
            watch.player.rush(lambda step: step.number > 20_000 and step.found > 30)
            wait(120, lambda: not watch.player.playing)
        stamps, intervals, paint = [], [], watch.stage.paint
        watch.stage.paint = lambda *arguments: (paint(*arguments), stamps.append(perf_counter()))
        watch.player.set_speed(speed)
        watch.player.play()
        steps = 0
        for page in range(watch.pages.count()):
            watch.pages.setCurrentIndex(page)
            wait(0.2)
            stamps.clear()
            first = watch.player.position
            wait(_SECONDS / watch.pages.count())
            intervals += _intervals(stamps)
            steps += watch.player.position - first
    p99, worst = _p99(intervals), max(intervals)
    figure = f"p99 {p99 * 1000:.1f} ms = {p99 / idle:.2f} × idle, worst {worst * 1000:.0f} ms"
    measure = f"Frames, {name}, {steps / _SECONDS:,.0f} steps a second"
    report(measure, figure, "at most 1.1 ×, and 100 ms")


def _finishing():
    problem = exact_cover(DOUBLE_SQUARE, "double")
    with heaviest("tangram") as tab:
        watch, solver = tab.watch.session, tab.services.solver

        def finish():
            watch.load(watch.search)
            watch.toggle_finishing()
            wait(120, lambda: not watch.is_finishing)
            assert tab.watch.views.layouts.gallery.count == 232_992

        times = medians(finish, lambda: miniexact_count(*problem), rounds=3)
        report_against("All 232,992 layouts in the gallery", *times, "miniexact", 10)
        report("Peak memory meanwhile", f"{megabytes('VmHWM'):.0f} MB", "under 300 MB")
        worst = max(_cancelling(watch.search, solver, n / 20) for n in range(1, 21))
        report("Cancelling that search", f"worst {worst * 1000:.0f} ms", "under 50 ms")


def _cancelling(search, solver, after):
    """From the request until the worker has let go of the search and its memory."""
    closed = Event()

    def work():
        try:
            yield from listing(search)
        finally:
            closed.set()

    run = solver.submit(work())
    wait(after)
    began = perf_counter()
    solver.cancel(run)
    closed.wait()
    return perf_counter() - began
