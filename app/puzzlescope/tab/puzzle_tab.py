"""What both tabs are made of: a mode switch, a stage with its sentence, side panels and a bar."""

from collections.abc import Callable, Sequence
from enum import Enum
from typing import Any

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QFocusEvent, QHideEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QSplitter, QStackedWidget, QWidget

from puzzlescope.common.i18n import tr_noop
from puzzlescope.common.painting import BODY_SIZE
from puzzlescope.export.spec import ExportSpec, Picture
from puzzlescope.playback.player import Player
from puzzlescope.playback.transport import SPEEDS, Transport
from puzzlescope.tab.hand_bar import HandBar
from puzzlescope.tab.services import Services
from puzzlescope.widgets.canvas import Canvas, Sentence
from puzzlescope.widgets.controls import GAP, Button, column, panel, row

Command = Callable[[], object]


class Mode(Enum):
    WATCH = tr_noop("Watch")
    TRY = tr_noop("Try")
    CREATE = tr_noop("Create")


class PuzzleTab(QWidget):
    key: str
    """Its name in the settings."""
    player: Player[Any, Any]
    transport: Transport
    hand_bar: HandBar

    def __init__(self, services: Services, modes: Sequence[Mode]) -> None:
        super().__init__()
        self.services = services
        self.mode = Mode.WATCH
        self.sentence = Sentence()
        self.mode_buttons = {mode: self._mode_button(mode) for mode in modes}
        self.presenting, self._shows_panels = False, True
        # A click on a control that takes no focus falls through to here, and so to the stage.
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    def assemble(
        self,
        tools: Sequence[QWidget | None],
        stages: tuple[Canvas, Canvas],
        left: QWidget | None,
        right: QWidget,
        speed: float,
    ) -> None:
        """Lay the tab out. The stages are the one for watching and the one for playing by hand."""
        self._stage_widgets = stages
        self._stages, self._bars = QStackedWidget(), QStackedWidget()
        for stage, bar in zip(stages, (self.transport, self.hand_bar), strict=True):
            stage.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
            self._stages.addWidget(stage)
            self._bars.addWidget(bar)
        self._stages.setMinimumSize(360, 240)
        self._bars.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self._toolbar = panel(row(row(*self.mode_buttons.values(), gap=2), *tools, gap=12))
        self._sides = [side for side in (left, right) if side]
        self._splitter = QSplitter(handleWidth=GAP)
        centre = panel(column(self._stages, self.sentence, gap=0))
        for widget, stretch in (left, 1), (centre, 4), (right, 1):
            if widget:
                self._splitter.addWidget(widget)
                self._splitter.setStretchFactor(self._splitter.count() - 1, stretch)
        self._splitter.setCollapsible(self._splitter.indexOf(centre), False)
        layout = column(self._toolbar, self._splitter, self._bars, margin=GAP)
        layout.setStretch(1, 1)
        self.setLayout(layout)

        settings, speed_key = self.services.settings, f"{self.key}/speed"
        self.player.set_speed(settings.get(speed_key, SPEEDS, speed))
        self.transport.speed.valueChanged.connect(lambda n: settings.set(speed_key, SPEEDS[n]))
        self.set_mode(Mode.WATCH)

    def refresh(self) -> None:
        """Bring every text and control up to date."""
        raise NotImplementedError

    def picture_name(self) -> str:
        return self.key

    def picture(self) -> Picture:
        """What is on the stage now."""
        raise NotImplementedError

    def specs(self) -> dict[str, Callable[[], ExportSpec]]:
        """What else can be exported now, by command."""
        raise NotImplementedError

    def wants_panel(self, side: QWidget) -> bool:
        return True

    def has_unsaved_work(self) -> bool:
        return False

    def commands(self) -> dict[str, Command]:
        """What the menus and the keys can do here and now."""
        if self.mode is not Mode.WATCH:
            bar = self.hand_bar
            return pressable(undo=bar.undo, redo=bar.redo, hint=bar.hint, solve=bar.solve)
        deck = self.transport
        return {
            **pressable(play=deck.play, back=deck.back, forward=deck.forward),
            **pressable(restart=deck.restart, end=deck.end),
            "faster": lambda: deck.change_speed(1),
            "slower": lambda: deck.change_speed(-1),
        }

    def set_mode(self, mode: Mode) -> None:
        self.mode = mode
        for other, button in self.mode_buttons.items():
            button.setChecked(other is mode)
        by_hand = mode is not Mode.WATCH
        if by_hand:
            self.player.pause()
        self._stages.setCurrentIndex(by_hand)
        self._bars.setCurrentIndex(by_hand)
        self.focus_stage()
        self.arrange(self.presenting, self._shows_panels)
        self.refresh()

    def arrange(self, presenting: bool, shows_panels: bool) -> None:
        self.presenting, self._shows_panels = presenting, shows_panels
        self._toolbar.setHidden(presenting)
        self._bars.setHidden(presenting)
        for side in self._sides:
            side.setVisible(shows_panels and not presenting and self.wants_panel(side))
        if layout := self.layout():
            layout.setContentsMargins(*[0 if presenting else GAP] * 4)
        self._size_sentence()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._size_sentence()

    def focus_stage(self) -> None:
        self._stage_widgets[self.mode is not Mode.WATCH].setFocus()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.focus_stage()

    def hideEvent(self, event: QHideEvent) -> None:
        self.player.pause()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.LanguageChange:
            self.refresh()

    def _size_sentence(self) -> None:
        lines_to_a_page = 26 if self.presenting else 46
        self.sentence.set_type_size(max(BODY_SIZE + 2, self.height() // lines_to_a_page))

    def _mode_button(self, mode: Mode) -> Button:
        def press() -> None:
            button.setChecked(True)  # pressing the present mode must not switch it off
            if mode is not self.mode:
                self.set_mode(mode)

        button = Button(press, mode.value, look="segment")
        button.setCheckable(True)
        return button


def pressable(**buttons: Button) -> dict[str, Command]:
    return {name: button.click for name, button in buttons.items() if button.isEnabled()}
