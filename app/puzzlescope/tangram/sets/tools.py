"""Create's tools: the choice of set, and what can be done with the user's own."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from puzzlescope.common.i18n import tr, tr_noop
from puzzlescope.tab_parts.services import Services
from puzzlescope.tangram.library.panel import LibraryPanel
from puzzlescope.tangram.library.sending import ask_and_send
from puzzlescope.tangram.names import set_name
from puzzlescope.tangram.set_choice import SetChoice
from puzzlescope.tangram.sets.cutting_dialog import CuttingDialog
from puzzlescope.tangram.sets.painting_dialog import PaintingDialog
from puzzlescope.tangram.sets.preview import PreviewDialog
from puzzlescope.widgets.controls import Button, row, switch
from puzzlescope.widgets.dialogs import ask_file_to_open, ask_name, confirm
from puzzlescope_core import PuzzleError
from puzzlescope_core.tangram import PIECE_SETS, Figure
from puzzlescope_core.tangram.hand_play.grid import grid_of_set
from puzzlescope_core.tangram.importing.sets.drawn_set import DrawnSet
from puzzlescope_core.tangram.importing.sets.set_reading import reading_set
from puzzlescope_core.tangram.model.piece_sets import PieceSet
from puzzlescope_core.tangram.model.set_file import renamed, set_to_json
from puzzlescope_core.work import Work

_PATTERNS = "*.svg *.svgz *.wkt *.geojson *.json *.txt *.csv"


class SetTools(QWidget):
    chosen = Signal()
    """`pieces` is another."""

    def __init__(self, services: Services, library: LibraryPanel, pieces: PieceSet) -> None:
        super().__init__()
        self._services, self._library, self._mine = services, library, library.sets
        self.choice = SetChoice(lambda: self._mine.saved, self._mine.current(pieces))
        self.cut = Button(self._cut, tr_noop("Cut a board…"), tip=tr_noop("Cut your own pieces"))
        tip = tr_noop("Make a figure of cells")
        self.paint = Button(self._paint, tr_noop("Paint a board…"), icon="grid", tip=tip)
        self.one_sided = switch(tr_noop("One-sided"), tr_noop("The pieces may not be flipped"))
        """For whoever has room to show it."""
        tip = tr_noop("Open a drawing of your own pieces")
        self.open = Button(self._ask_to_open, tr_noop("Open pieces…"), icon="open", tip=tip)
        self.save = Button(self._name, icon="save", tip=tr_noop("Save the set"))
        self.rename = Button(self._name, icon="rename", tip=tr_noop("Rename the set"))
        self.delete = Button(self._delete, icon="delete", tip=tr_noop("Delete the set"))
        self.send = Button(self._send, icon="send", tip=tr_noop("Save as a file to send…"))
        own = row(self.save, self.rename, self.send, self.delete, gap=2)
        self.setLayout(row(self.choice, own, self.paint, self.cut, self.open))
        self.choice.chosen.connect(lambda: self.choose(self.pieces))
        self.choose(pieces)

    @property
    def pieces(self) -> PieceSet:
        return self.choice.value

    def choose(self, pieces: PieceSet) -> None:
        pieces = self._mine.current(pieces)
        self.choice.show_value(pieces)
        is_saved = pieces in self._mine.saved
        self.save.setVisible(not is_saved and not pieces.title)
        self.rename.setVisible(is_saved)
        self.send.setVisible(not pieces.title)
        self.delete.setVisible(is_saved)
        self.paint.setVisible(grid_of_set(pieces) is not None)
        self.chosen.emit()

    def open_drawing(self, path: Path) -> None:
        self._services.folder = path.parent
        self._services.do_file_work(
            path.name,
            tr("Reading {name}…", name=path.name),
            reading_set(path),
            lambda drawn: PreviewDialog(self, drawn, self._keep),
        )

    def paste(self, content: bytes, otherwise: Callable[[], None]) -> None:
        """`otherwise` is for content that is no set of pieces."""
        name = tr("My pieces")
        self._services.do_file_work(
            name,
            tr("Reading {name}…", name=name),
            _set_in(content, name),
            lambda drawn: self.offer(drawn) if drawn else otherwise(),
        )

    def offer(self, drawn: DrawnSet) -> None:
        PreviewDialog(self, drawn, self._keep)

    def _paint(self) -> None:
        pieces = self.pieces.one_sided if self.one_sided.isChecked() else self.pieces
        if grid := grid_of_set(pieces):
            PaintingDialog(self, self._services.solver, grid, pieces, self._keep_board)

    def _keep_board(self, board: Figure) -> None:
        if self._library.add(board, save=True):
            text = tr("“{name}” is saved, for Watch and Try.", name=board.name)
            self._services.notices.mention(text)

    def _ask_to_open(self) -> None:
        filters = [f"{tr('Drawings')} ({_PATTERNS} {_PATTERNS.upper()})", f"{tr('All files')} (*)"]
        title = tr("Open a drawing of your own pieces")
        ask_file_to_open(self, title, filters, self._services.folder, self.open_drawing)

    def _cut(self) -> None:
        CuttingDialog(self, self._services.files, self._keep)

    def _keep(self, drawn: DrawnSet, name: str) -> None:
        """If the disk refuses it, it is still chosen, and can be saved later."""
        name = self._mine.free_name(name, drawn.pieces)
        pieces = renamed(drawn.pieces, name)
        is_saved = self._library.attempt(lambda: self._mine.add(pieces))
        if drawn.board:
            self._library.add(replace(drawn.board, name=name, pieces=pieces), is_saved)
        self.choose(pieces)
        if is_saved and drawn.board:
            text = tr("“{name}” is saved, with its board as a figure to Watch or Try.", name=name)
            self._services.notices.mention(text)

    def _name(self) -> None:
        pieces = self.pieces

        def rename(name: str) -> None:
            self._library.attempt(lambda: self.choose(self._mine.rename(pieces, name)))
            self._library.refresh()

        title = tr_noop("Rename the set") if self.rename.isVisible() else tr_noop("Save the set")
        ask_name(self, title, pieces.name, rename)

    def _send(self) -> None:
        ask_and_send(self, self._services, set_name(self.pieces), set_to_json(self.pieces))

    def _delete(self) -> None:
        pieces = self.pieces

        def delete() -> None:
            if self._library.attempt(lambda: self._mine.delete(pieces)):
                self.choose(PIECE_SETS["chinese"])

        question = tr("Delete “{name}”? Its figures keep their pieces.", name=set_name(pieces))
        confirm(self, question, tr_noop("Delete"), delete)


def _set_in(content: bytes, name: str) -> Work[DrawnSet | None]:
    try:
        drawn = yield from reading_set(content, name)
    except PuzzleError:  # reading it as a figure will say what is wrong
        return None
    return drawn if len(drawn.pieces.stock) > 1 else None
