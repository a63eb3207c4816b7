"""The steps of an import, in order."""

from math import sqrt
from pathlib import Path

from shapely.affinity import affine_transform

from puzzlescope_core.errors import PuzzleError
from puzzlescope_core.tangram.figure import Figure
from puzzlescope_core.tangram.importing.imported import Imported, Registration
from puzzlescope_core.tangram.importing.shapes import loops_of
from puzzlescope_core.tangram.importing.snap import snap
from puzzlescope_core.tangram.importing.sources import look_at
from puzzlescope_core.tangram.pieces import PIECE_SETS, PieceSet
from puzzlescope_core.work import Work, finish


def import_figure(path: Path | str, pieces: PieceSet | None = None) -> Imported:
    return finish(reading(Path(path), Path(path).name, pieces))


def reading(source: Path | bytes, name: str, pieces: PieceSet | None = None) -> Work[Imported]:
    seen = look_at(source)
    if isinstance(seen, Figure):
        return Imported(seen, exact=True, outline=seen.outline)
    pieces = pieces or PIECE_SETS["chinese"]
    for shape in seen.shapes:
        yield
        if shape:
            unit = sqrt(2 * shape.area / pieces.area)
            x, y = shape.bounds[:2]
            target = affine_transform(shape, [1 / unit, 0, 0, 1 / unit, -x / unit, -y / unit])
            if figure := snap(target, pieces, Path(name).stem):
                where = Registration((x, y), unit, unit)
                return Imported(figure, exact=True, outline=loops_of(shape), registration=where)
    return Imported(None, PuzzleError("The pieces do not fit this shape."))
