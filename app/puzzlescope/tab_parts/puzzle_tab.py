"""A tab: a switch between modes, and the chosen one's tools, stage, sentence, panels and bar."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QFocusEvent, QHideEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QButtonGroup, QSizePolicy, QStackedWidget, QWidget

from puzzlescope.common.i18n import tr_noop
from puzzlescope.common.painting import BODY_SIZE, RIGHT
from puzzlescope.common.theme import text_zoom
from puzzlescope.tab_parts.mode import TRY, Commands, Mode
from puzzlescope.tab_parts.panes import Panes
from puzzlescope.tab_parts.services import Services
from puzzlescope.widgets.canvas import Readout, Sentence
from puzzlescope.widgets.controls import GAP, Button, column, panel, row, toggle
from puzzlescope_core.state import State

if TYPE_CHECKING:
    from puzzlescope.tab_parts.my_code.draft import Draft

_COMPACT_BELOW, _SPARE_BELOW = 1000, 900
_LOW_BELOW = 600
_SWITCHES = (
    "area_test",
    "by_line",
    "fit_counts",
    "misfits",
    "one_sided",
    "predict",
    "wide_map",
    "wide_tree",
)
"""The only commands that a state may call, since it can come from anybody's file."""

CONTROL_TITLES = {
    "play": tr_noop("Play"),
    "forward": tr_noop("Step forward"),
    "end": tr_noop("Finish now"),
    "timeline": tr_noop("Timeline"),
    "page": tr_noop("The side panel"),
    "tree": tr_noop("Tree"),
    "predict": tr_noop("Predict"),
    "run": tr_noop("Run"),
    "hint": tr_noop("Hint"),
    "undo": tr_noop("Undo"),
    "method": tr_noop("Method"),
}
"""Of the controls that a lesson can point at in any puzzle."""


