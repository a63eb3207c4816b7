"""Sure, unsure or nothing: the one place that decides whether a shape that fits is a figure.

That the pieces cover a shape proves little. They also cover a square, a triangle and many an
arrow, and so pages, buttons, signs and single pieces.
"""

from enum import Enum
from typing import NamedTuple

from puzzlescope_core.errors import PuzzleError

_MOST_PIECES = 0.7  # five of seven: neighbours of one colour are seen as one
_ICON = 1 / 30  # of a figure's area, as a letter or an icon beside it has
_LIKE_SIZE = 2  # times larger or smaller
_SPECK, _SMALL = 0.0005, 0.015  # of the page; one piece on a table has about a hundredth


class Evidence(NamedTuple):
    """What is known of one shape. The defaults are those of a lone, intricate silhouette."""

    pieces_shown: float = 0.0
    """The share of the set's pieces that can be seen in it."""
    is_strewn: bool = False
    """Whether its parts lie apart as loose pieces do."""
    is_crowded: bool = False
    """Whether something else lies as near to it as its parts do to each other."""
    is_common: bool = False
    """Whether its outline is one that other things have too."""
    is_even: bool = True
    """Whether it is one shape of one colour, with nothing on it."""
    is_backdrop: bool = False
    """Whether it looks like paper, a screen or a table."""
    page_share: float = 0.25
    relative_size: float = 1.0
    """Its area over that of the page's largest distinctive figure."""
    peers: int = 0
    """Figures on its page that it is drawn like."""
    rivals: int = 0
    """Other things around it that have as good a claim."""


class Verdict(Enum):
    SURE = "sure"
    UNSURE = "unsure"
    NOTHING = "nothing"


def verdict(evidence: Evidence) -> tuple[Verdict, PuzzleError | None]:
    """With the reason, if it is unsure. The first rule that applies decides."""
    if evidence.is_strewn:
        return Verdict.UNSURE, PuzzleError("These may be loose pieces: they lie well apart.")
    if evidence.is_crowded:
        return Verdict.UNSURE, PuzzleError(
            "These parts may not belong together: other shapes lie as near as they do."
        )
    if evidence.pieces_shown >= _MOST_PIECES:
        return Verdict.SURE, None
    if not evidence.is_common and evidence.relative_size < _ICON:
        return Verdict.UNSURE, PuzzleError(
            "This may be a letter or an icon: it is far smaller than the figures beside it."
        )
    if not evidence.is_common or evidence.peers:
        return Verdict.SURE, None
    if evidence.page_share < _SPECK or not 1 / _LIKE_SIZE < evidence.relative_size < _LIKE_SIZE:
        return Verdict.NOTHING, None
    if evidence.is_backdrop:
        return Verdict.UNSURE, PuzzleError("This may be a page, a card or a table, not a figure.")
    if not evidence.is_even:
        return Verdict.UNSURE, PuzzleError(
            "This may be a sign or a few loose shapes: what shows in it is not the set's pieces."
        )
    if evidence.rivals:
        return Verdict.UNSURE, PuzzleError(
            "This may be part of a diagram: it is a simple shape among others."
        )
    if evidence.page_share < _SMALL:
        return Verdict.UNSURE, PuzzleError("This may be a single piece: it is simple and small.")
    return Verdict.SURE, None
