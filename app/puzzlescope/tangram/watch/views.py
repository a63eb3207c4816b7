"""The views beside and under the stage. Each is built when it is first shown."""

from collections.abc import Callable, Sequence
from functools import cached_property

from PySide6.QtWidgets import QWidget

from puzzlescope.common.i18n import tr, tr_noop
from puzzlescope.narration.source import Language
from puzzlescope.playback.debugger import Debugger
from puzzlescope.playback.script import Moment
from puzzlescope.tab_parts.code_page import CodePage
from puzzlescope.tab_parts.pages import SidePage
from puzzlescope.tab_parts.services import Services
from puzzlescope.tab_parts.watch_mode import CODE, TREE
from puzzlescope.tangram.narration.board_tree import BoardTree, standpoint_at
from puzzlescope.tangram.narration.choices import levels_at
from puzzlescope.tangram.narration.narrator import TangramNarrator
from puzzlescope.tangram.searching.lines import Line
from puzzlescope.tangram.watch.choices_view import ChoicesView
from puzzlescope.tangram.watch.layouts_page import LayoutsPage
from puzzlescope.tangram.watch.session import SearchSession
from puzzlescope.widgets.captions import caption, retranslate
from puzzlescope.widgets.controls import (
    STRETCH,
    Button,
    Tools,
    column,
    label,
    panel,
    row,
    with_corner_button,
)
from puzzlescope.widgets.tree import Tree
from puzzlescope.widgets.tree_canvas import TreeCanvas


class TangramViews:
    def __init__(
        self,
        services: Services,
        session: SearchSession,
        narrator: Callable[[], "TangramNarrator"],
        debugger: Debugger,
        switches: Sequence[QWidget],
        pin: Button,
    ) -> None:
        """The switches go above the stack of choices."""
        self._switches = switches
        self._trees_shown: dict[TreeCanvas, object] = {}
        self._services, self._session, self._narrator = services, session, narrator
        self._player, self._debugger = session.player, debugger
        self.layouts = LayoutsPage(session, services, pin)

    def pages(self, wide_tree: Button) -> list[SidePage]:
        def tree_page() -> QWidget:
            return with_corner_button(self.tree, wide_tree)

        return [
            SidePage(tr_noop("Layouts"), lambda: self.layouts, self.layouts.refresh),
            SidePage(CODE, lambda: self.code, self._show_code),
            SidePage(TREE, tree_page, lambda: self.show_tree(self.tree)),
        ]

    @cached_property
    def choices(self) -> ChoicesView:
        view, session = ChoicesView(), self._session
        view.pointed.connect(
            lambda: session.point_at(view.candidate and (view.candidate[0].node, view.candidate[1]))
        )
        view.chosen.connect(lambda level, choice: session.go_to_choice(level.node, choice))
        return view

    @cached_property
    def code(self) -> CodePage:
        languages = Language.PSEUDOCODE, Language.PYTHON
        key = tr_noop("Choices: tried (struck out), current, to come")
        heading = caption(label(tr_noop("Choices"), "quiet"), toolTip=key)
        head = row(heading, STRETCH, Tools(row(*self._switches, gap=0)), gap=0)
        heading.setMinimumWidth(1)  # where room is short, the switches come first
        page = CodePage(
            self._services,
            "tangram",
            languages,
            lambda name: self._narrator().program(name),
            panel(column(head, self.choices, gap=2)),
            self._debugger,
        )
        retranslate(page)  # with no parent, the switches have heard of no change of language
        page.changed.connect(self._show_code)
        page.by_line.toggled.connect(lambda on: self._player.show_details(Line, on))
        return page

    @cached_property
    def tree(self) -> TreeCanvas:
        return self.new_tree()

    def new_tree(self) -> TreeCanvas:
        return TreeCanvas(tr_noop("Search tree"))

    def show_tree(self, view: TreeCanvas) -> None:
        session = self._session
        # While a search is finished silently there is news many times a second, but none of this.
        shown = self._player.last_reached, self._player.racing, self._is_predicting
        if session.is_finishing and self._trees_shown.get(view) == shown:
            return
        self._trees_shown[view] = shown
        if self._player.racing:
            view.show_tree(Tree(tr("Too quick to follow. Pause or slow down to see it.")))
        else:
            now = standpoint_at(Moment(self._player.last_reached))
            view.show_tree(
                BoardTree(
                    session.search, session.script.tree, now, self._is_predicting, session.seek
                ).grow()
            )

    @property
    def _is_predicting(self) -> bool:
        return self._player.gate is not None

    def _show_code(self) -> None:
        moment = self._player.moment
        levels = [] if moment.racing else levels_at(self._session.search.figure, moment)
        too_quick = tr("Too quick to follow. Pause or slow down to see it.")
        self.choices.set_empty_text(too_quick if moment.racing else tr("No choice is made yet."))
        self.choices.show_levels([one._replace(hides_future=self._is_predicting) for one in levels])
        self.code.show_listing(self._narrator().listing(moment, self.code.language.value))
