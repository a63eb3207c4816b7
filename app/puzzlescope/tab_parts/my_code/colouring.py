"""Colours in the editor. The whole text is read, since a comment or a string may span lines."""

from bisect import bisect_right

from PySide6.QtGui import QColor, QSyntaxHighlighter, QTextDocument

from puzzlescope.common.theme import current_theme
from puzzlescope.narration.colours import spans_of

_MOST_CHARACTERS = 20_000  # more would make typing lag


class Colouring(QSyntaxHighlighter):
    def __init__(self, document: QTextDocument) -> None:
        self._spans: list[tuple[int, int, str]] | None = None
        document.contentsChange.connect(self._forget)  # before Qt's own, which colours anew
        super().__init__(document)
        self._language = "python"

    def set_language(self, language: str) -> None:
        if language != self._language:
            self._language, self._spans = language, None
            self.rehighlight()

    def highlightBlock(self, text: str) -> None:
        block = self.currentBlock()
        first, last = block.position(), block.position() + block.length() - 1
        if self._spans is None:
            self._spans = list(spans_of(self._text(), self._language))
        state, index = -1, bisect_right(self._spans, first, key=lambda span: span[1])
        while index < len(self._spans) and self._spans[index][0] <= last:
            start, end, colour = self._spans[index]
            start, index = max(start, first), index + 1
            self.setFormat(start - first, end - start, QColor(getattr(current_theme(), colour)))
            state = len(colour) if end > last else -1
        self.setCurrentBlockState(state)  # a change makes Qt colour the next line too

    def _forget(self) -> None:
        self._spans = None

    def _text(self) -> str:
        """Return it with Qt's positions, in which a rare character counts twice."""
        document = self.document()
        text = document.toPlainText()[:_MOST_CHARACTERS] if document else ""
        return "".join("??" if character > "\uffff" else character for character in text)
