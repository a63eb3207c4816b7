import os
import sys
from dataclasses import replace
from pathlib import Path

import pypdfium2
import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QCheckBox, QComboBox, QPlainTextEdit

from puzzlescope.tab_parts.watch_mode import Own
from puzzlescope_core.work import finish
from tests.support.other_languages import HAS_ALL_LANGUAGES

PROGRAMS = Path(__file__).parents[1] / "support" / "programs"


def text_of(name):
    return (PROGRAMS / name).read_text("utf-8")


def hanoi(ui):
    ui.tab.watch.method.choose(Own.MY_CODE)
    return ui.tab.mode


def tiler(ui):
    ui.tangram("duck").watch.strategy.choose(Own.MY_CODE)
    return ui.tab.mode


def wait(ui, condition):
    ui.until(lambda: condition() or QTest.qWait(5), frame=0)


def run(ui, source=None):
    mine = ui.tab.mode
    if source is not None:
        mine.source = source
    ui.press("Ctrl+Return")
    wait(ui, lambda: not mine.child.is_running)
    return mine


def press(ui, *keys):
    for key in keys:
        ui.press(key)
        ui.settle()


def type_in(ui, *lines):
    editor = ui.tab.mode.code.editor
    ui.click(editor.viewport())
    editor.setFocus()
    ui.press("Ctrl+A")
    for line in lines:
        if line == "<":
            ui.press("Backspace")
        else:
            QTest.keyClicks(editor, line)
            ui.press("Return")
    return editor


def test_swapped_arguments_are_typed_shown_and_mended(ui):
    mine = hanoi(ui)
    calls = "h(n - 1, a, b, c)", "print(a, c)", "h(n - 1, b, a, c)"
    editor = type_in(ui, "def h(n, a, c, b):", "if n == 0:", "return", *calls, "<", "h(4, 1, 3, 2)")
    assert mine.script.length == 0  # no key of those reached the window
    run(ui)
    ui.settle()
    assert ui.sentence == (
        "Move 5, 3 → 2 on line 5, is illegal. Disc 2 cannot rest on the smaller disc 1. "
        "The second call, on line 6, passes the wrong pegs."
    )
    assert (editor.marks.running, editor.marks.faulty, mine.own_scene().__self__.refused) == (
        5,
        6,
        (2, 2, 1),
    )
    stack = mine.code.stack
    assert [stack.describe(row) for row in (0, 3)] == ["h(4, 1, 3, 2)", "h(1, 3, 2, 1)"]
    ui.click(stack.viewport(), stack.cell(1).center().toPoint())
    assert (editor.marks.running, mine.code.variables.accessibleDescription()[:3]) == (6, "n=3")
    mine.source = mine.source.replace("b, a, c", "b, c, a")
    assert (mine.verdict, editor.marks.running) == (None, None)
    run(ui)
    ui.settle()
    assert (mine.verdict.outcome, ui.sentence[:26]) == ("solved", "Solved: the tower of 4 goe")


@pytest.mark.parametrize(
    ("name", "line"),
    [("no-base-case.py", 2), ("misspelt.py", 7), ("python-2.py", 2), ("output-with-a-slip.txt", 6)],
)
def test_a_fault_is_the_last_step_with_its_line_lit(ui, name, line):
    mine = hanoi(ui)
    ui.press("T")
    run(ui, text_of(name))
    ui.settle()
    assert (mine.player.at_end, mine.code.editor.marks.faulty) == (True, line)
    assert ui.sentence == mine.verdict.message
    assert not ui.window.grab().isNull()


def test_stepping_follows_the_learners_own_calls(ui):
    mine = hanoi(ui)
    run(ui, text_of("bare-function.py"))
    press(ui, "Home", "I", *["Right"] * 7, "O")
    editor, values = mine.code.editor, mine.code.variables
    assert (editor.marks.running, values.accessibleDescription()[:3], mine.player.position) == (
        5,
        "n=3",
        4,
    )
    press(ui, "U")
    assert (editor.marks.running, values.accessibleDescription()[:3], mine.player.position) == (
        4,
        "n=4",
        7,
    )
    editor.go_to_line(3)
    press(ui, "F4")
    assert (editor.marks.running, values.accessibleDescription()[:3], mine.player.position) == (
        3,
        "n=0",
        8,
    )


def test_the_tree_has_the_calls_that_were_made_and_predict_asks_about_them(ui):
    mine = hanoi(ui)
    ui.press("T")
    run(ui, text_of("one-call-missing.py"))
    press(ui, "Home")
    assert [branch.describe()[:7] for branch in mine.below.branches] == [
        "hanoi(2",
        "hanoi(1",
        "hanoi(0",
    ]
    ui.press("Q", "Space")
    ui.until(lambda: mine.quiz.question)
    assert [one.text for one in mine.quiz.question.answers if not one.objection] == ["a → b"]


