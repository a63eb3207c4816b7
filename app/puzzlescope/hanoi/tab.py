"""The Hanoi tab: it joins the controls to the player and the game, and those to the panels."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QTabWidget

from puzzlescope.common.i18n import tr, tr_noop
from puzzlescope.common.painting import RIGHT
from puzzlescope.common.theme import current_theme
from puzzlescope.export.spec import ExportSpec, Picture
from puzzlescope.hanoi.disc_count import DiscCount
from puzzlescope.hanoi.drawing.position_map import MapPanel
from puzzlescope.hanoi.drawing.scene import Scene, scene_of
from puzzlescope.hanoi.export.film import film_spec
from puzzlescope.hanoi.export.moves import moves_spec
from puzzlescope.hanoi.play.game import Game
from puzzlescope.hanoi.play.stage import GameStage
from puzzlescope.hanoi.script import HanoiScript, stack_at
from puzzlescope.hanoi.watch.code_panel import CodePanel
from puzzlescope.hanoi.watch.moves_panel import MovesPanel
from puzzlescope.hanoi.wording import duration, large_number, sentence
from puzzlescope.playback.player import FASTEST_MOTION, Player
from puzzlescope.playback.transport import Transport
from puzzlescope.tab.hand_bar import HandBar
from puzzlescope.tab.puzzle_tab import Command, Mode, PuzzleTab, pressable
from puzzlescope.tab.services import Services
from puzzlescope.widgets.canvas import Readout, Stage
from puzzlescope.widgets.captions import caption
from puzzlescope.widgets.controls import GAP, Button, Choice
from puzzlescope_core.hanoi import Method, Puzzle, Rule, Solution, solve
from puzzlescope_core.hanoi.for_app import MOST_DISCS, length

METHODS = {Method.RECURSIVE: tr_noop("Recursive"), Method.ITERATIVE: tr_noop("Iterative")}
VARIANTS = {
    (3, Rule.CLASSIC.value): tr_noop("Classic"),
    (4, Rule.CLASSIC.value): tr_noop("4 pegs"),
    (5, Rule.CLASSIC.value): tr_noop("5 pegs"),
    (6, Rule.CLASSIC.value): tr_noop("6 pegs"),
    (3, Rule.CYCLIC.value): tr_noop("Cyclic"),
    (3, Rule.ADJACENT.value): tr_noop("Adjacent only"),
}

_PANELS = tr_noop("Code"), tr_noop("Moves"), tr_noop("Map")
_STEP_OVER_SECONDS = 2
_LONGEST_CALL_PLAYED = 10_000


class HanoiTab(PuzzleTab):
    key = "hanoi"

    def __init__(self, services: Services) -> None:
        super().__init__(services, (Mode.WATCH, Mode.TRY))
        settings = services.settings
        self.discs = DiscCount(settings.get("hanoi/discs", range(1, MOST_DISCS + 1), 4))
        self.variant = Choice(tr_noop("Variant"), VARIANTS)
        self.variant.choose(settings.get("hanoi/variant", VARIANTS, self.variant.value))
        self.method = Choice(tr_noop("Method"), METHODS)
        self.method.choose(settings.get("hanoi/method", METHODS, Method.RECURSIVE))
        self.time_left = Readout(alignment=RIGHT)

        self.script = HanoiScript(self._chosen_solution())
        self.player = Player(services.frames, services.solver, self.script)
        self.game = Game(services.solver, self.puzzle)
        self.stage = Stage(tr_noop("Tower of Hanoi"), lambda: self._scene().paint)
        self.game_stage = GameStage(self.game, services.frames)
        self._build_bars()
        self._build_panels()
        tools = self.discs, self.variant, self.method, self.time_left
        self.assemble(tools, (self.stage, self.game_stage), None, self.panels, speed=1.5)

        for signal in self.discs.changed, self.variant.chosen, self.method.chosen:
            signal.connect(self._take_choices)
        self.discs.box.editingFinished.connect(self._leave_number_box)
        self.player.moved.connect(self.stage.update)
        self.player.stepped.connect(self._show_step)
        self.game.changed.connect(self._show_game)
        self.game.handed_over.connect(self._solve_from_here)
        self.code.details.toggled.connect(self.player.show_details)
        self.code.selection_changed.connect(self._show_step)
        self.code.selection_changed.connect(self.stage.update)
        self.panels.currentChanged.connect(self._take_panel)
        settings.remember_switch("hanoi/details", self.code.details)

    @property
    def puzzle(self) -> Puzzle:
        pegs, rule = self.variant.value
        return Puzzle(self.discs.value, pegs, Rule(rule))

    def set_mode(self, mode: Mode) -> None:
        watching = mode is Mode.WATCH
        if not watching:
            self.game.prepare_guide()
            self._load(self._chosen_solution(), only_if_changed=True)
        self.method.setVisible(watching)
        self.panels.blockSignals(True)
        self.panels.tabBar().setVisible(watching)
        self.panels.setFocusPolicy(Qt.FocusPolicy.TabFocus if watching else Qt.FocusPolicy.NoFocus)
        remembered = self.services.settings.get("hanoi/panel", range(len(_PANELS)), 0)
        self.panels.setCurrentIndex(remembered if watching else self.panels.indexOf(self.map))
        self.panels.blockSignals(False)
        super().set_mode(mode)

    def refresh(self) -> None:
        for index, title in enumerate(_PANELS):
            self.panels.setTabText(index, tr(title))
        reason = tr("The iterative method is for three pegs and the classic rule.")
        self.method.allow(Method.ITERATIVE, self.puzzle.is_classic, reason)
        recursive = self.script.solution.method is Method.RECURSIVE
        self.step_over.allow(recursive, tr("The iterative method makes no calls."))
        self.code.show_script(self.script)
        self.moves.show_script(self.script)
        self.transport.refresh()
        self._show_step()
        self._show_game()

    def commands(self) -> dict[str, Command]:
        extra = pressable(step_over=self.step_over) if self.mode is Mode.WATCH else {}
        return super().commands() | extra

    def picture(self) -> Picture:
        return Picture(
            (self._scene() if self.mode is Mode.WATCH else self.game_stage.scene()).paint
        )

    def specs(self) -> dict[str, Callable[[], ExportSpec]]:
        if self.mode is not Mode.WATCH:
            return {}
        which, script = tr_noop("Which moves?"), self.script
        return {
            "export_film": lambda: film_spec(script, current_theme())._replace(question=which),
            "export_moves": lambda: moves_spec(script.solution)._replace(question=which),
        }

    def _build_bars(self) -> None:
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
        self.transport = Transport(self.player, self._describe_position, end, self.step_over)
        self.scramble = Button(
            self.game.scramble,
            tr_noop("Scramble"),
            icon="scramble",
            tip=tr_noop("Start from a random position"),
        )
        self.hand_bar = HandBar(self.game, self.scramble)

    def _build_panels(self) -> None:
        self.code = CodePanel()
        self.moves = MovesPanel(self.script, self.player.seek)
        self.map = MapPanel(self.puzzle)
        self.panels = QTabWidget()
        self.panels.setMinimumWidth(288)
        self.panels.setStyleSheet("QTabWidget::tab-bar { left: 0; }")
        for page in self.code, self.moves, self.map:
            page.setContentsMargins(0, GAP, 0, 0)
            self.panels.addTab(page, "")
        caption(self.panels.tabBar(), accessibleName=tr_noop("Views of the method"))

    def _chosen_solution(self) -> Solution:
        if not self.puzzle.is_classic:
            self.method.show_value(Method.RECURSIVE)
        return solve(self.puzzle, self.method.value)

    def _take_choices(self) -> None:
        if self.game.puzzle != self.puzzle:
            self.game.set_puzzle(self.puzzle)
        if self.mode is Mode.TRY:
            self.game.prepare_guide()
        self._load(self._chosen_solution())
        for name, control in (
            ("discs", self.discs),
            ("variant", self.variant),
            ("method", self.method),
        ):
            self.services.settings.set(f"hanoi/{name}", control.value)

    def _take_panel(self, index: int) -> None:
        self.services.settings.set("hanoi/panel", index)
        self._show_step()

    def _leave_number_box(self) -> None:
        if self.discs.box.hasFocus():  # Enter was pressed, so Space should play again
            self.focus_stage()

    def _load(self, solution: Solution, only_if_changed: bool = False) -> None:
        if not (only_if_changed and solution == self.script.solution):
            self.script = HanoiScript(solution)
            self.player.load(self.script, keep_playing=True)
            self.refresh()

    def _solve_from_here(self, solution: Solution) -> None:
        self.set_mode(Mode.WATCH)
        self.method.show_value(solution.method)
        self._load(solution)
        self.player.play()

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
        if self.mode is not Mode.WATCH:
            return
        player, moment, page = self.player, self.player.moment, self.panels.currentWidget()
        self.sentence.say(sentence(self.script, moment))
        left = (player.extent - player.position) / player.speed
        if player.shows_details and player.speed <= FASTEST_MOTION:
            left *= self.script.beats_a_move
        self.time_left.say(tr("Time left: about {time}", time=duration(left)) if left else "")
        if page is self.code:
            self.code.show_moment(self.script, moment)
        elif page is self.moves:
            self.moves.show_position(player.position)
        else:
            self.map.show_solution(self.script.solution, player.position)

    def _show_game(self) -> None:
        if self.mode is not Mode.TRY:
            return
        game, bar = self.game, self.hand_bar
        self.sentence.say(game.sentence(), is_refusal=game.refusal is not None)
        self.time_left.say(game.why_unguided())
        bar.score.say(game.score())
        bar.undo.allow(game.history.can_undo)
        bar.redo.allow(game.history.can_redo)
        unguided = game.why_unguided()
        self.scramble.allow(not unguided, unguided)
        for button in bar.hint, bar.solve:
            button.allow(not unguided and not game.is_won, unguided)
        self.map.show_trail(game.puzzle, game.history.past)
