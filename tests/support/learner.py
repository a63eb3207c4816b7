"""Takes a lesson with the window's real controls."""

from PySide6.QtTest import QTest

from puzzlescope_core.tangram import layouts
from puzzlescope_core.tangram.model.pose import pose_of


def wait_for(condition):
    """For a child process, which keeps real time."""
    for _ in range(6000):
        if condition():
            return
        QTest.qWait(10)
    raise TimeoutError


class Learner:
    def __init__(self, ui):
        self.ui = ui

    @property
    def course(self):
        return self.ui.window.classroom.course

    @property
    def strip(self):
        return self.ui.window.classroom.strip

    @property
    def feedback(self):
        self.ui.settle()
        return self.strip.feedback.text()

    def go_on(self, number):
        self.ui.press("PgDown")
        self.ui.settle()
        assert self.course.index + 1 == number

    def go_to(self, number):
        self.strip.menu().actions()[number].trigger()
        self.ui.settle()

    def reset(self):
        self.ui.click(self.strip.reset)
        self.ui.settle()

    def move(self, moves):
        self.ui.settle()
        self.ui.press(*(str("abc".index(peg) + 1) for peg in moves.replace(" ", "")))
        return self.feedback

    def say(self, number):
        self.ui.press(*number, "Return")
        return self.feedback

    def pick(self, number):
        self.ui.click(self.strip.options[number - 1])
        return self.feedback

    def write(self, words):
        QTest.keyClicks(self.strip.field, words)
        return self.check()

    def choose(self, text=None, is_right=True):
        answers = self.ui.tab.mode.quiz.question.answers
        index = next(n for n, one in enumerate(answers) if bool(one.objection) != is_right)
        assert text in (None, answers[index].text)
        self.ui.click(self.ui.tab.mode.quiz.buttons[index])
        return self.feedback

    def lay(self, pose):
        game = self.ui.tab.mode.game
        stock = game.pieces.stock
        slot = next(n for n, kind in enumerate(stock) if kind is pose.piece and not game.slots[n])
        game.put(slot, pose)
        return self.feedback

    def poses(self):
        """Of a layout."""
        figure = self.ui.tab.figure
        return [pose_of(figure, placement) for placement in next(layouts(figure))]

    def check(self):
        self.ui.click(self.strip.check)
        return self.feedback

    def run(self, edit=str):
        mine = self.ui.tab.mode
        assert mine.script.length == 0 or mine.verdict  # nothing has run unasked
        mine.code.editor.replace_text(edit(mine.source))
        self.ui.click(mine.run_button)
        wait_for(lambda: not mine.child.is_running)
        self.ui.press("End")
        return self.feedback

    def give_file(self, path):
        dialog = self.ui.dialog
        dialog.reject()
        dialog.fileSelected.emit(str(path))
        self.ui.activate()
        self.ui.settle()

    def hand_in(self, name, path):
        self.ui.click(self.strip.hand_in)
        QTest.keyClicks(self.ui.dialog.focusWidget(), name)
        self.ui.answer("Save")
        self.give_file(path)
