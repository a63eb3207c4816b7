"""Moves the player by the time that has passed: on, back, or racing."""

from typing import Generic

from puzzlescope.playback.playhead import BarePlayhead, Playhead
from puzzlescope.playback.script import Detail, Step
from puzzlescope.playback.standing import Standing
from puzzlescope.playback.states import Asking, Paused, Playing, Stepping

MOST_AHEAD = 1024


class Motion(Generic[Step, Detail]):
    def __init__(self, standing: Standing[Step, Detail]) -> None:
        self._at = standing
        self._carried = 0.0

    def advance(self, seconds: float) -> None:
        at = self._at
        beats = min(at.rate * seconds, MOST_AHEAD) if seconds else 0
        match at.state:
            case Stepping(owed) as stepping if owed < 0:
                self._go_back(stepping, beats)
            case Playing() if at.racing:
                self._race(beats)
            case Playing(hold=hold) as playing if hold > 0:
                playing.hold -= seconds
            case _:
                self._go_on(beats)
        if self._goes_forward and not at.script.is_last(at.step):
            at.buffer.prepare(at.step.number + 1, int(min(8 + at.rate / 8, MOST_AHEAD)))

    @property
    def _goes_forward(self) -> bool:
        return self._at.playing or (
            isinstance(self._at.state, Stepping) and self._at.state.beats > 0
        )

    def _go_on(self, beats: float) -> None:
        while beats > 0 and self._goes_forward:
            if self._at.head.progress == 1 and not self._begin_next_beat():
                return
            head = self._at.head
            left = 1 - head.progress
            head.progress = 1.0 if beats >= left else head.progress + beats
            beats -= left
            if head.progress == 1:
                self._end_beat()
            if isinstance(self._at.state, Playing) and self._at.state.hold > 0:
                return

    def _race(self, steps: float) -> None:
        """Whole steps only, with no details and no holds."""
        wants_beat = isinstance(self._at.state, Playing) and self._at.state.until_beat
        if wants_beat and self._stops_within(self._at.head, self._at.head.beat + 1):
            return
        if self._at.head.progress < 1 or not self._at.head.is_on_last_beat or self._at.at_end:
            self._at.stand_on(self._at.step)
            self._arrive()
        whole, self._carried = divmod(steps + self._carried, 1)
        for step in self._at.buffer.following(self._at.step.number, int(whole)):
            if not self._at.playing:
                break
            if wants_beat and self._stops_within(self._at.playhead_with_details(step), 0):
                return
            self._at.head = BarePlayhead(step)
            self._arrive()
        if not self._at.playing:
            self._at.stand_on(self._at.step)  # with its details, to step back through

    def _stops_within(self, head: Playhead[Step, Detail], first: int) -> bool:
        """Stop at the beat that is being played to, if it is among these."""
        for beat in range(first, len(head.beats)):
            if self._is_wanted(head.step, head.beats[beat]):
                self._at.state, self._at.head = Paused(), head
                head.beat, head.progress = beat, 1.0
                if head.has_begun_step:
                    self._at.note_reached()
                return True
        return False

    def _is_wanted(self, step: Step, detail: Detail | None) -> bool:
        accepts = self._at.state.until_beat if isinstance(self._at.state, Playing) else None
        return accepts is not None and accepts(step, detail)

    def _begin_next_beat(self) -> bool:
        if not self._at.head.is_on_last_beat:
            self._at.head.begin(self._at.head.beat + 1)
        elif self._at.at_end:
            self._at.state = Paused()
            return False
        elif step := self._at.buffer.get(self._at.step.number + 1):
            if self._at.gate and self._at.is_gated and not self._at.gate(step):
                self._at.state = Asking(
                    self._at.state if isinstance(self._at.state, Playing) else Stepping(1)
                )
                return False
            self._at.head = self._at.playhead_at(step)
            self._at.head.begin(0)
        else:
            return False
        return True

    def _end_beat(self) -> None:
        if isinstance(self._at.state, Stepping):
            self._at.state = (
                Stepping(self._at.state.beats - 1) if self._at.state.beats > 1 else Paused()
            )
        if self._at.head.has_begun_step:
            self._arrive()
        if self._is_wanted(self._at.step, self._at.head.detail):
            self._at.state = Paused()
        on_step = self._at.head.detail is None
        if isinstance(self._at.state, Playing) and on_step:
            self._at.state.hold = self._at.script.seconds_to_hold(self._at.step, self._at.rate)

    def _arrive(self) -> None:
        self._at.note_reached()
        until = self._at.state.until if isinstance(self._at.state, Playing) else None
        if self._at.at_end or (until and until(self._at.step)):
            self._at.state = Paused()

    def _go_back(self, stepping: Stepping, beats: float) -> None:
        while beats > 0 and stepping.beats and (self._at.step.number or self._at.head.beat):
            earlier = self._at.buffer.get(max(self._at.step.number - 1, 0))
            if earlier is None:
                self._at.buffer.prepare(self._at.step.number - 1, behind=32)
                return
            head = self._at.head
            beats, head.progress = beats - head.progress, max(head.progress - beats, 0.0)
            if head.progress == 0:
                stepping.beats += 1
                if head.beat:
                    head.beat, head.progress = head.beat - 1, 1.0
                else:
                    self._at.stand_on(earlier)
        if not stepping.beats or not (self._at.step.number or self._at.head.beat):
            self._at.state = Paused()
