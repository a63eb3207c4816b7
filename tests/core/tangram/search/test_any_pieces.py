"""The searches with pieces that are not a tangram's."""

import random
from contextlib import suppress
from functools import cache
from itertools import islice, pairwise

import numpy as np
import pytest
import shapely

from puzzlescope_core import PuzzleError
from puzzlescope_core.tangram import PIECE_SETS, Action, Search, Strategy, count, layouts, textbook
from puzzlescope_core.tangram.search import collection, sweep, walk
from puzzlescope_core.tangram.search.collection import LayoutCollection
from puzzlescope_core.tangram.search.enumeration import counting, listing, quick_count
from puzzlescope_core.tangram.search.walk import Progress
from puzzlescope_core.work import finish
from tests.core.tangram.test_textbook import MOST_STEPS, EnoughError, WatchedBoard
from tests.support.piece_sets import (
    CASES,
    case_figure,
    figure_for,
    rounded,
    scattered,
    set_of,
    shattered,
)
from tests.support.tangrams import assert_covers, silhouette, solid

LARGE = [name for name in CASES if name.startswith(("pentominoes", "stomachion"))]
SMALL = [name for name in CASES if name not in LARGE]
BOARD = shapely.box(0, 0, 8, 6)


def narrated(figure, strategy=Strategy.TIGHTEST, given=()):
    return [frozenset(s.layout) for s in Search(figure, strategy, given).steps() if s.layout]


def silent(figure, strategy=Strategy.TIGHTEST):
    return {frozenset(layout) for layout in layouts(figure, strategy)}


def assert_all_cover(figure, found):
    """By shapely, quickly enough for thousands: each piece is inside, and no two overlap."""
    numbers = {one: n for n, one in enumerate({one for layout in found for one in layout})}
    bodies = np.array([shapely.Polygon(figure.draw(one)) for one in numbers])
    whole, cores = silhouette(figure), shapely.buffer(bodies, -1e-5, join_style="mitre")
    assert shapely.contains(whole, cores).all()
    rows = np.array([[numbers[one] for one in layout] for layout in found])
    together = np.zeros((len(cores), len(cores)), bool)
    together[rows[:, :, None], rows[:, None, :]] = True
    ours, theirs = shapely.STRtree(cores).query(cores)
    near = together[ours, theirs] & (ours < theirs)
    assert not shapely.intersects(cores[ours[near]], cores[theirs[near]]).any()
    assert all(len(set(row)) == len(row) for row in rows.tolist())
    assert shapely.area(bodies)[rows].sum(axis=1) == pytest.approx(whole.area)


@cache
def collected(name):
    found = LayoutCollection(case_figure(name))
    for layout in layouts(case_figure(name)):
        assert found.add(layout)
    return found


@pytest.mark.parametrize("name", CASES)
def test_known_counts_and_every_layout_covers(name):
    found, known = collected(name), CASES[name]
    assert len(found) == known["total"]
    assert known["distinct"] in (len(found.distinct), None)
    if known["total"] < 2000:  # the larger ones are counted by the benchmarks
        assert count(case_figure(name)) == (len(found), len(found.distinct))
    if found:
        assert_all_cover(case_figure(name), list(found))


@pytest.mark.parametrize("name", SMALL)
def test_narrated_and_silent_searches_agree(name):
    figure = case_figure(name)
    for strategy in Strategy.TIGHTEST, Strategy.BOTTOM_LEFT:
        told = narrated(figure, strategy)
        assert len(told) == CASES[name]["total"]
        assert set(told) == silent(figure)
    if len(figure.pieces.stock) < 5:
        incomplete = Strategy.FIRST_CAVITY
        assert set(narrated(figure, incomplete)) == silent(figure, incomplete) <= silent(figure)


