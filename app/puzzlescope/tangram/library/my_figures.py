"""The user's own figures: one file each, and those that are not saved yet."""

import os
from dataclasses import dataclass, replace
from pathlib import Path

from puzzlescope.common.files import replacing
from puzzlescope.common.i18n import tr
from puzzlescope.widgets.dialogs import shortened
from puzzlescope_core import PuzzleError
from puzzlescope_core.tangram import Figure, figure_from_json, figure_to_json


@dataclass(eq=False)
class Entry:
    """A figure in the picker."""

    figure: Figure
    is_mine: bool = False
    path: Path | None = None

    @property
    def name(self) -> str:
        """As it is shown. The user's own names are never translated."""
        return shortened(self.figure.name) if self.is_mine else tr(self.figure.name)

    @property
    def is_unsaved(self) -> bool:
        return self.is_mine and self.path is None


class MyFigures:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.entries: list[Entry] = []
        self.unreadable: dict[Path, PuzzleError] = {}
        """These files are never written to or deleted."""
        for path in self._files():
            try:
                self.entries.append(Entry(figure_from_json(path.read_bytes()), True, path))
            except PuzzleError as error:
                self.unreadable[path] = error
            except OSError as error:
                self.unreadable[path] = _unreadable(error)
        self.entries.sort(key=lambda entry: entry.figure.name.casefold())

    def add(self, figure: Figure) -> Entry:
        """Hold a figure, unsaved, unless it is here already."""
        entry = next((entry for entry in self.entries if entry.figure == figure), None)
        if entry is None:
            entry = Entry(figure, is_mine=True)
            self.entries.append(entry)
        return entry

    def save(self, entry: Entry, name: str) -> None:
        """Save it, or rename it. The name is inside the file, so either is one atomic write."""
        figure = replace(entry.figure, name=name)
        path = entry.path or self._folder / f"{os.urandom(16).hex()}.json"
        with replacing(path, make_folder=True) as file:
            file.write(f"{figure_to_json(figure)}\n".encode())
        entry.figure, entry.path = figure, path

    def delete(self, entry: Entry) -> None:
        try:
            if entry.path:
                entry.path.unlink(missing_ok=True)
        except OSError as error:
            raise PuzzleError("It cannot be deleted: {cause}.", cause=error.strerror) from error
        self.entries.remove(entry)

    def _files(self) -> list[Path]:
        try:
            return sorted(path for path in self._folder.iterdir() if path.suffix == ".json")
        except FileNotFoundError:  # nothing has been saved yet
            return []
        except OSError as error:
            self.unreadable[self._folder] = _unreadable(error)
            return []


def _unreadable(error: OSError) -> PuzzleError:
    return PuzzleError("It cannot be read: {cause}.", cause=error.strerror)
