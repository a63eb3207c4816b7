"""The tangram tab: it joins the picker and the controls to the search and the workbench."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from puzzlescope.common.i18n import tr, tr_noop
from puzzlescope.common.theme import Theme, current_theme
from puzzlescope.export.film import MOST_STEPS
from puzzlescope.export.spec import ExportSpec, Picture
from puzzlescope.playback.transport import Transport
from puzzlescope.tab.hand_bar import HandBar
from puzzlescope.tab.puzzle_tab import Command, Mode, PuzzleTab, pressable
from puzzlescope.tab.services import Services
from puzzlescope.tangram.export.search import film_spec, layout_picture, layouts_spec
from puzzlescope.tangram.export.sheets import worksheet_spec
from puzzlescope.tangram.library.actions import LibraryActions
from puzzlescope.tangram.library.built_in import slug
from puzzlescope.tangram.library.my_figures import Entry
from puzzlescope.tangram.library.picker import Picker
from puzzlescope.tangram.play.game import HandGame
from puzzlescope.tangram.play.stage import HandStage
from puzzlescope.tangram.watch.compare import CompareDialog
from puzzlescope.tangram.watch.panel import SearchPanel
from puzzlescope.tangram.watch.session import SearchSession
from puzzlescope.tangram.wording import SETS, STRATEGIES, figure_name
from puzzlescope.widgets.canvas import Stage
from puzzlescope.widgets.controls import GAP, STRETCH, Button, Choice, column, panel, row, switch
from puzzlescope.widgets.dialogs import ask_name
from puzzlescope_core.tangram import Figure, Layout, Search, Strategy

OPENING_FIGURE = "duck"  # backtracks a few times, soon finds a layout, and has several


class TangramTab(PuzzleTab):
    key = "tangram"

    def __init__(self, services: Services) -> None:
        super().__init__(services, tuple(Mode))
        settings = services.settings
        self.library = LibraryActions(self, services)
        self.picker = Picker(services.solver, self.library.mine)
        remembered = {_setting_of(entry): entry for entry in self.picker.entries}
        self.entry = remembered[settings.get("tangram/figure", remembered, OPENING_FIGURE)]
        self.pieces = Choice(tr_noop("Pieces"), SETS)
        self.pieces.choose(self.entry.figure.pieces)
        self.strategy = Choice(tr_noop("Strategy"), STRATEGIES)
        self.strategy.choose(settings.get("tangram/strategy", STRATEGIES, Strategy.TIGHTEST))
        self.tries = switch(
            tr_noop("Show misfits"), tr_noop("Also show each try that does not fit")
        )
        self.compare = Button(
            self._compare, tr_noop("Compare"), icon="compare", tip=tr_noop("Compare the strategies")
        )

        self.watch = SearchSession(
            services.frames, services.solver, Search(self.figure, self.strategy.value)
        )
        self.player = self.watch.player
        self.bench = HandGame(services.solver, self.figure)
        self.stage = Stage(tr_noop("Tangram"), lambda: self._paint_search)
        self.bench_stage = HandStage(self.bench, services.frames)
        self.search_panel = SearchPanel(self.watch, settings)
        self._build_bars()
        self._build_layout_buttons()
        self._library = self._build_library()
        tools = self.pieces, self.strategy, self.tries, STRETCH, self.compare
        stages = self.stage, self.bench_stage
        self.assemble(tools, stages, self._library, self.search_panel, speed=1.5)

        self.picker.chosen.connect(self.choose)
        self.library.added.connect(self._show_added)
        self.library.renamed.connect(self._remember)
        self.library.deleted.connect(lambda _: self.choose(self.picker.entries[0]))
        self.pieces.chosen.connect(self._take_pieces)
        self.strategy.chosen.connect(self._take_strategy)
        self.tries.toggled.connect(self.player.show_details)
        self.watch.changed.connect(self._show_search)
        self.watch.redrawn.connect(self.stage.update)
        self.bench.changed.connect(self._show_bench)
        self.bench.handed_over.connect(self._solve_from_here)
        settings.remember_switch("tangram/misfits", self.tries)

    @property
    def figure(self) -> Figure:
        """The chosen figure, with the chosen set if that has its area."""
        figure, pieces = self.entry.figure, self.pieces.value
        return replace(figure, pieces=pieces) if pieces in figure.piece_sets else figure

    def choose(self, entry: Entry) -> None:
        self.entry = entry
        self.pieces.show_value(entry.figure.pieces)
        self._remember(entry)
        self._restart()
        if self.mode is Mode.CREATE or self.picker.search.hasFocus():
            self.set_mode(Mode.WATCH if self.mode is Mode.CREATE else self.mode)

    def choose_built_in(self, figure: Figure) -> None:
        self.choose(next(entry for entry in self.picker.entries if entry.figure is figure))

    def set_mode(self, mode: Mode) -> None:
        if self.mode is Mode.CREATE:
            self.pieces.show_value(self.watch.search.figure.pieces)
        if mode is not Mode.WATCH and self.watch.search.given:
            self.watch.load(Search(self.figure, self.strategy.value))
        for control in self.strategy, self.tries, self.compare:
            control.setVisible(mode is Mode.WATCH)
        self.hand_bar.hint.setVisible(mode is Mode.TRY)
        self.save_creation.setVisible(mode is Mode.CREATE)
        super().set_mode(mode)
        self._open_bench()

    def wants_panel(self, side: QWidget) -> bool:
        return self.mode is not Mode.CREATE if side is self._library else self.mode is Mode.WATCH

    def has_unsaved_work(self) -> bool:
        entries = self.library.mine.entries
        return self.bench.has_unkept_draft or any(entry.is_unsaved for entry in entries)

    def refresh(self) -> None:
        entry = self.entry
        for pieces in SETS:
            fits = self.mode is Mode.CREATE or pieces in entry.figure.piece_sets
            self.pieces.allow(pieces, fits, tr("This set does not have the figure's area."))
        self.save.setVisible(entry.is_unsaved)
        self.rename.setVisible(entry.is_mine and not entry.is_unsaved)
        self.delete.setVisible(entry.is_mine)
        self.picker.mark(entry)
        self.transport.refresh()
        self.search_panel.refresh()
        self._show_search()
        self._show_bench()

    def commands(self) -> dict[str, Command]:
        commands = super().commands()
        if self.mode is Mode.WATCH:
            commands |= pressable(next_layout=self.next_layout)
            if self.watch.viewed is not None:
                commands["leave"] = self.watch.return_to_search
        if self.mode is Mode.CREATE:
            commands |= pressable(save=self.save_creation)
            commands.pop("hint", None)
        elif self.entry.is_unsaved:
            commands["save"] = self.save.click
        return commands

    def picture(self) -> Picture:
        if self.mode is not Mode.WATCH:
            return Picture(self.bench_stage.scene().paint, 900, 720)
        if self.watch.viewed is None:
            return Picture(self.watch.scene().paint, 900, 720)
        return layout_picture(self.figure, self.watch.found.layouts[self.watch.viewed])

    def picture_name(self) -> str:
        return tr("My figure") if self.mode is Mode.CREATE else figure_name(self.entry)

    def arrange(self, presenting: bool, shows_panels: bool) -> None:
        super().arrange(presenting, shows_panels)
        self._show_search()

    def specs(self) -> dict[str, Callable[[], ExportSpec]]:
        script, name = self.watch.script, figure_name(self.entry)
        if self.mode is Mode.CREATE:
            made, name = self.bench.creation, tr("My figure")
            return {"export_worksheet": lambda: worksheet_spec(made, name)} if made else {}
        specs = {"export_worksheet": lambda: worksheet_spec(self.figure, name)}
        if not script.start.is_last:
            reached = self.player.extent
            steps = range(1, (reached or MOST_STEPS) + 1)
            specs["export_film"] = lambda: film_spec(script, name, steps, current_theme())
        if indices := self.search_panel.gallery.indices:
            specs["export_layouts"] = lambda: layouts_spec(script, name, indices)
        return specs

    def _build_bars(self) -> None:
        watch, board = self.watch, self.bench_stage
        end = Button(watch.toggle_finishing, icon="end", tip=tr_noop("Finish now"), keys="End")
        self._shows_stop = False
        self.next_layout = Button(watch.next_layout, tr_noop("Next layout"), keys="L")
        self.transport = Transport(
            self.player, self._describe_position, end, self.next_layout, watch.return_to_search
        )
        self.turn = Button(board.turn, icon="turn", tip=tr_noop("Turn the piece"), keys="R")
        self.flip = Button(board.flip, icon="flip", tip=tr_noop("Flip the piece"), keys="F")
        self.save_creation = Button(
            self._save_creation, tr_noop("Save…"), icon="save", keys="Ctrl+S"
        )
        self.hand_bar = HandBar(self.bench, self.turn, self.flip, self.save_creation)

    def _build_layout_buttons(self) -> None:
        watch = self.watch
        self.back_to_search = Button(
            watch.return_to_search, tr_noop("Back to the search"), icon="back", keys="Esc"
        )
        self.replay = Button(
            watch.replay, tr_noop("Replay"), tip=tr_noop("Lay this layout piece by piece")
        )
        self.when_found = Button(
            watch.go_to_when_found,
            tr_noop("When found"),
            tip=tr_noop("Go to the step at which the search finds this layout"),
        )
        self._layout_buttons = panel(
            row(self.back_to_search, STRETCH, self.replay, self.when_found)
        )
        self.stage.setLayout(column(self._layout_buttons, STRETCH, margin=GAP))

    def _build_library(self) -> QWidget:
        shelf = self.library
        tip = tr_noop("Open a picture or an outline")
        self.open = Button(
            shelf.ask_and_import, tr_noop("Open…"), icon="open", tip=tip, keys="Ctrl+O"
        )

        def name_it() -> None:
            shelf.ask_and_save(self.entry)

        self.save = Button(name_it, icon="save", tip=tr_noop("Save the figure"), keys="Ctrl+S")
        self.rename = Button(name_it, icon="rename", tip=tr_noop("Rename the figure"))
        self.delete = Button(
            lambda: shelf.ask_and_delete(self.entry),
            icon="delete",
            tip=tr_noop("Delete the figure"),
        )
        buttons = row(self.open, STRETCH, self.save, self.rename, self.delete, gap=2)
        return panel(column(self.picker, buttons))

    def _remember(self, entry: Entry) -> None:
        self.services.settings.set("tangram/figure", _setting_of(entry))
        self.refresh()

    def _restart(self, given: Layout = ()) -> None:
        self.watch.load(Search(self.figure, self.strategy.value, given))
        self._open_bench()

    def _open_bench(self) -> None:
        if self.mode is Mode.CREATE:
            self.bench.open_editor(self.pieces.value)
        else:
            self.bench.open_puzzle(self.figure)

    def _take_pieces(self) -> None:
        if self.mode is Mode.CREATE:
            self._open_bench()
        else:
            self._restart()

    def _take_strategy(self) -> None:
        self.services.settings.set("tangram/strategy", self.strategy.value)
        self._restart(self.watch.search.given)

    def _compare(self) -> None:
        CompareDialog(self, self.services.solver, self.figure, figure_name(self.entry))

    def _show_added(self, entry: Entry) -> None:
        self.picker.search.clear()
        self.choose(entry)
        self.set_mode(Mode.WATCH)
        self.player.play()

    def _keep_creation(self, name: str, save: bool) -> None:
        if self.bench.creation:
            self.bench.mark_kept()
            self.library.add(replace(self.bench.creation, name=name), save)

    def _save_creation(self) -> None:
        title = tr_noop("Save the figure")
        ask_name(self, title, tr("My figure"), lambda name: self._keep_creation(name, save=True))

    def _solve_from_here(self, given: Layout) -> None:
        if self.mode is Mode.CREATE:
            self._keep_creation(tr("My figure"), save=False)
            return
        if len(given) < len(self.bench.laid):
            self.services.notices.tell(tr("Pieces that lead to no layout went back to the tray."))
        if not self.strategy.value.complete:  # it would forget cavities that the pieces cut off
            self.strategy.choose(Strategy.TIGHTEST)
        self.set_mode(Mode.WATCH)
        self._restart(given)
        self.player.play()

    def _paint_search(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        headroom = self._layout_buttons.height() if self._layout_buttons.isVisible() else 0
        self.watch.scene().paint(painter, rect.adjusted(0, headroom, 0, 0), theme)

    def _describe_position(self) -> str:
        position, reached = f"{self.player.position:,}", f"{self.player.extent:,}"
        whole, partial = (
            tr_noop("Step {position} of {reached}"),
            tr_noop("Step {position} of {reached} so far"),
        )
        text = whole if self.watch.script.has_ended else partial
        return tr(text, position=position, reached=reached)

    def _show_search(self) -> None:
        watch = self.watch
        if self.mode is Mode.WATCH:
            self.sentence.say(watch.sentence())
        self._layout_buttons.setVisible(watch.viewed is not None and not self.presenting)
        self.next_layout.setEnabled(not self.player.at_end)
        if watch.is_finishing != self._shows_stop:
            self._shows_stop = watch.is_finishing
            stop, finish = ("stop", tr_noop("Stop finishing")), ("end", tr_noop("Finish now"))
            self.transport.end.show_as("", *(stop if watch.is_finishing else finish))

    def _show_bench(self) -> None:
        if self.mode is Mode.WATCH:
            return
        bench, bar = self.bench, self.hand_bar
        self.sentence.say(bench.sentence(), bool(bench.overlaps) or bench.misplaced is not None)
        bar.score.say(bench.score())
        bar.undo.allow(bench.history.can_undo)
        bar.redo.allow(bench.history.can_redo)
        bar.hint.allow(not bench.is_won)
        unfinished = tr("First lay all the pieces, with no overlap.")
        self.save_creation.allow(bench.creation is not None, unfinished)
        if bench.figure:
            bar.solve.allow(not bench.is_won)
        else:
            bar.solve.allow(bench.creation is not None, unfinished)


def _setting_of(entry: Entry) -> str:
    if entry.is_mine:
        return entry.path.name if entry.path else ""
    return slug(entry.figure.name)
