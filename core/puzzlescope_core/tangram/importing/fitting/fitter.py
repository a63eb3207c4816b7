"""How a set of pieces is matched to outlines, and within what budget of work."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from puzzlescope_core.tangram.importing.fitting.judging import Match
from puzzlescope_core.tangram.importing.fitting.targets import Target
from puzzlescope_core.tangram.model.piece_sets import PieceSet
from puzzlescope_core.work import Work


@dataclass
class Budget:
    """Work is counted in pieces tried, so that a verdict never depends on the machine's speed."""

    tries: int = 3000
    gave_up: bool = False
    """Whether a search with another set than a tangram was cut short."""


class Fitter(NamedTuple):
    pieces: PieceSet
    fitting: Callable[[list[Target], Budget], Work[Match | None]]
    """The figure, as yet unnamed, that best matches any of the rival outlines of one thing."""
    exact_match: Callable[[Target], Match | None]
    has_eighths: bool
    """Whether all angles are multiples of 45°. Pieces are recognised, and slants told, by those."""
