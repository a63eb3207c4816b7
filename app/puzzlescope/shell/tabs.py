"""The puzzles that the window shows. This is the only place where the shell names them."""

from typing import NamedTuple

from puzzlescope.common.i18n import tr_noop
from puzzlescope.narration.still import Still
from puzzlescope.tab_parts.puzzle_tab import PuzzleTab
from puzzlescope.tab_parts.services import Services
from puzzlescope.tangram.file_types import SUFFIXES
from puzzlescope_core.puzzles import own_module
from puzzlescope_core.state import State
from puzzlescope_core.work import Work


class TabSpec(NamedTuple):
    key: str
    """Its name in a state."""
    title: str
    account: str
    """A few sentences for the help."""
    suffixes: tuple[str, ...] = ()
    """Those of the files that it opens."""

    def build(self, services: Services) -> PuzzleTab:
        tab: PuzzleTab = own_module("puzzlescope", self.key, "tab").TAB(services)
        return tab


def still_of(state: State, asks: bool) -> Work[Still]:
    """Draw the state as a picture, which needs no window."""
    work: Work[Still] = own_module("puzzlescope", state.tab, "still").still_of(state, asks)
    return work


TABS = (
    TabSpec(
        "hanoi",
        tr_noop("Tower of Hanoi"),
        tr_noop(
            "Move a tower to the last peg, one disc at a time, never a larger on a smaller. "
            "Recursion solves it by trusting a smaller copy of the same task: move all but the "
            "largest disc aside, move the largest, and move the rest back on top. "
            "Each extra disc doubles the work, so n discs take 2ⁿ − 1 moves."
        ),
    ),
    TabSpec(
        "tangram",
        tr_noop("Tangram"),
        tr_noop(
            "Cover a figure with all the pieces, which may be turned and flipped. "
            "Backtracking picks a corner, sets in a piece that fits, and carries on with what "
            "remains. At a dead end it takes the last piece back and tries the next choice. "
            "Some piece must fill that corner, so trying them all finds every layout."
        ),
        SUFFIXES,
    ),
)
