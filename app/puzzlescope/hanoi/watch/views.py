"""The views beside and under the stage. Each is built when it is first shown."""

from collections.abc import Callable
from functools import cached_property

from PySide6.QtWidgets import QStackedWidget

from puzzlescope.common.i18n import tr, tr_noop
from puzzlescope.hanoi.drawing.position_map import MapPanel
from puzzlescope.hanoi.narration.narrator import HanoiNarrator
from puzzlescope.hanoi.narration.own_calls import OwnCalls
from puzzlescope.hanoi.script import HanoiMoment
from puzzlescope.hanoi.watch.circle import CircleView
from puzzlescope.hanoi.watch.count_page import CountPage
from puzzlescope.hanoi.watch.moves_panel import MovesPanel
from puzzlescope.narration.call_tree import call_tree
from puzzlescope.narration.source import Language
from puzzlescope.playback.debugger import Debugger
from puzzlescope.playback.player import Player
from puzzlescope.tab_parts.call_stack import CallStack
from puzzlescope.tab_parts.code_page import CodePage
from puzzlescope.tab_parts.pages import SidePage
from puzzlescope.tab_parts.services import Services
from puzzlescope.tab_parts.watch_mode import CODE, TREE
from puzzlescope.widgets.captions import caption
from puzzlescope.widgets.controls import Button, with_corner_button
from puzzlescope.widgets.tree import Tree
from puzzlescope.widgets.tree_canvas import TreeCanvas
from puzzlescope_core.hanoi import Method
from puzzlescope_core.hanoi.solution import Step
from puzzlescope_core.hanoi.trace import Frame, Line, waiting_line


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
        self.is_guided: Callable[[], bool] = bool
        """Whether a lesson is being taken, which has no use for the binary counter or the graph."""
        self._player, self._narrator = player, narrator
        self.stack, self._circle = CallStack[Frame](), CircleView()
        caption(self.stack, toolTip=tr_noop("Click a call to light its discs and see its line"))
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

    def pages(self, wide_tree: Button, wide_map: Button) -> list[SidePage]:
        return [
            SidePage(CODE, lambda: self.code, self.show_code),
            SidePage(tr_noop("Moves"), lambda: self.moves, self._show_moves),
            SidePage(
                tr_noop("Map"),
                lambda: with_corner_button(self.map, wide_map),
                lambda: self.show_map(self.map),
            ),
            SidePage(
                TREE,
                lambda: with_corner_button(self.tree, wide_tree),
                lambda: self.show_tree(self.tree),
            ),
            SidePage(
                tr_noop("Count"),
                lambda: self.count,
                self._show_count,
            ),
        ]

    @cached_property
    def moves(self) -> MovesPanel:
        return MovesPanel(self._narrator().script, self._player.seek)

    @cached_property
    def count(self) -> CountPage:
        return CountPage(self._narrator().script.puzzle)

    @cached_property
    def map(self) -> MapPanel:
        return self.new_map()

    @cached_property
    def tree(self) -> TreeCanvas:
        return self.new_tree()

    def new_map(self) -> MapPanel:
        return MapPanel(self._narrator().script.puzzle)

    def new_tree(self) -> TreeCanvas:
        return TreeCanvas(tr_noop("Recursion tree"))

    def show_code(self) -> None:
        narrator, moment = self._narrator(), self._moment()
        script, line = narrator.script, narrator.script.line_at(moment)
        if script.solution.method is Method.ITERATIVE:
            self._under_code.setCurrentWidget(self._circle)
            self._circle.show_peg(script.puzzle.discs, self._player.last_begun.position[0])
        else:
            self._under_code.setCurrentWidget(self.stack)
            self.stack.show_calls(self._calls())
            if line and self.stack.chosen:
                line = waiting_line(script.solution, line, line.frames.index(self.stack.chosen))
        is_over = self._player.at_end and moment.progress == 1
        self.code.show_listing(
            narrator.listing_at(None if is_over else line, self.code.language.value)
        )

    def show_map(self, view: MapPanel) -> None:
        view.show_solution(self._narrator().script.solution, self._player.position)

    def show_tree(self, view: TreeCanvas) -> None:
        player = self._player
        if player.racing:
            view.show_tree(Tree(tr("Too quick to follow. Pause or slow down to see it.")))
        else:
            view.show_tree(call_tree(self._calls(), bool(player.gate), player.seek))

    def _show_count(self) -> None:
        self.count.plot.setHidden(self.is_guided())
        self.count.show_puzzle(self._narrator().script.puzzle)

    def _show_moves(self) -> None:
        self.moves.binary.setHidden(self.is_guided())
        player = self._player
        self.moves.show_position(self._narrator().script, player.position, player.gate is not None)

    def _calls(self) -> OwnCalls:
        moment = self._moment()
        return self._narrator().calls(moment, is_over=self._player.at_end and moment.progress == 1)
