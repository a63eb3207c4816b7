"""Laying pieces by hand. `__all__` is what the app may use."""

from puzzlescope_core.tangram.hand_play.advice import Advice, advise, index_of
from puzzlescope_core.tangram.hand_play.coverage import covers, outside, overlaps
from puzzlescope_core.tangram.hand_play.difficulty import difficulty
from puzzlescope_core.tangram.hand_play.flush import bearing, resting

__all__ = [
    "Advice",
    "advise",
    "bearing",
    "covers",
    "difficulty",
    "index_of",
    "outside",
    "overlaps",
    "resting",
]
