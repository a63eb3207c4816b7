import errno
import json
import os
import stat
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest
import shapely
from PIL import Image, ImageChops, ImageStat
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit

from puzzlescope.common.theme import LIGHT
from puzzlescope.export import pictures
from puzzlescope.export.pictures import render, to_pillow
from puzzlescope.export.spec import Picture
from puzzlescope.hanoi.drawing.scene import Scene
from puzzlescope.tab_parts.export_dialogs import export
from puzzlescope.tangram.workbook import book
from puzzlescope.widgets.notice import Notice
from puzzlescope_core.hanoi import Puzzle
from tests.support.exporting import choose_export, choose_file, export_as
from tests.support.tangrams import RECTANGLE, assert_covers


@pytest.fixture
def out(tmp_path):
    (tmp_path / "out").mkdir()
    return tmp_path / "out"


def start(ui, command, path):
    export(ui.services, ui.tab.mode.exports()[command](), path)


def pages_in(path):
    data = path.read_bytes()
    return data.count(b"/Type /Page") - data.count(b"/Type /Pages")


def test_the_stage_is_saved_through_the_menu_and_copied(ui, out):
    ui.press("Ctrl+E")
    ui.answer("Export…")
    ui.dialog.findChild(QLineEdit, "fileNameEdit").setText(str(out / "stage"))
    QFileDialog.accept(ui.dialog)
    ui.settle()
    ui.window.menus.items["copy"].trigger()
    with Image.open(out / "stage.png") as saved:
        assert saved.size == (1920, 1200)
        assert not ImageChops.difference(
            saved, to_pillow(QApplication.clipboard().image())
        ).getbbox()


def test_a_film_ends_on_the_finished_tower(ui, out):
    ui.tab.discs.box.setValue(2)
    start(ui, "export_film", out / "film.gif")
    ui.settle()
    goal = to_pillow(render(Picture(Scene(Puzzle(2), (2, 2)).paint, 800, 436), LIGHT, scale=1))
    with Image.open(out / "film.gif") as film:
        assert (film.n_frames, film.info["loop"]) == (31, 0)
        film.seek(30)
        difference = ImageChops.difference(film.convert("RGB").crop((0, 0, 800, 436)), goal)
    assert difference.convert("L").getextrema()[1] < 40


def test_too_many_moves_are_offered_as_a_range(ui, out):
    ui.tab.discs.box.setValue(64)
    choose_export(ui, "export_moves")
    ui.dialog.first.setText(str(2**63))
    assert not ui.dialog.export.isEnabled()
    ui.dialog.last.setText(f"{2**63 + 1:,}")
    export_as(ui, out / "moves.txt")
    assert (out / "moves.txt").read_text() == "a -> c\nb -> c\n"


def test_layouts_in_every_format(ui, out):
    ui.tangram("rectangle")
    ui.press("End")
    ui.settle()
    for suffix in "png", "SVG", "pdf", "json":
        start(ui, "export_layouts", out / f"all.{suffix}")
    start(ui, "export_worksheet", out / "worksheet.pdf")
    ui.settle()
    with Image.open(out / "all.png") as sheet:
        assert (0, 0x72, 0xB2) in {colour for _, colour in sheet.getcolors(2**24)}
    assert "36" in {
        text.strip() for text in ElementTree.parse(out / "all.SVG").getroot().itertext()
    }
    assert (pages_in(out / "all.pdf"), pages_in(out / "worksheet.pdf")) == (2, 2)
    layouts = json.loads((out / "all.json").read_text())["layouts"]
    assert len(layouts) == 36
    for layout in layouts:
        assert_covers([piece["points"] for piece in layout], shapely.from_wkt(RECTANGLE))


def test_a_stretch_of_a_search_is_filmed(ui, out):
    ui.tangram("duck")
    choose_export(ui, "export_film")
    ui.dialog.first.setText("3")
    ui.dialog.last.setText("4")
    export_as(ui, out / "search.gif")
    with Image.open(out / "search.gif") as film:
        assert film.n_frames == 21


