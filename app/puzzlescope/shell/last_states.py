"""Each tab's state as the window closed, for the next launch.

The puzzle, the games and the code are also saved as they change, in files of their own. So this
file is removed once it is read: after a crash it would be older than those.
"""

import json
from contextlib import suppress
from pathlib import Path

from puzzlescope.common.files import replacing
from puzzlescope.tab.puzzle_tab import PuzzleTab
from puzzlescope_core import PuzzleError
from puzzlescope_core.state import State, read_state, written_state
from puzzlescope_core.versioned import DAMAGE

_HEAD = {"format": "puzzlescope-window", "version": 1}


class LastStates:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._states: dict[str, State] = {}
        with suppress(OSError, *DAMAGE):
            document = json.loads(path.read_bytes())
            if _HEAD.items() <= document.items():
                states = map(read_state, document["tabs"])
                self._states = {state.tab: state.without_work() for state in states}
                path.unlink()

    @property
    def shows_panels(self) -> bool:
        return all(state.panels for state in self._states.values())

    def resume(self, tab: PuzzleTab) -> None:
        """Unless the tab has come up with another puzzle, as when a figure was not saved."""
        if (state := self._states.get(tab.key)) and tab.has_puzzle_of(state):
            with suppress(PuzzleError):
                tab.restore(state)

    def keep(self, states: list[State], shows_panels: bool) -> None:
        """A tab that was never shown keeps the state that it had."""
        latest = self._states | {state.tab: state.without_work() for state in states}
        tabs = [written_state(state) | {"panels": shows_panels} for state in latest.values()]
        with suppress(PuzzleError), replacing(self._path, make_folder=True) as file:
            file.write(json.dumps(_HEAD | {"tabs": tabs}).encode())
