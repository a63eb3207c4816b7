"""A text grid beside its picture: the text stays editable, and its reading can be chosen."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QPlainTextEdit, QWidget

from puzzlescope.common.i18n import explain, tr, tr_noop
from puzzlescope.common.painting import font
from puzzlescope.widgets.captions import caption
from puzzlescope.widgets.controls import column
from puzzlescope_core import PuzzleError
from puzzlescope_core.tangram.importing import Imported
from puzzlescope_core.tangram.importing.imported import Contents
from puzzlescope_core.tangram.importing.readers.grid_readings import GridReading, plain_one
from puzzlescope_core.tangram.importing.readers.text_grid import text_of
from puzzlescope_core.tangram.importing.sets.boards import grid_contents
from puzzlescope_core.tangram.model.piece_sets import PieceSet

_LONGEST_TEXT = 50_000


class GridPanel(QWidget):
    read = Signal(object)
    """The `Contents` of the text as it now stands."""

    def __init__(self, contents: Contents, name: str, pieces: PieceSet | None) -> None:
        super().__init__()
        self._name, self._pieces, self._readings = name, pieces, contents.readings
        self.text = caption(QPlainTextEdit(), accessibleName=tr_noop("The grid as text"))
        self.text.setFont(font(14, fixed=True))
        self.text.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        self.text.setTabChangesFocus(True)
        self.text.setPlainText(text_of(contents.grid))
        self.readings = caption(QComboBox(), accessibleName=tr_noop("Read it as"))
        self.readings.setPlaceholderText(tr("Choose how to read it"))
        self.setLayout(column(self.text))
        self._offer_readings()
        self.text.textChanged.connect(lambda: self._read(None))
        self.readings.activated.connect(lambda index: self._read(index + 1))

    @property
    def content(self) -> bytes:
        return self.text.toPlainText()[:_LONGEST_TEXT].encode(errors="replace")

    @property
    def chosen(self) -> GridReading | None:
        index = self.readings.currentIndex()
        return self._readings[index] if index >= 0 else None

    def _read(self, choice: int | None) -> None:
        try:
            contents = grid_contents(self.content, self._name, self._pieces, choice)
        except PuzzleError as error:
            contents = Contents([Imported(None, error)], {})
        if choice is None:
            self._readings = contents.readings
            self._offer_readings()
        self.read.emit(contents)

    def _offer_readings(self) -> None:
        self.readings.clear()
        self.readings.addItems([" ".join(map(explain, one.words)) for one in self._readings])
        self.readings.setCurrentIndex(0 if self._readings and plain_one(self._readings) else -1)
