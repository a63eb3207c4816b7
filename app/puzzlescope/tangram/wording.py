"""What is said of a search. A step's sentence describes the board as that step leaves it."""

from puzzlescope.common.i18n import tr, tr_noop
from puzzlescope.tangram.names import piece_name, tally
from puzzlescope.tangram.playback.script import TangramMoment
from puzzlescope_core.tangram import Action, Count, Search, Step, Strategy
from puzzlescope_core.tangram.search import Plan, Reason

STRATEGIES = {
    Strategy.TIGHTEST: tr_noop("Tightest corner"),
    Strategy.BOTTOM_LEFT: tr_noop("Bottom left"),
    Strategy.FIRST_CAVITY: tr_noop("First cavity"),
}
INCOMPLETE = tr_noop(
    "This method is incomplete: when the space splits it follows only the first cavity, "
    "so it can miss layouts."
)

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
_DEAD_ENDS = {
    Reason.NOTHING_FITS: tr_noop("Now nothing fits the crossed corner."),
    Reason.AREA_CANNOT_BE_MADE: tr_noop(
        "Now no choice of the pieces left has the area of the hatched cavity."
    ),
    Reason.PIECES_LEFT_OVER: tr_noop(
        "Now the first cavity is full with pieces left over, and the hatched ones are forgotten."
    ),
    Reason.ALL_TRIED: tr_noop("Every choice at the crossed corner has now been tried."),
}
_DEAD_ENDS_WITH_NO_CORNER = _DEAD_ENDS | {
    Reason.NOTHING_FITS: tr_noop("Now nothing fits the hatched cavity."),
    Reason.ALL_TRIED: tr_noop("Every choice in the hatched cavity has now been tried."),
}


def dead_end(plan: Plan) -> str:
    return tr((_DEAD_ENDS if plan.corner else _DEAD_ENDS_WITH_NO_CORNER)[plan.reason])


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
    piece = piece_name(step.node.placements[-1].piece)
    if step.layout:
        return tr("The {piece} fills the last gap: a layout!", piece=piece)
    deed = _placing(step, piece) if step.action is Action.PLACE else _removing(step, piece)
    if step.must_go_back:
        return tr("{first} {then}", first=deed, then=dead_end(step.board.plan))
    return deed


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


def _removing(step: Step, piece: str) -> str:
    if step.node.is_layout:
        return tr("That layout is noted. The {piece} goes back, to look for others.", piece=piece)
    if step.must_go_back:
        return tr("The {piece} goes back.", piece=piece)
    return tr(
        "The {piece} goes back, to make room for choice {choice} of {choices}.",
        piece=piece,
        choice=step.next_choice + 1,
        choices=len(step.board.plan.choices),
    )
