"""Runs a learner's program where it can do no harm, records what it does, and judges that.

job       a program with its task, which the marker carries out in a process of its own
order     what to do in one run of the program: the answers to type, the size to give
event     a call beginning, a line about to run, or a call having returned to its caller
record    every event of one run, and all that was printed
verdict   what is to be said of the program
report    a verdict with the record, moves or placements of the run that the stage shows

`__all__` here, in `hanoi` and in `tiler` is what the app may use.
"""

from puzzlescope_core.learner.launching import (
    PATIENCE_SECONDS,
    Inbox,
    Job,
    marker_command,
    packed,
    prepare,
    run_and_wait,
)
from puzzlescope_core.learner.printed import PrintedLine, whole_lines
from puzzlescope_core.learner.processes import child_environment, end_group
from puzzlescope_core.learner.record import Record
from puzzlescope_core.learner.report import Need, Outcome, Report, Verdict
from puzzlescope_core.learner.source import (
    Program,
    language_of,
    program_in,
    read_program,
    source_bytes,
)

__all__ = [
    "PATIENCE_SECONDS",
    "Inbox",
    "Job",
    "Need",
    "Outcome",
    "PrintedLine",
    "Program",
    "Record",
    "Report",
    "Verdict",
    "child_environment",
    "end_group",
    "language_of",
    "marker_command",
    "packed",
    "prepare",
    "program_in",
    "read_program",
    "run_and_wait",
    "source_bytes",
    "whole_lines",
]
