"""What pieces, sets and counts are called."""

from puzzlescope.common.i18n import tr, tr_noop, trn
from puzzlescope.tangram.help_levels import Help
from puzzlescope.widgets.dialogs import shortened
from puzzlescope_core.tangram import PIECE_SETS, Count, Piece
from puzzlescope_core.tangram.model.piece_sets import PieceSet

SETS = {pieces: pieces.title for pieces in PIECE_SETS.values()}
"""The built-in ones, with their untranslated names."""

HELP_LEVELS = {
    Help.LINES: tr_noop("Inner lines"),
    Help.ONE_PIECE: tr_noop("One piece given"),
    Help.SILHOUETTE: tr_noop("Silhouette only"),
}
DIFFICULTIES = {1: tr_noop("Easy"), 2: tr_noop("Medium"), 3: tr_noop("Hard")}

_PIECES = {
    "large-triangle": tr_noop("large triangle"),
    "isosceles-trapezoid": tr_noop("isosceles trapezoid"),
    "right-trapezoid": tr_noop("right trapezoid"),
    "medium-triangle": tr_noop("medium triangle"),
    "square": tr_noop("square"),
    "parallelogram": tr_noop("parallelogram"),
    "small-triangle": tr_noop("small triangle"),
    "notched-piece": tr_noop("notched piece"),
    "long-trapezoid": tr_noop("long trapezoid"),
    "short-trapezoid": tr_noop("short trapezoid"),
    "triangle": tr_noop("triangle"),
    "domino": tr_noop("domino"),
    "lozenge": tr_noop("lozenge"),
}
_MONTHS = (
    *(tr_noop("Jan"), tr_noop("Feb"), tr_noop("Mar"), tr_noop("Apr"), tr_noop("May")),
    *(tr_noop("Jun"), tr_noop("Jul"), tr_noop("Aug"), tr_noop("Sep"), tr_noop("Oct")),
    *(tr_noop("Nov"), tr_noop("Dec")),
)


def letter_of(piece: Piece) -> str:
    """Return the letter by which the sentences call it, if they do."""
    return piece.name if piece.name not in _PIECES and len(piece.name) <= 2 else ""


def piece_name(piece: Piece) -> str:
    """Pieces with no name of their own go by letters."""
    known = _PIECES.get(piece.name)
    return tr(known) if known else tr("{letter} piece", letter=shortened(piece.name))


def set_name(pieces: PieceSet) -> str:
    """The user's own names are never translated."""
    return tr(pieces.title) if pieces.title else shortened(pieces.name)


def month_name(month: int) -> str:
    return tr(_MONTHS[month - 1])


def date_name(month: int, day: int) -> str:
    return tr("{day} {month}", day=day, month=month_name(month))


def tally(count: Count) -> str:
    if not count.total:
        return tr("no layout")
    one, many = tr_noop("{n} layout"), tr_noop("{n} layouts, {distinct} distinct")
    if count.distinct == count.total:
        many = tr_noop("{n} layouts, all distinct")
    return trn(one, many, count.total, distinct=f"{count.distinct:,}")
