"""The gallery's numbers and its filter, and figures and sets as files to send."""

from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QApplication

from puzzlescope.tab.mode import CREATE
from puzzlescope_core.tangram import PIECE_SETS, figure_from_json, layouts
from puzzlescope_core.tangram.model import pose_of, renamed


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


def test_the_gallery_is_filtered_by_where_pieces_lie(ui):
    assert not ui.tangram().watch.views.layouts.filters.isVisible()
    page = finished(ui, "courtyard")
    figure, found = ui.tab.figure, ui.tab.watch.session.found.layouts
    page.distinct_only.setChecked(True)
    ui.click(page.filters)
    pinned = set()
    for placement in (one for one in found[0] if one.piece.name in "XI"):
        pose = pose_of(figure, placement)
        ui.click(page.filter, QPointF(page.filter.view.point((pose.x, pose.y))).toPoint())
        ui.until(lambda: not page.filter.is_sifting)
        pinned.add(placement)
        expected = {frozenset(one) for one in layouts(figure) if pinned <= set(one)}
        assert {frozenset(found[index]) for index in page.gallery.indices} == expected
        assert page.tally.text == f"{len(expected)} of 520 layouts"
    ui.click(page.filters)
    assert page.gallery.count == 65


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
