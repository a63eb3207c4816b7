"""Watching a learner's own Hanoi."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtWidgets import QWidget

from puzzlescope.common.i18n import tr, tr_noop
from puzzlescope.hanoi.narration.my_run import MyHanoiNarrator
from puzzlescope.hanoi.program import program as our_program
from puzzlescope.hanoi.watch.run_options import HanoiOptions
from puzzlescope.narration.source import Language
from puzzlescope.playback.recorded import RecordedScript
from puzzlescope.tab_parts.my_code.mode import MyCodeMode
from puzzlescope.tab_parts.services import Services
from puzzlescope.widgets.controls import Choice
from puzzlescope_core import PuzzleError
from puzzlescope_core.hanoi import Method, Puzzle
from puzzlescope_core.hanoi.state import HanoiState
from puzzlescope_core.learner.hanoi.job import HanoiJob
from puzzlescope_core.learner.hanoi.report import HanoiReport
from puzzlescope_core.learner.hanoi.task import Task
from puzzlescope_core.learner.launching import Job
from puzzlescope_core.learner.source import Program, language_of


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
            tr_noop("A skeleton"): _skeleton,
            tr_noop("Our recursive code"): lambda: _ours(chosen(), Method.RECURSIVE),
            tr_noop("Our iterative code"): lambda: _ours(Puzzle(3), Method.ITERATIVE),
        }
        super().__init__(services, "hanoi", method, starters, self._options)
        self.tools = *tools, method, self.run_button, self.status, self.predict

    def job_for(self, program: Program) -> HanoiJob:
        return HanoiJob(program, Task(self._chosen()), self._options.reading)

    def language_of(self, source: str) -> str | None:
        path = self.code.draft.path
        return language_of(source, path.suffix if path else "")

    def narrator_of(
        self, script: RecordedScript[HanoiReport], job: Job[HanoiReport]
    ) -> MyHanoiNarrator:
        return MyHanoiNarrator(script, job.program.source)

    def objection_for(self, state: HanoiState) -> PuzzleError | None:
        if state.discs in self.script.report.sizes:
            return None
        return PuzzleError("That solves another tower. This one has {n} discs.", n=state.discs)

    def invitation(self) -> str:
        return tr(
            "Write Python that prints each move, and press Run. "
            "For any other language, paste what your program printed."
        )

    def picture_name(self) -> str:
        return "my-hanoi"


def _skeleton() -> str:
    return f"""\
def hanoi(n, source, target, via):
    # {tr("Move n discs from source to target.")}
    # {tr("Print each move, like this:")}
    print(source, "->", target)


hanoi(int(input()), "a", "c", "b")
"""


def _ours(puzzle: Puzzle, method: Method) -> str:
    """It asks for the discs, so that it follows the slider."""
    functions, _, call = our_program(puzzle, method, Language.PYTHON).rpartition("\n\n")
    return f"{functions}\n\n{call.replace(str(puzzle.discs), 'int(input())', 1)}"
