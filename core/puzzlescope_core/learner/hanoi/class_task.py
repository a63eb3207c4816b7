"""The task that a teacher sets for many programs, in the window or on the command line."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

from puzzlescope_core.errors import PuzzleError
from puzzlescope_core.hanoi import Puzzle
from puzzlescope_core.learner.hanoi.formats import Format
from puzzlescope_core.learner.hanoi.job import HanoiJob
from puzzlescope_core.learner.hanoi.task import Reading, Task
from puzzlescope_core.learner.source import Program

_OWN_SIZE = 3


def read_sizes(text: str) -> range:
    ends = re.fullmatch(r"\s*(\d{1,9})\s*(?:[-–]\s*(\d{1,9})\s*)?", text)
    if not ends or not (sizes := range(int(ends[1]), int(ends[2] or ends[1]) + 1)):
        raise PuzzleError("“{text}” is not a size, or sizes such as 1-6.", text=text)
    return sizes


def jobs_for(
    variant: Puzzle, sizes: Sequence[int], target: str, is_recursive: bool, reading: Reading
) -> Callable[[Program], HanoiJob]:
    """Raise a PuzzleError for a size or a format that there cannot be."""
    for size in (*sizes[:1], *sizes[-1:]):
        Puzzle(size)
    if reading.format is not None:
        Format(reading.format)
    own_size = min(sizes, key=lambda size: abs(size - _OWN_SIZE), default=_OWN_SIZE)
    task = Task(replace(variant, discs=own_size), list(sizes), target, is_recursive)
    return lambda program: HanoiJob(program, task, reading, is_watched=False)