class PuzzleTab(QWidget):
    key: str
    """Its name in the settings."""
    mode: Mode
    control_titles: Mapping[str, str] = CONTROL_TITLES

    def __init__(self, services: Services) -> None:
        super().__init__()
        self.services = services
        self.sentence = Sentence()
        self.presenting, self._shows_panels, self._compact = False, True, False
        self._awake = self._is_guided = self._is_restoring = False
        self.greeted: set[str] = set()
        self._modes: list[Mode] = []
        self._mode_group = QButtonGroup(self)
        # A click on a control that takes no focus falls through to here, and so to the stage.
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    def assemble(self, usual: Mode, modes: Mapping[str, Callable[[], Mode]]) -> None:
        """The modes are by title, and none is asked for until it is needed."""
        self.mode_buttons = {title: self._mode_button(title, get) for title, get in modes.items()}
        self._tools = row(row(*self.mode_buttons.values(), gap=2), gap=12)
        self._toolbar = panel(self._tools)
        self._stages, self._bars = QStackedWidget(), QStackedWidget()
        self._stages.setMinimumSize(240, 130)
        self._bars.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self._centre = column(self._stages, self.sentence, gap=0)
        self.heading, self.counter = Readout(18), Readout(18, RIGHT)
        self._above_stage = column()
        centre = panel(column(self._above_stage, self._centre, gap=0))
        self._panes = Panes(centre, self.services.settings, self.key)
        self.mode = usual
        self._adopt(self.mode)
        self._tops = QStackedWidget()  # in a presentation, the heading takes the tools' place
        self._tops.setSizePolicy(self._bars.sizePolicy())
        self._heading_bar = panel(row(self.heading))
        for top in self._toolbar, self._heading_bar:
            self._tops.addWidget(top)
        self._page = column(self._tops, self._panes, self._bars, margin=GAP)
        self._page.setStretch(1, 1)
        self.setLayout(self._page)
        self._counter_bar = panel(row(self.counter))
        self._bars.addWidget(self._counter_bar)
        was_trying = self.services.settings.is_on(f"{self.key}/trying")
        self.set_mode(modes[TRY if was_trying else usual.title]())
        self.services.progress.replaced.connect(self._greet_if_new)

    def set_mode(self, mode: Mode) -> None:
        if mode is not self.mode:
            self.mode.leave()
        if mode not in self._modes:
            self._adopt(mode)
        self.mode = mode
        # A child comes back to the board, and not to the Play button that gives it away.
        self.services.settings.set(f"{self.key}/trying", mode.title == TRY)
        self.mode_buttons[mode.title].setChecked(True)
        self._stages.setCurrentWidget(mode.stage)
        self._rearrange()
        mode.enter()
        mode.refresh()
        self.focus_stage()

    def take_up(self, watching: Mode) -> None:
        """Another method is chosen, which may be one that another mode watches."""
        if watching is self.mode:
            watching.enter()
        elif watching.title == self.mode.title:
            self.set_mode(watching)

    def commands(self) -> Commands:
        return {"next_mode": self._choose_next_mode, **self.mode.commands()}

    def state(self) -> State:
        return replace(
            self.own_state(),
            mode=self.mode.title.lower(),
            switches=frozenset(self.mode.ticked()),
            tree_share=self._panes.share_below if self.mode.below else 0,
        )

    def restore(self, state: State) -> None:
        """Nothing plays afterwards, and no code of a learner's runs."""
        self.mode.leave()
        self.restore_puzzle(state)
        self._is_restoring = True
        self.mode_buttons[state.mode.capitalize()].setChecked(True)
        self._is_restoring = False
        for name in sorted(self.mode.ticked() ^ state.switches):
            if name in _SWITCHES and (switch := self.mode.commands().get(name)):
                switch()
        self._panes.share_below = state.tree_share
        self.restore_mode(state)

    def own_state(self) -> State:
        """Return the puzzle, and what the present mode has made of it.

        The three methods below that take a state get only the puzzle's own kind.
        """
        raise NotImplementedError

    def choose_first_puzzle(self) -> None:
        """Choose what a child should begin with."""
        raise NotImplementedError

    def has_puzzle_of(self, state: Any) -> bool:
        """Say whether that puzzle is the one on show, whatever its pieces are."""
        raise NotImplementedError

    def restore_puzzle(self, state: Any) -> None:
        """Choose the state's puzzle and method."""
        raise NotImplementedError

    def restore_mode(self, state: Any) -> None:
        """Set where the mode stands, once it is chosen and its switches are set."""
        raise NotImplementedError

    @property
    def draft(self) -> "Draft":
        """The learner's code."""
        raise NotImplementedError

    def controls(self) -> Mapping[str, QWidget]:
        """Those that a lesson can point at, by name."""
        return {}

    def show_strip(self, strip: QWidget, is_guided: bool) -> None:
        """Take a lesson's strip, from whichever tab has it. A guided learner needs no library."""
        if self._above_stage.indexOf(strip) < 0:
            self._above_stage.addWidget(strip)
        if is_guided != self._is_guided:
            self._is_guided = is_guided
            self._rearrange()
            self.mode.refresh()
        self._fit()

    def has_unsaved_work(self) -> bool:
        return any(mode.has_unsaved_work() for mode in self._modes)

    def refresh(self) -> None:
        self.mode.refresh()

    def arrange(self, presenting: bool, shows_panels: bool) -> None:
        self.presenting, self._shows_panels = presenting, shows_panels
        self._awake = False
        self._rearrange()

    def wake(self, awake: bool) -> None:
        """In a presentation, show or hide the controls. They stay while one of them is in use."""
        focus = QApplication.focusWidget()
        areas = self._toolbar, self._bars
        in_use = any(area.underMouse() or (focus and area.isAncestorOf(focus)) for area in areas)
        self._awake = awake or (self._awake and in_use)
        self._show_controls()

    def focus_stage(self) -> None:
        self.mode.stage.clearFocus()  # with any ring that Qt's own passing of the focus gave it
        self.mode.stage.setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.focus_stage()

    def hideEvent(self, event: QHideEvent) -> None:
        self.mode.leave()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.LanguageChange:
            self.refresh()
        elif event.type() == QEvent.Type.StyleChange and self._modes:
            self._fit()

    def _adopt(self, mode: Mode) -> None:
        self._modes.append(mode)
        mode.setParent(self)
        for tool in mode.tools:
            if self._tools.indexOf(tool) < 0:
                self._tools.addWidget(tool)
        mode.stage.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._stages.addWidget(mode.stage)
        self._bars.addWidget(mode.bar)
        mode.changed.connect(self._show_sentence)
        mode.rearranged.connect(self._rearrange)

    def _rearrange(self) -> None:
        mode, panels = self.mode, self._shows_panels
        mode.is_guided = self._is_guided
        for other in self._modes:
            for tool in other.tools:
                if tool not in mode.tools:
                    tool.hide()
        for index in range(2, self._centre.count()):
            if (item := self._centre.itemAt(index)) and (answers := item.widget()):
                answers.hide()
        if mode.answers:
            if self._centre.indexOf(mode.answers) < 0:
                self._centre.addWidget(mode.answers)
            mode.answers.show()
        self._panes.show_panes(
            self.presenting,
            mode.is_writing,
            left=mode.left if panels and not (self.presenting or self._is_guided) else None,
            right=mode.right if panels else None,
            below=mode.below,
        )
        if self._compact:
            self._compact_buttons()
        self._show_controls()
        self._fit()

    def _show_controls(self) -> None:
        shown = self._awake or not self.presenting
        self._tops.setCurrentWidget(self._toolbar if shown else self._heading_bar)
        self._bars.setCurrentWidget(self.mode.bar if shown else self._counter_bar)
        if self.presenting:
            self._show_sentence()

    def _fit(self) -> None:
        """To the room that there is, and the size of the text."""
        size = max(BODY_SIZE + 2, self.height() // 46) * text_zoom()
        self.sentence.set_type_size(round(size * (1.25 if self.presenting else 1)))
        has_strip = not self._above_stage.isEmpty()
        is_low = has_strip and self.height() < _LOW_BELOW * text_zoom()
        self._stages.setMinimumHeight(16 if is_low else 130)  # a lesson's words come first
        self._panes.share_room()
        if self._compact != (self.width() < _COMPACT_BELOW * text_zoom()):
            self._compact = not self._compact
            self._compact_buttons()
        spare = self.mode.spare_tools if self.width() < _SPARE_BELOW * text_zoom() else ()
        for tool in self.mode.tools:
            tool.setHidden(tool in spare or tool in self.mode.folded_tools)

    def order_focus(self) -> None:
        """Tab goes by when a widget came, which for one built later is not how they lie."""
        areas = self._toolbar, *self._panes.in_order, self._bars
        for earlier, later in pairwise(widget for area in areas for widget in _focus_chain(area)):
            QWidget.setTabOrder(earlier, later)

    def _compact_buttons(self) -> None:
        for button in self.findChildren(Button):
            button.set_compact(self._compact)

    def _show_sentence(self) -> None:
        self.sentence.say(self.mode.sentence(), self.mode.is_refusing, self.mode.occasion)
        if self.presenting:
            self.heading.say(self.mode.heading())
            self.counter.say(self.mode.counter())

    def _greet_if_new(self) -> None:
        """Whatever Watch shows, a player who has never played this puzzle starts small, once."""
        progress = self.services.progress
        is_own_choice = self.mode.title == TRY and not (self._is_restoring or self._is_guided)
        if is_own_choice and progress.player not in self.greeted:
            self.greeted.add(progress.player)
            if not progress.has_played(self.key):
                self.choose_first_puzzle()

    def _choose_next_mode(self) -> None:
        titles = list(self.mode_buttons)
        self.mode_buttons[titles[(titles.index(self.mode.title) + 1) % len(titles)]].click()

    def _mode_button(self, title: str, mode: Callable[[], Mode]) -> Button:
        def follow(checked: bool) -> None:
            """A screen reader toggles the button, without clicking it."""
            if checked and title != self.mode.title:
                self.set_mode(mode())
                self._greet_if_new()

        button = toggle(follow, title, look="segment")
        self._mode_group.addButton(button)
        return button


class FileTab(PuzzleTab):
    """A tab that takes what the user opens, drops or pastes."""

    def ask_to_open(self) -> None:
        raise NotImplementedError

    def open_source(self, source: Path | bytes) -> None:
        raise NotImplementedError

    def open_built_in(self, name: str) -> None:
        raise NotImplementedError


def _focus_chain(area: QWidget) -> list[QWidget]:
    chain, widget = [], area.nextInFocusChain()
    while widget and widget is not area:
        if area.isAncestorOf(widget) and widget.focusPolicy() & Qt.FocusPolicy.TabFocus:
            chain.append(widget)
        widget = widget.nextInFocusChain()
    return chain
