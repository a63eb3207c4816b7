"""What a reader of any format hands on."""

from collections.abc import Iterable
from typing import NamedTuple

from shapely.geometry.base import BaseGeometry

View = list[BaseGeometry]
"""Rival shapes for one figure, such as with and without its outline, likeliest first."""


class Candidates(NamedTuple):
    views: Iterable[View]
    """Each is tried only if nothing fits those before it. An empty one is a place to pause."""
    y_down: bool = False
    preview: bytes | None = None
    size: tuple[int, int] | None = None
    """Only a picture has one."""
    grain: float = 0.0
    """The size of the smallest detail that can be trusted."""
