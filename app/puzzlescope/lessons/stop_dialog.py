"""Wording a stop: its caption, its task, and the control that it points at."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from PySide6.QtCore import QSize, QTimer
from PySide6.QtWidgets import QFormLayout, QLineEdit, QPlainTextEdit, QWidget

from puzzlescope.common.i18n import tr, tr_noop
from puzzlescope.lessons.task_fields import NO_TASK, TaskFields
from puzzlescope.lessons.wording import name_of, reworded, worded
from puzzlescope.playback.solver_thread import SolverThread
from puzzlescope.widgets.captions import caption
from puzzlescope.widgets.controls import Choice, label, switch
from puzzlescope.widgets.dialogs import Dialog
from puzzlescope_core.classwork.answers import StepKey
from puzzlescope_core.lessons.lesson import FUNCTION, LONGEST_TEXT, Stop, Task, Text, tasks_for
from puzzlescope_core.state import State
from puzzlescope_core.work import Work

_WITH_EDITORS = QSize(1000, 640)


class StopDialog(Dialog):
    def __init__(
        self,
        parent: QWidget,
        title: Text,
        stop: Stop,
        present: State,
        tasks: Sequence[Task],
        controls: Mapping[str, str],
        solver: SolverThread,
        step_key: Callable[[Stop], Work[StepKey]],
        accept: Callable[[Text, Stop], None],
    ) -> None:
        """`tasks` and `controls` are those of the present state, the latter with their titles."""
        super().__init__(parent, tr_noop("A stop of the lesson"))
        self._title, self._stop, self._present, self._accept = title, stop, present, accept
        self.lesson_title = QLineEdit(worded(title), maxLength=100)
        self.caption = QPlainTextEdit(tabChangesFocus=True)
        self.caption.setPlainText(worded(stop.caption))
        caption(self.caption, placeholderText=tr_noop("Say what to look at, or what to do."))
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
        ):
            form.addRow(label(text), caption(field, accessibleName=text))
        self.fields = TaskFields(form, stop, present, tasks, solver, step_key)
        form.addRow(self.takes_present)
        form.addRow(self._warning)
        self.ok = self.answer(tr_noop("OK"), self._finish)
        self.setMinimumWidth(560)
        self.fields.show_for(None)
        self.present(form, self.answer(tr_noop("Cancel")), self.ok)
        self.takes_present.setVisible(present != stop.state)
        self.caption.textChanged.connect(self._review)
        self.fields.changed.connect(self._review)
        self.finished.connect(self.fields.function.stop)
        self.takes_present.toggled.connect(self._review)
        self.caption.setFocus()
        self._review()

    def _objection(self) -> str:
        return self._state_objection() or self.fields.objection()

    def _state_objection(self) -> str:
        chosen, fields = self.fields.kind.value, self.fields
        is_present = self.takes_present.isChecked() or self._present == self._stop.state
        if len(self.caption.toPlainText()) > LONGEST_TEXT:
            return tr(
                "A lesson's texts may have at most {n} characters each.", n=f"{LONGEST_TEXT:,}"
            )
        if self.takes_present.isChecked() and chosen not in fields.possible:
            return tr("That task cannot be done in the window as it is now.")
        own = {
            name_of(task, self._stop.state)
            for task in tasks_for(self._stop.state)
            if not task.asks_for_step
        }
        if not is_present and chosen not in (NO_TASK, fields.own_name, *own):
            return tr("That task is for the window as it is now. Tick the box to use that.")
        return ""

    @property
    def _state(self) -> State:
        return self._present if self.takes_present.isChecked() else self._stop.state

    def _review(self) -> None:
        self._warning.setText(self._objection())
        self.ok.setEnabled(bool(self.caption.toPlainText().strip()) and not self._objection())
        self.fields.show_for(None if self._state_objection() else self._state)
        QTimer.singleShot(0, self, self._stay_on_screen)  # once the rows have their new sizes

    def _stay_on_screen(self) -> None:
        if not self.fields.function.isHidden():
            self.resize(self.size().expandedTo(_WITH_EDITORS))
        room, frame = self.screen().availableGeometry(), self.frameGeometry()
        if not room.contains(frame):
            frame.moveCenter(room.center())
            self.move(frame.topLeft())

    def _finish(self) -> None:
        task, state = self.fields.task, self._state
        if task and task.kind == FUNCTION:
            state = replace(state, code=self.fields.function.starter.text)
        words = reworded(self._stop.caption, self.caption.toPlainText().strip())
        title = reworded(self._title, self.lesson_title.text().strip()) or self._title
        self._accept(title, Stop(state, words, task, self.points_at.value))
