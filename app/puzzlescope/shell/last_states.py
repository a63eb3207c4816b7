"""Each tab's state as the window closed, for the next launch.

The puzzle, the games and the code are also saved as they change, in files of their own. So this
file is removed once it is read: after a crash it would be older than those.
"""

import json
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from puzzlescope.common.store import Store, StoredFile
from puzzlescope.tab.puzzle_tab import PuzzleTab
from puzzlescope_core import PuzzleError
from puzzlescope_core.state import State, read_state, written_state
from puzzlescope_core.versioned import Document, FileFormat


@dataclass
class _SavedWindow:
    tabs: list[Document]


_FORMAT = FileFormat("window", 1, _SavedWindow, lambda saved: list(map(read_state, saved.tabs)))


def _written(states: list[State]) -> str | None:
    return json.dumps(_FORMAT.head | {"tabs": list(map(written_state, states))}) if states else None


class LastStates:
    def __init__(self, folder: Path) -> None:
        quiet = Store(folder, lambda _: None)  # nobody's work is in this file
        self._file = StoredFile(quiet, "window.json", _FORMAT, _written, list)
        self._states = {state.tab: state.without_work() for state in self._file.read()}
        if self._states:
            self._file.change(lambda _: [])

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
        self._file.change(lambda _: [replace(one, panels=shows_panels) for one in latest.values()])
