"""Sets of pieces: the built-in ones, and the lattices that a set keeps to."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from math import degrees, remainder, sqrt
from typing import Any

from puzzlescope_assets import SET_NAMES, SETS
from puzzlescope_core.arguments import ArgumentError
from puzzlescope_core.tangram.geometry.lattice import (
    HALF_SQUARES,
    POINTS,
    SQUARES,
    TANGRAM,
    TRIANGLES,
    Lattice,
    laid_on,
    lattice_of,
)
from puzzlescope_core.tangram.geometry.rings import (
    FINE,
    points_of,
)
from puzzlescope_core.tangram.model.pieces import Piece, Stock

TANGRAM_PIECE_AREA = 16 / 7
SMALL_STEP = 15

_ROUNDING_IN_A_TOLERANCE = 1 / 25


@dataclass(frozen=True, eq=False)
class PieceSet:
    name: str
    stock: Stock = field(repr=False)
    tolerance: float = field(default=FINE, repr=False)
    """How far apart two points may be and count as one. It is 0 for the tangram's exact sets."""
    title: str = field(default="", repr=False)
    """A built-in set's name for people to read."""
    about: str = field(default="", repr=False)
    face_down: frozenset[int] = field(default=frozenset(), repr=False)
    """The places in the stock of pieces that were drawn as the mirror image of their kind."""
    two_sided: "PieceSet | None" = field(default=None, repr=False)
    """For a set whose pieces must stay face up: the same set without that rule."""
    rounding: float = field(default=0.0, repr=False)
    """The step that the corners were rounded to in its drawing, if they may have been."""

    @cached_property
    def area(self) -> float:
        """In small triangles."""
        return sum(piece.area for piece in self.stock)

    @property
    def is_tangram(self) -> bool:
        """Whether it is one of the three sets whose figures share a unit and a library."""
        return not self.tolerance

    @cached_property
    def lattices(self) -> tuple[Lattice, ...]:
        """Those that every piece lies on, the coarsest first. A figure is laid on one if it can."""
        if self.is_tangram:
            return (TANGRAM,)
        outlines = [points_of(piece.ring) for piece in dict.fromkeys(self.stock)]
        slack = self.tolerance * _ROUNDING_IN_A_TOLERANCE
        usual = (
            lattice
            for lattice in (SQUARES, TRIANGLES, HALF_SQUARES)
            if all(laid_on(lattice, [outline], slack) for outline in outlines)
        )
        if lattice := next(usual, None) or lattice_of(outlines, slack):
            # On a finer one, pieces can be slid against each other by part of a cell.
            finer = (1, sqrt(2), 2, 3) if lattice.cells == HALF_SQUARES.cells else (1, 2, 3)
            # With half squares, a sloping side is proved to be more than squares can line.
            halved = (
                [HALF_SQUARES.with_unit(lattice.unit)] if lattice.cells == SQUARES.cells else []
            )
            return *(lattice.with_unit(lattice.unit / times) for times in finer), *halved
        is_whole = all(at == complex(*POINTS.nearest(at)) for one in outlines for at in one)
        return (POINTS,) if is_whole and self.tolerance <= FINE else ()

    @cached_property
    def one_sided(self) -> "PieceSet":
        """The set with each piece held the way up that it was drawn."""
        if self.two_sided:
            return self
        held = [piece.one_sided[index in self.face_down] for index, piece in enumerate(self.stock)]
        return replace(self, stock=tuple(sorted(held, key=held.index)), two_sided=self)

    @cached_property
    def scale(self) -> float:
        """How many times larger across its pieces are than the tangram's."""
        return 1.0 if self.is_tangram else sqrt(self.area / len(self.stock) / TANGRAM_PIECE_AREA)

    @cached_property
    def turn_step(self) -> int:
        """In degrees: the largest turn of which every angle is a multiple, or else a small one."""
        slack = degrees(self.tolerance / self.scale) * 4 + 1e-6
        angles = {degrees(vertex.angle) for piece in self.stock for vertex in piece.ring}
        steps = 90, 60, 45, 36, 30, 18
        return next(
            (s for s in steps if all(abs(remainder(a, s)) < slack for a in angles)), SMALL_STEP
        )


def stock_of(entries: Iterable[dict[str, Any]], known: dict[str, Piece]) -> Stock:
    """The pieces that a set's file lists. Those whose names are `known` are shared."""
    stock: list[Piece] = []
    for entry in entries:
        outline = tuple((x, y) for x, y in entry["outline"])
        piece = known.setdefault(entry["name"], Piece(entry["name"], outline, entry["colour"]))
        stock += [piece] * entry["count"]
    return tuple(stock)


def _built_in(name: str) -> PieceSet:
    file = json.loads((SETS / f"{name}.json").read_bytes())
    stock = stock_of(file["pieces"], {} if file["tolerance"] else PIECES)
    return PieceSet(name, stock, file["tolerance"], file["title"], file["about"])


PIECES: dict[str, Piece] = {}
"""The kinds that the tangram's sets share."""

PIECE_SETS = {name: _built_in(name) for name in SET_NAMES}


def piece_set(pieces: PieceSet | str) -> PieceSet:
    """A set, given as itself or by its name."""
    if isinstance(pieces, str) and pieces in PIECE_SETS:
        return PIECE_SETS[pieces]
    if not isinstance(pieces, PieceSet):
        raise ArgumentError("pieces", f"one of {', '.join(map(repr, PIECE_SETS))}", pieces)
    return pieces
