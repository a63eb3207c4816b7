"""Each built-in lesson from its first stop to its last, with wrong answers and right ones."""

import json

import pypdfium2
import pytest
from PySide6.QtCore import QPoint

from puzzlescope.cli import main
from puzzlescope.lessons.built_in import read_lesson
from puzzlescope_assets import LESSON_NAMES
from tests.support.learner import Learner
from tests.support.solutions import SOLUTIONS

RECURSION = """\
    if n == 0:
        return
    hanoi(n - 1, source, via, target)
    print(source, "->", target)
    hanoi(n - 1, via, target, source)
"""
LOOP = """\
    for piece in space.fits(corner):
        board.append(piece)
        solve(space.without(piece), board, found)
"""
POP = "        board.pop()\n"


def test_recursion(ui, tmp_path, capsys):
    ui.click(ui.window.offer, QPoint(ui.window.offer.width() - 130, 12))
    me = Learner(ui)
    assert me.strip.caption.text().startswith("Start by hand. Bring both discs")
    assert not ui.window.offer.isVisible()
    assert me.move("ac").startswith("✗ That way costs 1 move more.")
    ui.press("Ctrl+Z")
    assert me.feedback == "You are on a shortest way again."
    assert me.move("ab ac bc").startswith("✓")
    assert ui.window.classroom.pointer.target is me.strip.next
    me.go_on(2)
    assert ui.sentence.startswith("Make only the first 3 moves of a shortest way to c")
    assert me.move("ac ab") == ""
    assert me.move("cb").startswith("✓")
    me.go_on(3)
    assert ui.sentence.startswith("Bring every disc to c")
    ui.press("Ctrl+Return")
    ui.until(lambda: ui.tab.mode.game.is_won)
    assert me.feedback.startswith("✗ That was the solver's work.")
    me.reset()
    assert me.move("ac ba bc ac").startswith("✓")
    me.go_on(4)
    assert me.say("14").endswith("The largest disc has to move too.")
    assert me.say("15 moves").startswith("✓ Right. 7 + 1 + 7")
    me.go_on(5)
    assert ui.window.classroom.pointer.target is ui.tab.watch.transport.forward
    me.go_on(6)
    assert me.choose(is_right=False).startswith("✗ Not that one")
    assert not any("✓" in button.text() for button in ui.tab.watch.quiz.buttons)
    assert me.choose("3, a → b, c").startswith("✓")
    me.go_on(7)
    assert ui.tab.watch.views.stack.count == 4
    assert me.say("9").startswith("✗ It is less than 9.")
    assert me.say("3").startswith("✗ It is more than 3. The call with no disc")
    assert me.say("5").startswith("✗ The answer is 4. One each")
    assert me.say("4").startswith("◐ Right, but it was shown to you.")
    me.go_on(8)
    assert me.choose("disc 3: a → c").startswith("✓")
    me.go_on(9)
    assert me.choose("2, b → c, a").startswith("✓")
    me.go_on(10)
    me.go_on(11)
    assert me.say("1023").startswith("✓")
    me.go_on(12)
    assert me.run() == "✗ Move 3, a → b on line 5, is illegal. For a hint, press Run again."
    assert "Line 6 must take it" in me.run()
    mended = me.run(lambda code: code.replace("1, source, target, via", "1, via, target, source"))
    assert mended.startswith("✓")
    me.go_on(13)
    body = '    print(source, "->", target)\n'
    assert me.run(lambda code: code.replace("int(input())", "1")).startswith("✗")
    me.reset()
    assert me.run(lambda code: code.replace(body, RECURSION)).startswith("✓")
    me.go_on(14)
    assert "Tasks done: 10 of 11. At the first try: 5. Shown to you: 1." in me.strip.caption.text()

    me.hand_in("Ann", path := tmp_path / "ann.json")
    assert main(["lesson", str(path), "--results"]) == 0
    line = capsys.readouterr().out
    assert "Ann  Recursion: the Tower of Hanoi  10 of 11 right  5 at the first try" in line
    assert line.endswith("1~ 2+ 3~ 4~ 6~ 7s 8+ 9+ 11+ 12+ 13~\n")
    assert main(["lesson", str(tmp_path / "gone.json"), str(path), "--results", "--json"]) == 2
    gone, ann = map(json.loads, capsys.readouterr().out.splitlines())
    assert "cannot be read" in gone["error"]
    assert ann["stops"][3] == {"stop": 4, "result": "later", "given": ["14", "15"]}
    assert RECURSION in ann["stops"][-1]["code"]
    assert_marks_are_worked_out_again("recursion", path, capsys)


