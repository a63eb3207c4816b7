"""Watching a learner's own Hanoi."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from puzzlescope.common.i18n import tr, tr_noop
from puzzlescope.hanoi.narration.my_run import MyHanoiNarrator
from puzzlescope.hanoi.program import program as our_program
from puzzlescope.hanoi.watch.run_options import HanoiOptions
from puzzlescope.hanoi.watch.skeletons import skeleton
from puzzlescope.narration.source import Language
from puzzlescope.playback.recorded import RecordedScript
from puzzlescope.tab_parts.my_code.mode import MyCodeMode
from puzzlescope.tab_parts.my_code.page import Starter
from puzzlescope.tab_parts.services import Services
from puzzlescope.widgets.controls import Choice
from puzzlescope_core.hanoi import Method, Puzzle
from puzzlescope_core.learner.hanoi.job import HanoiJob
from puzzlescope_core.learner.hanoi.report import HanoiReport
from puzzlescope_core.learner.hanoi.task import Task
from puzzlescope_core.learner.launching import Job
from puzzlescope_core.learner.source import Program


class MyHanoi(MyCodeMode[HanoiReport]):
    def __init__(
        self,
        services: Services,
        chosen: Callable[[], Puzzle],
        tools: Sequence[QWidget],
        method: Choice[Any],
    ) -> None:
        self._chosen, self._options = chosen, HanoiOptions()
        starters = {
            tr_noop("A skeleton"): Starter(partial(skeleton, "python")),
            tr_noop("A skeleton in Java"): Starter(partial(skeleton, "java")),
            tr_noop("A skeleton in C"): Starter(partial(skeleton, "c")),
            tr_noop("A skeleton in C++"): Starter(partial(skeleton, "c++")),
            tr_noop("A skeleton in JavaScript"): Starter(partial(skeleton, "javascript")),
            tr_noop("Our recursive code"): Starter(lambda: _ours(chosen(), Method.RECURSIVE), True),
            tr_noop("Our iterative code"): Starter(
                lambda: _ours(Puzzle(3), Method.ITERATIVE), True
            ),
        }
        super().__init__(services, "hanoi", method, starters, self._options)
        self.tools = *tools, method, self.run_button, self.status, self.predict

    def job_for(self, program: Program) -> HanoiJob:
        return HanoiJob(program, Task(self._chosen()))

    def with_options(self, job: Job[HanoiReport]) -> HanoiJob:
        assert isinstance(job, HanoiJob)
        return replace(job, reading=self._options.reading)

    def language_to_run(self) -> str | None:
        return self.code.language

    def narrator_of(
        self, script: RecordedScript[HanoiReport], job: Job[HanoiReport]
    ) -> MyHanoiNarrator:
        return MyHanoiNarrator(script, job.program.source)

    def invitation(self) -> str:
        return tr(
            "Write a program that prints each move, and press Run. "
            "It may be in Python, Java, C, C++ or JavaScript."
        )

    def picture_name(self) -> str:
        return "my-hanoi"


def _ours(puzzle: Puzzle, method: Method) -> str:
    """It asks for the discs, so that it follows the slider."""
    functions, _, call = our_program(puzzle, method, Language.PYTHON).rpartition("\n\n")
    return f"{functions}\n\n{call.replace(str(puzzle.discs), 'int(input())', 1)}"
