"""Predict: playback stops before a step and asks about it, and the answers are counted."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QEvent, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QIcon, QPainter, QPixmap, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from puzzlescope.common.i18n import tr, tr_noop
from puzzlescope.common.painting import BODY_SIZE, RIGHT, Paint
from puzzlescope.common.theme import current_theme, text_zoom
from puzzlescope.narration.question import MOST_ANSWERS, Answer, Question
from puzzlescope.playback.player import Player
from puzzlescope.playback.solver_thread import Run, SolverThread
from puzzlescope.playback.states import Asking
from puzzlescope.tab_parts.mode import Commands, pressable
from puzzlescope.widgets.accessibility import announce
from puzzlescope.widgets.canvas import Readout
from puzzlescope.widgets.controls import GAP, STRETCH, Button, column, row
from puzzlescope_core.work import Work

_KEYS = "①②③④"
_PICTURE = QSize(64, 40)


class Quiz(QWidget):
    """The row of answers under the sentence, which puts the question."""

    changed = Signal()
    given = Signal(object, int)
    """An answer, with its place among them."""
    """The `Answer` that was chosen."""

    def __init__(
        self,
        player: Player[Any, Any],
        solver: SolverThread,
        ask: Callable[[Any], Work[Question | None]],
    ) -> None:
        """`ask` gets the step that is about to be shown."""
        super().__init__()
        self._player, self._solver, self._ask = player, solver, ask
        self.question: Question | None = None
        self.wrong: Answer | None = None
        self.right = self.answered = 0
        self._last_was_right = self._may_retry = False
        self._asked: tuple[object, int] | None = None
        self._job: Run | None = None
        self.buttons = [Button(partial(self._take, n), look="plain") for n in range(MOST_ANSWERS)]
        for button in self.buttons:
            button.setParent(self)
        self.go_on = Button(player.go_on, tr_noop("Go on"), icon="forward", keys="Right")
        self.tally = Readout(BODY_SIZE, RIGHT)
        self._answers = QGridLayout()
        self._answers.setSpacing(2)
        answers = row(STRETCH, self._answers, self.go_on, STRETCH, gap=4)
        self.setLayout(column(answers, self.tally, gap=2, margin=GAP // 2))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        player.stepped.connect(self._follow_player)
        self._show()

    def sizeHint(self) -> QSize:
        """The same with and without a question, so that the stage stands still."""
        return QSize(0, _height_of_answers() + self.tally.height() + GAP + 2)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.LanguageChange:
            self._show()
        super().changeEvent(event)

    def switch(self, on: bool) -> None:
        """Either way, the count starts afresh."""
        self._player.gate = self._admits if on else None
        self.right = self.answered = 0
        self._asked, self._last_was_right = None, False
        self._player.go_on()
        self._show()

    def allow_another_try(self) -> None:
        """After a wrong answer, in place of giving the right one away."""
        self._may_retry = True
        self._show()

    @property
    def _is_given_away(self) -> bool:
        return self.wrong is not None and not self._may_retry

    @property
    def sentence(self) -> str:
        return self.wrong.objection if self.wrong else self.question.text if self.question else ""

    @property
    def scene(self) -> Paint | None:
        return self.question and ((self.wrong and self.wrong.evidence) or self.question.scene)

    def commands(self) -> Commands:
        answers = self.buttons[: len(self.question.answers)] if self.question else []
        return pressable(**{f"answer_{n}": button for n, button in enumerate(answers, 1)})

    def _admits(self, step: Any) -> bool:
        """Each step is asked about once, so that stepping on skips the question."""
        if self._asked == (self._player.script, step.number):
            return True
        self._asked = self._player.script, step.number
        self._job = self._solver.submit(self._ask(step), on_done=self._put)
        return False

    def _put(self, question: Question | None) -> None:
        self._job, self.question, self._last_was_right = None, question, False
        if question is None:
            self._player.go_on()
        self._show()
        answers = enumerate(question.answers if question else (), 1)
        announce(self, "; ".join(f"{number}: {answer.text}" for number, answer in answers))

    def _take(self, number: int) -> None:
        if self.question is None or self._is_given_away:
            self._player.go_on()
            return
        answer = self.question.answers[number]
        self._last_was_right, self._may_retry = not answer.objection, False
        self.answered += 1
        if self._last_was_right:
            self.right, self.wrong = self.right + 1, None
            self._player.go_on()
        else:
            self.wrong = answer
        self._show()
        self.given.emit(answer, number)

    def _follow_player(self) -> None:
        if not isinstance(self._player.state, Asking) and (self.question or self._job):
            self._solver.cancel(self._job)
            self.question = self.wrong = self._job = None
            self._show()
        if self._asked and self._player.position != self._asked[1] - 1:
            self._asked = None

    def _arrange(self) -> None:
        """Words that do not fit in one row take two."""
        shown = [button for button in self.buttons if not button.isHidden()]
        are_words = all(button.icon().isNull() for button in shown)
        width = sum(button.sizeHint().width() + GAP for button in shown)
        rows = 2 if are_words and width > self.width() else 1
        for place, button in enumerate(shown):
            self._answers.removeWidget(button)
            self._answers.addWidget(button, *divmod(place, -(-len(shown) // rows)))
            button.setFixedHeight(_height_of_answers() // rows - (rows - 1))

    def _show(self) -> None:
        answers = self.question.answers if self.question else ()
        for button in self.buttons[len(answers) :]:
            button.hide()
        for key, button, answer in zip(_KEYS, self.buttons, answers, strict=False):
            verdict = "✗" if answer is self.wrong else "" if answer.objection else "✓"
            mark = verdict if self._is_given_away or answer is self.wrong else key
            button.show_untranslated(
                mark if answer.picture else f"{mark}  {answer.text}", answer.text
            )
            button.setIconSize(_PICTURE * text_zoom())
            button.setIcon(_icon_of(answer.picture) if answer.picture else QIcon())
            button.setVisible(bool(mark))
        self.go_on.setVisible(self._is_given_away)
        self._arrange()
        counts = {"right": self.right, "answered": self.answered}
        if self._last_was_right:
            self.tally.say(tr("✓ Right! That makes {right} of {answered}.", **counts))
        elif self.answered:
            self.tally.say(tr("Right so far: {right} of {answered}", **counts))
        else:
            self.tally.say(
                tr("Click an answer or press its number. Stepping on skips it.")
                if answers
                else tr("Play or step on, and a question comes before each step.")
            )
        self.changed.emit()


def _height_of_answers() -> int:
    return round((_PICTURE.height() + 18) * text_zoom())


def _icon_of(picture: Paint) -> QIcon:
    pixmap = QPixmap(_PICTURE * 4)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(4, 4)
        picture(painter, QRectF(2, 2, _PICTURE.width() - 4, _PICTURE.height() - 4), current_theme())
    return QIcon(pixmap)
