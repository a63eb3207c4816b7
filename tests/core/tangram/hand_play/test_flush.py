from itertools import permutations

import pytest

from puzzlescope_core.tangram import PIECE_SETS, layouts
from puzzlescope_core.tangram.hand_play.advice import advise
from puzzlescope_core.tangram.hand_play.coverage import covers, overlaps
from puzzlescope_core.tangram.hand_play.flush import resting
from puzzlescope_core.tangram.model.pose import pose_of
from puzzlescope_core.work import finish
from tests.support.piece_sets import case_figure


def test_pieces_turn_by_the_steps_that_suit_their_set():
    steps = [pieces.turn_step for pieces in PIECE_SETS.values()]
    assert steps == [45, 45, 45, 90, 15, 45, 90, 60, 90]
    assert case_figure("rhombi in a decagon").pieces.turn_step == 36


@pytest.mark.parametrize("name", ["shattered rectangle 0", "stomachion", "four sphinxes"])
def test_pieces_dropped_askew_come_to_lie_flush(name):
    figure, down = case_figure(name), []
    nudge = 0.03 * figure.pieces.scale
    for index, placement in enumerate(next(layouts(figure))):
        goal = pose_of(figure, placement)
        askew = goal._replace(x=goal.x + nudge, angle=goal.angle + 3 * (-1) ** index)
        down.append(resting(askew, down, figure.pieces, figure))
    assert not overlaps(down)
    assert covers(down, figure)
    assert len(finish(advise(down, figure)).agreeing) == len(down)


def test_advice_drops_a_piece_that_fits_but_leads_to_no_layout():
    figure = case_figure("U, P and V")
    found = [{one.piece: pose_of(figure, one) for one in layout} for layout in layouts(figure)]
    first, second, ours, theirs = next(
        (first, second, ours, theirs)
        for first, second in permutations(found, 2)
        for ours, theirs in permutations(first, 2)
        if not overlaps([first[ours], second[theirs]])
        and not any((one[ours], one[theirs]) == (first[ours], second[theirs]) for one in found)
    )
    advice = finish(advise([first[ours], second[theirs]], figure))
    assert list(advice.agreeing) == [0]
    assert covers([first[ours], *(pose_of(figure, one) for one in advice.missing)], figure)
