"""How much of the answer a silhouette gives away, on the board and on paper. Needs no Qt."""

from enum import StrEnum

from puzzlescope_core.tangram import Layout, Placement


class Help(StrEnum):
    LINES = "lines"
    ONE_PIECE = "one-piece"
    SILHOUETTE = "silhouette"


def piece_to_give(layout: Layout) -> Placement:
    return max(layout, key=lambda placement: placement.piece.area)
