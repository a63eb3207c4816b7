"""The transport bar: play, step, timeline and speed."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from puzzlescope.common.i18n import tr, tr_noop
from puzzlescope.common.painting import CENTRE
from puzzlescope.common.theme import text_zoom
from puzzlescope.playback.player import Player
from puzzlescope.playback.timeline import Timeline
from puzzlescope.widgets.canvas import Readout
from puzzlescope.widgets.controls import Button, Slider, column, row

SPEEDS = (
    0.25, 0.35, 0.5, 0.7, 1, 1.5, 2, 3, 4, 6, 8, 12, 16, 20, 30, 50, 70, 100, 150, 200, 300, 500,
    700, 1000, 1500, 2000, 3000, 5000, 7000, 10000,
)  # fmt: skip
"""Steps a second: round numbers on a logarithmic scale."""

_TIMELINE_NOTCHES = 10_000  # a Qt slider has 32 bits, and 64 discs take 2⁶⁴ − 1 moves


class Transport(QWidget):
    def __init__(
        self,
        player: Player[Any, Any],
        describe_position: Callable[[], str],
        end: Button,
        extra: Button | None,
        before_use: Callable[[], None] = lambda: None,
    ) -> None:
        super().__init__()
        self._player, self.describe_position = player, describe_position
        self._before_use = before_use
        self._shows_pause = self._is_catching_up = False
        self.restart = Button(self._restart, icon="restart", tip=tr_noop("Restart"), keys="Home")
        self.back = Button(
            lambda: self._step(-1), icon="back", tip=tr_noop("Step back"), keys="Left"
        )
        self.play = Button(self._toggle, tr_noop("Play"), icon="play", keys="Space", look="primary")
        self.forward = Button(
            lambda: self._step(1), icon="forward", tip=tr_noop("Step forward"), keys="Right"
        )
        self.end = end
        self.timeline = Timeline()
        self.speed = Slider(tr_noop("Speed"), len(SPEEDS) - 1)
        self.position = Readout(alignment=CENTRE)
        self._speed_text = Readout(alignment=CENTRE)

        self._size_for_text()
        self.timeline.setMinimumWidth(140)
        self.speed.setPageStep(3)
        buttons = row(self.restart, self.back, self.play, self.forward, end, gap=4)
        layout = row(
            buttons,
            extra or row(),
            column(self.timeline, self.position, gap=0),
            column(self.speed, self._speed_text, gap=0),
            gap=16,
        )
        layout.setStretch(2, 1)
        layout.setStretch(3, 1)
        self.setLayout(layout)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

        self.timeline.valueChanged.connect(self._scrub)
        self.speed.valueChanged.connect(lambda notch: player.set_speed(SPEEDS[notch]))
        player.stepped.connect(self.refresh)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange:
            self._size_for_text()

    def _size_for_text(self) -> None:
        self.play.setFixedWidth(round(104 * text_zoom()))
        for part in self.speed, self._speed_text:
            part.setMaximumWidth(round(168 * text_zoom()))

    def change_speed(self, notches: int) -> None:
        self.speed.setValue(self.speed.value() + notches)

    def commands(self) -> dict[str, Callable[[], object]]:
        buttons = {"play": self.play, "back": self.back, "forward": self.forward}
        buttons |= {"restart": self.restart, "end": self.end}
        return {
            **{name: button.click for name, button in buttons.items() if button.isEnabled()},
            "faster": lambda: self.change_speed(1),
            "slower": lambda: self.change_speed(-1),
        }

    def refresh(self) -> None:
        player = self._player
        self._is_catching_up &= not player.is_settled
        if player.playing != self._shows_pause:
            self._shows_pause = player.playing
            text, icon = (
                (tr_noop("Pause"), "pause") if player.playing else (tr_noop("Play"), "play")
            )
            self.play.show_as(text, icon)
        notches = _TIMELINE_NOTCHES
        if player.knows_the_end:
            span = max(player.extent, 1)  # with no steps, it would look full
            notches = min(span, notches)
            self.timeline.show_value(player.position * notches // span, notches)
            self.timeline.show_landmarks(player.script.landmarks, span)
        else:
            self.timeline.show_value(int(player.script.share_done(player.step) * notches), notches)
            self.timeline.show_landmarks((), 1)
        self.timeline.setSingleStep(max(1, notches // 200))
        self.timeline.setPageStep(max(1, notches // 10))
        self.position.say(self.describe_position())
        self.speed.show_value(SPEEDS.index(player.speed))
        chosen = tr("Speed: {speed} a second", speed=f"{player.speed:,g}")
        self._speed_text.say(tr("Full speed, for now") if player.is_rushing else chosen)

    def _toggle(self) -> None:
        self._before_use()
        if self._player.playing:
            self._player.pause()
        else:
            self._player.play()

    def _step(self, direction: int) -> None:
        self._before_use()
        self._player.step_by(direction)

    def _restart(self) -> None:
        self._before_use()
        self._player.pause()
        self._player.seek(0)

    def _scrub(self, notch: int) -> None:
        """While the length is unknown, the timeline is the share done, which may need playing."""
        player, notches = self._player, max(self.timeline.maximum(), 1)
        self._before_use()
        if self._is_catching_up:
            player.pause()
        if player.knows_the_end:
            player.seek(notch * player.extent // notches)
            return
        script, share = player.script, notch / notches
        player.seek(script.step_near(share))
        if notch:
            player.rush(lambda step: script.share_done(step) >= share)
            self._is_catching_up = True
