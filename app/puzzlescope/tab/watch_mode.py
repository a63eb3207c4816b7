"""What watching has in common for all puzzles: a player under the transport bar."""

from typing import Any

from puzzlescope.common.settings import Settings
from puzzlescope.playback.player import Player
from puzzlescope.playback.transport import SPEEDS, Transport
from puzzlescope.tab.mode import WATCH, Commands, Mode, pressable

_OPENING_SPEED = 1.5


class WatchMode(Mode):
    title = WATCH
    player: Player[Any, Any]

    def use_transport(self, transport: Transport, settings: Settings, puzzle: str) -> None:
        self.bar = self.transport = transport
        key = f"{puzzle}/speed"
        self.player.set_speed(settings.get(key, SPEEDS, _OPENING_SPEED))
        transport.speed.valueChanged.connect(lambda notch: settings.set(key, SPEEDS[notch]))

    def leave(self) -> None:
        self.player.pause()

    def commands(self) -> Commands:
        bar = self.transport
        return {
            **pressable(play=bar.play, back=bar.back, forward=bar.forward),
            **pressable(restart=bar.restart, end=bar.end),
            "faster": lambda: bar.change_speed(1),
            "slower": lambda: bar.change_speed(-1),
        }
