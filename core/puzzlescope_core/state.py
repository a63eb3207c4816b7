"""All that the window shows of a puzzle, as one value. docs/figure-files.md has its JSON.

The launch reads this, so it leaves figures and sets as text and loads no geometry.
"""

import json
from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from typing import TYPE_CHECKING, Any

from puzzlescope_core.deferred import deferred
from puzzlescope_core.errors import PuzzleError
from puzzlescope_core.versioned import checked

if TYPE_CHECKING:
    import puzzlescope_core.hanoi as core_hanoi
    import puzzlescope_core.hanoi.rules as hanoi_rules
else:
    core_hanoi = deferred("puzzlescope_core.hanoi")
    hanoi_rules = deferred("puzzlescope_core.hanoi.rules")

__all__ = ["MY_CODE", "Board", "State", "read_state", "written_state"]

MY_CODE = "my-code"

Board = tuple[tuple[float, float, float, bool] | None, ...]
"""For each piece of the set its x, y, angle and whether it is flipped, or None in the tray."""

_MODES = {"hanoi": ("watch", "try"), "tangram": ("watch", "try", "create")}
_METHODS = {
    "hanoi": ("", "recursive", "iterative", MY_CODE),
    "tangram": ("", "tightest", "bottom-left", "first-cavity", MY_CODE),
}
_FARTHEST = 1e4
_DOCUMENTS = "figure", "pieces"
"""The fields that are whole files: text in a State, and objects in its JSON."""


@dataclass(frozen=True)
class State:
    """A field that the tab and the mode do not use keeps its default."""

    tab: str
    mode: str = "watch"
    panels: bool = True
    switches: frozenset[str] = frozenset()
    """The names of the commands that are switches, and on."""

    # The puzzle:
    discs: int = 4
    pegs: int = 3
    rule: str = "classic"
    figure: str = ""
    """A figure file's text, which has the pieces too."""

    # In Watch:
    method: str = ""
    """Or the strategy. Without one, the usual."""
    step: int = 0
    beat: int | None = None
    """Which of the step's lines and misfits is on show. By default the last."""
    speed: float = 1.5
    page: str = "code"
    tree_share: int = 0
    """The percentage of the height for the tree under the stage. With 0, as the user has it."""
    language: str = "pseudocode"
    is_searched: bool = False
    """Whether the gallery has every layout, as after Finish now."""
    layout: int | None = None
    """The index of the one that is shown large."""
    code: str | None = None
    """The learner's. None leaves the editor as it is."""

    # By hand:
    start: str = ""
    """Each disc's peg, largest first. By default the whole tower."""
    moves: str | None = ""
    """Such as "ab ac". None leaves the game as it is."""
    board: Board | None = ()
    """None leaves it as it is."""
    help: str = "lines"
    pieces: str = ""
    """In Create, a set file's text."""

    @property
    def hanoi(self) -> "core_hanoi.Puzzle":
        return core_hanoi.Puzzle(self.discs, self.pegs, core_hanoi.Rule(self.rule))

    @property
    def positions(self) -> "list[core_hanoi.Position]":
        """Of the Hanoi game, from its start to the present."""
        puzzle = self.hanoi
        pegs = core_hanoi.Pegs(puzzle, puzzle.read_position(self.start) if self.start else None)
        positions = [pegs.position]
        for move in (self.moves or "").split():
            pegs.move(*map(hanoi_rules.PEG_NAMES.index, move))
            positions.append(pegs.position)
        return positions

    @property
    def puzzle(self) -> object:
        """Equal for two states of the same puzzle."""
        return self.tab, self.discs, self.pegs, self.rule, self.figure

    @property
    def figure_name(self) -> object:
        return json.loads(self.figure or "{}").get("name")

    def without_work(self) -> "State":
        """Without the code and the game, for when those are kept elsewhere."""
        return replace(self, code=None, start="", moves=None, board=None)


def written_state(state: State) -> dict[str, Any]:
    """Return the fields that differ from their defaults."""
    values = ((one, getattr(state, one.name)) for one in fields(State))
    document = {one.name: value for one, value in values if value != one.default}
    document |= {name: json.loads(document[name]) for name in _DOCUMENTS if name in document}
    return document | ({"switches": sorted(state.switches)} if state.switches else {})


def read_state(document: Mapping[str, Any]) -> State:
    """Raise a ValueError if it is unsound."""
    texts = {
        name: json.dumps(checked(document[name], dict, name), ensure_ascii=False)
        for name in _DOCUMENTS
        if name in document
    }
    state: State = checked({**document, **texts}, State)
    if state.mode not in _MODES[state.tab] or state.method not in _METHODS[state.tab]:
        raise ValueError("no such mode or method")
    if (state.tab == "tangram") != bool(state.figure):
        raise ValueError("only the tangram has a figure")
    if state.help not in ("lines", "one-piece", "silhouette"):
        raise ValueError("no such help")
    if min(state.step, state.tree_share, state.beat or 0, state.layout or 0) < 0:
        raise ValueError("a count below 0")
    numbers = (number for pose in state.board or () for number in pose or ())
    if not all(abs(number) <= _FARTHEST for number in (state.speed, *numbers)):
        raise ValueError("a number out of reach")
    try:
        _ = state.positions
    except PuzzleError as error:  # its sentence is for a player, who did not make this file
        raise ValueError("no such tower or game") from error
    return state
