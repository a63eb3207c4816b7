"""The length by which people state how large a set's pieces are."""

from math import dist
from typing import NamedTuple

from puzzlescope.common.i18n import tr
from puzzlescope.tangram.names import piece_name
from puzzlescope_core.tangram.model.piece_sets import PieceSet

_USUAL_LEG = 25


class Measure(NamedTuple):
    kind: str
    """One of leg, square and side."""
    length: float
    """In the pieces' own units."""
    usual: int
    """In millimetres. Any set's pieces then come out about as large as a tangram's."""
    piece: str = ""

    def meaning(self) -> str:
        if self.kind == "leg":
            return tr("A small triangle's leg, in millimetres")
        if self.kind == "square":
            return tr("A square's side, in millimetres")
        return tr("The longest side of the {piece}, in millimetres", piece=self.piece)

    def statement(self, millimetres: float) -> str:
        size = f"{millimetres:g}"
        if self.kind == "leg":
            return tr("Piece size: a small triangle's leg is {size} mm.", size=size)
        if self.kind == "square":
            return tr("Piece size: a square's side is {size} mm.", size=size)
        return tr("The longest side of the {piece} is {size} mm.", piece=self.piece, size=size)


def measure_of(pieces: PieceSet) -> Measure:
    if any(piece.name == "small-triangle" for piece in pieces.stock):
        return Measure("leg", 1, _USUAL_LEG)
    if pieces.turn_step == 90 and pieces.lattices:
        side = pieces.lattices[0].unit
        return Measure("square", side, max(round(_USUAL_LEG * side / pieces.scale), 1))
    piece = pieces.stock[0]
    side = max(map(dist, piece.outline, (*piece.outline[1:], piece.outline[0])))
    return Measure("side", side, round(_USUAL_LEG * side / pieces.scale), piece_name(piece))
