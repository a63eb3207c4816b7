"""Numbers as people type them."""

import re

from puzzlescope_core import PuzzleError

_SEPARATOR = r"[\s,._'’，]"
_WHOLE_NUMBER = rf"\d{{1,40}}|\d{{1,4}}({_SEPARATOR}\d{{2,4}}){{0,12}}{_SEPARATOR}\d{{3,4}}"


def read_number(text: str) -> int:
    """Digits, perhaps in groups: 1,000,000 or 1 000 000 or 1.000.000, but not 1.5."""
    if not re.fullmatch(_WHOLE_NUMBER, text.strip()):
        raise PuzzleError("Type a whole number, such as 1,000.")
    return int(re.sub(_SEPARATOR, "", text))


def read_piece_size(text: str) -> float:
    """Millimetres, such as 25, 27.5, 27,5 or 30 mm."""
    size = float(text.lower().replace(",", ".").replace("mm", ""))
    if not 5 <= size <= 100:
        raise ValueError("out of range")
    return size
