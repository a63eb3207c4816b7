"""Hanoi's moves as text."""

from collections.abc import Iterator
from functools import cache
from itertools import islice
from typing import BinaryIO

from puzzlescope.export.spec import ExportSpec, Format, Progress, size_of
from puzzlescope_core.hanoi import Solution

MOST_MOVES_IN_A_FILE = 100_000_000  # 700 MB

_LINES_AT_A_TIME = 8192


def move_lines(solution: Solution, numbers: range) -> Iterator[str]:
    """Those moves as text, one a line, some thousands at a time."""
    moves, line_of = solution.moves(numbers.start - 1), cache(lambda move: f"{move}\n")
    for first in range(numbers.start, numbers.stop, _LINES_AT_A_TIME):
        yield "".join(map(line_of, islice(moves, min(_LINES_AT_A_TIME, numbers.stop - first))))


def moves_spec(solution: Solution) -> ExportSpec:
    def write(file: BinaryIO, numbers: range) -> Progress:
        for batch, text in enumerate(move_lines(solution, numbers)):
            file.write(text.encode())
            yield batch * _LINES_AT_A_TIME / size_of(numbers)

    text = Format(write, MOST_MOVES_IN_A_FILE, sample=24)
    return ExportSpec(
        f"hanoi-{solution.puzzle.discs}", {"txt": text}, range(1, solution.length + 1)
    )
