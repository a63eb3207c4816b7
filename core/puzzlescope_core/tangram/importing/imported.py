"""What comes of an import."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import sqrt
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from puzzlescope_core.errors import PuzzleError
from puzzlescope_core.tangram.importing.polygons import repaired
from puzzlescope_core.tangram.importing.projection import Matrix
from puzzlescope_core.tangram.importing.readers.grid_readings import GridReading
from puzzlescope_core.tangram.model.figure import Figure, Spot

Projection = tuple[float, ...]
"""A 3 × 3 matrix, row by row."""

_UNSCALED = 0.001  # rounding changes an area by about this much, and a missing cell by more


def projection_of(matrix: Matrix) -> Projection:
    return tuple(matrix.ravel().tolist())


class Registration(NamedTuple):
    """Where the drawing lies in its source.

    It has an origin, and a unit along each of its axes, in a plane that is seen square on.
    """

    origin: Spot = (0.0, 0.0)
    across: float = 1.0
    up: float = 1.0
    view: Projection = (1, 0, 0, 0, 1, 0, 0, 0, 1)
    """From that plane to the source."""

    def to_source(self, spot: Spot) -> Spot:
        x, y = self.origin[0] + spot[0] * self.across, self.origin[1] + spot[1] * self.up
        a, b, c, d, e, f, g, h, i = self.view
        depth = g * x + h * y + i
        return (a * x + b * y + c) / depth, (d * x + e * y + f) / depth

    def to_drawing(self, shape: BaseGeometry) -> BaseGeometry:
        """From the plane."""
        return repaired(shapely.transform(shape, lambda at: (at - self.origin) / self[1:3]))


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
    """The picture or page, upright and reduced, as a PNG."""
    size: tuple[int, int] | None = None
    """A picture's full upright size, in pixels."""
    registration: Registration = field(default_factory=Registration)
    page: int = 1
    warning: PuzzleError | None = None
    """Why the figure's finest details, and so its counts, may be off."""
    doubt: PuzzleError | None = None
    """Why this shape may be no figure at all, although the pieces cover it."""
    keeps_size: bool = False
    """Whether it was given in the pieces' own units, as a text grid or a saved figure is."""
    reading: PuzzleError | None = None
    """What a text grid was read as."""

    @property
    def is_sure(self) -> bool:
        return self.figure is not None and self.doubt is None

    @property
    def is_blurred(self) -> bool:
        """Whether the picture is too small to show the finest steps that decide a count."""
        return self.warning is not None and not self.exact

    @property
    def scale(self) -> float:
        """By what the source was multiplied to give the figure."""
        origin, east, north = (complex(*self.to_source(at)) for at in ((0, 0), (1, 0), (0, 1)))
        return 1 / sqrt(abs(((east - origin).conjugate() * (north - origin)).imag))

    def scaling(self, of_pieces: float = 1.0) -> PuzzleError | None:
        """A note, if it was scaled otherwise than the drawing of its pieces was.

        A tangram's figure has no size of its own, and gets none.
        """
        scale = self.scale / of_pieces
        if (
            self.keeps_size
            or not self.figure
            or self.figure.pieces.is_tangram
            or abs(scale - 1) < _UNSCALED
        ):
            return None
        spots = (spot for loop in self.figure.outline for spot in loop)
        width, height = ((max(axis) - min(axis)) / of_pieces for axis in zip(*spots, strict=True))
        return PuzzleError(
            "The figure was scaled by {scale} to have the pieces' area, and now measures "
            "{width} × {height}.",
            scale=f"{scale:.4g}",
            width=f"{width:.4g}",
            height=f"{height:.4g}",
        )

    @property
    def bending(self) -> PuzzleError | None:
        """A note, if an outline had to be changed by more than its rounding."""
        if self.exact or self.size or self.mismatch < _UNSCALED:
            return None
        return PuzzleError(
            "The outline was bent to fit the pieces, by {percent}% of its area. "
            "The count is for the bent figure.",
            percent=f"{100 * self.mismatch:.1f}",
        )

    def to_source(self, spot: Spot) -> Spot:
        """Where a spot of the figure's drawing lies in the source."""
        return self.registration.to_source(spot)


class Preview(NamedTuple):
    png: bytes
    to_source: Projection
    """From its pixels."""


class Contents(NamedTuple):
    """All that was found in a file."""

    figures: list[Imported]
    """In reading order. With none to be seen, there is one refusal."""
    previews: dict[int, Preview]
    """By page number. An outline has none."""
    is_stored: bool = False
    """Whether the file brings its own set, as a figure file or a text grid does."""
    readings: Sequence[GridReading] = ()
    """For a text grid: all the ways in which it can be read."""
    grid: bytes = b""
    """Its text."""


class Selection(NamedTuple):
    """Where a person says that a figure is."""

    page: int
    corners: tuple[Spot, ...]
    """Of something that is really a rectangle, clockwise, in the source's coordinates."""
