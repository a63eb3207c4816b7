"""Try and Create, as a teacher meets them."""

from itertools import islice

import pytest
from PySide6.QtCore import QPointF
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit

from puzzlescope.tab_parts.mode import CREATE, TRY
from puzzlescope.tangram.drawing.geometry import at_rest
from puzzlescope.tangram.library.built_in import built_in
from puzzlescope_core.tangram import layouts
from puzzlescope_core.tangram.hand_play.flush import bearing
from puzzlescope_core.tangram.model.pose import Pose, centre, pose_of
from tests.support.driver import LEFT


def lay(ui, figure, layout, shift=(0, 0)):
    """Turn and flip each piece with the keys, and drag it to within a few pixels of its place."""
    board, bench = ui.tab.mode.stage, ui.tab.mode.game
    for placement in layout:
        goal, stock = pose_of(figure, placement), bench.pieces.stock
        slot = next(n for n, kind in enumerate(stock) if kind is goal.piece and not bench.slots[n])
        home = board.stage_geometry.slots[slot]
        start = QPointF(home.x, home.y).toPoint()
        QTest.mousePress(board, LEFT, pos=start)
        angle = at_rest(goal.piece)[0].angle + (bearing(bench.figure) if bench.figure else 0)
        if goal.flipped:
            ui.press("F")
            angle = 180 - angle
        steps = 360 // bench.pieces.turn_step
        ui.press(*["R"] * (round((angle - goal.angle) / 360 * steps) % steps))
        place = board.stage_geometry.view.point((goal.x - shift[0], goal.y - shift[1]))
        end = (place + QPointF(2, -1)).toPoint()
        QTest.mouseMove(board, end)
        QTest.mouseRelease(board, LEFT, pos=end)


def try_figure(ui, name):
    tab = ui.tangram(name)
    ui.click(tab.mode_buttons[TRY])
    return tab


@pytest.mark.parametrize(
    ("name", "which"),
    [
        *[("rectangle", 0), ("rectangle", 17), ("cat", 0), ("box-6x10", 0), ("the-t", 1)],
        *[("archimedes-triangle", 0), ("stack-of-cubes", 3), ("doorway", 0)],
    ],
)
def test_any_layout_wins_with_the_mouse(ui, name, which):
    tab = try_figure(ui, name)
    lay(ui, tab.figure, next(islice(layouts(tab.figure), which, None)))
    assert ui.sentence.startswith("Solved!")
    ui.press("Ctrl+Z")
    assert not tab.mode.game.is_won
    ui.press("Ctrl+Y")
    assert tab.mode.game.is_won


def test_a_piece_is_laid_and_taken_back_with_the_keyboard(ui):
    tab = try_figure(ui, "rectangle")
    ui.press("N", "R", *["Right"] * 5, "Up", "Return")
    assert {(round(x, 9), round(y, 9)) for x, y in tab.mode.game.slots[0].points} == {
        (2, 2),
        (4, 0),
        (4, 2),
    }
    ui.press("N", *["Right"] * 4, "Return")
    assert "overlap" in ui.sentence
    ui.press("Del")
    assert list(tab.mode.game.laid) == [0]


def test_hints_name_a_wrong_piece_and_then_solve_the_figure(ui):
    tab = try_figure(ui, "duck")
    ui.press("N", *["Up"] * 20, "Return", "H")
    ui.settle()
    assert ui.sentence.endswith("Take back the marked large triangle.")
    ui.press("Del")
    for _ in range(3 * 7):
        ui.click(tab.mode.bar.hint)
        ui.settle()
    assert tab.mode.game.is_won


def test_solve_from_here_keeps_the_pieces_that_are_right(ui):
    tab = try_figure(ui, "rectangle")
    given = list(layouts(tab.figure))[9][2:4]
    lay(ui, tab.figure, given)
    game = tab.mode.game
    right, wrong = game.laid, game.slots.index(None)
    game.put(wrong, Pose(game.pieces.stock[wrong], 99, 99))
    ui.click(tab.mode.bar.solve)
    ui.until(lambda: game.is_won)
    ui.settle()
    assert (tab.mode.title, right.items() <= game.laid.items()) == (TRY, True)
    assert ui.sentence.startswith("That is how it goes")
    assert not tab.library.catalogue.is_solved(tab.library.entry)


