import random
from dataclasses import replace
from itertools import islice

import pytest
from PySide6.QtCore import QPoint

from puzzlescope.playback.script import Moment
from puzzlescope.tangram.drawing.scene import scene_of
from puzzlescope.tangram.library.built_in import CATEGORIES, built_in, figures_in
from puzzlescope.tangram.searching import found_layouts
from puzzlescope.tangram.searching.script import TangramScript
from puzzlescope.tangram.searching.tree import SearchTree
from puzzlescope.tangram.wording import sentence
from puzzlescope_core.tangram import PIECE_SETS, Strategy, layouts
from puzzlescope_core.tangram.search.narrated import Search
from tests.support.tangrams import assert_covers, silhouette


def click_item(ui, grid, index):
    grid.reveal(index)
    ui.click(grid.viewport(), grid.cell(index).center().toPoint())


@pytest.mark.parametrize(
    "name", [n for n, one in built_in().listed.items() if one.pieces.is_tangram][::14]
)
def test_built_in_figures_are_searched_alike_by_both_complete_strategies(name):
    figure = built_in()[name]
    first = next(layouts(figure), None)
    assert first or figure in figures_in("convex")
    if first:
        assert_covers(map(figure.draw, first), silhouette(figure))
    if len(figure.pieces.stock) == 7:
        every, tightest, bottom_left, first_cavity = (
            {frozenset(layout) for layout in found}
            for found in (
                layouts(figure),
                (step.layout for step in Search(figure).steps() if step.layout),
                (s.layout for s in Search(figure, Strategy.BOTTOM_LEFT).steps() if s.layout),
                layouts(figure, Strategy.FIRST_CAVITY),
            )
        )
        assert first_cavity <= every == tightest == bottom_left


def test_library_names_are_unique():
    assert len(built_in()) == sum(len(figures_in(category)) for category in CATEGORIES)


def test_the_opening_figure_plays_to_its_end(ui):
    ui.press("Ctrl+2")
    tab = ui.tab
    assert not tab.watch.player.playing
    ui.press("Space")
    ui.until(lambda: tab.watch.views.layouts.gallery.count == 1, frame=0.2)
    assert tab.watch.player.step.backtracks > 0
    assert ui.sentence.endswith("a layout!")
    ui.slide(tab.watch.transport.speed, 1)
    ui.settle()
    assert ui.sentence.startswith("The search is over: 6 layouts, all distinct.")


def test_the_gallery_is_browsed_and_left_again(ui):
    tab = ui.tangram("square")
    for _ in range(2):
        ui.click(tab.watch.next_layout)
        ui.settle()
    gallery, position = tab.watch.views.layouts.gallery, tab.watch.player.position
    assert (gallery.count, bool(tab.watch.player.step.layout)) == (2, True)
    ui.press("End")
    ui.settle()
    assert (gallery.count, tab.watch.views.layouts.tally.text) == (8, "8 layouts, 1 distinct")
    click_item(ui, gallery, 2)
    ui.press("Right", "Right", "Left")
    assert tab.watch.session.scene().placed == tab.watch.session.found.layouts[3]
    ui.click(tab.watch.replay)
    assert len(tab.watch.session.scene().placed) == 1
    ui.press("Esc")
    assert tab.watch.session.viewed is None
    assert tab.watch.player.position > position
    ui.click(tab.watch.views.layouts.distinct_only, QPoint(10, 10))
    assert gallery.count == 1


def test_next_layout_looks_ahead_when_the_search_is_far_from_one(ui):
    session = ui.tangram("box-6x10").watch.session
    for presses in 1, 2:
        ui.press("L")
        ui.settle()
        assert (len(session.found.layouts), session.viewed) == (presses, presses - 1)
        assert ui.sentence.startswith(f"Layout {presses}, found by looking ahead")
        assert session.player.position == 500 * presses
        assert not session.is_finishing


def test_a_silently_found_layout_is_located_in_the_search(ui):
    tab = ui.tangram("rectangle")
    ui.press("End")
    ui.settle()
    for index in 20, 3, 30:
        click_item(ui, tab.watch.views.layouts.gallery, index)
        ui.click(tab.watch.replay)
        ui.settle()
        assert set(tab.watch.player.step.layout) == set(tab.watch.session.found.layouts[index])


@pytest.mark.parametrize("key", ["End", "Space"])
def test_an_impossible_figure_says_so_and_offers_another_set(ui, key):
    tab = ui.tangram("strip")
    ui.press(key)
    ui.settle()
    assert "impossible" in ui.sentence
    tab.pieces.choose(PIECE_SETS["japanese"])
    ui.press("End")
    ui.settle()
    assert tab.watch.session.found.count == (96, 24)


@pytest.mark.parametrize("strategy", Strategy)
def test_seeking_shows_the_same_board_as_playing(ui, strategy):
    tab = ui.tangram("rectangle")
    tab.watch.strategy.choose(strategy)
    played = list(islice(tab.watch.session.search.steps(), 901))
    tab.watch.player.rush(lambda step: step.number == 900)
    ui.settle()
    found = tab.watch.views.layouts.gallery.count
    for number in random.Random(1).sample(range(901), 25):
        tab.watch.player.seek(number)
        ui.settle()
        assert tab.watch.player.step.bookmark() == played[number].bookmark()
        assert tab.watch.player.step.board.placements == played[number].board.placements
    assert tab.watch.views.layouts.gallery.count == found > 0


def test_bookmarks_are_thinned_and_still_reach_every_step(monkeypatch):
    monkeypatch.setattr("puzzlescope.tangram.searching.script._MOST_BOOKMARKS", 4)
    script = TangramScript(Search(built_in()["rectangle"]))
    played = list(script.steps(0))
    for step in played[1:]:
        script.on_first_reached(step)
    for step in played[::97]:
        assert next(filter(None, script.steps(step.number))).bookmark() == step.bookmark()


