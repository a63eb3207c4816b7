"""A class's programs: a verdict on each, and the learners who made the same mistake."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QListWidget, QTableWidget, QWidget

from puzzlescope.common.i18n import explain, tr, tr_noop
from puzzlescope.lessons.marking.job_queue import JobQueue
from puzzlescope.lessons.marking.mistakes import many_who_made
from puzzlescope.lessons.marking.table import Table
from puzzlescope.narration.colours import spans_of
from puzzlescope.tab_parts.class_task import ClassTask
from puzzlescope.tab_parts.my_code.status import STATUSES
from puzzlescope.widgets.captions import caption
from puzzlescope.widgets.controls import column, label
from puzzlescope_core.classwork.handed_in import HandIn
from puzzlescope_core.classwork.programs import JobFor, fields_of, job_or_refusal, mistake_in
from puzzlescope_core.learner.launching import Job
from puzzlescope_core.learner.report import Report

_LANGUAGES = {
    "python": "Python",
    "java": "Java",
    "c": "C",
    "c++": "C++",
    "javascript": "JavaScript",
}
_GROUPS_IN_VIEW = 5


@dataclass
class Row:
    hand_in: HandIn
    job: Job[Report]
    report: Report | None = None

    @property
    def message(self) -> str:
        verdict = self.report and self.report.verdict
        return " ".join(map(explain, verdict.sentences)) if verdict else ""


class ProgramsView(QWidget):
    progressed = Signal(int, int)
    """How many are marked, of how many."""
    chosen = Signal(object, object, str)
    """A job and its report for the stage, and their title."""

    def __init__(self, queue: JobQueue) -> None:
        super().__init__()
        self._queue, self.rows = queue, list[Row]()
        self._groups: list[tuple[str, list[Row]]] = []
        self.table = Table()
        self.table.setSelectionBehavior(QTableWidget.SelectionBehavior.SelectRows)
        title = tr_noop("The same mistake. Click for an example on the stage, with no name.")
        self.groups = caption(QListWidget(), accessibleName=title)
        self.groups.setObjectName("marks")
        self.groups.setFixedHeight(_GROUPS_IN_VIEW * (self.fontMetrics().height() + 8))
        self.setLayout(column(self.table, label(title, "quiet"), self.groups, gap=4))
        for signal in self.table.itemClicked, self.table.itemActivated:
            signal.connect(lambda item: self._show_row(self.rows[item.row()]))
        for signal in self.groups.itemClicked, self.groups.itemActivated:
            signal.connect(lambda item: self._show_group(self.groups.row(item)))

    def mark(
        self, hand_ins: Sequence[HandIn], job_for: JobFor, task: ClassTask, is_trusted: bool
    ) -> None:
        self._task, self.rows = task, []
        self.table.start([tr("Learner"), tr("Language"), tr("Verdict"), tr("Why")], len(hand_ins))
        jobs = [job_or_refusal(hand_in, job_for, is_trusted) for hand_in in hand_ins]
        self.rows = [Row(hand_in, job) for hand_in, (job, _) in zip(hand_ins, jobs, strict=True)]
        for place, (job, ready) in enumerate(jobs):
            self._take(place, ready)
            if not ready:
                self._queue.add(job, partial(self._take, place))

    def csv_rows(self) -> list[dict[str, object]]:
        return [
            fields_of(row.hand_in, row.report, row.message)
            if row.report
            else {"file": row.hand_in.file, "learner": row.hand_in.learner}
            for row in self.rows
        ]

    def _take(self, place: int, report: Report | None) -> None:
        row = self.rows[place]
        row.report = report
        language = _LANGUAGES.get(row.job.program.language or "", "") if row.hand_in.path else ""
        status = tr(STATUSES[report.verdict.outcome]) if report and report.verdict else "…"
        self.table.fill(place, [row.hand_in.learner, language, status, row.message])
        self.table.fit_columns()
        self._regroup()
        self.progressed.emit(sum(one.report is not None for one in self.rows), len(self.rows))

    def _regroup(self) -> None:
        by_mistake: dict[str, list[Row]] = {}
        for row in self.rows:
            if row.report and row.report.verdict and (mistake := mistake_in(row.report.verdict)):
                by_mistake.setdefault(mistake, []).append(row)
        self._groups = [
            (
                self._task.many_who_made(mistake, len(rows)) or many_who_made(mistake, len(rows)),
                rows,
            )
            for mistake, rows in sorted(by_mistake.items(), key=lambda group: -len(group[1]))
        ]
        self.groups.clear()
        self.groups.addItems([words for words, _ in self._groups])

    def _show_row(self, row: Row) -> None:
        if row.report:
            self.chosen.emit(row.job, row.report, row.hand_in.learner)

    def _show_group(self, place: int) -> None:
        """The example is the shortest of those that have lines to light."""
        words, rows = self._groups[place]
        row = min(
            rows,
            key=lambda one: (
                not one.hand_in.path or bool(one.report and one.report.untraced),
                len(one.job.program.source),
            ),
        )
        self.chosen.emit(*_without_name(row), words)


def _without_name(row: Row) -> tuple[Job[Report], Report | None]:
    """Take out comments, where people sign their work, and the name wherever else it stands."""
    program, report = row.job.program, row.report
    names = sorted(re.findall(r"[^\W\d_]{2,}|\d{4,}", row.hand_in.learner), key=len, reverse=True)
    names = [re.escape(name) for name in names if name.lower() not in ("hanoi", "tower", "towers")]
    pattern = "|".join(rf"(?<![a-z])(?i:{name})(?![a-z])" for name in names) or r"(?!)"
    hide: Callable[[str], str] = partial(re.sub, pattern, "…")
    source = program.source
    for start, end, colour in reversed(list(spans_of(source, program.language or ""))):
        if colour == "quiet" or source.startswith(('"""', "'''"), start):
            source = source[:start] + "\n" * source.count("\n", start, end) + source[end:]
    if report:
        record = replace(report.record, printed=list(map(hide, report.record.printed)))
        report = replace(report, record=record)
    return replace(row.job, program=replace(program, source=hide(source))), report  # type: ignore[type-var]
