"""The user's own figures: one file each, and those that are not saved yet."""

from dataclasses import dataclass, replace
from functools import cache, cached_property
from pathlib import Path
from zlib import crc32

from puzzlescope.common.i18n import tr
from puzzlescope.tangram.library.built_in import CalendarPage, Listed, slug
from puzzlescope.tangram.library.saved_files import SavedFiles, name_order
from puzzlescope.tangram.names import date_name
from puzzlescope.widgets.dialogs import shortened
from puzzlescope_core.tangram import Count, Figure, figure_from_json, figure_to_json
from puzzlescope_core.tangram.model.figure import Spot
from puzzlescope_core.tangram.model.piece_sets import PieceSet


@dataclass(eq=False)
class Entry:
    """A figure in the picker."""

    source: Figure | Listed | CalendarPage
    """Each has a name and pieces, for which a built-in figure need not be read."""
    is_mine: bool = False
    path: Path | None = None
    category: str = ""
    count: Count | None = None
    difficulty: int | None = None
    """Like the count, None until it is known."""
    has_failed: bool = False
    """Whether its search has raised an exception, so that it is not tried again unasked."""
    saved_text: str | bytes = ""
    """The file that it was read from. Earlier releases named its progress by the numbers in it."""

    def progress_key(self, pieces: PieceSet | None = None) -> str:
        """It outlasts a new name for the user's own figure or set, and tells all sets apart."""
        pieces = pieces or self.source.pieces
        figure = self.fingerprint if self.is_mine else slug(self.source.name)
        key = f"tangram {figure} {pieces.name if pieces.title else _fingerprint_of(pieces)}"
        return f"{key} one-sided" if pieces.two_sided else key

    @cached_property
    def fingerprint(self) -> str:
        return fingerprint_of(self.figure.outline, self.figure.pieces)

    @property
    def figure(self) -> Figure:
        return self.source if isinstance(self.source, Figure) else self.source.figure

    @property
    def name(self) -> str:
        """As it is shown. The user's own names are never translated."""
        if isinstance(self.source, CalendarPage):
            return date_name(*self.source.day)
        return shortened(self.source.name) if self.is_mine else tr(self.source.name)

    @property
    def is_unsaved(self) -> bool:
        return self.is_mine and self.path is None


class MyFigures:
    def __init__(self, folder: Path) -> None:
        self._files = SavedFiles(folder)
        saved = self._files.read(lambda text: (figure_from_json(text), text))
        self.entries = [Entry(one, True, path, saved_text=text) for (one, text), path in saved]
        self.entries.sort(key=lambda entry: name_order(entry.figure.name))
        self.unreadable = self._files.unreadable

    def add(self, figure: Figure) -> Entry:
        """Hold a figure, unsaved, unless it is here already."""
        entry = next((entry for entry in self.entries if entry.figure == figure), None)
        if entry is None:
            entry = Entry(figure, is_mine=True)
            self.entries.append(entry)
        return entry

    def save(self, entry: Entry, name: str) -> None:
        """Save it, or rename it."""
        figure = replace(entry.figure, name=name)
        entry.path, entry.source = self._files.write(figure_to_json(figure), entry.path), figure

    def delete(self, entry: Entry) -> None:
        if entry.path:
            self._files.delete(entry.path)
        self.entries.remove(entry)


def fingerprint_of(outline: list[list[Spot]], pieces: PieceSet) -> str:
    return f"#{crc32(repr((outline, pieces.area)).encode()):08x}"


@cache
def _fingerprint_of(pieces: PieceSet) -> str:
    corners = [[(round(x * 1e4), round(y * 1e4)) for x, y in one.outline] for one in pieces.stock]
    return f"#{crc32(repr(corners).encode()):08x}"
