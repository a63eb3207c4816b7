"""What pieces, sets and counts are called."""

from puzzlescope.common.i18n import tr, tr_noop, trn
from puzzlescope_core.tangram import PIECE_SETS, Count, Piece

SETS = {
    PIECE_SETS["chinese"]: tr_noop("Chinese set"),
    PIECE_SETS["japanese"]: tr_noop("Japanese set"),
    PIECE_SETS["double"]: tr_noop("Two Chinese sets"),
}

_PIECES = {
    "large-triangle": tr_noop("large triangle"),
    "isosceles-trapezoid": tr_noop("isosceles trapezoid"),
    "right-trapezoid": tr_noop("right trapezoid"),
    "medium-triangle": tr_noop("medium triangle"),
    "square": tr_noop("square"),
    "parallelogram": tr_noop("parallelogram"),
    "small-triangle": tr_noop("small triangle"),
}


def piece_name(piece: Piece) -> str:
    return tr(_PIECES[piece.name])


def tally(count: Count) -> str:
    if not count.total:
        return tr("no layout")
    one, many = tr_noop("{n} layout"), tr_noop("{n} layouts, {distinct} distinct")
    if count.distinct == count.total:
        many = tr_noop("{n} layouts, all distinct")
    return trn(one, many, count.total, distinct=f"{count.distinct:,}")
