"""Telling a lesson, a state or a learner's answers from the figures and code that are opened."""

import re
from pathlib import Path

_MOST_READ = 4_000_000
_FORMAT = re.compile(rb'"format"\s*:\s*"puzzlescope-(lesson|state|answers)"')


def is_lesson_or_state(source: Path | bytes) -> bool:
    """By its content, so a damaged one still gets its own sentence."""
    try:
        if isinstance(source, Path):
            if not source.is_file():
                return False
            with source.open("rb") as file:
                source = file.read(_MOST_READ)
    except OSError:
        return False
    text = source[:_MOST_READ].replace(b"\0", b"")  # it may be UTF-16
    return text.lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n")[:1] == b"{" and bool(_FORMAT.search(text))
