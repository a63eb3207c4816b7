import json
import random
from dataclasses import replace

import pytest

from puzzlescope_core import PuzzleError
from puzzlescope_core.tangram import count, figure_from_json, figure_to_json
from puzzlescope_core.tangram.model.set_file import set_from_json, set_to_json
from tests.support.piece_sets import CASES, case_figure
from tests.support.tangrams import figure_of, glued

VERSION_1 = """{"format": "puzzlescope-figure", "version": 1, "name": "方", "pieces": "chinese",
 "parts": [{"angle": 0.0, "offset": [0.0, 0.0],
            "loops": [[[0, 0, 0, 0], [0, 2, 0, 0], [0, 2, 0, 2], [0, 0, 0, 2]]]}]}"""


def test_a_version_1_file_opens():
    figure = figure_from_json(VERSION_1)
    assert (figure.name, count(figure)) == ("方", (8, 1))


@pytest.mark.parametrize("seed", range(20))
def test_a_round_trip_is_exact(seed):
    figure = replace(figure_of(glued(random.Random(seed))), name='<b>"猫"</b>\n')
    assert figure_from_json(figure_to_json(figure)) == figure


def test_an_unknown_set_is_named():
    with pytest.raises(PuzzleError, match="unknown set: egg"):
        figure_from_json(VERSION_1.replace("chinese", "egg"))


def test_a_newer_file_is_refused_as_such():
    with pytest.raises(PuzzleError, match="newer"):
        figure_from_json(json.dumps({**json.loads(VERSION_1), "version": 4}))


@pytest.mark.parametrize(
    "text",
    [
        "",
        "[]",
        VERSION_1[:-9],
        VERSION_1.replace("chinese", "double"),
        VERSION_1.replace("[0, 2, 0, 0]", "[0, 3, 0, 0]"),
        VERSION_1.replace('"angle": 0.0', '"angle": NaN'),
        VERSION_1.replace('"方"', "7"),
        VERSION_1.replace("方", "\\ud800"),
    ],
)
def test_a_damaged_file_is_refused(text):
    with pytest.raises(PuzzleError, match="damaged"):
        figure_from_json(text)


@pytest.mark.parametrize("name", CASES)
def test_a_figure_of_another_set_carries_its_pieces(name):
    figure = case_figure(name)
    text = figure_to_json(figure)
    document = json.loads(text)
    assert document["version"] == 3
    assert sum(kind["count"] for kind in document["pieces"]["pieces"]) == len(figure.pieces.stock)
    assert figure_from_json(text) == figure
    assert set_from_json(set_to_json(figure.pieces)) is figure.pieces


VERSION_2 = """{"format": "puzzlescope-figure", "version": 2, "name": "Box", "tolerance": 1e-7,
 "pieces": {"name": "Trominoes", "tolerance": 1e-7, "pieces": [{"name": "L", "count": 2,
   "colour": "#0072b2", "outline": [[0, 0], [2, 0], [2, 1], [1, 1], [1, 2], [0, 2]]}]},
 "parts": [{"angle": 0, "offset": [0, 0], "loops": [[[0, 0], [3, 0], [3, 2], [0, 2]]]}]}"""


def test_a_version_2_file_opens():
    figure = figure_from_json(VERSION_2)
    assert (figure.pieces.name, figure.is_exact, count(figure)) == ("Trominoes", True, (2, 1))


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('"count": 2', '"count": 3', "damaged"),
        ('"count": 2', '"count": 2.5', "damaged"),
        ('"count": 2', '"count": 1000000000', "at most 40"),
        ("#0072b2", "url(x)", "damaged"),
        ("[2, 0], [2, 1]", "[2, 1], [2, 0]", "crosses"),
        ("[2, 1], [1, 1]", "[2, 1], [2, 1]", "damaged"),
        ("[3, 0], [3, 2], [0, 2]", "[0, 2], [3, 2], [3, 0]", "damaged"),
        ("[3, 0], [3, 2], [0, 2]", "[NaN, 0], [3, 2], [0, 2]", "damaged"),
        ("[[0, 0], [3, 0], [3, 2], [0, 2]]", "[]", "damaged"),
        ('"Box", "tolerance": 1e-7', '"Box", "tolerance": 9', "damaged"),
        ('"version": 2', '"version": 1', "damaged"),
    ],
)
def test_a_damaged_version_2_file_is_refused(old, new, words):
    with pytest.raises(PuzzleError, match=words):
        figure_from_json(VERSION_2.replace(old, new))