def test_changing_the_figure_or_stopping_in_mid_run(ui):
    tab = ui.tangram("double-square")
    ui.press("End")
    ui.until(lambda: tab.watch.views.layouts.gallery.count > 500)
    ui.press("End")
    kept = tab.watch.views.layouts.gallery.count
    ui.settle()
    assert tab.watch.views.layouts.gallery.count == kept < 232_992
    assert ui.sentence.startswith("Stopped")
    ui.press("End", "Space")
    tab.library.picker.search.setText("conv long hex")
    click_item(ui, tab.library.picker.grid, 0)
    tab.watch.player.set_speed(10_000)
    ui.settle()
    assert tab.watch.session.found.count == (8, 2)


@pytest.mark.parametrize("narrated", [False, True])
def test_beyond_the_gallery_limit_counting_goes_on(ui, monkeypatch, narrated):
    monkeypatch.setattr(found_layouts, "MOST_LAYOUTS", 30)
    tab = ui.tangram("double-square")
    if narrated:
        tab.watch.player.rush(lambda step: step.found == 40)
    else:
        ui.press("End")
    ui.settle()
    assert tab.watch.views.layouts.gallery.count == 30
    assert tab.watch.views.layouts.tally.text == "232,992 layouts, 29,212 distinct"
    assert "first 30" in tab.watch.views.layouts.note.text()


def test_misfits_are_shown_between_the_steps(ui):
    tab = ui.tangram("duck")
    ui.press("P")
    ui.click(tab.watch.tries, QPoint(10, 10))
    ui.press("Right")
    ui.settle()
    assert tab.watch.session.scene().misfit
    assert "sticks out" in ui.sentence
    assert (tab.watch.player.position, tab.watch.views.layouts.counters.text) == (0, "")


def test_first_cavity_says_that_it_is_incomplete(ui):
    tab = ui.tangram("rectangle")
    tab.watch.strategy.choose(Strategy.FIRST_CAVITY)
    assert "incomplete" in tab.watch.views.layouts.note.text()
    ui.press("End")
    ui.settle()
    assert tab.watch.session.found.count.total == 22
    assert "may have missed" in ui.sentence


def spans(level):
    return zip(level.starts, level.ends, strict=True)


def test_the_tree_collapses_finished_subtrees_beyond_its_cap():
    tree, whole = SearchTree(7, most_nodes=300), SearchTree(7)
    for step in islice(Search(built_in()["rectangle"]).steps(), 1, None):
        tree.add(step)
        whole.add(step)
        assert tree.nodes <= 300
    assert whole.nodes == step.placed
    for level, full in zip(tree.levels, whole.levels, strict=True):
        large = {s for s in spans(full) if s[1] - s[0] >= tree.collapsed_below}
        assert large <= set(spans(level))


@pytest.mark.parametrize("strategy", Strategy)
def test_words_and_picture_describe_the_same_moment(qapp, strategy):
    search = Search(built_in()["duck"], strategy)
    for step in islice(search.steps(), 1, 400):
        scene, words = scene_of(search, Moment(step)), sentence(search, Moment(step))
        assert (scene.placed if scene.arrival else scene.placed[:-1]) == step.board.placements
        assert words.startswith("Dead end") == (scene.dead_end is not None)
        assert bool(scene.dead_end) == (not step.board.plan.choices and not step.layout)
        assert ("faded" in words) <= (scene.staying is not None)
        if scene.dead_end:  # the mark comes first
            early = Moment(step, progress=0.8)
            assert scene_of(search, early).dead_end == scene.dead_end
            assert "Dead end" not in sentence(search, early)


def test_a_dead_end_is_held_at_reading_speeds_only(qapp):
    script = TangramScript(Search(built_in()["square"]))
    dead_end = next(filter(None, script.steps(1)))
    assert script.seconds_to_hold(dead_end, 1.5) > 2
    assert script.seconds_to_hold(dead_end, 12) == 0


def test_the_counters_never_contradict_the_sentence(ui):
    watch = ui.tangram("duck").watch
    panel = watch.views.layouts
    ui.settle()
    assert watch.transport.position.text == "Step 0 of 262"
    ui.press("Space")
    ui.until(lambda: watch.player.position == 3)
    assert "Press Play" not in panel.gallery.empty_text
    ui.press("End")
    ui.settle()
    assert ui.sentence.startswith("Searched ahead")
    assert watch.transport.position.text.startswith("Searched ahead to the end · Step")


def test_finishing_numbers_the_layouts_as_playing_does(ui):
    watch = ui.tangram("rectangle").watch
    ui.press("End")
    ui.settle()
    played = [step.layout for step in watch.session.search.steps() if step.layout]
    assert list(watch.session.found.layouts) == played


def test_the_tree_stays_bounded_however_many_layouts_are_found():
    tree, whole = SearchTree(14, most_nodes=200), SearchTree(14)
    for step in islice(Search(built_in()["double-square"]).steps(), 1, 12_000):
        tree.add(step)
        whole.add(step)
    assert len(tree._layout_steps) < min(step.found, 400)
    for span in (span for level in tree.levels for span in spans(level)):
        assert bool(tree.layout_between(*span)) == bool(whole.layout_between(*span))


def test_painting_the_picker_starts_no_solver_work(ui):
    tab = ui.tangram()
    tab.library.add(replace(tab.figure, name="Mine"), save=False)
    grid = tab.library.picker.grid
    ui.settle()
    assert (tab.library.entry.count, tab.library.entry.difficulty) == ((6, 6), 3)
    tab.library.entry.count = tab.library.entry.difficulty = None
    grid.grab()
    assert ui.services.solver.is_idle
