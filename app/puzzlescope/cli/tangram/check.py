"""The task that `check tangram` sets."""

from argparse import Namespace
from collections.abc import Callable

from puzzlescope.cli.tangram.code import chosen_figure
from puzzlescope_core.learner.source import Program
from puzzlescope_core.learner.tiler.job import TilerJob, tiler_jobs
from puzzlescope_core.tangram import figure_to_json


def jobs_for(options: Namespace) -> Callable[[Program], TilerJob]:
    return tiler_jobs(figure_to_json(chosen_figure(options)))
