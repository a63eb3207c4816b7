"""The lesson that is open: which stop is shown, what was answered, and what a teacher changes."""

from collections.abc import Callable, Collection
from dataclasses import replace
from typing import Protocol

from PySide6.QtCore import QObject, Signal

from puzzlescope.common.i18n import explain, tr
from puzzlescope.lessons.shelf import Shelf, no_answers
from puzzlescope.tab.puzzle_tab import PuzzleTab
from puzzlescope.tab.services import Services
from puzzlescope.tab.trials import Mark, Trial
from puzzlescope_core import PuzzleError
from puzzlescope_core.lessons import MOST_STOPS, Answers, Attempt, Lesson, Stop
from puzzlescope_core.state import State

_NO_LESSON = Lesson({}, ())
_USES = "", "taking", "editing", "unsaved"


class Window(Protocol):
    services: Services

    @property
    def tab(self) -> PuzzleTab: ...

    def state(self) -> State: ...

    def restore(self, state: State, known_code: Collection[str | None] = ()) -> None: ...


class Course(QObject):
    changed = Signal()
    moved = Signal()
    """Another stop is shown, or the same one afresh."""

    def __init__(self, window: Window) -> None:
        super().__init__()
        self._window, self._services = window, window.services
        self._shelf = Shelf(self._services.data_folder / "lessons")
        self.lesson, self.answers = _NO_LESSON, no_answers(_NO_LESSON)
        self.index = 0
        """Of the stop that is shown. One past the last is the learner's summary."""
        self.is_editing = self.is_unsaved = False
        self.trial: Trial | None = None
        self.mark: Mark | None = None
        """The latest that had something to say."""
        self._player, self._has_warned = self._services.progress.player, False
        self._services.progress.replaced.connect(self._follow_player)
        self._services.on_closing.append(self._leave_stop)

    @property
    def is_open(self) -> bool:
        return bool(self.lesson.stops)

    @property
    def stop(self) -> Stop | None:
        return self.lesson.stops[self.index] if self.index < len(self.lesson.stops) else None

    @property
    def last_index(self) -> int:
        return len(self.lesson.stops) - self.is_editing

    def open(self, lesson: Lesson) -> None:
        """Where this player left it."""
        self._take(lesson, is_editing=False, is_unsaved=False)
        self.go_to(self.answers.stop - 1)

    def resume(self) -> None:
        """Take up the lesson that was open when the window closed, with the stage as it is."""
        settings = self._services.settings
        use, index = settings.get("lesson/use", _USES, ""), settings.text("lesson/stop")
        try:
            lesson = self._shelf.lesson_left_open()
        except PuzzleError:
            self._remember()
            return
        self._take(lesson, use != "taking", use == "unsaved", is_kept=True)
        self.index = next((n for n in range(self.last_index + 1) if str(n) == index), 0)
        if self.stop and not _can_go_on(self.stop, self._window.state()):
            self.go_to(self.index)
        else:
            self._begin_stop()

    def close(self) -> None:
        self._leave_stop()
        self.lesson, self.index = _NO_LESSON, 0
        self.is_editing = self.is_unsaved = False
        self._begin_stop()

    def go_to(self, index: int, afresh: bool = False) -> None:
        """The learner finds their code as they left it, unless they ask for the stop afresh."""
        self._leave_stop()
        self.index = min(max(index, 0), self.last_index)
        if stop := self.stop:
            state, written = stop.opening, self.answers.code
            if not afresh and not self.is_editing:
                state = replace(state, code=written.get(self.index + 1, state.code))
            known = [*written.values(), *(one.state.code for one in self.lesson.stops)]
            self._window.restore(state, known)
        self._begin_stop()

    def step(self, by: int) -> None:
        if 0 <= self.index + by <= self.last_index:
            self.go_to(self.index + by)

    def reset_stop(self) -> None:
        """Code that is being written stays, unless the task's puzzle is on the stage already."""
        self.go_to(self.index, afresh=self.trial is not None and self.trial.is_on_task)

    def start_afresh(self) -> None:
        self.go_to(0)
        self.answers = no_answers(self.lesson)
        self.go_to(0, afresh=True)

    def sign(self, learner: str) -> Answers:
        """The answers as they stand, under that name."""
        self._note_code()
        self._note(replace(self.answers, learner=learner))
        return self.answers

    def set_editing(self, is_editing: bool) -> None:
        self._take(self.lesson, is_editing, self.is_unsaved, is_kept=True)
        self.go_to(self.index)

    def edit(self, lesson: Lesson, index: int) -> None:
        """Take a changed lesson, and show that stop of it."""
        if len(lesson.stops) > MOST_STOPS:
            refusal = tr("A lesson must have from 1 to {most} stops.", most=MOST_STOPS)
            self._services.notices.tell(refusal)
        elif lesson.stops:
            self._take(lesson, is_editing=True, is_unsaved=True)
            self.go_to(index)
        else:
            self.close()

    def move_stop(self, by: int) -> None:
        if (stop := self.stop) and 0 <= (index := self.index + by) < len(self.lesson.stops):
            self.edit(self.lesson.spliced(self.index, 1).spliced(index, 0, stop), index)

    def delete_stop(self) -> None:
        self.edit(self.lesson.spliced(self.index, 1), self.index)

    def note_saved(self, lesson: Lesson) -> None:
        self.is_unsaved &= lesson != self.lesson
        self._remember()

    def _take(
        self, lesson: Lesson, is_editing: bool, is_unsaved: bool, is_kept: bool = False
    ) -> None:
        self._leave_stop()
        self.lesson, self.is_editing, self.is_unsaved = lesson, is_editing, is_unsaved
        self._player = self._services.progress.player
        kept = self._shelf.answers_to(lesson, self._player)
        self.answers = no_answers(lesson) if is_editing else kept
        if not is_kept:
            self._attempt(lambda: self._shelf.keep_lesson(lesson))

    def _follow_player(self) -> None:
        if self.is_open and not self.is_editing and self._player != self._services.progress.player:
            self._take(self.lesson, False, self.is_unsaved, is_kept=True)
            self.go_to(self.answers.stop - 1)

    def _begin_stop(self) -> None:
        self.mark = None
        if (stop := self.stop) and stop.task:
            self.trial = self._window.tab.trial(stop)
            self.trial.marked.connect(self._take_mark)
        if self.is_open:
            self._note(replace(self.answers, stop=self.index + 1))
        self._remember()
        self.moved.emit()

    def _leave_stop(self) -> None:
        self._note_code()
        if self.trial:
            self.trial.close()
            self.trial = None

    def _take_mark(self, mark: Mark) -> None:
        number, attempt = self.index + 1, Attempt(mark.given, bool(mark.is_right))
        is_repeat = mark.words is None and self.answers.attempts[number][-1:] == (attempt,)
        if mark.is_right is not None and mark.counts and not is_repeat:
            self._note(self.answers.with_attempt(number, attempt))
            self._note_code()
        self.mark = mark if mark.words else self.mark
        self.changed.emit()

    def _note_code(self) -> None:
        if self.trial and (code := self.trial.code) is not None:
            self._note(self.answers.with_code(self.index + 1, code))

    def _note(self, answers: Answers) -> None:
        self.answers = answers
        if not self.is_editing:
            self._attempt(lambda: self._shelf.keep_answers(answers, self._player))

    def _remember(self) -> None:
        use = "unsaved" if self.is_unsaved else "editing" if self.is_editing else "taking"
        self._services.settings.set("lesson/use", use if self.is_open else "")
        self._services.settings.set("lesson/stop", self.index)
        self.changed.emit()

    def _attempt(self, write: Callable[[], None]) -> None:
        try:
            write()
        except PuzzleError as error:
            if not self._has_warned:
                self._has_warned = True
                text = tr(
                    "The lesson lasts only until the window closes. {why}", why=explain(error)
                )
                self._services.notices.insist(text)


def _can_go_on(stop: Stop, state: State) -> bool:
    """Whether the stop makes sense in that state. A question on the next step needs its own."""
    wanted, task = stop.state, stop.task
    if task and (task.asks_for_step or (wanted.mode, wanted.method) != (state.mode, state.method)):
        return False
    return wanted.puzzle == state.puzzle
