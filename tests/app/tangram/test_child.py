"""Try as a child meets it: one button, help, and progress that is kept."""

import json
import subprocess
import sys
from math import dist

import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPolygonF
from PySide6.QtTest import QTest

from puzzlescope.tab_parts.mode import TRY
from puzzlescope.tangram.drawing.geometry import at_rest
from puzzlescope.tangram.drawing.pieces import _fill_of
from puzzlescope.tangram.help_levels import Help
from puzzlescope.tangram.library.catalogue import Filter
from puzzlescope.tangram.play.handles import Handle
from puzzlescope_core.tangram import PIECE_SETS, layouts
from puzzlescope_core.tangram.hand_play.advice import index_of
from puzzlescope_core.tangram.hand_play.correction import mirror_image
from puzzlescope_core.tangram.model.pose import pose_of


def try_figure(ui, name):
    tab = ui.tangram(name)
    ui.click(tab.mode_buttons[TRY])
    ui.settle()
    return tab.mode


def lay_with_one_button(ui, layout, by_taps=False):
    stage, game = ui.tab.mode.stage, ui.tab.mode.game
    for placement in layout:
        goal = pose_of(game.figure, placement)
        slot = next(
            n for n, k in enumerate(game.pieces.stock) if k is goal.piece and not game.slots[n]
        )
        home = stage.stage_geometry.slots[slot]
        start = QPointF(home.x, home.y).toPoint()
        end = stage.stage_geometry.view.point((goal.x + 0.04, goal.y)).toPoint()
        if by_taps and not any(
            dist((goal.x, goal.y), pose[1:3]) < 1.5 for pose in game.laid.values()
        ):
            ui.click(stage, start)
            ui.click(stage, end)
        else:
            ui.drag(stage, start, end)
        for handle in [Handle.TURN_RIGHT] * 8 + [Handle.FLIP] + [Handle.TURN_LEFT] * 8:
            if index_of(goal, [game.slots[slot]]) is None:
                ui.click(stage, stage.handles()[handle].center().toPoint())
        if not game.is_won:
            ui.click(stage, QPointF(2, 2).toPoint())
    ui.settle()


def put_down(ui, layout):
    game = ui.tab.mode.game
    for placement in layout:
        slot = next(
            n for n, k in enumerate(game.pieces.stock) if k is placement.piece and not game.slots[n]
        )
        game.put(slot, pose_of(game.figure, placement))
    ui.settle()


@pytest.mark.parametrize(("name", "by_taps"), [("duck", False), ("cat", True), ("square", False)])
def test_a_figure_is_solved_with_one_button(ui, name, by_taps):
    mode = try_figure(ui, name)
    lay_with_one_button(ui, next(layouts(mode.game.figure)), by_taps)
    assert ui.sentence.startswith("Solved!")
    assert (mode.bar.hint.isVisible(), mode.bar.onward.isVisible()) == (False, True)


def test_the_trays_pieces_are_at_the_boards_scale_where_there_is_room(ui):
    ui.window.resize(1280, 800)
    geometry = try_figure(ui, "duck").stage.stage_geometry
    assert geometry.slots[0].scale == pytest.approx(geometry.view.scale)
    assert all(geometry.tray.contains(sprite.polygon.boundingRect()) for sprite in geometry.slots)


def test_hints_grow_from_the_piece_to_its_place(ui):
    mode = try_figure(ui, "duck")
    said = []
    for _ in range(3):
        ui.click(mode.bar.hint)
        ui.settle()
        said.append((ui.sentence[:22], len(mode.game.laid)))
    assert said[:2] == [("Try the large triangle", 0), ("The large triangle goe", 0)]
    assert (said[2][1], mode.game.hint) == (1, None)
    assert [b.property("look") for b in (mode.bar.hint, mode.bar.solve)] == ["primary", "flat"]


def test_the_three_levels_of_help(ui):
    mode, seen = try_figure(ui, "duck"), []
    for level in Help:
        mode.help.choose(level)
        ui.settle()
        seen.append((len(mode.game.lines), len(mode.game.laid)))
    assert seen == [(7, 0), (0, 1), (0, 0)]


def test_found_layouts_are_counted_once_and_the_lines_then_show_another(ui):
    mode = try_figure(ui, "duck")
    first, second, *_ = layouts(mode.game.figure)
    for layout, score in (first, "1 of 6"), (first, "1 of 6"), (second, "2 of 6"):
        ui.click(mode.bar.restart)
        put_down(ui, layout)
        assert mode.bar.score.text == f"{score} layouts found"
    ui.click(mode.bar.restart)
    ui.settle()
    assert set(mode.game.lines) not in (set(first), set(second))


def test_solved_figures_are_ticked_and_the_next_one_fits(ui):
    mode, library = try_figure(ui, "cat"), ui.tab.library
    cat, grid = library.entry, library.picker.grid
    put_down(ui, next(layouts(cat.figure)))
    assert grid.describe(grid.entries.index(cat)).endswith("solved")
    ui.click(mode.bar.onward)
    assert (library.entry is not cat, library.entry.difficulty) == (True, cat.difficulty)
    assert (mode.game.figure.pieces.name, mode.game.laid) == ("chinese", {})
    next(a for a in library.picker.filter_menu().actions() if "Unsolved" in a.text()).trigger()
    assert cat not in grid.entries


