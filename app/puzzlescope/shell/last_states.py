"""Each tab's state as the window closed, for the next launch.

The puzzle, the games and the code are also saved as they change, in files of their own. So this
file is removed once it is read: after a crash it would be older than those.
"""

import json
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from puzzlescope.common.store import Store, StoredFile
from puzzlescope.tab_parts.puzzle_tab import PuzzleTab
from puzzlescope_core import PuzzleError
from puzzlescope_core.state import State, read_state
from puzzlescope_core.versioned import DAMAGE, Document, FileFormat


@dataclass
class _SavedWindow:
    tabs: list[Document]


_FORMAT = FileFormat("window", 1, _SavedWindow, lambda saved: saved.tabs)


def _written(tabs: list[Document]) -> str | None:
    return json.dumps(_FORMAT.head | {"tabs": tabs}) if tabs else None


class LastStates:
    """A state stays a document until its tab is shown, so that a launch loads only one puzzle."""

    def __init__(self, folder: Path) -> None:
        quiet = Store(folder, lambda _: None)  # nobody's work is in this file
        self._file = StoredFile(quiet, "window.json", _FORMAT, _written, list)
        self._documents = {str(one.get("tab")): one for one in self._file.read()}
        if self._documents:
            self._file.change(lambda _: [])

    @property
    def shows_panels(self) -> bool:
        return all(one.get("panels", True) for one in self._documents.values())

    def resume(self, tab: PuzzleTab) -> None:
        """Restore it, unless it has come up with another puzzle, as when a figure was not saved."""
        try:
            state = read_state(self._documents[tab.key]).without_work()
        except DAMAGE:
            return
        if tab.has_puzzle_of(state):
            with suppress(PuzzleError):
                tab.restore(state)

    def keep(self, states: list[State], shows_panels: bool) -> None:
        """A tab that was never shown keeps the state that it had."""
        latest = self._documents | {state.tab: state.without_work().written() for state in states}
        self._file.change(lambda _: [one | {"panels": shows_panels} for one in latest.values()])
