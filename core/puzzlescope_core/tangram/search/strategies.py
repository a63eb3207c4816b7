"""Three ways of deciding what to try next. Each looks at what remains and makes a plan.

At a corner sharper than 180°, every layout has exactly one piece with a corner there and an edge
along the corner's first side. So a strategy that tries all such pieces at any one corner misses
no layout and finds none twice.
"""

from enum import Enum, StrEnum, auto
from typing import NamedTuple

from puzzlescope_core.tangram.geometry.region import Cavity, Corner
from puzzlescope_core.tangram.model.pieces import Placement
from puzzlescope_core.tangram.search.remainder import Remainder


class Strategy(StrEnum):
    TIGHTEST = "tightest"
    BOTTOM_LEFT = "bottom-left"
    FIRST_CAVITY = "first-cavity"

    @property
    def complete(self) -> bool:
        """Whether it finds every layout."""
        return self is not Strategy.FIRST_CAVITY


class Reason(Enum):
    """Why a piece is taken back."""

    LAYOUT_FOUND = auto()
    NOTHING_FITS = auto()
    AREA_CANNOT_BE_MADE = auto()
    PIECES_LEFT_OVER = auto()
    ALL_TRIED = auto()


class Plan(NamedTuple):
    """Where to go on, the placements to try there, and the reason for leaving afterwards."""

    reason: Reason
    cavity: Cavity | None = None
    corner: Corner | None = None
    choices: tuple[Placement, ...] = ()


def plan_for(remainder: Remainder, strategy: Strategy, area_test: bool) -> Plan:
    if not remainder.cavities:
        return Plan(Reason.LAYOUT_FOUND if remainder.is_layout else Reason.PIECES_LEFT_OVER)
    if area_test and (cavity := remainder.cavity_of_impossible_area()):
        return Plan(Reason.AREA_CANNOT_BE_MADE, cavity)
    return _PLANNERS[strategy](remainder)


def tightest(remainder: Remainder) -> Plan:
    """Fill the corner with the fewest fits."""
    best = remainder.geometry.tightest(remainder.sharp_corners, remainder.stock)
    if best is None:  # only a tolerance can leave a cavity with no sharp corner
        return Plan(Reason.NOTHING_FITS, remainder.cavities[0])
    (cavity, corner), fits = best
    return _plan(cavity, corner, fits)


def bottom_left(remainder: Remainder) -> Plan:
    """Fill the first cavity's bottom-left corner. The other cavities wait their turn."""
    cavity = remainder.cavities[0]
    corner = cavity.corners[0]
    return _plan(cavity, corner, tuple(remainder.fits_at((cavity, corner))))


def first_cavity(remainder: Remainder) -> Plan:
    """Try each kind of piece at each corner of the first cavity, and forget the other cavities."""
    return _plan(remainder.cavities[0], None, tuple(remainder.fits_anywhere()))


_PLANNERS = {
    Strategy.TIGHTEST: tightest,
    Strategy.BOTTOM_LEFT: bottom_left,
    Strategy.FIRST_CAVITY: first_cavity,
}


def attempts(plan: Plan, remainder: Remainder) -> list[Placement]:
    """All that was tried in making a plan, in order: its choices, and the misfits between them."""
    if plan.cavity is None or plan.reason is Reason.AREA_CANNOT_BE_MADE:
        return []
    if plan.corner is None:
        return list(remainder.tries_anywhere())
    return list(remainder.geometry.tries_at(plan.cavity, plan.corner, remainder.stock))


def _plan(cavity: Cavity, corner: Corner | None, fits: tuple[Placement, ...]) -> Plan:
    return Plan(Reason.ALL_TRIED if fits else Reason.NOTHING_FITS, cavity, corner, fits)