def test_the_library_opens_on_the_chinese_set_with_whole_rows_and_filters(ui):
    picker = ui.tangram().library.picker
    ui.settle()
    grid = picker.grid
    assert {entry.source.pieces.name for entry in grid.entries} == {"chinese"}
    assert grid.selected in grid.in_view()
    assert grid.rowViewportPosition(grid.rowAt(0)) == 0
    picker.set_filter(Filter(PIECE_SETS["double"], difficulty=3))
    assert {(e.source.pieces.name, e.difficulty) for e in grid.entries} == {("double", 3)}


def test_boards_and_progress_survive_a_restart_and_can_be_reset(open_window):
    ui = open_window()
    put_down(ui, next(layouts(try_figure(ui, "cat").game.figure)))
    put_down(ui, next(layouts(try_figure(ui, "duck").game.figure))[:3])
    laid = ui.tab.mode.game.laid

    ui = open_window()
    ui.settle()
    assert ui.tab.mode.game.laid == laid
    catalogue = ui.tab.library.catalogue
    assert [entry.name for entry in catalogue.entries if catalogue.is_solved(entry)] == ["Cat"]
    ui.window.menus.items["reset_progress"].trigger()
    ui.answer("Reset")
    assert (ui.tab.mode.game.laid, any(map(catalogue.is_solved, catalogue.entries))) == ({}, False)


def test_hanoi_keeps_the_best_count_and_an_unfinished_game(open_window):
    ui = open_window()
    ui.tab.discs.box.setValue(2)
    ui.click(ui.tab.mode_buttons[TRY])
    for keys, best in ("13321323", 4), ("121323", 3), ("13321323", 3):
        ui.press(*keys)
        assert ui.tab.mode.game.best == best
        ui.click(ui.tab.mode.bar.restart)
    ui.press(*"12")

    ui = open_window()
    ui.click(ui.tab.mode_buttons[TRY])
    game = ui.tab.mode.game
    assert (game.best, game.history.past) == (3, [(0, 0), (1, 0)])
    ui.tab.variant.choose((4, "classic"))
    assert game.best is None


def test_progress_survives_a_kill(tmp_path):
    script = (
        "import os, pathlib, sys; from puzzlescope.common.progress import PlayerProgress;"
        "from puzzlescope.common.store import Store;"
        "store = Store(pathlib.Path(sys.argv[1]), print);"
        "PlayerProgress(store).note('hanoi 3 3 classic', best=7); os._exit(9)"
    )
    assert subprocess.run([sys.executable, "-c", script, tmp_path]).returncode == 9
    assert json.loads((tmp_path / "progress.json").read_text()) == {
        "format": "puzzlescope-progress",
        "version": 3,
        "players": {"": {"name": "", "records": {"hanoi 3 3 classic": {"best": 7}}}},
    }


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("{", "damaged"),
        ("[]", "damaged"),
        ('{"format": "puzzlescope-progress", "version": 4}', "newer"),
        ('{"format": "mine", "version": 1, "records": {}}', "another kind"),
        ('{"version": 1, "records": {}}', "damaged"),
    ],
)
def test_a_progress_file_that_cannot_be_read_is_reported_and_kept(ui, tmp_path, text, words):
    (tmp_path / "progress.json").write_text(text)
    mode = try_figure(ui, "cat")
    put_down(ui, next(layouts(mode.game.figure)))
    assert (words in ui.notice, mode.bar.score.text) == (True, "1 of 1 layout found")
    texts = [file.read_text() for file in tmp_path.glob("progress*.json")]
    assert (text in texts, any("tangram cat" in one for one in texts)) == (True, True)


def test_nonsense_in_a_record_gives_an_empty_board(ui, tmp_path):
    records = {
        "tangram cat chinese": {"board": [[1, "x"]] * 7, "layouts": 5},
        "hanoi 4 3 classic": {"start": 3, "best": "x"},
    }
    (tmp_path / "progress.json").write_text(
        json.dumps({"format": "puzzlescope-progress", "version": 1, "records": records})
    )
    ui.click(ui.tab.mode_buttons[TRY])
    assert (ui.tab.mode.game.position, ui.tab.mode.game.best) == ((0, 0, 0, 0), None)
    assert try_figure(ui, "cat").game.laid == {}


