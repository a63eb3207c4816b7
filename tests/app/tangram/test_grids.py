"""The ladder, spare and one-sided pieces, and sets on a grid."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from puzzlescope.cli import main
from puzzlescope.tab_parts.mode import CREATE
from puzzlescope.tangram.library.built_in import LADDER, built_in, figures_in
from puzzlescope.tangram.play.handles import Handle
from puzzlescope_core.tangram import PIECE_SETS, Search, count, layouts
from puzzlescope_core.tangram.hand_play.coverage import covers
from puzzlescope_core.tangram.model.pose import Pose, pose_of
from tests.app.export.test_workbook import pages_of
from tests.app.tangram.test_child import lay_with_one_button, put_down, try_figure
from tests.support.random_puzzles import read_puzzle
from tests.support.rounded_sets import texts_of


def test_the_ladder_rises_by_pieces_and_then_by_the_size_of_the_search():
    rungs = figures_in(LADDER)
    pictures, boxes = rungs[:10], rungs[10:]
    grades = [(min(map(len, layouts(f))), list(Search(f).steps())[-1].placed) for f in pictures]
    assert grades == sorted(grades)
    assert (grades[0], grades[-1][0]) == ((2, 13), 4)
    assert [len(next(layouts(box))) for box in boxes] == list(range(3, 12))


def test_a_newcomer_is_led_up_the_ladder_with_one_button(ui):
    ui.press("Ctrl+2", "F2")
    mode, climbed = ui.tab.mode, []
    for _ in range(4):
        ui.settle()
        climbed.append((mode.game.figure.name, len(mode.game.lines)))
        geometry = mode.stage.stage_geometry
        assert len(mode.game.offered) == len(mode.game.lines)
        assert geometry.slots[mode.game.offered[0]].scale == pytest.approx(geometry.view.scale)
        lay_with_one_button(ui, mode.game.lines)
        ui.click(mode.bar.onward)
    assert climbed == [("Little house", 2), ("Little hills", 2), ("Bow tie", 2), ("Little tree", 3)]
    for last, following in ("kitten", "Box 3x5"), ("box-5x11", "Box 5x12"):
        ui.tab.open_built_in(last)
        ui.click(mode.next)
        assert mode.game.figure.name == following


def test_a_spare_piece_may_lie_beside_the_figure_but_not_on_it():
    house = built_in()["little-house"]
    poses = [pose_of(house, placement) for placement in min(layouts(house), key=len)]
    large = house.pieces.stock[0]
    assert covers([*poses, Pose(large, 5, 5)], house)
    assert not covers([*poses, Pose(large, 0, 1)], house)
    assert not covers([Pose(large, 0, 1)], house)


def test_an_x_dropped_off_the_grid_in_the_open_is_no_mistake(ui):
    game = try_figure(ui, "box-6x10").game
    layout = next(layouts(game.figure))
    place = next(pose_of(game.figure, one) for one in layout if one.piece.name == "X")
    game.drop(
        game.pieces.stock.index(place.piece), place._replace(x=place.x + 0.45, y=place.y - 0.4)
    )
    ui.press("H")
    ui.settle()
    assert (game.misplaced, ui.sentence[:7]) == (None, "Try the")


def test_one_sided_pieces_do_not_flip_and_have_their_own_record(ui, tmp_path):
    mode, library = try_figure(ui, "box-3x5"), ui.tab.library
    usual = library.entry
    library.figure_menu().actions()[-1].trigger()
    game, stage = mode.game, mode.stage
    assert (game.figure.one_sided, ui.tab.pieces.value) == (True, PIECE_SETS["pentominoes"])
    ui.press("N", "Right", "Return", "F")
    assert ("one-sided" in ui.sentence, game.slots[0].flipped) == (True, False)
    assert Handle.FLIP not in stage.handles()
    ui.click(mode.bar.restart)
    put_down(ui, next(layouts(game.figure)))
    assert list(map(library.catalogue.is_solved, (library.entry, usual))) == [True, False]
    ui.press("Ctrl+P")
    ui.settle()
    list(ui.dialog.workbook.spec().save(tmp_path / "book.pdf", range(1)))
    text = pages_of(tmp_path / "book.pdf")[0][0]
    assert ("left over" in text, "(no flipping)" in text, "flipped" in text) == (True, True, False)


@pytest.mark.parametrize(("name", "one_sided"), [("little-boat", False), ("box-3x5", True)])
def test_a_figure_is_created_from_some_of_the_pieces(ui, name, one_sided):
    figure = replace(built_in()[name], one_sided=one_sided)
    tab = ui.tangram(name)
    ui.click(tab.mode_buttons[CREATE])
    tab.mode.sets.one_sided.setChecked(one_sided)
    put_down_in(tab.mode.game, figure)
    ui.settle()
    made = tab.mode.game.creation
    assert (made.spare_pieces, made.one_sided, count(made)) == (True, one_sided, count(figure))
    assert "spares" in ui.sentence


def put_down_in(game, figure):
    for placement in min(layouts(figure), key=len):
        game.put(game.pieces.stock.index(placement.piece), pose_of(figure, placement))


def test_a_board_is_painted_and_cleared_with_its_counts_beside_it(ui):
    tab = ui.tangram("box-6x10")
    ui.click(tab.mode_buttons[CREATE])
    ui.click(tab.mode.sets.paint)
    dialog = ui.dialog

    def stroke(*ends):
        ui.drag(dialog.stage, *(dialog.stage.view.point(end).toPoint() for end in ends))
        ui.settle()

    for y in 2.5, 3.5, 4.5:
        stroke((2.5, y), (7.5, y))
    assert (dialog.cells.text(), "no layout" in dialog.layouts.text()) == ("18 of 60 cells", True)
    stroke((7.5, 2.5), (7.5, 6.5))
    assert dialog.cells.text() == "15 of 60 cells"
    assert "left over: 28 layouts, 7 distinct" in dialog.layouts.text()
    ui.answer("Save")
    assert (tab.library.entry.path.exists(), count(tab.figure)) == (True, (28, 7))


def test_a_count_that_starts_as_the_painting_dialog_closes_is_dropped(ui):
    tab = ui.tangram("box-6x10")
    ui.click(tab.mode_buttons[CREATE])
    ui.click(tab.mode.sets.paint)
    dialog = ui.dialog
    spot = dialog.stage.view.point((2.5, 2.5)).toPoint()
    QTest.mousePress(dialog.stage, Qt.MouseButton.LeftButton, pos=spot)
    dialog.done(0)
    QTest.mouseRelease(dialog.stage, Qt.MouseButton.LeftButton, pos=spot)
    assert not ui.services.solver.is_idle
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    ui.until(lambda: ui.services.solver.is_idle)  # an exception in its callback fails the test


def test_triangles_are_painted_with_the_keyboard(ui):
    tab = ui.tangram("honeycomb")
    ui.click(tab.mode_buttons[CREATE])
    ui.click(tab.mode.sets.paint)
    dialog = ui.dialog
    dialog.activateWindow()
    QApplication.processEvents()
    ui.press(*["Space", "Right"] * 4)
    ui.settle()
    assert (dialog.cells.text(), "1 layout" in dialog.layouts.text()) == ("4 of 24 cells", True)
    ui.answer("Save")


def test_pieces_are_pasted_as_text(ui):
    tab = ui.tangram()
    ui.click(tab.mode_buttons[CREATE])
    QApplication.clipboard().setText("##  #..\n##  ###\n\n#...\n....\n###\n#..\n")
    ui.press("Ctrl+V")
    ui.settle()
    ui.answer("Save")
    assert [piece.area for piece in tab.mode.game.pieces.stock] == [8, 8, 8, 2]


def test_the_command_line_knows_the_rungs(capsys):
    assert main(["tangram", "little-house", "box-3x5", "--count"]) == 0
    assert capsys.readouterr().out.splitlines() == [
        "little-house: 4 layouts, 3 distinct",
        "box-3x5: 28 layouts, 7 distinct",
    ]


def test_trys_tools_stay_out_of_create(ui):
    trying = try_figure(ui, "duck")
    assert trying.next.isVisible()
    ui.click(ui.tab.mode_buttons[CREATE])
    trying.game.changed.emit()
    assert not trying.next.isVisible()


def test_a_pasted_grid_is_mended_and_read_in_its_dialog(ui):
    tab = ui.tangram()
    tab.open_source(b"####\n##?#\n\n###  ###  #####\n#      #")
    ui.until(lambda: ui.dialog)
    dialog = ui.dialog
    assert ("Line 2" in dialog.report.text(), dialog.solve.isEnabled()) == (True, False)
    dialog.grid.text.setPlainText(dialog.grid.text.toPlainText().replace("?", "#"))
    assert ("several ways" in dialog.report.text(), dialog.solve.isEnabled()) == (True, False)
    for index, has_board in (2, False), (0, True):
        dialog.grid.readings.setCurrentIndex(index)
        dialog.grid.readings.activated.emit(index)
        assert (dialog.solve.isEnabled(), dialog.keep.isVisible()) == (has_board, not has_board)
    ui.answer("Solve")
    ui.press("End")
    ui.settle()
    assert len(tab.watch.session.found.layouts) == 2


def test_the_window_gives_a_range_and_marks_the_doubtful_layouts(ui, tmp_path):
    tab = ui.tangram()
    tab.library.add(read_puzzle(tmp_path, *texts_of(101, 3)), save=False)
    tab.watch.player.rush(lambda step: step.is_last)
    ui.settle()
    page = tab.watch.views.layouts
    assert (page.tally.text, len(page.gallery.doubtful)) == ("4 to 8 layouts", 4)
    assert "more decimals" in ui.sentence