def assert_marks_are_worked_out_again(lesson, path, capsys):
    def results(*given):
        assert main(["lesson", *given, str(path), "--results", "--json"]) == 0
        return [stop["result"] for stop in json.loads(capsys.readouterr().out)["stops"]]

    honest = results()
    path.write_text(path.read_text("utf-8").replace('"right": false', '"right": true'), "utf-8")
    assert results() != honest
    assert results(lesson) == honest


def test_backtracking(ui, tmp_path, capsys):
    ui.window.menus.items["lesson_backtracking"].trigger()
    me = Learner(ui)
    assert me.check().startswith("First drag a piece")
    first, second = me.poses()
    me.lay(first)
    assert me.check() == "So far so good. Lay another piece."
    assert me.lay(second).startswith("✓")
    me.go_on(2)
    pose = me.poses()[0]
    assert me.lay(pose._replace(angle=pose.angle + 45)) == ""
    assert me.check().startswith("✗ The small triangle cannot stay like that")
    me.reset()
    assert me.lay(pose).startswith("✓")
    me.go_on(3)
    assert me.choose("large triangle").startswith("✓")
    me.go_on(4)
    assert "right angle" in me.say("2")
    assert me.say("3").startswith("✓")
    me.go_on(5)
    assert "Dead end" in ui.sentence
    me.go_on(6)
    assert me.choose("Yes", is_right=False).startswith("✗")
    me.reset()
    assert me.choose("No").startswith("✓")
    me.go_on(7)
    me.go_on(8)
    ui.window.resize(1024, 680)
    ui.press("Space")
    ui.settle()
    tree = ui.tab.watch.tree_below
    assert len(tree.items()) == 14
    assert all(tree.rect().contains(box.toRect()) for _, box in tree.items())
    assert me.say("4").endswith("Count the boards with ✗.")
    assert me.say("3").startswith("✓")
    me.go_on(9)
    assert me.pick(2).startswith("✓")
    me.go_on(10)
    assert "area" in ui.sentence
    me.go_on(11)
    assert me.say("528").endswith("How many layouts are there?")
    assert me.say("6").startswith("✓")
    me.go_on(12)
    assert me.run().startswith("✗")
    assert me.run(lambda code: code + POP).startswith("✓")
    me.go_on(13)
    assert "taken off the board" in me.run(lambda code: code + LOOP)
    assert me.run(lambda code: code + POP).startswith("✓")
    me.go_on(14)
    assert me.strip.caption.text().endswith("10 of 10. At the first try: 4. Well done!")
    me.hand_in("Bob", path := tmp_path / "bob.json")
    assert_marks_are_worked_out_again("backtracking", path, capsys)


