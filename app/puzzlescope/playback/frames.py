"""The window's heartbeat, which runs only while something moves."""

from collections.abc import Callable
from math import inf
from time import perf_counter

from PySide6.QtCore import QObject, Qt, QTimer, Signal

Animation = Callable[[float], bool]
"""Moves on by some seconds, and says whether it wants another frame."""

_LONGEST_FRAME = 0.25  # after a sleep or a stall, carry on rather than leap


class FrameClock(QObject):
    painted = Signal()
    """The frame's drawing is done, so the interpreter is free until the next one."""

    def __init__(self, now: Callable[[], float] = perf_counter, interval_ms: int = 16) -> None:
        super().__init__()
        self.reduced_motion = False
        self._now = now
        self._animations: dict[Animation, float] = {}
        self._timer = QTimer(self, interval=interval_ms, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self.tick)
        # A zero timer fires once posted events, among them the frame's paint, are dealt with.
        self._after_paint = QTimer(self, interval=0, singleShot=True)
        self._after_paint.timeout.connect(self._follow_up)
        self._follow_ups: list[Callable[[], object]] = []
        self._chores: dict[Callable[[], object], None] = {}
        self._has_worked = False

    @property
    def is_running(self) -> bool:
        return self._timer.isActive()

    @property
    def is_drawing(self) -> bool:
        """Whether a frame has begun, and `painted` is still to come."""
        return self._after_paint.isActive()

    def seconds_to_next_frame(self) -> float:
        return self._timer.remainingTime() / 1000 if self.is_running else inf

    def animate(self, animation: Animation) -> None:
        self._animations.setdefault(animation, self._now())
        if not self.is_running:
            self._timer.start()

    def after_frame(self, action: Callable[[], object]) -> None:
        """For side panels: painting them after the stage is shown keeps its pace even."""
        self._follow_ups.append(action)

    def in_turn(self, chore: Callable[[], object]) -> None:
        """For what is slow to draw: each chore gets the rest of a frame to itself."""
        if self.is_running:
            self._chores[chore] = None
        else:
            chore()

    def tick(self) -> None:
        self._has_worked = False
        now = self._now()
        for animation, then in list(self._animations.items()):
            self._animations[animation] = now
            if not animation(min(now - then, _LONGEST_FRAME)):
                del self._animations[animation]
        if not self._animations:
            self._timer.stop()
        self._after_paint.start()

    def stop(self) -> None:
        self._animations.clear()
        self._chores.clear()
        self._timer.stop()

    def _follow_up(self) -> None:
        is_free = not self.is_running or not (self._has_worked or self._follow_ups)
        if self._chores and is_free:
            self._follow_ups.append(chore := next(iter(self._chores)))
            del self._chores[chore]
        if not self._follow_ups:
            self.painted.emit()
            return
        self._has_worked = True
        while self._follow_ups:
            self._follow_ups.pop()()
        self._after_paint.start()


class Tween:
    """A short motion outside playback, such as a disc springing back. It runs from 0 to 1."""

    def __init__(self, frames: FrameClock, redraw: Callable[[], object]) -> None:
        self.progress = 1.0
        self._frames, self._redraw = frames, redraw
        self._seconds = 1.0

    def start(self, seconds: float, decorative: bool = True) -> None:
        self.progress = 1.0 if decorative and self._frames.reduced_motion else 0.0
        self._seconds = seconds
        self._frames.animate(self._advance)
        self._redraw()

    def finish(self) -> None:
        self.progress = 1.0

    def _advance(self, seconds: float) -> bool:
        self.progress = min(1.0, self.progress + seconds / self._seconds)
        self._redraw()
        return self.progress < 1
