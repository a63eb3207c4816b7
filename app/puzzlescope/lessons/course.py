"""The lesson that is open: which stop is shown, what was answered, and what a teacher changes."""

from collections.abc import Callable, Collection
from dataclasses import replace
from typing import Protocol

from PySide6.QtCore import QObject, Signal

from puzzlescope.common.i18n import tr
from puzzlescope.lessons.shelf import OpenLesson, Shelf, Use, no_answers
from puzzlescope.tab_parts.puzzle_tab import PuzzleTab
from puzzlescope.tab_parts.services import Services
from puzzlescope.tab_parts.trials import Mark, Trial, teachers_trial
from puzzlescope_core.lessons.answers import Answers, Attempt
from puzzlescope_core.lessons.lesson import MOST_STOPS, Lesson, Stop
from puzzlescope_core.puzzles import own_module
from puzzlescope_core.state import State

_NO_LESSON = Lesson({}, ())


class Window(Protocol):
    services: Services

    @property
    def tab(self) -> PuzzleTab: ...

    def state(self) -> State: ...

    def restore(self, state: State, given_code: Collection[str] = ()) -> None: ...

    def show_tab(self, key: str) -> None: ...


class Course(QObject):
    changed = Signal()
    leaving = Signal()
    """The stop's answer is about to be out of reach, so what is typed must be handed over."""
    moved = Signal()
    """Another stop is shown, or the same one afresh."""

    def __init__(self, window: Window) -> None:
        super().__init__()
        self._window, self._services = window, window.services
        self.shelf = Shelf(self._services)
        self.lesson, self.answers = _NO_LESSON, no_answers(_NO_LESSON)
        self.index = 0
        """Of the stop that is shown. One past the last is the learner's summary."""
        self.is_editing = self.is_unsaved = False
        self.trial: Trial | None = None
        self.mark: Mark | None = None
        """The latest that had something to say."""
        self._player = self._services.progress.player
        self._kept: OpenLesson | None = None
        self._code_seen: str | None = None
        """This stop's, as this window last read or wrote it."""
        self._services.progress.replaced.connect(self._follow_player)
        self._services.keepers += self._note_code, self.leaving.emit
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
        left = self._kept = self.shelf.left_open()
        if left is None or left.use is None:
            self._remember()
            return
        self._take(left.lesson, left.use != "taking", left.use == "unsaved")
        self.index = min(max(left.place, 0), self.last_index)
        if self.stop and not _can_go_on(self.stop, self._window.state()):
            self.go_to(self.index)
        else:
            self._begin_stop()

    def close(self) -> None:
        self._leave_stop()
        self.lesson, self.index = _NO_LESSON, 0
        self.is_editing = self.is_unsaved = False
        self._begin_stop()
        for tidy in self._services.after_lesson:
            tidy()

    def go_to(self, index: int, afresh: bool = False) -> None:
        """The learner finds their code as they left it, unless they ask for the stop afresh."""
        self._leave_stop()
        self.index = min(max(index, 0), self.last_index)
        if stop := self.stop:
            state, written = stop.opening, self._read_answers().latest_code
            if not afresh and not self.is_editing:
                state = replace(state, code=written.get(self.index + 1, state.code))
            given = [one.state.code for one in self.lesson.stops if one.state.code]
            self._window.restore(state, given)
        self._begin_stop()

    def step(self, by: int) -> None:
        if 0 <= self.index + by <= self.last_index:
            self.go_to(self.index + by)

    def reset_stop(self) -> None:
        """Code that is being written stays, unless the task's puzzle is on the stage already."""
        self.go_to(self.index, afresh=self.trial is not None and self.trial.is_on_task)

    def start_afresh(self) -> None:
        self.take_answers(no_answers(self.lesson))

    def take_answers(self, answers: Answers) -> None:
        """Make them the present player's. They need not be to the lesson that is open."""
        is_shown = (
            self.is_open and not self.is_editing and answers.checksum == self.answers.checksum
        )
        if is_shown:
            self._leave_stop()
        file = self.shelf.answers(answers, self._services.progress.player)
        file.change(self.shelf.replacing_with(answers))
        if is_shown:
            self.go_to(answers.stop - 1)

    def sign(self, learner: str) -> Answers:
        """Return the answers to hand in, under that name."""
        self.leaving.emit()
        self._note_code()
        self._note(lambda answers: replace(answers, learner=learner))
        return replace(self.answers, drafts={})

    def set_editing(self, is_editing: bool) -> None:
        self._take(self.lesson, is_editing, self.is_unsaved)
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

    def _take(self, lesson: Lesson, is_editing: bool, is_unsaved: bool) -> None:
        self._leave_stop()
        self.lesson, self.is_editing, self.is_unsaved = lesson, is_editing, is_unsaved
        self._player, self.answers = self._services.progress.player, no_answers(lesson)
        self._file = self.shelf.answers(self.answers, self._player, lesson.earlier)
        self._read_answers()

    def _read_answers(self) -> Answers:
        """Another window may have added to them."""
        if not self.is_editing:
            self.answers = self._file.read()
        return self.answers

    def _follow_player(self) -> None:
        if self.is_open and not self.is_editing and self._player != self._services.progress.player:
            self._take(self.lesson, False, self.is_unsaved)
            self.go_to(self.answers.stop - 1)

    def _begin_stop(self) -> None:
        self.mark = None
        if (stop := self.stop) and stop.task:
            trials = own_module("puzzlescope", stop.state.tab, "trials")
            tab = self._window.tab
            self.trial = teachers_trial(tab, stop) or trials.trial_for(tab, stop)
            self.trial.misses = len(self.answers.attempts[self.index + 1])
            self.trial.marked.connect(self._take_mark)
        if self.is_open:
            number = self.index + 1
            self._note(lambda answers: replace(answers, stop=number))
            self._code_seen = self.answers.latest_code.get(number)
        self._remember()
        self.moved.emit()

    def _leave_stop(self) -> None:
        self.leaving.emit()
        self._note_code()
        if self.trial:
            self.trial.close()
            self.trial = None

    def _take_mark(self, mark: Mark) -> None:
        number = self.index + 1
        attempt = Attempt(mark.given, bool(mark.is_right), mark.result, mark.evidence)
        is_repeat = mark.words is None and self.answers.attempts[number][-1:] == (attempt,)
        if mark.is_right is not None and mark.counts and not is_repeat:
            self._note_code()
            self._note(lambda answers: answers.with_attempt(number, attempt, mark.code))
            self._code_seen = mark.code
            self._note_code()  # it may have been edited during the run
        self.mark = mark if mark.words else self.mark
        self.changed.emit()

    def _note_code(self) -> None:
        """Code that another window has written for this stop goes to the drawer."""
        code = self.trial.code if self.trial else None
        if code is None or code == self._code_seen or self.stop is None:
            return
        number, puzzle, seen = self.index + 1, self.stop.state.tab, self._code_seen

        def change(answers: Answers) -> Answers:
            if (other := answers.latest_code.get(number)) and other not in (seen, code):
                self._services.drawer.put(puzzle, answers.lesson, other)
            return answers.with_code(number, code)

        self._note(change)
        self._code_seen = code

    def _note(self, change: Callable[[Answers], Answers]) -> None:
        self.answers = change(self.answers) if self.is_editing else self._file.change(change)

    def _remember(self) -> None:
        use: Use = "unsaved" if self.is_unsaved else "editing" if self.is_editing else "taking"
        now = OpenLesson(self.lesson, use, self.index) if self.is_open else None
        if now != self._kept:
            self._kept = now
            self.shelf.keep_open(now)
        self.changed.emit()


def _can_go_on(stop: Stop, state: State) -> bool:
    """Whether the stop makes sense in that state. A question on the next step needs its own."""
    wanted, task = stop.state, stop.task
    if task and (task.asks_for_step or (wanted.mode, wanted.method) != (state.mode, state.method)):
        return False
    return wanted.puzzle == state.puzzle
