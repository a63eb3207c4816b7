"""Try mode: the game, its stage and its map."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QWidget

from puzzlescope.common.i18n import tr_noop, trn
from puzzlescope.common.painting import RIGHT
from puzzlescope.export.spec import Picture
from puzzlescope.hanoi.drawing.position_map import MapPanel
from puzzlescope.hanoi.play.game import HanoiGame
from puzzlescope.hanoi.play.stage import GameStage
from puzzlescope.tab_parts.hand_mode import HandMode
from puzzlescope.tab_parts.mode import Commands
from puzzlescope.tab_parts.players import PlayerButton
from puzzlescope.tab_parts.services import Services
from puzzlescope.widgets.canvas import Readout
from puzzlescope.widgets.controls import Button, toggle
from puzzlescope_core.hanoi import Puzzle
from puzzlescope_core.hanoi.rules import MOST_DISCS


class HanoiTry(HandMode):
    stage: GameStage

    def __init__(
        self,
        services: Services,
        chosen: Callable[[], Puzzle],
        tools: Sequence[QWidget],
        add_disc: Callable[[], None],
    ) -> None:
        game = HanoiGame(services.solver, services.frames, services.progress, chosen())
        tip = tr_noop("Start from a random position")
        scramble = Button(game.scramble, tr_noop("Scramble"), icon="scramble", tip=tip)
        self.more = Button(add_disc, tr_noop("One more disc"), icon="forward", look="primary")
        super().__init__(game, GameStage(game, services.frames), scramble, onward=self.more)
        self.game, self.scramble, self._chosen = game, scramble, chosen
        self._remark = Readout(alignment=RIGHT)
        self.map, self.player = MapPanel(game.puzzle), PlayerButton(services)
        tip = tr_noop("Map of all positions")
        self.shows_map = toggle(self._show_map, icon="map", tip=tip, keys="M")
        self.tools = *tools, self._remark, self.shows_map, self.player
        services.settings.remember_switch("hanoi/map_in_try", self.shows_map)

    def enter(self) -> None:
        if self.game.puzzle != self._chosen():
            self.game.set_puzzle(self._chosen())
        self.game.prepare_guide()

    def refresh(self) -> None:
        game, unguided = self.game, self.game.why_unguided()
        best = trn("Your best: {n} move", "Your best: {n} moves", game.best) if game.best else ""
        self._remark.say(unguided or best)
        self.scramble.allow(not unguided, unguided)
        self.more.allow(game.puzzle.discs < MOST_DISCS)
        self.map.show_trail(game.puzzle, game.history.past)
        super().refresh()

    def commands(self) -> Commands:
        return super().commands() | {"wide_map": self.shows_map.toggle}

    def ticked(self) -> set[str]:
        return {"wide_map"} if self.shows_map.isChecked() else set()

    def picture(self) -> Picture:
        return Picture(self.stage.scene().paint)

    def picture_name(self) -> str:
        return "hanoi"

    def _show_map(self, shown: bool) -> None:
        self.right = self.map if shown else None
        self.rearranged.emit()