def test_returning(ui):
    own_speed = ui.tab.watch.player.speed
    ui.window.menus.items["lesson_returning"].trigger()
    me = Learner(ui)
    assert me.run().startswith("✗ weight(1) gives None, but should give 1.")
    assert me.run(lambda _: SOLUTIONS["returning", 1]).startswith("✓")
    mode = ui.tab.mode
    mode.go_to_event(mode.script.record.last_events[3] + 1)
    ui.settle()
    assert ui.sentence == "weight(2) returns 3 to line 4."
    assert mode.code.stack.describe(mode.code.stack.count - 1) == "weight(2) = 3"
    assert mode.code.editor.marks.values == "weight(2) = 3"
    me.go_on(2)
    assert me.pick(1).endswith("it has to wait for weight(2).")
    assert me.pick(4).startswith("✓")
    for number, answer in (3, "127"), (5, "16"), (6, "3"):
        me.go_to(number)
        assert me.say(answer).startswith("✓")
    me.go_to(8)
    assert me.move("ab bc ab cb ba bc ab bc").startswith("✓")
    me.go_on(9)
    assert me.write("Three times across.").startswith("Your words are kept")
    for number in 4, 7, 10:
        me.go_to(number)
        assert me.run(lambda _, number=number: SOLUTIONS["returning", number]).startswith("✓")
    me.go_on(11)
    assert me.strip.caption.text().endswith("10 of 10. At the first try: 8. Well done!")
    ui.click(me.strip.leave)
    assert ui.tab.watch.player.speed == ui.tab.my_code.player.speed == own_speed


def test_pruning(ui):
    ui.window.menus.items["lesson_pruning"].trigger()
    me = Learner(ui)
    assert me.say("7").startswith("✓")
    for number, answer in (2, 2), (5, 3):
        me.go_to(number)
        assert me.pick(answer).startswith("✓")
    for number in 3, 4, 6, 7:
        me.go_to(number)
        assert me.run(lambda _, number=number: SOLUTIONS["pruning", number]).startswith("✓")
    assert "in 332 placements" in me.feedback
    me.go_on(8)
    me.write("Some piece fills every corner.")
    me.go_on(9)
    assert me.strip.caption.text().endswith("8 of 8. At the first try: 7. Well done!")


def test_our_code_counts_as_shown(ui):
    ui.window.menus.items["lesson_recursion"].trigger()
    me = Learner(ui)
    me.go_to(13)
    starters = {action.text(): action for action in ui.tab.mode.code.starters_menu().actions()}
    starters["Our recursive code"].trigger()
    assert me.run().startswith("◐")
    assert me.course.answers.results[13] == "shown"


def test_one_list_is_drawn_as_one_list(ui):
    ui.window.menus.items["lesson_backtracking"].trigger()
    me = Learner(ui)
    me.go_to(12)
    me.run()
    mode = ui.tab.mode
    mode.player.seek(2)
    ui.settle()
    rows = [mode.code.stack.describe(row) for row in range(mode.code.stack.count)]
    assert len(rows) == 2
    assert all("[2 pieces]" in row for row in rows)


@pytest.mark.parametrize("name", LESSON_NAMES)
def test_every_text_is_in_both_languages(name):
    lesson = read_lesson(name)
    tasks = [stop.task for stop in lesson.stops if stop.task]
    texts = [lesson.title, *(stop.caption for stop in lesson.stops)]
    texts += [
        text for task in tasks for text in (task.hint, task.why, *task.mistakes.values()) if text
    ]
    assert all(set(one) == {"en", "zh_CN"} for task in tasks for one in task.options)
    assert 8 <= len(lesson.stops) <= 15
    assert all(text["en"] and not text["zh_CN"].isascii() for text in texts)


@pytest.mark.parametrize("name", LESSON_NAMES)
def test_a_slide_for_each_stop(name, qapp, tmp_path, capsys):
    assert main(["lessons"]) == 0
    assert name in [line.split()[0] for line in capsys.readouterr().out.splitlines()]
    path = tmp_path / "slides.pdf"
    assert main(["lesson", name, "--slides", "--out", str(path)]) == 0
    with pypdfium2.PdfDocument(path) as pdf:
        pages = ["".join(page.get_textpage().get_text_range().split()) for page in pdf]
    for page, stop in zip(pages, read_lesson(name).stops, strict=True):
        assert "".join(stop.caption["en"].split())[:12] in page
