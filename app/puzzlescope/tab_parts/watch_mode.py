"""What watching has in common for all puzzles: a player, a narrator, and ways of teaching."""

from dataclasses import replace
from enum import StrEnum
from functools import cached_property, partial
from typing import Any

from PySide6.QtWidgets import QWidget

from puzzlescope.common.i18n import tr, tr_noop
from puzzlescope.common.painting import Paint
from puzzlescope.common.theme import current_theme
from puzzlescope.export.film import film_format
from puzzlescope.export.handout import handout_format
from puzzlescope.export.slides import slides_format
from puzzlescope.export.spec import ExportSpec, Picture
from puzzlescope.narration.extras import Extra
from puzzlescope.narration.illustration import Illustration
from puzzlescope.narration.narrator import Narrator
from puzzlescope.narration.question import Question
from puzzlescope.playback.debugger import Debugger
from puzzlescope.playback.player import Player
from puzzlescope.playback.script import Moment
from puzzlescope.playback.states import Asking
from puzzlescope.playback.transport import SPEEDS, Transport
from puzzlescope.tab_parts.code_panel import CodePanel
from puzzlescope.tab_parts.mode import WATCH, Commands, Exports, Mode
from puzzlescope.tab_parts.pages import Pages
from puzzlescope.tab_parts.quiz import Quiz
from puzzlescope.tab_parts.services import Services
from puzzlescope.widgets.controls import Button, toggle, with_corner_button
from puzzlescope.widgets.tree_canvas import TreeCanvas
from puzzlescope_core.work import Work

CODE, TREE = tr_noop("Code"), tr_noop("Tree")

_OPENING_SPEED = 1.5


class Own(StrEnum):
    """The one more choice among a puzzle's methods or strategies."""

    MY_CODE = "my-code"


MY_CODE = {Own.MY_CODE: tr_noop("My code")}


