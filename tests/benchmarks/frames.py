"""How evenly frames come, against an idle 60 Hz window. The two take turns, round after round."""

from itertools import pairwise
from statistics import median
from time import perf_counter, thread_time

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from tests.benchmarks.live import SIZE, heaviest, wait
from tests.benchmarks.timing import report

_SECONDS = 4  # of each turn


def run(rounds):
    for name in "hanoi", "tangram":
        for speed in 2, 10_000:
            with heaviest(name) as tab:
                _compare(f"{name}, {speed:,} steps a second", tab, _playing(tab, speed), rounds)
    for name in "box-6x10", "archimedes-square":
        with heaviest("tangram") as tab:
            tab.open_built_in(name)
            _compare(f"Finish now, {name}", tab, _finishing(tab), rounds)


def _compare(measure, tab, turns, rounds):
    """`turns` yields when a stretch of frames is to begin, and again when it is over."""
    stamps, stage, ratios, worst, work = [], tab.watch.stage, [], 0, []
    paint = stage.paint
    stage.paint = lambda *how: (paint(*how), stamps.append((perf_counter(), thread_time())))
    for _ in range(rounds):
        idle, intervals = _p99(_idle_intervals()), []
        for _ in turns(stamps):
            clock, worked = zip(*stamps, strict=True)
            intervals += _intervals(clock)
            work += _intervals(worked)
        ratios.append(_p99(intervals) / idle)
        worst = max(worst, *intervals)
    spread = f"{median(ratios):.2f} × idle ({min(ratios):.2f} to {max(ratios):.2f})"
    figure = f"p99 {spread}, worst {worst * 1000:.0f} ms, p99 work {_p99(work) * 1000:.1f} ms  "
    report(f"Frames, {measure}", figure, "at most 1.1 ×")


def _playing(tab, speed):
    """With the tree below the stage, and each page of the side panel in front in turn."""
    watch = tab.watch
    if tab.key == "tangram":  # so that the tree is large and the gallery has layouts in it
        watch.player.rush(lambda step: step.number > 20_000 and step.found > 30)
        wait(120, lambda: not watch.player.playing)
    watch.player.set_speed(speed)

    def turns(stamps):
        watch.player.play()
        for page in range(watch.pages.count()):
            watch.pages.setCurrentIndex(page)
            wait(0.2)
            stamps.clear()
            wait(_SECONDS / watch.pages.count())
            yield
        watch.player.pause()
        wait(2, lambda: watch.player.is_settled)

    return turns


def _finishing(tab):
    """The stage is still, so the frame clock is made to repaint it, to see if frames come late."""
    session = tab.watch.session

    def turns(stamps):
        session.load(session.search)
        wait(0.3)
        session.toggle_finishing()
        wait(0.05)
        stamps.clear()
        tab.services.frames.animate(lambda _: tab.watch.stage.update() or session.is_finishing)
        wait(120, lambda: not session.is_finishing)
        yield

    return turns


def _idle_intervals():
    stamps = []

    class Idle(QWidget):
        def paintEvent(self, event):
            with QPainter(self) as painter:
                painter.fillRect(self.rect(), "white")
            stamps.append(perf_counter())

    window, timer = Idle(), QTimer(interval=16, timerType=Qt.TimerType.PreciseTimer)
    window.resize(*SIZE)
    window.show()
    timer.timeout.connect(window.update)
    timer.start()
    wait(_SECONDS)
    timer.stop()
    window.close()
    wait(0.2)
    return _intervals(stamps[10:])


def _p99(intervals):
    return sorted(intervals)[int(len(intervals) * 0.99)]


def _intervals(stamps):
    return [later - earlier for earlier, later in pairwise(stamps)]
