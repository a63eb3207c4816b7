"""The task that `check hanoi` sets."""

from argparse import Namespace
from collections.abc import Callable

from puzzlescope_core.hanoi import Puzzle
from puzzlescope_core.learner.hanoi.formats import Format
from puzzlescope_core.learner.hanoi.job import HanoiJob
from puzzlescope_core.learner.hanoi.task import Reading, Task
from puzzlescope_core.learner.source import Program

_OWN_SIZE = 3


def jobs_for(options: Namespace) -> Callable[[Program], HanoiJob]:
    sizes = options.discs or ()
    for size in (*sizes[:1], *sizes[-1:]):
        Puzzle(size)  # refuses a size that there cannot be
    if options.format is not None:
        Format(options.format)
    own_size = min(sizes, key=lambda size: abs(size - _OWN_SIZE), default=_OWN_SIZE)
    puzzle = Puzzle(own_size, options.pegs, options.rule)
    task = Task(puzzle, list(sizes), options.target, options.recursive)
    reading = Reading(options.format, options.input, options.call)
    return lambda program: HanoiJob(program, task, reading, is_watched=False)
