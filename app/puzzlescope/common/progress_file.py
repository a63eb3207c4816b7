"""Reads and writes progress.json. docs/figure-files.md has the format."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from PySide6.QtCore import QLockFile

from puzzlescope.common.files import replacing
from puzzlescope_core import PuzzleError

FORMAT = "puzzlescope-progress"
VERSION = 2

UNNAMED = ""
"""The first player, until they take a name."""

_PATIENCE_MS = 1000

Record = dict[str, Any]
Players = dict[str, dict[str, Record]]
"""By name, each player's records. A record's key names a puzzle."""


def read_players(path: Path) -> Players:
    """There is always at least one."""
    try:
        document = json.loads(path.read_bytes())
        if document["format"] != FORMAT:
            raise PuzzleError("It is not a progress file of Puzzlescope.")
        if document["version"] > VERSION:
            raise PuzzleError("It was saved by a newer Puzzlescope.")
        saved = document["players"] if document["version"] == 2 else {UNNAMED: document["records"]}
        players = {
            name: {key: dict(record.items()) for key, record in records.items()}
            for name, records in saved.items()
        }
        return players or {UNNAMED: {}}
    except FileNotFoundError:
        return {UNNAMED: {}}
    except PuzzleError:
        raise
    except OSError as error:
        raise PuzzleError("It cannot be read: {cause}.", cause=error.strerror) from error
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError) as error:
        raise PuzzleError("It is damaged. Reset the progress to start afresh.") from error


def write_players(path: Path, players: Players) -> None:
    """Until someone takes a name it is version 1, which earlier releases open."""
    document = {"format": FORMAT, "version": 2, "players": players}
    if list(players) == [UNNAMED]:
        document = {"format": FORMAT, "version": 1, "records": players[UNNAMED]}
    with replacing(path, make_folder=True) as file:
        file.write(f"{json.dumps(document)}\n".encode())


def set_aside(path: Path) -> None:
    """Keep a file that cannot be read under another name."""
    try:
        path.rename(path.with_stem(f"{path.stem}-unread-{os.urandom(4).hex()}"))
    except OSError as error:
        raise PuzzleError("Nothing was written: {cause}.", cause=error.strerror) from error


@contextmanager
def turn_to_write(path: Path) -> Iterator[None]:
    """Keeps other windows from writing between our read and our write."""
    with suppress(OSError):  # the write will say what is wrong
        path.parent.mkdir(parents=True, exist_ok=True)
    lock = QLockFile(f"{path}.lock")
    lock.tryLock(_PATIENCE_MS)  # a window that hangs must not stop this one from saving
    try:
        yield
    finally:
        lock.unlock()
