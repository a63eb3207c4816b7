"""The colours of code, in the listings and in the editor."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from puzzlescope.narration.source import Language
from puzzlescope_core.deferred import deferred

if TYPE_CHECKING:
    import puzzlescope.narration.lexing as lexing
else:
    lexing = deferred("puzzlescope.narration.lexing")

_PSEUDOCODE = re.compile(
    r"(?P<quiet>#.*)|(?P<literal>\b\d+\b)|(?P<mark>\b[A-Za-z_]\w*(?=\())"
    r"|(?P<keyword>\b(if|else|for|while|each|in|not|return)\b|如果|否则|返回|对于)"
)
"""Each group is named after its colour in the theme. No library knows this language."""


def spans_of(text: str, language: str) -> Iterator[tuple[int, int, str]]:
    """Yield the start, the end and the theme's colour of each stretch that is not plain."""
    if language == Language.PSEUDOCODE:
        yield from ((*word.span(), str(word.lastgroup)) for word in _PSEUDOCODE.finditer(text))
    elif language not in ("", "other"):
        yield from lexing.coloured_spans(text, language)
