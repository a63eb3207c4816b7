"""`puzzlescope hanoi`."""

import sys
from argparse import Namespace
from collections.abc import Iterator
from typing import TYPE_CHECKING

from puzzlescope.cli.output import UsageError, save, with_progress
from puzzlescope.export.spec import ExportSpec, size_of
from puzzlescope.hanoi.export.moves import move_lines, moves_spec
from puzzlescope.shell.launch import start_without_display
from puzzlescope_core.deferred import deferred
from puzzlescope_core.hanoi import Method, Puzzle, Solution, shortest_path, solve

if TYPE_CHECKING:
    import puzzlescope.cli.hanoi.pictures as hanoi_pictures
else:
    hanoi_pictures = deferred("puzzlescope.cli.hanoi.pictures")


def run(options: Namespace) -> int:
    solution = _solution(options)
    first = 1 if options.start is None else options.start
    if not 1 <= first <= max(solution.length, 1):
        raise UsageError("--start must be from 1 to {last}.", last=max(solution.length, 1))
    stop = solution.length + 1
    numbers = range(first, stop if options.limit is None else min(stop, first + options.limit))
    if options.count:
        print(solution.length)
    if options.out:
        save(_spec(solution, first, options), options.out, numbers)
    elif not options.count:
        with_progress(_print_moves(solution, numbers))
    return 0


def _solution(options: Namespace) -> Solution:
    puzzle = Puzzle(options.discs, options.pegs, options.rule)
    if options.source is None and options.goal is None:
        return solve(puzzle, options.method)
    if not puzzle.is_classic or options.method != Method.RECURSIVE:
        raise UsageError(
            "--from and --to need three pegs, the classic rule and the recursive method."
        )
    start = puzzle.start if options.source is None else puzzle.read_position(options.source)
    goal = puzzle.goal if options.goal is None else puzzle.read_position(options.goal)
    return shortest_path(start, goal)


def _print_moves(solution: Solution, numbers: range) -> Iterator[float | None]:
    printed = 0
    for text in move_lines(solution, numbers):
        sys.stdout.write(text)
        printed += text.count("\n")
        if not sys.stdout.isatty():
            yield printed / size_of(numbers)


def _spec(solution: Solution, first: int, options: Namespace) -> ExportSpec:
    text = moves_spec(solution)
    if options.out.suffix.lower() == ".txt":
        return text
    start_without_display()

    return text._replace(
        formats={**text.formats, **hanoi_pictures.picture_formats(solution, first, options)}
    )
