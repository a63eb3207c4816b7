"""The solver thread: it pulls events from generators, a slice of time at a go, when asked.

A Python thread that runs freely starves the window of the interpreter. So the window's side hands
out one slice at a time, in the gap between a painted frame and the next.
"""

from collections.abc import Callable, Generator, Iterator
from dataclasses import dataclass
from itertools import count
from math import inf
from queue import SimpleQueue
from time import perf_counter
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, Qt, QThread, QTimer, Signal
from shiboken6 import isValid

from puzzlescope.playback.frames import FrameClock

_LONGEST_SLICE = 0.006
_SHORTEST_SLICE = 0.002
_FRAME_MARGIN = 0.001
_FADING = 0.98  # of the longest overtime, at each slice


def _ignore(_: object) -> None:
    pass


@dataclass(eq=False)
class Run:
    """One generator being run. A None from it is only a place to pause, and is not passed on."""

    id: int
    events: Iterator[Any]
    on_events: Callable[[list[Any]], object]
    on_done: Callable[[Any], object]
    on_error: Callable[[Exception], object]
    demand: float
    """How many more events are wanted."""
    largest_batch: int
    owner: QObject | None
    overtime: float = 0.0
    """The most seconds that a slice has lately taken beyond its deadline.

    It ends only at its next pause, and then the window has its events to deal with.
    """


class _Slice(NamedTuple):
    run: Run
    most: float
    seconds: float


class _Batch(NamedTuple):
    events: list[Any]
    end: Exception | None
    """StopIteration with the generator's result, or what it raised."""


class SolverThread(QThread):
    failed = Signal(object)
    """The exception of a run that has no handler of its own."""

    _answered = Signal(int, object)

    def __init__(self, frames: FrameClock) -> None:
        super().__init__()
        self._frames = frames
        self._ids = count(1)
        self._runs: dict[int, Run] = {}
        self._orders: SimpleQueue[_Slice | Run | None] = SimpleQueue()
        self._working = self._served_this_frame = self._shut = False
        self._deadline = 0.0
        self._soon = QTimer(self, interval=0, singleShot=True)
        self._soon.timeout.connect(self._hand_out_slice)
        self._answered.connect(self._deliver, Qt.ConnectionType.QueuedConnection)
        frames.painted.connect(self._begin_frame)

    @property
    def is_idle(self) -> bool:
        return not self._working and not any(run.demand > 0 for run in self._runs.values())

    def submit(
        self,
        events: Iterator[Any],
        on_events: Callable[[list[Any]], object] = _ignore,
        on_done: Callable[[Any], object] = _ignore,
        on_error: Callable[[Exception], object] | None = None,
        demand: float = inf,
        largest_batch: int = 4096,
        owner: QObject | None = None,
    ) -> Run:
        """Start a run. Its callbacks come on the window's thread, and never after a cancel.

        It is cancelled when its `owner`, such as a dialog, has been deleted.
        """
        on_error = on_error or self.failed.emit
        run = Run(
            next(self._ids), events, on_events, on_done, on_error, demand, largest_batch, owner
        )
        if not self._shut:
            self._runs[run.id] = run
            self._soon.start()
        return run

    def ask(self, run: Run, events: int) -> None:
        run.demand = events
        self._soon.start()

    def cancel(self, run: Run | None) -> None:
        if run and self._runs.pop(run.id, None):
            self._orders.put(run)

    def shut_down(self) -> None:
        self._shut = True
        for run in list(self._runs.values()):
            self.cancel(run)
        self._orders.put(None)
        self.wait()

    def run(self) -> None:
        while order := self._orders.get():
            if isinstance(order, _Slice):
                self._answered.emit(order.run.id, _pull(order))
            elif isinstance(order.events, Generator):
                order.events.close()  # so that an export removes its unfinished file

    def _begin_frame(self) -> None:
        self._served_this_frame = False
        self._hand_out_slice()

    def _hand_out_slice(self) -> None:
        run = next((run for run in self._runs.values() if run.demand > 0), None)
        if self._working or run is None or self._frames.is_drawing:
            return
        spare = self._frames.seconds_to_next_frame() - _FRAME_MARGIN - run.overtime
        if spare < _SHORTEST_SLICE and self._served_this_frame:
            return
        self._working = self._served_this_frame = True
        self._runs[run.id] = self._runs.pop(run.id)  # to the back of the line
        seconds = min(max(spare, _SHORTEST_SLICE), _LONGEST_SLICE)
        self._deadline = perf_counter() + seconds
        self._orders.put(_Slice(run, min(run.demand, run.largest_batch), seconds))
        if not self.isRunning():
            self.start()

    def _deliver(self, run_id: int, batch: _Batch) -> None:
        self._working = False
        self._soon.start()
        run = self._runs.get(run_id)
        if run and run.owner is not None and not isValid(run.owner):
            self.cancel(run)
        elif run:
            if batch.events:
                run.demand -= len(batch.events)
                run.on_events(batch.events)
            overtime = min(perf_counter() - self._deadline, _LONGEST_SLICE)
            run.overtime = max(overtime, run.overtime * _FADING)
        if batch.end and (run := self._runs.pop(run_id, None)):
            if isinstance(batch.end, StopIteration):
                run.on_done(batch.end.value)
            else:
                run.on_error(batch.end)


def _pull(order: _Slice) -> _Batch:
    source, deadline = order.run.events, perf_counter() + order.seconds
    events: list[Any] = []
    try:
        while len(events) < order.most and perf_counter() < deadline:
            if (event := next(source)) is not None:
                events.append(event)
    except Exception as end:
        return _Batch(events, end)
    return _Batch(events, None)
