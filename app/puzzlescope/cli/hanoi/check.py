"""The task that `check hanoi` sets."""

from argparse import Namespace
from collections.abc import Callable

from puzzlescope_core.hanoi import Puzzle
from puzzlescope_core.learner.hanoi import class_task
from puzzlescope_core.learner.hanoi.job import HanoiJob
from puzzlescope_core.learner.hanoi.task import Reading
from puzzlescope_core.learner.source import Program


def jobs_for(options: Namespace) -> Callable[[Program], HanoiJob]:
    sizes = () if options.discs is None else class_task.read_sizes(options.discs)
    variant = Puzzle(1, options.pegs, options.rule)
    reading = Reading(options.format, options.input, options.call)
    return class_task.jobs_for(variant, sizes, options.target, options.recursive, reading)
