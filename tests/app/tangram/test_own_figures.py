"""Playing on the board, making figures, importing them and keeping them."""

import subprocess
import sys

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent, QImage, QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit

from puzzlescope.tab.puzzle_tab import Mode
from puzzlescope.tangram.drawing.geometry import at_rest
from puzzlescope.tangram.drawing.pieces import paint_silhouette
from puzzlescope.tangram.library.built_in import built_in
from puzzlescope.tangram.library.my_figures import MyFigures
from puzzlescope_core.tangram import PIECE_SETS, count, figure_to_json, layouts
from puzzlescope_core.tangram.model.pose import centre, pose_of
from tests.support.tangrams import RECTANGLE


def lay(ui, figure, layout, shift=(0, 0)):
    """Turn and flip each piece with the keys, and drag it to within a few pixels of its place."""
    board, bench = ui.tab.bench_stage, ui.tab.bench
    for placement in layout:
        goal, stock = pose_of(figure, placement), bench.pieces.stock
        slot = next(n for n, kind in enumerate(stock) if kind is goal.piece and not bench.slots[n])
        home = board.stage_geometry.slots[slot]
        start = QPointF(home.x, home.y).toPoint()
        ui.click(board, start)
        angle = at_rest(goal.piece)[0].angle
        if goal.flipped:
            ui.press("F")
            angle = 180 - angle
        ui.press(*["R"] * (round((angle - goal.angle) / 45) % 8 or 8))
        grip = board.stage_geometry.board.center().toPoint()
        end = board.stage_geometry.view.point((goal.x - shift[0], goal.y - shift[1])) + QPointF(
            2, -1
        )
        ui.drag(board, grip, end.toPoint())


def picture_of(name):
    image = QImage(500, 500, QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.white)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        paint_silhouette(
            painter, image.rect().adjusted(30, 30, -30, -30).toRectF(), built_in()[name], "black"
        )
    return image


def try_figure(ui, name):
    tab = ui.tangram(name)
    ui.click(tab.mode_buttons[Mode.TRY])
    return tab


@pytest.mark.parametrize(("name", "which"), [("rectangle", 0), ("rectangle", 17), ("cat", 0)])
def test_any_layout_wins_with_the_mouse(ui, name, which):
    tab = try_figure(ui, name)
    lay(ui, tab.figure, list(layouts(tab.figure))[which])
    assert ui.sentence.startswith("Solved!")
    ui.press("Ctrl+Z")
    assert not tab.bench.is_won
    ui.press("Ctrl+Y")
    assert tab.bench.is_won


def test_a_piece_is_laid_and_taken_back_with_the_keyboard(ui):
    tab = try_figure(ui, "rectangle")
    ui.press("N", "R", *["Right"] * 5, "Up", "Return")
    assert {(round(x, 9), round(y, 9)) for x, y in tab.bench.slots[0].points} == {
        (2, 2),
        (4, 0),
        (4, 2),
    }
    ui.press("N", *["Right"] * 4, "Return")
    assert "overlap" in ui.sentence
    ui.press("Del")
    assert list(tab.bench.laid) == [0]


def test_hints_name_a_wrong_piece_and_then_solve_the_figure(ui):
    tab = try_figure(ui, "duck")
    ui.press("N", *["Up"] * 20, "Return", "H")
    ui.settle()
    assert ui.sentence.endswith("Take back the marked large triangle.")
    ui.press("Del")
    for _ in range(7):
        ui.click(tab.hand_bar.hint)
        ui.settle()
    assert tab.bench.is_won


def test_solve_from_here_keeps_the_pieces_that_are_right(ui):
    tab = try_figure(ui, "rectangle")
    given = list(layouts(tab.figure))[9][2:4]
    lay(ui, tab.figure, given)
    ui.click(tab.hand_bar.solve)
    ui.until(lambda: tab.mode is Mode.WATCH)
    tab.player.set_speed(1000)
    ui.settle()
    expected = [layout for layout in layouts(tab.figure) if set(given) <= set(layout)]
    assert tab.search_panel.gallery.count == len(expected) > 0


def test_a_figure_is_made_saved_renamed_and_deleted(open_window):
    ui, rectangle = open_window(), built_in()["rectangle"]
    tab = ui.tangram()
    ui.click(tab.mode_buttons[Mode.CREATE])
    lay(ui, rectangle, next(layouts(rectangle)), shift=centre(rectangle.outline[0]))
    ui.settle()
    assert "35 other layouts" in ui.sentence
    assert not ui.window.close()
    ui.answer("Cancel")
    ui.press("Ctrl+S")
    ui.dialog.findChild(QLineEdit).setText("<b>Cat</b> & 猫")
    ui.answer("Save")
    made = tab.entry.figure

    ui = open_window()
    tab = ui.tangram()
    assert (tab.entry.figure, made.name) == (made, "<b>Cat</b> & 猫")
    ui.click(tab.rename)
    ui.dialog.findChild(QLineEdit).setText("../box")
    ui.answer("Save")

    ui = open_window()
    tab = ui.tangram()
    assert [entry.figure.name for entry in tab.library.mine.entries] == ["../box"]
    ui.click(tab.delete)
    ui.answer("Delete")
    assert open_window().tangram().library.mine.entries == []


def test_a_pasted_picture_is_checked_and_then_searched(ui):
    QApplication.clipboard().setImage(picture_of("duck"))
    ui.press("Ctrl+V")
    ui.until(lambda: ui.dialog)
    assert "matches 99" in ui.dialog.report.text()
    ui.answer("Solve")
    ui.press("End")
    ui.settle()
    assert ui.tab.watch.found.count.total == 6
    assert ui.tab.has_unsaved_work()
    ui.press("Ctrl+S")
    QTest.keyClick(ui.dialog.findChild(QLineEdit), Qt.Key.Key_Return)
    assert (ui.tab.has_unsaved_work(), ui.tab.search_panel.gallery.count) == (False, 6)


def test_a_picture_that_nothing_fits_can_be_tried_with_another_set(ui):
    QApplication.clipboard().setImage(picture_of("strip"))
    ui.press("Ctrl+V")
    ui.until(lambda: ui.dialog)
    assert "no way to cover it" in ui.dialog.report.text()
    ui.dialog.pieces.choose(PIECE_SETS["japanese"])
    ui.settle()
    ui.answer("Solve")
    assert count(ui.tab.figure).total == 96


def test_a_dropped_file_is_imported_and_a_damaged_one_reported(ui, tmp_path):
    def drop(name, text):
        (tmp_path / name).write_text(text)
        data = QMimeData()
        data.setUrls([QUrl.fromLocalFile(tmp_path / name)])
        action, button = Qt.DropAction.CopyAction, Qt.MouseButton.LeftButton
        ui.window.dropEvent(QDropEvent(QPointF(), action, data, button, Qt.KeyboardModifier(0)))
        ui.settle()

    drop("cut.wkt", RECTANGLE[:20])
    assert ui.notice.startswith("cut.wkt: ")
    drop("长方形.WKT", RECTANGLE)
    ui.answer("Save and solve")
    assert (ui.tab.entry.figure.name, ui.tab.has_unsaved_work()) == ("长方形", False)


def test_damaged_and_newer_files_are_reported_and_left_alone(ui, tmp_path):
    good = figure_to_json(built_in()["cat"])
    texts = {"good": good, "cut": good[:50], "newer": good.replace('"version": 1', '"version": 2')}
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
