"""Bringing figures in, and saving, renaming and deleting them, with the questions that takes.

The importer is slow to load, so that waits until the tab has been painted.
"""

from collections.abc import Callable
from functools import partial
from importlib import import_module
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from puzzlescope.common.i18n import explain, tr, tr_noop
from puzzlescope.tab.services import Services
from puzzlescope.tangram.library.my_figures import Entry, MyFigures
from puzzlescope.widgets.dialogs import ask_file, ask_name, confirm
from puzzlescope_core import PuzzleError
from puzzlescope_core.tangram import Figure
from puzzlescope_core.tangram.model import PieceSet

_PRELOAD_AFTER_MS = 300


class LibraryActions(QObject):
    added = Signal(object)
    renamed = Signal(object)
    deleted = Signal(object)

    def __init__(self, tab: QWidget, services: Services) -> None:
        super().__init__(tab)
        self._tab, self._services = tab, services
        self.mine = MyFigures(services.data_folder / "figures")
        QTimer.singleShot(_PRELOAD_AFTER_MS, self, self._preload)
        if self.mine.unreadable:
            problems = (f"{path}: {explain(why)}" for path, why in self.mine.unreadable.items())
            lines = tr("Some saved figures were left untouched:"), *list(problems)[:3]
            services.notices.tell("\n".join(lines))

    def ask_and_import(self) -> None:
        from puzzlescope_core.tangram.importing.for_app import SUFFIXES

        patterns = " ".join(f"*{suffix} *{suffix.upper()}" for suffix in SUFFIXES)
        filters = {f"{tr('Pictures and outlines')} ({patterns})": "", f"{tr('All files')} (*)": ""}
        ask_file(self._tab, tr("Open a figure"), filters, self.import_from, self._services.folder)

    def import_from(self, source: Path | bytes, pieces: PieceSet | None = None) -> None:
        from puzzlescope.tangram.importing.dialog import ImportDialog
        from puzzlescope_core.tangram.importing.for_app import reading

        name = tr("Pasted figure")
        if isinstance(source, Path):
            name, self._services.folder = source.name, source.parent
        retry = partial(self.import_from, source)
        self._services.do_file_work(
            name,
            tr("Reading {name}…", name=name),
            reading(source, name, pieces),
            lambda imported: ImportDialog(self._tab, imported, pieces, self.add, retry),
        )

    def add(self, figure: Figure, save: bool) -> None:
        entry = self.mine.add(figure)
        if save:
            self._attempt(lambda: self.mine.save(entry, figure.name))
        self.added.emit(entry)

    def ask_and_save(self, entry: Entry) -> None:
        def save(name: str) -> None:
            if self._attempt(lambda: self.mine.save(entry, name)):
                self.renamed.emit(entry)

        title = tr_noop("Save the figure") if entry.is_unsaved else tr_noop("Rename the figure")
        ask_name(self._tab, title, entry.figure.name, save)

    def ask_and_delete(self, entry: Entry) -> None:
        def delete() -> None:
            if self._attempt(lambda: self.mine.delete(entry)):
                self.deleted.emit(entry)

        question = tr("Delete “{name}”? This cannot be undone.", name=entry.figure.name)
        confirm(self._tab, question, tr_noop("Delete"), delete)

    def _preload(self) -> None:
        self._services.files.submit(map(import_module, ["puzzlescope_core.tangram.importing"]))

    def _attempt(self, action: Callable[[], None]) -> bool:
        try:
            action()
        except PuzzleError as error:
            self._services.notices.tell(explain(error))
            return False
        return True
