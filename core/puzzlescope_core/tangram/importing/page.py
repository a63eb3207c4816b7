"""What the readers hand on."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial

import numpy as np
import shapely
from shapely import LineString, Polygon

from puzzlescope_core.tangram.importing.projection import Matrix, mapped
from puzzlescope_core.work import Work


@dataclass(frozen=True)
class Linework:
    """The separate shapes of a vector file."""

    polygons: Sequence[Polygon] = ()
    """What each of them fills."""
    lines: Sequence[LineString] = ()
    """The lines of those that fill nothing."""
    clips: Sequence[LineString] = ()
    """The edges of clips and masks, which are not drawn themselves."""
    pen: float = 0.0
    """The usual width of a stroke."""
    y_down: bool = False
    as_drawn: Sequence[Polygon] = ()
    """The polygons before any was mended, or joined to another."""

    def moved(self, matrix: Matrix) -> "Linework":
        polygons, lines, clips = (
            shapely.transform(np.array(shapes, object), partial(mapped, matrix)).tolist()
            for shapes in (self.polygons, self.lines, self.clips)
        )
        return Linework(polygons, lines, clips, self.pen * abs(matrix[0, 0]), self.y_down)


@dataclass(frozen=True)
class Page:
    """What a person would see."""

    pixels: np.ndarray
    """Bytes by row, column and channel: grey, RGB, or RGB multiplied by a fourth, its opacity."""
    to_source: Matrix
    """From pixels to the file's own coordinates."""
    linework: Linework = field(default_factory=Linework)
    """In pixels. It is believed only where the pixels agree."""
    picture_size: tuple[int, int] | None = None
    """Only a picture has one."""
    closer: Callable[[], "Page"] | None = None
    """If this is only a glimpse, draws it in full."""

    def in_full(self) -> "Page":
        return self.closer() if self.closer else self

    @property
    def size(self) -> tuple[int, int]:
        return self.pixels.shape[1], self.pixels.shape[0]


Pages = list[Callable[[], Work[Page]]]
"""Each is drawn when called, so that only one need be held."""