@pytest.mark.parametrize(
    ("name", "export"),
    [
        ("swapped-arguments.py", "export_blank_handout"),
        ("tiler-never-takes-back.py", "export_slides"),
    ],
)
def test_slides_and_handouts_show_the_learners_run(ui, tmp_path, name, export):
    mine = tiler(ui) if "tiler" in name else hanoi(ui)
    run(ui, text_of(name))
    mine.wide_tree.setChecked(True)
    spec = mine.exports()[export]()
    finish(spec.save(tmp_path / "run.pdf", spec.items))
    document = pypdfium2.PdfDocument(tmp_path / "run.pdf")
    words = document[len(document) - 1].get_textpage().get_text_bounded()
    document.close()
    assert "My code" in words
    assert "handout" in export or mine.verdict.message[:20] in words


def test_the_code_survives_and_runs_only_when_asked(open_window, tmp_path):
    ui, source = open_window(), text_of("sentences.py")
    hanoi(ui).source = source
    wait(ui, (tmp_path / "my-code" / "hanoi.json").exists)  # as a crash would find it
    ui = open_window()
    press(ui, "Space", "Up", "End")
    mine = ui.tab.mode
    assert (mine.source, mine.child.is_running, mine.script.length) == (source, False, 0)
    assert run(ui).verdict.outcome == "solved"


def test_a_size_that_fails_unseen_is_offered(ui):
    mine = hanoi(ui)
    run(ui, text_of("../marking/base-case-two.py"))
    press(ui, "End")
    assert ui.sentence == "It is right for a tower of 4, but not for one of 1."
    assert (mine.script.deeds, mine.verdict.outcome) == (15, "stopped")
    ui.click(mine.code.show_failure)
    ui.settle()
    assert "base case" in ui.sentence
    assert (mine.script.report.puzzle.discs, mine.code.editor.marks.faulty) == (1, 4)
    assert not mine.code.show_failure.isVisible()


def choose_options(ui, choose):
    ui.click(ui.tab.mode.options.button)
    choose(ui.dialog)
    ui.answer("Run")
    wait(ui, lambda: not ui.tab.mode.child.is_running)


def test_what_was_supplied_is_shown_and_can_be_corrected(ui):
    mine = hanoi(ui)
    run(ui, text_of("bare-function.py"))
    assert (
        mine.options.summary.text() == "Read as “{from} -> {to}” · Called hanoi(4, 'A', 'C', 'B')"
    )
    run(ui, text_of("../marking/menu.py"))
    ui.settle()
    assert ui.sentence.endswith("Give the answers in Options, under the code.")
    choose_options(ui, lambda it: it.findChild(QPlainTextEdit).setPlainText("1\n{discs}\n2"))
    assert mine.verdict.outcome == "solved"
    assert mine.options.summary.text().endswith("Typed 1, 4, 2")
    run(ui, text_of("../marking/backwards-with-debugging.py"))
    assert mine.verdict.outcome == "unreadable"
    choose_options(ui, lambda dialog: dialog.findChild(QComboBox).setCurrentIndex(0))
    assert mine.verdict.outcome == "illegal"


def test_trust_is_the_users_own_choice_and_holds_for_that_code_alone(ui, tmp_path):
    mine, mark = hanoi(ui), tmp_path / "ran"
    source = f"open({str(mark)!r}, 'w')\n"
    run(ui, source)
    assert not mark.exists()
    choose_options(ui, lambda dialog: dialog.findChild(QCheckBox).click())
    assert mark.exists()
    mark.unlink()
    ui.tab.restore(replace(ui.tab.state(), code=f"{source}# a lesson's\n"))
    run(ui)
    assert not mark.exists()
    assert mine.options.summary.text() == ""


def test_a_file_is_opened_followed_and_saved(ui, tmp_path):
    mine, path = hanoi(ui), tmp_path / "mine.py"
    path.write_bytes(b"\xef\xbb\xbfn = 1\r\n")
    ui.press("Ctrl+O")
    dialog = ui.dialog
    dialog.reject()
    dialog.fileSelected.emit(str(path))
    ui.activate()
    assert (mine.source, mine.child.is_running) == ("n = 1\n", False)
    (tmp_path / "new").write_text("n = 2\n")
    (tmp_path / "new").replace(path)
    wait(ui, lambda: mine.source == "n = 2\n")
    ui.press("Ctrl+Z", "Ctrl+S")
    assert path.read_text() == "n = 1\n"


