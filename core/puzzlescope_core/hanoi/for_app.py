"""What the app may use of this package, beyond the public API."""

from puzzlescope_core.hanoi.iterative import circle
from puzzlescope_core.hanoi.paths import Guide, most_discs_guided
from puzzlescope_core.hanoi.recursive import (
    Call,
    Recipe,
    body,
    detour,
    direct,
    frame_stewart,
    length,
    recipe,
)
from puzzlescope_core.hanoi.rules import MOST_DISCS, PEG_NAMES
from puzzlescope_core.hanoi.solution import Activation, Stack, Step, milestones

__all__ = [
    "MOST_DISCS",
    "PEG_NAMES",
    "Activation",
    "Call",
    "Guide",
    "Recipe",
    "Stack",
    "Step",
    "body",
    "circle",
    "detour",
    "direct",
    "frame_stewart",
    "length",
    "milestones",
    "most_discs_guided",
    "recipe",
]
