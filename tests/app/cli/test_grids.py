"""Text grids, spare and one-sided pieces, `--first`, and what is said of scaling and of faults."""

import json
import shutil
from pathlib import Path

import pytest

from puzzlescope.cli import main
from puzzlescope.cli.tangram import layouts as tangram
from puzzlescope.cli.tangram import pieces
from puzzlescope.tangram.library.built_in import built_in
from puzzlescope.tangram.library.my_sets import MySets
from puzzlescope_core.tangram import PIECE_SETS, figure_to_json
from puzzlescope_core.tangram.model.set_file import renamed

GRIDS = Path(__file__).parents[2] / "support" / "grids"


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    shutil.copytree(GRIDS, tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(pieces, "_my_sets", lambda: MySets(tmp_path))
    return lambda line: (main(["tangram", *line.split()]), *capsys.readouterr())


@pytest.mark.parametrize(
    "case", json.loads((GRIDS / "answers.json").read_text()), ids=lambda case: case["arguments"]
)
def test_known_counts(run, case):
    status, out, err = run(case["arguments"] + " --count --json")
    result = json.loads(out)
    assert (result["total"], result["distinct"]) == (case["total"], case["distinct"])
    assert (status, result["scale"]) == (0 if case["total"] else 1, 1)
    assert ("cover only" in err) == ("eight-by-eight" in case["arguments"])
    assert ("Read as a board of" in err) == (".wkt" not in case["arguments"])
    assert result["verdict"] == ("solved" if case["total"] else "impossible")


@pytest.mark.parametrize(
    ("width", "height", "scale"), [(5, 3, 2), (64, 1, 0.968245837), (10, 6, 1)]
)
def test_scaling_is_said_aloud(run, width, height, scale):
    box = f"POLYGON ((0 0, {width} 0, {width} {height}, 0 {height}, 0 0))"
    Path("box.wkt").write_text(box)
    _, out, err = run("box.wkt --pieces pentominoes --first --json")
    assert json.loads(out)["scale"] == scale
    assert (f"scaled by {scale:.4g}" in err) == (scale != 1)


def test_a_board_in_the_units_of_its_drawn_pieces_is_not_called_scaled(run):
    Path("box.wkt").write_text("POLYGON ((0 0, 30 0, 30 20, 0 20, 0 0))")
    ell = "POLYGON (({0} 0, {2} 0, {2} 10, {1} 10, {1} 20, {0} 20, {0} 0))"
    two = f"{ell.format(0, 10, 20)}, {ell.format(50, 60, 70)}"
    Path("two.wkt").write_text(f"GEOMETRYCOLLECTION ({two})")
    Path("three.wkt").write_text(f"GEOMETRYCOLLECTION ({two}, {ell.format(90, 100, 110)})")
    for arguments in "--pieces two.wkt", "--pieces three.wkt --spare-pieces":
        _, out, err = run(f"box.wkt {arguments} --json")
        assert (json.loads(out)["scale"], json.loads(out)["total"], err) == (1, 2, "")


def test_a_count_within_a_tolerance_is_not_called_exact(run):
    results = [json.loads(line) for line in run("the-t honeycomb --count --json")[1].splitlines()]
    assert [(one["exact"], one["tolerance"]) for one in results] == [(False, 1e-7), (True, 0)]


@pytest.mark.parametrize(("limit", "total", "complete"), [("", 1, False), ("--limit 99", 28, True)])
def test_first_says_whether_it_stopped_early(run, limit, total, complete):
    result = json.loads(run(f"five-by-three.txt --first --all --json {limit}")[1])
    assert (result["total"], len(result["layouts"]), result["complete"]) == (total, total, complete)


def test_a_crash_has_a_status_of_its_own_and_stops_no_other_figure(run, monkeypatch):
    solve = tangram._solve
    monkeypatch.setattr(tangram, "_solve", lambda r, o: 1 / 0 if r.name == "cat" else solve(r, o))
    status, out, err = run("cat square --count")
    assert (status, out) == (3, "square: 8 layouts, 1 distinct\n")
    assert "cat: Something went wrong: ZeroDivisionError" in err
    monkeypatch.setattr(tangram, "run", lambda _: [][0])
    assert run("cat")[0] == 3


def test_out_replaces_no_saved_set_or_figure(run, tmp_path):
    MySets(tmp_path).add(renamed(PIECE_SETS["pentominoes"], "mine"))
    Path("cat.json").write_text(figure_to_json(built_in()["cat"]))
    for path in *Path("sets").iterdir(), Path("cat.json"):
        before = path.read_bytes()
        status, _, err = run(f"five-by-three.txt --pieces mine --out {path}")
        assert (status, path.read_bytes()) == (2, before)
        assert "saved figure, set or progress" in err
    for _ in range(2):
        assert run("five-by-three.txt --out result.json")[0] == 0


READING = GRIDS.with_name("reading")


@pytest.mark.parametrize(
    "case", json.loads((READING / "answers.json").read_text()), ids=lambda case: case["arguments"]
)
def test_a_sure_count_is_right(run, case, tmp_path):
    shutil.copytree(READING, tmp_path, dirs_exist_ok=True)
    _, out, err = run(case["arguments"] + " --count --json")
    results = list(map(json.loads, out.splitlines()))
    if not any(one["sure"] for one in results) and case.get("or_unsure"):
        assert "decimals" in err or "--reading" in err
    else:
        assert [(one["at_least"], one["total"], one["at_most"]) for one in results] == [
            (total,) * 3 for total in case["totals"]
        ]
    if "exact" in case:
        assert (results[0]["exact"], "bent" in err) == (False, True)


def test_a_reading_is_chosen_by_its_number(run):
    path = READING / "long-spare-piece.txt"
    shutil.copy(path, "spare.txt")
    assert "1: a board of 8 squares, with 3 pieces from this file;" in run("spare.txt")[2]
    assert run("spare.txt --reading 1 --count")[1].startswith("spare.txt: 2 layouts")
    assert run("spare.txt --reading 9")[0] == 2


@pytest.mark.parametrize("line_end", ["\r\r\n", "\n\n", "\r", "\r\n\r\n"])
def test_line_ends_change_no_count(run, line_end):
    Path("box.txt").write_bytes(
        Path("three-pieces.txt").read_text().replace("\n", line_end).encode()
    )
    assert run("box.txt --count")[1] == "box.txt: 4 layouts, 1 distinct\n"
