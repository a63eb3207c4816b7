"""`puzzlescope code tangram`: a complete program around one of the textbook's functions."""

import sys
from argparse import Namespace

from puzzlescope.cli.output import UsageError
from puzzlescope.cli.tangram.figure_input import only_figure
from puzzlescope.cli.tangram.pieces import chosen_set
from puzzlescope.tangram.program import program
from puzzlescope_core.tangram import Figure, Search


def run(options: Namespace) -> int:
    search = Search(chosen_figure(options), options.strategy, area_test=options.area_test)
    sys.stdout.write(program(search))
    return 0


def chosen_figure(options: Namespace) -> Figure:
    source = only_figure(options.figure, chosen_set(options.pieces) if options.pieces else None)
    if source.figure is None:
        raise source.refusal or UsageError("No figure was found.")
    return source.figure
