"""`puzzlescope pieces`, and `--pieces`."""

import json

import pytest
import shapely

from puzzlescope.cli import main
from puzzlescope.cli.tangram import pieces
from puzzlescope.tangram.library.my_sets import MySets
from puzzlescope_core.tangram import PIECE_SETS
from puzzlescope_core.tangram.model.set_file import renamed
from tests.support.piece_sets import CASES, case_figure
from tests.support.tangrams import assert_covers


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(pieces, "_my_sets", lambda: MySets(tmp_path))
    return lambda line: (main(line.split()), *capsys.readouterr())


def write_case(tmp_path, name):
    for part in "pieces", "figure":
        (tmp_path / f"{part}.wkt").write_text(CASES[name][part])


@pytest.mark.parametrize(
    ("name", "verdict"),
    [
        ("U, P and V", "solved"),
        ("T puzzle", "solved"),
        ("dominoes, two corners cut off", "impossible"),
    ],
)
def test_a_drawing_of_pieces_fills_an_outline(run, tmp_path, name, verdict):
    write_case(tmp_path, name)
    result = json.loads(run("tangram figure.wkt --pieces pieces.wkt --json --all")[1])
    assert (result["verdict"], len(result["layouts"])) == (verdict, CASES[name]["total"])
    for layout in result["layouts"]:
        assert_covers([one["points"] for one in layout], shapely.from_wkt(CASES[name]["figure"]))


def test_floats_never_call_a_figure_impossible(run):
    status, output, _ = run("tangram square --pieces t-puzzle --json")
    assert (status, json.loads(output)["verdict"]) == (1, "not-found")


def test_saved_sets_are_listed_and_can_be_named(run, tmp_path):
    MySets(tmp_path).add(renamed(case_figure("four sphinxes").pieces, "Four sphinxes"))
    names = [line.split()[0] for line in run("pieces")[1].splitlines()]
    assert names == [*PIECE_SETS, "four-sphinxes"]
    write_case(tmp_path, "four sphinxes")
    assert "1 layout," in run("tangram figure.wkt --pieces four-sphinxes --count")[1]


def test_a_bad_set_is_refused_once_with_its_file_and_cause(run, tmp_path):
    (tmp_path / "bow.wkt").write_text("POLYGON ((0 0, 2 2, 2 0, 0 2, 0 0))")
    status, output, error = run("tangram cat swan --pieces bow.wkt")
    assert (status, output, error.count("bow.wkt: The outline of piece 1 crosses")) == (2, "", 1)
    assert "puzzlescope pieces" in run("tangram cat --pieces korean")[2]
