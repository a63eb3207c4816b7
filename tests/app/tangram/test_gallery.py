"""The gallery's numbers and its filter, and figures and sets as files to send."""

import pytest
from PySide6.QtWidgets import QApplication

from puzzlescope.tab_parts.mode import CREATE
from puzzlescope_core.tangram import PIECE_SETS, figure_from_json, layouts
from puzzlescope_core.tangram.model.pose import pose_of
from puzzlescope_core.tangram.model.set_file import renamed


def finished(ui, name):
    tab = ui.tangram(name)
    ui.press("End")
    ui.settle()
    return tab.watch.views.layouts


def test_distinct_layouts_are_numbered_without_gaps(ui):
    page = finished(ui, "stack-of-cubes")
    page.gallery.pick(19)
    page.distinct_only.setChecked(True)
    gallery = page.gallery
    assert list(gallery.indices) != list(range(gallery.count))
    names = [gallery.describe(item) for item in range(gallery.count)]
    assert names == [f"Layout {n + 1}" for n in range(gallery.count)]
    gallery.pick(gallery.count - 1)
    assert ui.sentence.startswith(f"Layout {gallery.count} of {gallery.count}.")


def test_in_a_hurry_new_pictures_come_a_few_at_a_turn_however_often_it_is_painted(ui, monkeypatch):
    gallery, drawn, chores = finished(ui, "stack-of-cubes").gallery, set(), []
    monkeypatch.setattr(gallery, "item_key", lambda item: ("new", item))
    monkeypatch.setattr(gallery, "paint_item", lambda *how: drawn.add(how[-1]))
    gallery.put_off = chores.append
    for _ in range(3):
        gallery.grab()
    assert len(drawn) == 3
    while chores:
        chores.pop()()
        QApplication.processEvents()
    assert drawn == set(gallery.in_view())


@pytest.mark.parametrize("name", ["courtyard", "rectangle"])
def test_pieces_laid_anywhere_narrow_the_gallery_to_all_layouts_that_have_them(ui, name, tmp_path):
    watch = ui.tangram(name).watch
    figure, page = ui.tab.figure, watch.views.layouts
    ui.press("Right")
    ui.settle()
    ui.click(watch.pin)
    ui.settle()
    every, pinned = list(map(frozenset, layouts(figure))), set()
    for placement in list(layouts(figure))[-1][3:5]:
        pose = pose_of(figure, placement)
        kinds = enumerate(figure.pieces.stock)
        slot = next(n for n, kind in kinds if kind is pose.piece and n not in watch.pins.laid)
        watch.pins.drop(slot, pose._replace(x=pose.x + 0.1))
        ui.settle()
        ui.clock.advance(0.1)
        pinned.add(placement)
        expected = {layout for layout in every if pinned <= layout}
        assert {frozenset(watch.session.gallery.layouts[n]) for n in page.indices} == expected
        assert page.tally.text.startswith(f"{len(expected)} layout")
    spec = watch.exports()["export_layouts"]()
    list(spec.save(tmp_path / "sheet.svg", range(1, 2)))
    assert f"{page.tally.text} with the pinned pieces" in (tmp_path / "sheet.svg").read_text()
    watch.pins.put(slot, pose._replace(x=pose.x + 40))
    ui.settle()
    ui.clock.advance(0.1)
    assert (ui.sentence, page.gallery.count) == ("No layout has the pieces like this.", 0)
    ui.press("Esc")
    assert not (watch.pin.isChecked() or watch.pin_board.isVisible())


def save_as(ui, path):
    chooser = ui.dialog
    chooser.reject()
    chooser.fileSelected.emit(str(path))
    ui.settle()


def test_a_figure_and_a_set_are_saved_as_files_that_open_again(ui, tmp_path):
    tab = ui.tangram("the-t")
    send, _ = tab.library.figure_menu().actions()
    send.trigger()
    save_as(ui, tmp_path / "figure.json")
    assert figure_from_json((tmp_path / "figure.json").read_bytes()) == tab.figure

    ui.click(tab.mode_buttons[CREATE])
    tools, mine = tab.mode.sets, renamed(PIECE_SETS["t-puzzle"], "Mine")
    tools.choose(mine)
    ui.click(tools.send)
    save_as(ui, tmp_path / "set.json")
    tools.choose(PIECE_SETS["chinese"])
    tools.open_drawing(tmp_path / "set.json")
    ui.settle()
    ui.answer("Save")
    assert (tools.pieces.name, tools.pieces.stock) == ("Mine", mine.stock)
