"""The views beside and under the stage. Each is built when it is first shown."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QStackedWidget

from puzzlescope.common.i18n import tr, tr_noop
from puzzlescope.hanoi.narration.narrator import HanoiNarrator
from puzzlescope.hanoi.narration.recursion_tree import recursion_tree
from puzzlescope.hanoi.script import HanoiMoment
from puzzlescope.hanoi.watch.call_stack import CallStack
from puzzlescope.hanoi.watch.circle import CircleView
from puzzlescope.narration.source import Language
from puzzlescope.playback.debugger import Debugger
from puzzlescope.playback.player import Player
from puzzlescope.tab.code_page import CodePage
from puzzlescope.tab.pages import Page
from puzzlescope.tab.services import Services
from puzzlescope.tab.watch_mode import CODE, TREE
from puzzlescope.widgets.controls import Button, with_corner_button
from puzzlescope.widgets.tree import Tree
from puzzlescope_core.deferred import deferred
from puzzlescope_core.hanoi import Method
from puzzlescope_core.hanoi.for_app import Frame, Line, Step, waiting_line

if TYPE_CHECKING:
    import puzzlescope.hanoi.drawing.position_map as position_map
    import puzzlescope.hanoi.watch.count_page as count_page
    import puzzlescope.hanoi.watch.moves_panel as moves_panel
    import puzzlescope.widgets.tree_canvas as tree_canvas
else:
    position_map = deferred("puzzlescope.hanoi.drawing.position_map")
    count_page = deferred("puzzlescope.hanoi.watch.count_page")
    moves_panel = deferred("puzzlescope.hanoi.watch.moves_panel")
    tree_canvas = deferred("puzzlescope.widgets.tree_canvas")


class HanoiViews:
    def __init__(
        self,
        services: Services,
        player: Player[Step, Line],
        narrator: Callable[[], HanoiNarrator],
        debugger: Debugger,
        moment: Callable[[], HanoiMoment],
    ) -> None:
        self._moment = moment
        self._player, self._narrator = player, narrator
        self.stack, self._circle = CallStack(narrator()), CircleView()
        self._under_code = QStackedWidget()
        for view in self.stack, self._circle:
            self._under_code.addWidget(view)
        self.code = CodePage(
            services,
            "hanoi",
            list(Language),
            lambda name: narrator().program(name),
            self._under_code,
            debugger,
        )

    def pages(self, wide_tree: Button, wide_map: Button) -> list[Page]:
        return [
            Page(CODE, lambda: self.code, self.show_code),
            Page(tr_noop("Moves"), lambda: self.moves, self._show_moves),
            Page(
                tr_noop("Map"),
                lambda: with_corner_button(self.map, wide_map),
                lambda: self.show_map(self.map),
            ),
            Page(
                TREE,
                lambda: with_corner_button(self.tree, wide_tree),
                lambda: self.show_tree(self.tree),
            ),
            Page(
                tr_noop("Count"),
                lambda: self.count,
                lambda: self.count.show_puzzle(self._narrator().script.puzzle),
            ),
        ]

    @cached_property
    def moves(self) -> "moves_panel.MovesPanel":
        return moves_panel.MovesPanel(self._narrator().script, self._player.seek)

    @cached_property
    def count(self) -> "count_page.CountPage":
        return count_page.CountPage(self._narrator().script.puzzle)

    @cached_property
    def map(self) -> "position_map.MapPanel":
        return self.new_map()

    @cached_property
    def tree(self) -> "tree_canvas.TreeCanvas":
        return self.new_tree()

    def new_map(self) -> "position_map.MapPanel":
        return position_map.MapPanel(self._narrator().script.puzzle)

    def new_tree(self) -> "tree_canvas.TreeCanvas":
        return tree_canvas.TreeCanvas(tr_noop("Recursion tree"))

    def show_code(self) -> None:
        narrator, moment = self._narrator(), self._moment()
        script, line = narrator.script, narrator.script.line_at(moment)
        if script.solution.method is Method.ITERATIVE:
            self._under_code.setCurrentWidget(self._circle)
            self._circle.show_peg(script.puzzle.discs, self._player.last_begun.position[0])
        else:
            self._under_code.setCurrentWidget(self.stack)
            self.stack.show_frames(narrator, self._open_frames())
            if line and self.stack.chosen:
                line = waiting_line(script.solution, line, line.frames.index(self.stack.chosen))
        is_over = self._player.at_end and moment.progress == 1
        self.code.show_listing(
            narrator.listing_at(None if is_over else line, self.code.language.value)
        )

    def show_map(self, view: "position_map.MapPanel") -> None:
        view.show_solution(self._narrator().script.solution, self._player.position)

    def show_tree(self, view: "tree_canvas.TreeCanvas") -> None:
        player, script = self._player, self._narrator().script
        if player.racing:
            view.show_tree(Tree(tr("Too quick to follow. Pause or slow down to see it.")))
            return
        frames, line, is_asking = self._open_frames(), self._moment().detail, bool(player.gate)
        view.show_tree(
            recursion_tree(script, frames, line, player.position, is_asking, player.seek)
        )

    def _show_moves(self) -> None:
        player = self._player
        self.moves.show_position(self._narrator().script, player.position, player.gate is not None)

    def _open_frames(self) -> tuple[Frame, ...]:
        moment = self._moment()
        is_over = self._player.at_end and moment.progress == 1
        return () if is_over else self._narrator().script.frames_at(moment)
