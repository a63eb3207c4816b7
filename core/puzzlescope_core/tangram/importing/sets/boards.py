"""Boards that keep their own size: text grids, sets of cells, and outlines with spare pieces."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from math import isclose
from pathlib import Path

from shapely import affinity

from puzzlescope_core.errors import PuzzleError
from puzzlescope_core.tangram.geometry.lattice import TRIANGLES
from puzzlescope_core.tangram.geometry.numbers import ONE
from puzzlescope_core.tangram.geometry.region import cavities_of, ends_of, loop_of
from puzzlescope_core.tangram.geometry.rings import FINE, ring_of
from puzzlescope_core.tangram.importing.imported import Imported, Registration
from puzzlescope_core.tangram.importing.readers import text_grid
from puzzlescope_core.tangram.importing.readers.linework import solid_of
from puzzlescope_core.tangram.importing.readers.sources import identified, linework_in, look_at
from puzzlescope_core.tangram.importing.readers.text_grid import Cell, Grid, Marks
from puzzlescope_core.tangram.importing.sets.kinds import set_of
from puzzlescope_core.tangram.importing.sets.outline_fit import literal_figure
from puzzlescope_core.tangram.importing.sets.precision import rounding_in
from puzzlescope_core.tangram.importing.shapes import loops_of
from puzzlescope_core.tangram.model.figure import Figure, figure_of
from puzzlescope_core.tangram.model.outlines import check_number, check_outline, has_a_hole
from puzzlescope_core.tangram.model.piece_sets import PIECE_SETS, PieceSet
from puzzlescope_core.tangram.model.placing.exact import sums_of_areas
from puzzlescope_core.work import Work

_USUAL = PIECE_SETS["pentominoes"]
_FARTHEST = 1000


def cell_figure(name: str, pieces: PieceSet, cells: Iterable[Cell]) -> Figure:
    """The figure of these squares, each given by its bottom-left corner.

    Unless they have just the pieces' area, pieces may be left over.
    """
    if not has_square_cells(pieces):
        raise PuzzleError("A grid needs pieces that are made of squares, such as the pentominoes.")
    unit = pieces.lattices[0].unit
    outlines = [[unit * point for point in loop] for loop in _outlines(cells)]
    return _unscaled(figure_of(name, pieces, outlines))


def has_square_cells(pieces: PieceSet) -> bool:
    return any(one.cells not in (0, TRIANGLES.cells) for one in pieces.lattices[:1])


def reading_board(
    source: Path | bytes, name: str, pieces: PieceSet | None, scale: float = 1.0
) -> Work[list[Imported]]:
    """A grid or an outline, which is not scaled to the pieces' area but only by `scale`."""
    kind, content = identified(source)
    read = (yield from look_at(content)) if kind in ("grid", "json") else None
    if isinstance(read, Grid):
        return grid_figures(read.marks, name, pieces)
    if isinstance(read, Figure):
        return [stored_board(read, pieces or read.pieces)]
    if kind not in ("wkt", "json", "svg"):
        raise PuzzleError(
            "A picture has no size of its own. Spare pieces need a grid or an outline."
        )
    drawn = yield from linework_in(content)
    seen, up = solid_of(drawn), -scale if drawn.y_down else scale
    left, low, right, high = seen.bounds
    if not max(right - left, high - low) * scale < _FARTHEST:
        raise PuzzleError("This outline is far larger than the pieces, or it encloses nothing.")
    origin = left, high if drawn.y_down else low
    shape = affinity.scale(
        affinity.translate(seen, -origin[0], -origin[1]), scale, up, origin=(0, 0)
    )
    rounding = rounding_in([*drawn.polygons, *drawn.lines], is_rendered=kind == "svg") * scale
    if not (figure := literal_figure(shape, pieces or PIECE_SETS["chinese"], rounding)):
        raise PuzzleError("This outline is far larger than the pieces, or it encloses nothing.")
    board = Imported(
        replace(_unscaled(figure), name=name),
        exact=figure.is_exact,
        outline=loops_of(seen),
        y_down=drawn.y_down,
        registration=Registration(origin, 1 / scale, 1 / up),
    )
    return [board]


def stored_board(figure: Figure, pieces: PieceSet) -> Imported:
    """A saved figure at its own size, for these pieces."""
    board = _unscaled(replace(figure, pieces=pieces))
    return Imported(board, exact=board.is_exact, outline=board.outline, keeps_size=True)