def test_a_figure_is_made_saved_renamed_and_deleted(open_window):
    ui, rectangle = open_window(), built_in()["rectangle"]
    tab = ui.tangram()
    ui.click(tab.mode_buttons[CREATE])
    lay(ui, rectangle, next(layouts(rectangle)), shift=centre(rectangle.outline[0]))
    ui.settle()
    assert "35 other layouts" in ui.sentence
    assert not ui.window.close()
    ui.answer("Cancel")
    ui.press("Ctrl+S")
    ui.dialog.findChild(QLineEdit).setText("<b>Cat</b> & 猫")
    ui.answer("Save")
    made = tab.library.entry.figure

    ui = open_window()
    tab = ui.tangram()
    assert (tab.library.entry.figure, made.name) == (made, "<b>Cat</b> & 猫")
    ui.click(tab.mode_buttons["Watch"])  # it reopens in Create, which has no library
    ui.click(tab.library.rename)
    ui.dialog.findChild(QLineEdit).setText("../box")
    ui.answer("Save")

    ui = open_window()
    tab = ui.tangram()
    assert [entry.figure.name for entry in tab.library.mine.entries] == ["../box"]
    ui.click(tab.library.delete)
    ui.answer("Delete")
    assert open_window().tangram().library.mine.entries == []


def drag_from_tray(ui, slot, to):
    stage = ui.tab.mode.stage
    home = stage.stage_geometry.slots[slot]
    ui.drag(stage, QPointF(home.x, home.y).toPoint(), to.toPoint())


@pytest.mark.parametrize("name", ["duck", "cat"])
def test_pieces_that_are_dropped_first_and_turned_afterwards_win(ui, name):
    tab = ui.tangram(name)
    ui.click(tab.mode_buttons[TRY])
    game, stock = tab.mode.game, tab.figure.pieces.stock
    for placement in next(layouts(tab.figure)):
        goal = pose_of(tab.figure, placement)
        slot = next(n for n, kind in enumerate(stock) if kind is goal.piece and not game.slots[n])
        view = tab.mode.stage.stage_geometry.view
        drag_from_tray(ui, slot, view.point((goal.x + 0.06, goal.y - 0.05)))
        angle = game.slots[slot].angle
        if goal.flipped:
            ui.press("F")
            angle = 180 - angle
        ui.press(*["R"] * (round((angle - goal.angle) / 45) % 8 or 8))
    assert game.is_won


def test_each_figure_keeps_its_board(ui):
    tab = ui.tangram("duck")
    ui.click(tab.mode_buttons[TRY])
    ui.press("N", "Right", "Return")
    laid = tab.mode.game.laid
    tab.open_built_in("cat")
    assert tab.mode.game.laid == {}
    tab.open_built_in("duck")
    assert tab.mode.game.laid == laid != {}


@pytest.mark.parametrize("mode", [TRY, CREATE])
def test_a_piece_stays_within_reach_when_the_window_narrows(ui, mode):
    tab = ui.tangram("duck")
    ui.window.resize(1900, 1000)
    ui.click(tab.mode_buttons[mode])
    drag_from_tray(ui, 0, QPointF(30, 300))
    ui.window.resize(950, 1000)
    ui.settle()
    stage = tab.mode.stage
    sprite = stage.scene().sprite(stage.stage_geometry, 0)
    assert stage.area.contains(sprite.x, sprite.y)


def test_saving_a_creation_does_not_give_its_answer_away(ui):
    tab = ui.tangram()
    ui.click(tab.mode_buttons[CREATE])
    for slot, piece in enumerate(tab.mode.game.pieces.stock):
        tab.mode.game.put(slot, Pose(piece, 3 * slot - 9, 0, at_rest(piece)[0].angle))
    ui.settle()
    ui.press("Ctrl+S")
    ui.dialog.findChild(QLineEdit).setText("Row")
    ui.answer("Save")
    assert (tab.mode.title, tab.watch.player.playing) == (CREATE, False)
    assert "“Row” is saved" in ui.notice
    ui.click(tab.mode_buttons[TRY])
    assert (tab.mode.game.figure.name, tab.mode.game.laid) == ("Row", {})


@pytest.mark.parametrize("name", ["box-5x12", "the-t", "honeycomb", "archimedes-triangle"])
def test_hints_solve_a_figure_of_any_set(ui, name):
    game = try_figure(ui, name).mode.game
    game.put(0, Pose(game.pieces.stock[0], 99, 99))
    ui.press("H")
    ui.settle()
    assert game.misplaced == 0
    game.put(0, None)
    for _ in range(3 * len(game.slots)):
        ui.press("H")
        ui.settle()
    assert ui.sentence.startswith("Solved!")


@pytest.mark.parametrize(("name", "total"), [("box-3x20", 8), ("the-t", 2), ("honeycomb", 20)])
def test_a_figure_of_any_set_is_created_with_the_mouse(ui, name, total):
    tab = ui.tangram(name)
    figure = tab.figure
    ui.click(tab.mode_buttons[CREATE])
    lay(ui, figure, next(layouts(figure)), shift=centre(figure.outline[0]))
    ui.settle()
    assert f"In all: {total} layouts" in ui.sentence