@pytest.mark.parametrize(
    ("name", "piece", "spoil", "words"),
    [
        ("cat", "medium-triangle", lambda pose: pose._replace(angle=pose.angle + 90), "Turn it."),
        ("cat", "parallelogram", mirror_image, "Flip it."),
        ("box-3x20", "P", lambda pose: pose._replace(angle=pose.angle + 180), "Turn it."),
        (
            "box-3x20",
            "F",
            lambda pose: mirror_image(pose._replace(angle=pose.angle + 90)),
            "then turn it.",
        ),
    ],
)
def test_a_hint_says_turn_or_flip_and_a_tap_does_it(ui, name, piece, spoil, words):
    mode = try_figure(ui, name)
    game, stage = mode.game, mode.stage
    put_down(ui, next(layouts(game.figure)))
    slot = [kind.name for kind in game.pieces.stock].index(piece)
    game.put(slot, spoil(game.slots[slot]))
    ui.click(mode.bar.hint)
    ui.settle()
    assert ui.sentence.endswith(words)
    assert stage.selected == slot
    ui.click(stage, stage.stage_geometry.view.point(game.slots[slot][1:3]).toPoint())
    assert game.is_won


def test_a_tap_on_the_hinted_piece_in_the_tray_lays_it(ui):
    mode = try_figure(ui, "duck")
    ui.click(mode.bar.hint)
    ui.settle()
    slot, place, _ = mode.game.hint
    home = mode.stage.stage_geometry.slots[slot]
    ui.click(mode.stage, QPointF(home.x, home.y).toPoint())
    assert mode.game.laid == {slot: place}


@pytest.mark.parametrize(("name", "size"), [("square", (1100, 700)), ("box-6x10", (720, 450))])
def test_the_round_buttons_cover_no_other_piece(ui, name, size):
    ui.window.resize(*size)
    mode = try_figure(ui, name)
    stage = mode.stage
    put_down(ui, next(layouts(mode.game.figure))[:-1])
    sprites = stage.scene().sprites(stage.stage_geometry)
    for stage.selected in mode.game.laid:
        buttons = stage.handles().values()
        others = [one.polygon for slot, one in enumerate(sprites) if slot != stage.selected]
        assert [stage.area.contains(button) for button in buttons] == [True] * 3
        assert not any(one.intersects(QPolygonF(button)) for one in others for button in buttons)


def test_the_t_puzzle_keeps_its_secret_and_other_figures_their_lines(ui):
    game = try_figure(ui, "the-t").game
    assert game.lines == ()
    in_tray = at_rest(game.pieces.stock[0])[0].angle
    for layout in layouts(game.figure):
        (notched,) = (one for one in layout if one.piece is game.pieces.stock[0])
        assert (pose_of(game.figure, notched).angle - in_tray) % 90 == pytest.approx(45)
    try_figure(ui, "duck")
    assert len(game.lines) == 7


def test_lozenges_have_a_shade_for_each_way_that_they_lie(ui):
    mode = try_figure(ui, "stack-of-cubes")
    put_down(ui, next(layouts(mode.game.figure)))
    sprites = mode.stage.scene().sprites(mode.stage.stage_geometry)
    shades = [_fill_of(one.piece, one.polygon).lightness() // 8 for one in sprites]
    assert sorted(map(shades.count, set(shades))) == [4, 4, 4]


def test_try_shows_no_counts_and_no_map_unless_asked(ui):
    ui.click(ui.tab.mode_buttons[TRY])
    assert not ui.tab.mode.map.isVisible()
    ui.click(ui.tab.mode.shows_map)
    assert ui.tab.mode.map.isVisible()
    grid = ui.tangram("duck").library.picker.grid
    assert "6 layouts" in grid.describe(grid.selected)
    try_figure(ui, "duck")
    assert "layouts" not in grid.describe(grid.selected)


def test_a_notice_about_one_figure_goes_with_it(ui):
    tab = ui.tangram("duck")
    tab.pieces.choose(PIECE_SETS["t-puzzle"])
    assert "capital T" in ui.notice
    tab.open_built_in("cat")
    assert ui.notice == ""


def test_a_piece_that_is_too_big_is_marked_at_once(ui):
    game = try_figure(ui, "little-house").game
    roof = pose_of(game.figure, max(game.lines, key=lambda one: pose_of(game.figure, one).y))
    game.put(0, roof._replace(piece=game.pieces.stock[0]))
    assert ("too big" in ui.sentence, list(game.overhangs)) == (True, [0])
    game.put(0, roof._replace(piece=game.pieces.stock[0], x=9))
    assert not game.overhangs


def test_the_tray_keeps_its_place_and_a_box_its_secret(ui):
    names = "little-house", "duck", "rectangle", "cat"
    assert len({try_figure(ui, name).stage.stage_geometry.tray.getRect() for name in names}) == 1
    assert try_figure(ui, "box-3x5").game.lines == ()


def test_the_second_click_of_a_double_click_does_not_press_another_button(ui):
    mode = try_figure(ui, "little-house")
    lay_with_one_button(ui, mode.game.lines)
    ui.settle()
    assert ui.tab.library.picker.grid.items.sections[0].heading == "First steps: 1 of 10"
    ui.click(mode.bar.onward)
    QTest.mouseDClick(mode.bar.hint, Qt.MouseButton.LeftButton)
    ui.settle()
    assert (mode.game.figure.name, mode.game.hint) == ("Little hills", None)
