"""The player: position, speed, stepping and seeking, for any puzzle."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from math import inf
from typing import Generic

from PySide6.QtCore import QObject, Signal

from puzzlescope.playback.frames import FrameClock
from puzzlescope.playback.playhead import BarePlayhead, Playhead
from puzzlescope.playback.script import Detail, Moment, Script, Step
from puzzlescope.playback.solver_thread import SolverThread
from puzzlescope.playback.states import Asking, Intent, Paused, Playing, Seeking, State, Stepping
from puzzlescope.playback.step_buffer import StepBuffer

FASTEST_MOTION = 20
"""Steps a second. Above this the player shows only the latest state."""

MOST_AHEAD = 1024

_SINGLE_STEP_SPEED = 2.5
_TELL_EVERY = 0.1  # seconds, while racing: text that changes on every frame only flickers


class Player(QObject, Generic[Step, Detail]):
    """A beat is a step, or one of the details around it that are being shown."""

    moved = Signal()
    """The picture has changed."""
    stepped = Signal()
    """The beat, the script or the manner of playing has changed."""

    state: State

    def __init__(
        self, frames: FrameClock, solver: SolverThread, script: Script[Step, Detail]
    ) -> None:
        super().__init__()
        self._frames, self._solver = frames, solver
        self.speed = 2.0
        self.detail_kinds: set[type] = set()
        self.gate: Callable[[Step], bool] | None = None
        """Says whether the next step may be shown. Playing on to some goal passes it by."""
        self._since_told = self._carried = 0.0
        self._open(script)

    def load(self, script: Script[Step, Detail], keep_playing: bool = False) -> None:
        playing = keep_playing and self.playing
        self._buffer.close()
        self._open(script)
        if playing:
            self.play()
        self._announce()

    def close(self) -> None:
        """For good: nothing more is fetched or announced."""
        self.blockSignals(True)
        self.state = Paused()
        self._buffer.close()

    @property
    def step(self) -> Step:
        return self._head.step

    @property
    def moment(self) -> Moment[Step, Detail]:
        if self.racing:
            return Moment(self.step, racing=True)
        progress = 1.0 if self._frames.reduced_motion else self._head.progress
        return Moment(self.step, self._head.detail, progress, by_line=self.is_by_line)

    @property
    def is_by_line(self) -> bool:
        return self.script.line_kind in self.detail_kinds

    @property
    def beat(self) -> int:
        """Which of the step's beats is on show. With the step's number, `seek` returns to it."""
        return self._head.beat

    @property
    def position(self) -> int:
        """The number of the last step begun."""
        return self.step.number if self._head.has_begun_step else self.step.number - 1

    @property
    def last_begun(self) -> Step:
        """The step at `position`: while details play, the one before them."""
        return self._buffer.get(self.position) or self.step

    @property
    def last_reached(self) -> Step:
        """Like `last_begun`, but never one that the script has yet to hear of."""
        step = self.last_begun
        return step if step.number <= self._reached else self._buffer.get(self._reached) or step

    @property
    def extent(self) -> int:
        """The furthest step that can be sought."""
        known = self.script.length
        return max(self.reached, self.script.surveyed) if known is None else known

    @property
    def reached(self) -> int:
        """The furthest step that has been on show."""
        return max(self._reached, self.position)

    @property
    def knows_the_end(self) -> bool:
        return self.script.length is not None or self._has_reached_end

    @property
    def at_end(self) -> bool:
        return self._head.is_on_last_beat and self.script.is_last(self.step)

    @property
    def playing(self) -> bool:
        return isinstance(self._intent, Playing)

    @property
    def is_stepping(self) -> bool:
        """On its way to a beat that was asked for."""
        intent = self._intent
        return isinstance(intent, Stepping) or (
            isinstance(intent, Playing) and bool(intent.until_beat)
        )

    @property
    def racing(self) -> bool:
        return self.playing and self._rate > FASTEST_MOTION and not self._is_gated

    @property
    def is_rushing(self) -> bool:
        """Playing on to some goal as fast as it can, whatever the speed is set to."""
        return self.playing and self._rate == inf

    @property
    def is_settled(self) -> bool:
        return isinstance(self.state, Paused | Asking)

    def play(
        self, until: Callable[[Step], object] | None = None, rate: float | None = None
    ) -> None:
        """Play to the end or to the next step that `until` accepts, at the speed or at `rate`."""
        if self.at_end and self._head.progress == 1 and not isinstance(self.state, Seeking):
            self.seek(0)
        self._intent = Playing(until, rate)
        self._wake()

    def rush(self, until: Callable[[Step], object]) -> None:
        self.play(until, inf)

    def play_to_beat(self, accepts: Callable[[Step, Detail | None], bool], rate: float) -> None:
        """Play to the next beat that is accepted, even at a rate at which beats are not shown."""
        self._head.progress = 1.0
        if self._head.has_begun_step:
            self._note_reached()
        self._intent = Playing(lambda _: False, rate, until_beat=accepts)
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
                self._intent = Paused()
                self._stand_on(self.step)
            self._intent = Stepping(1) if self._head.progress < 1 else Paused()
            self._wake()

    def step_by(self, direction: int) -> None:
        """One beat on (1) or back (−1). Quick presses add up."""
        self.pause()
        beats = direction + (self._intent.beats if isinstance(self._intent, Stepping) else 0)
        if beats == 0 and self._head.progress < 1:
            beats = direction
        self._intent = Stepping(beats) if beats else Paused()
        self._wake()

    def seek(self, number: int, beat: int | None = None) -> None:
        number, intent = min(max(number, 0), self.extent), self._intent
        then = replace(intent, hold=0.0) if isinstance(intent, Playing) else Paused()
        awaited = self.state.awaited if isinstance(self.state, Seeking) else number
        self.state = Seeking(awaited, number, then, beat)
        self._land()

    def set_speed(self, speed: float) -> None:
        self.speed = speed
        if isinstance(self._intent, Playing):
            self._intent.rate = None
        self._announce()

    def show_details(self, kind: type, shown: bool) -> None:
        (self.detail_kinds.add if shown else self.detail_kinds.discard)(kind)
        if not self.playing:
            self._intent = Paused()
        self._stand_on(self.last_begun)
        self._announce()

    def _open(self, script: Script[Step, Detail]) -> None:
        self.script = script
        self.state = Paused()
        self._buffer = StepBuffer(self._solver, script, self._land, self._fail)
        self._reached, self._has_reached_end = 0, script.is_last(script.start)
        self._stand_on(script.start)

    @property
    def _intent(self) -> Intent:
        """The state, or during a seek the one that follows it."""
        return self.state.then if isinstance(self.state, Seeking) else self.state

    @_intent.setter
    def _intent(self, intent: Intent) -> None:
        if isinstance(self.state, Seeking):
            self.state.then = intent
        else:
            self.state = intent

    @property
    def _is_gated(self) -> bool:
        has_goal = isinstance(self._intent, Playing) and self._intent.until is not None
        return self.gate is not None and not has_goal

    @property
    def _rate(self) -> float:
        match self._intent:
            case Playing(rate=rate):
                return rate or self.speed
            case Stepping(beats):
                return max(self.speed, _SINGLE_STEP_SPEED) * abs(beats)
        return 0.0

    def _wake(self) -> None:
        self._frames.animate(self._advance)
        self._announce()

    def _announce(self) -> None:
        self._make_up_details()
        self.stepped.emit()
        self.moved.emit()

    def _fail(self, error: Exception) -> None:
        self.state = Paused()
        self._stand_on(self.step)
        self._announce()
        self._solver.failed.emit(error)

    def _land(self) -> None:
        """Finish a seek as soon as its step is there."""
        while isinstance(seek := self.state, Seeking):
            step = self._buffer.get(seek.awaited)
            if step is None:
                self._buffer.prepare(seek.awaited)
                return
            seek.awaited = seek.latest
            self.state = seek.then if step.number == seek.latest else seek
            self._stand_on(step)
            if seek.beat is not None and step.number == seek.latest:
                self._head.beat = min(max(seek.beat, 0), self._head.beat)
            self._announce()

    def _stand_on(self, step: Step) -> None:
        self._head = self._playhead_at(step)
        self._note_reached()

    def _make_up_details(self) -> None:
        """Racing leaves them out, and a lower speed or a gate may end it at any time."""
        if isinstance(self._head, BarePlayhead) and not self.racing:
            self._head = self._playhead_with_details(self.step)

    def _playhead_at(self, step: Step) -> Playhead[Step, Detail]:
        return BarePlayhead(step) if self.racing else self._playhead_with_details(step)

    def _playhead_with_details(self, step: Step) -> Playhead[Step, Detail]:
        def shown(details: Sequence[Detail]) -> list[Detail]:
            return [detail for detail in details if type(detail) in self.detail_kinds]

        if not self.detail_kinds:
            return Playhead(step)
        closing = self.script.closing_details(step) if self.script.is_last(step) else ()
        return Playhead(step, shown(self.script.details(step)), shown(closing))

    def _note_reached(self) -> None:
        """A step that is cut short is met again before any later one."""
        if self.step.number > self._reached:
            self._reached, self._has_reached_end = self.step.number, self.script.is_last(self.step)
            self.script.on_first_reached(self.step)

    def _advance(self, seconds: float) -> bool:
        self._make_up_details()
        before, beats = self._outlook(), min(self._rate * seconds, MOST_AHEAD) if seconds else 0
        match self.state:
            case Seeking():
                return True
            case Stepping(owed) as stepping if owed < 0:
                self._go_back(stepping, beats)
            case Playing() if self.racing:
                self._race(beats)
            case Playing(hold=hold) as playing if hold > 0:
                playing.hold -= seconds
            case _:
                self._go_on(beats)
        if self._goes_forward and not self.script.is_last(self.step):
            self._buffer.prepare(self.step.number + 1, int(min(8 + self._rate / 8, MOST_AHEAD)))
        self._since_told += seconds
        if before != self._outlook() and not (self.racing and self._since_told < _TELL_EVERY):
            self._since_told = 0.0
            self._frames.after_frame(self.stepped.emit)
        self.moved.emit()
        return not self.is_settled

    @property
    def _goes_forward(self) -> bool:
        return self.playing or (isinstance(self.state, Stepping) and self.state.beats > 0)

    def _outlook(self) -> object:
        return self.step.number, self._head.beat, self._head.progress == 1, type(self.state)

    def _go_on(self, beats: float) -> None:
        while beats > 0 and self._goes_forward:
            if self._head.progress == 1 and not self._begin_next_beat():
                return
            head = self._head
            left = 1 - head.progress
            head.progress = 1.0 if beats >= left else head.progress + beats
            beats -= left
            if head.progress == 1:
                self._end_beat()
            if isinstance(self.state, Playing) and self.state.hold > 0:
                return

    def _race(self, steps: float) -> None:
        """Whole steps only, with no details and no holds."""
        wants_beat = isinstance(self.state, Playing) and self.state.until_beat
        if wants_beat and self._stops_within(self._head, self._head.beat + 1):
            return
        if self._head.progress < 1 or not self._head.is_on_last_beat or self.at_end:
            self._stand_on(self.step)
            self._arrive()
        whole, self._carried = divmod(steps + self._carried, 1)
        for step in self._buffer.following(self.step.number, int(whole)):
            if not self.playing:
                break
            if wants_beat and self._stops_within(self._playhead_with_details(step), 0):
                return
            self._head = BarePlayhead(step)
            self._arrive()
        if not self.playing:
            self._stand_on(self.step)  # with its details, to step back through

    def _stops_within(self, head: Playhead[Step, Detail], first: int) -> bool:
        """Stop at the beat that is being played to, if it is among these."""
        for beat in range(first, len(head.beats)):
            if self._is_wanted(head.step, head.beats[beat]):
                self.state, self._head = Paused(), head
                head.beat, head.progress = beat, 1.0
                if head.has_begun_step:
                    self._note_reached()
                return True
        return False

    def _is_wanted(self, step: Step, detail: Detail | None) -> bool:
        accepts = self.state.until_beat if isinstance(self.state, Playing) else None
        return accepts is not None and accepts(step, detail)

    def _begin_next_beat(self) -> bool:
        if not self._head.is_on_last_beat:
            self._head.begin(self._head.beat + 1)
        elif self.at_end:
            self.state = Paused()
            return False
        elif step := self._buffer.get(self.step.number + 1):
            if self.gate and self._is_gated and not self.gate(step):
                self.state = Asking(self.state if isinstance(self.state, Playing) else Stepping(1))
                return False
            self._head = self._playhead_at(step)
            self._head.begin(0)
        else:
            return False
        return True

    def _end_beat(self) -> None:
        if isinstance(self.state, Stepping):
            self.state = Stepping(self.state.beats - 1) if self.state.beats > 1 else Paused()
        if self._head.has_begun_step:
            self._arrive()
        if self._is_wanted(self.step, self._head.detail):
            self.state = Paused()
        on_step = self._head.detail is None
        if isinstance(self.state, Playing) and on_step:
            self.state.hold = self.script.seconds_to_hold(self.step, self._rate)

    def _arrive(self) -> None:
        self._note_reached()
        until = self.state.until if isinstance(self.state, Playing) else None
        if self.at_end or (until and until(self.step)):
            self.state = Paused()

    def _go_back(self, stepping: Stepping, beats: float) -> None:
        while beats > 0 and stepping.beats and (self.step.number or self._head.beat):
            earlier = self._buffer.get(max(self.step.number - 1, 0))
            if earlier is None:
                self._buffer.prepare(self.step.number - 1, behind=32)
                return
            head = self._head
            beats, head.progress = beats - head.progress, max(head.progress - beats, 0.0)
            if head.progress == 0:
                stepping.beats += 1
                if head.beat:
                    head.beat, head.progress = head.beat - 1, 1.0
                else:
                    self._stand_on(earlier)
        if not stepping.beats or not (self.step.number or self._head.beat):
            self.state = Paused()
