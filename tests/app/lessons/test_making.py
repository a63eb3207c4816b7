"""Making a lesson in the window, and coming back to one."""

from PySide6.QtTest import QTest

from puzzlescope.lessons.built_in import read_lesson
from puzzlescope.tab_parts.watch_mode import Own
from puzzlescope_core.hanoi.state import HanoiState
from puzzlescope_core.lessons.files import lesson_to_json
from tests.support.learner import Learner, wait_for
from tests.support.solutions import SOLUTIONS


def add_stop(ui, caption, task=None):
    ui.press("Ctrl+L")
    ui.dialog.caption.setPlainText(caption)
    if task:
        ui.dialog.fields.kind.choose(task)
    ui.answer("OK")
    ui.settle()


def captions(lesson):
    return [stop.caption["en"] for stop in lesson.stops]


def test_stops_are_added_reworded_reordered_and_deleted(open_window, tmp_path):
    ui = open_window()
    ui.press("Right")
    ui.settle()
    add_stop(ui, "<b>one</b> & {two}", "Predict the next step")
    me = Learner(ui)
    assert ui.tab.watch.quiz.question
    assert me.strip.caption.textFormat().name == "PlainText"
    ui.tangram("cat")
    add_stop(ui, "two", "Count the layouts")
    add_stop(ui, "three")
    ui.click(me.strip.earlier)
    ui.click(me.strip.reword)
    ui.dialog.caption.setPlainText("second")
    ui.answer("OK")
    assert captions(me.course.lesson) == ["<b>one</b> & {two}", "second", "two"]
    ui.click(me.strip.delete)
    ui.answer("Delete")
    ui.click(me.strip.leave)
    ui.answer("Cancel")

    ui = open_window()  # work that was never saved is still there
    me = Learner(ui)
    assert (me.course.is_unsaved, me.course.index) == (True, 1)
    ui.press("Ctrl+S")
    me.give_file(path := tmp_path / "mine.json")
    assert captions(read_lesson(path)) == ["<b>one</b> & {two}", "two"]
    ui.click(me.strip.leave)
    assert not me.strip.isVisible()
    ui.press("Ctrl+O")
    me.give_file(path)
    assert (ui.tab.key, ui.tab.watch.player.position) == ("hanoi", 1)
    assert me.choose().startswith("✓")


def test_no_question_is_offered_where_predict_has_none(ui):
    ui.press("End")
    ui.settle()
    ui.press("Ctrl+L")
    assert "Predict the next step" not in ui.dialog.fields.kind.options
    assert not ui.dialog.ok.isEnabled()  # with no caption


def test_a_learner_comes_back_to_the_stop_the_answers_and_the_code(open_window):
    ui = open_window()
    ui.window.take_lesson("recursion")
    me = Learner(ui)
    me.move("ab ac bc")
    me.go_to(13)
    ui.tab.mode.source = "mine = 1\n"
    me.go_to(2)
    me.move("ac")
    ui = open_window()
    me = Learner(ui)
    assert ui.window.offer is None
    assert me.move("ab cb").startswith("✓")
    assert me.course.answers.first_try == 2
    me.go_to(13)
    assert (ui.tab.mode.source, ui.tab.mode.script.length) == ("mine = 1\n", 0)
    ui.window.menus.items["language/zh_cn"].trigger()
    ui.settle()
    assert me.strip.caption.text().startswith("现在凭记忆")


def test_another_puzzle_is_no_answer(ui):
    ui.window.take_lesson("recursion")
    me = Learner(ui)
    ui.press("Down")
    assert me.move("ac").startswith("This is not the task's puzzle.")
    assert me.course.answers.attempts[1] == ()


def test_a_lesson_never_loses_the_learners_own_code(ui, tmp_path):
    ui.tab.watch.method.choose(Own.MY_CODE)
    ui.tab.mode.source = "precious = 1\n"
    ui.window.take_lesson("recursion")
    me = Learner(ui)
    me.go_to(12)
    ui.tab.mode.source = "for_the_lesson = 1\n"
    me.go_to(13)
    assert "precious = 1\n" in [item.text for item in ui.window.replaced_work()]


def test_a_teacher_sets_a_number_a_choice_and_words(ui):
    ui.press("Ctrl+L")
    fields = ui.dialog.fields
    ui.dialog.caption.setPlainText("How many?")
    fields.kind.choose("Predict the moves for one more disc")
    ui.until(lambda: fields.marked.text() == "31")
    fields.kind.choose("My own question: a number")
    assert not ui.dialog.ok.isEnabled()
    fields.answer.setText("0")
    fields.mistakes.setPlainText("1: One fewer.")
    ui.answer("OK")
    ui.press("Ctrl+L")
    ui.dialog.caption.setPlainText("Which?")
    ui.dialog.fields.kind.choose("My own question: a choice")
    ui.dialog.fields.options.setPlainText("this\nthat & more")
    ui.dialog.fields.answer.setText("2")
    ui.until(lambda: ui.dialog.fields.marked.text() == "that & more")
    ui.answer("OK")
    add_stop(ui, "Why?", "My own question: a few words")
    me = Learner(ui)
    ui.window.classroom.course.note_saved(me.course.lesson)
    ui.window.open_source(lesson_to_json(me.course.lesson).encode())
    assert me.say("1").endswith("One fewer.")
    assert me.say("0").startswith("✓")
    me.go_on(2)
    assert me.pick(2).startswith("✓")
    me.go_on(3)
    QTest.keyClicks(me.strip.field, "Because.")
    me.go_on(4)  # with no press of Keep
    assert list(me.course.answers.results.values()) == ["later", "first-try", "written"]


def test_a_teachers_function_keeps_its_results_and_not_the_solution(ui):
    ui.window.restore(HanoiState(method="my-code", code=SOLUTIONS["returning", 4]))
    ui.press("Ctrl+L")
    ui.dialog.caption.setPlainText("Count the moves.")
    ui.dialog.fields.kind.choose("Write a function")
    function = ui.dialog.fields.function
    function.calls.setPlainText("moves(1)\nmoves(5)")
    assert not ui.dialog.ok.isEnabled()
    ui.click(function.run)
    wait_for(ui.dialog.ok.isEnabled)
    ui.answer("OK")
    me = Learner(ui)
    saved = lesson_to_json(me.course.lesson)
    assert '"moves(5)": "31"' in saved
    assert "return 2" not in saved
    assert ui.tab.mode.source == "def moves(n):\n    pass\n"
    assert "moves(5) gives 1, but should give 31" in me.run(
        lambda code: code.replace("pass", "return 1")
    )
