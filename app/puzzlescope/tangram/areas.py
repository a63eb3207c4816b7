"""How areas are told: in a unit that suits the pieces, and with the digits that tell them apart."""

from puzzlescope.common.i18n import tr
from puzzlescope.tangram.names import piece_name
from puzzlescope_core.tangram import Figure
from puzzlescope_core.tangram.witness import Areas


def area_unit(figure: Figure) -> tuple[float, str]:
    """Return its size, measured as a piece's area is, and how to say it."""
    pieces = figure.pieces
    cell = pieces.lattices[0] if pieces.lattices else None
    if pieces.is_tangram:
        return 1, tr("in small triangles")
    if cell and cell.cells == 1:
        return 2 * cell.half_square, tr("in squares")
    if cell and cell.cells == 2:
        return cell.half_square, tr("in triangles")
    smallest = min(pieces.stock, key=lambda piece: piece.area)
    return smallest.area, tr("counting the {piece} as 1", piece=piece_name(smallest))


def in_figures(areas: Areas, figure: Figure) -> list[str]:
    """Return the three numbers as text. One that there is not is empty."""
    size, _ = area_unit(figure)
    known = [area / size for area in areas if area is not None]
    digits = next((n for n in (2, 3) if len({round(one, n) for one in known}) == len(known)), 4)
    return ["" if area is None else f"{round(area / size, digits):g}" for area in areas]
