"""What the areas, angles and edges of the unused pieces can add up to."""

from collections.abc import Iterable
from functools import lru_cache
from math import ceil, floor, pi

from puzzlescope_core.tangram.geometry.merging import Patch
from puzzlescope_core.tangram.geometry.rings import ring_area
from puzzlescope_core.tangram.model.pieces import Piece, Stock

_STEPS = 1 << 15
_STOCKS_REMEMBERED = 4096  # at 4 kB for each measure


class Sums:
    """The sums up to `most` of at most one value from each piece, as the bits of an integer.

    A value is rounded both down and up, so a true sum is never missed, and the size is the same
    however irrational the values are.
    """

    def __init__(self, pieces: Iterable[Iterable[float]], most: float) -> None:
        self._scale, self._most = _STEPS / most, most
        every, bits = (2 << _STEPS) - 1, 1
        for values in pieces:
            more = 0
            for shift in {floor(value * self._scale) for value in values}:
                more |= bits << shift
            bits = (bits | more | more << 1) & every
        self._bytes = bits.to_bytes(_STEPS // 8 + 1, "little")

    def has(self, value: float, slack: float) -> bool:
        """False only if no sum is within `slack` of the value."""
        if value + slack >= self._most:
            return True
        low, high = (
            max(floor((value - slack) * self._scale), 0),
            ceil((value + slack) * self._scale),
        )
        bits = int.from_bytes(self._bytes[low >> 3 : (high >> 3) + 1], "little") >> (low & 7)
        return high >= 0 and bits & (2 << high - low) - 1 != 0


def has_makeable_area(patch: Patch, stock: Stock, tolerance: float) -> bool:
    rim = sum(vertex.length for ring in patch for vertex in ring)
    return _area_sums(stock).has(sum(map(ring_area, patch)), 2 * rim * tolerance)


@lru_cache(_STOCKS_REMEMBERED)
def _area_sums(stock: Stock) -> Sums:
    return Sums(([piece.area] for piece in stock), 1 + 1.1 * sum(piece.area for piece in stock))


@lru_cache(_STOCKS_REMEMBERED)
def angle_sums(stock: Stock) -> Sums:
    return Sums(([v.angle for v in piece.ring if v.angle < pi] for piece in stock), pi)


@lru_cache(_STOCKS_REMEMBERED)
def edge_sums(stock: Stock, most: float, tolerance: float) -> Sums:
    return Sums((_spans(piece, tolerance) for piece in stock), most)


@lru_cache(maxsize=512)
def _spans(piece: Piece, tolerance: float) -> frozenset[float]:
    """How much of one side it can line. A concave piece may have several edges on one line."""
    spans: set[float] = set()
    for side in piece.ring:
        sums = {side.length}
        for other in piece.ring:
            ends = (other.at - side.at, other.at + other.way * other.length - side.at)
            if other is not side and all(
                abs((end / side.way).imag) < 3 * tolerance for end in ends
            ):
                sums |= {total + other.length for total in sums}
        spans |= sums
    return frozenset(spans)
