"""The players, and what each has solved and begun. docs/figure-files.md has the format."""

import json
import os
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from PySide6.QtCore import QObject, Signal

from puzzlescope.common.store import Store, StoredFile
from puzzlescope_core.versioned import Document, FileFormat

FIRST_PLAYER = ""
"""The id of the player who is there before anyone is added."""

Record = dict[str, Any]


@dataclass
class _Player:
    name: str = ""
    records: dict[str, Record] = field(default_factory=dict)
    """By a key that names the puzzle."""


_Players = dict[str, _Player]
"""By an id, which outlives the name and is never used again."""


@dataclass
class _SavedProgress:
    players: _Players


def _with_players(document: Document) -> Document:
    return {"players": {FIRST_PLAYER: document["records"]}}


def _with_ids(document: Document) -> Document:
    """Answers were filed by a player's name, so that name becomes the id."""
    players = document["players"].items()
    return {"players": {name: {"name": name, "records": records} for name, records in players}}


def _nobody_yet() -> _Players:
    return {FIRST_PLAYER: _Player()}


_FORMAT: FileFormat[_Players] = FileFormat(
    "progress",
    3,
    _SavedProgress,
    lambda saved: saved.players or _nobody_yet(),
    {1: _with_players, 2: _with_ids},
)


def _written(players: _Players) -> str:
    return json.dumps(_FORMAT.head | {"players": players}, default=vars) + "\n"


class PlayerProgress(QObject):
    """A record for each puzzle that the present player has played."""

    changed = Signal()
    replaced = Signal()
    """All the records are others: they were reset, or another player's turn has come."""

    def __init__(self, store: Store, player: str = FIRST_PLAYER) -> None:
        """If there is no player with that id, the first one plays."""
        super().__init__()
        self._file = StoredFile(store, "progress.json", _FORMAT, _written, _nobody_yet)
        self._wanted = player

    @cached_property
    def _players(self) -> _Players:
        return self._file.read()

    @cached_property
    def player(self) -> str:
        """The present player's id."""
        return self._wanted if self._wanted in self._players else next(iter(self._players))

    @property
    def names(self) -> dict[str, str]:
        """By id."""
        return {key: player.name for key, player in self._players.items()}

    @property
    def name(self) -> str:
        return self._present.name

    def record(self, key: str) -> Record:
        """Its values come from a file, so whoever reads them checks them."""
        return self._present.records.get(key, {})

    def has_played(self, puzzle: str) -> bool:
        return any(key.split()[:1] == [puzzle] for key in self._present.records)

    def note(self, key: str, **values: object) -> None:
        """For values that simply replace the saved ones. An empty value is dropped."""
        if any((value or None) != self.record(key).get(name) for name, value in values.items()):
            self.amend(key, lambda _: values)

    def amend(self, key: str, new_values: Callable[[Record], Mapping[str, object]]) -> None:
        """For values that build on the saved ones, which another window may have changed."""

        def change(player: _Player, _: _Players) -> None:
            old = player.records.pop(key, {})
            if kept := {name: value for name, value in {**old, **new_values(old)}.items() if value}:
                player.records[key] = kept

        self._change(change)

    def rename_records(self, new_keys: Callable[[str], set[str]]) -> None:
        """Give each of every player's records the keys that its own has become."""

        def outdated(player: _Player) -> list[str]:
            return [key for key in player.records if new_keys(key) != {key}]

        def change(_: _Player, players: _Players) -> None:
            for player in players.values():
                for key in outdated(player):
                    old, records = player.records.pop(key), player.records
                    records.update({new: old | records.get(new, {}) for new in new_keys(key)})

        if any(map(outdated, self._players.values())):
            self._change(change)

    def choose_player(self, player: str) -> None:
        self.player = player
        self._change(lambda *_: None)
        self.replaced.emit()

    def add_player(self, name: str) -> None:
        self._players[player := os.urandom(8).hex()] = _Player(name)
        self.choose_player(player)

    def rename_player(self, name: str) -> None:
        self._change(lambda player, _: setattr(player, "name", name))

    def remove_player(self) -> None:
        leaving = self.player
        self.player = next(other for other in self._players if other != leaving)
        self._change(lambda _, players: players.pop(leaving, None))
        self.replaced.emit()

    def reset(self) -> None:
        """Forget the present player's records."""
        self._change(lambda player, _: player.records.clear())
        self.replaced.emit()

    @property
    def _present(self) -> _Player:
        return self._players[self.player]

    def _change(self, change: Callable[[_Player, _Players], object]) -> None:
        """A player whom another window has removed comes back by playing on."""
        key, name = self.player, self.name

        def applied(players: _Players) -> _Players:
            change(players.setdefault(key, _Player(name)), players)
            return players

        self._players = self._file.change(applied)
        self.changed.emit()
