"""What a pupil who traces a search on paper is told: the pieces, and the rules."""

from collections import Counter
from functools import partial

from puzzlescope.common.i18n import tr
from puzzlescope.common.painting import Paint
from puzzlescope.tangram.drawing.miniatures import paint_loose_piece
from puzzlescope.tangram.names import piece_name
from puzzlescope_core.tangram import Figure, Search, Strategy


def pieces_legend(figure: Figure) -> list[tuple[Paint, str]]:
    return [
        (
            partial(paint_loose_piece, figure.pieces, piece),
            piece_name(piece) if count == 1 else f"{count} × {piece_name(piece)}",
        )
        for piece, count in Counter(figure.pieces.stock).items()
    ]


def fitting_rules(figure: Figure) -> list[str]:
    return [
        tr("Pieces may be turned, but not flipped.")
        if figure.one_sided
        else tr("Pieces may be turned and flipped."),
        tr(
            "A piece fits a corner if it lies wholly in the empty space, with a corner of its own "
            "there and an edge along the corner's first side. That is the side which leaves the "
            "corner anticlockwise, with the empty space on its left."
        ),
    ]


def search_rules(search: Search) -> list[str]:
    rules = fitting_rules(search.figure)
    if search.strategy is Strategy.TIGHTEST:
        rules.append(
            tr(
                "If corners have equally few fits, take the first one, going anticlockwise from "
                "the bottom left of the cavity that was last laid in."
            )
        )
    return [
        *rules,
        tr(
            "Each way that a piece fits is one choice. If one piece fits in several ways, take "
            "them in any order: your rows may then differ from another right answer."
        ),
        tr(
            "When no choice is left, or the figure is full, take back the last piece and go on "
            "to the next choice at its corner."
        ),
    ]
