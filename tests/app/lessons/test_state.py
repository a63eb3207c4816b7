"""The window's state: restored on reopening, and saved as a file. The monkey tries many more."""

import json
from dataclasses import replace

import pytest

from puzzlescope.tab_parts.watch_mode import Own
from puzzlescope_core.hanoi.state import HanoiState
from puzzlescope_core.lessons.files import state_to_json
from tests.support.driver import Driver
from tests.support.learner import Learner


def test_reopening_comes_back_to_the_very_line(open_window):
    ui = open_window()
    ui.press("I", "T", *["Right"] * 20)
    ui.settle()
    hanoi = ui.sentence
    ui.tangram("duck").watch.player.rush(lambda step: step.number == 200)
    ui.settle()
    ui.press("I", "Right", "Right")
    ui.settle()
    tangram, found = ui.sentence, ui.tab.watch.session.found.count
    open_window()  # which never shows the Hanoi tab
    ui = open_window()
    ui.settle()
    assert (ui.sentence, ui.tab.watch.session.found.count) == (tangram, found)
    assert not ui.tab.watch.player.playing
    ui.press("Ctrl+1")
    ui.settle()
    assert ui.sentence == hanoi
    assert ui.tab.watch.wide_tree.isChecked()


def test_reopening_comes_back_to_the_layout_that_was_shown(open_window):
    ui = open_window()
    ui.tangram("duck")
    ui.press("Right", "Right")
    ui.settle()
    ui.press("End")
    ui.settle()
    ui.tab.watch.session.view(4)
    shown = ui.tab.watch.session.scene().placed
    ui = open_window()
    ui.settle()
    assert (ui.tab.watch.session.scene().placed, ui.tab.watch.player.position) == (shown, 2)


@pytest.mark.parametrize("text", ["", "[]", '{"format": "puzzlescope-window", "version": 1}'])
def test_a_damaged_last_state_is_passed_over(open_window, tmp_path, text):
    (tmp_path / "window.json").write_text(text)
    assert open_window().window.state().step == 0


def test_a_state_carries_its_figure_and_runs_no_code(ui, tmp_path):
    tab, proof = ui.tangram("cat"), tmp_path / "ran"
    tab.library.add(replace(tab.figure, name="Mine", one_sided=True), save=True)
    tab.watch.strategy.choose(Own.MY_CODE)
    tab.mode.source = code = f"open({str(proof)!r}, 'w')\n"
    figure = tab.figure
    ui.window.menus.items["save_state"].trigger()
    Learner(ui).give_file(path := tmp_path / "state.json")
    other = Driver(tmp_path / "elsewhere")
    try:
        other.window.open_source(path)
        other.settle()
        assert (other.tab.figure, other.tab.mode.source) == (figure, code)
        assert not other.tab.mode.child.is_running
        assert not other.tab.has_unsaved_work()
        assert not proof.exists()
    finally:
        other.close()


def test_a_state_calls_no_command_but_switches_and_earns_no_score(ui):
    state = HanoiState(method="my-code", code="print(1)", switches=frozenset({"run"}))
    ui.window.open_source(state_to_json(state).encode())
    assert not ui.tab.mode.child.is_running
    ui.window.open_source(state_to_json(HanoiState("try", discs=1, moves="ac")).encode())
    assert (ui.tab.mode.game.is_won, ui.tab.mode.game.best) == (True, None)


def test_a_bad_file_gets_a_sentence_and_changes_nothing(ui, tmp_path):
    before, path = ui.window.state(), tmp_path / "bad.json"
    path.write_text(state_to_json(HanoiState(discs=7))[:-9])
    ui.window.open_source(path)
    assert ui.notice == "bad.json: This file is damaged: it is cut short."
    path.write_text(json.dumps({"version": 9, "format": "puzzlescope-lesson"}), "utf-16")
    ui.window.open_source(path)
    assert "newer Puzzlescope" in ui.notice
    assert ui.window.state() == before
