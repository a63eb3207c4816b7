import random
from itertools import islice, pairwise

import pytest
import shapely

from puzzlescope_core.tangram import PIECE_SETS, Strategy, count, layouts
from puzzlescope_core.tangram.geometry.numbers import exact
from puzzlescope_core.tangram.model.figure import Axes, assemble
from puzzlescope_core.tangram.model.symmetry import symmetries
from puzzlescope_core.tangram.search.collection import LayoutCollection
from puzzlescope_core.tangram.search.cover import cover_of
from puzzlescope_core.tangram.search.enumeration import listing
from puzzlescope_core.tangram.search.narrated import Action, Search
from puzzlescope_core.tangram.search.remainder import remainder_of
from puzzlescope_core.tangram.search.strategies import Reason
from tests.support.tangrams import (
    CONVEX,
    DOUBLE_SQUARE,
    RECTANGLE,
    SQUARE,
    assert_covers,
    figure_of,
    glued,
    lattice_figure,
    silhouette,
    solid,
)

COMPLETE = [Strategy.TIGHTEST, Strategy.BOTTOM_LEFT]


def narrated(figure, strategy=Strategy.TIGHTEST, given=()):
    return [frozenset(s.layout) for s in Search(figure, strategy, given).steps() if s.layout]


def silent(figure, strategy=Strategy.TIGHTEST):
    return {frozenset(layout) for layout in layouts(figure, strategy)}


@pytest.mark.parametrize("pieces", ["chinese", "japanese"])
@pytest.mark.parametrize("case", CONVEX, ids=range(len(CONVEX)))
def test_convex_counts(case, pieces):
    figure = lattice_figure(case["wkt"], pieces)
    known = case[pieces]["total"], case[pieces]["distinct"]
    found = LayoutCollection(figure)
    for layout in layouts(figure):
        assert found.add(layout)
        assert_covers(map(figure.draw, layout), silhouette(figure))
    assert count(figure) == (len(found), len(found.distinct)) == known
    for strategy in COMPLETE:
        told = narrated(figure, strategy)
        assert len(told) == known[0]
        assert set(told) == silent(figure)


def test_two_sets_fill_the_large_square():
    assert count(lattice_figure(DOUBLE_SQUARE, "double")) == (232_992, 29_212)


@pytest.mark.parametrize("seed", range(60))
def test_the_search_finds_the_layout_that_made_a_random_figure(seed):
    pieces = "japanese" if seed % 4 == 0 else "chinese"
    made = glued(random.Random(seed), pieces)
    figure = figure_of(made, pieces)
    found = silent(figure)
    assert {p[1:] for p in made} in [{p[1:] for p in layout} for layout in found]
    assert set(narrated(figure, Strategy.BOTTOM_LEFT)) == set(narrated(figure)) == found
    for layout in found:
        assert_covers(map(figure.draw, layout), silhouette(figure))


@pytest.mark.parametrize("seed", range(40))
def test_bit_masks_agree_with_the_corner_search(seed):
    made = glued(random.Random(seed), lattice=True)
    frame = Axes(angle=45 * seed)
    figure = assemble("", PIECE_SETS["chinese"], [(frame, [p.points for p in made])])
    assert cover_of(remainder_of(figure))
    found = LayoutCollection(figure)
    for layout in narrated(figure):
        found.add(tuple(layout))
    assert silent(figure) == set(narrated(figure))
    assert count(figure) == (len(found), len(found.distinct))


def test_work_is_pinned():
    square = lattice_figure(SQUARE)
    assert [list(Search(square, s).steps())[-1].placed for s in COMPLETE] == [457, 1947]


def test_first_cavity_misses_layouts_of_the_rectangle():
    rectangle = lattice_figure(RECTANGLE)
    found = silent(rectangle, Strategy.FIRST_CAVITY)
    assert len(found) == 22
    assert found < silent(rectangle)


def test_every_reason_is_given():
    steps = [
        step
        for strategy in Strategy
        for step in islice(Search(lattice_figure(RECTANGLE), strategy).steps(), 3000)
    ]
    assert {s.node.plan.reason for s in steps if s.action is Action.REMOVE} == set(Reason)


@pytest.mark.parametrize("strategy", Strategy)
def test_a_bookmark_resumes_the_same_steps(strategy):
    search = Search(lattice_figure(RECTANGLE), strategy)
    played = list(islice(search.steps(), 400))
    for step in played[:390:7]:
        resumed = islice(search.steps(step.bookmark()), 10)
        assert [(s.bookmark(), s.board.placements) for s in resumed] == [
            (s.bookmark(), s.board.placements) for s in played[step.number : step.number + 10]
        ]


@pytest.mark.parametrize("strategy", Strategy)
def test_every_misfit_sticks_out_or_overlaps(strategy):
    figure = lattice_figure(SQUARE)
    seen = 0
    for before, step in pairwise(islice(Search(figure, strategy).steps(), 40)):
        for misfit in step.misfits():
            seen += 1
            taken = shapely.union_all([solid(figure.draw(p)) for p in before.board.placements])
            assert (solid(figure.draw(misfit)) - (silhouette(figure) - taken)).area > 1e-3
    assert seen > 20


def test_the_estimate_of_progress_rises_from_0_to_1():
    steps = list(Search(lattice_figure(SQUARE)).steps())
    estimates = [step.progress for step in steps]
    assert (estimates[0], estimates[-1]) == (0, 1)
    assert all(later > earlier - 1e-12 for earlier, later in pairwise(estimates))
    assert [step for step in steps if step.is_last] == steps[-1:]


def test_given_pieces_stay_in_every_layout():
    figure = lattice_figure(RECTANGLE)
    for layout in islice(layouts(figure), 0, None, 5):
        given = layout[3:5]
        expected = {other for other in silent(figure) if other.issuperset(given)}
        assert set(narrated(figure, given=given)) == expected
        assert {frozenset(x) for x in listing(Search(figure, given=given)) if x} == expected


@pytest.mark.parametrize(("tilt", "order"), [(-20, 2), (-19, 1)])
def test_symmetry_is_judged_on_the_figure_as_drawn(tilt, order):
    half = [[(exact(x), exact(y)) for x, y in ((0, 0), (2, 2), (-2, 2))]]
    groups = [(Axes(20, (-5, 0)), half), (Axes(tilt, (5, 0)), half)]
    figure = assemble("", PIECE_SETS["chinese"], groups)
    assert len(symmetries(figure)) + 1 == order
    total, distinct = count(figure)
    assert total == distinct * order > 0
