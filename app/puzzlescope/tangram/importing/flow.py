"""From a file or pasted content, through the check in the dialog, to a figure.

The importer is slow to load, so that waits until the tab has been painted.
"""

from collections.abc import Callable, Generator, Iterable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from puzzlescope.common.i18n import tr
from puzzlescope.tab_parts.services import Services
from puzzlescope.tangram.file_types import SUFFIXES
from puzzlescope.tangram.importing.dialog import ImportDialog
from puzzlescope.tangram.importing.grid_panel import GridPanel
from puzzlescope.tangram.importing.review import Review
from puzzlescope.tangram.set_choice import SetChoice
from puzzlescope.widgets.dialogs import ask_file_to_open
from puzzlescope_core.tangram import PIECE_SETS, Figure, Search
from puzzlescope_core.tangram.importing.imported import Contents
from puzzlescope_core.tangram.importing.pipeline import reading
from puzzlescope_core.tangram.importing.sets.drawn_set import DrawnSet
from puzzlescope_core.tangram.model.piece_sets import PieceSet
from puzzlescope_core.tangram.search.enumeration import listing
from puzzlescope_core.work import Work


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

    def ask_and_import(self) -> None:
        patterns = " ".join(f"*{suffix} *{suffix.upper()}" for suffix in SUFFIXES)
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
        read = partial(reading, source, name, to_be_shown=True)
        in_use = self._chosen()

        def first_fit() -> Generator[float | None, None, tuple[Contents, PieceSet | None]]:
            """Unless a set was asked for: the Chinese one and, failing that, the one in use."""
            contents = yield from read(pieces)
            if pieces or in_use.is_tangram or contents.is_stored:
                return contents, pieces
            if (yield from _has_its_pieces(contents)):
                return contents, pieces
            return (yield from read(in_use)), in_use

        def show(result: tuple[Contents, PieceSet | None]) -> None:
            contents, used = result
            review = Review(contents, self._services.files, partial(read, used))
            choice = SetChoice(self._own_sets, used or PIECE_SETS["chinese"])
            stem = Path(name).stem
            grid = GridPanel(contents, stem, used) if contents.grid else None

            def retry(other: PieceSet) -> None:
                self.import_from(grid.content if grid else source, other, name)

            ImportDialog(
                self._parent, review, stem, choice, self._accept, retry, grid, self._keep_pieces
            )

        self._services.do_file_work(name, tr("Reading {name}…", name=name), first_fit(), show)


def _has_its_pieces(contents: Contents) -> Work[bool]:
    """Whether the file brought its own, or the usual ones fit."""
    for figure in (one.figure for one in contents.figures if one.figure and one.is_sure):
        if figure.pieces not in PIECE_SETS.values():
            return True
        for layout in listing(Search(figure)):
            if layout:
                return True
            yield
    return False
