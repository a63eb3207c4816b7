"""What the menus and the strip can do with a lesson, where that takes a question or a file."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QWidget

from puzzlescope.common.files import replacing
from puzzlescope.common.i18n import explain, language_in_use, tr, tr_noop
from puzzlescope.common.theme import current_theme
from puzzlescope.lessons.built_in import read_lesson
from puzzlescope.lessons.course import Course, Window
from puzzlescope.lessons.marking.dialog import ClassDialog
from puzzlescope.lessons.slides import slides_spec
from puzzlescope.lessons.step_keys import step_key
from puzzlescope.lessons.stop_dialog import StopDialog
from puzzlescope.lessons.wording import score_of, worded
from puzzlescope.narration.still import StillOf
from puzzlescope.tab_parts.export_dialogs import ask_and_export
from puzzlescope.tab_parts.watch_mode import WatchMode
from puzzlescope.widgets.dialogs import ask_file_to_save, ask_name, confirm, room_on_screen
from puzzlescope_core import PuzzleError
from puzzlescope_core.lessons.answers import Answers
from puzzlescope_core.lessons.files import answers_to_json, lesson_to_json, read_file, state_to_json
from puzzlescope_core.lessons.lesson import Lesson, Stop, Task, Text, tasks_for
from puzzlescope_core.state import State
from puzzlescope_core.work import finish

_ROOMY = QSize(1024, 680)


class Actions:
    def __init__(self, window: Window, parent: QWidget, course: Course, still_of: StillOf) -> None:
        self.window, self._services, self._parent = window, window.services, parent
        self._course, self._still_of = course, still_of
        self.class_dialog: ClassDialog | None = None

    def open(self, lesson: Lesson) -> None:
        """A small window grows, as far as the screen allows, to make room for the strip."""

        def begin() -> None:
            frame = self._parent
            if not frame.isMaximized() and not frame.isFullScreen():
                frame.resize(frame.size().expandedTo(_ROOMY.boundedTo(room_on_screen(frame))))
            self._course.open(lesson)

        self._unless_work_is_lost(begin)

    def open_built_in(self, name: str) -> None:
        self.open(read_lesson(name))

    def open_file(self, source: Path | bytes) -> None:
        """A lesson or a state. Of a learner's answers, it tells the score."""
        about = f"{source.name}: " if isinstance(source, Path) else ""
        try:
            content = read_file(source)
        except PuzzleError as error:
            self._services.notices.insist(about + explain(error))
            return
        self._services.notices.clear()
        if isinstance(content, Lesson):
            self.open(content)
        elif isinstance(content, State):
            self.window.restore(content)
        else:
            self._services.notices.insist(about + score_of(content))

    def bring_back(self, text: str) -> None:
        """A lesson is opened for editing, and answers become the present player's."""
        try:
            content = read_file(text.encode())
        except PuzzleError as error:
            self._services.notices.tell(explain(error))
            return
        if isinstance(content, Lesson):
            self._course.edit(content, 0)
        elif isinstance(content, Answers):
            self._course.take_answers(content)
            words = tr("These answers to “{lesson}” are yours again.", lesson=content.lesson)
            self._services.notices.mention(words)

    def close(self) -> None:
        self._unless_work_is_lost(self._course.close)

    def start_afresh(self) -> None:
        question = tr("Forget your answers and your code in this lesson, and start it again?")
        confirm(self._parent, question, tr_noop("Forget"), self._course.start_afresh)

    def mark_class(self, puzzles: Mapping[str, str]) -> None:
        """`puzzles` has each one's title. The dialog stays, with its marks, when it is closed."""
        if self.class_dialog is None:
            key = partial(step_key, self._still_of)
            self.class_dialog = ClassDialog(self._parent, self.window, self._course, puzzles, key)
        self.class_dialog.bring_up()

    def hand_in(self) -> None:
        course = self._course

        def save(learner: str) -> None:
            answers = course.sign(learner)
            name = f"{worded(course.lesson.title)} {learner}"
            self._save(tr("Save my answers"), name, lambda: answers_to_json(answers))

        name = course.answers.learner or self._services.progress.name
        ask_name(self._parent, tr_noop("Your name"), name, save)

    def save_state(self) -> None:
        state = self.window.state()
        name = tr("{name} state", name=self.window.tab.mode.picture_name())
        self._save(tr("Save this state"), name, lambda: state_to_json(state))

    def save_lesson(self) -> None:
        course, lesson = self._course, self._course.lesson
        self._save(
            tr("Save the lesson"),
            worded(lesson.title),
            lambda: lesson_to_json(lesson),
            lambda: course.note_saved(lesson),
        )

    def export_slides(self) -> None:
        spec = slides_spec(self._course.lesson, self._still_of, current_theme())
        ask_and_export(self._parent, self._services, spec)

    def add_stop(self) -> None:
        """After the one that is shown. With no lesson open, it begins one."""
        course = self._course
        index = min(course.index + 1, len(course.lesson.stops))
        self._word(Stop(self.window.state(), {}), index, replaced=0)

    def reword_stop(self) -> None:
        if stop := self._course.stop:
            self._word(stop, self._course.index, replaced=1)

    def delete_stop(self) -> None:
        question = tr("Delete stop {n}?", n=self._course.index + 1)
        confirm(self._parent, question, tr_noop("Delete"), self._course.delete_stop)

    def _word(self, stop: Stop, index: int, replaced: int) -> None:
        course, lesson, present = self._course, self._course.lesson, self.window.state()

        def accept(title: Text, new: Stop) -> None:
            course.edit(replace(lesson, title=title).spliced(index, replaced, new), index)

        self.window.tab.mode.leave()  # so that the stage shows what the stop will
        title = lesson.title or {language_in_use(): tr("My lesson")}
        tasks = [task for task in tasks_for(present) if self._can_be_asked(task)]
        tab = self.window.tab
        controls = {
            name: text for name, text in tab.control_titles.items() if name in tab.controls()
        }
        solver, key = self._services.solver, partial(step_key, self._still_of)
        StopDialog(self._parent, title, stop, present, tasks, controls, solver, key, accept)

    def _can_be_asked(self, task: Task) -> bool:
        """Predict has no question about some steps, such as taking a piece back."""
        mode = self.window.tab.mode
        if not (task.asks_for_step and isinstance(mode, WatchMode)):
            return True
        script, step = mode.player.script, mode.player.step
        if script.is_last(step):
            return False
        following = next(one for one in script.steps(step.number + 1) if one)
        return finish(mode.question_before(following)) is not None

    def _unless_work_is_lost(self, action: Callable[[], None]) -> None:
        if self._course.is_unsaved:
            question = tr("Your changes to this lesson are not saved. Close it anyway?")
            confirm(self._parent, question, tr_noop("Close without saving"), action)
        else:
            action()

    def _save(
        self, title: str, name: str, text: Callable[[], str], done: Callable[[], object] = str
    ) -> None:
        services = self._services

        def write(path: Path) -> None:
            services.folder = path.parent
            try:
                with replacing(path) as file:
                    file.write(text().encode())
            except PuzzleError as error:
                services.notices.insist(f"{path.name}: {explain(error)}")
            else:
                services.notices.mention(tr("Saved {path}", path=path))
                done()

        stem = "-".join("".join(c if c.isalnum() else " " for c in name).split())[:80]
        ask_file_to_save(self._parent, title, ["json"], services.folder / (stem or "lesson"), write)
