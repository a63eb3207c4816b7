"""The progress and the settings that release b5faede saved open whole in the window."""

from puzzlescope.common.progress import PlayerProgress
from puzzlescope.common.store import Store
from puzzlescope.tangram.library.migration import migrate_progress
import json
import shutil
from pathlib import Path

import pytest

from puzzlescope.tangram.library.my_figures import MyFigures

RELEASE = Path(__file__).with_name("b5faede")
RECORDS = json.loads((RELEASE / "progress.json").read_bytes())["records"]

KEYS_OF_OWN_FIGURES = {
    "b5faede": {
        "Dancer": "tangram #f286546a chinese",
        "hole": "tangram #fa17e3a9 pentominoes",
        "My pieces": "tangram #229c97bc own",
        "oct6": "tangram #94fdf054 own",
    },
    "41a7844": {
        "Big square": "tangram #273e6857 double",
        "compact 图形 <b>&": "tangram #d0193761 chinese",
        "hole 图形 <b>&": "tangram #3841e1e8 chinese",
        "mixed 图形 <b>&": "tangram #f91cb96c chinese",
        "Rectangle": "tangram #45a9c104 japanese",
        "slide 图形 <b>&": "tangram #404c106b chinese",
        "tilted 图形 <b>&": "tangram #1830068e chinese",
    },
}
"""Where b5faede keeps the progress of each release's saved figures."""


@pytest.fixture
def ui(open_window, tmp_path):
    for name in "progress.json", "settings.ini":
        shutil.copy(RELEASE / name, tmp_path)
    return open_window()


def test_the_settings_open_whole(ui):
    tab = ui.tab
    assert (tab.key, tab.mode.title, ui.notice) == ("tangram", "Try", "")
    assert (tab.figure.name, tab.mode.help.value) == ("Archimedes square", "lines")
    assert tab.watch.views.layouts.distinct_only.isChecked()
    tab.open_built_in("cat")
    tab.commands()["workbook"]()
    style = ui.dialog.workbook.style
    assert (style.per_page, style.piece_size) == (1, 35)
    ui.dialog.reject()
    ui.window.tabs.setCurrentIndex(0)
    assert (ui.tab.mode.title, ui.tab.puzzle.discs, ui.tab.puzzle.pegs) == ("Try", 4, 3)


def test_every_board_tick_and_best_is_there_and_stays(ui, tmp_path):
    library, game = ui.tab.library, ui.tab.mode.game
    for key, record in RECORDS.items():
        if key.startswith("tangram"):
            ui.tab.open_built_in(key.split()[1])
            ui.settle()
            assert [pose and list(pose[1:]) for pose in game.slots] == record["board"]
            assert (
                game.is_won == library.catalogue.is_solved(library.entry) == ("layouts" in record)
            )
    ui.window.tabs.setCurrentIndex(0)
    for discs, best in (3, 7), (4, 15):
        ui.tab.discs.box.setValue(discs)
        assert ui.tab.mode.game.best == best
    # A finished board's layout is known again, and not added under another checksum.
    saved = json.loads((tmp_path / "progress.json").read_bytes())
    assert saved.get("records", RECORDS) == RECORDS
    assert all(ui.services.progress.record(key) == record for key, record in RECORDS.items())


def test_it_becomes_the_first_players_when_a_second_joins(ui, tmp_path):
    ui.services.progress.add_player("Ann")
    saved = json.loads((tmp_path / "progress.json").read_bytes())
    players = [{"name": "", "records": RECORDS}, {"name": "Ann", "records": {}}]
    assert (saved["version"], list(saved["players"].values())) == (3, players)


@pytest.mark.parametrize("release", KEYS_OF_OWN_FIGURES)
def test_the_users_own_figures_keep_their_records(release, tmp_path):
    entries = MyFigures(RELEASE.with_name(release) / "figures").entries
    progress = PlayerProgress(Store(tmp_path, pytest.fail))
    for name, key in KEYS_OF_OWN_FIGURES[release].items():
        progress.note(key, name=name)
    migrate_progress(progress, entries)
    assert {progress.record(e.progress_key())["name"] for e in entries} == {e.name for e in entries}


