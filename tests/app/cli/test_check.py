import csv
import io
import json
import shlex
import sys
from pathlib import Path

import pytest

from puzzlescope.cli import main

PROGRAMS = Path(__file__).parents[2] / "support" / "programs"
ANSWERS = json.loads((PROGRAMS / "answers.json").read_text("utf-8"))
MARKING = PROGRAMS.with_name("marking")
MARKS = json.loads((MARKING / "answers.json").read_text("utf-8"))


def check(capsys, *words):
    status = main(["check", *map(str, words), "--json"])
    return status, [json.loads(line) for line in capsys.readouterr().out.splitlines()]


@pytest.mark.parametrize("answer", ANSWERS, ids=lambda answer: answer["file"])
def test_each_program_gets_its_answer(capsys, answer):
    wanted, path = dict(answer), PROGRAMS / answer["file"]
    puzzle = ["tangram", "--figure", wanted.pop("figure")] if "figure" in wanted else ["hanoi"]
    status, (said,) = check(capsys, *puzzle, path)
    assert said["verdict"] in wanted.pop("verdict")
    assert said.items() >= (wanted | {"file": str(path)}).items()
    assert status == (said["verdict"] != "solved")


@pytest.mark.parametrize("answer", MARKS, ids=lambda answer: answer["arguments"])
def test_each_program_that_could_fool_a_marker_gets_its_answer(capsys, monkeypatch, answer):
    monkeypatch.chdir(MARKING)
    wanted = dict(answer)
    status, (said,) = check(capsys, "hanoi", *shlex.split(wanted.pop("arguments")))
    if "language" in wanted and "was not run" in said["message"]:
        pytest.skip(said["message"])
    assert said["verdict"] in wanted.pop("verdict")
    assert said.items() >= wanted.items()
    assert status == (said["verdict"] != "solved")


@pytest.mark.parametrize(
    "name", ["sentences.py", "../marking/Comment.java", "../marking/stale-output.ipynb"]
)
def test_source_is_not_read_as_output_under_another_name(capsys, tmp_path, name):
    moves = "".join(
        f"# {move}\n" for move in (PROGRAMS / "output-of-java.txt").read_text().splitlines()
    )
    source = (PROGRAMS / name).read_text()
    (path := tmp_path / "handed-in.txt").write_text(source + moves * name.endswith(".py"))
    _, (said,) = check(capsys, "hanoi", path)
    assert (said["verdict"], said["moves"]) == ("unreadable", 0)
    assert "not run" in said["message"]


@pytest.mark.parametrize("option", ["--discs 6-2", "--discs 1-65", "--discs -3", "--format A-B"])
def test_a_task_that_cannot_be_is_refused(capsys, option):
    try:
        status = main(["check", "hanoi", str(PROGRAMS / "sentences.py"), *option.split()])
    except SystemExit as end:
        status = end.code
    assert (status, capsys.readouterr().out) == (2, "")


def test_a_bad_file_stops_no_other(capsys, tmp_path, monkeypatch):
    (tmp_path / "photo.py").write_bytes(b"\x89PNG\0\xff")
    (tmp_path / "dies.py").write_text("import os\nos._exit(3)")
    moves = (PROGRAMS / "output-of-java.txt").read_text()
    (tmp_path / "powershell.txt").write_bytes(moves.replace("\n", "\r\n").encode("utf-16"))
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(moves.encode())))
    names = [tmp_path / name for name in ("photo.py", "gone.py", "dies.py", "powershell.txt")]
    status, said = check(capsys, "hanoi", *names, "-")
    assert [one["verdict"] for one in said] == ["error", "error", "stopped", "solved", "solved"]
    assert status == 1


def test_the_plain_form_has_a_line_for_each_file(capsys, monkeypatch):
    monkeypatch.chdir(PROGRAMS)
    assert main(["check", "hanoi", "bare-function.py", "the-long-way.py", "--discs", "5"]) == 0
    assert capsys.readouterr().out.splitlines() == [
        "bare-function.py  solved      Solved: the tower of 5 goes from A to C in 31 moves. "
        "No way is shorter.  "
        """[--format "{from} -> {to}" --call "hanoi({discs}, 'A', 'C', 'B')"]""",
        "the-long-way.py   solved      Solved: the tower of 3 goes from A to C in 26 moves. "
        "That is 19 more than the 7 that it needs. It is right for 3, 5 discs.  "
        '[--format "{from} => {to}"]',
    ]


@pytest.mark.parametrize("options", ["--pegs 5", "--rule cyclic", "--rule adjacent"])
def test_our_own_programs_are_solved_in_the_fewest_moves(capsys, tmp_path, options):
    main(["code", "hanoi", "6", *options.split()])
    (path := tmp_path / "ours.py").write_text(capsys.readouterr().out, "utf-8")
    _, (said,) = check(capsys, "hanoi", path, *options.split())
    assert (said["verdict"], said["discs"], said["moves"]) == ("solved", 6, said["fewest"])


def test_a_copied_tangram_program_is_judged_by_its_function(capsys, tmp_path):
    main(["code", "tangram", "swan", "--strategy", "tightest"])
    (path := tmp_path / "ours.py").write_text(capsys.readouterr().out, "utf-8")
    _, (said,) = check(capsys, "tangram", path, "--figure", "duck")
    assert (said["verdict"], said["found"], said["placements"]) == ("solved", 6, 131)


def test_a_folder_gives_a_table_for_a_spreadsheet(tmp_path, capfdbinary):
    (tmp_path / "=Zoë.py").write_text((MARKING / "numbers-from-zero.py").read_text())
    (tmp_path / "王小明").mkdir()
    (tmp_path / "notes.pdf").write_text("")
    assert main(["check", "hanoi", str(tmp_path), "--csv", "--discs", "3"]) == 1
    out, err = capfdbinary.readouterr()
    rows = list(csv.DictReader(io.StringIO(out.decode("utf-8-sig"))))
    assert [(row["learner"], row["verdict"]) for row in rows] == [
        ("'=Zoë", "solved"),
        ("王小明", "unreadable"),
    ]
    assert b"passed over notes.pdf" in err
