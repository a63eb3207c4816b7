"""The numbers behind a failed area test: what is to be filled, and what the pieces can make."""

from typing import NamedTuple

from puzzlescope_core.tangram import Piece
from puzzlescope_core.tangram.search import Node

_FINENESS = 100_000


class Shortfall(NamedTuple):
    area: float
    below: float | None
    """The nearest smaller area that some of the unused pieces make."""
    above: float | None


def shortfall(node: Node, unit: float) -> Shortfall:
    """Of the cavity that failed the test. `unit` is measured as a piece's area is."""
    remainder, cavity = node.remainder, node.plan.cavity
    assert cavity is not None
    sample: Piece = remainder.figure.pieces.stock[0]
    area = cavity.area * sample.area / remainder.geometry.area_of(sample) / unit
    sums = 1  # bit n is set if some of the pieces make n steps of the fineness
    for piece in remainder.stock:
        sums |= sums << round(piece.area / unit * _FINENESS)
    wanted = round(area * _FINENESS)
    smaller, larger = sums & ((1 << wanted) - 1), sums >> wanted
    below = smaller.bit_length() - 1
    above = wanted + (larger & -larger).bit_length() - 1
    return Shortfall(
        area, below / _FINENESS if below > 0 else None, above / _FINENESS if larger else None
    )
