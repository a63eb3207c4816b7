"""Wording a stop: its caption, its task, and the control that it points at."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from PySide6.QtWidgets import QFormLayout, QLineEdit, QPlainTextEdit, QWidget

from puzzlescope.common.i18n import tr, tr_noop
from puzzlescope.lessons.wording import name_of, reworded, worded
from puzzlescope.widgets.captions import caption
from puzzlescope.widgets.controls import Choice, label, switch
from puzzlescope.widgets.dialogs import Dialog
from puzzlescope_core.lessons.lesson import LONGEST_TEXT, Stop, Task, Text
from puzzlescope_core.state import State

_NO_TASK = tr_noop("No task")


class StopDialog(Dialog):
    def __init__(
        self,
        parent: QWidget,
        title: Text,
        stop: Stop,
        present: State,
        tasks: Sequence[Task],
        controls: Mapping[str, str],
        accept: Callable[[Text, Stop], None],
    ) -> None:
        """`tasks` and `controls` are those of the present state, the latter with their titles."""
        super().__init__(parent, tr_noop("A stop of the lesson"))
        self._title, self._stop, self._present, self._accept = title, stop, present, accept
        own = stop.task
        self._own_name = name_of(own, stop.state) if own else _NO_TASK
        self._tasks = {name_of(task, present): task for task in tasks}
        self._possible = {_NO_TASK, *self._tasks}
        self._tasks |= {self._own_name: own} if own else {}
        self.lesson_title = QLineEdit(worded(title), maxLength=100)
        self.caption = QPlainTextEdit(tabChangesFocus=True)
        self.caption.setPlainText(worded(stop.caption))
        caption(self.caption, placeholderText=tr_noop("Say what to look at, or what to do."))
        self.task = Choice(tr_noop("Task"), {name: name for name in (_NO_TASK, *self._tasks)})
        self.task.choose(self._own_name)
        self.hint = QLineEdit(worded(own.hint) if own else "", maxLength=LONGEST_TEXT)
        self.why = QLineEdit(worded(own.why) if own else "", maxLength=LONGEST_TEXT)
        kept = {stop.points_at: tr_noop("The same control as before")}
        names = {**kept, "": tr_noop("Nothing"), **controls}
        self.points_at = Choice(tr_noop("Point at"), names)
        self.points_at.choose(stop.points_at if stop.points_at in names else "")
        tip = tr_noop("In place of the state that this stop has")
        self.takes_present = switch(tr_noop("Show the window as it is now"), tip)
        self._warning = label(look="warning", wrap=True)

        form = QFormLayout()
        for text, field in (
            (tr_noop("Lesson"), self.lesson_title),
            (tr_noop("Caption"), self.caption),
            (tr_noop("Point at"), self.points_at),
            (tr_noop("Task"), self.task),
            (tr_noop("If wrong, say"), self.hint),
            (tr_noop("If right, say"), self.why),
        ):
            form.addRow(label(text), caption(field, accessibleName=text))
        form.addRow(self.takes_present)
        form.addRow(self._warning)
        self.ok = self.answer(tr_noop("OK"), self._finish)
        self.setMinimumWidth(560)
        self.present(form, self.answer(tr_noop("Cancel")), self.ok)
        self.takes_present.setVisible(present != stop.state)
        self.caption.textChanged.connect(self._review)
        self.task.chosen.connect(self._review)
        self.takes_present.toggled.connect(self._review)
        self.caption.setFocus()
        self._review()

    def _objection(self) -> str:
        chosen = self.task.value
        is_present = self.takes_present.isChecked() or self._present == self._stop.state
        if len(self.caption.toPlainText()) > LONGEST_TEXT:
            return tr(
                "A lesson's texts may have at most {n} characters each.", n=f"{LONGEST_TEXT:,}"
            )
        if self.takes_present.isChecked() and chosen not in self._possible:
            return tr("That task cannot be done in the window as it is now.")
        if not is_present and chosen not in (_NO_TASK, self._own_name):
            return tr("That task is for the window as it is now. Tick the box to use that.")
        return ""

    def _review(self) -> None:
        self._warning.setText(self._objection())
        self.ok.setEnabled(bool(self.caption.toPlainText().strip()) and not self._objection())
        for field in self.hint, self.why:
            field.setEnabled(self.task.value != _NO_TASK)

    def _finish(self) -> None:
        old, task = self._stop, self._tasks.get(self.task.value)
        if task:
            hint, why = self.hint.text().strip(), self.why.text().strip()
            task = replace(task, hint=reworded(task.hint, hint), why=reworded(task.why, why))
        state = self._present if self.takes_present.isChecked() else old.state
        words = reworded(old.caption, self.caption.toPlainText().strip())
        title = reworded(self._title, self.lesson_title.text().strip()) or self._title
        self._accept(title, Stop(state, words, task, self.points_at.value))
