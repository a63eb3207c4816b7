"""What the examiner needs of a language, and how Python gives it."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Protocol

from puzzlescope_core.learner.hanoi import supplies
from puzzlescope_core.learner.hanoi.runs import HanoiOrder, HanoiRun
from puzzlescope_core.learner.modules_beside import modules_beside
from puzzlescope_core.learner.running.runner import Runner
from puzzlescope_core.learner.source import Program


class Runs(Protocol):
    """Makes the runs of one program, in whatever language it is."""

    is_confined: bool
    reads_arguments: bool

    def run(
        self, order: HanoiOrder, kind: type[HanoiRun], on_preview: Callable[[HanoiRun], object]
    ) -> HanoiRun: ...

    def calls_to_try(self, pegs: int) -> Iterator[str]:
        """Yield calls of a function that nothing calls."""


class PythonRuns:
    def __init__(self, program: Program, runner: Runner) -> None:
        self._program, self._runner, self.is_confined = program, runner, runner.is_confined
        self._modules = modules_beside(program)
        self.reads_arguments = supplies.reads_arguments(program.source)

    def run(
        self, order: HanoiOrder, kind: type[HanoiRun], on_preview: Callable[[HanoiRun], object]
    ) -> HanoiRun:
        return self._runner.run(replace(order, modules=self._modules), kind, on_preview)

    def calls_to_try(self, pegs: int) -> Iterator[str]:
        return supplies.calls_of_unused_function(self._program.source, pegs)
