from cmath import rect
from random import Random

import pytest

from puzzlescope.tangram.library.built_in import built_in
from puzzlescope_core.tangram import layouts
from puzzlescope_core.tangram.hand_play.coverage import covers
from puzzlescope_core.tangram.hand_play.landing import landing
from puzzlescope_core.tangram.model.pose import pose_of


@pytest.mark.parametrize(
    ("name", "with_lines"),
    [
        *[(name, False) for name in ("honeycomb", "box-6x10", "cat", "square", "the-t", "box-3x5")],
        *[(name, True) for name in ("duck", "the-t", "kitten")],
    ],
)
def test_pieces_dropped_well_off_the_mark_make_the_layout(name, with_lines):
    figure, random, down = built_in()[name], Random(2), []
    places = [pose_of(figure, placement) for placement in next(layouts(figure))]
    for place in places:
        slip = rect((0.45 * figure.pieces.scale if with_lines else 0.3), random.uniform(0, 7))
        dropped = place._replace(x=place.x + slip.real, y=place.y + slip.imag)
        down.append(landing(dropped, down, figure, places if with_lines else ()))
    assert covers(down, figure)
