"""The puzzles and their solvers, with no Qt.

The public API is what `__all__` lists here and in `hanoi`, `tangram` and `tangram.importing`.
Every other module and name is private.
"""

from puzzlescope_core.errors import PuzzleError

__all__ = ["PuzzleError"]
