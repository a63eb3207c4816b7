import json
import random
from dataclasses import replace

import pytest

from puzzlescope_core import PuzzleError
from puzzlescope_core.tangram import count, figure_from_json, figure_to_json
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


def test_a_newer_file_is_refused_as_such():
    with pytest.raises(PuzzleError, match="newer"):
        figure_from_json(json.dumps({**json.loads(VERSION_1), "version": 3}))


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
