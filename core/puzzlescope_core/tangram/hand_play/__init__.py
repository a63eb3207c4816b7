"""Laying pieces by hand. `__all__` is what the app may use."""

from puzzlescope_core.tangram.hand_play.advice import Advice, advise, index_of, layouts_with
from puzzlescope_core.tangram.hand_play.correction import Mend, correction, mend_for, mirror_image
from puzzlescope_core.tangram.hand_play.coverage import covers, overhang, overlaps
from puzzlescope_core.tangram.hand_play.difficulty import difficulty
from puzzlescope_core.tangram.hand_play.flush import bearing, resting
from puzzlescope_core.tangram.hand_play.grid import Cell, Grid, grid_of_part, grid_of_set
from puzzlescope_core.tangram.hand_play.landing import landing

__all__ = [
    "Advice",
    "Cell",
    "Grid",
    "Mend",
    "advise",
    "bearing",
    "correction",
    "covers",
    "difficulty",
    "grid_of_part",
    "grid_of_set",
    "index_of",
    "landing",
    "layouts_with",
    "mend_for",
    "mirror_image",
    "overhang",
    "overlaps",
    "resting",
]
