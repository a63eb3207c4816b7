"""What the player has solved and begun. docs/figure-files.md has the file's format."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Signal

from puzzlescope.common.files import replacing
from puzzlescope_core import PuzzleError

FORMAT = "puzzlescope-progress"
VERSION = 1

Records = dict[str, dict[str, Any]]


class PlayerProgress(QObject):
    """A record for each puzzle that has been played. Every change is on disk at once."""

    changed = Signal()
    was_reset = Signal()
    failed = Signal(object)

    def __init__(self, path: Path) -> None:
        super().__init__()
        self._path = path
        self._records: Records | None = None
        self._has_complained = False

    def record(self, key: str) -> dict[str, Any]:
        """Its values come from a file, so whoever reads them checks them."""
        if self._records is None:
            self._records = {}
            self._attempt(lambda: None)
        return self._records.get(key, {})

    def note(self, key: str, **values: object) -> None:
        """An empty value is dropped."""

        def change() -> None:
            assert self._records is not None
            record = self._records.pop(key, {}) | values
            if kept := {name: value for name, value in record.items() if value}:
                self._records[key] = kept

        if any((value or None) != self.record(key).get(name) for name, value in values.items()):
            self._attempt(change, write=True)
            self.changed.emit()

    def reset(self) -> None:
        """This alone replaces a file that cannot be read."""
        self._records, self._has_complained = {}, False
        try:
            self._write()
        except PuzzleError as error:
            self.failed.emit(error)
        self.was_reset.emit()
        self.changed.emit()

    def _attempt(self, change: Callable[[], None], write: bool = False) -> None:
        """Another window may have written meanwhile, so the file is read again first."""
        try:
            try:
                if not self._has_complained:
                    self._records = self._read()
            finally:
                change()
            if write and not self._has_complained:
                self._write()
        except PuzzleError as error:
            self._has_complained = True
            self.failed.emit(error)

    def _read(self) -> Records:
        try:
            document = json.loads(self._path.read_bytes())
            if document["format"] == FORMAT and document["version"] > VERSION:
                raise PuzzleError("It was saved by a newer Puzzlescope.")
            return {key: dict(record.items()) for key, record in document["records"].items()}
        except FileNotFoundError:
            return {}
        except PuzzleError:
            raise
        except OSError as error:
            raise PuzzleError("It cannot be read: {cause}.", cause=error.strerror) from error
        except (ValueError, TypeError, LookupError, AttributeError, RecursionError) as error:
            raise PuzzleError("It is damaged. Reset the progress to start afresh.") from error

    def _write(self) -> None:
        document = {"format": FORMAT, "version": VERSION, "records": self._records}
        with replacing(self._path, make_folder=True) as file:
            file.write(f"{json.dumps(document)}\n".encode())
