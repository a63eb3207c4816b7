"""`puzzlescope code`: a complete program around one of the textbook's functions."""

import sys
from argparse import Namespace
from typing import TYPE_CHECKING

from puzzlescope.cli.output import UsageError
from puzzlescope.narration.source import Language

if TYPE_CHECKING:
    from puzzlescope_core.tangram import Figure


def run(options: Namespace) -> int:
    sys.stdout.write(_hanoi(options) if options.puzzle == "hanoi" else _tangram(options))
    return 0


def _hanoi(options: Namespace) -> str:
    from puzzlescope.hanoi.program import program
    from puzzlescope_core.hanoi import Puzzle, solve

    solution = solve(Puzzle(options.discs, options.pegs, options.rule), options.method)
    return program(solution.puzzle, solution.method, Language(options.language))


def _tangram(options: Namespace) -> str:
    from puzzlescope.tangram.program import program
    from puzzlescope_core.tangram import Search

    return program(Search(chosen_figure(options), options.strategy, area_test=options.area_test))


def chosen_figure(options: Namespace) -> "Figure":
    from puzzlescope.cli.figure_input import only_figure
    from puzzlescope.cli.pieces import chosen_set

    source = only_figure(options.figure, chosen_set(options.pieces) if options.pieces else None)
    if source.figure is None:
        raise source.refusal or UsageError("No figure was found.")
    return source.figure
