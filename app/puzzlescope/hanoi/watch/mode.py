"""Watch mode: it joins the player to the stage and the views."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from puzzlescope.common.i18n import tr, tr_noop
from puzzlescope.common.painting import RIGHT, Paint
from puzzlescope.export.spec import ExportSpec, Picture
from puzzlescope.hanoi.export.moves import moves_spec
from puzzlescope.hanoi.narration.narrator import HanoiNarrator
from puzzlescope.hanoi.narration.questions import question_before
from puzzlescope.hanoi.script import HanoiScript
from puzzlescope.hanoi.watch.views import HanoiViews
from puzzlescope.hanoi.wording import METHODS, duration, position_in_words
from puzzlescope.narration.question import Question
from puzzlescope.playback.player import Player
from puzzlescope.playback.standing import FASTEST_MOTION
from puzzlescope.playback.transport import Transport
from puzzlescope.tab_parts.code_page import CodePage
from puzzlescope.tab_parts.mode import Commands, Exports
from puzzlescope.tab_parts.pages import Pages
from puzzlescope.tab_parts.services import Services
from puzzlescope.tab_parts.watch_mode import CODE, MY_CODE, Own, WatchMode
from puzzlescope.widgets.canvas import Readout, Stage
from puzzlescope.widgets.controls import Button, Choice, column, panel, toggle, with_corner_button
from puzzlescope_core.hanoi import Method, Puzzle, Solution, solve
from puzzlescope_core.hanoi.recursive import length
from puzzlescope_core.hanoi.solution import Step
from puzzlescope_core.hanoi.trace import Frame, Line
from puzzlescope_core.work import Work

if TYPE_CHECKING:
    from puzzlescope.hanoi.drawing.position_map import MapPanel
    from puzzlescope.widgets.tree_canvas import TreeCanvas


_STEP_OVER_SECONDS = 2
_LONGEST_CALL_PLAYED = 10_000


class HanoiWatch(WatchMode):
    player: Player[Step, Line]

    def __init__(
        self, services: Services, chosen: Callable[[], Puzzle], tools: Sequence[QWidget]
    ) -> None:
        super().__init__(services, "hanoi")
        self._chosen, settings = chosen, services.settings
        methods: dict[Method | Own, str] = dict((*METHODS.items(), *MY_CODE.items()))
        self.method = Choice(tr_noop("Method"), methods)
        self.method.choose(settings.get("hanoi/method", methods, Method.RECURSIVE))
        self.time_left = Readout(alignment=RIGHT)
        self.tools = *tools, self.method, self.time_left, self.predict
        self.script = HanoiScript(self._chosen_solution())
        self._narrator = HanoiNarrator(self.script)
        self.player = Player(services.frames, services.solver, self.script)
        self.stage = Stage(tr_noop("Tower of Hanoi"), self.scene, self._describe)
        self._build_transport()
        tip = tr_noop("Show the map in the stage's place")
        self.wide_map = toggle(self._put_map_on_stage, icon="enlarge", tip=tip, keys="M")
        self.views = HanoiViews(
            services, self.player, lambda: self._narrator, self.debugger, self.moment_in_question
        )
        self.views.is_guided = lambda: self.is_guided
        self.debugger.chosen_depth = self.views.stack.chosen_depth
        pages = self.views.pages(self.wide_tree, self.wide_map)
        self.pages = Pages(pages, settings, "hanoi/panel")
        self.right = panel(column(self.pages))

        self.player.moved.connect(self.stage.update)
        self.player.stepped.connect(self._show_step)
        self.code.by_line.toggled.connect(lambda on: self.player.show_details(Line, on))
        self.code.changed.connect(self._show_step)
        self.views.stack.selection_changed.connect(self._show_step)
        self.views.stack.selection_changed.connect(self.stage.update)
        settings.remember_switch("hanoi/details", self.code.by_line)

    @property
    def narrator(self) -> HanoiNarrator:
        return self._narrator

    @property
    def has_tree(self) -> bool:
        return self.script.solution.method is Method.RECURSIVE

    @property
    def code(self) -> CodePage:
        return self.views.code

    def new_tree(self) -> "TreeCanvas":
        return self.views.new_tree()

    @cached_property
    def map_on_stage(self) -> "MapPanel":
        view = self.views.new_map()
        view.on_stage = True
        self.stage.setLayout(column(with_corner_button(view, self.shrinker(self.wide_map))))
        return view

    def enter(self) -> None:
        solution, shown, position = self._chosen_solution(), self.script, self.player.position
        self.services.settings.set("hanoi/method", self.method.value)
        if solution != shown.solution:
            self._load(solution)
            if shown.puzzle == solution.puzzle:  # the same moves
                self.player.seek(position)

    def refresh(self) -> None:
        self._narrator = HanoiNarrator(self.script)  # its titles are in the present language
        self.allow_methods()
        self.step_over.allow(self.has_tree, tr("The iterative method makes no calls."))
        self.show_tree_below_if_any()
        self.transport.refresh()
        self._show_step()

    def allow_methods(self) -> None:
        reason = tr("The iterative method is for three pegs and the classic rule.")
        self.method.allow(Method.ITERATIVE, self._chosen().is_classic, reason)

    def question_before(self, step: Step) -> Work[Question | None]:
        return question_before(self.script, step)

    def own_scene(self) -> Paint:
        moment, chosen = self.player.moment, self.views.stack.chosen
        is_open = chosen is not None and chosen in self.script.frames_at(moment)
        return self._narrator.scene(moment, chosen.call if chosen and is_open else None)

    def own_sentence(self) -> str:
        return self._narrator.sentence(self.player.moment)

    def commands(self) -> Commands:
        return super().commands() | {
            "wide_map": self.wide_map.toggle,
            "next_method": self.method.choose_next,
            "code_language": self.code.language.choose_next,
            "step_over": self.step_over.click,
        }

    def ticked(self) -> set[str]:
        return super().ticked() | ({"wide_map"} if self.wide_map.isChecked() else set())

    def picture(self) -> Picture:
        return self.with_extras(Picture(self.own_scene()))

    def picture_name(self) -> str:
        return "hanoi"

    def steps_to_export(self) -> ExportSpec:
        solution = self.script.solution
        spec, puzzle = moves_spec(solution), solution.puzzle
        variant = f"{puzzle.pegs}-pegs" if puzzle.pegs > 3 else puzzle.rule.value
        name = f"{spec.name}-{solution.method.value if puzzle.is_classic else variant}"
        return spec._replace(name=name, question=tr_noop("Which moves?"))

    def exports(self) -> Exports:
        return super().exports() | {"export_moves": self.steps_to_export}

    def _build_transport(self) -> None:
        end = Button(
            lambda: self.player.seek(self.player.extent),
            icon="end",
            tip=tr_noop("Last move"),
            keys="End",
        )
        self.step_over = Button(
            self._step_over,
            tr_noop("Step over"),
            icon="over",
            tip=tr_noop("Play the selected call, or else the next one, to its end"),
            keys="O",
        )
        keeps_its_room = self.step_over.sizePolicy()
        keeps_its_room.setRetainSizeWhenHidden(True)
        self.step_over.setSizePolicy(keeps_its_room)
        self.step_over.hide()  # until the first step: a newcomer needs only Play
        transport = Transport(
            self.player,
            lambda: self._narrator.count_moves(self.player.position),
            end,
            self.step_over,
        )
        self.use_transport(transport)

    def _chosen_solution(self) -> Solution:
        if self.method.value is Method.ITERATIVE and not self._chosen().is_classic:
            self.method.show_value(Method.RECURSIVE)
        method = self.method.value
        return solve(self._chosen(), method if isinstance(method, Method) else Method.RECURSIVE)

    def _load(self, solution: Solution) -> None:
        self.script = HanoiScript(solution)
        self._narrator = HanoiNarrator(self.script)
        self.player.load(self.script, keep_playing=True)
        self.refresh()

    def _describe(self) -> str:
        return position_in_words(self.script.puzzle, self.player.last_begun.position)

    def _put_map_on_stage(self, on: bool) -> None:
        self.map_on_stage.setVisible(on)
        if on and self.pages.title == tr_noop("Map"):
            self.pages.show_page(CODE)
        self._show_step()

    def _step_over(self) -> None:
        player, position = self.player, self.player.position
        if player.is_by_line:
            self.debugger.step_over()
            return
        if position == self.script.length:
            return
        frame = self._call_to_step_over(position)
        end = max(frame.began + length(frame.call) if frame else 0, position + 1)
        if end - position > _LONGEST_CALL_PLAYED:
            player.seek(end)
        else:
            rate = max(player.speed, (end - position) / _STEP_OVER_SECONDS)
            player.play(lambda step: step.number >= end, rate)

    def _call_to_step_over(self, position: int) -> Frame | None:
        coming = [
            Frame(call, began) for call, _, began in next(self.script.steps(position + 1)).stack
        ]
        if self.views.stack.chosen in coming:
            return self.views.stack.chosen
        # The outermost call is the whole solution, which Play already offers.
        return next((frame for frame in coming[1:] if frame.began == position), None)

    def show_tree(self, tree: "TreeCanvas") -> None:
        self.views.show_tree(tree)

    def _show_step(self) -> None:
        player = self.player
        self.changed.emit()
        left = (player.extent - player.position) / player.speed
        if player.detail_kinds and player.speed <= FASTEST_MOTION:
            left *= self.script.beats_a_move
        self.time_left.say(tr("Time left: about {time}", time=duration(left)) if left else "")
        if player.position or player.is_by_line:
            self.step_over.show()
        self.show_panels()
        if self.wide_map.isChecked():
            self.views.show_map(self.map_on_stage)
