"""The tangram tab: the choice of figure and pieces, and the modes that take them up."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property, partial
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from puzzlescope.common.i18n import tr, tr_noop
from puzzlescope.tab_parts.export_dialogs import ask_and_export
from puzzlescope.tab_parts.mode import CREATE, TRY, WATCH, Commands, Mode
from puzzlescope.tab_parts.puzzle_tab import CONTROL_TITLES, FileTab
from puzzlescope.tab_parts.services import Services
from puzzlescope.tab_parts.watch_mode import Own
from puzzlescope.tab_parts.watch_state import restore_place, restore_view, with_place, with_view
from puzzlescope.tangram import calendar
from puzzlescope.tangram.help_levels import Help
from puzzlescope.tangram.library.built_in import slug
from puzzlescope.tangram.library.my_figures import Entry
from puzzlescope.tangram.library.panel import LibraryPanel
from puzzlescope.tangram.names import set_name
from puzzlescope.tangram.play.modes import TangramTry
from puzzlescope.tangram.set_choice import SetChoice
from puzzlescope.tangram.watch.gallery_state import restore_gallery, with_gallery
from puzzlescope.tangram.watch.mode import TangramWatch
from puzzlescope_core.deferred import deferred
from puzzlescope_core.tangram import Figure, Strategy, figure_from_json, figure_to_json
from puzzlescope_core.tangram.model.piece_sets import PieceSet
from puzzlescope_core.tangram.model.set_file import set_from_json, set_to_json
from puzzlescope_core.tangram.state import TangramState

if TYPE_CHECKING:
    import puzzlescope.tangram.importing.flow as flow
    import puzzlescope.tangram.play.create_mode as create_mode
    import puzzlescope.tangram.watch.my_code as watch_my_code
    import puzzlescope.tangram.workbook.dialog as workbook_dialog
    from puzzlescope.tab_parts.my_code.draft import Draft
    from puzzlescope_core.tangram.importing.sets.drawn_set import DrawnSet
else:
    workbook_dialog = deferred("puzzlescope.tangram.workbook.dialog")
    watch_my_code = deferred("puzzlescope.tangram.watch.my_code")
    flow = deferred("puzzlescope.tangram.importing.flow")
    create_mode = deferred("puzzlescope.tangram.play.create_mode")


_PRELOAD_AFTER_MS = 300


class TangramTab(FileTab):
    key = "tangram"
    control_titles = CONTROL_TITLES | {
        "area_test": tr_noop("Area test"),
        "next_layout": tr_noop("Next layout"),
        "compare": tr_noop("Compare"),
    }

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._borrowed: list[Entry] = []
        """Figures that came with a state, whose file still has them."""
        self.library = LibraryPanel(services, self.ask_to_open)
        sets = self.library.sets
        self.pieces = SetChoice(lambda: sets.saved, sets.current(self.library.entry.figure.pieces))
        self.watch = TangramWatch(services, self.library, lambda: self.figure, self.pieces)
        self.assemble(
            self.watch,
            {WATCH: self._watching, TRY: lambda: self.trying, CREATE: lambda: self.creating},
        )
        self.watch.strategy.chosen.connect(lambda: self.take_up(self._watching()))
        self.library.chosen.connect(self._take_figure)
        self.pieces.chosen.connect(self._take_pieces)
        QTimer.singleShot(_PRELOAD_AFTER_MS, self, self._preload_importer)

    @property
    def figure(self) -> Figure:
        """The chosen figure, with the chosen set if that has its area."""
        return _with_pieces(self.library.entry.figure, self.pieces.value)

    @cached_property
    def imports(self) -> "flow.ImportFlow":
        return flow.ImportFlow(
            self,
            self.services,
            self._show_imported,
            lambda: self.figure.pieces,
            lambda: self.library.sets.saved,
            self._keep_pieces,
        )

    @cached_property
    def trying(self) -> TangramTry:
        return TangramTry(
            self.services, self.library, lambda: self.figure, self.pieces, self.watch.worksheet
        )

    @cached_property
    def creating(self) -> "create_mode.TangramCreate":
        mode = create_mode.TangramCreate(self.services, self.library, lambda: self.figure)
        mode.game.handed_over.connect(self._solve_creation)
        mode.sets.chosen.connect(self._show_pieces)
        return mode

    @cached_property
    def my_code(self) -> "watch_my_code.MyTiler":
        strategy = self.watch.strategy
        mode = watch_my_code.MyTiler(
            self.services, self.library, lambda: self.figure, self.pieces, strategy
        )
        mode.pasted_a_figure.connect(self.open_source)
        return mode

    def set_mode(self, mode: Mode) -> None:
        self.library.picker.grid.show_counts(mode.title != TRY)
        super().set_mode(mode)

    def ask_to_open(self) -> None:
        self.imports.ask_and_import()

    def open_source(self, source: Path | bytes) -> None:
        """In Create, several shapes that are pasted are a set of pieces."""
        if self.mode.title == CREATE and isinstance(source, bytes):
            self.creating.sets.paste(source, lambda: self.imports.import_from(source))
        else:
            self.imports.import_from(source)

    def open_built_in(self, name: str) -> None:
        self.greeted.add(self.services.progress.player)  # who has asked for this very figure
        self.library.choose_built_in(name)

    def commands(self) -> Commands:
        saving: Commands = {"save": self.library.save.click}
        own: Commands = {"workbook": self._make_workbook, "print": self._make_workbook}
        if self.pieces in self.mode.tools:
            own["next_variant"] = self.pieces.choose_next
        return own | (saving if self.library.entry.is_unsaved else {}) | super().commands()

    def has_unsaved_work(self) -> bool:
        own = (entry for entry in self.library.mine.entries if entry not in self._borrowed)
        return super().has_unsaved_work() or any(entry.is_unsaved for entry in own)

    def own_state(self) -> TangramState:
        state, watch = TangramState(figure=figure_to_json(self.figure)), self.watch
        if self.mode.title == TRY:
            return replace(state, board=self.trying.game.board, help=str(self.trying.help.value))
        if self.mode.title == CREATE:
            mode = self.creating
            return replace(state, board=mode.game.board, pieces=set_to_json(mode.sets.pieces))
        state = replace(state, method=str(watch.strategy.value))
        if self.mode is watch:
            return with_gallery(with_place(state, watch, watch.code.language), watch.session)
        return replace(with_view(state, self.my_code), code=self.my_code.source)

    def choose_first_puzzle(self) -> None:
        """A figure that the user has brought is there to be tried."""
        if not self.library.entry.is_mine:
            self.library.choose(self.library.catalogue.rungs[0])

    def has_puzzle_of(self, state: TangramState) -> bool:
        return state.figure_name == self.library.entry.source.name

    def restore_puzzle(self, state: TangramState) -> None:
        if state.figure != figure_to_json(self.figure):
            self._choose_figure(figure_from_json(state.figure))
        if state.mode == WATCH.lower():
            strategies = {str(one): one for one in self.watch.strategy.options}
            self.watch.strategy.choose(strategies.get(state.method, Strategy.TIGHTEST))

    def restore_mode(self, state: TangramState) -> None:
        if self.mode is self.watch:
            watch, session = self.watch, self.watch.session
            session.load(session.search)  # with nothing found ahead
            restore_place(
                state, watch, lambda: watch.code.language, lambda: restore_gallery(state, session)
            )
        elif self.mode.title == WATCH:
            restore_view(state, self.my_code)
            self.my_code.restore(state.code)
        elif self.mode.title == TRY:
            self.trying.restore(Help(state.help), state.board)
        else:
            pieces = set_from_json(state.pieces) if state.pieces else self.figure.pieces
            self.creating.restore(self.library.sets.current(pieces), state.board)

    @property
    def draft(self) -> "Draft":
        return self.my_code.code.draft

    def controls(self) -> Mapping[str, QWidget]:
        watch = self.watch
        choices = {"method": watch.strategy, "area_test": watch.area_test}
        buttons = {"next_layout": watch.next_layout, "compare": watch.compare}
        return {**choices, **buttons, **self.mode.controls()}

    def refresh(self) -> None:
        self.library.refresh()
        super().refresh()

    def _preload_importer(self) -> None:
        self.services.files.submit(map(import_module, ["puzzlescope_core.tangram.importing"]))

    def _choose_figure(self, figure: Figure) -> None:
        """The library's own, if it has that very figure."""
        library, text = self.library, figure_to_json(figure)
        pieces = library.sets.current(figure.pieces)
        if day := calendar.day_named(slug(figure.name)):
            library.catalogue.turn_calendar_to(day)
        named = (entry for entry in library.catalogue.entries if entry.source.name == figure.name)
        same = (one for one in named if figure_to_json(_with_pieces(one.figure, pieces)) == text)
        if entry := next(same, None):
            library.choose(entry)
        else:
            self._borrowed.append(library.mine.add(figure))
            library.add(figure, save=False)
        if pieces is not self.pieces.value and pieces in library.entry.figure.piece_sets:
            self.pieces.show_value(pieces)
            self.mode.enter()

    def _make_workbook(self) -> None:
        workbook_dialog.WorkbookDialog(
            self, self.services, self.library, partial(ask_and_export, self, self.services)
        )

    def _show_pieces(self) -> None:
        self.pieces.show_value(self.library.sets.current(self.figure.pieces))

    def _take_pieces(self) -> None:
        """A set that does not suit the figure brings up its own first figure, or else Create.

        Try is never left.
        """
        pieces = self.pieces.value
        self.services.notices.move_on()
        if pieces in self.library.entry.figure.piece_sets:
            self.mode.enter()
        elif self.library.choose_first_of(pieces):
            if pieces.about:
                self.services.notices.mention(tr(pieces.about))
        elif self.mode.title == TRY:
            self._show_pieces()
            text = tr("“{name}” has no figure yet. Lay one in Create.", name=set_name(pieces))
            self.services.notices.mention(text)
        else:
            self.set_mode(self.creating)
            self.creating.sets.choose(pieces)
            text = tr("“{name}” has no figure yet. Lay one here.", name=set_name(pieces))
            self.services.notices.mention(text)

    def _take_figure(self) -> None:
        self.services.notices.move_on()
        self.pieces.show_value(self.library.sets.current(self.library.entry.figure.pieces))
        self.mode.enter()
        if self.library.picker.search.hasFocus():
            self.focus_stage()

    def _show_imported(self, figure: Figure, save: bool) -> None:
        """Someone who is trying figures is not shown the answer."""
        self.library.add(figure, save)
        if self.mode.title != TRY:
            self._watch()

    def _keep_pieces(self, drawn: "DrawnSet") -> None:
        self.set_mode(self.creating)
        self.creating.sets.offer(drawn)

    def _solve_creation(self) -> None:
        self.creating.keep(tr("My figure"), save=False)
        self._watch()

    def _watch(self) -> None:
        """Solve was pressed, and a learner's code would only wait for Run."""
        if self.watch.strategy.value is Own.MY_CODE:
            self.watch.strategy.choose(Strategy.TIGHTEST)
        self.set_mode(self.watch)
        self.watch.play_anew()

    def _watching(self) -> Mode:
        return self.my_code if self.watch.strategy.value is Own.MY_CODE else self.watch


def _with_pieces(figure: Figure, pieces: PieceSet) -> Figure:
    return replace(figure, pieces=pieces) if pieces in figure.piece_sets else figure


TAB = TangramTab
