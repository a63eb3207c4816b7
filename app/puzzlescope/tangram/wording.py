"""What is said of a search. A step's sentence describes the board as that step leaves it."""

from collections import Counter
from collections.abc import Sequence

from puzzlescope.common.i18n import tr, tr_noop, trn
from puzzlescope.tangram.areas import area_unit, in_figures
from puzzlescope.tangram.calendar import day_of
from puzzlescope.tangram.names import piece_name, tally
from puzzlescope.tangram.searches import SearchMethod, method_of
from puzzlescope.tangram.searching.lines import Line, SearchLineKind
from puzzlescope.tangram.searching.script import TangramMoment
from puzzlescope_core.tangram import Action, Count, Figure, Layout, Search, Step, Strategy
from puzzlescope_core.tangram.model.figure import Spot
from puzzlescope_core.tangram.model.piece_sets import PieceSet
from puzzlescope_core.tangram.model.pose import Pose
from puzzlescope_core.tangram.search.narrated import Node
from puzzlescope_core.tangram.search.strategies import Reason
from puzzlescope_core.tangram.witness import Areas, Obstacle, witness_of

STRATEGIES = {
    Strategy.TIGHTEST: tr_noop("Tightest corner"),
    Strategy.BOTTOM_LEFT: tr_noop("Bottom left"),
    Strategy.FIRST_CAVITY: tr_noop("First cavity"),
}
INCOMPLETE = tr_noop(
    "This method is incomplete: when the space splits it follows only the first cavity, "
    "so it can miss layouts."
)

_IDEAS = {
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
    Obstacle.SHARP_CORNER: tr_noop(
        "Dead end: the red angle is too sharp for every piece left. Even the {piece} sticks out."
    ),
    Obstacle.SHORT_SIDE: tr_noop(
        "Dead end: the red side is too short for the pieces left. Even the {piece} sticks out."
    ),
    Obstacle.OVERHANG: tr_noop(
        "Dead end: at the crossed corner every piece left sticks out, as the {piece} does."
    ),
}
OBSTACLES = {
    Obstacle.SHARP_CORNER: tr_noop("sharp angle"),
    Obstacle.SHORT_SIDE: tr_noop("short side"),
    Obstacle.OVERHANG: tr_noop("sticks out"),
    Obstacle.WRONG_AREA: tr_noop("wrong area"),
    Obstacle.FORGOTTEN_SPACE: tr_noop("left empty"),
}
REASONS = {
    Reason.LAYOUT_FOUND: tr_noop("a layout"),
    Reason.NOTHING_FITS: tr_noop("nothing fits"),
    Reason.AREA_CANNOT_BE_MADE: tr_noop("wrong area"),
    Reason.PIECES_LEFT_OVER: tr_noop("pieces left"),
    Reason.ALL_TRIED: tr_noop("all tried"),
}
_PLACES = (
    (tr_noop("bottom left"), tr_noop("bottom"), tr_noop("bottom right")),
    (tr_noop("left"), tr_noop("middle"), tr_noop("right")),
    (tr_noop("top left"), tr_noop("top"), tr_noop("top right")),
)
_CHOOSING = {
    Strategy.TIGHTEST: tr_noop("No corner has fewer fits than the marked one."),
    Strategy.BOTTOM_LEFT: tr_noop("The marked corner is the bottom-left one."),
    Strategy.FIRST_CAVITY: tr_noop("Only the first cavity is kept, with all its corners."),
}
_LINES = {
    SearchLineKind.TEST_UNUSED: tr_noop("It is a layout only if no cavity was forgotten."),
    SearchLineKind.NOTE: tr_noop("The board is a layout, so it is noted."),
    SearchLineKind.TEST_AREAS: tr_noop(
        "A quick test: can the pieces left make up each cavity's area?"
    ),
    SearchLineKind.CALL: tr_noop("The function calls itself, to fill the space that is left."),
}


def title_of(method: SearchMethod) -> str:
    name = tr(STRATEGIES[method.strategy])
    return tr("{strategy} + area test", strategy=name) if method.area_test else name


def idea_of(method: SearchMethod) -> str:
    idea = tr(_IDEAS[method.strategy])
    pruning = tr("It also goes back if a cavity has an area that the pieces left cannot make.")
    return tr("{first} {then}", first=idea, then=pruning) if method.area_test else idea


def dead_end(node: Node) -> str:
    """Say why nothing more is tried on that board."""
    witness = witness_of(node)
    if witness is None:
        return tr("Every choice here has now been tried.")
    if witness.areas:
        return _wrong_area(witness.areas, node.remainder.figure)
    if witness.misfit:
        return tr(_DEAD_ENDS[witness.obstacle], piece=piece_name(witness.misfit.piece))
    if witness.wedge:
        return tr("Dead end: no piece left can lie on the grid along the marked side.")
    return tr("Dead end: the first cavity is full, but the hatched ones were forgotten.")


