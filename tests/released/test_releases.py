"""Each folder here holds what one release saved and answered, and is never changed."""

from puzzlescope.tangram.library.built_in import cached_count
import json
import shutil
from pathlib import Path

import pytest

from puzzlescope.cli import main
from puzzlescope.tangram.library.built_in import built_in
from puzzlescope.lessons.built_in import read_lesson
from puzzlescope_core.lessons.files import checksum
from puzzlescope_core.lessons.files import lesson_to_json
from puzzlescope_core.lessons.files import read_file
from puzzlescope_core.lessons.files import state_to_json
from puzzlescope_core.tangram import count, figure_from_json, figure_to_json
from puzzlescope_core.tangram.model.set_file import set_from_json
from puzzlescope_core.tangram.model.set_file import set_to_json

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/calls.json"))
UPGRADED = {"json.loads(figure_to_json(fig))['version']": 3}
"""Answers that docs/changelog.md says have changed."""


def read(release, name):
    return json.loads((release / name).read_bytes())


def each(name, entries):
    cases = [(release, entry) for release in RELEASES for entry in entries(read(release, name))]
    return pytest.mark.parametrize(("release", "case"), cases)


@each("figures.json", dict.items)
def test_a_saved_figure_opens_whole(release, case):
    file, known = case
    saved = (release / "figures" / file).read_bytes()
    figure = figure_from_json(saved)
    assert (figure.name, *count(figure)) == (known["name"], known["total"], known["distinct"])
    assert json.loads(figure_to_json(figure)) == json.loads(saved) | {"version": 3}


@pytest.mark.parametrize("path", sorted(Path(__file__).parent.glob("*/sets/*.json")))
def test_a_saved_set_opens_whole(path):
    saved = path.read_bytes()
    assert json.loads(set_to_json(set_from_json(saved))) == json.loads(saved)


@each("calls.json", lambda calls: calls["calls"])
def test_a_call_gives_the_same_answer(release, case, monkeypatch):
    monkeypatch.chdir(release)
    names = {}
    exec(read(release, "calls.json")["setup"], names)
    assert json.loads(json.dumps(eval(case["call"], names))) == UPGRADED.get(case["call"], case["gives"])


@each("commands.json", list)
def test_a_command_gives_the_same_answer(release, case, monkeypatch, capsys):
    monkeypatch.chdir(release)
    status = main(case["arguments"].split())
    output = capsys.readouterr().out
    assert status == case["status"]
    assert case["output"] in (None, output)


@each("library.json", dict.items)
def test_a_built_in_name_keeps_its_set_and_count(release, case):
    name, known = case
    figure = built_in()[name]
    # The large sets' counts take seconds each, and `scripts/count-figures --check` verifies their cache.
    cached = cached_count(figure) if len(figure.pieces.stock) > 7 else None
    assert [figure.pieces.name, (cached or count(figure)).total] == known


def test_the_window_opens_on_what_41a7844_saved(open_window, tmp_path):
    release = Path(__file__).with_name("41a7844")
    shutil.copy(release / "settings.ini", tmp_path)
    shutil.copytree(release / "figures", tmp_path / "figures")
    ui = open_window()
    assert (ui.tab.library.entry.figure.name, ui.tab.watch.player.speed, ui.notice) == (
        "Swan",
        3,
        "",
    )
    names = [entry.figure.name for entry in ui.tab.library.mine.entries]
    assert sorted(names) == sorted(f["name"] for f in read(release, "figures.json").values())
    ui.press("Ctrl+1")
    assert ui.tab.watch.player.speed == 2


def test_the_window_opens_on_what_fc189fd_saved(open_window, tmp_path):
    release = Path(__file__).with_name("fc189fd")
    shutil.copytree(release, tmp_path, dirs_exist_ok=True)
    for _ in range(2):  # as it was saved, and then as it was migrated
        ui = open_window()
        course, progress = ui.window.classroom.course, ui.services.progress
        assert (ui.notice, course.index, course.answers.right) == ("", 11, 1)
        code = (release / "my-code" / "hanoi.py").read_text()
        assert ui.tab.mode.source == course.answers.code[12] == code
        assert list(progress.names.values()) == ["", "Second player"]
        assert progress.record("hanoi 2 3 classic") == {"best": 3}
    progress.choose_player("Second player")
    assert (progress.record("hanoi 3 3 classic"), course.answers.right) == ({"best": 9}, 0)
    assert len(ui.tangram().library.mine.entries) == 3
    for name, write in ("state.json", state_to_json), ("lesson.json", lesson_to_json):
        content = read_file(release / name)
        assert read_file(write(content).encode()) == content
        ui.window.open_source(release / name)
        assert "damaged" not in ui.notice
    assert course.lesson == content


@pytest.mark.parametrize(("name", "summed"), [("recursion", "1622e467"), ("backtracking", "b49014f3")])
def test_the_built_in_lessons_know_the_checksums_that_answers_were_filed_by(name, summed):
    assert summed in read_lesson(name).earlier


