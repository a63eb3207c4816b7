"""What comes of an import."""

from dataclasses import dataclass, field
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from puzzlescope_core.errors import PuzzleError
from puzzlescope_core.tangram.model.figure import Figure, Spot


class Registration(NamedTuple):
    """Where the drawing lies in its source: its origin, and a unit along each of its axes."""

    origin: Spot = (0.0, 0.0)
    across: float = 1.0
    up: float = 1.0

    def to_source(self, spot: Spot) -> Spot:
        return self.origin[0] + spot[0] * self.across, self.origin[1] + spot[1] * self.up

    def to_drawing(self, shape: BaseGeometry) -> BaseGeometry:
        return shapely.transform(shape, lambda points: (points - self.origin) / self[1:])


@dataclass(frozen=True)
class Imported:
    figure: Figure | None
    """None when the source was read but nothing fits it."""
    refusal: PuzzleError | None = None
    """When there is no figure: what was seen, and what to try."""
    exact: bool = False
    """Whether the figure is the source itself, so that having no layout is a proof."""
    mismatch: float = 0.0
    """Where the figure and what was seen differ, as a share of the latter's area."""
    outline: list[list[Spot]] = field(default_factory=list, repr=False)
    """Loops of what was seen, in the source's coordinates, to be filled by the even-odd rule."""
    y_down: bool = False
    preview: bytes | None = field(default=None, repr=False)
    """A picture, upright and reduced, as a PNG."""
    size: tuple[int, int] | None = None
    """A picture's full upright size, in pixels."""
    registration: Registration = field(default_factory=Registration)

    def to_source(self, spot: Spot) -> Spot:
        """Where a spot of the figure's drawing lies in the source."""
        return self.registration.to_source(spot)
