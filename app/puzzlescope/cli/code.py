"""`puzzlescope code`: a complete program around one of the textbook's functions."""

import sys
from argparse import Namespace
from typing import TYPE_CHECKING

from puzzlescope.cli.output import UsageError
from puzzlescope.narration.source import Language
from puzzlescope_core.deferred import deferred

if TYPE_CHECKING:
    import puzzlescope.cli.figure_input as figure_input
    import puzzlescope.cli.pieces as pieces
    import puzzlescope.hanoi.program as hanoi_program
    import puzzlescope.tangram.program as tangram_program
    import puzzlescope_core.hanoi as core_hanoi
    import puzzlescope_core.tangram as core_tangram
else:
    figure_input = deferred("puzzlescope.cli.figure_input")
    pieces = deferred("puzzlescope.cli.pieces")
    hanoi_program = deferred("puzzlescope.hanoi.program")
    tangram_program = deferred("puzzlescope.tangram.program")
    core_hanoi = deferred("puzzlescope_core.hanoi")
    core_tangram = deferred("puzzlescope_core.tangram")


def run(options: Namespace) -> int:
    sys.stdout.write(_hanoi(options) if options.puzzle == "hanoi" else _tangram(options))
    return 0


def _hanoi(options: Namespace) -> str:
    solution = core_hanoi.solve(
        core_hanoi.Puzzle(options.discs, options.pegs, options.rule), options.method
    )
    return hanoi_program.program(solution.puzzle, solution.method, Language(options.language))


def _tangram(options: Namespace) -> str:
    return tangram_program.program(
        core_tangram.Search(chosen_figure(options), options.strategy, area_test=options.area_test)
    )


def chosen_figure(options: Namespace) -> "core_tangram.Figure":
    source = figure_input.only_figure(
        options.figure, pieces.chosen_set(options.pieces) if options.pieces else None
    )
    if source.figure is None:
        raise source.refusal or UsageError("No figure was found.")
    return source.figure
