"""Real languages, coloured by Pygments. Importing this and making a lexer take some time."""

from collections.abc import Iterator
from functools import cache

from pygments.lexer import Lexer
from pygments.lexers import get_lexer_by_name
from pygments.token import Comment, Keyword, Literal, Name, Operator, is_token_subtype

_COLOURS = (
    (Comment.Preproc, "keyword"),
    (Comment.PreprocFile, "literal"),
    (Comment, "quiet"),
    (Literal, "literal"),
    (Keyword, "keyword"),
    (Operator.Word, "keyword"),
)


def coloured_spans(text: str, language: str) -> Iterator[tuple[int, int, str]]:
    """Yield the start, the end and the theme's colour of each stretch that is not plain."""
    for start, token, word in _lexer(language).get_tokens_unprocessed(text + "\n"):
        end = min(start + len(word), len(text))
        if colour := next((c for kind, c in _COLOURS if is_token_subtype(token, kind)), None):
            yield start, end, colour
        elif is_token_subtype(token, Name) and text[end : end + 1] == "(":
            yield start, end, "mark"


@cache
def _lexer(language: str) -> Lexer:
    return get_lexer_by_name(language)
