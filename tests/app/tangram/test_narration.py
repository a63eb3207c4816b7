import subprocess
import sys
from itertools import islice

import pytest
import shapely
from PySide6.QtCore import QPoint, QPointF, QRectF, Qt
from PySide6.QtTest import QTest

from puzzlescope.cli import main
from puzzlescope.narration.source import Language
from puzzlescope.playback.script import Moment
from puzzlescope.tangram.library.built_in import built_in
from puzzlescope.tangram.narration.board_tree import BoardTree, standpoint_at
from puzzlescope.tangram.narration.narrator import TangramNarrator
from puzzlescope.tangram.narration.questions import question_before
from puzzlescope.tangram.searches import FUNCTIONS
from puzzlescope.tangram.searching.script import TangramScript
from puzzlescope.tangram.searching.tree import SearchTree
from puzzlescope_core.tangram import Placement, Search, Strategy, layouts, textbook
from puzzlescope_core.work import finish
from tests.support.tangrams import solid
from tests.support.tracing import trace


def moments(script):
    for step in script.steps(1):
        if step:
            script.on_first_reached(step)
            details = (d for d in script.details(step) if not isinstance(d, Placement))
            yield from (Moment(step, line, by_line=True) for line in details)
            yield Moment(step, by_line=True)
    yield from (Moment(step, line) for line in script.closing_details(step))


def rush_to(ui, number):
    ui.tab.watch.player.rush(lambda step: step.number == number)
    ui.settle()


@pytest.mark.parametrize("name", ["duck", "cat", "square"])
@pytest.mark.parametrize("method", FUNCTIONS, ids=FUNCTIONS.get)
def test_the_lit_lines_and_their_variables_are_those_of_a_real_trace(qapp, method, name):
    def values(frame):
        return len(frame.f_locals["board"]), len(frame.f_locals["found"])

    figure, most = built_in()[name], 1500
    function = getattr(textbook, FUNCTIONS[method])
    real = trace(function, textbook.Space.of(figure), [], set(), note=values, most=most)
    narrator, lit = TangramNarrator(TangramScript(method.on(figure)), name), []
    for moment in islice(moments(narrator.script), most):
        listing, line = narrator.listing(moment, Language.PYTHON), narrator.line_at(moment)
        shown = dict(listing.variables)
        # A step shows the board as its line leaves it, and Python as the line finds it.
        board = int(shown["board"].split()[0])
        board += 0 if moment.detail else -1 if moment.step.board is moment.step.node else 1
        lit.append((listing.running, len(line.node.path()), (board, int(shown["found"]))))
        assert narrator.sentence(moment)
    assert lit == real
    assert len(narrator.listing(moment, Language.PSEUDOCODE).lines) == len(listing.lines)


@pytest.mark.parametrize("strategy", Strategy)
def test_the_program_prints_the_number_of_layouts(strategy, capsys):
    assert main(["code", "tangram", "duckling", "--strategy", strategy]) == 0
    printed = subprocess.check_output([sys.executable, "-c", capsys.readouterr().out], text=True)
    assert int(printed) == len(list(layouts(built_in()["duckling"], strategy)))


@pytest.mark.parametrize("strategy", Strategy)
def test_a_choice_shows_when_pointed_at_and_a_tried_one_is_gone_to(ui, strategy):
    watch = ui.tangram("duck").watch
    watch.strategy.choose(strategy)
    ui.press("P")
    rush_to(ui, 21)
    view = watch.views.choices
    level = next(level for level in view.levels if level.tried)
    view.reveal(level.depth)
    row, choice = view.cell(level.depth), level.tried - 1
    point = level.cells(row)[choice].center().toPoint()
    QTest.mouseMove(view.viewport(), point - QPoint(1, 1))
    QTest.mouseMove(view.viewport(), point)
    wanted = level.node.plan.choices[choice]
    assert (watch.session.scene().ghost, watch.session.scene().placed) == (
        wanted,
        level.node.placements,
    )
    ui.click(view.viewport(), point)
    ui.settle()
    assert watch.player.step.board.placements == (*level.node.placements, wanted)
    assert watch.player.position < 21


