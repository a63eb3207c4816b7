import random
from fractions import Fraction

import pytest

from puzzlescope_core.tangram import PIECE_SETS
from puzzlescope_core.tangram.geometry.numbers import DENOMINATOR, coefficients, exact, turned
from puzzlescope_core.tangram.geometry.region import add_loop, cavities_of, ends_of, loop_of
from puzzlescope_core.tangram.model.piece_sets import PIECES


def loop(*points):
    return loop_of([(exact(x), exact(y)) for x, y in points])


def carved(outer, *pieces):
    ends = ends_of([outer])
    for piece in pieces:
        add_loop(ends, piece, -1)
    return cavities_of(ends)


BOX = loop((0, 0), (4, 0), (4, 4), (0, 4))


def test_coefficients_are_read_back():
    rng = random.Random(1)
    for _ in range(500):
        a, b = (rng.randint(-(2**26), 2**26) / DENOMINATOR for _ in range(2))
        assert coefficients(exact(a, b)) == (a, b)


def test_order_is_exact_for_the_closest_numbers_within_the_bound():
    # The solutions of Pell's equation are the worst cases: m - n√2 is as small as it can be.
    m, n = 1, 1
    while n <= 2**30:
        difference = exact(Fraction(m, DENOMINATOR), Fraction(-n, DENOMINATOR))
        assert (difference > 0) == (m * m > 2 * n * n)
        m, n = m + 2 * n, m + n


def test_a_number_finer_than_the_grid_is_refused():
    with pytest.raises(ValueError, match="multiples"):
        exact(0.1)


def test_eight_turns_come_full_circle():
    point = start = exact(1.5, -2), exact(0.25, 3)
    for _ in range(8):
        point = turned(point, 1)
    assert point == start
    assert turned((exact(1), exact(1)), 1) == (0, exact(0, 1))


def test_pieces_have_their_areas_and_shapes():
    assert {name: s.area for name, s in PIECE_SETS.items() if s.is_tangram} == {
        "chinese": 16,
        "japanese": 16,
        "double": 32,
    }
    shapes = {name: len(piece.shapes) for name, piece in PIECES.items()}
    assert (shapes["square"], shapes["parallelogram"], shapes["right-trapezoid"]) == (2, 8, 16)


def test_a_tip_on_the_middle_of_an_edge_splits_the_region():
    cavities = carved(loop((0, 0), (4, 0), (4, 1), (0, 1)), loop((1, 0), (3, 0), (2, 1)))
    assert [cavity.area for cavity in cavities] == [3, 3]


def test_a_hole_that_touches_the_edge_once_leaves_one_cavity():
    (cavity,) = carved(BOX, loop((2, 0), (3, 1), (1, 1)))
    assert (len(cavity.loops), cavity.area) == (1, 30)


def test_three_tips_that_meet_on_three_straight_lines():
    tips = loop((2, 2), (4, 2), (4, 4)), loop((2, 2), (2, 4), (0, 4), (0, 2))
    cavities = carved(BOX, *tips, loop((2, 2), (0, 0), (2, 0)))
    assert sorted(cavity.area for cavity in cavities) == [4, 4, 8]


def test_a_hole_goes_to_the_innermost_cavity_around_it():
    squares = [loop((n, n), (9 - n, n), (9 - n, 9 - n), (n, 9 - n)) for n in range(4)]
    ends = {}
    for depth, square in enumerate(squares):
        add_loop(ends, square, (-1) ** depth)
    assert [(len(c.loops), c.area) for c in cavities_of(ends)] == [(2, 64), (2, 32)]


def test_a_filled_region_has_no_cavities():
    assert carved(BOX, loop((0, 0), (4, 0), (4, 4)), loop((0, 0), (4, 4), (0, 4))) == ()
