"""A learner's tiler, which is written against the textbook's `Space`."""

from puzzlescope_core.learner.tiler.job import TilerJob
from puzzlescope_core.learner.tiler.report import Deed, Placements, TilerReport

__all__ = ["Deed", "Placements", "TilerJob", "TilerReport"]
