"""Python's colours in the editor. It goes a line at a time, since half-typed code has no tokens."""

import re
from keyword import kwlist

from PySide6.QtGui import QColor, QSyntaxHighlighter

from puzzlescope.common.theme import current_theme

_LONG_QUOTES = '"""', "'''"
_LONGEST_LINE = 2000
_MOST_LINES = 3000  # more is a program's output
_TOKENS = re.compile(
    r"(?P<quiet>#.*)"
    r"|(?P<long>\b[fFrRbB]{1,2}(?:\"\"\"|''')|\"\"\"|''')"
    r"|(?P<literal>(?:\b[fFrRbB]{1,2})?(?:\"(?:\\.|[^\"\\])*\"?|'(?:\\.|[^'\\])*'?)|\b\d[\d_.]*)"
    rf"|(?P<keyword>\b(?:{'|'.join(kwlist)})\b)"
    r"|(?P<mark>\b[^\W\d]\w*(?=\())"
)
"""Each group but `long` is named after its colour in the theme."""


class Colouring(QSyntaxHighlighter):
    """A line's state is the kind of long string that is open at its end, or -1."""

    def highlightBlock(self, text: str) -> None:
        if len(text) > _LONGEST_LINE or self.currentBlock().blockNumber() > _MOST_LINES:
            return
        state, start, done = self.previousBlockState(), 0, 0
        while True:
            if state >= 0:
                end = text.find(_LONG_QUOTES[state], done)
                done = len(text) if end < 0 else end + 3
                self._colour(text, start, done, "literal")
                if end < 0:
                    break
                state = -1
            if not (token := _TOKENS.search(text, done)):
                break
            start, done = token.span()
            if token.lastgroup == "long":
                state = _LONG_QUOTES.index(token[0][-3:])
            else:
                self._colour(text, start, done, token.lastgroup or "text")
        self.setCurrentBlockState(state)

    def _colour(self, text: str, start: int, end: int, colour: str) -> None:
        first, last = (
            len(text[:place].encode("utf-16-le", "replace")) // 2 for place in (start, end)
        )
        self.setFormat(first, last - first, QColor(getattr(current_theme(), colour)))
