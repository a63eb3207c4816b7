from itertools import pairwise
from math import dist

import pytest
from PySide6.QtCore import QPoint, QRectF
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from puzzlescope.hanoi.drawing.geometry import StageGeometry
from puzzlescope.hanoi.drawing.position_map import edges, place
from puzzlescope.hanoi.wording import VARIANTS, duration
from puzzlescope.tab_parts.mode import TRY
from puzzlescope_core.hanoi import Method, Puzzle, Rule, solve


def peg(tab, index):
    return QPoint(round(tab.mode.stage.stage_geometry.peg_x(index)), tab.mode.stage.height() // 2)


@pytest.fixture
def game(ui):
    ui.tab.discs.box.setValue(3)
    ui.click(ui.tab.mode_buttons[TRY])
    return ui.tab.mode.game


@pytest.mark.parametrize("method", Method)
def test_it_opens_paused_on_four_discs_and_plays_to_the_end(ui, method):
    tab = ui.tab
    assert (tab.watch.player.playing, tab.watch.player.step.position) == (False, (0, 0, 0, 0))
    tab.watch.method.choose(method)
    ui.click(tab.watch.transport.play)
    ui.settle()
    assert (tab.watch.player.position, tab.watch.player.step.position) == (15, (2, 2, 2, 2))
    assert "Done in 15 moves" in ui.sentence


def test_keys_work_after_launch_and_after_clicks(ui):
    ui.press("Right", "Right", "Right", "Left")
    ui.settle()
    assert ui.tab.watch.player.position == 2
    assert ui.sentence == "Disc 2 goes from a to c, to clear the way for disc 3."
    ui.slide(ui.tab.watch.transport.speed, 0)
    ui.click(ui.tab.watch.transport.forward)
    ui.press("+", "End")
    ui.settle()
    assert (ui.tab.watch.player.position, ui.tab.watch.player.speed) == (15, 0.35)
    ui.press("Home", "Space")
    assert ui.tab.watch.player.playing


def test_a_slider_reached_by_tab_keeps_its_arrow_keys(ui):
    ui.tab.discs.slider.setFocus()
    ui.press(*["Right"] * 10, "Left")
    assert (ui.tab.puzzle.discs, ui.tab.watch.player.position) == (13, 0)


def test_changing_the_puzzle_in_mid_run_starts_the_new_one(ui):
    ui.press("Space")
    ui.until(lambda: ui.tab.watch.player.position == 3)
    ui.slide(ui.tab.discs.slider, 1)
    assert (ui.tab.watch.player.position, ui.tab.watch.player.extent) == (0, 2**64 - 1)
    ui.until(lambda: ui.tab.watch.player.position == 2)
    assert ui.tab.watch.player.step.position == (1, 2, *[0] * 62)


def test_any_move_of_64_discs_is_reached(ui):
    tab = ui.tab
    tab.discs.box.setValue(64)
    tab.watch.player.set_speed(1)
    assert tab.watch.time_left.text == "Time left: about 585 billion years"
    tab.watch.pages.show_page("Moves")
    for typed, position in ("9,223,372,036,854,775,808", 2**63), ("1 000", 1000), ("1.5", 1000):
        tab.watch.views.moves.go_to.setText(typed)
        QTest.keyClick(tab.watch.views.moves.go_to, "\r")
        ui.settle()
        assert tab.watch.player.position == tab.watch.views.moves.binary.number == position
    assert "whole number" in tab.watch.views.moves.remark.text()
    ui.slide(tab.watch.transport.timeline, 1)
    ui.settle()
    assert tab.watch.player.step.position == tab.puzzle.goal


def test_the_move_list_jumps_and_is_copied(ui):
    tab = ui.tab
    tab.discs.box.setValue(2)
    tab.watch.pages.show_page("Moves")
    ui.click(
        tab.watch.views.moves.list.viewport(), tab.watch.views.moves.list.cell(1).center().toPoint()
    )
    ui.settle()
    assert tab.watch.player.position == 2
    ui.click(tab.watch.views.moves.copy)
    assert QApplication.clipboard().text() == "a -> b\na -> c\nb -> c\n"


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_variant_plays_and_disables_what_does_not_apply(ui, variant):
    tab = ui.tab
    tab.watch.method.choose(Method.ITERATIVE)
    tab.variant.choose(variant)
    assert tab.watch.method.model().item(1).isEnabled() == tab.puzzle.is_classic
    tab.watch.pages.show_page("Map")
    tab.watch.player.set_speed(16)
    ui.press("Space")
    ui.settle()
    assert tab.watch.player.step.position == tab.puzzle.goal
    assert tab.puzzle.pegs > 3 or tab.watch.views.map.here == tab.puzzle.goal


def test_on_the_map_every_move_is_one_unit_long():
    joined = edges(4, Rule.CLASSIC)
    assert len(joined) == 120
    assert len({place(position) for edge in joined for position in edge}) == 81
    assert all(dist(place(a), place(b)) == pytest.approx(1 / 15, 1e-3) for a, b in joined)


@pytest.mark.parametrize("discs", [1, 4, 12, 64])
def test_a_flying_disc_stays_in_view_and_clear_of_the_pegs(discs):
    stage = QRectF(0, 0, 700, 400)
    geometry = StageGeometry(stage, Puzzle(discs))
    for frame in range(101):
        centre = geometry.flight(geometry.seat(0, discs - 1), geometry.seat(2, 0), frame / 100)
        disc = geometry.disc_rect(discs, centre)
        assert stage.contains(disc)
        assert (
            centre.x() in (geometry.peg_x(0), geometry.peg_x(2))
            or disc.bottom() <= geometry.peg_top
        )
    assert all(b - a > 2 for a, b in pairwise(map(geometry.disc_width, range(1, discs + 1))))


def test_durations_are_in_human_units():
    times = [1, 90, 7200, 86400 * 3, 1e9, 1e15]
    words = ["1 second", "90 seconds", "2 hours", "3 days", "32 years", "31.7 million years"]
    assert [duration(seconds) for seconds in times] == words


def test_a_game_with_the_mouse(ui, game):
    tab = ui.tab
    for number, move in enumerate(solve(game.puzzle).moves()):
        if number % 2:
            ui.drag(tab.mode.stage, peg(tab, move.source), peg(tab, move.target))
        else:
            ui.click(tab.mode.stage, peg(tab, move.source))
            ui.click(tab.mode.stage, peg(tab, move.target))
    assert ui.sentence == "Solved in 7 moves. Perfect!"


def test_a_win_is_celebrated_once_and_offers_another_go(ui, game):
    wins, again = [], ui.tab.mode.bar.again
    game.won.connect(lambda: wins.append(game.position))
    ui.press(*"131232132123")
    assert (wins, again.isVisible()) == ([], False)
    ui.press(*"13")
    assert wins == [(2, 2, 2)]
    ui.click(again)
    assert (game.position, again.isVisible()) == ((0, 0, 0), False)


def test_a_game_with_the_keyboard(ui, game):
    ui.press("1", "2", "1", "2")
    assert ui.sentence == "Disc 2 cannot rest on the smaller disc 1."
    assert ui.tab.mode.bar.score.text == "Moves: 1   Fewest: 7   To go: 7"
    ui.press("Ctrl+Z")
    assert game.position == (0, 0, 0)
    ui.press("Ctrl+Shift+Z", *"23", *"123213212313")
    assert ui.sentence.startswith("Solved in 8 moves. It can be done in 7")


@pytest.mark.parametrize("variant", VARIANTS)
def test_hints_and_solving_from_a_scramble(ui, game, variant):
    ui.tab.discs.box.setValue(5)
    ui.tab.variant.choose(variant)
    ui.settle()
    game.random.seed(3)
    ui.click(ui.tab.mode.scramble)
    fewest = int(ui.tab.mode.bar.score.text.split()[-1])
    ui.press("H")
    ui.press(str(game.hint.source + 1), str(game.hint.target + 1))
    ui.click(ui.tab.mode.bar.solve)
    ui.until(lambda: game.is_won, frame=0.25)
    assert (ui.tab.mode.title, len(game.history.past) - 1) == (TRY, fewest)


def test_hints_are_there_at_64_discs_and_disabled_beyond_a_search(ui, game):
    ui.tab.discs.box.setValue(64)
    ui.press("H")
    assert game.hint == (1, 0, 1)
    ui.tab.variant.choose((3, "cyclic"))
    assert not ui.tab.mode.bar.hint.isEnabled()
    assert "up to 9 discs" in ui.tab.mode.bar.hint.toolTip()


@pytest.mark.parametrize("typed", ["65", "999", "2.5", "0", "-3", "x", "²"])
def test_a_wrong_disc_count_is_refused_in_words(ui, typed):
    box = ui.tab.discs.box
    box.setFocus()
    box.selectAll()
    for character in typed:
        box.lineEdit().insert(character)
    ui.press("Return")
    assert (ui.tab.puzzle.discs, box.text()) == (4, "4")
    assert "from 1 to 64" in ui.notice


def test_the_move_lists_scroll_bar_is_dragged_through_all_the_moves(ui):
    ui.tab.discs.box.setValue(64)
    ui.tab.watch.pages.show_page("Moves")
    ui.settle()
    moves = ui.tab.watch.views.moves.list
    ui.drag(moves.bar, QPoint(5, 10), QPoint(5, moves.bar.height()))
    assert moves.describe(moves.count - 1) == f"{2**64 - 1:,}. disc 1: b → c"
