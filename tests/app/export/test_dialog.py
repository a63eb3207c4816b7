"""The one Export dialog."""

from pathlib import Path

import pypdfium2
import pytest
from PySide6.QtCore import QSize
from PySide6.QtGui import QScreen
from PySide6.QtWidgets import QFileDialog

from puzzlescope.tab_parts.watch_mode import Own
from tests.support.exporting import choose_export, export_as


@pytest.mark.parametrize("keys", [["Ctrl+1"], ["Ctrl+2", "End"]])
def test_every_export_has_a_preview_and_a_name_of_its_own(ui, keys):
    ui.press(*keys)
    ui.settle()
    names, kinds = set(), list(ui.window.exports())
    for kind in kinds:
        dialog = choose_export(ui, kind)
        for index in range(dialog.suffix.count()):
            dialog.suffix.setCurrentIndex(index)
            ui.settle()
            assert dialog.preview.pages, (kind, dialog.suffix.currentText())
            assert not dialog.grab().isNull()
        ui.answer("Export…")
        assert isinstance(ui.dialog, QFileDialog)
        names.add(Path(ui.dialog.selectedFiles()[0]).stem)
        ui.dialog.reject()
        ui.activate()
    assert len(names) == len(kinds) >= 6


def test_slides_are_set_up_as_the_window_is(ui, tmp_path):
    ui.tab.discs.box.setValue(1)
    ui.press("T")
    dialog = choose_export(ui, "export_slides")
    assert dialog.switches["wide_tree"].isChecked()
    dialog.switches["by_line"].click()
    ui.settle()
    previewed = len(dialog.preview.pages)
    export_as(ui, tmp_path / "slides.pdf")
    with pypdfium2.PdfDocument((tmp_path / "slides.pdf").read_bytes()) as pdf:
        assert len(pdf) == previewed > 2
        assert "not begun" in pdf[1].get_textpage().get_text_bounded()


def test_a_name_that_is_taken_is_not_proposed(ui, tmp_path):
    ui.services.folder = tmp_path
    (tmp_path / "hanoi-4-recursive-moves.txt").touch()
    choose_export(ui, "export_moves")
    ui.answer("Export…")
    assert Path(ui.dialog.selectedFiles()[0]).name == "hanoi-4-recursive-moves-2.txt"


def test_more_than_a_kind_of_file_holds_is_refused(ui, tmp_path):
    ui.tangram("double-square")
    ui.press("End")
    ui.until(lambda: ui.tab.watch.views.layouts.gallery.count > 500)
    ui.press("End")
    choose_export(ui, "export_layouts").suffix.setCurrentText("JSON")
    export_as(ui, tmp_path / "all.png")
    assert ui.notice == "all.png: A file of that kind holds at most 400."


def test_it_fits_on_a_small_screen(ui, monkeypatch):
    monkeypatch.setattr(QScreen, "availableSize", lambda _: QSize(720, 450))
    ui.window.resize(720, 450)
    dialog = choose_export(ui, "export_film")
    ui.settle()
    assert dialog.minimumSizeHint().boundedTo(dialog.size()) == dialog.minimumSizeHint()


def test_a_run_that_is_forgotten_behind_the_dialog_leaves_nothing_to_export(ui):
    ui.tab.watch.method.choose(Own.MY_CODE)
    mine = ui.tab.mode
    mine.source = "print('a -> c')"
    mine.run()
    ui.until(lambda: mine.verdict)
    dialog = choose_export(ui, "export_picture")
    mine.restore(None)
    dialog.what.choose("export_film")
    assert not dialog.export.isEnabled()
    assert (dialog.first.text(), dialog.last.text()) == ("", "")
    dialog.what.choose("export_picture")
    assert dialog.export.isEnabled()
