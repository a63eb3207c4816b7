from pathlib import Path

from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent, QImage, QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit

from puzzlescope.tangram.drawing.pieces import paint_silhouette
from puzzlescope.tangram.importing.flow import ImportFlow
from puzzlescope.tangram.library.built_in import built_in
from puzzlescope_core.tangram import PIECE_SETS, count
from tests.support.tangrams import RECTANGLE

SHEET = Path(__file__).parents[2] / "core/tangram/importing/files/sheet.png"


def picture_of(name):
    image = QImage(500, 500, QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.white)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        paint_silhouette(
            painter, image.rect().adjusted(30, 30, -30, -30).toRectF(), built_in()[name], "black"
        )
    return image


def test_a_pasted_picture_is_checked_and_then_searched(ui):
    QApplication.clipboard().setImage(picture_of("duck"))
    ui.press("Ctrl+V")
    ui.until(lambda: ui.dialog)
    assert "matches 99" in ui.dialog.report.text()
    ui.answer("Solve")
    ui.press("End")
    ui.settle()
    assert ui.tab.watch.session.found.count.total == 6
    assert ui.tab.has_unsaved_work()
    ui.press("Ctrl+S")
    QTest.keyClick(ui.dialog.findChild(QLineEdit), Qt.Key.Key_Return)
    assert (ui.tab.has_unsaved_work(), ui.tab.watch.views.layouts.gallery.count) == (False, 6)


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
    assert (ui.tab.library.entry.figure.name, ui.tab.has_unsaved_work()) == ("长方形", False)


def on_overlay(ui, x, y):
    return ui.dialog.overlay.to_widget().map(QPointF(x, y)).toPoint()


def test_the_ticked_figures_of_a_sheet_are_kept(ui):
    ui.tangram().imports.import_from(SHEET)
    ui.until(lambda: ui.dialog)
    assert "6 figures found, 6 ticked" in ui.dialog.report.text()
    ui.click(ui.dialog.all)
    assert not ui.dialog.solve.isEnabled()
    for find in ui.dialog.review.finds[1:3]:
        middle = find.path.boundingRect().center()
        ui.click(ui.dialog.overlay, on_overlay(ui, middle.x(), middle.y()))
    ui.answer("Save and solve")
    saved = [(one.name, count(one.figure).total) for one in ui.tab.library.mine.entries]
    assert saved == [("sheet 2", 13), ("sheet 3", 7)]
    assert (ui.tab.figure.name, ui.tab.has_unsaved_work()) == ("sheet 2", False)


def test_a_missed_figure_is_boxed_or_cornered_and_the_search_can_be_stopped(ui):
    image = QImage(500, 500, QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.white)
    with QPainter(image) as painter:
        for corner in 10, 200, 390:
            painter.fillRect(corner, corner, 100, 100, "navy")
    QApplication.clipboard().setImage(image)
    ui.press("Ctrl+V")
    ui.until(lambda: ui.dialog)
    dialog = ui.dialog
    box = on_overlay(ui, 170, 170), on_overlay(ui, 330, 330)
    ui.drag(dialog.overlay, *box)
    ui.click(dialog.stop)
    ui.settle()
    assert not dialog.solve.isEnabled()
    ui.drag(dialog.overlay, *box)
    ui.settle()
    assert dialog.solve.isEnabled()
    ui.click(dialog.slant, QPoint(8, dialog.slant.height() // 2))
    ui.drag(dialog.overlay, on_overlay(ui, 62, 62), on_overlay(ui, 490, 490))
    ui.settle()
    assert "no sides crossing" in dialog.report.text()
    ui.answer("Solve")
    assert count(ui.tab.figure).total == 8


def test_an_unsure_shape_is_unticked_until_someone_ticks_it(ui):
    ui.tangram().imports.import_from(SHEET.with_name("two-loose-triangles.png"))
    ui.until(lambda: ui.dialog)
    assert "Unsure. This may be a sign or a few loose shapes" in ui.dialog.report.text()
    assert not ui.dialog.solve.isEnabled()
    middle = ui.dialog.review.current.path.boundingRect().center()
    ui.click(ui.dialog.overlay, on_overlay(ui, middle.x(), middle.y()))
    ui.answer("Solve")
    assert count(ui.tab.figure).total == 4


def test_a_board_keeps_its_own_pieces_with_no_search_which_might_never_end(ui):
    tetrominoes = ["###\n.#.", "####", "##\n##", "###\n#..", "##.\n.##"]
    text = "\n\n".join(["##########\n" * 10, *tetrominoes * 5])  # an odd number of Ts: no layout
    flow = ImportFlow(ui.tangram(), ui.services, print, lambda: PIECE_SETS["pentominoes"])
    flow.import_from(text.encode())
    ui.until(lambda: ui.dialog)
    assert len(ui.dialog.pieces.value.stock) == 25
    ui.answer("Cancel")


def test_a_tangram_is_read_as_one_whatever_set_was_in_use(ui):
    flow = ImportFlow(ui.tangram(), ui.services, print, lambda: PIECE_SETS["lozenges"])
    flow.import_from(SHEET.with_name("nested.svg"))
    ui.until(lambda: ui.dialog)
    assert ui.dialog.pieces.value is PIECE_SETS["chinese"]
    ui.answer("Cancel")
