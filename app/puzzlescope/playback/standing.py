"""Where the player stands, and what it is doing. `Player` changes this, and everyone may ask."""

from collections.abc import Callable, Sequence
from math import inf
from typing import Generic

from PySide6.QtCore import QObject

from puzzlescope.playback.frames import FrameClock
from puzzlescope.playback.playhead import BarePlayhead, Playhead
from puzzlescope.playback.script import Detail, Moment, Script, Step
from puzzlescope.playback.states import Asking, Intent, Paused, Playing, Seeking, State, Stepping
from puzzlescope.playback.step_buffer import StepBuffer

FASTEST_MOTION = 20
"""Steps a second. Above this the player shows only the latest state."""

_SINGLE_STEP_SPEED = 2.5


class Standing(QObject, Generic[Step, Detail]):
    """A beat is a step, or one of the details around it that are being shown."""

    script: Script[Step, Detail]
    state: State
    buffer: StepBuffer[Step]
    head: Playhead[Step, Detail]

    def __init__(self, frames: FrameClock) -> None:
        super().__init__()
        self._frames = frames
        self.speed = 2.0
        self.detail_kinds: set[type] = set()
        self.gate: Callable[[Step], bool] | None = None
        """Says whether the next step may be shown. Playing on to some goal passes it by."""
        self._reached, self._has_reached_end = 0, False

    @property
    def step(self) -> Step:
        return self.head.step

    @property
    def moment(self) -> Moment[Step, Detail]:
        if self.racing:
            return Moment(self.step, racing=True)
        progress = 1.0 if self._frames.reduced_motion else self.head.progress
        return Moment(self.step, self.head.detail, progress, by_line=self.is_by_line)

    @property
    def is_by_line(self) -> bool:
        return self.script.line_kind in self.detail_kinds

    @property
    def beat(self) -> int:
        """Which of the step's beats is on show. With the step's number, `seek` returns to it."""
        return self.head.beat

    @property
    def position(self) -> int:
        """The number of the last step begun."""
        return self.step.number if self.head.has_begun_step else self.step.number - 1

    @property
    def last_begun(self) -> Step:
        """The step at `position`: while details play, the one before them."""
        return self.buffer.get(self.position) or self.step

    @property
    def last_reached(self) -> Step:
        """Like `last_begun`, but never one that the script has yet to hear of."""
        step = self.last_begun
        return step if step.number <= self._reached else self.buffer.get(self._reached) or step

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
        return self.head.is_on_last_beat and self.script.is_last(self.step)

    @property
    def playing(self) -> bool:
        return isinstance(self.intent, Playing)

    @property
    def is_stepping(self) -> bool:
        """On its way to a beat that was asked for."""
        intent = self.intent
        return isinstance(intent, Stepping) or (
            isinstance(intent, Playing) and bool(intent.until_beat)
        )

    @property
    def racing(self) -> bool:
        return self.playing and self.rate > FASTEST_MOTION and not self.is_gated

    @property
    def is_rushing(self) -> bool:
        """Playing on to some goal as fast as it can, whatever the speed is set to."""
        return self.playing and self.rate == inf

    @property
    def is_settled(self) -> bool:
        return isinstance(self.state, Paused | Asking)

    @property
    def intent(self) -> Intent:
        """The state, or during a seek the one that follows it."""
        return self.state.then if isinstance(self.state, Seeking) else self.state

    @intent.setter
    def intent(self, intent: Intent) -> None:
        if isinstance(self.state, Seeking):
            self.state.then = intent
        else:
            self.state = intent

    @property
    def is_gated(self) -> bool:
        has_goal = isinstance(self.intent, Playing) and self.intent.until is not None
        return self.gate is not None and not has_goal

    @property
    def rate(self) -> float:
        match self.intent:
            case Playing(rate=rate):
                return rate or self.speed
            case Stepping(beats):
                return max(self.speed, _SINGLE_STEP_SPEED) * abs(beats)
        return 0.0

    def stand_on(self, step: Step) -> None:
        self.head = self.playhead_at(step)
        self.note_reached()

    def make_up_details(self) -> None:
        """Racing leaves them out, and a lower speed or a gate may end it at any time."""
        if isinstance(self.head, BarePlayhead) and not self.racing:
            self.head = self.playhead_with_details(self.step)

    def playhead_at(self, step: Step) -> Playhead[Step, Detail]:
        return BarePlayhead(step) if self.racing else self.playhead_with_details(step)

    def playhead_with_details(self, step: Step) -> Playhead[Step, Detail]:
        def shown(details: Sequence[Detail]) -> list[Detail]:
            return [detail for detail in details if type(detail) in self.detail_kinds]

        if not self.detail_kinds:
            return Playhead(step)
        closing = self.script.closing_details(step) if self.script.is_last(step) else ()
        return Playhead(step, shown(self.script.details(step)), shown(closing))

    def note_reached(self) -> None:
        """A step that is cut short is met again before any later one."""
        if self.step.number > self._reached:
            self._reached, self._has_reached_end = self.step.number, self.script.is_last(self.step)
            self.script.on_first_reached(self.step)
