"""The Hanoi tab: the choice of puzzle, and the modes that take it up."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from puzzlescope.common.i18n import tr, tr_noop
from puzzlescope.hanoi.disc_count import DiscCount
from puzzlescope.hanoi.play.mode import HanoiTry
from puzzlescope.hanoi.watch.mode import HanoiWatch
from puzzlescope.hanoi.wording import VARIANTS
from puzzlescope.tab_parts.mode import TRY, WATCH, Commands, Mode
from puzzlescope.tab_parts.puzzle_tab import CONTROL_TITLES, PuzzleTab
from puzzlescope.tab_parts.services import Services
from puzzlescope.tab_parts.watch_mode import Own
from puzzlescope.tab_parts.watch_state import restore_place, restore_view, with_place, with_view
from puzzlescope.widgets.controls import Choice
from puzzlescope_core.deferred import deferred
from puzzlescope_core.hanoi import Method, Puzzle, Rule
from puzzlescope_core.hanoi.rules import MOST_DISCS
from puzzlescope_core.hanoi.state import HanoiState

if TYPE_CHECKING:
    import puzzlescope.hanoi.watch.my_code as watch_my_code
    from puzzlescope.tab_parts.my_code.draft import Draft
else:
    watch_my_code = deferred("puzzlescope.hanoi.watch.my_code")


_FIRST_TOWER = 3


class HanoiTab(PuzzleTab):
    key = "hanoi"
    control_titles = CONTROL_TITLES | {"discs": tr_noop("Discs")}

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        settings = services.settings
        self.discs = DiscCount(settings.get("hanoi/discs", range(1, MOST_DISCS + 1), 4))
        self.variant = Choice(tr_noop("Variant"), VARIANTS)
        self.variant.choose(settings.get("hanoi/variant", VARIANTS, self.variant.value))
        self.watch = HanoiWatch(services, lambda: self.puzzle, (self.discs, self.variant))
        self.assemble(self.watch, {WATCH: self._watching, TRY: lambda: self.trying})

        self.watch.method.chosen.connect(self._take_method)
        self.discs.changed.connect(self._take_puzzle)
        self.variant.chosen.connect(self._take_puzzle)
        self.discs.box.editingFinished.connect(self._leave_number_box)
        self.discs.box.refused.connect(self._refuse_count)

    @property
    def puzzle(self) -> Puzzle:
        pegs, rule = self.variant.value
        return Puzzle(self.discs.value, pegs, Rule(rule))

    @cached_property
    def trying(self) -> HanoiTry:
        tools = self.discs, self.variant
        return HanoiTry(self.services, lambda: self.puzzle, tools, self.discs.box.stepUp)

    @cached_property
    def my_code(self) -> "watch_my_code.MyHanoi":
        tools = self.discs, self.variant
        return watch_my_code.MyHanoi(self.services, lambda: self.puzzle, tools, self.watch.method)

    def commands(self) -> Commands:
        box = self.discs.box
        return super().commands() | {
            "next_variant": self.variant.choose_next,
            "puzzle_up": lambda: box.setValue(box.value() + 1),
            "puzzle_down": lambda: box.setValue(box.value() - 1),
        }

    def own_state(self) -> HanoiState:
        puzzle, watch = self.puzzle, self.watch
        state = HanoiState(discs=puzzle.discs, pegs=puzzle.pegs, rule=puzzle.rule.value)
        if self.mode.title == TRY:
            start, moves = self.trying.game.transcript
            return replace(state, start=start, moves=moves)
        state = replace(state, method=str(watch.method.value))
        if self.mode is watch:
            return with_place(state, watch, watch.code.language)
        return replace(with_view(state, self.my_code), code=self.my_code.source)

    def choose_first_puzzle(self) -> None:
        self.variant.setCurrentIndex(0)
        self.discs.box.setValue(min(self.discs.value, _FIRST_TOWER))

    def has_puzzle_of(self, state: HanoiState) -> bool:
        return state.puzzle == self.puzzle

    def restore_puzzle(self, state: HanoiState) -> None:
        self.discs.box.setValue(state.discs)
        self.variant.choose((state.pegs, state.rule))
        if state.mode == WATCH.lower():
            methods = {str(one): one for one in self.watch.method.options}
            self.watch.method.choose(methods.get(state.method, Method.RECURSIVE))

    def restore_mode(self, state: HanoiState) -> None:
        if self.mode is self.watch:
            restore_place(state, self.watch, lambda: self.watch.code.language)
        elif self.mode.title == WATCH:
            restore_view(state, self.my_code)
            self.my_code.restore(state.code)
        elif state.moves is not None:
            self.trying.game.restore(state)

    @property
    def draft(self) -> "Draft":
        return self.my_code.code.draft

    def controls(self) -> Mapping[str, QWidget]:
        return {"discs": self.discs, "method": self.watch.method, **self.mode.controls()}

    def _watching(self) -> Mode:
        return self.my_code if self.watch.method.value is Own.MY_CODE else self.watch

    def _take_method(self) -> None:
        self.services.settings.set("hanoi/method", self.watch.method.value)
        self.take_up(self._watching())

    def _take_puzzle(self) -> None:
        self.services.notices.move_on()
        self.services.settings.set("hanoi/discs", self.discs.value)
        self.services.settings.set("hanoi/variant", self.variant.value)
        self.watch.allow_methods()  # My code shows the same list
        self.mode.enter()

    def _leave_number_box(self) -> None:
        if self.discs.box.hasFocus():  # Enter was pressed, so Space should play again
            self.focus_stage()

    def _refuse_count(self) -> None:
        self.services.notices.mention(
            tr("The number of discs must be a whole number from 1 to {most}.", most=MOST_DISCS)
        )


TAB = HanoiTab
