"""The few steps around the player's position, fetched from the solver thread as needed."""

from collections.abc import Callable
from typing import Any, Generic

from puzzlescope.playback.script import Script, Step
from puzzlescope.playback.solver_thread import Run, SolverThread

_KEPT_BEHIND = 64
_WORTH_WAITING_FOR = 64


class StepBuffer(Generic[Step]):
    def __init__(
        self,
        solver: SolverThread,
        script: Script[Step, Any],
        on_arrival: Callable[[], None],
        on_error: Callable[[Exception], None],
    ) -> None:
        self._solver, self._script = solver, script
        self._on_arrival, self._on_error = on_arrival, on_error
        self._steps: list[Step] = []
        self._first = 0
        self._run: Run | None = None

    def get(self, number: int) -> Step | None:
        if number == 0:
            return self._script.start
        index = number - self._first
        return self._steps[index] if 0 <= index < len(self._steps) else None

    def following(self, number: int, most: int) -> list[Step]:
        index = number + 1 - self._first
        return self._steps[index : index + most] if index >= 0 else []

    def prepare(self, number: int, ahead: int = 0, behind: int = 0) -> None:
        """See to it that this step arrives, with some on either side, and let older ones go."""
        end = self._first + len(self._steps)
        if self._run is None or not self._first <= number <= end + _WORTH_WAITING_FOR:
            self.close()
            self._steps, self._first = [], max(0, number - behind)
            events = self._script.steps(self._first)
            self._run = self._solver.submit(events, self._take, on_error=self._fail, demand=0)
        stale = min(number - _KEPT_BEHIND - self._first, len(self._steps))
        if stale > 0:
            del self._steps[:stale]
            self._first += stale
        self._solver.ask(self._run, number + ahead + 1 - self._first - len(self._steps))

    def close(self) -> None:
        self._solver.cancel(self._run)
        self._run = None

    def _take(self, steps: list[Step]) -> None:
        self._steps += steps
        self._on_arrival()

    def _fail(self, error: Exception) -> None:
        self._run = None
        self._on_error(error)
