"""The order of corners and the area test, each switched alone, and the race between them."""

import json
from itertools import combinations, islice

import pytest
import shapely
from PySide6.QtCore import QPoint

from puzzlescope.cli import main
from puzzlescope.narration.source import Language
from puzzlescope.tangram.drawing.fit_counts import fit_counts
from puzzlescope.tangram.library.built_in import built_in
from puzzlescope.tangram.searches import COMPLETE, FUNCTIONS, SearchMethod
from puzzlescope.tangram.searching import race
from puzzlescope.tangram.wording import dead_end
from puzzlescope.widgets.controls import Button
from puzzlescope_core.tangram import Strategy, textbook
from puzzlescope_core.tangram.search.strategies import Reason
from puzzlescope_core.tangram.witness import witness_of

DUCK = dict(zip(COMPLETE, (660, 528, 131, 131), strict=True))
PRUNED = SearchMethod(Strategy.BOTTOM_LEFT, True)


def tick(ui, box):
    ui.click(box, QPoint(10, box.height() // 2))


def area_failures(name):
    steps = islice(PRUNED.on(built_in()[name]).steps(), 400)
    return [s.board for s in steps if s.board.plan.reason is Reason.AREA_CANNOT_BE_MADE]


def test_each_idea_is_switched_alone_and_the_code_follows(ui):
    watch = ui.tangram("duck").watch
    for method, placements in DUCK.items():
        watch.strategy.choose(method.strategy)
        if watch.area_test.isChecked() != method.area_test:
            ui.press("A")
        watch.player.rush(lambda step: step.is_last)
        ui.settle()
        assert watch.player.step.placed == placements
        program = watch.narrator.program(Language.PYTHON)
        assert f"def {FUNCTIONS[method]}(" in program
        assert ("areas_add_up" in program) == method.area_test


def test_a_strategy_that_a_release_saved_keeps_its_meaning(open_window, tmp_path):
    (tmp_path / "settings.ini").write_text("[tangram]\nstrategy=bottom-left\n")
    assert open_window().tangram().watch.method == (Strategy.BOTTOM_LEFT, False)


def test_compare_prints_the_work_of_each_search(capsys):
    assert main(["compare", "duck", "--json"]) == 0
    lines = list(map(json.loads, capsys.readouterr().out.splitlines()))
    assert {(one["strategy"], one["area_test"]): one["placements"] for one in lines} == DUCK
    assert {one["layouts"] for one in lines} == {6}
    assert main(["compare", "duck", "--limit", "131"]) == 0
    assert capsys.readouterr().out.count("stopped") == 2
    assert main(["compare", "strip"]) == 1


@pytest.mark.parametrize("name", ["duck", "box-3x5"])
def test_every_corner_shows_the_textbooks_number_of_fits(name):
    figure = built_in()[name]
    for step in islice(COMPLETE[0].on(figure).steps(), 30):
        space = textbook.Space(step.board.remainder, figure)
        shown = sorted((c.corner.real, c.corner.imag, c.fits) for c in fit_counts(step.board))
        assert shown == sorted((*one.point, space.count_fits(one)) for one in space.corners)


@pytest.mark.parametrize("name", ["duck", "square", "box-3x5"])
def test_a_failed_area_test_blames_the_smallest_cavity_with_true_numbers(name):
    figure, nodes = built_in()[name], area_failures(name)
    assert nodes
    for node in nodes[:12]:
        stock = [piece.area for piece in node.remainder.stock]
        sums = {sum(some) for n in range(len(stock)) for some in combinations(stock, n + 1)}
        rings = (figure.draw_cavity(cavity) for cavity in node.remainder.cavities)
        areas = (2 * shapely.Polygon(rim, holes).area for rim, *holes in rings)
        area = min(one for one in areas if round(one, 6) not in sums)
        below = max((one for one in sums if one < area), default=None)
        above = min((one for one in sums if one > area), default=None)
        assert witness_of(node).areas == pytest.approx((area, below, above))


def test_the_race_runs_on_one_clock_and_skips_to_its_result(ui):
    ui.tangram("duck")
    ui.press("R")
    dialog = ui.dialog
    primary = [
        b for b in dialog.findChildren(Button) if b.isDefault() or b.property("look") == "primary"
    ]
    assert primary == [dialog.transport.play]
    ui.until(lambda: dialog.player.position >= 5)
    assert {lane.step.number for lane in dialog.player.step.lanes} == {dialog.player.position}
    ui.click(dialog.skip)
    assert dialog.results.isVisible()
    ui.until(lambda: dialog.player.at_end and not dialog.player.playing)
    ui.settle()
    assert [line[1] for line in dialog.results.table.lines()[1:]] == ["660", "528", "131", "131"]


def test_any_of_the_searches_can_race(ui, monkeypatch):
    monkeypatch.setattr(race, "MOST_PLACEMENTS", 300)
    ui.tangram("rectangle")
    ui.press("R")
    dialog = ui.dialog
    for method in SearchMethod(Strategy.FIRST_CAVITY, False), *COMPLETE:
        tick(ui, dialog.entered[method])
    assert [box.isEnabled() for box in dialog.entered.values()] == [True] * 4 + [False]
    ui.until(dialog.results.isVisible, frame=0.25)
    ui.settle()
    (line,) = dialog.results.table.lines()[1:]
    assert (line[0], line[1], line[4]) == ("First cavity", "300", "partial")
    assert dialog.results.summary.text().endswith("misses, if left to finish: 14 of 36.")
    assert dialog.results.gallery.count == 14


def test_the_race_can_be_stopped(ui):
    ui.tangram("double-square")
    ui.press("R")
    ui.until(lambda: ui.dialog.player.position)
    ui.click(ui.dialog.stop)
    assert [line[4] for line in ui.dialog.results.table.lines()[1:]] == ["partial"] * 4


def test_a_dead_end_gives_its_numbers(qapp):
    said = {dead_end(node) for node in area_failures("box-3x5")}
    assert (
        "Dead end: the hatched cavity has area 1, in squares. The smallest piece left has 5."
        in said
    )