@pytest.mark.parametrize("name", LARGE)
def test_they_agree_on_a_large_figure_once_some_pieces_are_given(name):
    figure, found = case_figure(name), collected(name)
    given = found[len(found) // 2][:5]
    expected = {frozenset(layout) for layout in found if set(given) <= set(layout)}
    assert set(narrated(figure, given=given)) == expected
    assert {frozenset(one) for one in listing(Search(figure, given=given)) if one} == expected


@pytest.mark.parametrize("seed", range(16))
def test_a_board_cut_at_random_is_put_together_again(seed):
    rng = random.Random(seed)
    parts = shattered(rng, BOARD, 3 + seed % 8)
    assert any(part.area < part.convex_hull.area - 1e-6 for part in parts)
    figure = figure_for(set_of(scattered(rng, parts)), BOARD)
    scale = (silhouette(figure).area / BOARD.area) ** 0.5

    def is_the_original(layout):
        laid = [shapely.Polygon(np.array(figure.draw(one)) / scale) for one in layout]
        return all(min(map(part.hausdorff_distance, laid)) < 1e-4 for part in parts)

    found = silent(figure)
    assert any(map(is_the_original, found))
    assert set(narrated(figure)) == found
    for layout in found:
        assert_covers(map(figure.draw, layout), silhouette(figure))


@pytest.mark.parametrize("seed", range(6))
def test_so_is_one_whose_drawing_was_rounded(seed):
    rng = random.Random(seed)
    parts = shattered(rng, BOARD, 6)
    figure = figure_for(set_of(rounded(part, 4) for part in scattered(rng, parts)), BOARD)
    assert count(figure) == (4, 1)


@pytest.mark.parametrize("name", ["T puzzle", "U, P and V", "four sphinxes", "dominoes, 4 x 4"])
@pytest.mark.parametrize("strategy", Strategy)
def test_the_engine_makes_the_textbooks_steps_and_its_misfits_stick_out(strategy, name):
    figure, board = case_figure(name), WatchedBoard()
    with suppress(EnoughError):
        getattr(textbook, strategy.name.lower())(textbook.Space.of(figure), board, set())
    search = Search(figure, strategy)
    steps = list(islice(search.steps(), MOST_STEPS + 1))
    assert board.steps == [(step.action, step.node.placements[-1]) for step in steps[1:]]
    assert next(search.steps(steps[9].bookmark())).node.placements == steps[9].node.placements
    for before, step in pairwise(steps[:8]):
        taken = shapely.union_all([solid(figure.draw(one)) for one in before.board.placements])
        for misfit in step.misfits():
            assert (solid(figure.draw(misfit)) - (silhouette(figure) - taken)).area > 1e-3


def test_a_concave_piece_does_not_swallow_a_hole():
    u_shape = shapely.box(0, 0, 3, 2) - shapely.box(1, 1, 2, 2)
    pieces = set_of([u_shape, shapely.box(9, 0, 12, 1)])
    ring = figure_for(pieces, shapely.box(0, 0, 3, 3) - shapely.box(1, 1, 2, 2))
    assert len(narrated(ring)) == count(ring).total == 4
    plates = set_of([shapely.box(0, 0, 3, 3), shapely.box(9, 0, 11, 3)])
    holed = figure_for(plates, shapely.box(0, 0, 4, 4) - shapely.box(1, 1, 2, 2))
    assert [s for s in Search(holed).steps() if s.action is Action.PLACE] == []


def test_parts_in_frames_of_their_own_are_mapped_onto_each_other():
    dominoes = set_of([shapely.box(3 * n, 0, 3 * n + 2, 1) for n in range(4)])
    square = shapely.box(3, 0, 5, 2)
    tilted = shapely.affinity.rotate(square, 20)
    figure = figure_for(dominoes, tilted | shapely.affinity.scale(tilted, -1, 1, origin=(0, 0)))
    assert figure.is_exact
    assert count(figure) == (4, 3)


def test_only_whole_numbers_prove_anything():
    exact = {name for name in CASES if case_figure(name).is_exact}
    on_lattices = "pento", "domino", "U, P", "lozenges", "four sphinxes"
    assert exact == {name for name in CASES if name.startswith(on_lattices)}


def test_the_chessboard_is_counted_without_listing():
    dominoes = set_of([shapely.box(3 * n, 0, 3 * n + 2, 1) for n in range(32)])
    assert count(figure_for(dominoes, shapely.box(0, 0, 8, 8))).total == 12_988_816


def test_searches_that_forget_still_find_everything(monkeypatch):
    monkeypatch.setattr(walk, "_MOST_DEAD_ENDS", 2)
    monkeypatch.setattr(sweep, "_MOST_STATES", 1)
    for name in "rhombi in a decagon", "dominoes, 4 x 4":
        assert (
            count(case_figure(name)).total == len(silent(case_figure(name))) == CASES[name]["total"]
        )


def test_too_many_layouts_to_keep_stop_a_search_with_a_message(monkeypatch):
    monkeypatch.setattr(collection, "_MOST_KEYS", 5)
    with pytest.raises(PuzzleError, match="too many layouts"):
        finish(counting(Search(case_figure("dominoes, 4 x 4"), Strategy.FIRST_CAVITY)))


@pytest.mark.parametrize("name", ["rhombi in a decagon", "pentominoes, 8 x 8 with a hole"])
def test_progress_rises_to_1(name):
    progress = Progress()
    shares = [progress.share for _ in listing(Search(case_figure(name)), progress)]
    assert all(later >= earlier - 1e-9 for earlier, later in pairwise(shares))
    assert any(0 < share < 0.99 for share in shares)
    assert progress.share == pytest.approx(1)


def test_a_quick_count_gives_up(monkeypatch):
    figure = figure_for(PIECE_SETS["stomachion"], shapely.box(0, 0, 1, 1))
    monkeypatch.setattr("puzzlescope_core.tangram.search.enumeration._PAUSES_IN_A_QUICK_COUNT", 99)
    assert finish(quick_count(figure)) is None
    assert finish(quick_count(case_figure("T puzzle"))) == (2, 1)
