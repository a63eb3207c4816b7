"""From a file or pasted content, through the check in the dialog, to a figure.

The importer is slow to load, so that waits until the tab has been painted.
"""

from collections.abc import Callable, Generator, Iterable
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from puzzlescope.common.i18n import tr
from puzzlescope.tab.services import Services
from puzzlescope.tangram.set_choice import SetChoice
from puzzlescope.widgets.dialogs import ask_file_to_open
from puzzlescope_core.deferred import deferred
from puzzlescope_core.tangram import PIECE_SETS, Figure, Search
from puzzlescope_core.tangram.model import PieceSet
from puzzlescope_core.tangram.search import listing
from puzzlescope_core.work import Work

if TYPE_CHECKING:
    import puzzlescope.tangram.importing.dialog as importing_dialog
    import puzzlescope.tangram.importing.grid_panel as grid_panel
    import puzzlescope.tangram.importing.review as importing_review
    import puzzlescope_core.tangram.importing.for_app as importing_for_app
    from puzzlescope_core.tangram.importing.sets import DrawnSet
else:
    importing_dialog = deferred("puzzlescope.tangram.importing.dialog")
    grid_panel = deferred("puzzlescope.tangram.importing.grid_panel")
    importing_review = deferred("puzzlescope.tangram.importing.review")
    importing_for_app = deferred("puzzlescope_core.tangram.importing.for_app")


_PRELOAD_AFTER_MS = 300


class ImportFlow:
    def __init__(
        self,
        parent: QWidget,
        services: Services,
        accept: Callable[[Figure, bool], None],
        chosen: Callable[[], PieceSet] = lambda: PIECE_SETS["chinese"],
        own_sets: Callable[[], Iterable[PieceSet]] = tuple,
        keep_pieces: Callable[["DrawnSet"], object] = str,
    ) -> None:
        """`accept` gets each figure, and whether to save it. `chosen` is the set now in use."""
        self._parent, self._services, self._accept = parent, services, accept
        self._chosen, self._own_sets, self._keep_pieces = chosen, own_sets, keep_pieces
        QTimer.singleShot(_PRELOAD_AFTER_MS, parent, self._preload)

    def ask_and_import(self) -> None:
        patterns = " ".join(f"*{suffix} *{suffix.upper()}" for suffix in importing_for_app.SUFFIXES)
        filters = [f"{tr('Pictures and outlines')} ({patterns})", f"{tr('All files')} (*)"]
        title = tr("Open a figure")
        ask_file_to_open(self._parent, title, filters, self._services.folder, self.import_from)

    def import_from(
        self, source: Path | bytes, pieces: PieceSet | None = None, name: str = ""
    ) -> None:
        if self._services.open_own_file(source):
            return
        name = name or tr("Pasted figure")
        if isinstance(source, Path):
            name, self._services.folder = source.name, source.parent
        read = partial(importing_for_app.reading, source, name, to_be_shown=True)
        in_use = self._chosen()

        def first_fit() -> Generator[
            float | None, None, tuple["importing_for_app.Contents", PieceSet | None]
        ]:
            """Unless a set was asked for: the Chinese one and, failing that, the one in use."""
            contents = yield from read(pieces)
            if pieces or in_use.is_tangram or contents.is_stored:
                return contents, pieces
            if (yield from _has_its_pieces(contents)):
                return contents, pieces
            return (yield from read(in_use)), in_use

        def show(result: tuple["importing_for_app.Contents", PieceSet | None]) -> None:
            contents, used = result
            review = importing_review.Review(contents, self._services.files, partial(read, used))
            choice = SetChoice(self._own_sets, used or PIECE_SETS["chinese"])
            stem = Path(name).stem
            grid = grid_panel.GridPanel(contents, stem, used) if contents.grid else None

            def retry(other: PieceSet) -> None:
                self.import_from(grid.content if grid else source, other, name)

            importing_dialog.ImportDialog(
                self._parent, review, stem, choice, self._accept, retry, grid, self._keep_pieces
            )

        self._services.do_file_work(name, tr("Reading {name}…", name=name), first_fit(), show)

    def _preload(self) -> None:
        self._services.files.submit(map(import_module, ["puzzlescope_core.tangram.importing"]))


def _has_its_pieces(contents: "importing_for_app.Contents") -> Work[bool]:
    """Whether the file brought its own, or the usual ones fit."""
    for figure in (one.figure for one in contents.figures if one.figure and one.is_sure):
        if figure.pieces not in PIECE_SETS.values():
            return True
        for layout in listing(Search(figure)):
            if layout:
                return True
            yield
    return False
