"""Watch mode: it joins the search to the stage, its controls and its panel."""

from collections.abc import Callable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from puzzlescope.common.i18n import tr_noop
from puzzlescope.common.theme import Theme, current_theme
from puzzlescope.export.film import MOST_STEPS
from puzzlescope.export.spec import ExportSpec, Picture
from puzzlescope.playback.transport import Transport
from puzzlescope.tab.mode import Commands, Exports, pressable
from puzzlescope.tab.services import Services
from puzzlescope.tab.watch_mode import WatchMode
from puzzlescope.tangram.export.search import film_spec, layout_picture, layouts_spec
from puzzlescope.tangram.export.sheets import worksheet_spec
from puzzlescope.tangram.library.panel import LibraryPanel
from puzzlescope.tangram.watch.compare import CompareDialog
from puzzlescope.tangram.watch.panel import SearchPanel
from puzzlescope.tangram.watch.session import SearchSession
from puzzlescope.tangram.wording import STRATEGIES
from puzzlescope.widgets.canvas import Stage
from puzzlescope.widgets.controls import (
    GAP,
    STRETCH,
    Button,
    Choice,
    column,
    filler,
    panel,
    row,
    switch,
)
from puzzlescope_core.tangram import Figure, Layout, Placement, Search, Strategy


class TangramWatch(WatchMode):
    def __init__(
        self,
        services: Services,
        library: LibraryPanel,
        chosen: Callable[[], Figure],
        pieces: QWidget,
    ) -> None:
        super().__init__()
        self._services, self._library, self._chosen = services, library, chosen
        settings = services.settings
        self.strategy = Choice(tr_noop("Strategy"), STRATEGIES)
        self.strategy.choose(settings.get("tangram/strategy", STRATEGIES, Strategy.TIGHTEST))
        self.tries = switch(
            tr_noop("Show misfits"), tr_noop("Also show each try that does not fit")
        )
        self.compare = Button(
            self._compare, tr_noop("Compare"), icon="compare", tip=tr_noop("Compare the strategies")
        )
        self.tools = pieces, self.strategy, self.tries, filler(), self.compare
        search = Search(chosen(), self.strategy.value)
        self.session = SearchSession(services.frames, services.solver, search)
        self.session.setParent(self)
        self.player = self.session.player
        self.stage = Stage(tr_noop("Tangram"), lambda: self._paint)
        self.search_panel = SearchPanel(self.session, settings)
        self.left, self.right = library, self.search_panel
        self._build_transport()
        self._build_layout_buttons()

        self.strategy.chosen.connect(self._take_strategy)
        self.tries.toggled.connect(lambda on: self.player.show_details(Placement, on))
        self.session.changed.connect(self._show_search)
        self.session.redrawn.connect(self.stage.update)
        settings.remember_switch("tangram/misfits", self.tries)

    def enter(self) -> None:
        figure, search = self._chosen(), self.session.search
        if search.given or (figure.parts, figure.pieces) != (
            search.figure.parts,
            search.figure.pieces,
        ):
            self._load()

    def play_from(self, given: Layout) -> None:
        if given and not self.strategy.value.complete:  # it would forget cavities that are cut off
            self.strategy.choose(Strategy.TIGHTEST)
        self._load(given)
        self.player.play()

    def refresh(self) -> None:
        self.transport.refresh()
        self.search_panel.refresh()
        self._show_search()

    def sentence(self) -> str:
        return self.session.sentence()

    def commands(self) -> Commands:
        commands = super().commands() | pressable(next_layout=self.next_layout)
        if self.session.viewed is not None:
            commands["leave"] = self.session.return_to_search
        return commands

    def picture(self) -> Picture:
        session = self.session
        if session.viewed is None:
            return Picture(session.scene().paint, 900, 720)
        return layout_picture(session.search.figure, session.found.layouts[session.viewed])

    def picture_name(self) -> str:
        return self._library.entry.name

    def worksheet(self) -> ExportSpec:
        search = Search(self._chosen(), self.strategy.value)
        found = self.session.found.layouts
        gallery = map(found.__getitem__, range(len(found))) if search == self.session.search else ()
        return worksheet_spec(search, self.picture_name(), gallery)

    def exports(self) -> Exports:
        script, name = self.session.script, self.picture_name()
        exports: Exports = {"export_worksheet": self.worksheet}
        if not script.start.is_last:
            steps = range(1, (self.player.extent or MOST_STEPS) + 1)
            exports["export_film"] = lambda: film_spec(script, name, steps, current_theme())
        if indices := self.search_panel.gallery.indices:
            exports["export_layouts"] = lambda: layouts_spec(script, name, indices)
        return exports

    def _build_transport(self) -> None:
        session = self.session
        end = Button(session.toggle_finishing, icon="end", tip=tr_noop("Finish now"), keys="End")
        self._shows_stop = False
        self.next_layout = Button(session.next_layout, tr_noop("Next layout"), keys="L")
        transport = Transport(
            self.player, session.describe_position, end, self.next_layout, session.return_to_search
        )
        self.use_transport(transport, self._services.settings, "tangram")

    def _build_layout_buttons(self) -> None:
        session = self.session
        self.back_to_search = Button(
            session.return_to_search, tr_noop("Back to the search"), icon="back", keys="Esc"
        )
        self.replay = Button(
            session.replay, tr_noop("Replay"), tip=tr_noop("Lay this layout piece by piece")
        )
        self.when_found = Button(
            session.go_to_when_found,
            tr_noop("When found"),
            tip=tr_noop("Go to the step at which the search finds this layout"),
        )
        self._layout_buttons = panel(
            row(self.back_to_search, STRETCH, self.replay, self.when_found)
        )
        self.stage.setLayout(column(self._layout_buttons, STRETCH, margin=GAP))

    def _load(self, given: Layout = ()) -> None:
        self.session.load(Search(self._chosen(), self.strategy.value, given))

    def _take_strategy(self) -> None:
        self._services.settings.set("tangram/strategy", self.strategy.value)
        self._load(self.session.search.given)

    def _compare(self) -> None:
        CompareDialog(self.stage, self._services.solver, self._chosen(), self.picture_name())

    def _paint(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        headroom = self._layout_buttons.height() if self._layout_buttons.isVisible() else 0
        self.session.scene().paint(painter, rect.adjusted(0, headroom, 0, 0), theme)

    def _show_search(self) -> None:
        session = self.session
        self.changed.emit()
        self._layout_buttons.setVisible(session.viewed is not None)
        self.next_layout.setEnabled(not self.player.at_end)
        if session.is_finishing != self._shows_stop:
            self._shows_stop = session.is_finishing
            stop, finish = ("stop", tr_noop("Stop finishing")), ("end", tr_noop("Finish now"))
            self.transport.end.show_as("", *(stop if session.is_finishing else finish))
