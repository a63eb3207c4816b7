"""How much of the answer a silhouette gives away, on the board and on paper. Needs no Qt."""

from collections.abc import Callable
from enum import StrEnum

from puzzlescope_core.tangram import Figure, Layout, Placement, Search
from puzzlescope_core.tangram.search.enumeration import listing
from puzzlescope_core.work import Work

_MOST_COMPARED = 32


class Help(StrEnum):
    LINES = "lines"
    ONE_PIECE = "one-piece"
    SILHOUETTE = "silhouette"


def piece_to_give(layout: Layout) -> Placement:
    return max(layout, key=lambda placement: placement.piece.area)


def layout_to_show(
    figure: Figure, is_known: Callable[[Layout], bool] = lambda _: False
) -> Work[Layout]:
    """One that is not known, if there is any. With spare pieces, one that takes few of them."""
    may_differ = figure.spare_pieces and len({piece.area for piece in figure.pieces.stock}) > 1
    first: Layout = ()
    fresh: list[Layout] = []
    for layout in listing(Search(figure)):
        yield
        first = first or layout or ()
        if layout and not is_known(layout):
            fresh.append(layout)
            if not may_differ or len(fresh) == _MOST_COMPARED:
                break
    return min(fresh, key=len, default=first)
