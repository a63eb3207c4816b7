"""`puzzlescope code hanoi`: a complete program around one of the textbook's functions."""

import sys
from argparse import Namespace

from puzzlescope.hanoi.program import program
from puzzlescope.narration.source import Language
from puzzlescope_core.hanoi import Puzzle, solve


def run(options: Namespace) -> int:
    solution = solve(Puzzle(options.discs, options.pegs, options.rule), options.method)
    sys.stdout.write(program(solution.puzzle, solution.method, Language(options.language)))
    return 0
