"""Runs many jobs, a few at a time, without ever making the window wait."""

from collections import deque
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject

from puzzlescope.playback.child_run import ChildRun
from puzzlescope_core.learner.launching import MOST_AT_ONCE, Job
from puzzlescope_core.learner.report import Report

_OnReport = Callable[[Report], object]


class JobQueue(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._waiting: deque[tuple[Job[Report], _OnReport]] = deque()
        self._running: dict[ChildRun, _OnReport] = {}
        self._children = [ChildRun() for _ in range(MOST_AT_ONCE)]
        for child in self._children:
            child.setParent(self)
            child.reported.connect(partial(self._take, child))

    def add(self, job: Job[Report], on_report: _OnReport) -> None:
        self._waiting.append((job, on_report))
        self._start_next()

    def stop(self) -> None:
        self._waiting.clear()
        self._running.clear()
        for child in self._children:
            child.stop()

    def _start_next(self) -> None:
        for child in self._children:
            if self._waiting and child not in self._running:
                job, self._running[child] = self._waiting.popleft()
                child.start(job)

    def _take(self, child: ChildRun, report: Report) -> None:
        if report.verdict:
            on_report = self._running.pop(child)
            self._start_next()
            on_report(report.failure or report)
