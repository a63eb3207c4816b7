import errno
import json
import os
from xml.etree import ElementTree

import pytest
import shapely
from PIL import Image, ImageChops
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit

from puzzlescope.common.theme import LIGHT
from puzzlescope.export.pictures import render, to_pillow
from puzzlescope.export.spec import Picture
from puzzlescope.hanoi.drawing.scene import Scene
from puzzlescope.shell.export_dialogs import export
from puzzlescope.widgets.notice import Notice
from puzzlescope_core.hanoi import Puzzle
from tests.support.tangrams import RECTANGLE, assert_covers


@pytest.fixture
def out(tmp_path):
    (tmp_path / "out").mkdir()
    return tmp_path / "out"


def start(ui, command, path):
    export(ui.window, ui.services, ui.tab.specs()[command](), path)


def pages_in(path):
    data = path.read_bytes()
    return data.count(b"/Type /Page") - data.count(b"/Type /Pages")


def test_the_stage_is_saved_through_the_menu_and_copied(ui, out):
    ui.press("Ctrl+E")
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
    start(ui, "export_moves", out / "moves.txt")
    ui.dialog.first.setText(str(2**63))
    assert not ui.dialog.export.isEnabled()
    ui.dialog.last.setText(f"{2**63 + 1:,}")
    ui.answer("Export")
    ui.settle()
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
    start(ui, "export_film", out / "search.gif")
    ui.dialog.first.setText("3")
    ui.dialog.last.setText("4")
    ui.answer("Export")
    ui.settle()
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
