"""The bar that takes the transport's place while the user moves things by hand."""

from typing import Protocol

from PySide6.QtWidgets import QWidget

from puzzlescope.common.i18n import tr_noop
from puzzlescope.common.painting import BODY_SIZE, CENTRE
from puzzlescope.widgets.canvas import Readout
from puzzlescope.widgets.controls import Button, row


class Undoable(Protocol):
    def undo(self) -> None: ...
    def redo(self) -> None: ...
    def start_over(self) -> None: ...
    def give_hint(self) -> None: ...
    def hand_over(self) -> None: ...


class HandBar(QWidget):
    def __init__(self, game: Undoable, *extras: Button) -> None:
        super().__init__()
        self.restart = Button(game.start_over, icon="restart", tip=tr_noop("Start again"))
        self.undo = Button(game.undo, icon="undo", tip=tr_noop("Undo"), keys="Ctrl+Z")
        self.redo = Button(game.redo, icon="redo", tip=tr_noop("Redo"), keys="Ctrl+Shift+Z")
        self.hint = Button(game.give_hint, tr_noop("Hint"), icon="hint", keys="H")
        self.solve = Button(game.hand_over, tr_noop("Solve from here"), icon="play", look="primary")
        self.score = Readout(size=BODY_SIZE, alignment=CENTRE)
        history = row(self.restart, self.undo, self.redo, gap=4)
        self.setLayout(row(history, *extras, self.score, self.hint, self.solve))
