"""The views beside and under the stage. Each is built when it is first shown."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from puzzlescope.common.i18n import tr, tr_noop
from puzzlescope.narration.source import Language
from puzzlescope.playback.debugger import Debugger
from puzzlescope.playback.script import Moment
from puzzlescope.tab.pages import Page
from puzzlescope.tab.services import Services
from puzzlescope.tab.watch_mode import CODE, TREE
from puzzlescope.tangram.playback.lines import Line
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
from puzzlescope_core.deferred import deferred

if TYPE_CHECKING:
    import puzzlescope.tab.code_page as code_page
    import puzzlescope.tangram.narration.board_tree as board_tree
    import puzzlescope.tangram.narration.choices as narration_choices
    import puzzlescope.tangram.watch.choices_view as choices_view
    import puzzlescope.widgets.tree_canvas as tree_canvas
    from puzzlescope.tangram.narration.narrator import TangramNarrator
else:
    code_page = deferred("puzzlescope.tab.code_page")
    board_tree = deferred("puzzlescope.tangram.narration.board_tree")
    narration_choices = deferred("puzzlescope.tangram.narration.choices")
    choices_view = deferred("puzzlescope.tangram.watch.choices_view")
    tree_canvas = deferred("puzzlescope.widgets.tree_canvas")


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
        self._trees_shown: dict[tree_canvas.TreeCanvas, object] = {}
        self._services, self._session, self._narrator = services, session, narrator
        self._player, self._debugger = session.player, debugger
        self.layouts = LayoutsPage(session, services, pin)

    def pages(self, wide_tree: Button) -> list[Page]:
        def tree_page() -> QWidget:
            return with_corner_button(self.tree, wide_tree)

        return [
            Page(tr_noop("Layouts"), lambda: self.layouts, self.layouts.refresh),
            Page(CODE, lambda: self.code, self._show_code),
            Page(TREE, tree_page, lambda: self.show_tree(self.tree)),
        ]

    @cached_property
    def choices(self) -> "choices_view.ChoicesView":
        view, session = choices_view.ChoicesView(), self._session
        view.pointed.connect(
            lambda: session.point_at(view.candidate and (view.candidate[0].node, view.candidate[1]))
        )
        view.chosen.connect(lambda level, choice: session.go_to_choice(level.node, choice))
        return view

    @cached_property
    def code(self) -> "code_page.CodePage":
        languages = Language.PSEUDOCODE, Language.PYTHON
        key = tr_noop("Choices: tried (struck out), current, to come")
        heading = caption(label(tr_noop("Choices"), "quiet"), toolTip=key)
        head = row(heading, STRETCH, Tools(row(*self._switches, gap=0)), gap=0)
        heading.setMinimumWidth(1)  # where room is short, the switches come first
        page = code_page.CodePage(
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
    def tree(self) -> "tree_canvas.TreeCanvas":
        return self.new_tree()

    def new_tree(self) -> "tree_canvas.TreeCanvas":
        return tree_canvas.TreeCanvas(tr_noop("Search tree"))

    def show_tree(self, view: "tree_canvas.TreeCanvas") -> None:
        session = self._session
        # While a search is finished silently there is news many times a second, but none of this.
        shown = self._player.last_reached, self._player.racing, self._is_predicting
        if session.is_finishing and self._trees_shown.get(view) == shown:
            return
        self._trees_shown[view] = shown
        if self._player.racing:
            view.show_tree(Tree(tr("Too quick to follow. Pause or slow down to see it.")))
        else:
            now = board_tree.standpoint_at(Moment(self._player.last_reached))
            view.show_tree(
                board_tree.BoardTree(
                    session.search, session.script.tree, now, self._is_predicting, session.seek
                ).grow()
            )

    @property
    def _is_predicting(self) -> bool:
        return self._player.gate is not None

    def _show_code(self) -> None:
        moment = self._player.moment
        levels = (
            []
            if moment.racing
            else narration_choices.levels_at(self._session.search.figure, moment)
        )
        too_quick = tr("Too quick to follow. Pause or slow down to see it.")
        self.choices.set_empty_text(too_quick if moment.racing else tr("No choice is made yet."))
        self.choices.show_levels([one._replace(hides_future=self._is_predicting) for one in levels])
        self.code.show_listing(self._narrator().listing(moment, self.code.language.value))
