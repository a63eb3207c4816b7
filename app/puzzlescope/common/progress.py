"""What each player has solved and begun."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from puzzlescope.common.progress_file import (
    UNNAMED,
    Players,
    Record,
    read_players,
    set_aside,
    turn_to_write,
    write_players,
)
from puzzlescope_core import PuzzleError


class PlayerProgress(QObject):
    """A record for each puzzle that the present player has played.

    Every change is made to the file as it is at that moment, so that two windows can share it.
    """

    changed = Signal()
    replaced = Signal()
    """All the records are others: they were reset, or another player's turn has come."""
    failed = Signal(object)

    def __init__(self, path: Path, player: str = UNNAMED) -> None:
        """If there is no such player, the first one plays."""
        super().__init__()
        self._path, self._player = path, player
        self._known: Players | None = None
        self._is_in_memory_only = False

    @property
    def players(self) -> list[str]:
        return list(self._loaded())

    @property
    def player(self) -> str:
        self._loaded()
        return self._player

    def record(self, key: str) -> Record:
        """Its values come from a file, so whoever reads them checks them."""
        return self._loaded().get(self._player, {}).get(key, {})

    def has_played(self, puzzle: str) -> bool:
        return any(key.split()[:1] == [puzzle] for key in self._loaded().get(self._player, {}))

    def note(self, key: str, **values: object) -> None:
        """For values that simply replace the saved ones. An empty value is dropped."""
        if any((value or None) != self.record(key).get(name) for name, value in values.items()):
            self.amend(key, lambda _: values)

    def amend(self, key: str, new_values: Callable[[Record], Mapping[str, object]]) -> None:
        """For values that build on the saved ones, which another window may have changed."""

        def change(players: Players) -> None:
            records = players.setdefault(self._player, {})
            old = records.pop(key, {})
            if kept := {name: value for name, value in {**old, **new_values(old)}.items() if value}:
                records[key] = kept

        self._change(change)

    def hand_down(self, key: str, heirs: Sequence[str]) -> None:
        """Move every player's record from a key that is no longer used to each of the new ones."""

        def change(players: Players) -> None:
            for records in players.values():
                if old := records.pop(key, None):
                    records.update({heir: old | records.get(heir, {}) for heir in heirs})

        if any(key in records for records in self._loaded().values()):
            self._change(change)

    def choose_player(self, name: str) -> None:
        """A name that is not there yet makes a new player."""
        self._loaded()
        self._player = name
        self._change(lambda players: players.setdefault(name, {}))
        self.replaced.emit()

    def rename_player(self, name: str) -> None:
        def change(players: Players) -> None:
            if name not in players:
                renamed = {name if old == self._player else old: players[old] for old in players}
                players.clear()
                players.update(renamed)
                self._player = name

        self._change(change)

    def remove_player(self) -> None:
        def change(players: Players) -> None:
            players.pop(self._player, None)
            self._player = next(iter(players), UNNAMED)
            players.setdefault(self._player, {})

        self._change(change)
        self.replaced.emit()

    def reset(self) -> None:
        """Forget the present player's records. A file that cannot be read is set aside."""
        self._loaded()
        self._is_in_memory_only = False
        try:
            read_players(self._path)
        except PuzzleError:
            self._attempt(lambda: set_aside(self._path))
        self._change(lambda players: players.update({self._player: {}}))
        self.replaced.emit()

    def _loaded(self) -> Players:
        if self._known is None:
            self._known = {UNNAMED: {}}
            self._attempt(self._read)
            if self._player not in self._known:
                self._player = next(iter(self._known))
        return self._known

    def _read(self) -> None:
        self._known = read_players(self._path)

    def _change(self, change: Callable[[Players], object]) -> None:
        self._loaded()
        with turn_to_write(self._path):
            self._attempt(self._read)
            change(self._loaded())
            self._attempt(lambda: write_players(self._path, self._loaded()))
        self.changed.emit()

    def _attempt(self, use_file: Callable[[], None]) -> None:
        """After one failure the file is left alone, and progress lasts until the window closes."""
        try:
            if not self._is_in_memory_only:
                use_file()
        except PuzzleError as error:
            self._is_in_memory_only = True
            self.failed.emit(error)
