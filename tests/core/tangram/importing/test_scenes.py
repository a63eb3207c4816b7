"""Photos, sheets and screenshots, and pointing at a figure in them."""

import pytest
import shapely
from shapely.affinity import translate

from puzzlescope_core import PuzzleError
from puzzlescope_core.tangram import count
from puzzlescope_core.tangram.importing.imported import Selection
from puzzlescope_core.tangram.importing.pipeline import reading
from puzzlescope_core.tangram.importing.projection import between, projected
from tests.support.pictures import all_from, assert_lies_over, encoded, paint
from tests.support.scenes import scene, verdict

SQUARE = shapely.box(40, 40, 140, 140)
BUTTONS = encoded(paint([(translate(SQUARE, 0, 150 * n), "navy") for n in range(3)]))


@pytest.mark.parametrize(
    ("kind", "seed"),
    [
        ("card", 4),
        ("card", 8),
        ("card", 108),
        ("card", 112),
        ("card", 134),
        ("card", 6046),
        ("card", 7031),
        ("pieces", 7),
        ("pieces", 11),
        ("pieces", 51),
        ("pieces", 1061),
        ("sheet", 7),
        ("screenshot", 5),
        ("screenshot", 11),
        ("loose", 104),
        ("loose", 8027),
        ("sheet", 8010),
        ("logo", 1),
        ("diagram", 5053),
        ("diagram", 8018),
    ],
)
def test_each_figure_is_found_in_its_place_and_nothing_else(kind, seed):
    made = scene(kind, seed)
    assert verdict(made, all_from(made.content)) == "right"


def test_a_plain_shape_among_its_like_is_sure_only_once_it_is_boxed():
    assert [(bool(one.figure), one.is_sure) for one in all_from(BUTTONS)] == [(True, False)] * 3
    (boxed,) = all_from(
        BUTTONS, selection=Selection(1, ((20, 170), (160, 170), (160, 310), (20, 310)))
    )
    assert boxed.is_sure
    assert count(boxed.figure).total == 8
    assert_lies_over(boxed, translate(SQUARE, 0, 150), 0.02)


def test_four_corners_undo_a_slant_that_a_triangle_cannot_tell():
    def seen(x, y):  # by a camera that is tilted 30°
        return 300 + 550 * x / (7 + y / 2), 300 + 550 * 0.866 * y / (7 + y / 2)

    card = [(-2.6, -2.0), (2.6, -2.0), (2.6, 2.0), (-2.6, 2.0)]
    corners = tuple(seen(*corner) for corner in card)
    triangle = projected(between(card, corners), shapely.Polygon([(-2, 1), (2, 1), (0, -1)]))
    picture = encoded(paint([(triangle, "black")]))
    assert all_from(picture)[0].figure is None
    (straightened,) = all_from(picture, selection=Selection(1, corners))
    assert count(straightened.figure).total == 12
    assert_lies_over(straightened, triangle, 0.03)


def test_corners_that_cross_are_refused():
    with pytest.raises(PuzzleError, match="no sides crossing"):
        all_from(BUTTONS, selection=Selection(1, ((0, 0), (99, 99), (99, 0), (0, 99))))


def test_progress_only_rises():
    shares = [share for share in reading(scene("sheet", 7).content, "a") if share is not None]
    assert shares == sorted(shares)
    assert 0 <= shares[0] < shares[-1] <= 1
