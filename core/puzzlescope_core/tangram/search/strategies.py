"""Three ways of deciding what to try next. Each looks at what remains and makes a plan.

At a corner sharper than 180°, every layout has exactly one piece with a corner there and an edge
along the corner's first side. So a strategy that tries all such pieces at any one corner misses
no layout and finds none twice.
"""

from collections.abc import Callable
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from puzzlescope_core.tangram.geometry.region import Cavity, Corner
from puzzlescope_core.tangram.model.pieces import Placement, Stock
from puzzlescope_core.tangram.search.placing import fewest_fits
from puzzlescope_core.tangram.search.remainder import Remainder, geometry_of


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


def tightest(remainder: Remainder) -> Plan:
    """Fill the corner with the fewest fits, unless some cavity's area cannot be made."""
    cavities, stock = remainder
    for cavity in cavities:
        if not geometry_of(cavity).area_can_be_made(cavity, stock):
            return Plan(Reason.AREA_CANNOT_BE_MADE, cavity)
    best = fewest_fits(remainder.sharp_corners, remainder.fits_at)
    if best is None:
        return _no_room_left(stock)
    (cavity, corner), fits = best
    return _plan(cavity, corner, fits)


def bottom_left(remainder: Remainder) -> Plan:
    """Fill the first cavity's bottom-left corner. The other cavities wait their turn."""
    cavities, stock = remainder
    if not cavities:
        return _no_room_left(stock)
    cavity = cavities[0]
    corner = cavity.corners[0]
    return _plan(cavity, corner, tuple(remainder.fits_at((cavity, corner))))


def first_cavity(remainder: Remainder) -> Plan:
    """Try each kind of piece at each corner of the first cavity, and forget the other cavities."""
    cavities, stock = remainder
    if not cavities:
        return _no_room_left(stock)
    cavity = cavities[0]
    return _plan(cavity, None, tuple(geometry_of(cavity).fits_anywhere(cavity, stock)))


PLANNERS: dict[Strategy, Callable[[Remainder], Plan]] = {
    Strategy.TIGHTEST: tightest,
    Strategy.BOTTOM_LEFT: bottom_left,
    Strategy.FIRST_CAVITY: first_cavity,
}


def advance(strategy: Strategy, remainder: Remainder, plan: Plan, choice: Placement) -> Remainder:
    """What the strategy still has in mind after making one of its plan's choices."""
    assert plan.cavity is not None
    if not strategy.complete:
        remainder = Remainder((plan.cavity,), remainder.stock)
    return remainder.after(plan.cavity, choice)


def attempts(plan: Plan, stock: Stock) -> list[Placement]:
    """All that was tried in making a plan, in order: its choices, and the misfits between them."""
    cavity, corner = plan.cavity, plan.corner
    if cavity is None or plan.reason is Reason.AREA_CANNOT_BE_MADE:
        return []
    if corner is None:
        return geometry_of(cavity).tries_anywhere(cavity, stock)
    return geometry_of(cavity).tries_at(cavity, corner, stock)


def _no_room_left(stock: Stock) -> Plan:
    return Plan(Reason.PIECES_LEFT_OVER if stock else Reason.LAYOUT_FOUND)


def _plan(cavity: Cavity, corner: Corner | None, fits: tuple[Placement, ...]) -> Plan:
    return Plan(Reason.ALL_TRIED if fits else Reason.NOTHING_FITS, cavity, corner, fits)
