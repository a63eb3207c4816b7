"""A program's file as text."""

import codecs
from contextlib import suppress
from io import BytesIO
from os import PathLike
from tokenize import detect_encoding

from puzzlescope_core.errors import PuzzleError
from puzzlescope_core.learner.limits import MOST_SOURCE_BYTES


def read_source(path: PathLike[str]) -> str:
    try:
        with open(path, "rb") as file:  # noqa: PTH123 (pathlib would slow each child's start)
            return text_of(file.read(MOST_SOURCE_BYTES + 1))
    except OSError as error:
        raise PuzzleError("The file cannot be read: {cause}.", cause=error.strerror) from error


def text_of(data: bytes) -> str:
    """In the encoding that Python would take, or in the UTF-16 that PowerShell's `>` writes."""
    if len(data) > MOST_SOURCE_BYTES:
        raise PuzzleError("The file is larger than {most} MB.", most=MOST_SOURCE_BYTES // 10**6)
    with suppress(SyntaxError, UnicodeError):
        is_wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        text = data.decode("utf-16" if is_wide else detect_encoding(BytesIO(data).readline)[0])
        if "\0" not in text:
            return text.replace("\r\n", "\n").replace("\r", "\n")
    raise PuzzleError("The file is not text in UTF-8. Save it as UTF-8, and try again.")