class WatchMode(Mode):
    title = WATCH
    player: Player[Any, Any]
    pages: Pages

    def __init__(self, services: Services, puzzle: str) -> None:
        """`puzzle` is its name in the settings."""
        super().__init__()
        self.services, self._puzzle = services, puzzle
        tip = tr_noop("Stop before each step, and ask what comes next")
        self.predict = toggle(self._quiz_on, tr_noop("Predict"), icon="predict", tip=tip, keys="Q")
        tip = tr_noop("Show the tree under the stage")
        self.wide_tree = toggle(self._put_tree_below, icon="enlarge", tip=tip, keys="T")

    @property
    def narrator(self) -> "Narrator[Any, Any]":
        raise NotImplementedError

    @property
    def code(self) -> "CodePanel":
        raise NotImplementedError

    @property
    def has_tree(self) -> bool:
        return True

    @cached_property
    def tree_below(self) -> "TreeCanvas":
        tree = self.new_tree()
        with_corner_button(tree, self.shrinker(self.wide_tree))
        return tree

    def new_tree(self) -> "TreeCanvas":
        raise NotImplementedError

    def question_before(self, step: Any) -> Work[Question | None]:
        raise NotImplementedError

    def own_scene(self) -> Paint:
        raise NotImplementedError

    def own_sentence(self) -> str:
        raise NotImplementedError

    def steps_to_export(self) -> ExportSpec:
        """With no formats yet."""
        raise NotImplementedError

    @cached_property
    def debugger(self) -> Debugger:
        return Debugger(self.player)

    @cached_property
    def quiz(self) -> Quiz:
        quiz = Quiz(self.player, self.services.solver, self.question_before)
        quiz.changed.connect(self.refresh)
        quiz.changed.connect(self.stage.update)
        return quiz

    def shrinker(self, switch: Button) -> Button:
        """For the corner of a view that the switch has made large."""
        return Button(switch.toggle, icon="close", tip=tr_noop("Back to the side panel"))

    def use_transport(self, transport: Transport) -> None:
        self.bar = self.transport = transport
        self._is_lending = False
        # Pausing, as the window goes, would otherwise update views that are half destroyed.
        self.services.on_closing.append(lambda: self.player.blockSignals(True))
        self.player.set_speed(self._own_speed)
        transport.speed.valueChanged.connect(self._keep_speed)
        self.services.after_lesson.append(lambda: self.lend_speed(self._own_speed))

    def lend_speed(self, speed: float) -> None:
        """Set it for a state or a lesson. The user's own stays in the settings."""
        notch = min(range(len(SPEEDS)), key=lambda notch: abs(SPEEDS[notch] - speed))
        self._is_lending = True
        self.transport.speed.setValue(notch)
        self._is_lending = False

    @property
    def _own_speed(self) -> float:
        return self.services.settings.get(f"{self._puzzle}/speed", SPEEDS, _OPENING_SPEED)

    def _keep_speed(self, notch: int) -> None:
        if not self._is_lending:
            self.services.settings.set(f"{self._puzzle}/speed", SPEEDS[notch])

    def leave(self) -> None:
        self.player.pause()

    def moment_in_question(self) -> Moment[Any, Any]:
        """The player's, unless Predict is asking about a line that is still to run."""
        question = self.quiz.question if isinstance(self.player.state, Asking) else None
        return (question and question.moment) or self.player.moment

    def show_tree_below_if_any(self) -> None:
        below = self.tree_below if self.wide_tree.isChecked() and self.has_tree else None
        if below is not self.below:
            self.below = below
            self.rearranged.emit()

    def scene(self) -> Paint:
        return (self.quiz.scene if self.predict.isChecked() else None) or self.own_scene()

    def sentence(self) -> str:
        return (self.quiz.sentence if self.predict.isChecked() else "") or self.own_sentence()

    def heading(self) -> str:
        return self.narrator.title

    def counter(self) -> str:
        return self.transport.describe_position()

    @property
    def is_refusing(self) -> bool:
        return self.predict.isChecked() and self.quiz.wrong is not None

    @property
    def occasion(self) -> object:
        return None if self.player.racing else self.player.position

    def commands(self) -> Commands:
        return {
            **self.transport.commands(),
            **(self.quiz.commands() if self.predict.isChecked() else {}),
            "predict": self.predict.toggle,
            "wide_tree": self.wide_tree.toggle,
            "next_page": self.pages.turn,
            "by_line": self._toggle_by_line,
            "step_over": self.debugger.step_over,
            "step_out": self.debugger.step_out,
            "run_to_line": self._run_to_picked_line,
        }

    def controls(self) -> dict[str, QWidget]:
        bar = self.transport
        buttons = {"play": bar.play, "forward": bar.forward, "end": bar.end}
        views = {"page": self.pages, "tree": self.below or self.pages}
        return {**buttons, **views, "timeline": bar.timeline, "predict": self.predict}

    def ticked(self) -> set[str]:
        switches = {
            "predict": self.predict.isChecked(),
            "wide_tree": self.wide_tree.isChecked(),
            "by_line": self.player.is_by_line,  # asking the Code page would build it
        }
        return {name for name, is_on in switches.items() if is_on}

    def with_extras(self, picture: Picture) -> Picture:
        """The stage's picture, unless more is to be included."""
        illustration = self._illustration()
        if not illustration.extras:
            return picture
        width = picture.width + illustration.side_width(picture.height)
        return Picture(illustration.painter_of(self.player.moment), width, picture.height)

    def exports(self) -> Exports:
        if self.player.script.is_last(self.player.script.start):
            return {}
        names = "export_film", "export_slides", "export_handout", "export_blank_handout"
        return {name: partial(self._export_of_steps, name) for name in names}

    def _export_of_steps(self, command: str) -> ExportSpec:
        steps = replace(
            self._illustration(), has_tree=bool(self.below), by_line=self.player.is_by_line
        )
        formats = {
            "export_film": {"gif": film_format(steps, current_theme())},
            "export_slides": {"pdf": slides_format(steps, current_theme())},
            "export_handout": {"pdf": handout_format(self.narrator, False, steps.language)},
            "export_blank_handout": {"pdf": handout_format(self.narrator, True, steps.language)},
        }
        return self.steps_to_export()._replace(formats=formats[command])

    def _illustration(self) -> Illustration:
        settings = self.services.settings
        extras = [extra for extra in Extra if settings.is_on(f"include/{extra}")]
        return Illustration(self.narrator, extras, self.code.shown_language)

    def _run_to_picked_line(self) -> None:
        self.pages.show_page(CODE)
        if self.code.picked_line is None:
            self.services.notices.mention(tr("First click the line of the code to run to."))
        self.code.run_to_line(self.code.picked_line)

    def _toggle_by_line(self) -> None:
        self.pages.show_page(CODE)
        self.code.by_line.toggle()

    def show_panels(self) -> None:
        """In play they take turns, as redrawing all in one frame would make the stage stumble."""
        for redraw in self._show_page, self._show_below:
            if self.player.playing:
                self.services.frames.in_turn(redraw)
            else:
                redraw()

    def show_tree(self, tree: "TreeCanvas") -> None:
        raise NotImplementedError

    def _show_page(self) -> None:
        self.pages.refresh()

    def _show_below(self) -> None:
        if self.below:
            self.show_tree(self.tree_below)

    def _quiz_on(self, on: bool) -> None:
        self.quiz.switch(on)
        self.answers = self.quiz if on else None
        self.rearranged.emit()
        self.refresh()

    def _put_tree_below(self, on: bool) -> None:
        self.show_tree_below_if_any()
        if on and self.pages.title == TREE:
            self.pages.show_page(CODE)
        self.refresh()
