"""Recognising which drawn pieces are equal, and giving each kind a name and a colour."""

from itertools import cycle
from math import sqrt
from string import ascii_uppercase

from puzzlescope_core.tangram.geometry.rings import Ring, coincide, mirrored, points_of, ring_area
from puzzlescope_core.tangram.model.pieces import PIECE_SETS, Piece, PieceSet

_LETTERS = [*ascii_uppercase, *(f"A{letter}" for letter in ascii_uppercase)]
_COLOURS = (  # Okabe and Ito's seven, and then others that differ from them in lightness too
    *("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#f0e442", "#d55e00", "#56b4e9", "#882255"),
    *("#a6dba0", "#5e4fa2", "#f7c9a9", "#8c6d31", "#c9c2ee", "#7f8c99", "#b3e5fc", "#1b5e20"),
    *("#fff6c2", "#a50f15", "#9aa832", "#e0e0e0"),
)


def kinds_of(rings: list[Ring], pieces: PieceSet, alike: float) -> list[Piece | None]:
    """Which piece of the set each ring is, at whatever scale gives them the same area."""
    scale, kinds = sqrt(pieces.area / sum(map(ring_area, rings))), dict.fromkeys(pieces.stock)
    return [next((k for k in kinds if _congruent(ring, scale, k, alike)), None) for ring in rings]


def as_built_in(rings: list[Ring], alike: float) -> PieceSet | None:
    """A drawing of a built-in set takes its names, its colours and its precise corners."""
    for pieces in PIECE_SETS.values():
        if len(pieces.stock) == len(rings):
            kinds = kinds_of(rings, pieces, alike)
            if all(kinds.count(kind) == pieces.stock.count(kind) for kind in pieces.stock):
                return pieces
    return None


def as_new(rings: list[Ring], alike: float, tolerance: float) -> PieceSet:
    stock: list[Piece] = []
    labels = zip(_LETTERS, cycle(_COLOURS))
    for ring in sorted(rings, key=lambda ring: -round(ring_area(ring), 6)):
        kind = next((one for one in stock if _congruent(ring, 1, one, alike)), None)
        if kind is None:
            left, low = min(v.at.real for v in ring), min(v.at.imag for v in ring)
            outline = tuple((at.real - left, at.imag - low) for at in points_of(ring))
            letter, colour = next(labels)
            kind = Piece(letter, outline, colour)
        stock.append(kind)
    return PieceSet("", tuple(sorted(stock, key=stock.index)), tolerance)


def _congruent(ring: Ring, scale: float, piece: Piece, alike: float) -> bool:
    longest = max(ring, key=lambda side: side.length)
    ours = [(point - longest.at) / longest.way * scale for point in points_of(ring)]
    return len(ring) == len(piece.ring) and any(
        coincide(ours, [(at - side.at) / side.way for at in points_of(other)], alike * scale)
        for other in (piece.ring, mirrored(piece.ring))
        for side in other
    )
