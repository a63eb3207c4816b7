"""What a puzzle gives the dialog that marks a class."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from puzzlescope_core.learner.launching import Job
from puzzlescope_core.learner.report import Report
from puzzlescope_core.learner.source import Program
from puzzlescope_core.state import State


class ClassTask(QWidget):
    """The task's options."""

    def jobs_for(self, state: State) -> Callable[[Program], Job[Report]]:
        """Return what makes each job on that state's puzzle, or raise a PuzzleError."""
        raise NotImplementedError

    def many_who_made(self, mistake: str, learners: int) -> str | None:
        """Word a group with one of the puzzle's own mistakes, such as "7 have no base case"."""
        return None
