"""Try mode: the game, its stage and its map."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QWidget

from puzzlescope.common.i18n import tr_noop, trn
from puzzlescope.common.painting import RIGHT
from puzzlescope.export.spec import Picture
from puzzlescope.hanoi.drawing.position_map import MapPanel
from puzzlescope.hanoi.play.game import HanoiGame
from puzzlescope.hanoi.play.stage import GameStage
from puzzlescope.tab.hand_mode import HandMode
from puzzlescope.tab.services import Services
from puzzlescope.widgets.canvas import Readout
from puzzlescope.widgets.controls import Button
from puzzlescope_core.hanoi import Puzzle


class HanoiTry(HandMode):
    stage: GameStage

    def __init__(
        self, services: Services, chosen: Callable[[], Puzzle], tools: Sequence[QWidget]
    ) -> None:
        game = HanoiGame(services.solver, services.progress, chosen())
        tip = tr_noop("Start from a random position")
        scramble = Button(game.scramble, tr_noop("Scramble"), icon="scramble", tip=tip)
        super().__init__(game, GameStage(game, services.frames), scramble)
        self.game, self.scramble, self._chosen = game, scramble, chosen
        self._remark = Readout(alignment=RIGHT)
        self.tools = *tools, self._remark
        self.right = self.map = MapPanel(game.puzzle)

    def enter(self) -> None:
        if self.game.puzzle != self._chosen():
            self.game.set_puzzle(self._chosen())
        self.game.prepare_guide()

    def refresh(self) -> None:
        game, unguided = self.game, self.game.why_unguided()
        best = trn("Your best: {n} move", "Your best: {n} moves", game.best) if game.best else ""
        self._remark.say(unguided or best)
        self.scramble.allow(not unguided, unguided)
        self.map.show_trail(game.puzzle, game.history.past)
        super().refresh()

    def picture(self) -> Picture:
        return Picture(self.stage.scene().paint)

    def picture_name(self) -> str:
        return "hanoi"
