"""Counts for people's own pieces, however they were drawn."""

import json
from pathlib import Path

import pytest
import shapely

from tests.support import brute_force, random_puzzles
from tests.support.random_puzzles import agreed_count, read_puzzle

AWKWARD = json.loads(Path(random_puzzles.__file__).with_name("awkward-sets.json").read_text())


@pytest.mark.parametrize("case", AWKWARD, ids=lambda case: case["name"])
def test_an_awkward_puzzle_is_counted_listed_narrated_and_solved_by_the_textbook(case, tmp_path):
    total, distinct = agreed_count(read_puzzle(tmp_path, case["figure"], case["pieces"]))
    assert total == case["total"]
    assert case["distinct"] in (distinct, None)


def test_brute_force_finds_six_layouts_around_the_hole_that_touches_the_rim():
    (case,) = (case for case in AWKWARD if case["name"].startswith("a hole that touches"))
    quarters = [(3, 1), (1, 3), (5, 3), (3, 5)]
    centres = [(6 * x + a, 6 * y + b) for x in range(45) for y in range(3) for a, b in quarters]

    def cells(shape):
        return frozenset((x, y) for x, y in centres if shapely.contains_xy(shape, x / 6, y / 6))

    board, pieces = shapely.from_wkt(case["figure"]), shapely.from_wkt(case["pieces"]).geoms
    assert brute_force.counts(brute_force.QUARTERS, cells(board), map(cells, pieces)) == (6, 6)


@pytest.mark.parametrize(
    "seed",
    [
        *range(24),
        287,
        768,
        2236,
        2552,
        2843,
        12360,
        13492,
        13526,
        101547,
        101556,
        102932,
        206838,
        208170,
        307695,
        319383,
    ],
)
def test_a_random_puzzle_agrees_with_its_oracle(seed, tmp_path):
    random_puzzles.check(seed, tmp_path)
