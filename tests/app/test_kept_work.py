"""Nothing that a learner or a teacher has typed is lost."""

import errno
import os
import subprocess
import sys

import pytest

from puzzlescope_core.hanoi.state import HanoiState
from puzzlescope_core.lessons.lesson import Lesson, Stop
from tests.support.driver import Driver
from tests.support.two_windows import CODING, LESSON, lost_in_run, reachable

MINE = Lesson({"en": "Mine"}, (Stop(HanoiState(), {"en": "My own caption"}),))
RIGHT = "def h(n, a, b, c):\n if n:\n  h(n-1, a, c, b); print(a, '->', c); h(n-1, b, a, c)\n"


@pytest.fixture
def other(ui, tmp_path):
    """A second window on the same folder. The test closes it."""
    return Driver(tmp_path)


def course_of(ui, lesson=LESSON):
    course = ui.window.classroom.course
    course.open(lesson)
    return course


def answer(ui, number):
    course_of(ui).trial.check(str(number))
    ui.settle()


def type_code(ui, text):
    ui.window.restore(CODING)
    ui.tab.my_code.code.editor.appendPlainText(text)


def test_answers_follow_a_renamed_player_and_pass_to_no_namesake(ui):
    progress = ui.services.progress
    progress.add_player("Ann")
    answer(ui, 31)
    progress.rename_player("Anna")
    assert course_of(ui).answers.right == 1
    progress.remove_player()
    progress.add_player("Anna")
    assert course_of(ui).answers.right == 0
    ui.window.bring_back(next(one for one in ui.window.replaced_work() if '"31"' in one.text))
    assert course_of(ui).answers.right == 1


def test_an_untouched_window_does_not_close_anothers_lesson(ui, other, open_window):
    other.window.classroom.course.edit(MINE, 0)
    other.close()
    course = open_window().window.classroom.course
    assert (course.lesson, course.is_unsaved) == (MINE, True)


def test_going_on_in_one_window_keeps_the_others_answers(ui, other, open_window):
    course = course_of(ui)
    answer(other, 31)
    other.close()
    course.step(1)
    assert course_of(open_window()).answers.right == 1


def test_code_from_two_windows_is_kept_and_never_under_the_others_name(
    ui, other, open_window, tmp_path
):
    (homework := tmp_path / "homework.py").write_text("# homework\n")
    type_code(ui, " ")
    other.tab.draft.open(homework)
    type_code(other, "# my program")
    other.close()
    type_code(ui, " ")
    ui = open_window()
    assert ui.tab.draft.path is None
    assert "# my program" in reachable(ui)


@pytest.mark.parametrize(("encoding", "word"), [("gbk", "移动"), ("cp1252", "Déplacer")])
def test_a_program_is_saved_in_the_encoding_that_it_names(ui, tmp_path, encoding, word):
    path = tmp_path / "old.py"
    path.write_bytes(f"# -*- coding: {encoding} -*-\nprint(ascii('{word}'))".encode(encoding))
    ui.tab.draft.open(path)
    type_code(ui, "# more")
    ui.press("Ctrl+S")
    assert subprocess.check_output([sys.executable, path], text=True).strip() == ascii(word)
    before = path.read_bytes()
    type_code(ui, "# 😀")
    ui.press("Ctrl+S")
    assert (path.read_bytes(), "line 4" in ui.notice) == (before, True)


def test_a_file_that_cannot_be_reloaded_is_not_overwritten_unasked(ui, tmp_path):
    (path := tmp_path / "mine.py").write_text("pass\n")
    ui.tab.draft.open(path)
    ui.window.restore(CODING)
    path.write_bytes(edit := "# Déplacer\n".encode("cp1252"))
    ui.tab.draft.reload()
    assert ("changed elsewhere" in ui.notice, "UTF-8" in ui.notice) == (True, True)
    ui.press("Ctrl+S")
    assert path.read_bytes() == edit
    ui.answer("Replace")
    assert path.read_text() == "pass\n"
    assert "placer" in reachable(ui)


@pytest.mark.parametrize("how", ["outside", "open", "reset", "paste over it"])
def test_replaced_code_is_brought_back_after_a_restart(ui, open_window, tmp_path, how):
    (path := tmp_path / "mine.py").write_text("pass\n")
    course = course_of(ui)
    course.go_to(1)
    ui.tab.draft.open(path)
    ui.tab.mode.code.editor.appendPlainText(RIGHT + "# typed by me")
    path.write_text("# other\n")
    {
        "outside": ui.tab.draft.reload,
        "open": lambda: ui.tab.draft.open(path),
        "reset": course.reset_stop,
        "paste over it": lambda: ui.tab.mode.code.editor.replace_text("x"),
    }[how]()
    ui = open_window()
    ui.window.menus.items["bring_back"].trigger()
    row = next(n for n, item in enumerate(ui.dialog.items) if "typed by me" in item.text)
    ui.dialog.list.setCurrentRow(row)
    ui.answer("Bring back")
    assert ui.tab.mode.source.endswith("# typed by me")


@pytest.mark.parametrize("pattern", ["open.json", "answers-*.json"])
@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: data[:60], "cut short"),
        (lambda data: data.replace(b'"version": 2', b'"version": 9'), "newer"),
        (lambda data: data.replace(b"Towers", b"T\xf6wers"), "encoding"),
    ],
)
def test_a_file_that_cannot_be_read_is_named_and_kept(ui, tmp_path, pattern, spoil, cause):
    answer(ui, 30)
    (path,) = (tmp_path / "lessons").glob(pattern)
    path.write_bytes(spoilt := spoil(path.read_bytes()))
    course_of(ui).step(1)
    assert (path.name in ui.notice, cause in ui.notice) == (True, True)
    assert spoilt in [one.read_bytes() for one in path.parent.iterdir()]
    assert ui.services.keep_work()


def test_quitting_on_a_full_disk_asks_first(ui, monkeypatch, open_window):
    def fill(_):
        raise OSError(errno.ENOSPC, "full")

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", fill)
        ui.window.classroom.course.edit(MINE, 0)
        assert not ui.window.close()
        ui.answer("Cancel")
    assert open_window().window.classroom.course.lesson == MINE


def test_the_code_that_passed_is_what_is_handed_in(ui):
    course = course_of(ui)
    course.go_to(1)
    ui.tab.mode.source = RIGHT
    ui.tab.mode.run()
    ui.until(lambda: course.answers.right)
    ui.tab.mode.source = "def factorial(n): ..."
    assert course.sign("Ann").code == {2: RIGHT}
    course.step(-1)
    course.step(1)
    assert ui.tab.mode.source == "def factorial(n): ..."


@pytest.mark.parametrize("seed", range(6))
def test_two_windows_lose_nothing(styled_app, seed):
    assert lost_in_run(seed) == []
