"""Lesson → Mark a class."""

from puzzlescope.lessons.built_in import read_lesson
from puzzlescope.lessons.shelf import no_answers
from puzzlescope_core.hanoi.state import HanoiState
from puzzlescope_core.lessons.answers import Attempt
from puzzlescope_core.lessons.files import answers_to_json
from tests.support.hanoi_programs import Plan, write
from tests.support.learner import wait_for


def marked(ui, folder):
    ui.window.menus.items["mark_class"].trigger()
    dialog = ui.window.classroom.actions.class_dialog
    dialog.open_source(folder)
    wait_for(lambda: ui.settle() or (dialog.save.isEnabled() and dialog.cancel.isHidden()))
    return dialog


def test_programs_are_grouped_and_shown_and_the_teachers_code_stays(ui, tmp_path):
    ui.window.restore(HanoiState(method="my-code", code="# my own\n"))
    (folder := tmp_path / "class").mkdir()
    swapped = Plan(body=("acb", "ac", "abc"))
    for name, plan in ("Ann", Plan()), ("Bob", swapped), ("Zoë", swapped), ("Cy", Plan(step=0)):
        (folder / f"{name}.py").write_text(f"# By {name}\n{write(plan)}", "utf-8")
    dialog, mode = marked(ui, folder), ui.tab.mode
    groups = dialog.programs.groups
    assert [groups.item(row).text() for row in range(groups.count())] == [
        "2 pass the wrong pegs to the second call",
        "1 never reaches a base case",
    ]
    dialog.programs.table.itemClicked.emit(dialog.programs.table.item(1, 0))
    ui.settle()
    assert (mode.code.visitor.text(), mode.player.at_end) == ("Bob", True)
    assert (
        "hanoi(n - 1, a, b, c)"
        in mode.code.shown_editor.text.split("\n")[mode.code.shown_editor.marks.faulty - 1]
    )
    groups.itemClicked.emit(groups.item(0))
    assert not dialog.isVisible()
    assert "Bob" not in mode.code.shown_editor.text + mode.code.visitor.text()
    ui.click(mode.code.end_visit)
    assert dialog.isVisible()
    assert mode.code.shown_editor.text == mode.source == "# my own\n"
    rows = dialog.programs.csv_rows()
    assert [row["verdict"] for row in rows] == ["solved", "illegal", "stopped", "illegal"]


def test_answers_are_marked_again_and_summed_up(ui, tmp_path):
    (folder := tmp_path / "class").mkdir()
    blank = no_answers(read_lesson("returning"))
    for name, given in ("Ann", "127"), ("Bob", "126"), ("Cy", "126"):
        answers = blank.with_attempt(3, Attempt(given, True))
        answers = answers.with_attempt(4, Attempt("solved", True), "def moves(n): return 0")
        (folder / f"{name}.json").write_text(answers_to_json(answers), "utf-8")
    view = marked(ui, folder).answers
    assert [view.table.item(row, 1).text() for row in range(3)] == ["1 of 10", "0 of 10", "0 of 10"]
    assert view.wrong.item(0).text() == "Stop 3: 126 (2)"
    assert view.csv_rows()[0]["stop 4"] == "wrong"