def sentence(search: Search, moment: TangramMoment) -> str:
    step = moment.step
    if moment.racing:
        return tr("The steps are too quick to follow. Pause or slow down to see why each is made.")
    if isinstance(moment.detail, Line):
        return _line_sentence(search, moment.detail)
    if moment.detail:
        return tr(
            "The {piece} does not fit this way: the hatched part sticks out.",
            piece=piece_name(moment.detail.piece),
        )
    if step.action is Action.START:
        return _opening(search)
    piece = piece_name(step.node.placements[-1].piece)
    if step.action is Action.REMOVE:
        return _removing(step, piece, moment.by_line)
    if step.layout and not moment.by_line:
        return tr("The {piece} fills the last gap: a layout!", piece=piece)
    if step.must_go_back and not moment.by_line and moment.progress == 1:
        return dead_end(step.board)
    return _placing(step, piece)


def _opening(search: Search) -> str:
    if day_of(search.figure):
        return tr("The search covers all but the date. Click a month or a day to choose another.")
    return idea_of(method_of(search))


def board_in_words(
    poses: Sequence[Pose], pieces: PieceSet, outline: Sequence[Sequence[Spot]]
) -> str:
    """For someone who cannot see it."""
    spots = [spot for loop in outline or [pose.points for pose in poses] for spot in loop]

    def third(value: float, axis: int) -> int:
        low, high = min(spot[axis] for spot in spots), max(spot[axis] for spot in spots)
        return min(max(int(3 * (value - low) / (high - low)), 0), 2)

    laid = [f"{piece_name(p.piece)} ({tr(_PLACES[third(p.y, 1)][third(p.x, 0)])})" for p in poses]
    unused = Counter(pieces.stock) - Counter(pose.piece for pose in poses)
    return tr(
        "On the board: {laid}. In the tray: {unused}.",
        laid=", ".join(laid) or tr("nothing"),
        unused=", ".join(map(piece_name, unused.elements())) or tr("nothing"),
    )


def difference(one: Layout, other: Layout) -> str:
    moved = Counter(piece_name(placement.piece) for placement in one if placement not in other)
    names = ", ".join(name if n == 1 else f"{name} ×{n}" for name, n in moved.items())
    if moved.total() == len(one):
        return tr("No piece lies in the same place in both.")
    return tr("{n} pieces lie differently: {names}.", n=moved.total(), names=names)


def verdict(search: Search, count: Count) -> str:
    """What is known once the search has ended."""
    if count.total and search.strategy.complete and not search.figure.is_exact:
        return tr(
            "The search is over: {tally}, to within rounding. See the gallery.", tally=tally(count)
        )
    if count.total and search.strategy.complete:
        return tr("The search is over: {tally}. See the gallery.", tally=tally(count))
    if not search.strategy.complete:
        return tr(
            "The search is over: {tally}. It may have missed some: Compare shows which.",
            tally=tally(count),
        )
    if not search.figure.is_exact:
        return tr(
            "Every choice has been tried, and no layout was found. "
            "These shapes are known only to within rounding, so that is no proof."
        )
    return tr(
        "Every choice has been tried, which proves this figure impossible with these pieces. "
        "Try another figure or set."
    )


def _wrong_area(areas: Areas, figure: Figure) -> str:
    area, below, above = in_figures(areas, figure)
    if not above:
        made = tr("All the pieces left make only {below}.", below=below or 0)
    elif not below:
        made = tr("The smallest piece left has {above}.", above=above)
    else:
        made = tr(
            "The pieces left can make {below} or {above}, but nothing between.",
            below=below,
            above=above,
        )
    unit = area_unit(figure)[1]
    left = tr("Dead end: the hatched cavity has area {area}, {unit}.", area=area, unit=unit)
    return tr("{first} {then}", first=left, then=made)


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


def _removing(step: Step, piece: str, by_line: bool) -> str:
    """All the steps of a retreat but its last have one sentence, so that they read as one."""
    if step.must_go_back and not by_line:
        if step.open_board is None:
            return tr("No choice is left open anywhere, so all the pieces go back.")
        return tr("The search retreats to its last open choice: the faded pieces go back.")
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


def _line_sentence(search: Search, line: Line) -> str:
    plan, cavities, stock = line.node.plan, line.node.remainder.cavities, line.node.remainder.stock
    match line.kind:
        case SearchLineKind.ENTER:
            return trn(
                "A new call begins, with {n} piece still to lay.",
                "A new call begins, with {n} pieces still to lay.",
                len(stock),
            )
        case SearchLineKind.TEST_FULL if cavities:
            return tr("Some space is still empty, so there is work to do.")
        case SearchLineKind.TEST_FULL:
            return tr("No space is left: this is the base case.")
        case SearchLineKind.CHOOSE:
            fits = trn("That gives {n} choice.", "That gives {n} choices.", len(plan.choices))
            return tr("{first} {then}", first=tr(_CHOOSING[search.strategy]), then=fits)
        case SearchLineKind.LOOP if line.choice < len(plan.choices):
            return tr(
                "The loop takes choice {choice} of {choices}: the {piece}.",
                choice=line.choice + 1,
                choices=len(plan.choices),
                piece=piece_name(plan.choices[line.choice].piece),
            )
        case SearchLineKind.RETURN_FULL if line.node.is_layout:
            return tr("The call returns, so that the search can look for others.")
        case SearchLineKind.LOOP | SearchLineKind.RETURN_STUCK | SearchLineKind.RETURN_FULL:
            return tr("{first} {then}", first=dead_end(line.node), then=tr("The call returns."))
    return tr(_LINES[line.kind])
