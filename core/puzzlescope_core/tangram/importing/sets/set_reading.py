"""Reading a set from a file: a drawing of its pieces, a saved set, or a figure that carries one."""

import re
from math import ceil, sqrt
from pathlib import Path

from shapely import affinity
from shapely.errors import GEOSException

from puzzlescope_core.errors import PuzzleError
from puzzlescope_core.tangram.importing.readers.outlines import CURVES
from puzzlescope_core.tangram.importing.readers.sources import identified, linework_in
from puzzlescope_core.tangram.importing.sets.boards import grid_set
from puzzlescope_core.tangram.importing.sets.drawn_set import DrawnSet, drawn_set
from puzzlescope_core.tangram.importing.sets.precision import rounding_in
from puzzlescope_core.tangram.model import figure_file, set_file
from puzzlescope_core.tangram.model.outlines import curved
from puzzlescope_core.tangram.model.piece_sets import PieceSet
from puzzlescope_core.tangram.model.pose import Pose
from puzzlescope_core.work import Work

_CURVE = re.compile(CURVES.encode(), re.IGNORECASE)
_POLYGON_BEGINS = re.compile(rb"\(\s*\(")


def reading_set(source: Path | bytes, name: str = "") -> Work[DrawnSet]:
    """Raises PuzzleError if the file cannot be read, or its pieces cannot be used."""
    kind, content = identified(source)
    if kind == "json" and set_file.FORMAT.head["format"].encode() in content:
        return side_by_side(set_file.set_from_json(content))
    if kind == "json" and figure_file.FORMAT.head["format"].encode() in content:
        return side_by_side(figure_file.figure_from_json(content).pieces)
    if kind == "wkt" and (curve := _CURVE.search(content)):
        raise curved(1 + len(_POLYGON_BEGINS.findall(content, 0, curve.start())))
    # A name that the file system could not decode must still be fit to show and to save.
    name = name or (source.stem if isinstance(source, Path) else "")
    name = name.encode(errors="replace").decode()
    if kind == "grid":
        return side_by_side(grid_set(content, name))
    try:
        drawn = yield from linework_in(content)
        rounding = rounding_in([*drawn.as_drawn, *drawn.lines], is_rendered=kind == "svg")
        upright = 1, 0, 0, -1 if drawn.y_down else 1, 0, 0
        polygons = [affinity.affine_transform(polygon, upright) for polygon in drawn.as_drawn]
        lines = [affinity.affine_transform(line, upright) for line in drawn.lines]
        found = yield from drawn_set(name, polygons, lines, rounding)
    except GEOSException as error:
        raise PuzzleError("The shapes in this file are too tangled to read.") from error
    # Separate shapes may lie so far apart that they could hardly be seen where they were drawn.
    return found if found.board else found._replace(drawing=side_by_side(found.pieces).drawing)


def side_by_side(pieces: PieceSet) -> DrawnSet:
    corners = (corner for piece in pieces.stock for corner in Pose(piece, 0, 0).points)
    pitch = 2.1 * max(abs(value) for corner in corners for value in corner)
    columns = ceil(sqrt(1.5 * len(pieces.stock)))
    drawing = [
        (piece, Pose(piece, index % columns * pitch, -(index // columns) * pitch).points)
        for index, piece in enumerate(pieces.stock)
    ]
    return DrawnSet(pieces, drawing, None, None)
