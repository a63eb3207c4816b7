"""What the player is doing. It is always in exactly one of these states."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any


@dataclass
class Paused:
    pass


@dataclass
class Stepping:
    beats: int
    """How many are still to go; negative for backwards."""


@dataclass
class Playing:
    until: Callable[[Any], object] | None = None
    """Accepts the step to stop at."""
    rate: float | None = None
    """In place of the chosen speed."""
    hold: float = 0.0
    """Seconds for which the present step still stays on show."""
    until_beat: Callable[[Any, Any], bool] | None = None
    """Accepts the step and the detail to stop at."""


@dataclass
class Asking:
    """Stopped at the gate before the next step."""

    then: Stepping | Playing


Intent = Paused | Stepping | Playing | Asking


@dataclass
class Seeking:
    awaited: int
    """The step that the solver thread is fetching. It lands first, so that a drag shows."""
    latest: int
    then: Intent
    beat: int | None = None
    """Of the latest step. By default its last."""


State = Intent | Seeking
