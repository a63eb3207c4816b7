"""All that the window shows of the tangram."""

import json
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Self

from puzzlescope_core.state import FARTHEST, State
from puzzlescope_core.tangram.model.figure_file import figure_from_json, figure_to_json
from puzzlescope_core.tangram.model.set_file import set_from_json
from puzzlescope_core.tangram.search.narrated import Search
from puzzlescope_core.tangram.search.strategies import Strategy
from puzzlescope_core.versioned import Document

Board = tuple[tuple[float, float, float, bool] | None, ...]
"""For each piece of the set its x, y, angle and whether it is flipped, or None in the tray."""


@dataclass(frozen=True)
class TangramState(State):
    tab = "tangram"
    modes = "watch", "try", "create"
    methods = "tightest", "bottom-left", "first-cavity"
    documents = "figure", "pieces"

    figure: str = ""
    """A figure file's text, which has the pieces too."""

    # In Watch:
    is_searched: bool = False
    """Whether the gallery has every layout, as after Finish now."""
    layout: int | None = None
    """The index of the one that is shown large."""

    # By hand:
    board: Board | None = ()
    """None leaves it as it is."""
    help: str = "lines"
    pieces: str = ""
    """In Create, a set file's text."""

    @property
    def puzzle(self) -> str:
        return self.figure

    @property
    def figure_name(self) -> object:
        return json.loads(self.figure).get("name")

    @property
    def search(self) -> Search:
        strategy = next((one for one in Strategy if one == self.method), Strategy.TIGHTEST)
        return Search(figure_from_json(self.figure), strategy, (), "area_test" in self.switches)

    def without_work(self) -> Self:
        return replace(super().without_work(), board=None)

    def at_its_step(self) -> Self:
        return replace(super().at_its_step(), layout=None, is_searched=False)

    def sound(self) -> Self:
        if not self.figure or self.help not in ("lines", "one-piece", "silhouette"):
            raise ValueError("no figure, or no such help")
        numbers = (number for pose in self.board or () for number in pose or ())
        if (self.layout or 0) < 0 or not all(abs(number) <= FARTHEST for number in numbers):
            raise ValueError("a number out of reach")
        figure, stock = _checked_figure(self.figure)
        if self.pieces:
            own = len(set_from_json(self.pieces).stock)
            stock = own if self.mode == "create" else stock
        if self.board and len(self.board) != stock:
            raise ValueError("a board of other pieces")
        return replace(super().sound(), figure=figure)

    def as_summed(self) -> Document:
        """A figure counts with the first version of its format that could hold it."""
        document = self.written()
        figure = document["figure"]
        has_own_set, is_rounded = isinstance(figure["pieces"], dict), "tolerance" in figure
        has_rules = "spare_pieces" in figure or "one_sided" in figure
        figure["version"] = 3 if has_rules or is_rounded > has_own_set else 2 if is_rounded else 1
        return document


@lru_cache(maxsize=256)  # a lesson shows one figure at many stops
def _checked_figure(text: str) -> tuple[str, int]:
    """Return its text as we write it, and its number of pieces."""
    figure = figure_from_json(text)
    return figure_to_json(figure), len(figure.pieces.stock)


STATE = TangramState