def test_the_editor_indents(ui):
    hanoi(ui)
    editor = type_in(ui, "for a in b:  # each", "pass", "x")
    assert editor.text == "for a in b:  # each\n    pass\nx\n"
    ui.press("Ctrl+A", "Tab")
    assert editor.text == "    for a in b:  # each\n        pass\n    x\n"
    ui.press("Backtab", "Backtab")
    assert editor.text == "for a in b:  # each\npass\nx\n"
    ui.press("Esc")
    assert ui.tab.mode.stage.hasFocus()


@pytest.mark.skipif(sys.platform == "win32", reason="it asks for the process by a signal")
@pytest.mark.parametrize("how", ["Esc", "Up", "S"])
def test_stopping_leaves_no_process(ui, how):
    mine = hanoi(ui)
    mine.source = "sum(range(10**9)) + sum(range(10**9))"
    ui.press("Ctrl+Return")
    wait(ui, lambda: mine.child.process_id)
    child = mine.child.process_id
    ui.press(how)
    assert not mine.child.is_running
    with pytest.raises(ProcessLookupError):
        os.kill(child, 0)


def test_every_starter_runs_and_ours_are_solved(ui):
    without_a_compiler = [] if HAS_ALL_LANGUAGES else ["unreadable"]
    for mine in hanoi(ui), None:
        mine = mine or tiler(ui)
        outcomes = []
        for action in mine.code.starters_menu().actions():
            action.trigger()
            outcomes.append(run(ui).verdict.outcome)
        assert set(outcomes[:-2]) <= {"unfinished", "incomplete", *without_a_compiler}
        assert outcomes[-2:] == ["solved", "solved"]


def test_a_pasted_grid_is_a_puzzle_and_leaves_the_code_alone(ui):
    mine = tiler(ui)
    mine.source = code = text_of("tiler.py")
    mine.stage.setFocus()
    QApplication.clipboard().setText("AAB\nABB")
    ui.press("Ctrl+V")
    ui.until(lambda: ui.dialog)
    assert ui.dialog.report.text() == "A board, with 2 pieces of its own."
    ui.answer("Solve")
    assert (mine.source, len(ui.tab.figure.pieces.stock)) == (code, 2)
    assert ui.tab.mode is ui.tab.watch and ui.tab.watch.player.playing


def test_a_piece_that_is_never_taken_back_is_shown_in_the_way(ui):
    mine = tiler(ui)
    run(ui, text_of("tiler-never-takes-back.py"))
    ui.settle()
    scene = mine.own_scene().__self__
    assert (len(scene.placed), scene.misfit is not None, mine.code.editor.marks.faulty) == (
        3,
        True,
        6,
    )
    assert "on top of one that was never taken back" in ui.sentence
    assert not mine.compare.isEnabled()


def test_missed_layouts_are_shown_and_a_tiler_races(ui):
    mine = tiler(ui)
    run(ui, text_of("tiler-with-copies.py").replace("else:", "elif len(found) < 2:"))
    press(ui, "Home", "End", "P")
    assert [section.heading for section in mine.layouts.items.sections] == [
        "Found so far: 2",
        "Missed: 4",
    ]
    ui.click(mine.layouts.viewport(), mine.layouts.cell(3).center().toPoint())
    assert ui.sentence == "Your code never comes to this layout."
    ui.click(mine.compare)
    ui.until(ui.dialog.results.isVisible, frame=0.25)
    _, _, tightest, own = ui.dialog.results.table.lines()
    assert tightest[1:4] == ["131", "131", "6"]
    assert (own[0], own[1], own[3]) == ("My code", str(mine.script.report.tiling.placements), "2")
    assert ui.dialog.results.gallery.count == 4


def test_a_closed_window_no_longer_follows_its_file(open_window, qtbot, tmp_path):
    path = tmp_path / "mine.py"
    path.write_text("first = 1\n")
    closed = open_window().tab.draft  # never shown, so it outlives its window
    closed.open(path)
    draft = open_window().tab.draft
    path.write_text("second = 2\n")
    qtbot.waitUntil(lambda: draft.text == "second = 2\n")
    assert closed.text == "first = 1\n"


@pytest.mark.parametrize("keys", ["Ctrl+O", "Ctrl+S"])
def test_a_file_dialog_belongs_to_the_window_although_the_editor_was_never_shown(ui, keys):
    ui.press("F9")
    hanoi(ui)
    ui.press(keys)
    assert ui.dialog.parent() is ui.window
