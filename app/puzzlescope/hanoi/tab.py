"""The Hanoi tab: the choice of puzzle, and the modes that take it up."""

from functools import cached_property
from typing import TYPE_CHECKING

from puzzlescope.common.i18n import tr, tr_noop
from puzzlescope.hanoi.disc_count import DiscCount
from puzzlescope.hanoi.watch.mode import HanoiWatch
from puzzlescope.hanoi.wording import VARIANTS
from puzzlescope.tab.mode import TRY, WATCH, Commands, Mode
from puzzlescope.tab.puzzle_tab import PuzzleTab
from puzzlescope.tab.services import Services
from puzzlescope.tab.watch_mode import Own
from puzzlescope.widgets.controls import Choice
from puzzlescope_core.hanoi import Puzzle, Rule
from puzzlescope_core.hanoi.for_app import MOST_DISCS

if TYPE_CHECKING:
    from puzzlescope.hanoi.play.mode import HanoiTry
    from puzzlescope.hanoi.watch.my_code import MyHanoi


class HanoiTab(PuzzleTab):
    key = "hanoi"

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
    def trying(self) -> "HanoiTry":
        from puzzlescope.hanoi.play.mode import HanoiTry

        tools = self.discs, self.variant
        return HanoiTry(self.services, lambda: self.puzzle, tools, self.discs.box.stepUp)

    @cached_property
    def my_code(self) -> "MyHanoi":
        from puzzlescope.hanoi.watch.my_code import MyHanoi

        tools = self.discs, self.variant
        return MyHanoi(self.services, lambda: self.puzzle, tools, self.watch.method)

    def commands(self) -> Commands:
        box = self.discs.box
        return super().commands() | {
            "puzzle_up": lambda: box.setValue(box.value() + 1),
            "puzzle_down": lambda: box.setValue(box.value() - 1),
        }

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
