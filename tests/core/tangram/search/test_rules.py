"""Spare and one-sided pieces, and the engines that search a cover."""

import json
from dataclasses import replace
from itertools import islice, product

import pytest
import shapely

from puzzlescope.tangram.library.built_in import built_in
from puzzlescope_core.tangram import (
    PIECE_SETS,
    Search,
    count,
    figure_from_json,
    figure_to_json,
    layouts,
)
from puzzlescope_core.tangram.importing.sets.boards import cell_figure
from puzzlescope_core.tangram.model.figure import figure_of
from puzzlescope_core.tangram.model.piece_sets import PieceSet
from puzzlescope_core.tangram.model.pieces import Piece
from puzzlescope_core.tangram.model.set_file import set_from_json
from puzzlescope_core.tangram.search import cover, engines
from puzzlescope_core.tangram.search.enumeration import listing
from puzzlescope_core.tangram.search.walk import Progress
from tests.support import random_puzzles
from tests.support.piece_sets import case_figure, set_of
from tests.support.random_puzzles import agreed_count


def box(width, height, pieces=PIECE_SETS["pentominoes"]):
    return cell_figure("Box", pieces, product(range(width), range(height)))


def dominoes(number):
    return PieceSet("dominoes", (Piece("domino", ((0, 0), (2, 0), (2, 1), (0, 1))),) * number)


@pytest.mark.parametrize("seed", [n for n in range(1000, 1040) if n % 4])
@pytest.mark.parametrize("engine", ["sweep", "corners"])
def test_the_other_engines_agree_with_brute_force(engine, seed, tmp_path, monkeypatch):
    if engine == "sweep":
        monkeypatch.setattr(engines, "_MOST_PLACEMENTS_WITHOUT_SWEEP", 0)
    else:
        monkeypatch.setattr(cover, "_MOST_SQUARES", 0)
    random_puzzles.check(seed, tmp_path)


def test_the_sweep_counts_beyond_64_bits(monkeypatch):
    monkeypatch.setattr(engines, "_MOST_PLACEMENTS_WITHOUT_SWEEP", 0)
    fibonacci = [1, 1]
    while len(fibonacci) <= 100:
        fibonacci.append(fibonacci[-1] + fibonacci[-2])
    assert count(box(100, 2, dominoes(100))).total == fibonacci[100] > 2**64


@pytest.mark.parametrize("most", [0, 700])
def test_a_billion_layouts_are_not_done_at_the_first(most, monkeypatch):
    monkeypatch.setattr(engines, "_MOST_PLACEMENTS_WITHOUT_SWEEP", most)
    figure, progress = box(10, 8, dominoes(40)), Progress()
    assert len(list(islice(filter(None, listing(Search(figure), progress)), 2000))) == 2000
    assert progress.share < 0.01
    assert count(figure).total == 1_031_151_241


@pytest.mark.parametrize(
    ("figure", "version"),
    [
        (box(10, 6), 2),
        (box(5, 3), 3),
        (replace(box(10, 6), one_sided=True), 3),
        (replace(built_in()["cat"], one_sided=True), 3),
        (box(2, 1, PIECE_SETS["chinese"]), 3),
        (built_in()["stack-of-cubes"], 2),
    ],
)
def test_a_figure_is_saved_in_the_newest_version_and_opens_as_the_oldest_that_holds_it(
    figure, version
):
    text = figure_to_json(figure)
    assert (json.loads(text)["version"], figure_from_json(text)) == (3, figure)
    assert figure_from_json(text.replace('"version": 3', f'"version": {version}')) == figure


def test_one_sided_pieces_are_never_flipped():
    for figure in built_in()["square"], case_figure("shattered rectangle 0"):
        face_up = replace(figure, one_sided=True)
        found = list(layouts(face_up))
        assert agreed_count(face_up, 500).total == len(found) <= count(figure).total / 2
        assert not any(one.shape.flipped for some in found for one in some if one.piece.mirror)
        assert replace(face_up, one_sided=False) == figure
    assert count(replace(built_in()["square"], one_sided=True)) == (4, 1)


def test_spare_pieces_off_any_lattice():
    side = 2**0.5
    for pieces, outline, expected in [
        ("chinese", [0, 1 + side, 1 + side + 1j, 1j], 0),
        ("t-puzzle", [0, 3, 3 + 1j, 1j], 4),
    ]:
        figure = replace(figure_of("", PIECE_SETS[pieces], [outline]), spare_pieces=True)
        assert agreed_count(figure).total == expected
        assert figure_from_json(figure_to_json(figure)).spare_pieces


def test_parts_that_were_made_for_another_set_go_the_one_way_in():
    halves = set_of([shapely.Polygon([(n, 0), (n + 1, 0), (n, 1)]) for n in range(0, 12, 3)])
    assert agreed_count(replace(box(2, 1, dominoes(1)), pieces=halves)).total == 4


def test_a_spare_point_in_a_saved_set_changes_no_answer():
    outlines = {
        "A": [[0, 0], [1, 0], [2, 0], [2, 1], [0, 1]],
        "B": [[0, 0], [2, 0], [2, 1], [0, 1]],
    }
    kinds = [
        {"name": n, "count": 1, "colour": "#000000", "outline": o} for n, o in outlines.items()
    ]
    file = {"format": "puzzlescope-pieces", "version": 1, "name": "Old", "tolerance": 1e-7}
    pieces = set_from_json(json.dumps(file | {"pieces": kinds}))
    assert agreed_count(box(2, 2, pieces)) == (2, 1)


@pytest.mark.parametrize(
    ("strategy", "area_test", "placements"),
    [("bottom-left", None, 660), ("bottom-left", True, 528), ("tightest", False, 131)],
)
def test_the_area_test_is_a_switch_of_its_own(strategy, area_test, placements):
    *_, last = Search(built_in()["duck"], strategy, area_test=area_test).steps()
    assert (last.placed, last.found) == (placements, 6)
