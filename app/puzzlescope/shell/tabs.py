"""The puzzles that the window shows. This is the only place where the shell names them."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from puzzlescope.common.i18n import tr_noop
from puzzlescope.tab.puzzle_tab import PuzzleTab
from puzzlescope.tab.services import Services
from puzzlescope_core.deferred import deferred
from puzzlescope_core.state import State
from puzzlescope_core.work import Work

if TYPE_CHECKING:
    import puzzlescope.hanoi.still as hanoi
    import puzzlescope.hanoi.tab as hanoi_tab
    import puzzlescope.tangram.still as tangram
    import puzzlescope.tangram.tab as tangram_tab
    from puzzlescope.narration.still import Still
else:
    hanoi = deferred("puzzlescope.hanoi.still")
    hanoi_tab = deferred("puzzlescope.hanoi.tab")
    tangram = deferred("puzzlescope.tangram.still")
    tangram_tab = deferred("puzzlescope.tangram.tab")


class TabSpec(NamedTuple):
    key: str
    """Its name in a state."""
    title: str
    account: str
    """A few sentences for the help."""
    build: Callable[[Services], PuzzleTab]
    """Imports the tab only then, which keeps the launch quick."""
    takes_files: bool = False


def _hanoi(services: Services) -> PuzzleTab:
    return hanoi_tab.HanoiTab(services)


def _tangram(services: Services) -> PuzzleTab:
    return tangram_tab.TangramTab(services)


def still_of(state: State, asks: bool) -> Work["Still"]:
    """The state as a picture, which needs no window."""
    return {"hanoi": hanoi.still_of, "tangram": tangram.still_of}[state.tab](state, asks)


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
        _hanoi,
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
        _tangram,
        takes_files=True,
    ),
)
