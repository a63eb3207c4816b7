"""Runs a tiler on a figure, and follows its board."""

import ast
from collections.abc import Callable, Mapping
from types import FrameType
from typing import Any
from zlib import crc32

from puzzlescope_core.learner.guest.tracer import Tracer
from puzzlescope_core.learner.plain_data import Column
from puzzlescope_core.learner.runs import Cut, Ending, Run
from puzzlescope_core.learner.tiler.runs import TilerOrder, TilerRun, Tiling
from puzzlescope_core.learner.tiler.watched_spaces import Catalogue, Steps, WatchedSet, WatchedSpace
from puzzlescope_core.tangram import Piece, figure_from_json, textbook
from puzzlescope_core.tangram.search.space import Space, SpaceCorner

_ENTRIES = (
    "solve",
    "tightest",
    "bottom_left",
    "first_cavity",
    "tightest_unpruned",
    "bottom_left_pruned",
)
_MOST_PIECES_WATCHED = 400
"""A board that grows beyond this is never emptied, and has long since gone wrong."""


def carry_out(fields: dict[str, Any], send: Callable[[Run], None]) -> None:
    TilerTracer(TilerOrder(**fields), send).run()


class TilerTracer(Tracer):
    """The stage shows the tiler's own board or, if it keeps none, the spaces that it makes."""

    order: TilerOrder

    def __init__(self, order: TilerOrder, send: Callable[[Run], None]) -> None:
        super().__init__(order, send)
        self._figure = figure_from_json(order.figure)
        self._catalogue, self._start = Catalogue(), WatchedSpace.of(self._figure)
        self._start.catalogue = self._catalogue
        self._of_board, self._of_spaces = Steps(), Steps()
        self._board_name = "board"
        self._last_board: object = None
        self._keeps_board = False
        self._placements = 0

    def furnish(self, tree: ast.Module) -> None:
        super().furnish(tree)
        vars(self.module).update(Space=Space, Board=textbook.Board, Found=textbook.Found)

    def after_top_level(self) -> None:
        names = vars(self.module)
        defined = [names[name] for name in _ENTRIES if callable(names.get(name))]
        own = [f for f in defined if getattr(f, "__module__", "") == "__main__"]
        if not defined:
            self.end(Ending(Cut.NO_ENTRY))
        solve, found = (own or defined)[0], WatchedSet()
        parameters: tuple[str, ...] = getattr(getattr(solve, "__code__", None), "co_varnames", ())
        self._board_name = parameters[1] if len(parameters) > 1 else "board"
        found.on_added, self._catalogue.on_laid = self._note_layout, self._note_space
        self.look_at = self._look_at_board
        solve(self._start, [], found)

    def names_for_example(self) -> dict[str, object]:
        self._catalogue.on_laid = self._note_space
        return {self.order.figure_name: self._start}

    def key_of(self, value: object) -> str:
        """A space is told by the pieces that were laid to get it, in any order."""
        if not isinstance(value, WatchedSpace) or value.has_forgotten:
            return super().key_of(value)
        laid = (self._catalogue.placements[number] for number in value.laid if number >= 0)
        corners = (
            sorted((round(x, 3) + 0, round(y, 3) + 0) for x, y in self._figure.draw(one))
            for one in laid
        )
        return f"{self.order.figure_name} #{crc32(repr(sorted(corners)).encode()):08x}"

    def describe(self, value: object) -> str | None:
        if isinstance(value, WatchedSet):
            return "{1 layout}" if len(value) == 1 else f"{{{len(value)} layouts}}"
        if isinstance(value, Space | SpaceCorner):
            return repr(value).replace("Space: ", "").replace(" pieces unused", " unused")
        if isinstance(value, Piece):
            return f"<{value.name}>"
        if type(value).__module__.startswith("puzzlescope") and hasattr(value, "piece"):
            return f"<{value.piece.name}>"
        if pieces := len(self._catalogue.numbers_of(value) or ()):
            return "[1 piece]" if pieces == 1 else f"[{pieces} pieces]"
        return None

    def with_own_facts(self, run: Run) -> Run:
        steps, last = self._of_board if self._keeps_board else self._of_spaces, len(run.record) - 1
        tiling = Tiling(
            Column(min(event, last) for event in steps.events),
            bytes(steps.deeds),
            Column(steps.boards),
            Column(steps.boards_before),
            Column(steps.last_placements),
            self._catalogue.recipes,
            self._placements,
        )
        return TilerRun(**vars(run), tiling=tiling)

    def _look_at_board(self, _frame: FrameType, names: Mapping[str, object], kind: str) -> None:
        value = names.get(self._board_name)
        if not isinstance(value, list | tuple | set | frozenset) or not self.calls[-1]:
            return
        if len(value) <= _MOST_PIECES_WATCHED and value != self._last_board:
            self._last_board = value if isinstance(value, tuple | frozenset) else value.copy()
            if (board := self._catalogue.numbers_of(value)) is not None:
                self._keeps_board |= bool(board)
                # A line's work shows only when the next line is reached.
                self._of_board.go_to(board, len(self.lines) - (2 if kind == "line" else 1))

    def _note_space(self, laid: tuple[int, ...]) -> None:
        self._placements += 1
        if not self._keeps_board:
            self._of_spaces.go_to(laid, self.event)

    def _note_layout(self, layout: object) -> None:
        board = self._catalogue.numbers_of(layout)
        if board is None:
            self.stop(Cut.NO_LAYOUT)
            return
        for steps in self._of_board, self._of_spaces:
            steps.note(board, self.event)
        if len(board) > len(self._start.unused):
            self.stop(Cut.NO_LAYOUT)  # the referee will find the overlap, so the rest is wasted
