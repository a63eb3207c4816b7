"""Watch mode: it joins the player to the stage and the panels."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QTabWidget, QWidget

from puzzlescope.common.i18n import tr, tr_noop
from puzzlescope.common.painting import RIGHT
from puzzlescope.common.theme import current_theme
from puzzlescope.export.spec import Picture
from puzzlescope.hanoi.drawing.position_map import MapPanel
from puzzlescope.hanoi.drawing.scene import Scene, scene_of
from puzzlescope.hanoi.export.film import film_spec
from puzzlescope.hanoi.export.moves import moves_spec
from puzzlescope.hanoi.script import CallEvent, HanoiScript, stack_at
from puzzlescope.hanoi.watch.code_panel import CodePanel
from puzzlescope.hanoi.watch.moves_panel import MovesPanel
from puzzlescope.hanoi.wording import duration, large_number, sentence
from puzzlescope.playback.player import FASTEST_MOTION, Player
from puzzlescope.playback.transport import Transport
from puzzlescope.tab.mode import Commands, Exports, pressable
from puzzlescope.tab.services import Services
from puzzlescope.tab.watch_mode import WatchMode
from puzzlescope.widgets.canvas import Readout, Stage
from puzzlescope.widgets.captions import caption
from puzzlescope.widgets.controls import GAP, Button, Choice
from puzzlescope_core.hanoi import Method, Puzzle, Solution, solve
from puzzlescope_core.hanoi.for_app import length

METHODS = {Method.RECURSIVE: tr_noop("Recursive"), Method.ITERATIVE: tr_noop("Iterative")}

_PANELS = tr_noop("Code"), tr_noop("Moves"), tr_noop("Map")
_STEP_OVER_SECONDS = 2
_LONGEST_CALL_PLAYED = 10_000


class HanoiWatch(WatchMode):
    def __init__(
        self, services: Services, chosen: Callable[[], Puzzle], tools: Sequence[QWidget]
    ) -> None:
        super().__init__()
        self._chosen, self._settings = chosen, services.settings
        self.method = Choice(tr_noop("Method"), METHODS)
        self.method.choose(self._settings.get("hanoi/method", METHODS, Method.RECURSIVE))
        self.time_left = Readout(alignment=RIGHT)
        self.tools = *tools, self.method, self.time_left
        self.script = HanoiScript(self._chosen_solution())
        self.player = Player(services.frames, services.solver, self.script)
        self.stage = Stage(tr_noop("Tower of Hanoi"), lambda: self._scene().paint)
        self._build_transport()
        self._build_panels()

        self.method.chosen.connect(self.enter)
        self.player.moved.connect(self.stage.update)
        self.player.stepped.connect(self._show_step)
        self.code.details.toggled.connect(lambda on: self.player.show_details(CallEvent, on))
        self.code.selection_changed.connect(self._show_step)
        self.code.selection_changed.connect(self.stage.update)
        self.panels.currentChanged.connect(self._take_panel)
        self._settings.remember_switch("hanoi/details", self.code.details)

    def enter(self) -> None:
        solution = self._chosen_solution()
        self._settings.set("hanoi/method", solution.method)
        if solution != self.script.solution:
            self._load(solution)

    def play_from(self, solution: Solution) -> None:
        self.method.show_value(solution.method)
        self._load(solution)
        self.player.play()

    def refresh(self) -> None:
        for index, title in enumerate(_PANELS):
            self.panels.setTabText(index, tr(title))
        reason = tr("The iterative method is for three pegs and the classic rule.")
        self.method.allow(Method.ITERATIVE, self._chosen().is_classic, reason)
        recursive = self.script.solution.method is Method.RECURSIVE
        self.step_over.allow(recursive, tr("The iterative method makes no calls."))
        self.code.show_script(self.script)
        self.moves.show_script(self.script)
        self.transport.refresh()
        self._show_step()

    def sentence(self) -> str:
        return sentence(self.script, self.player.moment)

    def commands(self) -> Commands:
        return super().commands() | pressable(step_over=self.step_over)

    def picture(self) -> Picture:
        return Picture(self._scene().paint)

    def picture_name(self) -> str:
        return "hanoi"

    def exports(self) -> Exports:
        which, script = tr_noop("Which moves?"), self.script
        return {
            "export_film": lambda: film_spec(script, current_theme())._replace(question=which),
            "export_moves": lambda: moves_spec(script.solution)._replace(question=which),
        }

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
        transport = Transport(self.player, self._describe_position, end, self.step_over)
        self.use_transport(transport, self._settings, "hanoi")

    def _build_panels(self) -> None:
        self.code = CodePanel()
        self.moves = MovesPanel(self.script, self.player.seek)
        self.map = MapPanel(self._chosen())
        self.right = self.panels = QTabWidget()
        self.panels.setMinimumWidth(288)
        self.panels.setStyleSheet("QTabWidget::tab-bar { left: 0; }")
        for page in self.code, self.moves, self.map:
            page.setContentsMargins(0, GAP, 0, 0)
            self.panels.addTab(page, "")
        caption(self.panels.tabBar(), accessibleName=tr_noop("Views of the method"))
        self.panels.setCurrentIndex(self._settings.get("hanoi/panel", range(len(_PANELS)), 0))

    def _chosen_solution(self) -> Solution:
        if not self._chosen().is_classic:
            self.method.show_value(Method.RECURSIVE)
        return solve(self._chosen(), self.method.value)

    def _take_panel(self, index: int) -> None:
        self._settings.set("hanoi/panel", index)
        self._show_step()

    def _load(self, solution: Solution) -> None:
        self.script = HanoiScript(solution)
        self.player.load(self.script, keep_playing=True)
        self.refresh()

    def _step_over(self) -> None:
        player, position = self.player, self.player.position
        if player.at_end:
            return
        moment, coming = player.moment, next(self.script.steps(position + 1)).stack
        chosen = self.code.selected_in(coming)
        if not chosen and moment.detail and not moment.detail.returning:
            chosen = moment.detail.stack[-1]
        # The outermost call is the whole solution, which Play already specs.
        inner = coming[1:] if self.script.is_whole_tower else coming
        chosen = chosen or next((call for call in inner if call.began == position), None)
        end = chosen.began + length(chosen.call) if chosen else position + 1
        if end - position > _LONGEST_CALL_PLAYED:
            player.seek(end)
        else:
            rate = max(player.speed, (end - position) / _STEP_OVER_SECONDS)
            player.play(lambda step: step.number >= end, rate)

    def _scene(self) -> Scene:
        moment = self.player.moment
        selected = self.code.selected_in(stack_at(moment))
        call = selected.call if selected else moment.detail and moment.detail.call
        lit = range(call.smallest, call.largest + 1) if call else range(0)
        return scene_of(self.script.solution.puzzle, moment, lit)

    def _describe_position(self) -> str:
        position, last = f"{self.player.position:,}", large_number(self.player.extent)
        return tr("Move {position} of {last}", position=position, last=last)

    def _show_step(self) -> None:
        player, moment, page = self.player, self.player.moment, self.panels.currentWidget()
        self.changed.emit()
        left = (player.extent - player.position) / player.speed
        if player.detail_kinds and player.speed <= FASTEST_MOTION:
            left *= self.script.beats_a_move
        self.time_left.say(tr("Time left: about {time}", time=duration(left)) if left else "")
        if page is self.code:
            self.code.show_moment(self.script, moment)
        elif page is self.moves:
            self.moves.show_position(player.position)
        else:
            self.map.show_solution(self.script.solution, player.position)
