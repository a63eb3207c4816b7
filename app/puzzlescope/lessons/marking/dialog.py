"""Choosing a class's work and its task. The marks stay while the dialog is hidden."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from PySide6.QtCore import QSize
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QDialog, QProgressBar, QStackedWidget, QWidget

from puzzlescope.common.files import replacing
from puzzlescope.common.i18n import explain, tr, tr_noop
from puzzlescope.lessons.built_in import built_in_lessons, read_lesson
from puzzlescope.lessons.course import Course, Window
from puzzlescope.lessons.marking.answers import AnswersView
from puzzlescope.lessons.marking.job_queue import JobQueue
from puzzlescope.lessons.marking.programs import ProgramsView
from puzzlescope.lessons.wording import worded
from puzzlescope.playback.solver_thread import Run
from puzzlescope.tab_parts.class_task import ClassTask
from puzzlescope.tab_parts.my_code.mode import MyCodeMode
from puzzlescope.widgets.captions import caption
from puzzlescope.widgets.controls import STRETCH, Button, Choice, column, label, panel, row, switch
from puzzlescope.widgets.dialogs import (
    ask_file_to_open,
    ask_file_to_save,
    ask_folder,
    room_on_screen,
    shortened,
)
from puzzlescope_core import PuzzleError
from puzzlescope_core.classwork.answers import ANSWERS, StepKey, lesson_for
from puzzlescope_core.classwork.handed_in import PROGRAMS, Pile, pile_in
from puzzlescope_core.classwork.spreadsheet import csv_bytes
from puzzlescope_core.learner.languages.sandbox import can_confine
from puzzlescope_core.learner.launching import Job
from puzzlescope_core.learner.report import Report
from puzzlescope_core.lessons.lesson import Lesson, Stop
from puzzlescope_core.puzzles import own_module
from puzzlescope_core.state import MY_CODE
from puzzlescope_core.work import Work

_LESSON = "lesson"
_SIZE = QSize(820, 600)


class ClassDialog(QDialog):
    def __init__(
        self,
        parent: QWidget,
        window: Window,
        course: Course,
        puzzles: Mapping[str, str],
        step_key: Callable[[Stop], Work[StepKey]],
    ) -> None:
        super().__init__(parent)
        caption(self, windowTitle=tr_noop("Mark a class"))
        self._window, self._services, self._course = window, window.services, course
        self._source: Path | None = None
        self._lesson: Lesson | None = None
        self._reading: Run | None = None
        self._remark = ""
        self._scratch = TemporaryDirectory(prefix="puzzlescope-", ignore_cleanup_errors=True)
        self._queue = JobQueue(self)
        self.programs = ProgramsView(self._queue)
        self.answers = AnswersView(self._queue, self._services.solver, step_key)
        self.kind = Choice(
            tr_noop("What was handed in"), {**puzzles, _LESSON: tr_noop("Answers to a lesson")}
        )
        self.kind.choose(window.tab.key)
        self.tasks: dict[str, ClassTask] = {
            key: own_module("puzzlescope", key, "classwork").Options() for key in puzzles
        }
        self._lay_out()

        self.kind.chosen.connect(self._take_kind)
        self.programs.chosen.connect(self._put_on_stage)
        for view in self.programs, self.answers:
            view.progressed.connect(self._show_progress)
        self._services.on_closing += self._scratch.cleanup, self._stop, self.hide
        self._take_kind()

    def bring_up(self) -> None:
        self.show()
        self.raise_()
        self.activateWindow()

    def open_source(self, source: Path) -> None:
        self._source, self._services.folder = source, source.parent
        self._source_name.setText(shortened(source.name))
        self.mark()

    def mark(self) -> None:
        """Answers are told from programs by themselves, unless there are both."""
        self._stop()
        if not (source := self._source):
            return

        def read(wants_answers: bool) -> Work[tuple[Pile, bool]]:
            for are_answers in wants_answers, not wants_answers:
                pile = yield from pile_in(
                    source, ANSWERS if are_answers else PROGRAMS, Path(self._scratch.name)
                )
                if any(hand_in.path for hand_in in pile.hand_ins):
                    return pile, are_answers
            raise PuzzleError("There are no programs or answers in it.")

        self.status.setText(tr("Reading {name}…", name=source.name))
        self.cancel.show()
        self._reading = self._services.files.submit(
            read(self.kind.value == _LESSON),
            on_done=lambda read: self._mark_pile(*read),
            on_error=self._refuse,
        )

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(any(url.isLocalFile() for url in event.mimeData().urls()))

    def dropEvent(self, event: QDropEvent) -> None:
        self.open_source(Path(event.mimeData().urls()[0].toLocalFile()))

    def _lay_out(self) -> None:
        folder = Button(self._ask_for_folder, tr_noop("Folder…"), icon="open")
        packed = Button(self._ask_for_zip, tr_noop("Zip…"), icon="open")
        self._source_name, self._lesson_name = label(look="heading"), label(look="quiet")
        risk = tr_noop(
            "It can then use threads and packages, and can also read, change and delete your files."
        )
        self.trust = switch(tr_noop("Trust them all"), risk)
        self.again = Button(self.mark, tr_noop("Mark"), look="primary")
        lesson = Button(self._ask_for_lesson, tr_noop("The lesson's file…"), icon="open")
        self._options, self._views = QStackedWidget(), QStackedWidget()
        for options in *self.tasks.values(), panel(row(lesson, self._lesson_name, STRETCH)):
            self._options.addWidget(options)
        for view in self.programs, self.answers:
            self._views.addWidget(view)
        self.status = label(
            tr_noop("Choose a folder or a zip, with a file or a subfolder for each learner."),
            "quiet",
            wrap=True,
        )
        self.progress = caption(QProgressBar(textVisible=False), accessibleName=tr_noop("Progress"))
        self.cancel = Button(self._cancel, tr_noop("Cancel"))
        self.save = Button(self._ask_to_save, tr_noop("Save as CSV…"), icon="save")
        head = row(folder, packed, self._source_name, STRETCH, self.kind, self.trust, self.again)
        foot = row(self.status, self.cancel, self.save, Button(self.hide, tr_noop("Close")))
        foot.setStretch(0, 1)
        layout = column(head, self._options, self._views, self.progress, foot, margin=12)
        layout.setStretch(2, 1)
        self.setLayout(layout)
        self.setAcceptDrops(True)
        self.resize(room_on_screen(self).boundedTo(_SIZE))
        for widget in self.progress, self.cancel:
            widget.hide()
        self.trust.setHidden(can_confine())
        for button in self.save, self.again:
            button.setEnabled(False)

    def _take_kind(self) -> None:
        self._options.setCurrentIndex(self.kind.currentIndex())
        if self._source:
            self.mark()

    def _mark_pile(self, pile: Pile, are_answers: bool) -> None:
        if are_answers != (self.kind.value == _LESSON):
            self.kind.show_value(_LESSON if are_answers else self._window.tab.key)
            self._options.setCurrentIndex(self.kind.currentIndex())
        passed_over = shortened(", ".join(pile.passed_over))
        self._remark = tr("Passed over: {files}", files=passed_over) if passed_over else ""
        self._views.setCurrentWidget(self.answers if are_answers else self.programs)
        self.again.setEnabled(True)
        if are_answers:
            known = [*([self._course.lesson] if self._course.is_open else []), *built_in_lessons()]
            lesson = self._lesson or lesson_for(pile.hand_ins, known)
            self._lesson_name.setText(
                tr("Marked again by “{lesson}”", lesson=shortened(worded(lesson.title)))
                if lesson
                else tr("Without it, the marks are those in the learners' own files.")
            )
            self.answers.mark(pile.hand_ins, lesson)
            return
        self._window.show_tab(self.kind.value)
        self._state = replace(self._window.state(), mode="watch", method=MY_CODE, code=None)
        task = self.tasks[self.kind.value]
        try:
            job_for = task.jobs_for(self._state)
        except PuzzleError as error:
            self._refuse(error)
        else:
            self.programs.mark(pile.hand_ins, job_for, task, self.trust.isChecked())

    def _show_progress(self, done: int, total: int) -> None:
        self.progress.setRange(0, total)
        self.progress.setValue(done)
        for widget in self.progress, self.cancel:
            widget.setVisible(done < total)
        self.save.setEnabled(done > 0)
        count = tr("Marked: {done} of {total}.", done=done, total=total)
        self.status.setText(f"{count} {self._remark}".strip())

    def _put_on_stage(self, job: Job[Any], report: Report, title: str) -> None:
        """The dialog steps aside, which frees the stage and keeps the names off a projector."""
        self._window.restore(replace(self._state, page="code", panels=True))
        mode = self._window.tab.mode
        assert isinstance(mode, MyCodeMode)
        mode.visit(job, report, title, self.bring_up)
        self.hide()

    def _stop(self) -> None:
        self._services.files.cancel(self._reading)
        self._queue.stop()
        self.answers.stop()

    def _cancel(self) -> None:
        self._stop()
        self.progress.hide()
        self.cancel.hide()

    def _refuse(self, error: Exception) -> None:
        self._cancel()
        self.status.setText(explain(error))

    def _ask_for_folder(self) -> None:
        ask_folder(self, tr("Mark a class"), self._services.folder, self.open_source)

    def _ask_for_zip(self) -> None:
        ask_file_to_open(
            self, tr("Mark a class"), ["ZIP (*.zip *.ZIP)"], self._services.folder, self.open_source
        )

    def _ask_for_lesson(self) -> None:
        def take(path: Path) -> None:
            try:
                self._lesson = read_lesson(path)
            except PuzzleError as error:
                self._refuse(error)
            else:
                self._lesson_name.setText(shortened(worded(self._lesson.title)))
                self.mark()

        ask_file_to_open(self, tr("Lesson"), ["JSON (*.json)"], self._services.folder, take)

    def _ask_to_save(self) -> None:
        view = self.answers if self._views.currentWidget() is self.answers else self.programs

        def write(path: Path) -> None:
            try:
                with replacing(path) as file:
                    file.write(csv_bytes(view.csv_rows()))
            except PuzzleError as error:
                self.status.setText(f"{path.name}: {explain(error)}")
            else:
                self.status.setText(tr("Saved {path}", path=path))

        ask_file_to_save(
            self, tr("Save as CSV…"), ["csv"], self._services.folder / tr("marks"), write
        )
