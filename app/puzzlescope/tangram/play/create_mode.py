"""Create: laying pieces to make a figure. Importing this loads shapely, which is slow."""

from collections.abc import Callable
from dataclasses import replace

from puzzlescope.common.i18n import tr, tr_noop
from puzzlescope.tab_parts.mode import CREATE, Commands, Exports, pressable
from puzzlescope.tab_parts.services import Services
from puzzlescope.tangram.library.panel import LibraryPanel
from puzzlescope.tangram.play.editor import Editor
from puzzlescope.tangram.play.modes import BoardMode
from puzzlescope.tangram.play.stage import HandStage
from puzzlescope.tangram.sets.tools import SetTools
from puzzlescope.tangram.workbook.book import worksheet
from puzzlescope.widgets.controls import Button, filler
from puzzlescope.widgets.dialogs import ask_name
from puzzlescope_core.tangram import Figure, Search
from puzzlescope_core.tangram.model.piece_sets import PieceSet
from puzzlescope_core.tangram.state import Board


class TangramCreate(BoardMode):
    title = CREATE

    def __init__(
        self, services: Services, library: LibraryPanel, chosen: Callable[[], Figure]
    ) -> None:
        game = Editor(services.solver, library.sets.current(chosen().pieces))
        save = Button(self._ask_and_save, tr_noop("Save…"), icon="save", keys="Ctrl+S")
        sets = SetTools(services, library, game.pieces)
        super().__init__(game, HandStage(game, services.frames), save, sets.one_sided)
        self.sets = sets
        self.game, self.save, self._library, self._notices = game, save, library, services.notices
        self._chosen, self._followed = chosen, chosen().pieces
        self.sets.chosen.connect(self._open_draft)
        self.sets.one_sided.toggled.connect(self._open_draft)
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
        return (
            super().commands()
            | pressable(save=self.save)
            | {"one_sided": self.sets.one_sided.toggle}
        )

    def ticked(self) -> set[str]:
        return {"one_sided"} if self.sets.one_sided.isChecked() else set()

    def restore(self, pieces: PieceSet, board: Board | None) -> None:
        self.sets.choose(pieces)
        if board is not None:
            self.game.restore(board)
            self.game.mark_kept()  # its file has it

    def picture_name(self) -> str:
        return tr("My figure")

    def exports(self) -> Exports:
        if made := self.game.creation:
            return {"export_worksheet": lambda: worksheet(Search(made), self.picture_name()).spec()}
        return {}

    def has_unsaved_work(self) -> bool:
        return self.game.has_unkept_draft

    def _open_draft(self) -> None:
        pieces = self.sets.pieces
        self.game.open(pieces.one_sided if self.sets.one_sided.isChecked() else pieces)

    def _ask_and_save(self) -> None:
        title = tr_noop("Save the figure")
        ask_name(self.stage, title, self.picture_name(), lambda name: self.keep(name, save=True))
