"""Boards that keep their own size: text grids, sets of cells, and outlines with spare pieces."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from math import isclose
from pathlib import Path

from shapely import affinity

from puzzlescope_core.errors import PuzzleError
from puzzlescope_core.tangram.geometry.lattice import TRIANGLES
from puzzlescope_core.tangram.geometry.numbers import ONE
from puzzlescope_core.tangram.geometry.region import cavities_of, ends_of, loop_of
from puzzlescope_core.tangram.geometry.rings import FINE, ring_of
from puzzlescope_core.tangram.importing.imported import Contents, Imported, Registration
from puzzlescope_core.tangram.importing.polygons import loops_of, mismatch, silhouette
from puzzlescope_core.tangram.importing.readers.grid_readings import (
    GridReading,
    Sizes,
    Support,
    plain_one,
    readings_of,
)
from puzzlescope_core.tangram.importing.readers.linework import solid_of
from puzzlescope_core.tangram.importing.readers.sources import identified, linework_in, look_at
from puzzlescope_core.tangram.importing.readers.text_grid import Cell, Grid
from puzzlescope_core.tangram.importing.sets.kinds import set_of
from puzzlescope_core.tangram.importing.sets.outline_fit import is_on_its_grid, literal_figure
from puzzlescope_core.tangram.importing.sets.precision import rounding_in
from puzzlescope_core.tangram.model.figure import Figure, figure_of
from puzzlescope_core.tangram.model.outlines import check_number, check_outline, has_a_hole
from puzzlescope_core.tangram.model.piece_sets import PIECE_SETS, PieceSet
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
    source: Path | bytes,
    name: str,
    pieces: PieceSet | None,
    scale: float = 1.0,
    choice: int | None = None,
) -> Work[list[Imported]]:
    """A grid or an outline, which is not scaled to the pieces' area but only by `scale`."""
    kind, content = identified(source)
    read = (yield from look_at(content)) if kind in ("grid", "json") else None
    if isinstance(read, Grid):
        return grid_contents(read.content, name, pieces, choice).figures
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
        exact=figure.is_exact and is_on_its_grid(shape, figure, rounding),
        mismatch=mismatch(silhouette(figure), shape),
        outline=loops_of(seen),
        y_down=drawn.y_down,
        registration=Registration(origin, 1 / scale, 1 / up),
    )
    return [board]


def stored_board(figure: Figure, pieces: PieceSet) -> Imported:
    """A saved figure at its own size, for these pieces."""
    board = _unscaled(replace(figure, pieces=pieces))
    return Imported(board, exact=board.is_exact, outline=board.outline, keeps_size=True)


def grid_contents(
    content: bytes, name: str, pieces: PieceSet | None, choice: int | None = None
) -> Contents:
    """Return the boards of the reading with that number, from 1, or else of the plain one.

    With no `pieces`, a board gets those that the text has, or else the pentominoes.
    """
    readings = readings_of(content, _sizes_of(pieces))
    if choice is not None and not 1 <= choice <= len(readings):
        raise PuzzleError("This grid has no reading {n}. {ways}", n=choice, ways=_listed(readings))
    chosen = plain_one(readings) if choice is None else readings[choice - 1]
    if chosen is None:
        why = PuzzleError("This grid can be read in several ways. {ways}", ways=_listed(readings))
        figures = [Imported(None, why)]
    elif not chosen.boards:
        figures = [Imported(None, PuzzleError("These are pieces, and there is no board to fill."))]
    else:
        own = pieces or (_set_of(name, chosen.pieces) if chosen.pieces else _USUAL)
        names = [f"{name} {n + 1}" for n in range(len(chosen.boards))]
        boards = zip(names if len(names) > 1 else [name], chosen.boards, strict=True)
        note = _what_was_read(chosen._replace(pieces=()) if pieces else chosen, own)
        figures = [replace(_imported(one, own, cells), reading=note) for one, cells in boards]
    return Contents(figures, {}, is_stored=not pieces, readings=readings)


def grid_set(content: bytes, name: str) -> PieceSet:
    """Return the shapes in a text, less any board that they exactly fill."""
    readings = [one for one in readings_of(content, _sizes_of(None)) if one.is_usual]
    if len({one.sign for one in readings}) > 1:
        raise PuzzleError("This grid can be read in several ways. {ways}", ways=_listed(readings))
    own = (one for one in readings if one.support is Support.ADDS_UP or not one.boards)
    return _set_of(name, next((one.pieces for one in own if one.pieces), readings[0].boards))


def set_of_reading(reading: GridReading, name: str) -> PieceSet:
    return _set_of(name, reading.pieces)


def _sizes_of(pieces: PieceSet | None) -> Sizes:
    chosen = pieces or _USUAL
    unit = chosen.lattices[0].unit if chosen.lattices else 1
    cells, sums = [piece.area / (2 * unit**2) for piece in chosen.stock], {0.0}
    for size in cells if chosen.lattices else ():
        sums |= {round(total + size, 6) for total in sums}
    return Sizes([round(size, 6) for size in cells], sums, is_named=pieces is not None)


def _listed(readings: Sequence[GridReading]) -> str:
    return "; ".join(f"{n}: {_said(one)}" for n, one in enumerate(readings, 1)) + "."


def _said(reading: GridReading) -> str:
    return " ".join(map(str, reading.words))


def _what_was_read(reading: GridReading, pieces: PieceSet) -> PuzzleError:
    if reading.pieces:
        return PuzzleError("Read as {reading}.", reading=_said(reading))
    return PuzzleError(
        "Read as {reading}, for the {n} pieces of {name}.",
        reading=_said(reading),
        n=len(pieces.stock),
        name=pieces.name,
    )


def _set_of(name: str, shapes: Sequence[Collection[Cell]]) -> PieceSet:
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