def grid_figures(marks: Marks, name: str, pieces: PieceSet | None) -> list[Imported]:
    """Each board in a text. With no `pieces`, those that it has itself, or else the pentominoes."""
    board, own = _board_and_pieces(marks, may_differ=not pieces)
    if board:
        return [_imported(name, pieces or _set_of(name, own), board)]
    chosen = pieces or _USUAL
    unit = chosen.lattices[0].unit if chosen.lattices else 1
    sums = sums_of_areas(chosen.stock, chosen.lattices[0]) if chosen.lattices else frozenset()

    def suits(cells: int) -> int:
        return isclose(2 * cells * unit**2, chosen.area) + (2 * cells in sums)

    blocks = text_grid.blocks_in(marks)
    if len(blocks) > 2 and len(blocks) == len({y for _, y in marks}):  # a blank after every line
        blocks = [{(x, y): mark for y, row in enumerate(blocks) for (x, _), mark in row.items()}]
    elif len(blocks) > 1 and suits(len(whole := text_grid.cells_in(marks, suits))) == 2:
        warning = PuzzleError(
            "A blank line cuts this board into separate parts. If it is one board, remove the line."
        )
        return [replace(_imported(name, chosen, whole), warning=warning)]
    boards = [text_grid.cells_in(block, suits) for block in blocks]
    names = [name] if len(boards) == 1 else [f"{name} {n + 1}" for n in range(len(boards))]
    return [_imported(one, chosen, cells) for one, cells in zip(names, boards, strict=True)]


def grid_set(content: bytes, name: str) -> PieceSet:
    """The shapes in a text, less any board that they are to fill."""
    marks = text_grid.marks_in(content)
    _, own = _board_and_pieces(marks)
    return _set_of(name, own or text_grid.shapes_in(text_grid.cells_in(marks)))


def _board_and_pieces(
    marks: Marks, may_differ: bool = False
) -> tuple[Collection[Cell], list[set[Cell]]]:
    """Both are empty unless the text has a board with its pieces, beside it or lettered in it.

    If their areas `may_differ`, a shape far larger than all others is still taken for the board.
    """
    try:
        cells = text_grid.cells_in(marks)
    except PuzzleError:  # the size of the pieces may still settle it
        return (), []
    shapes = text_grid.shapes_in(cells)
    largest = max(shapes, key=len)
    others = [shape for shape in shapes if shape is not largest]
    if len(others) > 1 and 2 * len(largest) == len(cells):
        return largest, others
    if others and len(text_grid.shapes_in(dict.fromkeys(cells, "#"))) == 1:
        return cells, shapes
    stands_out = len(others) > 1 and len(largest) >= 2 * max(map(len, others))
    if not (may_differ and stands_out) or 2 * len(cells) == _USUAL.area:
        return (), []
    if (covered := len(cells) - len(largest)) < len(largest):
        raise PuzzleError(
            "The board has {board} squares, but the pieces beside it cover only {pieces}.",
            board=len(largest),
            pieces=covered,
        )
    return largest, others


def _set_of(name: str, shapes: list[set[Cell]]) -> PieceSet:
    check_number(len(shapes))
    rings = []
    for number, shape in enumerate(shapes, 1):
        outline, *holes = _outlines((x, -y) for x, y in shape)
        if holes:
            raise has_a_hole(number)
        check_outline(outline, number)
        rings.append(ring_of(outline))
    return set_of(name, rings, FINE, FINE, may_scale=False)[0]


def _imported(name: str, pieces: PieceSet, cells: Collection[Cell]) -> Imported:
    """Its source's coordinates count columns and rows from the board's top left."""
    left, top = (min(axis) for axis in zip(*cells, strict=True))
    height = max(y for _, y in cells) - top + 1
    figure = cell_figure(name, pieces, ((x - left, height - 1 - (y - top)) for x, y in cells))
    unit = pieces.lattices[0].unit
    registration = Registration((0, height), 1 / unit, -1 / unit)
    outline = [list(map(registration.to_source, loop)) for loop in figure.outline]
    covered = round(pieces.area / (2 * unit**2))
    too_large = PuzzleError(
        "The board has {board} squares, but the pieces cover only {pieces}.",
        board=len(cells),
        pieces=covered,
    )
    return Imported(
        figure,
        exact=True,
        outline=outline,
        y_down=True,
        registration=registration,
        keeps_size=True,
        warning=too_large if len(cells) > covered else None,
    )


def _outlines(cells: Iterable[Cell]) -> list[list[complex]]:
    square = (0, 0), (1, 0), (1, 1), (0, 1)
    loops = (loop_of([((x + a) * ONE, (y + b) * ONE) for a, b in square]) for x, y in cells)
    cavities = cavities_of(ends_of(loops))
    return [
        [complex(x // ONE, y // ONE) for x, y, _, _ in loop] for c in cavities for loop in c.loops
    ]


def _unscaled(figure: Figure) -> Figure:
    slack = 1e-9 if figure.lattice else 10 * figure.tolerance / figure.pieces.scale
    return replace(figure, spare_pieces=not isclose(figure.area, figure.pieces.area, rel_tol=slack))
