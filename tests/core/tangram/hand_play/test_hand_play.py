import random
from itertools import islice
from math import dist

import pytest

from puzzlescope_core.tangram import PIECE_SETS, layouts
from puzzlescope_core.tangram.hand_play.advice import advise
from puzzlescope_core.tangram.hand_play.coverage import covers, overlaps
from puzzlescope_core.tangram.hand_play.snapping import aligned, snapped
from puzzlescope_core.tangram.model.figure import Axes, assemble
from puzzlescope_core.tangram.model.piece_sets import PIECES
from puzzlescope_core.tangram.model.pose import Pose, pose_of
from puzzlescope_core.work import finish
from tests.support.tangrams import RECTANGLE, STRIP, glued, lattice_figure

SQUARE = PIECES["square"]
BOX = [[(0, 0), (9, 0), (9, 9), (0, 9)]]


def poses_of(figure, layout):
    return [pose_of(figure, placement) for placement in layout]


def tilted_figure(seed):
    polygons = [placement.points for placement in glued(random.Random(seed), "japanese")]
    return assemble("", PIECE_SETS["japanese"], [(Axes(17, (2, 3)), polygons)])


@pytest.mark.parametrize("seed", range(10))
def test_a_pose_lies_where_its_placement_does_and_wins(seed):
    figure = tilted_figure(seed)
    layout = next(layouts(figure))
    for placement in layout:
        for corner in pose_of(figure, placement).points:
            assert min(dist(corner, other) for other in figure.draw(placement)) < 1e-9
    assert covers(poses_of(figure, layout), figure)


def test_every_layout_wins_and_a_near_miss_does_not():
    figure = lattice_figure(RECTANGLE)
    for layout in layouts(figure):
        first, *others = poses_of(figure, layout)
        assert covers([first, *others], figure)
        assert not overlaps([first, *others])
        assert not covers(others, figure)
        assert not covers([first._replace(x=first.x + 0.15), *others], figure)


@pytest.mark.parametrize(
    ("dropped", "rests"),
    [((0.6, 0.4), (0.5, 0.5)), ((4, 0.65), (4, 0.5)), ((0.7, 0.7), (0.5, 0.5)), ((4, 4), (4, 4))],
)
def test_a_piece_snaps_to_corners_and_edges(dropped, rests):
    assert snapped(Pose(SQUARE, *dropped), BOX)[1:3] == pytest.approx(rests)


def test_a_piece_takes_the_angle_of_the_part_under_it():
    figure = tilted_figure(0)
    pose = pose_of(figure, next(layouts(figure))[0])
    assert aligned(pose._replace(angle=pose.angle - 17), figure).angle == pytest.approx(pose.angle)
    assert aligned(Pose(SQUARE, 99, 99), figure).angle == 0


def test_rounding_noise_is_no_overlap():
    rng, figure = random.Random(0), lattice_figure(RECTANGLE)
    for layout in list(layouts(figure)) * 5:
        noisy = [
            pose._replace(x=pose.x + rng.gauss(0, 3e-16), angle=pose.angle + 360 * rng.randrange(3))
            for pose in poses_of(figure, layout)
        ]
        assert not overlaps(noisy)
        assert covers(noisy, figure)


def test_pieces_that_only_touch_do_not_overlap():
    poses = [Pose(SQUARE, 0, 0), Pose(SQUARE, 0.5, 0), Pose(SQUARE, 1.5, 0)]
    assert len(overlaps(poses)) == 1


def test_advice_agrees_with_the_pieces_down_and_names_the_wrong_one():
    figure = lattice_figure(RECTANGLE)
    for layout in islice(layouts(figure), 0, None, 7):
        down = poses_of(figure, layout[2:5])
        advice = finish(advise([*down, Pose(layout[0].piece, 1.3, 1.1, 10)], figure))
        assert set(advice.agreeing) == {0, 1, 2}
        assert covers(down + poses_of(figure, advice.missing), figure)
    assert finish(advise([], lattice_figure(STRIP))) is None
