"""What a reader of any format hands on."""

from collections.abc import Iterable
from typing import NamedTuple

from shapely.geometry.base import BaseGeometry


class Sighting(NamedTuple):
    shapes: Iterable[BaseGeometry | None]
    """What the figure may be, likeliest first, with a None wherever it is safe to pause."""
    y_down: bool = False
    preview: bytes | None = None
    size: tuple[int, int] | None = None
    """Only a picture has one."""
