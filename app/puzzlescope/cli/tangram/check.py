"""The task that `check tangram` sets."""

from argparse import Namespace
from collections.abc import Callable

from puzzlescope.cli.output import UsageError
from puzzlescope.cli.tangram.code import chosen_figure
from puzzlescope_core.learner.source import PYTHON, Program
from puzzlescope_core.learner.tiler.job import TilerJob
from puzzlescope_core.tangram import figure_to_json


def jobs_for(options: Namespace) -> Callable[[Program], TilerJob]:
    figure = figure_to_json(chosen_figure(options))

    def job_for(program: Program) -> TilerJob:
        if program.language != PYTHON:
            raise UsageError("A tiler must be a Python file, with a name that ends in .py.")
        return TilerJob(program, figure)

    return job_for
