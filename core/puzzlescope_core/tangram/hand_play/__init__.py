"""Laying pieces by hand. `__all__` is what the app may use."""

from puzzlescope_core.tangram.hand_play.advice import Advice, advise
from puzzlescope_core.tangram.hand_play.coverage import covers, outside, overlaps
from puzzlescope_core.tangram.hand_play.flush import bearing, resting
from puzzlescope_core.tangram.hand_play.snapping import aligned, snapped

__all__ = [
    "Advice",
    "advise",
    "aligned",
    "bearing",
    "covers",
    "outside",
    "overlaps",
    "resting",
    "snapped",
]
