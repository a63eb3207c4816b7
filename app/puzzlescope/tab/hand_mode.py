"""What playing by hand has in common for all puzzles: a game, and the bar that works it."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from puzzlescope.common.i18n import tr_noop
from puzzlescope.common.painting import BODY_SIZE, CENTRE
from puzzlescope.tab.mode import TRY, Commands, Mode, pressable
from puzzlescope.widgets.canvas import Readout
from puzzlescope.widgets.controls import Button, row
from puzzlescope_core.history import History


class Game(QObject):
    changed = Signal()
    won = Signal()
    """By the last move, and not merely by opening a finished game."""
    handed_over = Signal(object)
    """What the solver is to go on from."""

    history: History[Any]
    gives_hints = True

    def undo(self) -> None:
        raise NotImplementedError

    def redo(self) -> None:
        raise NotImplementedError

    def start_over(self) -> None:
        raise NotImplementedError

    def give_hint(self) -> None:
        raise NotImplementedError

    def hand_over(self) -> None:
        raise NotImplementedError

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
        look = "plain" if onward else "primary"
        self.again = Button(game.start_over, tr_noop("Start again"), look=look)
        self.onward = onward
        self.score = Readout(size=BODY_SIZE, alignment=CENTRE)
        history = row(self.restart, self.undo, self.redo, gap=4)
        helps = self.solve, self.hint, self.again, onward or row()
        self.setLayout(row(history, *extras, self.score, *helps))

    def refresh(self) -> None:
        game, reason = self._game, self._game.why_no_solver()
        self.score.say(game.score())
        self.undo.allow(game.history.can_undo)
        self.redo.allow(game.history.can_redo)
        self.hint.allow(game.gives_hints and not reason, reason)
        self.solve.allow(not reason, reason)
        self.again.setVisible(game.is_won)
        self.solve.setHidden(game.is_won)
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

    def refresh(self) -> None:
        self.bar.refresh()
        super().refresh()

    def sentence(self) -> str:
        return self._game.sentence()

    def counter(self) -> str:
        return self._game.score()

    @property
    def is_refusing(self) -> bool:
        return self._game.is_refusing

    def commands(self) -> Commands:
        bar = self.bar
        return pressable(undo=bar.undo, redo=bar.redo, hint=bar.hint, solve=bar.solve)
