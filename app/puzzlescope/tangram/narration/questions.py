"""Predict's questions: which piece fits the corner, and whether a board can still be finished."""

from collections.abc import Iterable
from functools import partial
from random import Random

from puzzlescope.common.i18n import tr
from puzzlescope.narration.question import MOST_ANSWERS, Answer, Question
from puzzlescope.tangram.drawing.miniatures import paint_candidate
from puzzlescope.tangram.drawing.scene import ROOM_FOR_MISFITS, Scene, board_scene, corner_for
from puzzlescope.tangram.names import piece_name
from puzzlescope_core.tangram import Action, Figure, Placement, Search, Step
from puzzlescope_core.tangram.search.enumeration import listing
from puzzlescope_core.tangram.search.narrated import Node
from puzzlescope_core.tangram.search.strategies import attempts
from puzzlescope_core.work import Work

_MOST_STATES = 20_000  # beyond which a board is not asked about


def question_before(search: Search, step: Step) -> Work[Question | None]:
    """Taking a piece back is never asked about, as the dead end is already on show."""
    board = step.node.parent
    yield
    if step.action is not Action.PLACE or board is None:
        return None
    laid, unused = len(board.placements), len(board.remainder.stock)
    asks_outlook = laid % 2 == 0 and laid > 0 and unused > 1 and step.node.choice == 0
    fitting = _which_fits(search.figure, board, step.node.placements[-1], Random(step.number))
    if asks_outlook or (fitting is None and laid > 0 and unused > 1):
        return (yield from _can_it_be_finished(search.figure, board))
    return fitting


def _which_fits(figure: Figure, board: Node, fit: Placement, random: Random) -> Question | None:
    corner = corner_for(figure, board, fit)

    def in_that_corner(tries: Iterable[Placement]) -> dict[object, Placement]:
        return {one.shape: one for one in tries if corner_for(figure, board, one) == corner}

    fitting = in_that_corner(board.plan.choices)
    tried = in_that_corner(attempts(board.plan, board.remainder))
    misfits = {shape: one for shape, one in tried.items() if shape not in fitting}
    if not misfits:
        return None
    options = [fit, *random.sample(list(misfits.values()), min(len(misfits), MOST_ANSWERS - 1))]
    random.shuffle(options)
    scene = board_scene(figure, board)._replace(margin=ROOM_FOR_MISFITS, filling=corner)

    def answer(option: Placement) -> Answer:
        name = piece_name(option.piece)
        why = tr("The {piece} does not fit this way: the hatched part sticks out.", piece=name)
        picture = partial(paint_candidate, figure, option)
        return Answer(
            name, "" if option is fit else why, picture, scene._replace(misfit=option).paint
        )

    text = tr("Which of these fits the marked corner, just as it is turned here?")
    return Question(text, list(map(answer, options)), scene.paint)


def _can_it_be_finished(figure: Figure, board: Node) -> Work[Question | None]:
    layout = None
    for states, layout in enumerate(listing(Search(figure, given=board.placements))):
        yield
        if layout:
            break
        if states == _MOST_STATES:
            return None
    if layout:
        why = tr("It can: here is a layout that keeps all those pieces.")
        evidence = Scene(figure, layout, margin=ROOM_FOR_MISFITS).paint
        answers = Answer(tr("Yes")), Answer(tr("No"), why, evidence=evidence)
    else:
        why = tr("It cannot: the solver tried every way to go on, and each ends in a dead end.")
        answers = Answer(tr("Yes"), why), Answer(tr("No"))
    scene = board_scene(figure, board)._replace(filling=None, margin=ROOM_FOR_MISFITS)
    return Question(tr("Can this board still be finished?"), answers, scene.paint)
