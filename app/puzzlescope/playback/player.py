"""The player: position, speed, stepping and seeking, for any puzzle."""

from collections.abc import Callable, Sequence
from math import inf
from typing import Generic

from PySide6.QtCore import QObject, Signal

from puzzlescope.playback.frames import FrameClock
from puzzlescope.playback.script import Detail, Moment, Script, Step
from puzzlescope.playback.solver_thread import SolverThread
from puzzlescope.playback.step_buffer import StepBuffer

FASTEST_MOTION = 20
"""Steps a second. Above this the player shows only the latest state."""

MOST_AHEAD = 1024

_SINGLE_STEP_SPEED = 2.5
_HOLD_SECONDS = 1.2
_TELL_EVERY = 0.1  # seconds, while racing: text that changes on every frame only flickers


class Player(QObject, Generic[Step, Detail]):
    """A beat is a step or, when details are shown, one of the details that lead up to it."""

    moved = Signal()
    """The picture has changed."""
    stepped = Signal()
    """The beat, the script or the manner of playing has changed."""

    _until: Callable[[Step], object] | None
    _details: Sequence[Detail]
    _own_rate: float | None
    _sought: int | None
    """The step that a seek is waiting for."""

    def __init__(
        self, frames: FrameClock, solver: SolverThread, script: Script[Step, Detail]
    ) -> None:
        super().__init__()
        self._frames, self._solver = frames, solver
        self.speed = 2.0
        self.shows_details = False
        self._since_told = self._carried = 0.0
        self._open(script)

    def load(self, script: Script[Step, Detail], keep_playing: bool = False) -> None:
        playing = keep_playing and self.playing
        self._buffer.close()
        self._open(script)
        if playing:
            self.play()
        self._announce()

    @property
    def moment(self) -> Moment[Step, Detail]:
        if self.racing:
            return Moment(self.step, racing=True)
        detail = self._details[self._beat] if self._beat < len(self._details) else None
        return Moment(self.step, detail, 1.0 if self._frames.reduced_motion else self._progress)

    @property
    def position(self) -> int:
        """The number of the last step begun."""
        return self.step.number - (self._beat < len(self._details))

    @property
    def last_begun(self) -> Step:
        """The step at `position`: while details play, the one before them."""
        return self._buffer.get(self.position) or self.step

    @property
    def extent(self) -> int:
        """The furthest step that can be sought."""
        known = self.script.length
        return max(self._reached, self.position) if known is None else known

    @property
    def at_end(self) -> bool:
        return self.position == self.step.number and self.script.is_last(self.step)

    @property
    def racing(self) -> bool:
        return self.playing and self._rate > FASTEST_MOTION

    @property
    def is_settled(self) -> bool:
        return not self.playing and not self._owed and self._sought is None

    def play(
        self, until: Callable[[Step], object] | None = None, rate: float | None = None
    ) -> None:
        """Play to the end or to the next step that `until` accepts, at the speed or at `rate`."""
        if self.at_end and self._progress == 1 and self._sought is None:
            self.seek(0)
        self.playing, self._owed = True, 0
        self._until, self._own_rate = until, rate
        self._wake()

    def rush(self, until: Callable[[Step], object]) -> None:
        self.play(until, inf)

    def pause(self) -> None:
        """The beat under way is finished, so that a paused board is always a real position."""
        if self.playing:
            if self.racing:
                self._stand_on(self.step)
            self.playing, self._hold = False, 0.0
            self._owed = int(self._progress < 1)
            self._wake()

    def step_by(self, direction: int) -> None:
        """One beat on (1) or back (−1). Quick presses add up."""
        self.pause()
        self._owed += direction
        if not self._owed and self._progress < 1:
            self._owed = direction
        self._wake()

    def seek(self, number: int) -> None:
        self._wanted = min(max(number, 0), self.extent)
        self._owed, self._hold = 0, 0.0
        if self._sought is None:  # an earlier seek lands first, so that a drag shows something
            self._sought = self._wanted
        self._land()

    def set_speed(self, speed: float) -> None:
        self.speed, self._own_rate = speed, None
        self._announce()

    def show_details(self, shown: bool) -> None:
        self.shows_details = shown
        self._owed = 0
        self._stand_on(self.step)
        self._announce()

    def _open(self, script: Script[Step, Detail]) -> None:
        self.script = script
        self.playing = False
        self._buffer = StepBuffer(self._solver, script, self._land, self._fail)
        self._until = self._own_rate = self._sought = None
        self._wanted = self._reached = 0
        self._owed = 0  # beats still to be stepped; negative for backwards
        self._hold = 0.0
        self._stand_on(script.start)

    @property
    def _rate(self) -> float:
        if self.playing:
            return self._own_rate or self.speed
        return max(self.speed, _SINGLE_STEP_SPEED) * abs(self._owed)

    def _wake(self) -> None:
        self._frames.animate(self._advance)
        self._announce()

    def _announce(self) -> None:
        self.stepped.emit()
        self.moved.emit()

    def _fail(self, error: Exception) -> None:
        self.playing, self._owed, self._sought = False, 0, None
        self._stand_on(self.step)
        self._announce()
        self._solver.failed.emit(error)

    def _land(self) -> None:
        """Finish a seek as soon as its step is there."""
        while self._sought is not None:
            step = self._buffer.get(self._sought)
            if step is None:
                self._buffer.prepare(self._sought)
                return
            self._sought = None if self._wanted == step.number else self._wanted
            self._stand_on(step)
            self._announce()

    def _stand_on(self, step: Step) -> None:
        self._enter(step)
        self._beat, self._progress = len(self._details), 1.0
        self._note_reached()

    def _enter(self, step: Step) -> None:
        self.step = step
        detailed = self.shows_details and not self.racing
        self._details = self.script.details(step) if detailed else ()

    def _note_reached(self) -> None:
        """Count the step as reached. One that is cut short is met again before any later one."""
        if self.step.number > self._reached:
            self._reached = self.step.number
            self.script.on_first_reached(self.step)

    def _advance(self, seconds: float) -> bool:
        if self._sought is not None:
            return True
        before = self._outlook()
        if self._hold > 0 and not self.racing:
            self._hold -= seconds
        elif self._owed < 0:
            self._go_back(self._rate * seconds)
        elif seconds:
            (self._race if self.racing else self._go_on)(min(self._rate * seconds, MOST_AHEAD))
        if (self.playing or self._owed > 0) and not self.script.is_last(self.step):
            self._buffer.prepare(self.step.number + 1, int(min(8 + self._rate / 8, MOST_AHEAD)))
        self._since_told += seconds
        if before != self._outlook() and not (self.racing and self._since_told < _TELL_EVERY):
            self._since_told = 0.0
            self._frames.after_frame(self.stepped.emit)
        self.moved.emit()
        return not self.is_settled

    def _outlook(self) -> object:
        return self.step.number, self._beat, self._progress == 1, self.playing

    def _go_on(self, beats: float) -> None:
        while beats > 0 and (self.playing or self._owed):
            if self._progress == 1 and not self._begin_next_beat():
                break
            left = 1 - self._progress
            self._progress = 1.0 if beats >= left else self._progress + beats
            beats -= left
            if self._progress == 1 and self._end_beat():
                break

    def _race(self, steps: float) -> None:
        """Whole steps only, with no details and no holds."""
        if self._progress < 1 or self._beat < len(self._details) or self.script.is_last(self.step):
            self._stand_on(self.step)
            self._arrive()
        whole, self._carried = divmod(steps + self._carried, 1)
        self._beat, self._details = 0, ()
        for step in self._buffer.following(self.step.number, int(whole)):
            if not self.playing:
                break
            self.step = step
            self._arrive()

    def _begin_next_beat(self) -> bool:
        if self._beat < len(self._details):
            self._beat += 1
        elif self.script.is_last(self.step):
            self.playing, self._owed = False, 0
            return False
        elif step := self._buffer.get(self.step.number + 1):
            self._enter(step)
            self._beat = 0
        else:
            return False
        self._progress = 0.0
        return True

    def _end_beat(self) -> bool:
        """Say whether to stay here for now."""
        self._owed = max(self._owed - 1, 0)
        if self._beat < len(self._details):
            return False
        self._arrive()
        if self.playing and not self.racing and self.script.deserves_a_hold(self.step):
            self._hold = _HOLD_SECONDS / max(1, self.speed / 8)
        return self._hold > 0

    def _arrive(self) -> None:
        self._note_reached()
        step = self.step
        if self.script.is_last(step) or (self.playing and self._until and self._until(step)):
            self.playing, self._owed = False, 0

    def _go_back(self, beats: float) -> None:
        while beats > 0 and self._owed:
            if self.step.number == 0:
                self._owed = 0
                return
            earlier = self._buffer.get(self.step.number - 1)
            if earlier is None:
                self._buffer.prepare(self.step.number - 1, behind=32)
                return
            beats, self._progress = beats - self._progress, max(self._progress - beats, 0.0)
            if self._progress == 0:
                self._owed += 1
                if self._beat:
                    self._beat, self._progress = self._beat - 1, 1.0
                else:
                    self._stand_on(earlier)
