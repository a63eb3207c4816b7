"""Try and Create: each joins its game to the board and the bar."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtWidgets import QWidget

from puzzlescope.common.i18n import tr, tr_noop
from puzzlescope.export.spec import ExportSpec, Picture
from puzzlescope.tab.hand_mode import HandMode
from puzzlescope.tab.mode import CREATE, Commands, Exports, pressable
from puzzlescope.tab.services import Services
from puzzlescope.tangram.export.sheets import worksheet_spec
from puzzlescope.tangram.library.panel import LibraryPanel
from puzzlescope.tangram.play.cover_game import CoverGame
from puzzlescope.tangram.play.editor import Editor
from puzzlescope.tangram.play.game import HandGame
from puzzlescope.tangram.play.stage import HandStage
from puzzlescope.tangram.sets.tools import SetTools
from puzzlescope.widgets.controls import Button, filler
from puzzlescope.widgets.dialogs import ask_name
from puzzlescope_core.tangram import Figure, Search


class _BoardMode(HandMode):
    stage: HandStage

    def __init__(self, services: Services, game: HandGame, *extras: Button) -> None:
        stage = HandStage(game, services.frames)
        turn = Button(stage.turn, icon="turn", tip=tr_noop("Turn the piece"), keys="R")
        flip = Button(stage.flip, icon="flip", tip=tr_noop("Flip the piece"), keys="F")
        super().__init__(game, stage, turn, flip, *extras)

    def picture(self) -> Picture:
        return Picture(self.stage.scene().paint, 900, 720)


class TangramTry(_BoardMode):
    def __init__(
        self,
        services: Services,
        library: LibraryPanel,
        chosen: Callable[[], Figure],
        pieces: QWidget,
        worksheet: Callable[[], ExportSpec],
    ) -> None:
        game = CoverGame(services.solver, chosen())
        super().__init__(services, game)
        self.game, self._library, self._chosen = game, library, chosen
        self._worksheet = worksheet
        self.left, self.tools = library, (pieces, filler())

    def enter(self) -> None:
        self.game.open(self._chosen())

    def picture_name(self) -> str:
        return self._library.entry.name

    def exports(self) -> Exports:
        return {"export_worksheet": self._worksheet}


class TangramCreate(_BoardMode):
    title = CREATE

    def __init__(
        self, services: Services, library: LibraryPanel, chosen: Callable[[], Figure]
    ) -> None:
        game = Editor(services.solver, chosen().pieces)
        save = Button(self._ask_and_save, tr_noop("Save…"), icon="save", keys="Ctrl+S")
        super().__init__(services, game, save)
        self.game, self.save, self._library, self._notices = game, save, library, services.notices
        self._chosen, self._followed = chosen, game.pieces
        self.sets = SetTools(services, library, self._followed)
        self.sets.chosen.connect(lambda: game.open(self.sets.pieces))
        self.tools = self.sets, filler()

    def enter(self) -> None:
        """A set that was chosen in another mode since the last time is taken up."""
        if self._followed is not self._chosen().pieces:
            self._followed = self._chosen().pieces
            self.sets.choose(self._followed)

    def keep(self, name: str, save: bool) -> None:
        """Put the figure into the library."""
        if self.game.creation:
            self.game.mark_kept()
            if self._library.add(replace(self.game.creation, name=name), save):
                self._notices.mention(tr("“{name}” is saved, for Watch and Try.", name=name))

    def refresh(self) -> None:
        reason = self.game.why_no_solver()
        self.save.allow(not reason, reason)
        super().refresh()

    def commands(self) -> Commands:
        return super().commands() | pressable(save=self.save)

    def picture_name(self) -> str:
        return tr("My figure")

    def exports(self) -> Exports:
        if made := self.game.creation:
            return {"export_worksheet": lambda: worksheet_spec(Search(made), self.picture_name())}
        return {}

    def has_unsaved_work(self) -> bool:
        return self.game.has_unkept_draft

    def _ask_and_save(self) -> None:
        title = tr_noop("Save the figure")
        ask_name(self.stage, title, self.picture_name(), lambda name: self.keep(name, save=True))
