"""What a program is to do, and how it is to be run and read. The program changes none of this."""

from collections.abc import Sequence
from dataclasses import dataclass

from puzzlescope_core.hanoi import Puzzle

SIZE_GAP = "{discs}"
"""Stands for the number of discs in an answer or a call."""

USUAL_SIZES = range(1, 7)


@dataclass(frozen=True)
class Task:
    puzzle: Puzzle
    """Its discs are what the program's own run gets, if it asks."""
    sizes: Sequence[int] = ()
    """The sizes to try after that, if they are not the usual ones."""
    target: str = ""
    """The peg on which the tower must end. With none, any other peg than the first will do."""
    is_recursive: bool = False
    needs_code: bool = False
    """Whether what a program printed is no answer, however right it is."""


@dataclass(frozen=True)
class Reading:
    """In a job, whatever is None is proposed. In a report, whatever is None was not needed."""

    format: str | None = None
    answers: Sequence[str] | None = None
    call: str | None = None
