"""The part of a stop's dialog that sets its task, and shows the answer that will be marked."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import chain, repeat, starmap

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QFormLayout, QLineEdit, QPlainTextEdit

from puzzlescope.common.i18n import explain, tr, tr_noop
from puzzlescope.common.whole_numbers import read_number
from puzzlescope.lessons.function_fields import FunctionFields
from puzzlescope.lessons.wording import name_of, reworded, worded
from puzzlescope.playback.solver_thread import Run, SolverThread
from puzzlescope.widgets.captions import caption
from puzzlescope.widgets.controls import Choice, label, switch
from puzzlescope_core import PuzzleError
from puzzlescope_core.classwork.answers import StepKey
from puzzlescope_core.lessons.lesson import (
    CHOICE,
    FUNCTION,
    LONGEST_TEXT,
    MOST_OPTIONS,
    NUMBER,
    PREDICT,
    WORDS,
    Stop,
    Task,
)
from puzzlescope_core.lessons.questions import questions_about
from puzzlescope_core.state import State
from puzzlescope_core.work import Work

NO_TASK = tr_noop("No task")

_MISTAKE = re.compile(r"\s*([^:：]+?)\s*[:：]\s*(.+)")


class TaskFields(QObject):
    changed = Signal()

    def __init__(
        self,
        form: QFormLayout,
        stop: Stop,
        present: State,
        tasks: Sequence[Task],
        solver: SolverThread,
        step_key: Callable[[Stop], Work[StepKey]],
    ) -> None:
        """Add the rows to the form. `tasks` are those that the present state allows."""
        super().__init__(form)
        self._form, self._solver, self._step_key = form, solver, step_key
        self._job: Run | None = None
        own = stop.task or Task("")
        self.own_name = name_of(own, stop.state) if stop.task else NO_TASK
        self._tasks = {name_of(task, present): task for task in tasks}
        self.possible = {NO_TASK, *self._tasks}
        self._tasks |= {self.own_name: own} if stop.task else {}
        self.kind = Choice(tr_noop("Task"), {name: name for name in (NO_TASK, *self._tasks)})
        self.kind.choose(self.own_name)
        self.options = _lines([worded(one) for one in own.options], tr_noop("One on each line"))
        self.answer = QLineEdit("" if own.answer is None else str(own.answer), maxLength=30)
        self.function = FunctionFields(stop.state, stop.task, present.code or "")
        self.is_recursive = switch(
            tr_noop("A function must call itself"), tr_noop("A function must call itself")
        )
        self.is_recursive.setChecked(own.is_recursive)
        self.marked = label(look="quiet", wrap=True)
        self.hint = QLineEdit(worded(own.hint), maxLength=LONGEST_TEXT)
        self.why = QLineEdit(worded(own.why), maxLength=LONGEST_TEXT)
        mistakes = [f"{given}: {worded(words)}" for given, words in own.mistakes.items()]
        self.mistakes = _lines(
            mistakes, tr_noop("An answer, a colon and what to say, such as 14: One more.")
        )
        for text, field in (
            (tr_noop("Task"), self.kind),
            (tr_noop("Options"), self.options),
            (tr_noop("Right number"), self.answer),
            ("", self.function),
            ("", self.is_recursive),
            (tr_noop("Marked right"), self.marked),
            (tr_noop("If wrong, say"), self.hint),
            (tr_noop("Particular mistakes"), self.mistakes),
            (tr_noop("If right, say"), self.why),
        ):
            form.addRow(label(text), caption(field, accessibleName=text) if text else field)
        for signal in self.kind.chosen, self.options.textChanged, self.answer.textChanged:
            signal.connect(self.changed)
        self.mistakes.textChanged.connect(self.changed)
        self.function.changed.connect(self.changed)

    @property
    def task(self) -> Task | None:
        if not (task := self._tasks.get(self.kind.value)):
            return None
        if task.kind == FUNCTION:
            run = self.function.task
            task = replace(
                task, examples=run.examples, inner_results=run.inner_results, figures=run.figures
            )
        if task.kind == CHOICE:
            pairs = zip(chain(task.options, repeat({})), _lines_in(self.options), strict=False)
            task = replace(task, options=tuple(starmap(reworded, pairs)))
        said = filter(None, map(_MISTAKE.fullmatch, _lines_in(self.mistakes)))
        return replace(
            task,
            answer=self._number if task.kind in (NUMBER, CHOICE) else None,
            is_recursive=task.runs_code and self.is_recursive.isChecked(),
            hint=reworded(task.hint, self.hint.text().strip()),
            why=reworded(task.why, self.why.text().strip()),
            mistakes={one[1]: reworded(task.mistakes.get(one[1], {}), one[2]) for one in said},
        )

    def objection(self) -> str:
        if not (task := self.task):
            return ""
        lines = _lines_in(self.mistakes)
        if task.kind == CHOICE and not 2 <= len(task.options) <= MOST_OPTIONS:
            return tr("Give from 2 to {most} options.", most=MOST_OPTIONS)
        if task.kind == CHOICE and not 1 <= (task.answer or 0) <= len(task.options):
            return tr("Give the right option's number, from 1 to {most}.", most=len(task.options))
        if task.kind == NUMBER and task.answer is None:
            return tr("Give the right answer, as a whole number.")
        if task.kind == FUNCTION and not self.function.is_ready:
            return tr("Give some calls, and run your solution on them.")
        if not all(map(_MISTAKE.fullmatch, lines)):
            return tr("Begin each particular mistake with the answer and a colon.")
        if any(len(line) > LONGEST_TEXT for line in (*lines, *_lines_in(self.options))):
            return tr(
                "A lesson's texts may have at most {n} characters each.", n=f"{LONGEST_TEXT:,}"
            )
        return ""

    def show_for(self, state: State | None) -> None:
        """Show the rows that the task has, and its answer in that state if it can be set there."""
        task = self.task
        kind, is_marked = task.kind if task else "", task is not None and task.kind != WORDS
        for field, is_shown in (
            (self.options, kind == CHOICE),
            (self.answer, kind in (NUMBER, CHOICE)),
            (self.function, kind == FUNCTION),
            (self.is_recursive, task is not None and task.runs_code),
            (self.marked, task is not None),
            (self.hint, is_marked),
            (self.mistakes, is_marked),
            (self.why, task is not None),
        ):
            self._form.setRowVisible(field, is_shown)
        self._solver.cancel(self._job)
        self.marked.clear()
        if task and state and not self.objection():
            self._job = self._solver.submit(
                self._answer_to(Stop(state, {}, task), task),
                on_done=self.marked.setText,
                on_error=lambda error: self.marked.setText(explain(error)),
                owner=self,
            )

    @property
    def _number(self) -> int | None:
        with suppress(PuzzleError):
            return read_number(self.answer.text())
        return None

    def _answer_to(self, stop: Stop, task: Task) -> Work[str]:
        if task.asks_for_step:
            texts, right = yield from self._step_key(stop)
            return f"{right + 1}   {texts[right]}"
        if task.kind == PREDICT and task.number:
            value = yield from questions_about(stop.state).numbers[task.number].value_in(stop.state)
            return f"{value:,}"
        if task.kind in (NUMBER, CHOICE):
            return (
                worded(task.options[(task.answer or 0) - 1]) if task.options else f"{task.answer:,}"
            )
        if task.kind == FUNCTION:
            return ",   ".join(f"{call} = {result}" for call, result in task.examples.items())
        if task.kind == WORDS:
            return tr("Nothing: you read the words among the answers.")
        return tr("Whatever the solver finds right.")


def _lines(lines: Sequence[str], placeholder: str) -> QPlainTextEdit:
    field = caption(QPlainTextEdit(tabChangesFocus=True), placeholderText=placeholder)
    field.setPlainText("\n".join(lines))
    field.setFixedHeight(3 * field.fontMetrics().lineSpacing() + 12)
    return field


def _lines_in(field: QPlainTextEdit) -> list[str]:
    return list(filter(None, map(str.strip, field.toPlainText().splitlines())))
