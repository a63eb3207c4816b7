"""Loose pieces, as a hand lays them, made exact."""

from itertools import combinations
from math import dist
from random import Random

import pytest
import shapely

from puzzlescope.tangram.library.built_in import built_in
from puzzlescope_core.errors import PuzzleError
from puzzlescope_core.tangram import PIECE_SETS, count, figure_from_json, figure_to_json, layouts
from puzzlescope_core.tangram.geometry.numbers import coefficients
from puzzlescope_core.tangram.importing.welding.weld import weld
from puzzlescope_core.tangram.model.pose import Pose, centre, pose_of
from tests.support.tangrams import (
    RECTANGLE,
    SQUARE,
    assert_covers,
    figure_of,
    glued,
    lattice_figure,
    silhouette,
)

CHINESE = PIECE_SETS["chinese"]


def poses_of(figure):
    return [pose_of(figure, placement) for placement in next(layouts(figure))]


def shaken(random, poses, turn=0):
    """The whole turned by that many degrees, and each piece a little out of place."""
    moved = []
    for pose in poses:
        spot = complex(pose.x, pose.y) * 1j ** (turn / 90)
        x, y = (value + random.uniform(-0.01, 0.01) for value in (spot.real, spot.imag))
        moved.append(pose._replace(x=x, y=y, angle=pose.angle + turn + random.uniform(-0.5, 0.5)))
    return moved


def scattered():
    """Every piece on its own, at an angle of its own."""
    return [Pose(piece, 4 * n, n % 2, 6 * n, n % 2 == 1) for n, piece in enumerate(CHINESE.stock)]


@pytest.mark.parametrize("pieces", ["chinese", "japanese", "double"])
def test_shaken_layouts_become_exact_where_they_lie(pieces):
    for seed in range(20):
        random = Random(seed)
        placements = glued(random, pieces)
        original = figure_of(placements, pieces)
        poses = [pose_of(original, placement) for placement in placements]
        poses = shaken(random, poses, random.uniform(0, 360))
        figure, layout = weld(poses, PIECE_SETS[pieces], "mine")
        drawn = [figure.draw(placement) for placement in layout]
        assert_covers(drawn, silhouette(figure))
        for pose, points in zip(poses, drawn, strict=True):
            assert shapely.hausdorff_distance(*map(shapely.Polygon, (pose.points, points))) < 0.12
        assert figure_from_json(figure_to_json(figure)) == figure
        numbers = (n for one in layout for point in one.points for n in point)
        assert all((c * 4096).is_integer() for number in numbers for c in coefficients(number))
        if pieces != "double":
            assert set(layout) in map(set, layouts(figure))


@pytest.mark.parametrize(("wkt", "counts"), [(SQUARE, (8, 1)), (RECTANGLE, (36, 9))])
def test_shaking_loses_no_layout_or_symmetry(wkt, counts):
    figure, _ = weld(shaken(Random(0), poses_of(lattice_figure(wkt)), 17), CHINESE, "mine")
    assert count(figure) == counts


@pytest.mark.parametrize("slide", [0.003, -0.02])
def test_a_nearly_symmetric_figure_is_made_exactly_so(slide):
    figure = built_in()["fir-tree"]
    poses = [
        pose._replace(x=pose.x + slide) if pose.piece.name == "square" else pose
        for pose in poses_of(figure)
    ]
    assert count(weld(poses, CHINESE, "mine")[0]) == count(figure)


def test_separate_tilted_pieces_stay_as_they_are():
    figure, layout = weld(scattered(), CHINESE, "mine")
    assert len(figure.parts) == 7
    assert set(layout) in map(set, layouts(figure))
    for pose, placement in zip(scattered(), layout, strict=True):
        assert dist(centre(figure.draw(placement)), (pose.x, pose.y)) < 1e-9


def dipped(depth, angle):
    """A square with a corner or an edge that deep in a large triangle's level side."""
    poses = scattered()
    square = poses[3]._replace(x=0, y=0, angle=angle)
    poses[3] = square._replace(y=depth - 2 / 3 - max(y for _, y in square.points))
    return poses


@pytest.mark.parametrize("angle", [0, 20])
def test_a_slight_overlap_becomes_a_touch(angle):
    figure, layout = weld(dipped(0.03, angle), CHINESE, "mine")
    pieces = [shapely.Polygon(figure.draw(placement)) for placement in layout]
    assert all((one & other).area < 1e-9 for one, other in combinations(pieces, 2))
    assert pieces[0].distance(pieces[3]) < 1e-9


@pytest.mark.parametrize("angle", [0, 20])
def test_a_real_overlap_is_refused(angle):
    with pytest.raises(PuzzleError, match="overlap"):
        weld(dipped(0.1, angle), CHINESE, "mine")


def test_a_missing_piece_is_refused():
    with pytest.raises(PuzzleError, match="every piece"):
        weld(scattered()[1:], CHINESE, "mine")
