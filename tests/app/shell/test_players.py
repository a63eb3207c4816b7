"""Progress that is shared: by several players, by two windows, and once by two sets."""

import json
from dataclasses import replace

import pytest
from PySide6.QtWidgets import QLineEdit

from puzzlescope.common.progress import PlayerProgress
from puzzlescope.common.store import Store
from puzzlescope.tab_parts.mode import TRY
from puzzlescope.tangram.library.built_in import built_in
from puzzlescope.tangram.library.my_figures import Entry, MyFigures
from puzzlescope.tangram.play.record import FigureRecord
from puzzlescope_core.tangram import layouts
from puzzlescope_core.tangram.importing import import_figure
from puzzlescope_core.tangram.importing.sets.set_reading import reading_set
from puzzlescope_core.work import finish
from tests.support.driver import Driver

PERFECT, CLUMSY = "121323", "13321323"


def try_two_discs(ui):
    ui.tab.discs.box.setValue(2)
    ui.click(ui.tab.mode_buttons[TRY])
    return ui.tab.mode.game


def play(game, pegs):
    for source, target in zip(pegs[::2], pegs[1::2], strict=True):
        game.move(int(source) - 1, int(target) - 1)


def use_players_menu(ui, text, name=None):
    next(a for a in ui.tab.mode.player.players_menu().actions() if a.text() == text).trigger()
    if name:
        ui.dialog.findChild(QLineEdit).setText(name)
        ui.answer("Save")


def test_each_player_has_their_own_best_and_their_own_unfinished_game(open_window):
    ui = open_window()
    game = try_two_discs(ui)
    play(game, PERFECT)
    use_players_menu(ui, "New player…", '"安" & Bo ')
    assert (game.best, game.position) == (None, (0, 0))
    play(game, "12")

    ui = open_window()
    game = ui.tab.mode.game
    assert (ui.tab.mode.player.text(), game.position) == ('"安" && Bo', (1, 0))
    use_players_menu(ui, "Player 1")
    assert (game.best, game.position) == (3, (0, 0))
    use_players_menu(ui, "Rename this player…", '"安" & bo')
    assert "already" in ui.notice
    use_players_menu(ui, "Rename this player…", "Cy")
    assert (list(ui.services.progress.names.values()), game.best) == (["Cy", '"安" & Bo'], 3)
    ui.services.progress.reset()
    use_players_menu(ui, "Remove this player…")
    ui.answer("Remove")
    assert (list(ui.services.progress.names.values()), game.position) == (['"安" & Bo'], (1, 0))


@pytest.mark.parametrize("later", ["12", CLUMSY])
def test_a_second_window_keeps_the_firsts_best(ui, tmp_path, later):
    first = try_two_discs(ui)
    other = Driver(tmp_path)
    second = try_two_discs(other)
    play(first, PERFECT)
    play(second, later)
    other.close()
    assert PlayerProgress(Store(tmp_path, print)).record("hanoi 2 3 classic")["best"] == 3


def test_two_windows_add_to_each_others_layouts_and_players(qapp, tmp_path):
    duck, store = built_in()["duck"], Store(tmp_path, print)
    windows = PlayerProgress(store), PlayerProgress(store)
    records = [FigureRecord(progress, "duck", duck) for progress in windows]
    assert [record.layouts for record in records] == [[], []]
    for record, layout in zip(records, layouts(duck), strict=False):
        record.note_found(layout)
    for progress, name in zip(windows, ("Ann", "Bo"), strict=True):
        progress.add_player(name)
    later = PlayerProgress(store)
    assert (list(later.names.values()), len(later.record("duck")["layouts"])) == (
        ["", "Ann", "Bo"],
        2,
    )


def test_the_solvers_moves_make_no_best_even_after_a_restart(open_window):
    ui = open_window()
    game = try_two_discs(ui)
    ui.click(ui.tab.mode.bar.solve)
    ui.until(lambda: len(game.history.past) == 2)
    ui.click(ui.tab.mode.bar.stop)
    ui.clock.advance(5)

    ui = open_window()
    game = ui.tab.mode.game
    play(game, PERFECT[2:])
    assert (game.is_won, game.best) == (True, None)
    ui.click(ui.tab.mode.more)
    assert (game.puzzle.discs, ui.tab.mode.title, game.is_won) == (3, TRY, False)


@pytest.fixture
def cut_two_ways(tmp_path):
    """One board with each of two sets."""
    board = tmp_path / "board.wkt"
    board.write_text("POLYGON((0 0, 3 0, 3 2, 0 2, 0 0))")
    figures = []
    for x in 1, 2:
        drawing = tmp_path / f"cut{x}.wkt"
        drawing.write_text(
            f"POLYGON((0 0, {x} 0, 1 2, 0 2, 0 0))\nPOLYGON(({x} 0, 3 0, 3 2, 1 2, {x} 0))"
        )
        pieces = finish(reading_set(drawing)).pieces
        figures.append(replace(import_figure(board, pieces).figure, name=f"Cut {x}"))
    return figures


def test_two_sets_cut_from_one_board_have_a_record_each(ui, cut_two_ways):
    library = ui.tangram().library
    for figure in cut_two_ways:
        library.add(figure, save=True)
    first, second = library.mine.entries
    assert first.fingerprint == second.fingerprint
    ui.services.progress.note(first.progress_key(), layouts=["0"])
    assert list(map(library.catalogue.is_solved, (first, second))) == [True, False]


def test_a_record_that_was_shared_goes_to_the_sets_there_were_then(
    open_window, tmp_path, cut_two_ways
):
    old, new = cut_two_ways
    mine = MyFigures(tmp_path / "figures")
    mine.save(mine.add(old), old.name)
    records = {f"tangram {Entry(old, is_mine=True).fingerprint} own": {"layouts": ["0"]}}
    document = {"format": "puzzlescope-progress", "version": 1, "records": records}
    (tmp_path / "progress.json").write_text(json.dumps(document))
    open_window().tangram().library.add(new, save=True)
    library = open_window().tangram().library
    assert list(map(library.catalogue.is_solved, library.mine.entries)) == [True, False]
