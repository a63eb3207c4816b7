"""What the tangram tab says."""

from puzzlescope.common.i18n import tr, tr_noop, trn
from puzzlescope.tangram.library.my_figures import Entry
from puzzlescope.tangram.playback.script import TangramMoment
from puzzlescope_core.tangram import PIECE_SETS, Action, Count, Piece, Search, Step, Strategy
from puzzlescope_core.tangram.search import Reason

STRATEGIES = {
    Strategy.TIGHTEST: tr_noop("Tightest corner"),
    Strategy.BOTTOM_LEFT: tr_noop("Bottom left"),
    Strategy.FIRST_CAVITY: tr_noop("First cavity"),
}
SETS = {
    PIECE_SETS["chinese"]: tr_noop("Chinese set"),
    PIECE_SETS["japanese"]: tr_noop("Japanese set"),
    PIECE_SETS["double"]: tr_noop("Two Chinese sets"),
}
INCOMPLETE = tr_noop(
    "This method is incomplete: when the space splits it follows only the first cavity, "
    "so it can miss layouts."
)

_PIECES = {
    "large-triangle": tr_noop("large triangle"),
    "isosceles-trapezoid": tr_noop("isosceles trapezoid"),
    "right-trapezoid": tr_noop("right trapezoid"),
    "medium-triangle": tr_noop("medium triangle"),
    "square": tr_noop("square"),
    "parallelogram": tr_noop("parallelogram"),
    "small-triangle": tr_noop("small triangle"),
}
_OPENINGS = {
    Strategy.TIGHTEST: tr_noop(
        "The search fills the corner where the fewest pieces fit, "
        "and takes a piece back whenever it gets stuck."
    ),
    Strategy.BOTTOM_LEFT: tr_noop(
        "The search always fills the bottom-left corner, "
        "and takes a piece back whenever it gets stuck."
    ),
    Strategy.FIRST_CAVITY: tr_noop(
        "The search tries each piece at each corner of the first cavity, "
        "and takes a piece back whenever it gets stuck."
    ),
}
_REMOVALS = {
    Reason.LAYOUT_FOUND: tr_noop(
        "That layout is noted. The {piece} goes back, to look for others."
    ),
    Reason.NOTHING_FITS: tr_noop("Nothing fits the marked corner, so the {piece} goes back."),
    Reason.AREA_CANNOT_BE_MADE: tr_noop(
        "No choice of the pieces left has the area of the hatched cavity, so the {piece} goes back."
    ),
    Reason.PIECES_LEFT_OVER: tr_noop(
        "The first cavity is full with pieces left over, and the others are forgotten, "
        "so the {piece} goes back."
    ),
    Reason.ALL_TRIED: tr_noop(
        "Every choice at the marked corner has been tried, so the {piece} goes back."
    ),
}
_REMOVALS_WITH_NO_CORNER = _REMOVALS | {
    Reason.NOTHING_FITS: tr_noop("Nothing fits the hatched cavity, so the {piece} goes back."),
    Reason.ALL_TRIED: tr_noop(
        "Every choice in the hatched cavity has been tried, so the {piece} goes back."
    ),
}


def piece_name(piece: Piece) -> str:
    return tr(_PIECES[piece.name])


def figure_name(entry: Entry) -> str:
    """The user's own names are never translated."""
    return entry.figure.name if entry.is_mine else tr(entry.figure.name)


def tally(count: Count) -> str:
    if not count.total:
        return tr("no layout")
    one, many = tr_noop("{n} layout"), tr_noop("{n} layouts, {distinct} distinct")
    if count.distinct == count.total:
        many = tr_noop("{n} layouts, all distinct")
    return trn(one, many, count.total, distinct=f"{count.distinct:,}")


def sentence(search: Search, moment: TangramMoment) -> str:
    step = moment.step
    if moment.racing:
        return tr("The steps are too quick to follow. Pause or slow down to see why each is made.")
    if moment.detail:
        return tr(
            "The {piece} does not fit this way: the hatched part sticks out.",
            piece=piece_name(moment.detail.piece),
        )
    if step.action is Action.START:
        if search.given:
            return tr("The search goes on from the pieces that you placed.")
        return tr(_OPENINGS[search.strategy])
    piece, plan = piece_name(step.node.placements[-1].piece), step.node.plan
    if step.action is Action.REMOVE:
        removals = _REMOVALS if plan.corner else _REMOVALS_WITH_NO_CORNER
        return tr(removals[plan.reason], piece=piece)
    if step.layout:
        return tr("The {piece} fills the last gap: a layout!", piece=piece)
    return _placing(step, piece)


def verdict(search: Search, count: Count) -> str:
    """What is known once the search has ended."""
    if count.total and search.strategy.complete:
        return tr("The search is over: {tally}. See the gallery.", tally=tally(count))
    if not search.strategy.complete:
        return tr(
            "The search is over: {tally}. It may have missed some: Compare shows which.",
            tally=tally(count),
        )
    return tr(
        "Every choice has been tried, which proves this figure impossible with these pieces. "
        "Try another figure or set."
    )


def _placing(step: Step, piece: str) -> str:
    assert step.node.parent is not None
    choices = len(step.node.parent.plan.choices)
    if choices == 1:
        return tr("Only the {piece} fits the marked corner, so in it goes.", piece=piece)
    return tr(
        "The {piece} goes into the marked corner: choice {choice} of {choices}.",
        piece=piece,
        choice=step.node.choice + 1,
        choices=choices,
    )
