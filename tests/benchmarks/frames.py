"""How evenly frames come, against an idle 60 Hz window. The two take turns, round after round.

A third turn repaints the paused stage. That is the same work on every frame, so whatever unevenness
it has is the machine's, and no change to the product can get below it.
"""

from itertools import pairwise
from statistics import median
from time import perf_counter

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
    stamps, stage, idle, paused, playing = [], tab.watch.stage, [], [], []
    paint = stage.paint
    stage.paint = lambda *how: (paint(*how), stamps.append(perf_counter()))
    for _ in range(rounds):
        idle.append(_p99(_idle_intervals()))
        paused.append(_paused_intervals(tab, stamps))
        playing.append([interval for _ in turns(stamps) for interval in _intervals(stamps)])
    report(f"Frames, {measure}", _against(idle, playing), "at most 1.1 ×")
    report("    the same stage, paused", _against(idle, paused))


def _against(idle, rounds):
    ratios = [_p99(intervals) / p99 for intervals, p99 in zip(rounds, idle, strict=True)]
    every = [interval for intervals in rounds for interval in intervals]
    late = sum(interval > 1.1 * min(idle) for interval in every) / len(every)
    spread = f"{median(ratios):.2f} × idle ({min(ratios):.2f} to {max(ratios):.2f})"
    return f"p99 {spread}, {late:.1%} late, worst {max(every) * 1000:.0f} ms  "


def _paused_intervals(tab, stamps):
    end = perf_counter() + _SECONDS
    stamps.clear()
    tab.services.frames.animate(lambda _: tab.watch.stage.update() or perf_counter() < end)
    wait(_SECONDS)
    intervals = _intervals(stamps[10:])
    wait(0.2)
    return intervals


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
    """The stage is still, so the frame clock is made to repaint it, to see if frames come late.

    A short search is repeated, since the 99th percentile of under 100 frames is just their worst.
    """
    session = tab.watch.session

    def turns(stamps):
        seconds = 0
        while seconds < _SECONDS:
            session.load(session.search)
            wait(0.3)
            session.toggle_finishing()
            wait(0.05)
            stamps.clear()
            tab.services.frames.animate(lambda _: tab.watch.stage.update() or session.is_finishing)
            wait(120, lambda: not session.is_finishing)
            seconds += stamps[-1] - stamps[0]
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
