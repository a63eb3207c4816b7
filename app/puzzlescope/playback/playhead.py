"""Where playback stands: a step, one of its beats, and how far that has got."""

from collections.abc import Sequence
from typing import Generic

from puzzlescope.playback.script import Detail, Step


class Playhead(Generic[Step, Detail]):
    """A step's beats are the details before it, the step itself, and any details after it."""

    def __init__(self, step: Step, before: Sequence[Detail] = (), after: Sequence[Detail] = ()):
        self.step = step
        self.beats: list[Detail | None] = [*before, None, *after]
        self._own_beat = len(before)
        self.beat = len(self.beats) - 1
        self.progress = 1.0

    @property
    def detail(self) -> Detail | None:
        return self.beats[self.beat]

    @property
    def has_begun_step(self) -> bool:
        return self.beat >= self._own_beat

    @property
    def is_on_last_beat(self) -> bool:
        return self.beat == len(self.beats) - 1

    def begin(self, beat: int) -> None:
        self.beat, self.progress = beat, 0.0


class BarePlayhead(Playhead[Step, Detail]):
    """On a step that was raced to, and whose details nobody has asked for."""
