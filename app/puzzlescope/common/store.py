"""The one way in which people's work is saved. docs/figure-files.md has the files.

Every change is made under a lock to the file as it is at that moment, so windows can share it.
Nothing is written over a file that cannot be read: a damaged one is renamed, and a newer one is
left to its own release while we go on in a file beside it.
"""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QLockFile

from puzzlescope.common.files import replacing
from puzzlescope.common.i18n import explain, tr
from puzzlescope_core import PuzzleError
from puzzlescope_core.versioned import FileFormat, NewerFileError, read_versioned

Value = TypeVar("Value")

_PATIENCE_MS = 1000


class Store:
    """The data folder. It knows which of its files have changes that could not be written."""

    def __init__(self, folder: Path, tell: Callable[[str], object]) -> None:
        self.folder, self._tell = folder, tell
        self.behind: set[StoredFile[Any]] = set()
        self._told: set[str] = set()

    def catch_up(self) -> bool:
        """Try the failed writes again, and say whether everything is on disk now."""
        for file in list(self.behind):
            file.change(lambda value: value)
        return not self.behind

    def tell_once(self, news: str) -> None:
        if news not in self._told:
            self._told.add(news)
            self._tell(news)


class StoredFile(Generic[Value]):
    def __init__(
        self,
        store: Store,
        name: str,
        kind: FileFormat[Value],
        write: Callable[[Value], str | None],
        missing: Callable[[], Value],
    ) -> None:
        """`write` gives None for a value that needs no file, and `missing` the value of none."""
        self._store, self._kind, self._write, self._missing = store, kind, write, missing
        self._path = store.folder / name
        self._unwritten: list[Callable[[Value], Value]] = []

    def read(self) -> Value:
        """Return what it holds now, with any changes that could not be written."""
        try:
            return self._changed(self._load())
        except PuzzleError as error:
            self._warn(error)
            return self._changed(self._missing())

    def change(self, change: Callable[[Value], Value]) -> Value:
        """Return the new value. If it cannot be written, the change waits for the next try."""
        self._unwritten.append(change)
        with _turn_to_write(self._path):
            try:
                value = self._changed(self._load())
                self._save(self._write(value))
            except PuzzleError as error:
                self._store.behind.add(self)
                self._warn(error)
                return self.read()
        self._unwritten.clear()
        self._store.behind.discard(self)
        return value

    def _changed(self, value: Value) -> Value:
        for change in self._unwritten:
            value = change(value)
        return value

    def _load(self) -> Value:
        try:
            return read_versioned(self._path.read_bytes(), self._kind)
        except (FileNotFoundError, NotADirectoryError):
            return self._missing()
        except OSError as error:
            raise PuzzleError("It cannot be read: {cause}.", cause=error.strerror) from error
        except NewerFileError:
            newer, version = self._path, self._kind.version
            self._path = newer.with_suffix(f".v{version}.json")
            if not self._path.exists():
                text = tr(
                    "{name} is from a newer Puzzlescope, and is left as it is.", name=newer.name
                )
                self._store.tell_once(text)
            return self._load()
        except PuzzleError as error:
            self._set_aside(error)
            return self._missing()

    def _set_aside(self, why: PuzzleError) -> None:
        aside = self._path.with_stem(f"{self._path.stem}-unread-{os.urandom(4).hex()}")
        try:
            self._path.rename(aside)
        except OSError:
            raise why from None
        kept = tr("It is kept as {path}", path=aside)
        self._store.tell_once(f"{self._path.name}: {explain(why)} {kept}")

    def _save(self, text: str | None) -> None:
        if text is None:
            with suppress(OSError):
                self._path.unlink()
            return
        with replacing(self._path, make_folder=True) as file:
            file.write(text.encode(errors="replace"))

    def _warn(self, error: PuzzleError) -> None:
        self._store.tell_once(
            tr("Your work lasts only until the window closes. {why}", why=explain(error))
        )


@contextmanager
def _turn_to_write(path: Path) -> Iterator[None]:
    """Keep other windows from writing between our read and our write."""
    with suppress(OSError):  # the write will say what is wrong
        path.parent.mkdir(parents=True, exist_ok=True)
    lock = QLockFile(f"{path}.lock")
    lock.tryLock(_PATIENCE_MS)  # a window that hangs must not stop this one from saving
    try:
        yield
    finally:
        lock.unlock()
