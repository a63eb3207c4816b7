"""What the app may use of this package, beyond the public API."""

from puzzlescope_core.hanoi.iterative import circle
from puzzlescope_core.hanoi.paths import Guide, most_discs_guided
from puzzlescope_core.hanoi.recursive import (
    Call,
    body,
    detour,
    frame_stewart,
    length,
    recipe,
)
from puzzlescope_core.hanoi.rules import MOST_DISCS, PEG_NAMES
from puzzlescope_core.hanoi.solution import Activation, Stack, Step, milestones, tower_of
from puzzlescope_core.hanoi.trace import (
    Frame,
    Line,
    LineKind,
    line_of,
    lines_after,
    lines_before,
    variables,
    waiting_line,
)

__all__ = [
    "MOST_DISCS",
    "PEG_NAMES",
    "Activation",
    "Call",
    "Frame",
    "Guide",
    "Line",
    "LineKind",
    "Stack",
    "Step",
    "body",
    "circle",
    "detour",
    "frame_stewart",
    "length",
    "line_of",
    "lines_after",
    "lines_before",
    "milestones",
    "most_discs_guided",
    "recipe",
    "tower_of",
    "variables",
    "waiting_line",
]