def test_a_tried_choice_that_the_tree_has_let_go_is_found_by_playing(ui):
    watch = ui.tangram("square").watch
    watch.session.script.tree = SearchTree(7, most_nodes=20)
    rush_to(ui, 600)
    board = watch.player.step.board.path()[0]
    watch.session.go_to_choice(board, 0)
    ui.settle()
    assert watch.player.position == 1


def test_the_tree_of_boards_marks_dead_ends_and_lights_layouts(ui):
    watch = ui.tangram("duck").watch
    ui.press("T")
    rush_to(ui, 35)
    tree = watch.tree_below
    words = [branch.describe() for branch in tree.branches]
    assert "Step 6 · medium triangle · ✗ sticks out" in words
    assert sum(branch.edge == "mark" for branch in tree.branches) == 7
    assert tree.current.describe().endswith("✓ layout")
    assert tree.area.contains(before := tree.point_of(tree.current))
    ui.drag(tree, QPoint(200, 20), QPoint(230, 50))
    assert (tree.point_of(tree.current), watch.player.position) == (before + QPointF(30, 30), 35)
    parent = next(branch for branch in tree.branches if tree.current in branch.children)
    ui.click(tree, tree.point_of(parent).toPoint())
    ui.settle()
    assert len(watch.player.step.board.placements) == 6


def test_two_layouts_are_compared(ui):
    watch = ui.tangram("duck").watch
    ui.press("End")
    ui.settle()
    gallery = watch.views.layouts.gallery
    point = gallery.cell(1).center().toPoint()
    QTest.mouseClick(
        gallery.viewport(), Qt.MouseButton.LeftButton, Qt.KeyboardModifier.ShiftModifier, point
    )
    first, second = (set(watch.session.found.layouts[n]) for n in (0, 1))
    assert ui.sentence.startswith(f"{len(first - second)} pieces lie differently: ")
    assert [gallery.is_marked(item) for item in range(3)] == [True, True, False]


@pytest.mark.parametrize("strategy", Strategy)
def test_the_answers_to_questions_are_true(qapp, strategy):
    search, asked = Search(built_in()["duck"], strategy), set()
    figure, every = search.figure, [set(layout) for layout in layouts(search.figure)]
    for step in islice(search.steps(), 1, 70):
        if question := finish(question_before(search, step)):
            (right,) = (answer for answer in question.answers if not answer.objection)
            board = step.node.parent
            asked.add(right.text if right.picture is None else "fit")
            if right.picture is None:
                assert (right.text == "Yes") == any(set(board.placements) <= one for one in every)
                continue
            room = shapely.union_all(
                [solid(figure.draw_cavity(c)[0]) for c in board.remainder.cavities]
            )
            for answer in question.answers:
                outside = solid(figure.draw(answer.picture.args[1])).difference(room).area
                assert (outside < 1e-6) == (answer is right)
    assert asked >= {"fit", "No"}


def test_predict_hides_the_choices_to_come(ui):
    watch = ui.tangram("duck").watch
    ui.press("P", "Q", "Right")
    ui.until(lambda: watch.quiz.question)
    assert watch.views.choices.describe(0).endswith("?")
    assert watch.views.choices.levels[0].cells(QRectF(0, 0, 300, 36))


def test_the_tree_shows_a_removal_that_it_has_not_yet_heard_of(qapp):
    script = TangramScript(Search(built_in()["duck"]))
    for step in islice(script.search.steps(), 1, 40):
        assert BoardTree(script.search, script.tree, standpoint_at(Moment(step))).grow().current
        script.on_first_reached(step)
    assert script.tree.last == 39


def test_answers_stay_whole_in_the_smallest_window(ui):
    ui.window.resize(720, 450)
    ui.press("T", "PgDown")
    ui.settle()
    ui.press("PgDown")
    ui.settle()
    ui.press("Q", "PgDown")
    watch = ui.tab.watch
    ui.until(lambda: watch.quiz.question)
    ui.settle()
    assert all(button.width() >= button.sizeHint().width() for button in watch.quiz.buttons)
    assert watch.stage.parentWidget().geometry().bottom() < ui.tab.sentence.y()
