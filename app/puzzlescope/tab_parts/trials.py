"""Marking a stop's task, as the learner does it with the window's real controls."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple, Protocol

from PySide6.QtCore import QObject, Signal

from puzzlescope.common.i18n import explain, tr
from puzzlescope.common.whole_numbers import read_number
from puzzlescope.narration.question import Answer
from puzzlescope.playback.solver_thread import Run
from puzzlescope.tab_parts.mode import Mode
from puzzlescope.tab_parts.my_code.mode import MyCodeMode
from puzzlescope.tab_parts.services import Services
from puzzlescope.tab_parts.watch_mode import WatchMode
from puzzlescope_core import PuzzleError
from puzzlescope_core.learner.launching import Job
from puzzlescope_core.learner.report import Outcome, Verdict
from puzzlescope_core.learner.slips import SLIP
from puzzlescope_core.learner.source import Program
from puzzlescope_core.lessons.answers import GUESSES
from puzzlescope_core.lessons.answers import Result as LessonResult
from puzzlescope_core.lessons.exercises import job_for_stop
from puzzlescope_core.lessons.lesson import CHOICE, NUMBER, WORDS, Stop
from puzzlescope_core.lessons.questions import questions_about
from puzzlescope_core.state import State
from puzzlescope_core.work import Result, Work

_WORDS_AFTER = re.compile(r"(?<=\d)(\s*[^\W\d])*[\s.。]*$")  # as in "15 moves"


class TrialTab(Protocol):
    """What a trial needs of the tab that it is done in."""

    services: Services
    mode: Mode

    def state(self) -> State: ...


class Mark(NamedTuple):
    is_right: bool | None
    """None for a remark, which is no attempt."""
    words: Callable[[], str] | None = str
    """Worded when they are shown, to follow a change of language. With None, nothing is said."""
    given: str = ""
    explains: bool = False
    """Whether the answer is out, so that the lesson's explanation may follow a wrong one too."""
    counts: bool = True
    """Running the code that the lesson gave is no attempt, though it fails."""
    earns_hint: bool = True
    """Its first run earns none, so that the learner may find the fault."""
    names_cause: bool = False
    """Whether the words say it all, so that the lesson's general hint would only mislead."""
    code: str | None = None
    """What was run for it."""
    result: LessonResult | None = None
    evidence: str = ""
    """These two are as in an `Attempt`."""


class Trial(QObject):
    """It is made once the tab is in the stop's state."""

    marked = Signal(object)

    takes_number = takes_words = False
    misses = 0
    """At this task, earlier visits included."""
    has_check = False
    """Whether the learner says when an answer is ready."""

    def __init__(self, tab: TrialTab, stop: Stop) -> None:
        super().__init__()
        assert stop.task is not None
        self.tab, self.stop, self.task = tab, stop, stop.task
        self._setting = self._present_setting()
        self._job: Run | None = None

    @property
    def is_on_task(self) -> bool:
        """The controls stay alive, so the learner may have gone on to another puzzle."""
        return self._present_setting() == self._setting

    @property
    def code(self) -> str | None:
        """What the learner has written for it."""
        return None

    def check(self, typed: str) -> None:
        """The learner has pressed Check."""

    def close(self) -> None:
        self.tab.services.solver.cancel(self._job)
        self.blockSignals(True)
        self._setting = None
        self.deleteLater()

    def think(self, work: Work[Result], on_done: Callable[[Result], object]) -> None:
        solver = self.tab.services.solver
        solver.cancel(self._job)
        self._job = solver.submit(
            work, on_done=on_done, on_error=lambda error: self.remark(lambda: explain(error))
        )

    def remark(self, words: Callable[[], str]) -> None:
        self.marked.emit(Mark(None, words))

    def say_it_is_astray(self) -> None:
        self.remark(lambda: tr("This is not the task's puzzle. Reset brings that back."))

    def refuse_solvers_work(self) -> None:
        def words() -> str:
            return tr("That was the solver's work. Press Reset, and try it yourself.")

        self.marked.emit(Mark(False, words, "solve from here"))

    def _present_setting(self) -> object:
        state = self.tab.state()
        return state.puzzle, state.mode, state.method, "area_test" in state.switches


def teachers_trial(tab: TrialTab, stop: Stop) -> Trial | None:
    """Return the trial for a question that is the same in every puzzle and mode, if it is one."""
    assert stop.task is not None
    kinds = {NUMBER: NumberTrial, CHOICE: ChoiceTrial, WORDS: WordsTrial}
    return kinds[stop.task.kind](tab, stop) if stop.task.kind in kinds else None


def watch_trial(tab: TrialTab, stop: Stop) -> Trial:
    assert stop.task is not None
    if isinstance(tab.mode, MyCodeMode):
        return CodeTrial(tab, stop, tab.mode)
    return StepTrial(tab, stop) if stop.task.asks_for_step else NumberTrial(tab, stop)