def test_a_cancelled_export_leaves_the_old_file(ui, out):
    (out / "film.gif").write_text("old")
    ui.tab.discs.box.setValue(8)
    start(ui, "export_film", out / "film.gif")
    ui.until(lambda: len(list(out.iterdir())) == 2)
    ui.click(ui.services.notices.findChildren(Notice)[-1].button)
    ui.until(lambda: len(list(out.iterdir())) == 1)
    assert (out / "film.gif").read_text() == "old"


def test_a_full_disk_or_a_missing_folder_gives_a_message(ui, out, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "full")

    start(ui, "export_moves", out / "nowhere" / "moves.txt")
    ui.settle()
    assert ui.notice == "moves.txt: That folder does not exist."
    (out / "moves.txt").write_text("old")
    monkeypatch.setattr(os, "fsync", full)
    start(ui, "export_moves", out / "moves.txt")
    ui.settle()
    assert "disk is full" in ui.notice
    assert [path.read_text() for path in out.iterdir()] == ["old"]


def test_the_proposed_name_has_its_suffix(ui):
    ui.press("Ctrl+E")
    ui.answer("Export…")
    assert ui.dialog.selectedFiles()[0].endswith("hanoi-picture.png")


@pytest.mark.parametrize(
    ("typed", "kind", "written"),
    [("a", None, "a.png"), ("a.png", "SVG (*.svg)", "a.svg"), ("a", "SVG (*.svg)", "a.svg")],
)
def test_a_name_that_we_complete_replaces_nothing_unasked(ui, out, typed, kind, written):
    (out / written).write_text("old")
    ui.press("Ctrl+E")
    ui.answer("Export…")
    choose_file(ui, out / typed, kind)
    assert (out / written).read_text() == "old"
    ui.answer("Replace")
    ui.settle()
    assert [(path.name, path.stat().st_size > 999) for path in out.iterdir()] == [(written, True)]


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX modes")
def test_overwriting_keeps_the_mode(ui, out):
    (out / "moves.txt").touch(0o600)
    start(ui, "export_moves", out / "moves.txt")
    ui.settle()
    assert stat.S_IMODE((out / "moves.txt").stat().st_mode) == 0o600


def test_a_worksheet_numbers_its_answers_as_the_gallery_does(ui, out, monkeypatch):
    printed = []
    monkeypatch.setattr(
        book, "page_of_cards", lambda *page: printed.extend(page[2]) or (lambda *_: None)
    )
    found = ui.tangram("rectangle").watch.session.found
    start(ui, "export_worksheet", out / "worksheet.pdf")
    ui.press("End")
    ui.settle()
    gallery = [(found.layouts[index], str(index + 1)) for index in found.layouts.distinct]
    assert [(card.layout, card.caption) for card in printed] == gallery


def test_a_png_is_the_same_in_bands_as_in_one_piece(ui, out, monkeypatch):
    ui.tangram("square")
    ui.press("End")
    ui.settle()
    for name, pixels in ("whole", 10**8), ("bands", 10**5):
        monkeypatch.setattr(pictures, "_BAND_PIXELS", pixels)
        start(ui, "export_layouts", out / f"{name}.png")
        ui.settle()
    with Image.open(out / "whole.png") as whole, Image.open(out / "bands.png") as bands:
        assert ImageStat.Stat(ImageChops.difference(whole, bands).convert("L")).mean[0] < 0.05


def test_no_qt_type_is_first_made_on_the_export_thread(tmp_path):
    script = Path(__file__).with_name("export_everything.py")
    result = subprocess.run([sys.executable, script, tmp_path], capture_output=True, text=True)
    assert (result.returncode, result.stdout, result.stderr) == (0, "", "")
    assert {path.suffix for path in tmp_path.iterdir()} >= {".pdf", ".png", ".svg", ".gif"}
