"""Every dead end's witness, checked with shapely, which had no part in finding it."""

from cmath import phase, rect
from itertools import combinations, islice
from math import dist, tau
from random import Random

import pytest
from shapely import LineString, Point, Polygon, make_valid, union_all

from puzzlescope.tangram.library.built_in import built_in
from puzzlescope_core.tangram import Action, Search
from puzzlescope_core.tangram.geometry.overlap import shared_area
from puzzlescope_core.tangram.search.strategies import attempts
from puzzlescope_core.tangram.witness import Obstacle, witness_of

SEARCHES = [("tightest", 50), ("bottom-left", 14), ("first-cavity", 10)]


def body(loops):
    return make_valid(Polygon(loops[0], loops[1:]), method="structure")


def angle(behind, tip, ahead):
    return phase((complex(*behind) - complex(*tip)) / (complex(*ahead) - complex(*tip))) % tau


def corners_of(piece):
    """Each corner's angle, with the length of each side that it may lay first."""
    points = piece.outline
    for index, tip in enumerate(points):
        behind, ahead = points[index - 1], points[(index + 1) % len(points)]
        for end in (ahead,) if piece.mirror else (ahead, behind):
            yield angle(behind, tip, ahead), dist(tip, end)


def check_dead_end(node):
    figure, stock, witness = node.remainder.figure, node.remainder.stock, witness_of(node)
    whole = union_all([body(figure.draw_cavity(cavity)) for cavity in figure.cavities])
    laid = union_all([Polygon(figure.draw(one)).buffer(1e-6) for one in node.placements])
    if witness.obstacle is Obstacle.FORGOTTEN_SPACE:
        assert (whole - laid).area > 0.01
        return
    room = body(figure.draw_cavity(witness.cavity))
    assert (room - (whole - laid)).area < 1e-3
    if witness.obstacle is Obstacle.WRONG_AREA:
        sums = {0}
        for piece in stock:
            sums |= {round(total + Polygon(piece.outline).area * 2, 6) for total in sums}
        area, below, above = witness.areas
        assert area == pytest.approx(2 * room.area, abs=1e-3)
        assert min(abs(total - area) for total in sums) > 1e-4
        assert (below or 0) == pytest.approx(max(n for n in sums if n < area), abs=1e-3)
        assert (above or 0) == pytest.approx(
            min((n for n in sums if n > area), default=0), abs=1e-3
        )
        return

    tip, ahead, behind = witness.wedge
    left, bottom, right, top = whole.bounds
    pixels = 400 / max(right - left, top - bottom)  # on a middling stage
    misfit, room = Polygon(figure.draw(witness.misfit)), room.buffer(1e-6)
    assert witness.misfit.piece in stock
    assert misfit.exterior.distance(Point(tip)) < 1e-4
    assert room.boundary.buffer(1e-4).covers(LineString([tip, ahead]))
    assert (misfit - room).area * pixels**2 > 200
    for tried in attempts(node.plan, node.remainder):
        assert (Polygon(figure.draw(tried)) - room).area > 1e-4
    opening = angle(behind, tip, ahead)
    lengths = [side for piece in stock for own, side in corners_of(piece) if own < opening + 1e-6]
    if witness.obstacle is Obstacle.SHARP_CORNER:
        assert not lengths
    elif witness.obstacle is Obstacle.SHORT_SIDE:
        assert min(lengths) > dist(tip, ahead) > 7 / pixels
        along = (complex(*ahead) - complex(*tip)) / dist(tip, ahead)
        # The space may go on beyond the side's end, but only through a single point.
        before, beyond = (complex(*ahead) + along * (way + 1e-3j) for way in (-0.01, 0.01))
        assert not room.covers(LineString([(at.real, at.imag) for at in (before, beyond)]))


@pytest.mark.parametrize(("strategy", "most_steps"), SEARCHES)
def test_the_witness_of_each_dead_end_in_the_library_is_true_and_can_be_seen(strategy, most_steps):
    seen = set()
    for name, figure in built_in().items():
        steps = Search(figure, strategy).steps()
        for step in islice(
            steps, most_steps if len(figure.pieces.stock) <= 7 else min(most_steps, 40)
        ):
            if step.action is Action.PLACE and step.must_go_back and not step.layout:
                try:
                    check_dead_end(step.board)
                except AssertionError as error:
                    error.add_note(f"{name}, step {step.number}")
                    raise
                seen.add(witness_of(step.board).obstacle)
            elif step.action is Action.PLACE:
                assert witness_of(step.board) is None
    assert {Obstacle.SHORT_SIDE, Obstacle.SHARP_CORNER, Obstacle.OVERHANG} <= seen


def test_the_squares_first_dead_end_is_a_short_side():
    step = next(islice(Search(built_in()["square"]).steps(), 1, None))
    witness = witness_of(step.board)
    assert witness.obstacle is Obstacle.SHORT_SIDE
    assert dist(witness.wedge.tip, witness.wedge.ahead) == pytest.approx(8**0.5 - 2)


def test_shared_areas_agree_with_shapely():
    random = Random(1)

    def star():
        turns = [tau * (n + random.random()) / 7 for n in range(7)]
        middle = complex(random.uniform(-2, 2), random.uniform(-2, 2))
        return [middle + rect(random.uniform(0.5, 3), turn) for turn in turns]

    for one, other in combinations([star() for _ in range(20)], 2):
        first, second = (Polygon([(at.real, at.imag) for at in own]) for own in (one, other))
        assert shared_area([one], [other]) == pytest.approx((first & second).area, abs=1e-9)
