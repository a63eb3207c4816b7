from collections import Counter

import pytest

from puzzlescope_core.tangram import layouts
from puzzlescope_core.tangram.hand_play.difficulty import difficulty
from puzzlescope_core.work import finish
from tests.support.library import BY_NAME, LIBRARY, PICTURES, SIGNS, chinese


def level(figure):
    return finish(difficulty(figure))


def test_convex_figures_are_hard_and_those_with_no_layout_never_easy():
    solvable = [figure for figure in chinese("convex") if next(layouts(figure), None)]
    assert [level(figure) for figure in solvable] == [3] * 13
    assert min(map(level, chinese("convex"))) > 1


@pytest.mark.parametrize("name", ["Square", "Double square", "Heart", "Arrow", "Apple", "Bell"])
def test_compact_figures_are_hard(name):
    assert level(BY_NAME[name]) == 3


@pytest.mark.parametrize("name", ["Jumping man", "Dancer", "Cat", "Sailing boat", "Pinwheel"])
def test_figures_whose_pieces_show_are_easy(name):
    assert level(BY_NAME[name]) == 1


@pytest.mark.parametrize(
    ("direct", "misleading", "levels"),
    [("Sitting rabbit", "Little butterfly", (1, 2)), ("Swan", "Sitting dog", (2, 3))],
)
def test_of_two_equally_long_outlines_the_misleading_one_is_harder(direct, misleading, levels):
    assert (level(BY_NAME[direct]), level(BY_NAME[misleading])) == levels


def test_each_level_has_a_good_share_of_the_pictures():
    levels = Counter(map(level, PICTURES + SIGNS))
    assert levels.keys() == {1, 2, 3}
    assert min(levels.values()) > levels.total() / 5


def test_the_work_is_bounded_however_long_the_search_would_be():
    others = [one for one in BY_NAME.values() if one.pieces.name == "double"] + LIBRARY["convex"]
    pauses = [sum(1 for _ in difficulty(one)) / len(one.pieces.stock) for one in others]
    assert 2 < max(pauses) <= 4  # two placements for each piece, and their removals
