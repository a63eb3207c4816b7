"""Setting a function to write: the teacher's solution is run, and only its results are kept."""

import re
from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from puzzlescope.common.i18n import explain, tr, tr_noop
from puzzlescope.playback.child_run import ChildRun
from puzzlescope.tab_parts.my_code.editor import Editor
from puzzlescope.widgets.captions import caption
from puzzlescope.widgets.controls import STRETCH, Button, column, label, row
from puzzlescope_core.learner.report import Outcome, Report
from puzzlescope_core.learner.source import Program
from puzzlescope_core.lessons.exercises import job_for_stop
from puzzlescope_core.lessons.lesson import FUNCTION, MOST_CALLS, Stop, Task
from puzzlescope_core.puzzles import own_module
from puzzlescope_core.state import State


class FunctionFields(QWidget):
    changed = Signal()

    def __init__(self, state: State, task: Task | None, solution: str) -> None:
        super().__init__()
        self._state, self._child = state, ChildRun()
        self._child.setParent(self)
        is_set = task is not None and task.kind == FUNCTION
        self.task = task if task and is_set else Task(FUNCTION)
        """With the results of the calls that were last run."""
        self.solution, self.starter = Editor(), Editor()
        self.solution.setPlainText("" if is_set and solution == state.code else solution)
        self.starter.setPlainText((state.code or "") if is_set else _heads_of(solution))
        self.calls = QPlainTextEdit(tabChangesFocus=True)
        self.calls.setPlainText("\n".join(self.task.examples))
        self._classwork = own_module("puzzlescope", state.tab, "classwork")
        self.calls.setPlaceholderText(self._classwork.EXAMPLE_CALLS)
        self.run = Button(self._run, tr_noop("Run my solution"), icon="run")
        self.outcome = label(look="quiet", wrap=True)
        columns = [
            column(label(title, wrap=True), caption(field, accessibleName=title), gap=2)
            for title, field in (
                (tr_noop("My solution, which is not saved"), self.solution),
                (tr_noop("The learner starts with"), self.starter),
                (tr_noop("Calls, the smallest first"), self.calls),
            )
        ]
        boxes = row(*columns)
        for place, stretch in enumerate((3, 3, 2)):
            boxes.setStretch(place, stretch)
        self.solution.setMinimumHeight(110)
        self.setLayout(column(boxes, row(self.run, STRETCH), self.outcome, gap=4))
        self.calls.textChanged.connect(self.changed)
        self.solution.textChanged.connect(self._forget_results)
        self._child.reported.connect(self._take)

    @property
    def is_ready(self) -> bool:
        return bool(self.task.examples) and list(self.task.examples) == self._typed_calls

    @property
    def _typed_calls(self) -> list[str]:
        lines = map(str.strip, self.calls.toPlainText().splitlines())
        return list(dict.fromkeys(filter(None, lines)))

    def stop(self) -> None:
        self._child.stop()

    def _forget_results(self) -> None:
        self._child.stop()
        self.task = Task(FUNCTION)
        self.changed.emit()

    def _run(self) -> None:
        if not 1 <= len(calls := self._typed_calls) <= MOST_CALLS:
            self.outcome.setText(
                tr("Give from 1 to {most} calls, one on each line.", most=MOST_CALLS)
            )
            return
        figures = self._classwork.figures_in(calls)
        self._running = Task(FUNCTION, examples=dict.fromkeys(calls, ""), figures=figures)
        self.outcome.setText(tr("Running…"))
        self._child.start(
            job_for_stop(Stop(self._state, {}, self._running), Program(self.solution.text))
        )

    def _take(self, report: Report) -> None:
        if not (verdict := report.verdict):
            return
        if verdict.outcome is Outcome.SOLVED:
            examples = dict(zip(self._running.examples, report.results, strict=True))
            self.task = replace(
                self._running, examples=examples, inner_results=report.inner_results
            )
        is_solved = verdict.outcome is Outcome.SOLVED
        self.outcome.setText("" if is_solved else " ".join(map(explain, verdict.sentences)))
        self.changed.emit()


def _heads_of(solution: str) -> str:
    return "\n\n".join(f"{head}\n    pass\n" for head in re.findall(r"^def .*?:", solution, re.M))
