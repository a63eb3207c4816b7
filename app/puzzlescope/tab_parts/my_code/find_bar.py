"""Find, under the editor: Enter goes to the next place, Shift+Enter back, and Esc closes it."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QTextCursor, QTextDocument
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QWidget

from puzzlescope.common.i18n import tr, tr_noop
from puzzlescope.widgets.captions import caption
from puzzlescope.widgets.controls import Button, label, row


class FindBar(QWidget):
    def __init__(self, editor: Callable[[], QPlainTextEdit]) -> None:
        super().__init__()
        self._editor, name = editor, tr_noop("Find")
        self.field = caption(QLineEdit(), "Ctrl+F", accessibleName=name, placeholderText=name)
        self.count = label(look="quiet")
        close = Button(self._close, icon="close", tip=tr_noop("Close"), keys="Esc")
        self.setLayout(row(self.field, self.count, close, gap=4, margin=2))
        self.field.textEdited.connect(lambda: self._find(is_onward=False))
        self.hide()

    def begin(self) -> None:
        if selected := self._editor().textCursor().selectedText():
            self.field.setText(selected)
        self.show()
        self.field.setFocus()
        self.field.selectAll()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._close()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._find(is_back=bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier))
        else:
            event.ignore()

    def _find(self, is_onward: bool = True, is_back: bool = False) -> None:
        """While the words are typed, the place that is found stays for as long as it fits."""
        editor, words = self._editor(), self.field.text()
        flags = QTextDocument.FindFlag.FindBackward if is_back else QTextDocument.FindFlag(0)
        start, document = editor.textCursor(), editor.document()
        if not is_onward:
            start.setPosition(start.selectionStart())
        if (found := document.find(words, start, flags)).isNull():
            ends = QTextCursor.MoveOperation
            start.movePosition(ends.End if is_back else ends.Start)
            found = document.find(words, start, flags)
        if not found.isNull():
            editor.setTextCursor(found)
        times = editor.toPlainText().lower().count(words.lower())
        self.count.setText(tr("Found: {n}", n=times) if words else "")

    def _close(self) -> None:
        self._editor().setFocus()
        self.hide()
