"""Runs a learner's program in a child process, records what it does, and judges that.

job       a program with its puzzle, which the child carries out
event     a call beginning, a line about to run, or a call having returned to its caller
record    every event of one run, and all that was printed
verdict   what is to be said of the run
report    a record with its verdict, and the moves or placements that the stage shows

`__all__` here, in `hanoi` and in `tiler` is what the app may use.
"""

from puzzlescope_core.learner.launching import (
    CHILD_ARGUMENT,
    Inbox,
    Job,
    child_command,
    child_environment,
    end_child,
    packed,
    patience,
    run_and_wait,
)
from puzzlescope_core.learner.printed import PrintedLine, whole_lines
from puzzlescope_core.learner.record import Outcome, Record, Report, Verdict
from puzzlescope_core.learner.source import read_source, text_of

__all__ = [
    "CHILD_ARGUMENT",
    "Inbox",
    "Job",
    "Outcome",
    "PrintedLine",
    "Record",
    "Report",
    "Verdict",
    "child_command",
    "child_environment",
    "end_child",
    "packed",
    "patience",
    "read_source",
    "run_and_wait",
    "text_of",
    "whole_lines",
]
