"""Watch mode: it joins the search to the stage, its controls and its panel."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGridLayout, QWidget

from puzzlescope.common.i18n import tr_noop
from puzzlescope.common.painting import Paint
from puzzlescope.common.theme import Theme
from puzzlescope.export.film import MOST_STEPS
from puzzlescope.export.spec import ExportSpec, Picture
from puzzlescope.narration.question import Question
from puzzlescope.playback.transport import Transport
from puzzlescope.tab_parts.code_page import CodePage
from puzzlescope.tab_parts.mode import Commands, Exports, pressable
from puzzlescope.tab_parts.pages import Pages
from puzzlescope.tab_parts.services import Services
from puzzlescope.tab_parts.watch_mode import MY_CODE, Own, WatchMode
from puzzlescope.tangram.calendar import day_of
from puzzlescope.tangram.export.search import layout_picture, layouts_spec
from puzzlescope.tangram.library.panel import LibraryPanel
from puzzlescope.tangram.narration.narrator import TangramNarrator
from puzzlescope.tangram.narration.questions import question_before
from puzzlescope.tangram.play.stage import HandStage
from puzzlescope.tangram.searches import FUNCTIONS, SearchMethod, method_of
from puzzlescope.tangram.searching.script import steps_to_a_layout
from puzzlescope.tangram.watch.pins import Pins
from puzzlescope.tangram.watch.session import SearchSession
from puzzlescope.tangram.watch.views import TangramViews
from puzzlescope.tangram.wording import STRATEGIES, board_in_words
from puzzlescope.tangram.workbook import book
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
    toggle,
)
from puzzlescope.widgets.tree_canvas import TreeCanvas
from puzzlescope_core.deferred import deferred
from puzzlescope_core.tangram import Figure, Placement, Step, Strategy
from puzzlescope_core.tangram.model.pose import pose_of
from puzzlescope_core.work import Work

if TYPE_CHECKING:
    import puzzlescope.tangram.watch.compare as watch_compare
else:
    watch_compare = deferred("puzzlescope.tangram.watch.compare")


_FIT_COUNTS = tr_noop("Show in how many ways a piece fits each corner, along its first side")


class TangramWatch(WatchMode):
    stage: Stage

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
        tip = tr_noop("Choose the strategy, compare them, or run your own code")
        self.expert = toggle(self._unfold, tr_noop("Method…"), tip=tip)
        self._for_experts = self.strategy, self.area_test, self.predict, self.compare
        self.tools = pieces, self.expert, *self._for_experts[:2], filler(), *self._for_experts[2:]
        self.spare_tools = (self.area_test,)
        tip = tr_noop("Lay pieces, to see the layouts that have them there")
        self.pin = toggle(self._begin_or_end_pinning, icon="filter", tip=tip)
        self._pin_board: QWidget | None = None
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
            self.pin,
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
        settings.remember_switch("tangram/fit_counts", self.fit_counts)
        settings.remember_switch("tangram/expert", self.expert)
        self.stage.clicked.connect(self._choose_date)
        self.predict.toggled.connect(self._unfold_if_in_use)
        self._unfold_if_in_use()

    @property
    def folded_tools(self) -> Sequence[QWidget]:
        return () if self.expert.isChecked() or self.is_guided else self._for_experts

    @cached_property
    def pins(self) -> Pins:
        pins = Pins(self.services.solver, self.session.search.figure)
        pins.began.connect(lambda: self.session.narrow(pins.found))
        pins.changed.connect(lambda: self.services.frames.in_turn(self._show_search))
        return pins

    @cached_property
    def pin_board(self) -> HandStage:
        """It lies over the stage."""
        board = self._pin_board = HandStage(self.pins, self.services.frames)
        board.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._layers.addWidget(board, 0, 0)
        return board

    @property
    def method(self) -> SearchMethod:
        """Ours, even while My code is chosen. First cavity has no area test."""
        strategy = self._our_strategy
        return SearchMethod(strategy, strategy.complete and self.area_test.isChecked())

    def enter(self) -> None:
        figure, search = self._chosen(), self.session.search
        is_same = (figure.parts, figure.pieces) == (search.figure.parts, search.figure.pieces)
        if not is_same or method_of(search) != self.method:
            self._load()

    def play_anew(self) -> None:
        self._load()
        self.player.play()

    def refresh(self) -> None:
        self._show_search()

    @property
    def narrator(self) -> TangramNarrator:
        return TangramNarrator(self.session.script, self.picture_name(), self.session.counts_fits)

    @property
    def code(self) -> "CodePage":
        return self.views.code

    def new_tree(self) -> "TreeCanvas":
        return self.views.new_tree()

    def question_before(self, step: Step) -> Work[Question | None]:
        return question_before(self.session.search, step)

    def own_scene(self) -> Paint:
        return self.pin_board.scene().paint if self.session.is_pinning else self.session.picture()

    def own_sentence(self) -> str:
        return self.pins.sentence() if self.session.is_pinning else self.session.sentence()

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
        if self.session.viewed is not None or self.session.is_pinning:
            commands["leave"] = self.session.go_back
        if self.session.is_pinning:
            commands |= {"undo": self.pins.undo, "redo": self.pins.redo}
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
            return self.with_extras(Picture(self.own_scene(), 900, 720))
        if session.compared is not None:
            return Picture(session.picture(), 1200, 640)
        return layout_picture(session.search.figure, session.gallery.layouts[session.viewed])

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
        last = self.player.reached or steps_to_a_layout(self.session.search, MOST_STEPS)
        question = tr_noop("Which steps? To export later ones, play on to them first.")
        if self.session.script.has_ended:
            question = tr_noop("Which steps?")
        return ExportSpec(
            f"{self.picture_name()}-{FUNCTIONS[self.method]}", {}, range(1, last + 1), question
        )

    def exports(self) -> Exports:
        session, name = self.session, self.picture_name()
        exports = super().exports() | {"export_worksheet": self.worksheet}
        if indices := self.views.layouts.indices:
            exports["export_layouts"] = lambda: layouts_spec(
                session.search,
                session.gallery,
                name,
                indices,
                session.name_of,
                bool(session.narrowed),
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
        self.go_back = Button(session.go_back, tr_noop("Back"), icon="back", keys="Esc")
        tip = tr_noop("Lay this layout piece by piece, and go to the step that finds it")
        self.replay = Button(session.replay, tr_noop("Replay"), tip=tip)
        self._layout_buttons = panel(row(self.go_back, STRETCH, self.replay, margin=GAP))
        self._layers = QGridLayout(self.stage)
        self._layers.setContentsMargins(0, 0, 0, 0)
        self._layers.addWidget(self._layout_buttons, 0, 0, Qt.AlignmentFlag.AlignTop)

    def _unfold(self, _: bool) -> None:
        self.rearranged.emit()

    def _unfold_if_in_use(self) -> None:
        """A choice that changes the search is never out of sight."""
        if self.method != SearchMethod(Strategy.TIGHTEST, True) or self.predict.isChecked():
            self.expert.setChecked(True)

    def _begin_or_end_pinning(self, on: bool) -> None:
        if on:
            self.pins.open(self.session.search.figure)
            return
        self.pins.close()
        if self.session.narrowed:
            self.session.return_to_search()

    def _show_pins(self) -> None:
        session = self.session
        self.pin.setChecked(session.narrowed is not None)
        is_shown = self._pin_board is not None and self._pin_board.isVisibleTo(self.stage)
        if session.is_pinning != is_shown:
            self.pin_board.setVisible(session.is_pinning)
            (self.pin_board if session.is_pinning else self.stage).setFocus()

    def _choose_date(self, point: QPointF) -> None:
        library, day = self._library, day_of(self.session.search.figure)
        if day and library.entry is library.catalogue.calendar and self.session.viewed is None:
            spot = self.session.scene().geometry(self.stage.area).view.spot(point)
            if day.with_cell_at(spot) != day:
                library.choose_day(day.with_cell_at(spot))

    def _load(self) -> None:
        self._unfold_if_in_use()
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
        watch_compare.CompareDialog(self.stage, self.services, self._chosen(), self.picture_name())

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
        self.fit_counts.setEnabled(day_of(session.search.figure) is None)
        self._show_pins()
        self.transport.refresh()
        self.next_layout.setEnabled(not self.player.at_end)
        if session.is_finishing != self._shows_stop:
            self._shows_stop = session.is_finishing
            stop, finish = ("stop", tr_noop("Stop finishing")), ("end", tr_noop("Finish now"))
            self.transport.end.show_as("", *(stop if session.is_finishing else finish))
