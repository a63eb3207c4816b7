import subprocess
import sys
from dataclasses import replace

import pytest

from puzzlescope.tangram.library.built_in import built_in
from puzzlescope.tangram.library.my_figures import MyFigures
from puzzlescope.tangram.library.my_sets import MySets
from puzzlescope_core.tangram import PIECE_SETS, Search, figure_to_json
from puzzlescope_core.tangram.model.set_file import renamed


def test_damaged_and_newer_files_are_reported_and_left_alone(ui, tmp_path):
    good = figure_to_json(built_in()["cat"])
    texts = {"good": good, "cut": good[:50], "newer": good.replace('"version": 3', '"version": 4')}
    (tmp_path / "figures").mkdir()
    for name, text in texts.items():
        (tmp_path / "figures" / f"{name}.json").write_text(text)
    assert [entry.figure for entry in ui.tangram().library.mine.entries] == [built_in()["cat"]]
    assert "damaged" in ui.notice
    assert "newer Puzzlescope" in ui.notice
    assert {path.stem: path.read_text() for path in (tmp_path / "figures").iterdir()} == texts


@pytest.mark.parametrize("during", ["fsync", "replace"])
def test_being_killed_during_a_save_loses_nothing(tmp_path, during):
    mine = MyFigures(tmp_path)
    mine.save(mine.add(built_in()["cat"]), "before")
    script = (
        "import os, pathlib, sys; from puzzlescope.tangram.library.my_figures import MyFigures;"
        f"os.{during} = lambda *_: os._exit(9);"
        "mine = MyFigures(pathlib.Path(sys.argv[1])); mine.save(mine.entries[0], 'after')"
    )
    assert subprocess.run([sys.executable, "-c", script, tmp_path]).returncode == 9
    survivor = MyFigures(tmp_path)
    assert ([e.figure.name for e in survivor.entries], survivor.unreadable) == (["before"], {})


def test_every_damaged_file_is_mentioned(ui, tmp_path):
    (tmp_path / "figures").mkdir()
    for name in "abcd":
        (tmp_path / "figures" / f"{name}.json").write_text("{")
    ui.tangram()
    assert all(f"{name}.json" in ui.notice for name in "abcd")


def test_a_folder_that_cannot_be_read_does_not_look_empty(ui, tmp_path):
    (tmp_path / "figures").write_text("not a folder")
    ui.tangram()
    assert "figures: It cannot be read" in ui.notice


def test_saved_figures_come_back_with_their_numbers_in_order(tmp_path):
    names = ["Apple", "sheet 2", "Sheet 10", "sheet 10 b"]
    mine = MyFigures(tmp_path)
    for name, figure in zip(names, built_in().values(), strict=False):
        mine.save(mine.add(figure), name)
    assert [entry.name for entry in MyFigures(tmp_path).entries] == names


@pytest.mark.parametrize("pieces_left", [7, 5])
def test_a_figure_whose_search_fails_spoils_no_launch(
    open_window, tmp_path, monkeypatch, pieces_left
):
    (tmp_path / "figures").mkdir()
    for name in "Bad", "Good":
        figure = replace(built_in()["cat"], name=name)
        (tmp_path / "figures" / f"{name}.json").write_text(figure_to_json(figure))
    (tmp_path / "settings.ini").write_text("[General]\ntab=tangram\n[tangram]\nfigure=Bad.json\n")
    plan = Search._plan

    def failing(search, remainder):
        if search.figure.name == "Bad" and len(remainder.stock) == (pieces_left):
            raise ZeroDivisionError("by zero")
        return plan(search, remainder)

    monkeypatch.setattr(Search, "_plan", failing)
    ui = open_window()
    tab = ui.tangram()
    tab.watch.player.play()
    ui.until(lambda: "by zero" in ui.notice)
    ui.until(lambda: tab.library.mine.entries[1].count)

    ui = open_window()
    tab = ui.tangram()
    ui.until(lambda: tab.library.mine.entries[1].count)
    assert (tab.library.entry.name, ui.notice) == ("Duck", "")


def test_two_sets_are_not_given_one_name(tmp_path):
    sets, first, second = MySets(tmp_path), PIECE_SETS["dominoes"], PIECE_SETS["lozenges"]
    sets.add(saved := renamed(first, "Mine"))
    assert [sets.free_name("Mine", one) for one in (saved, second)] == ["Mine", "Mine 2"]
