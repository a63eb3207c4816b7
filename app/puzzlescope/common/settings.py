"""Remembered choices. A value that is not one of those allowed gives the default.

QSettings would decode any `@Variant(…)` in the file, even a pickle, so this reads plain text.
"""

from collections.abc import Iterable
from configparser import Error, RawConfigParser
from contextlib import suppress
from io import StringIO
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QAbstractButton, QComboBox

from puzzlescope.common.files import replacing
from puzzlescope_core import PuzzleError

Value = TypeVar("Value")

_GENERAL = "General"
_SAVE_AFTER_MS = 1000


class Settings:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._store, self._changes = _read(path), RawConfigParser()
        self._unsaved = QTimer(interval=_SAVE_AFTER_MS, singleShot=True)
        self._unsaved.timeout.connect(self._write)

    def get(self, key: str, allowed: Iterable[Value], default: Value) -> Value:
        stored = self.text(key)
        return next((value for value in allowed if str(value) == stored), default)

    def text(self, key: str) -> str:
        stored = self._store.get(*_place_of(key), fallback="")
        return stored.strip('"')  # older files quote a value with a comma

    def is_on(self, key: str) -> bool:
        return self.get(key, (False, True), False)

    def set(self, key: str, value: object) -> None:
        if str(value) != self.text(key):
            section, name = _place_of(key)
            for store in self._store, self._changes:
                store.read_dict({section: {name: str(value)}})
            self._unsaved.start()

    def remember_switch(self, key: str, switch: QAbstractButton) -> None:
        switch.setChecked(self.get(key, (False, True), switch.isChecked()))
        switch.toggled.connect(lambda on: self.set(key, on))

    def remember_choice(self, key: str, box: QComboBox) -> None:
        box.setCurrentIndex(self.get(key, range(box.count()), box.currentIndex()))
        box.currentIndexChanged.connect(lambda index: self.set(key, index))

    def save(self) -> None:
        if self._unsaved.isActive():
            self._unsaved.stop()
            self._write()

    def _write(self) -> None:
        """Only this window's own changes are written, so that another's are kept."""
        text, saved = StringIO(), _read(self._path)
        saved.read_dict(self._changes)
        saved.write(text, space_around_delimiters=False)
        # With nowhere to write, choices last until the window closes.
        with suppress(PuzzleError), replacing(self._path, make_folder=True) as file:
            file.write(text.getvalue().encode(errors="replace"))
            self._changes.clear()


def _read(path: Path) -> RawConfigParser:
    store = RawConfigParser(strict=False)
    with suppress(OSError, Error):  # the lines that could be read are kept
        store.read_string(f"[{_GENERAL}]\n{path.read_text('utf-8-sig', errors='replace')}")
    return store


def _place_of(key: str) -> tuple[str, str]:
    section, _, name = key.rpartition("/")
    return section or _GENERAL, name
