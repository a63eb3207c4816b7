"""Try and Create: each joins its game to the board and the bar."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from puzzlescope.common.i18n import tr, tr_noop
from puzzlescope.export.spec import ExportSpec, Picture
from puzzlescope.tab_parts.hand_mode import HandMode
from puzzlescope.tab_parts.mode import Commands, Exports, pressable
from puzzlescope.tab_parts.players import PlayerButton
from puzzlescope.tab_parts.services import Services
from puzzlescope.tangram.calendar import day_of
from puzzlescope.tangram.help_levels import Help
from puzzlescope.tangram.library.panel import LibraryPanel
from puzzlescope.tangram.names import HELP_LEVELS
from puzzlescope.tangram.play.cover_game import CoverGame
from puzzlescope.tangram.play.record import FigureRecord
from puzzlescope.tangram.play.stage import HandStage
from puzzlescope.widgets.controls import Button, Choice, filler, panel, row
from puzzlescope_core.tangram import Figure
from puzzlescope_core.tangram.model.figure import Spot
from puzzlescope_core.tangram.state import Board


class BoardMode(HandMode):
    stage: HandStage

    def heading(self) -> str:
        return self.picture_name()

    def picture(self) -> Picture:
        return Picture(self.stage.scene().paint, 900, 720)


class TangramTry(BoardMode):
    def __init__(
        self,
        services: Services,
        library: LibraryPanel,
        chosen: Callable[[], Figure],
        pieces: QWidget,
        sheet: Callable[[], ExportSpec],
    ) -> None:
        self._services = services
        self._library, self._chosen, self._worksheet = library, chosen, sheet
        level = self._help_for(chosen())
        game = CoverGame(services.solver, services.frames, chosen(), self._record(), level)
        text, tip = tr_noop("Next figure"), tr_noop("One that is not solved yet")
        onward = Button(
            self._next_figure, text, icon="forward", tip=tip, keys="Ctrl+N", look="primary"
        )
        super().__init__(game, HandStage(game, services.frames), onward=onward)
        self.game, self.help = game, Choice(tr_noop("Help"), HELP_LEVELS)
        self.help.choose(level)
        self.next = Button(self._next_figure, text, icon="forward", tip=tip, keys="Ctrl+N")
        self.player = PlayerButton(services)
        holder = panel(row(self.next))  # the tab shows each tool, but Next figure comes and goes
        self.left, self.tools = library, (pieces, self.help, filler(), holder, self.player)
        self.help.chosen.connect(self._take_help)
        self.stage.tapped.connect(self._choose_date)
        services.progress.replaced.connect(game.forget)

    def enter(self) -> None:
        self.help.show_value(self._help_for(self._chosen()))
        self.game.open(self._chosen(), self._record(), self.help.value)

    def refresh(self) -> None:
        # Once it is won the bar offers it. News of the game may also come in another mode.
        self.next.setHidden(self.game.is_won or self.is_guided or self.stage.isHidden())
        super().refresh()

    def commands(self) -> Commands:
        return super().commands() | pressable(next_figure=self.next)

    def restore(self, level: Help, board: Board | None) -> None:
        self.help.choose(level)
        if board is not None:
            self.game.restore(board)

    def _help_for(self, figure: Figure) -> Help:
        key, usual = _help_setting(figure)
        return self._services.settings.get(key, Help, usual)

    def _take_help(self) -> None:
        self._services.settings.set(_help_setting(self.game.figure)[0], self.help.value)
        self.game.set_help(self.help.value)

    def _choose_date(self, spot: Spot) -> None:
        """Only before the player has begun, so that a stray tap does not clear the board."""
        day = (
            day_of(self.game.figure)
            if self._library.entry is self._library.catalogue.calendar
            else None
        )
        if day and self.game.is_untouched and day.with_cell_at(spot) != day:
            self._library.choose_day(day.with_cell_at(spot))

    def _record(self) -> FigureRecord:
        figure = self._chosen()
        return FigureRecord(
            self._services.progress, self._library.entry.progress_key(figure.pieces), figure
        )

    def _next_figure(self) -> None:
        if not self._library.choose_next_unsolved(easier=self.game.was_too_hard):
            self._services.notices.mention(tr("Every other figure for these pieces is solved!"))

    def picture_name(self) -> str:
        return self._library.entry.name

    def exports(self) -> Exports:
        return {"export_worksheet": self._worksheet}


def _help_setting(figure: Figure) -> tuple[str, Help]:
    """Its key and its usual value. A glimpse of the lines would spoil some puzzles for good."""
    if figure.pieces.title and figure.pieces.name in ("t-puzzle", "calendar", "pentominoes"):
        return f"tangram/help_{figure.pieces.name}", Help.SILHOUETTE
    return "tangram/help", Help.LINES
