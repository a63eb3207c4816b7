"""The player's commands: playing, stepping and seeking, for any puzzle."""

from collections.abc import Callable
from dataclasses import replace
from math import inf

from PySide6.QtCore import Signal

from puzzlescope.playback.frames import FrameClock
from puzzlescope.playback.motion import Motion
from puzzlescope.playback.script import Detail, Script, Step
from puzzlescope.playback.solver_thread import SolverThread
from puzzlescope.playback.standing import Standing
from puzzlescope.playback.states import Asking, Paused, Playing, Seeking, Stepping
from puzzlescope.playback.step_buffer import StepBuffer

_TELL_EVERY = 0.1  # seconds, while racing: text that changes on every frame only flickers


class Player(Standing[Step, Detail]):
    moved = Signal()
    """The picture has changed."""
    stepped = Signal()
    """The beat, the script or the manner of playing has changed."""

    def __init__(
        self, frames: FrameClock, solver: SolverThread, script: Script[Step, Detail]
    ) -> None:
        super().__init__(frames)
        self._solver, self._motion = solver, Motion(self)
        self._since_told = 0.0
        self._open(script)

    def load(self, script: Script[Step, Detail], keep_playing: bool = False) -> None:
        playing = keep_playing and self.playing
        self.buffer.close()
        self._open(script)
        if playing:
            self.play()
        self._announce()

    def close(self) -> None:
        """For good: nothing more is fetched or announced."""
        self.blockSignals(True)
        self.state = Paused()
        self.buffer.close()

    def play(
        self, until: Callable[[Step], object] | None = None, rate: float | None = None
    ) -> None:
        """Play to the end or to the next step that `until` accepts, at the speed or at `rate`."""
        if self.at_end and self.head.progress == 1 and not isinstance(self.state, Seeking):
            self.seek(0)
        self.intent = Playing(until, rate)
        self._wake()

    def rush(self, until: Callable[[Step], object]) -> None:
        self.play(until, inf)

    def play_to_beat(self, accepts: Callable[[Step, Detail | None], bool], rate: float) -> None:
        """Play to the next beat that is accepted, even at a rate at which beats are not shown."""
        self.head.progress = 1.0
        if self.head.has_begun_step:
            self.note_reached()
        self.intent = Playing(lambda _: False, rate, until_beat=accepts)
        self._wake()

    def go_on(self) -> None:
        """Take up what the gate stopped."""
        if isinstance(self.state, Asking):
            self.state = self.state.then
            self._wake()

    def pause(self) -> None:
        """The beat under way is finished, so that a paused board is always a real position."""
        if self.playing:
            if self.racing:
                self.intent = Paused()
                self.stand_on(self.step)
            self.intent = Stepping(1) if self.head.progress < 1 else Paused()
            self._wake()

    def step_by(self, direction: int) -> None:
        """One beat on (1) or back (−1). Quick presses add up."""
        self.pause()
        beats = direction + (self.intent.beats if isinstance(self.intent, Stepping) else 0)
        if beats == 0 and self.head.progress < 1:
            beats = direction
        self.intent = Stepping(beats) if beats else Paused()
        self._wake()

    def seek(self, number: int, beat: int | None = None) -> None:
        number, intent = min(max(number, 0), self.extent), self.intent
        then = replace(intent, hold=0.0) if isinstance(intent, Playing) else Paused()
        awaited = self.state.awaited if isinstance(self.state, Seeking) else number
        self.state = Seeking(awaited, number, then, beat)
        self._land()

    def set_speed(self, speed: float) -> None:
        self.speed = speed
        if isinstance(self.intent, Playing):
            self.intent.rate = None
        self._announce()

    def show_details(self, kind: type, shown: bool) -> None:
        (self.detail_kinds.add if shown else self.detail_kinds.discard)(kind)
        if not self.playing:
            self.intent = Paused()
        self.stand_on(self.last_begun)
        self._announce()

    def _open(self, script: Script[Step, Detail]) -> None:
        self.script = script
        self.state = Paused()
        self.buffer = StepBuffer(self._solver, script, self._land, self._fail)
        self._reached, self._has_reached_end = 0, script.is_last(script.start)
        self.stand_on(script.start)

    def _wake(self) -> None:
        self._frames.animate(self._advance)
        self._announce()

    def _announce(self) -> None:
        self.make_up_details()
        self.stepped.emit()
        self.moved.emit()

    def _fail(self, error: Exception) -> None:
        self.state = Paused()
        self.stand_on(self.step)
        self._announce()
        self._solver.failed.emit(error)

    def _land(self) -> None:
        """Finish a seek as soon as its step is there."""
        while isinstance(seek := self.state, Seeking):
            step = self.buffer.get(seek.awaited)
            if step is None:
                self.buffer.prepare(seek.awaited)
                return
            seek.awaited = seek.latest
            self.state = seek.then if step.number == seek.latest else seek
            self.stand_on(step)
            if seek.beat is not None and step.number == seek.latest:
                self.head.beat = min(max(seek.beat, 0), self.head.beat)
            self._announce()

    def _advance(self, seconds: float) -> bool:
        self.make_up_details()
        if isinstance(self.state, Seeking):
            return True
        before = self._outlook()
        self._motion.advance(seconds)
        self._since_told += seconds
        if before != self._outlook() and not (self.racing and self._since_told < _TELL_EVERY):
            self._since_told = 0.0
            self._frames.after_frame(self.stepped.emit)
        self.moved.emit()
        return not self.is_settled

    def _outlook(self) -> object:
        return self.step.number, self.head.beat, self.head.progress == 1, type(self.state)
