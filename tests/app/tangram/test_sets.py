"""Choosing, cutting, opening, renaming and deleting sets of pieces."""

import pytest
from PySide6.QtWidgets import QLineEdit

from puzzlescope.tab_parts.mode import CREATE, WATCH
from puzzlescope.tangram.importing.flow import ImportFlow
from puzzlescope.tangram.library.built_in import built_in, cached_count, figures_in, listed_in
from puzzlescope_core.tangram import PIECE_SETS, count, layouts
from tests.support.piece_sets import CASES, case_figure
from tests.support.tangrams import assert_covers, silhouette

OTHERS = [name for name, pieces in PIECE_SETS.items() if not pieces.is_tangram]


def create(ui):
    tab = ui.tangram()
    ui.click(tab.mode_buttons[CREATE])
    return tab, tab.mode.sets


def cut(ui, *points):
    stage = ui.dialog.stage
    for point in points:
        ui.click(stage, stage.view.point(point).toPoint())
    ui.settle()


def name_it(ui, name):
    ui.dialog.findChild(QLineEdit).setText(name)
    ui.answer("Save")


@pytest.mark.parametrize("name", OTHERS)
def test_each_set_has_a_sentence_colours_and_figures_with_cached_counts(name):
    pieces, figures = PIECE_SETS[name], figures_in(name)
    assert pieces.about.endswith(".")
    assert len({piece.colour for piece in pieces.stock}) == len(set(pieces.stock))
    assert len(figures) >= {"pentominoes": 15, "calendar": 1}.get(name, 3)
    assert [f.name for f in figures if not cached_count(f).total] in ([], ["Cut corners"])
    figure = min(figures, key=lambda one: cached_count(one).total or 10**9)
    assert count(figure) == cached_count(figure)
    assert_covers(map(figure.draw, next(layouts(figure))), silhouette(figure))


def test_a_changed_figure_has_no_cached_count():
    listed = listed_in("dominoes")[0]
    assert type(listed)(listed._line + " ").cached_count is None


def test_the_board_with_two_corners_cut_off_ends_in_a_proof(ui):
    assert built_in()["cut-corners"].is_exact
    ui.tangram("cut-corners")
    ui.press("End")
    ui.settle()
    assert "impossible" in ui.sentence


def test_choosing_another_set_brings_up_its_first_figure(ui):
    tab = ui.tangram()
    assert tab.figure.pieces.name == "chinese"
    for name in "lozenges", "japanese", "t-puzzle":
        tab.pieces.choose(PIECE_SETS[name])
        assert tab.watch.session.search.figure.pieces.name == name
    assert tab.library.entry.name == "The T"


def test_a_board_is_cut_saved_solved_renamed_and_deleted(open_window):
    ui = open_window()
    tab, tools = create(ui)
    ui.click(tools.cut)
    assert not ui.dialog.save.isEnabled()
    cut(ui, (0, 4), (5, 6), (12, 3), (6, 12), (8, 8), (5, 6), (3, 0), (3, 3), (7, 2), (9, 0))
    assert ui.dialog.report.text().startswith("4 pieces, all different.")
    ui.click(ui.dialog.undo)
    ui.settle()
    assert ui.dialog.report.text().startswith("3 pieces")
    name_it(ui, "<b>Shards")
    assert len(tab.mode.game.slots) == 3

    ui = open_window()
    tab, tools = create(ui)
    assert tools.choice.currentText() == "<b>Shards"
    assert count(tab.figure) == (8, 1)
    ui.click(tools.rename)
    name_it(ui, "Crumbs")
    ui.click(tab.mode_buttons[WATCH])
    assert tab.pieces.currentText() == "Crumbs"

    ui = open_window()
    tab, tools = create(ui)
    assert [pieces.name for pieces in tab.library.sets.saved] == ["Crumbs"]
    ui.click(tools.delete)
    ui.answer("Delete")
    tab = open_window().tangram()
    assert (tab.library.sets.saved, count(tab.figure).total) == ([], 8)


def test_cuts_are_kept_until_throwing_them_away_is_confirmed(open_window):
    ui = open_window()
    _, tools = create(ui)
    ui.click(tools.cut)
    cutting = ui.dialog
    cut(ui, (0, 0), (12, 12))
    ui.answer("Cancel")
    assert ui.dialog is not cutting
    ui.answer("Cancel")
    assert (ui.dialog, len(cutting.stage.history.now)) == (cutting, 1)
    assert open_window().dialog is None  # the driver gets past the question when it closes


def test_cutting_by_keyboard_and_a_piece_with_a_hole(ui):
    ui.click(create(ui)[1].cut)
    dialog = ui.dialog
    dialog.activateWindow()
    cut(ui, (3, 3), (6, 3), (6, 6), (3, 3), (3, 3))
    assert "has a hole" in dialog.report.text()
    assert not dialog.save.isEnabled()
    ui.click(dialog.restart)
    dialog.stage.setFocus()
    ui.press(*["Left"] * 3, "Space", *["Right"] * 12, "Space")
    ui.settle()
    assert dialog.report.text().startswith("2 pieces")
    ui.click(dialog.restart)


def test_a_drawing_is_previewed_and_a_set_with_no_figure_leads_to_create(ui, tmp_path):
    (tmp_path / "sphinx.wkt").write_text(CASES["four sphinxes"]["pieces"])
    tab, tools = create(ui)
    tools.open_drawing(tmp_path / "sphinx.wkt")
    ui.settle()
    assert ui.dialog.report.text().startswith("4 pieces. Equal ones")
    ui.answer("Save")
    ui.click(tab.mode_buttons[WATCH])
    tab.pieces.choose(*tab.library.sets.saved)
    assert (tab.mode.title, tab.mode.game.pieces.name) == (CREATE, "sphinx")


def test_a_damaged_set_is_reported_and_left_alone(ui, tmp_path):
    (tmp_path / "sets").mkdir()
    (tmp_path / "sets" / "torn.json").write_text("{")
    ui.tangram()
    assert "torn.json: This file is damaged: it is cut short." in ui.notice


def test_a_figure_is_imported_again_with_one_of_my_sets(ui, tmp_path):
    (tmp_path / "big.wkt").write_text(CASES["four sphinxes"]["figure"])
    tab, mine, taken = ui.tangram(), case_figure("four sphinxes").pieces, []
    flow = ImportFlow(
        tab,
        ui.services,
        lambda figure, _: taken.append(figure),
        lambda: PIECE_SETS["lozenges"],
        lambda: [mine],
    )
    flow.import_from(tmp_path / "big.wkt")
    ui.settle()
    assert ui.dialog.pieces.currentText() == "Lozenges"
    ui.dialog.pieces.choose(mine)
    ui.settle()
    ui.answer("Solve")
    assert [(figure.pieces, count(figure).total) for figure in taken] == [(mine, 1)]


def test_a_missing_drawing_is_told_in_words(ui, tmp_path):
    create(ui)[1].open_drawing(tmp_path / "gone.svg")
    ui.settle()
    assert ui.notice == "gone.svg: There is no such file."
