"""What playing by hand has in common for all puzzles: a game, and the bar that works it."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from puzzlescope.common.i18n import tr_noop
from puzzlescope.common.painting import BODY_SIZE, CENTRE
from puzzlescope.playback.frames import FrameClock
from puzzlescope.tab_parts.mode import TRY, Commands, Mode, pressable
from puzzlescope.widgets.canvas import Readout
from puzzlescope.widgets.controls import Button, row
from puzzlescope_core.history import History


class Autoplay:
    """Makes the solver's moves on the player's own board, one at a time."""

    def __init__(self, frames: FrameClock) -> None:
        self._frames = frames
        self._move: Callable[[], None] | None = None
        self._pause = self._waited = 0.0

    @property
    def is_running(self) -> bool:
        return self._move is not None

    def start(self, move: Callable[[], None], pause: float) -> None:
        """`move` is called every `pause` seconds, until `stop`."""
        self._move, self._pause, self._waited = move, pause, pause
        self._frames.animate(self._advance)

    def stop(self) -> None:
        self._move = None

    def _advance(self, seconds: float) -> bool:
        self._waited += seconds
        if self._move and self._waited >= self._pause:
            self._waited = 0.0
            self._move()
        return self.is_running


class Game(QObject):
    changed = Signal()
    won = Signal()
    """By the last move, and not merely by opening a finished game."""

    history: History[Any]
    gives_hints = True
    autoplay: "Autoplay | None" = None

    def undo(self) -> None:
        raise NotImplementedError

    def redo(self) -> None:
        raise NotImplementedError

    def start_over(self) -> None:
        raise NotImplementedError

    def give_hint(self) -> None:
        raise NotImplementedError

    def hand_over(self) -> None:
        """Let the solver go on from here."""
        raise NotImplementedError

    @property
    def is_being_solved(self) -> bool:
        return self.autoplay is not None and self.autoplay.is_running

    def take_over(self) -> None:
        """Stop the solver's moves, where it is making any."""
        if self.autoplay and self.autoplay.is_running:
            self.autoplay.stop()
            self.changed.emit()

    @property
    def is_won(self) -> bool:
        return False

    def why_no_solver(self) -> str:
        """Why the solver can neither hint nor take over just now, or "" if it can."""
        raise NotImplementedError

    def score(self) -> str:
        raise NotImplementedError

    def sentence(self) -> str:
        raise NotImplementedError

    @property
    def is_refusing(self) -> bool:
        raise NotImplementedError


class HandBar(QWidget):
    def __init__(self, game: Game, extras: Sequence[QWidget], onward: Button | None) -> None:
        """Once the game is won, Start again and `onward` take the place of the solver's help."""
        super().__init__()
        self._game = game
        self.restart = Button(game.start_over, icon="restart", tip=tr_noop("Start again"))
        self.undo = Button(game.undo, icon="undo", tip=tr_noop("Undo"), keys="Ctrl+Z")
        self.redo = Button(game.redo, icon="redo", tip=tr_noop("Redo"), keys="Ctrl+Shift+Z")
        self.hint = Button(game.give_hint, tr_noop("Hint"), icon="hint", keys="H", look="primary")
        look = "flat" if game.gives_hints else "primary"  # it gives the answer away
        self.solve = Button(
            game.hand_over, tr_noop("Solve from here"), keys="Ctrl+Return", look=look
        )
        self.stop = Button(game.take_over, tr_noop("Let me go on"), keys="Esc", look=look)
        look = "plain" if onward else "primary"
        self.again = Button(game.start_over, tr_noop("Start again"), look=look)
        self.onward = onward
        self.score = Readout(size=BODY_SIZE, alignment=CENTRE)
        history = row(self.restart, self.undo, self.redo, gap=4)
        helps = self.solve, self.stop, self.hint, self.again, onward or row()
        self.setLayout(row(history, *extras, self.score, *helps))

    def refresh(self) -> None:
        game, reason = self._game, self._game.why_no_solver()
        self.score.say(game.score())
        self.undo.allow(game.history.can_undo)
        self.redo.allow(game.history.can_redo)
        self.hint.allow(game.gives_hints and not reason, reason)
        self.solve.allow(not reason, reason)
        self.again.setVisible(game.is_won)
        self.solve.setHidden(game.is_won or game.is_being_solved)
        self.stop.setVisible(game.is_being_solved)
        self.hint.setVisible(game.gives_hints and not game.is_won)
        if self.onward:
            self.onward.setVisible(game.is_won)


class HandMode(Mode):
    title = TRY
    bar: HandBar

    def __init__(
        self, game: Game, stage: QWidget, *extras: QWidget, onward: Button | None = None
    ) -> None:
        super().__init__()
        self._game, self.stage, self.bar = game, stage, HandBar(game, extras, onward)
        game.changed.connect(self.refresh)

    def leave(self) -> None:
        self._game.take_over()

    def refresh(self) -> None:
        self.bar.refresh()
        if self.is_guided and self.bar.onward:
            self.bar.onward.hide()
        super().refresh()

    def sentence(self) -> str:
        return self._game.sentence()

    def counter(self) -> str:
        return self._game.score()

    @property
    def is_refusing(self) -> bool:
        return self._game.is_refusing

    def controls(self) -> dict[str, QWidget]:
        return {"hint": self.bar.hint, "undo": self.bar.undo}

    def commands(self) -> Commands:
        bar = self.bar
        commands = pressable(undo=bar.undo, redo=bar.redo, hint=bar.hint, solve=bar.solve)
        return commands | (pressable(leave=bar.stop) if self._game.is_being_solved else {})
