"""Remembered choices. A value that is not one of those allowed gives the default."""

from collections.abc import Iterable
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QSettings
from PySide6.QtWidgets import QAbstractButton

Value = TypeVar("Value")


class Settings:
    def __init__(self, path: Path) -> None:
        self._store = QSettings(str(path), QSettings.Format.IniFormat)

    def get(self, key: str, allowed: Iterable[Value], default: Value) -> Value:
        stored = self._store.value(key)
        return next((value for value in allowed if str(value) == stored), default)

    def set(self, key: str, value: object) -> None:
        self._store.setValue(key, str(value))

    def remember_switch(self, key: str, switch: QAbstractButton) -> None:
        switch.setChecked(self.get(key, (False, True), switch.isChecked()))
        switch.toggled.connect(lambda on: self.set(key, on))

    def save(self) -> None:
        self._store.sync()
