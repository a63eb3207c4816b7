"""The steps of an import, in order."""

from dataclasses import replace
from os import PathLike
from pathlib import Path

from shapely.errors import GEOSException

from puzzlescope_core.arguments import require
from puzzlescope_core.errors import PuzzleError
from puzzlescope_core.tangram.importing.candidates import Candidates
from puzzlescope_core.tangram.importing.fitting.matching import best_match
from puzzlescope_core.tangram.importing.fitting.targets import Target
from puzzlescope_core.tangram.importing.imported import Imported
from puzzlescope_core.tangram.importing.readers.sources import look_at
from puzzlescope_core.tangram.importing.shapes import loops_of, polygons_of
from puzzlescope_core.tangram.model.figure import Figure, Spot
from puzzlescope_core.tangram.model.pieces import PIECE_SETS, PieceSet, piece_set
from puzzlescope_core.work import Work, finish

_OUTLINE_DETAIL = 0.003  # of a unit: finer than a screen shows


def import_figure(path: Path | str, pieces: PieceSet | str | None = None) -> Imported:
    """The figure in a picture, an outline or a figure file.

    With no `pieces`, a figure file keeps its own set and all else takes the Chinese one.
    Raises PuzzleError if the file cannot be read.
    """
    require("path", path, str | PathLike, "a file's path")
    chosen = None if pieces is None else piece_set(pieces)
    return finish(reading(Path(path), Path(path).name, chosen))


def reading(source: Path | bytes, name: str, pieces: PieceSet | None = None) -> Work[Imported]:
    """`import_figure` as work that can be paced, for a file or for pasted content."""
    # A name that the file system could not decode must still be fit to show and to save.
    stem = Path(name).stem.encode(errors="replace").decode()
    try:
        seen = yield from look_at(source)
        if isinstance(seen, Figure):
            return Imported(_with_pieces(seen, pieces), exact=True, outline=seen.outline)
        return (yield from _trace(seen, pieces or PIECE_SETS["chinese"], stem))
    except GEOSException as error:
        raise PuzzleError("The shapes in this file are too tangled to read.") from error


def _with_pieces(figure: Figure, pieces: PieceSet | None) -> Figure:
    if pieces and pieces.area != figure.pieces.area:
        raise PuzzleError(
            "This figure has the area of {needed} small triangles, but these pieces have {given}.",
            needed=figure.pieces.area,
            given=pieces.area,
        )
    return replace(figure, pieces=pieces or figure.pieces)


def _trace(seen: Candidates, pieces: PieceSet, name: str) -> Work[Imported]:
    found = yield from best_match(seen, pieces, name)
    source = Imported(None, y_down=seen.y_down, preview=seen.preview, size=seen.size)
    if found is None:
        return replace(source, refusal=_nothing_seen(seen))
    if isinstance(found, Target):
        return replace(source, refusal=_no_fit(found), outline=_outline(found))
    return replace(
        source,
        figure=found.figure,
        exact=found.exact,
        mismatch=found.mismatch,
        outline=_outline(found.target),
        registration=found.registration,
    )


def _outline(target: Target) -> list[list[Spot]]:
    return loops_of(target.seen.simplify(_OUTLINE_DETAIL * target.unit))


def _nothing_seen(seen: Candidates) -> PuzzleError:
    if seen.size:
        return PuzzleError(
            "No solid shape stands out in this picture. "
            "Try one with a single figure on a plain background, and a margin around it."
        )
    return PuzzleError("This file draws no solid shape. Try one with closed, filled outlines.")


def _no_fit(target: Target) -> PuzzleError:
    shapes, pieces = len(polygons_of(target.seen)), len(target.pieces.stock)
    if shapes == 1:
        return PuzzleError(
            "One shape was found, but no way to cover it with the {pieces} pieces. "
            "Try another set of pieces, or a sharper, undistorted copy of the figure.",
            pieces=pieces,
        )
    return PuzzleError(
        "{shapes} shapes were found, but no way to cover them with the {pieces} pieces. "
        "Try cropping to a single figure, or another set of pieces.",
        shapes=shapes,
        pieces=pieces,
    )
