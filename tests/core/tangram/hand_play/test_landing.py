from cmath import rect
from random import Random

import pytest

from puzzlescope.tangram.library.built_in import built_in
from puzzlescope_core.tangram import layouts
from puzzlescope_core.tangram.hand_play import covers, landing
from puzzlescope_core.tangram.model import pose_of


@pytest.mark.parametrize(
    ("name", "with_lines"),
    [
        *[(name, False) for name in ("cat", "square", "the-t", "honeycomb")],
        *[(name, True) for name in ("duck", "the-t", "box-6x10")],
    ],
)
def test_pieces_dropped_well_off_the_mark_make_the_layout(name, with_lines):
    figure, random, down = built_in()[name], Random(2), []
    places = [pose_of(figure, placement) for placement in next(layouts(figure))]
    for place in places:
        slip = rect((0.45 if with_lines else 0.3) * figure.pieces.scale, random.uniform(0, 7))
        dropped = place._replace(x=place.x + slip.real, y=place.y + slip.imag)
        down.append(landing(dropped, down, figure, places if with_lines else ()))
    assert covers(down, figure)
