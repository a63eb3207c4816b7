"""Recognising which drawn pieces are equal, and giving each kind a name and a colour."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import count, cycle
from math import sqrt
from string import ascii_uppercase
from typing import Any

from puzzlescope_core.errors import PuzzleError
from puzzlescope_core.tangram.geometry.rings import (
    Ring,
    is_turned_copy,
    points_of,
    ring_area,
    ring_of,
)
from puzzlescope_core.tangram.model.piece_sets import PIECE_SETS, PieceSet
from puzzlescope_core.tangram.model.pieces import Piece, Stock
from puzzlescope_core.tangram.model.set_file import read_set, written

_LETTERS = [*ascii_uppercase, *(f"A{letter}" for letter in ascii_uppercase)]
_COLOURS = (  # Okabe and Ito's seven, and then others that differ from them in lightness too
    *("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#f0e442", "#d55e00", "#56b4e9", "#882255"),
    *("#a6dba0", "#5e4fa2", "#f7c9a9", "#8c6d31", "#c9c2ee", "#7f8c99", "#b3e5fc", "#1b5e20"),
    *("#fff6c2", "#a50f15", "#9aa832", "#e0e0e0"),
)


def set_of(
    name: str,
    rings: list[Ring],
    alike: float,
    tolerance: float,
    may_scale: bool = True,
    rounding: float = 0,
) -> tuple[PieceSet, Stock]:
    """The set that has these pieces, and which of its kinds each is.

    A drawing of a built-in set takes its names, its colours and its precise corners.
    """
    for pieces in (
        *PIECE_SETS.values(),
        replace(_lettered(rings, alike, tolerance), rounding=rounding),
    ):
        scale = sqrt(pieces.area / sum(map(ring_area, rings))) if may_scale else 1
        scaled = [ring_of([point * scale for point in points_of(ring)]) for ring in rings]
        if len(rings) == len(pieces.stock) and (document := _as_set(scaled, pieces, alike * scale)):
            # Going through a file's form makes it the very set that it will be once saved.
            found = read_set(document | {"name": name})
            kinds = (_kind_of(ring, found.stock, alike * scale) for ring in scaled)
            return found, tuple(filter(None, kinds))
    raise PuzzleError("Some pieces are too nearly alike to tell whether they are equal.")


def _as_set(rings: list[Ring], pieces: PieceSet, alike: float) -> dict[str, Any] | None:
    """The set as a file has it, noting the pieces drawn face down. None if it is another set."""
    kinds = [_kind_of(ring, pieces.stock, alike) for ring in rings]
    if Counter(kinds) != Counter(pieces.stock):
        return None
    places = {kind: count(pieces.stock.index(kind)) for kind in pieces.stock}
    face_down = frozenset(
        next(places[kind])
        for kind, ring in zip(kinds, rings, strict=True)
        if kind and not is_turned_copy(ring, kind.ring, alike)
    )
    return written(replace(pieces, face_down=face_down))


def _kind_of(ring: Ring, stock: Sequence[Piece], alike: float) -> Piece | None:
    return next((kind for kind in dict.fromkeys(stock) if kind.is_congruent(ring, alike)), None)


def _lettered(rings: list[Ring], alike: float, tolerance: float) -> PieceSet:
    stock: list[Piece] = []
    labels = zip(_LETTERS, cycle(_COLOURS))
    for ring in sorted(rings, key=lambda ring: -round(ring_area(ring), 6)):
        kind = _kind_of(ring, stock, alike)
        if kind is None:
            left, low = min(v.at.real for v in ring), min(v.at.imag for v in ring)
            outline = tuple((at.real - left, at.imag - low) for at in points_of(ring))
            letter, colour = next(labels)
            kind = Piece(letter, outline, colour)
        stock.append(kind)
    return PieceSet("", tuple(sorted(stock, key=stock.index)), tolerance)
