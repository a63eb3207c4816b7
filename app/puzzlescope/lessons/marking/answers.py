"""A class's answers to a lesson: learners by tasks, and the commonest wrong answers to each."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QListWidget, QWidget

from puzzlescope.common.i18n import explain, tr, tr_noop
from puzzlescope.lessons.marking.job_queue import JobQueue
from puzzlescope.lessons.marking.table import Table
from puzzlescope.lessons.wording import SIGNS, worded
from puzzlescope.playback.solver_thread import Run, SolverThread
from puzzlescope.widgets.captions import caption
from puzzlescope.widgets.controls import column, label
from puzzlescope_core import PuzzleError
from puzzlescope_core.classwork.answers import (
    Marker,
    StepKey,
    columns_of,
    commonest_wrong,
    content_of,
)
from puzzlescope_core.classwork.handed_in import HandIn
from puzzlescope_core.learner.report import Report
from puzzlescope_core.lessons.answers import Answers, Result
from puzzlescope_core.lessons.lesson import Lesson, Stop
from puzzlescope_core.work import Work

_KEY = tr_noop(
    "✓ right, ✓² right at a later try, ✗ wrong, ◐ shown, ✎ written, ○ unanswered, ? cannot be "
    "checked. Choose a cell to read its answers."
)
_COLUMNS_BEFORE_TASKS = 2


class AnswersView(QWidget):
    progressed = Signal(int, int)
    """How many are marked, of how many."""

    def __init__(
        self, queue: JobQueue, solver: SolverThread, step_key: Callable[[Stop], Work[StepKey]]
    ) -> None:
        super().__init__()
        self._queue, self._solver, self._step_key = queue, solver, step_key
        self._runs: list[Run] = []
        self._hand_ins: Sequence[HandIn] = ()
        self.marks: dict[int, Answers | Exception] = {}
        self.table, self.given = Table(), label(_KEY, "quiet", wrap=True)
        self.wrong = caption(QListWidget(), accessibleName=tr_noop("The commonest wrong answers"))
        self.wrong.setObjectName("marks")
        self.wrong.setFixedHeight(5 * (self.fontMetrics().height() + 8))
        heading = label(tr_noop("The commonest wrong answers"), "quiet")
        self.setLayout(column(self.table, self.given, heading, self.wrong, gap=4))
        self.table.itemSelectionChanged.connect(self._show_given)

    def mark(self, hand_ins: Sequence[HandIn], lesson: Lesson | None) -> None:
        """With no lesson, the marks are those in the files."""
        self._hand_ins, self.marks, self._lesson = hand_ins, {}, lesson
        marker, contents = lesson and Marker(lesson, self._step_key), list(map(_read, hand_ins))
        self._tasks = (
            lesson.task_numbers
            if lesson
            else sorted(
                {number for one in contents if isinstance(one, Answers) for number in one.attempts}
            )
        )
        self.table.start([tr("Learner"), tr("Right"), *map(str, self._tasks), ""], len(hand_ins))
        self.progressed.emit(0, len(hand_ins))
        for place, answers in enumerate(contents):
            self.table.fill(place, [hand_ins[place].learner, "…"])
            if marker and isinstance(answers, Answers):
                self._mark_again(marker, place, answers)
            else:
                self._take(place, answers)

    def stop(self) -> None:
        while self._runs:
            self._solver.cancel(self._runs.pop())

    def csv_rows(self) -> list[dict[str, object]]:
        return [
            columns_of(who, marks)
            if isinstance(marks := self.marks.get(place), Answers)
            else {"file": who.file, "learner": who.learner, "error": marks and explain(marks)}
            for place, who in enumerate(self._hand_ins)
        ]

    def _mark_again(self, marker: Marker, place: int, answers: Answers) -> None:
        reports, take = dict[int, Report](), partial(self._take, place)

        def note(number: int | None = None, report: Report | None = None) -> None:
            reports.update({number: report} if number and report else {})
            if len(reports) == len(jobs):
                work = marker.marked(answers, reports)
                self._runs.append(
                    self._solver.submit(work, on_done=take, on_error=take, owner=self)
                )

        try:
            jobs = marker.jobs_for(answers)
        except PuzzleError as error:
            take(error)
            return
        note()
        for number, job in jobs.items():
            self._queue.add(job, partial(note, number))

    def _take(self, place: int, marks: Answers | Exception) -> None:
        self.marks[place], learner = marks, self._hand_ins[place].learner
        if isinstance(marks, Answers):
            signs = [_sign_of(marks.results.get(number)) for number in self._tasks]
            score = tr("{number} of {stops}", number=marks.right, stops=len(marks.attempts))
            self.table.fill(place, [marks.learner or learner, score, *signs, marks.lesson])
        else:
            self.table.fill(place, [learner, "?", *[""] * len(self._tasks), explain(marks)])
        self.table.fit_columns()
        self.wrong.clear()
        answered = (one for one in self.marks.values() if isinstance(one, Answers))
        for number, wrong in commonest_wrong(answered).items():
            if listed := ",   ".join(
                f"{self._in_words(number, given)} ({n})" for given, n in wrong
            ):
                self.wrong.addItem(tr("Stop {n}: {answers}", n=number, answers=listed))
        self.progressed.emit(len(self.marks), len(self._hand_ins))

    def _in_words(self, number: int, given: str) -> str:
        task = self._lesson.stops[number - 1].task if self._lesson else None
        options = {str(n): worded(one) for n, one in enumerate(task.options if task else (), 1)}
        return options.get(given, given)

    def _show_given(self) -> None:
        marks, place = self.marks.get(self.table.currentRow()), self.table.currentColumn()
        number = dict(enumerate(self._tasks, _COLUMNS_BEFORE_TASKS)).get(place, 0)
        attempts = marks.attempts.get(number, ()) if isinstance(marks, Answers) else ()
        given = " · ".join(self._in_words(number, attempt.given) for attempt in attempts)
        self.given.setText(
            tr("Stop {n}: {answers}", n=number, answers=given) if given else tr(_KEY)
        )


def _read(hand_in: HandIn) -> Answers | Exception:
    try:
        content = content_of(hand_in)
    except PuzzleError as error:
        return error
    return (
        content
        if isinstance(content, Answers)
        else PuzzleError("This is a lesson, and not answers.")
    )


def _sign_of(result: Result | None) -> str:
    return "✓²" if result is Result.LATER else SIGNS[result] if result else ""