class StepTrial(Trial):
    """Predict's own question about the next step."""

    def __init__(self, tab: TrialTab, stop: Stop) -> None:
        super().__init__(tab, stop)
        assert isinstance(tab.mode, WatchMode)
        self._player, self._quiz, self._has_asked = tab.mode.player, tab.mode.quiz, False
        self._quiz.given.connect(self._take)
        self._player.stepped.connect(self._ask_once_there)
        self._ask_once_there()

    @property
    def _is_there(self) -> bool:
        return self._player.step.number == self.stop.state.step and self.is_on_task

    def _ask_once_there(self) -> None:
        if not self._has_asked and self._player.is_settled and self._is_there:
            self._has_asked = True
            self._player.step_by(1)

    def _take(self, answer: Answer, place: int) -> None:
        if self._is_there and answer.objection:
            self._quiz.allow_another_try()
            self.marked.emit(Mark(False, _not_that_one, answer.text, evidence=str(place)))
        elif self._is_there:
            self.marked.emit(Mark(True, given=answer.text, evidence=str(place)))


def _not_that_one() -> str:
    return tr("Not that one: see why under the stage, and choose again.")


class NumberTrial(Trial):
    """A number about the stop's own state, whatever the learner has played since."""

    takes_number = has_check = True

    def check(self, typed: str) -> None:
        try:
            given = read_number(_WORDS_AFTER.sub("", typed))
        except PuzzleError:
            self.remark(lambda: tr("Type a whole number, and then press Check."))
            return
        if self.task.number:
            quantity = questions_about(self.stop.state).numbers[self.task.number]
            self.think(quantity.value_in(self.stop.state), partial(self._compare, given))
        else:
            self._compare(given, self.task.answer or 0)

    def _compare(self, given: int, right: int) -> None:
        is_right = given == right
        self.misses += not is_right
        is_out = not is_right and self.misses >= GUESSES

        def words() -> str:
            if is_out:
                return tr("The answer is {n}.", n=f"{right:,}")
            if given < right:
                return tr("It is more than {n}.", n=f"{given:,}")
            return tr("It is less than {n}.", n=f"{given:,}")

        shown = LessonResult.SHOWN if is_out else None
        self.marked.emit(
            Mark(is_right, str if is_right else words, str(given), is_out, result=shown)
        )


class ChoiceTrial(Trial):
    def check(self, typed: str) -> None:
        """`typed` is the option's number."""
        is_right = typed == str(self.task.answer)
        self.marked.emit(Mark(is_right, str if is_right else lambda: tr("Not that one."), typed))


class WordsTrial(Trial):
    """Nothing marks these but the teacher."""

    takes_words = has_check = True

    def check(self, typed: str) -> None:
        def words() -> str:
            return tr("Your words are kept with your answers.")

        if typed.strip():
            self.marked.emit(Mark(False, words, typed.strip(), True, result=LessonResult.WRITTEN))
        else:
            self.remark(lambda: tr("Write a few words first."))


class CodeTrial(Trial):
    """Each run of code that the learner has changed is an attempt."""

    def __init__(self, tab: TrialTab, stop: Stop, mode: MyCodeMode[Any]) -> None:
        super().__init__(tab, stop)
        self._mode, self._has_run = mode, False
        mode.job_of_lesson = self._job_for
        mode.judged.connect(self._take)
        mode.started.connect(self._forget_mark)
        mode.code.took_our_code.connect(self._note_shown)

    @property
    def code(self) -> str:
        return self._mode.source

    def close(self) -> None:
        super().close()
        self._mode.job_of_lesson = lambda _: None

    def _job_for(self, program: Program) -> Job[Any] | None:
        return job_for_stop(self.stop, program) if self.is_on_task else None

    def _forget_mark(self) -> None:
        self.remark(str)

    def _note_shown(self) -> None:
        def words() -> str:
            return tr("This is our code, so the task will count as shown, and not as right.")

        if self.is_on_task:
            self.marked.emit(Mark(False, words, "our code", result=LessonResult.SHOWN))

    def _take(self, verdict: Verdict) -> None:
        is_right, code = verdict.outcome is Outcome.SOLVED, self._mode.source_run

        is_slip = verdict.mistake == SLIP

        def words() -> str:
            """The stage has all of the verdict, so this takes only what the learner must act on."""
            first, *rest = map(explain, verdict.sentences)
            if is_right:
                return first if self.task.how_many else ""
            is_told_whole = is_slip or verdict.outcome in (Outcome.ERROR, Outcome.OFF_TASK)
            return (
                tr("{first} {then}", first=first, then=rest[-1])
                if rest and is_told_whole
                else first
            )

        if self.is_on_task:
            is_own = code != self.stop.state.code
            earns_hint, self._has_run = is_own or self._has_run, True
            mark = Mark(is_right, words, verdict.outcome.value, code=code, names_cause=is_slip)
            self.marked.emit(mark._replace(counts=is_right or is_own, earns_hint=earns_hint))
        else:
            self.say_it_is_astray()
