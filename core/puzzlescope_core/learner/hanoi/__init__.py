"""A learner's Tower of Hanoi, judged by the moves that it prints."""

from puzzlescope_core.learner.hanoi.job import HanoiJob
from puzzlescope_core.learner.hanoi.judging import HanoiReport

__all__ = ["HanoiJob", "HanoiReport"]
