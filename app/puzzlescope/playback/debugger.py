"""Step over, Step out and Run to this line, for any script that says where its code stands."""

from collections import deque
from collections.abc import Callable
from math import inf
from typing import Any

from puzzlescope.playback.player import Player
from puzzlescope.playback.script import Place

_SECONDS = 2  # for which a call is played, however long it is
_BEATS_A_STEP = 10  # roughly, when each line is a beat
_LONGEST_CALL_PLAYED = 2000


class Debugger:
    def __init__(self, player: Player[Any, Any]) -> None:
        self._player = player
        self.chosen_depth: Callable[[], int | None] = lambda: None
        """That of the call which is selected in the stack, counted from 1."""
        self._waiting: deque[Callable[[], None]] = deque()
        self._script = player.script
        player.stepped.connect(self._do_what_waits)

    @property
    def place(self) -> Place | None:
        step, detail = self._player.moment[:2]
        return self._player.script.place(step, detail)

    def step_over(self) -> None:
        """To the same call's next line, or out of the selected call."""
        self._in_turn(self._step_over)

    def step_out(self) -> None:
        self._in_turn(self._step_out)

    def run_to_line(self, line: int) -> None:
        self._run(lambda there: there.line == line and not there.is_return, inf)

    def _in_turn(self, command: Callable[[], None]) -> None:
        """Keys come quicker than steps are shown, and each is meant for where the last one ends."""
        if self._player.is_stepping:
            self._script = self._player.script
            self._waiting.append(command)
        else:
            command()

    def _do_what_waits(self) -> None:
        player = self._player
        if player.script is not self._script or (player.playing and not player.is_stepping):
            self._waiting.clear()
        if self._waiting and not player.is_stepping:
            self._waiting.popleft()()

    def _step_over(self) -> None:
        if self.chosen_depth():
            self._step_out()
        elif here := self.place:
            self._run_through(
                here.depth + 1,
                lambda there: there.depth < here.depth + (0 if there.is_return else 1),
            )
        else:
            self._player.step_by(1)

    def _step_out(self) -> None:
        if here := self.place:
            depth = self.chosen_depth() or here.depth
            self._run_through(depth, lambda there: there.depth < depth)

    def _run_through(self, depth: int, is_there: Callable[[Place], bool]) -> None:
        player = self._player
        step, detail = player.moment[:2]
        last = player.script.last_step_of_call(step, detail, depth)
        steps = inf if last is None else last - player.position
        beats = steps * (_BEATS_A_STEP if player.detail_kinds else 1)
        self._run(is_there, max(player.speed, 4, beats / _SECONDS))
        if last is not None and steps > _LONGEST_CALL_PLAYED:
            player.seek(last - 1)

    def _run(self, is_there: Callable[[Place], bool], rate: float) -> None:
        script = self._player.script

        def accepts(step: Any, detail: Any) -> bool:
            place = script.place(step, detail)
            return place is not None and is_there(place)

        if not self._player.at_end:
            self._player.play_to_beat(accepts, rate)
