"""What the library's files claim, checked with floats and shapely, apart from the derivation."""

from cmath import phase
from math import isclose, sqrt
from string import ascii_uppercase

import pytest
import shapely

from puzzlescope_core.tangram import layouts
from scripts.derive_figures import angle_choices, derive
from tests.support.library import BY_NAME, LIBRARY, PICTURES, SIGNS
from tests.support.tangrams import assert_covers, silhouette

PENTAGONS = LIBRARY["pentagons"]


def sides(figure):
    (loop,) = figure.outline
    return [complex(*corner) - complex(*loop[i - 1]) for i, corner in enumerate(loop)]


def turns(path):
    return [phase(side / path[i - 1]) for i, side in enumerate(path)]


def congruence_class(figure):
    paths = sides(figure), [-side.conjugate() for side in reversed(sides(figure))]
    readings = [
        [(round(turn, 6), round(abs(side), 6)) for turn, side in zip(turns(p), p, strict=True)]
        for p in paths
    ]
    return min(tuple(one[i:] + one[:i]) for one in readings for i in range(len(one)))


def is_on_a_lattice(figure):
    return any(
        all(isclose(x, round(x), abs_tol=1e-9) for side in path for x in (side.real, side.imag))
        for path in (sides(figure), [side * (1 + 1j) / sqrt(2) for side in sides(figure)])
    )


def test_no_two_figures_share_a_name():
    assert len({name.lower() for name in BY_NAME}) == sum(map(len, LIBRARY.values()))


def test_the_chinese_set_has_many_pictures_and_every_letter_and_digit():
    assert len(PICTURES) >= 120
    assert [one.name.split()[-1] for one in SIGNS] == [*ascii_uppercase, *"0123456789"]


@pytest.mark.parametrize("figure", PICTURES + SIGNS + PENTAGONS, ids=lambda one: one.name)
def test_a_figure_has_a_layout_and_holds_together(figure):
    pieces = [figure.draw(placement) for placement in next(layouts(figure))]
    assert_covers(pieces, silhouette(figure))
    grown = shapely.union_all([shapely.Polygon(piece).buffer(1e-6) for piece in pieces])
    assert grown.geom_type == "Polygon"


def test_there_are_53_different_pentagons():
    assert [one.name for one in PENTAGONS] == [f"Pentagon {n}" for n in range(1, 54)]
    assert {one.pieces.name for one in PENTAGONS} == {"chinese"}
    assert {len(sides(one)) for one in PENTAGONS} == {5}
    assert all(abs(turn) > 0.1 for one in PENTAGONS for turn in turns(sides(one)))
    assert all(shapely.LinearRing(one.outline[0]).is_simple for one in PENTAGONS)
    assert len(set(map(congruence_class, PENTAGONS))) == 53


def test_the_first_2_pentagons_are_convex_and_the_last_31_on_no_single_lattice():
    assert [min(turns(sides(one))) > 0 for one in PENTAGONS] == [True] * 2 + [False] * 51
    assert [is_on_a_lattice(one) for one in PENTAGONS] == [True] * 22 + [False] * 31


@pytest.mark.parametrize(
    ("corners", "names"),
    [
        (3, ["Triangle"]),
        (
            4,
            [
                "Square",
                "Rectangle",
                "Parallelogram",
                "Trapezoid",
                "Right trapezoid",
                "Tall trapezoid",
            ],
        ),
        (5, ["Pentagon 1", "Pentagon 2"]),
    ],
)
def test_the_derivation_finds_the_convex_figures(corners, names):
    derived = derive(angle_choices(corners, (1, 2, 3)))
    listed = [BY_NAME[name] for name in names]
    assert sorted(map(congruence_class, derived)) == sorted(map(congruence_class, listed))
