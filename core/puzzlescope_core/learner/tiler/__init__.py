"""A learner's tiler, which is written against the textbook's `Space`."""

from puzzlescope_core.learner.runs import Deed
from puzzlescope_core.learner.tiler.job import TilerJob
from puzzlescope_core.learner.tiler.report import Placements, TilerReport

__all__ = ["Deed", "Placements", "TilerJob", "TilerReport"]
