"""A tab: a switch between modes, and the chosen one's tools, stage, sentence, panels and bar."""

from collections.abc import Callable, Mapping
from itertools import pairwise
from pathlib import Path

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QFocusEvent, QHideEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QSplitter, QStackedWidget, QWidget

from puzzlescope.common.painting import BODY_SIZE
from puzzlescope.tab.mode import Commands, Mode
from puzzlescope.tab.services import Services
from puzzlescope.widgets.canvas import Sentence
from puzzlescope.widgets.controls import GAP, Button, column, panel, row

_COMPACT_BELOW = 940


class PuzzleTab(QWidget):
    mode: Mode

    def __init__(self, services: Services) -> None:
        super().__init__()
        self.services = services
        self.sentence = Sentence()
        self.presenting, self._shows_panels, self._compact = False, True, False
        self._modes: list[Mode] = []
        # A click on a control that takes no focus falls through to here, and so to the stage.
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    def assemble(self, modes: Mapping[str, Callable[[], Mode]]) -> None:
        """By title. The first is shown, and the others are not asked for until they are chosen."""
        self.mode_buttons = {title: self._mode_button(title, get) for title, get in modes.items()}
        self._tools = row(row(*self.mode_buttons.values(), gap=2), gap=12)
        self._toolbar = panel(self._tools)
        self._stages, self._bars = QStackedWidget(), QStackedWidget()
        self._stages.setMinimumSize(240, 150)
        self._bars.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self._splitter = QSplitter(handleWidth=GAP)
        self._centre = panel(column(self._stages, self.sentence, gap=0))
        self.mode = next(iter(modes.values()))()
        self._adopt(self.mode)
        self._page = column(self._toolbar, self._splitter, self._bars, margin=GAP)
        self._page.setStretch(1, 1)
        self.setLayout(self._page)
        self.set_mode(self.mode)

    def set_mode(self, mode: Mode) -> None:
        if mode is not self.mode:
            self.mode.leave()
        if mode not in self._modes:
            self._adopt(mode)
            self._order_focus()
            self._compact_buttons()
        self.mode = mode
        for title, button in self.mode_buttons.items():
            button.setChecked(title == mode.title)
        self._stages.setCurrentWidget(mode.stage)
        self._bars.setCurrentWidget(mode.bar)
        self.arrange(self.presenting, self._shows_panels)
        mode.enter()
        mode.refresh()
        self.focus_stage()

    def commands(self) -> Commands:
        return self.mode.commands()

    def has_unsaved_work(self) -> bool:
        return any(mode.has_unsaved_work() for mode in self._modes)

    def refresh(self) -> None:
        self.mode.refresh()

    def arrange(self, presenting: bool, shows_panels: bool) -> None:
        self.presenting, self._shows_panels = presenting, shows_panels
        mode = self.mode
        sides = (mode.left, mode.right) if shows_panels and not presenting else ()
        shown = {widget for widget in (*mode.tools, *sides) if widget}
        for other in self._modes:
            for widget in *other.tools, other.left, other.right:
                if widget and widget not in shown:
                    widget.hide()
        for widget in shown:
            widget.show()
        self._toolbar.setHidden(presenting)
        self._bars.setHidden(presenting)
        self._page.setContentsMargins(*[0 if presenting else GAP] * 4)
        self._size_sentence()

    def focus_stage(self) -> None:
        self.mode.stage.setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._size_sentence()
        if self._compact != (self.width() < _COMPACT_BELOW):
            self._compact = not self._compact
            self._compact_buttons()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.focus_stage()

    def hideEvent(self, event: QHideEvent) -> None:
        self.mode.leave()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.LanguageChange:
            self.refresh()

    def _adopt(self, mode: Mode) -> None:
        self._modes.append(mode)
        mode.setParent(self)
        for tool in mode.tools:
            if self._tools.indexOf(tool) < 0:
                self._tools.addWidget(tool)
        mode.stage.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._stages.addWidget(mode.stage)
        self._bars.addWidget(mode.bar)
        splitter = self._splitter
        for pane, index, stretch in (mode.left, 0, 1), (self._centre, -1, 4), (mode.right, -1, 1):
            if pane and splitter.indexOf(pane) < 0:
                splitter.insertWidget(index, pane)
                splitter.setStretchFactor(splitter.indexOf(pane), stretch)
        splitter.setCollapsible(splitter.indexOf(self._centre), False)
        mode.changed.connect(self._show_sentence)

    def _order_focus(self) -> None:
        """Tab goes by when a widget came, which for a mode built later is not how they lie."""
        areas = [
            self._toolbar,
            *map(self._splitter.widget, range(self._splitter.count())),
            self._bars,
        ]
        chain = [widget for area in areas if area for widget in _focus_chain(area)]
        for earlier, later in pairwise(chain):
            QWidget.setTabOrder(earlier, later)

    def _compact_buttons(self) -> None:
        for button in self.findChildren(Button):
            button.set_compact(self._compact)

    def _show_sentence(self) -> None:
        self.sentence.say(self.mode.sentence(), self.mode.is_refusing)

    def _size_sentence(self) -> None:
        lines_to_a_page = 26 if self.presenting else 46
        self.sentence.set_type_size(max(BODY_SIZE + 2, self.height() // lines_to_a_page))

    def _mode_button(self, title: str, mode: Callable[[], Mode]) -> Button:
        def press() -> None:
            button.setChecked(True)  # pressing the present mode must not switch it off
            if title != self.mode.title:
                self.set_mode(mode())

        button = Button(press, title, look="segment")
        button.setCheckable(True)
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
