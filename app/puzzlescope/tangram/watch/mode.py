"""Watch mode: it joins the search to the stage, its controls and its panel."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from puzzlescope.common.i18n import tr, tr_noop
from puzzlescope.common.painting import Paint
from puzzlescope.common.theme import Theme
from puzzlescope.export.spec import ExportSpec, Picture
from puzzlescope.narration.question import Question
from puzzlescope.playback.transport import Transport
from puzzlescope.tab.mode import Commands, Exports, pressable
from puzzlescope.tab.pages import Pages
from puzzlescope.tab.services import Services
from puzzlescope.tab.watch_mode import MY_CODE, Own, WatchMode
from puzzlescope.tangram.library.panel import LibraryPanel
from puzzlescope.tangram.narration.questions import question_before
from puzzlescope.tangram.playback.script import steps_to_a_layout
from puzzlescope.tangram.searches import FUNCTIONS, Method, method_of
from puzzlescope.tangram.watch.session import SearchSession
from puzzlescope.tangram.watch.views import TangramViews
from puzzlescope.tangram.wording import STRATEGIES, board_in_words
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
from puzzlescope_core.deferred import deferred
from puzzlescope_core.tangram import Figure, Placement, Step, Strategy
from puzzlescope_core.tangram.model import pose_of
from puzzlescope_core.work import Work

if TYPE_CHECKING:
    import puzzlescope.export.film as film
    import puzzlescope.tangram.export.search as export_search
    import puzzlescope.tangram.narration.narrator as narration_narrator
    import puzzlescope.tangram.watch.compare as compare
    import puzzlescope.tangram.workbook.book as book
    from puzzlescope.tab.code_page import CodePage
    from puzzlescope.widgets.tree_canvas import TreeCanvas
else:
    film = deferred("puzzlescope.export.film")
    export_search = deferred("puzzlescope.tangram.export.search")
    narration_narrator = deferred("puzzlescope.tangram.narration.narrator")
    compare = deferred("puzzlescope.tangram.watch.compare")
    book = deferred("puzzlescope.tangram.workbook.book")


_FIT_COUNTS = tr_noop("The number in a corner says in how many ways a piece fits there")


class TangramWatch(WatchMode):
    def __init__(
        self,
        services: Services,
        library: LibraryPanel,
        chosen: Callable[[], Figure],
        pieces: QWidget,
    ) -> None:
        super().__init__(services, "tangram")
        self._library, self._chosen = library, chosen
        settings = services.settings
        strategies: dict[Strategy | Own, str] = dict((*STRATEGIES.items(), *MY_CODE.items()))
        self.strategy = Choice(tr_noop("Strategy"), strategies)
        self.strategy.choose(settings.get("tangram/strategy", strategies, Strategy.TIGHTEST))
        self.area_test = switch(
            tr_noop("Area test"),
            tr_noop("Go back as soon as a cavity has an area that the pieces left cannot make"),
            "A",
        )
        self.area_test.setChecked(self._our_strategy is Strategy.TIGHTEST)  # as the names mean
        settings.remember_switch("tangram/area_test", self.area_test)
        self.tries = switch(
            tr_noop("Show misfits"), tr_noop("Also show each try that does not fit")
        )
        self.fit_counts = switch(tr_noop("Count the fits"), _FIT_COUNTS, "N")
        self.compare = Button(
            self._compare,
            tr_noop("Compare"),
            icon="compare",
            tip=tr_noop("Compare the strategies"),
            keys="R",
        )
        self.tools = pieces, self.strategy, self.area_test, filler(), self.predict, self.compare
        self.spare_tools = (self.area_test,)
        search = self.method.on(chosen())
        self.session = SearchSession(services.frames, services.solver, search)
        self.session.setParent(self)
        self.player = self.session.player
        self.stage = Stage(tr_noop("Tangram"), lambda: self._paint, self._describe)
        self.views = TangramViews(
            services,
            self.session,
            lambda: self.narrator,
            self.debugger,
            (self.fit_counts, self.tries),
        )
        self.pages = Pages(self.views.pages(self.wide_tree), settings, "tangram/panel")
        self.left, self.right = library, panel(column(self.pages))
        self._build_transport()
        self._build_layout_buttons()

        self.strategy.chosen.connect(self._take_strategy)
        self.area_test.toggled.connect(self.enter)
        self.fit_counts.toggled.connect(self._count_fits)
        self.tries.toggled.connect(lambda on: self.player.show_details(Placement, on))
        self.session.changed.connect(self._show_search)
        self.session.redrawn.connect(self.stage.update)
        settings.remember_switch("tangram/misfits", self.tries)
        self.fit_counts.setChecked(True)
        settings.remember_switch("tangram/fit_counts", self.fit_counts)

    @property
    def method(self) -> Method:
        """Ours, even while My code is chosen. First cavity has no area test."""
        strategy = self._our_strategy
        return Method(strategy, strategy.complete and self.area_test.isChecked())

    def enter(self) -> None:
        figure, search = self._chosen(), self.session.search
        is_same = (figure.parts, figure.pieces) == (search.figure.parts, search.figure.pieces)
        if not is_same or method_of(search) != self.method:
            self._load()

    def play_anew(self) -> None:
        self._load()
        self.player.play()

    def refresh(self) -> None:
        self.transport.refresh()
        self._show_search()

    @property
    def narrator(self) -> "narration_narrator.TangramNarrator":
        return narration_narrator.TangramNarrator(
            self.session.script, self.picture_name(), self.session.counts_fits
        )

    @property
    def code(self) -> "CodePage":
        return self.views.code

    def new_tree(self) -> "TreeCanvas":
        return self.views.new_tree()

    def question_before(self, step: Step) -> Work[Question | None]:
        return question_before(self.session.search, step)

    def own_scene(self) -> Paint:
        return self.session.picture()

    def own_sentence(self) -> str:
        return self.session.sentence()

    def commands(self) -> Commands:
        commands = super().commands() | pressable(
            next_layout=self.next_layout, compare=self.compare
        )
        commands["code_language"] = lambda: self.code.language.choose_next()
        commands["misfits"] = self.tries.toggle
        commands["fit_counts"] = self.fit_counts.toggle
        if self.area_test.isEnabled():
            commands["area_test"] = self.area_test.toggle
        commands["next_method"] = self.strategy.choose_next
        commands["puzzle_up"] = lambda: self._choose_figure(-1)
        commands["puzzle_down"] = lambda: self._choose_figure(1)
        if self.session.viewed is not None:
            commands["leave"] = self.session.return_to_search
        return commands

    def ticked(self) -> set[str]:
        switches = {
            "area_test": self.method.area_test,
            "fit_counts": self.fit_counts.isChecked(),
            "misfits": self.tries.isChecked(),
        }
        return super().ticked() | {name for name, is_on in switches.items() if is_on}

    def picture(self) -> Picture:
        session = self.session
        if session.viewed is None:
            return self.with_extras(Picture(session.picture(), 900, 720))
        if session.compared is not None:
            return Picture(session.picture(), 1200, 640)
        return export_search.layout_picture(
            session.search.figure, session.found.layouts[session.viewed]
        )

    def picture_name(self) -> str:
        return self._library.entry.name

    def worksheet(self) -> ExportSpec:
        search = self.method.on(self._chosen())
        found = self.session.found.layouts
        gallery = map(found.__getitem__, range(len(found))) if search == self.session.search else ()
        sheet = book.worksheet(search, self.picture_name(), gallery)
        if sheet.remark:
            self.services.notices.tell(sheet.remark)
        return sheet.spec()

    def steps_to_export(self) -> ExportSpec:
        """Those watched or, before any, those up to the first layout."""
        last = self.player.extent or steps_to_a_layout(self.session.search, film.MOST_STEPS)
        question = tr_noop("Which steps? To export later ones, play on to them first.")
        if self.session.script.has_ended:
            question = tr_noop("Which steps?")
        return ExportSpec(
            f"{self.picture_name()}-{FUNCTIONS[self.method]}", {}, range(1, last + 1), question
        )

    def exports(self) -> Exports:
        script, name = self.session.script, self.picture_name()
        exports = super().exports() | {"export_worksheet": self.worksheet}
        if indices := self.views.layouts.indices:
            exports["export_layouts"] = lambda: export_search.layouts_spec(
                script, name, indices, self.session.name_of
            )
        return exports

    @property
    def _our_strategy(self) -> Strategy:
        chosen = self.strategy.value
        return chosen if isinstance(chosen, Strategy) else Strategy.TIGHTEST

    def _build_transport(self) -> None:
        session = self.session
        end = Button(session.toggle_finishing, icon="end", tip=tr_noop("Finish now"), keys="End")
        self._shows_stop = False
        self.next_layout = Button(session.next_layout, tr_noop("Next layout"), keys="L")
        transport = Transport(
            self.player, session.describe_position, end, self.next_layout, session.return_to_search
        )
        self.use_transport(transport)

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

    def _load(self) -> None:
        self.session.load(self.method.on(self._chosen()))

    def _count_fits(self, on: bool) -> None:
        self.session.counts_fits = on
        self.stage.update()

    def _choose_figure(self, way: int) -> None:
        self._library.picker.grid.move_by(way)

    def _take_strategy(self) -> None:
        self.services.settings.set("tangram/strategy", self.strategy.value)
        if self.strategy.value is not Own.MY_CODE:
            self._load()

    def _compare(self) -> None:
        self.player.pause()
        compare.CompareDialog(self.stage, self.services, self._chosen(), self.picture_name())

    def _paint(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        headroom = self._layout_buttons.height() if self._layout_buttons.isVisible() else 0
        self.scene()(painter, rect.adjusted(0, headroom, 0, 0), theme)

    def _describe(self) -> str:
        scene = self.session.scene()
        placed = scene.placed if scene.arrival else scene.placed[:-1]
        poses = [pose_of(scene.figure, placement) for placement in placed]
        return board_in_words(poses, scene.figure.pieces, scene.figure.outline)

    def show_tree(self, tree: "TreeCanvas") -> None:
        self.views.show_tree(tree)

    def _show_search(self) -> None:
        session = self.session
        self.changed.emit()
        self.show_panels()
        self._layout_buttons.setVisible(session.viewed is not None)
        self.area_test.setEnabled(session.search.strategy.complete)
        self.stage.setToolTip(tr(_FIT_COUNTS) if session.counts_fits else "")
        self.next_layout.setEnabled(not self.player.at_end)
        if session.is_finishing != self._shows_stop:
            self._shows_stop = session.is_finishing
            stop, finish = ("stop", tr_noop("Stop finishing")), ("end", tr_noop("Finish now"))
            self.transport.end.show_as("", *(stop if session.is_finishing else finish))
