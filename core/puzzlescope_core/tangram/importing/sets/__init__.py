"""Sets of pieces from drawings, and figures for any set. `__all__` is what the app may use."""

from puzzlescope_core.tangram.importing.sets.boards import (
    cell_figure,
    has_square_cells,
    reading_board,
)
from puzzlescope_core.tangram.importing.sets.cutting import inner_spot
from puzzlescope_core.tangram.importing.sets.drawn_set import DrawnSet, cut_set, drawn_set
from puzzlescope_core.tangram.importing.sets.set_reading import reading_set
from puzzlescope_core.tangram.importing.sets.settling import settling

__all__ = [
    "DrawnSet",
    "cell_figure",
    "cut_set",
    "drawn_set",
    "has_square_cells",
    "inner_spot",
    "reading_board",
    "reading_set",
    "settling",
]
