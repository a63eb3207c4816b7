"""A match or a refusal, as it is handed to the caller."""

from math import sqrt

from shapely.geometry.base import BaseGeometry

from puzzlescope_core.errors import PuzzleError
from puzzlescope_core.tangram.importing.fitting.judging import Match
from puzzlescope_core.tangram.importing.imported import Imported, projection_of
from puzzlescope_core.tangram.importing.projection import Matrix, projected
from puzzlescope_core.tangram.importing.shapes import loops_of
from puzzlescope_core.tangram.model.figure import Spot
from puzzlescope_core.tangram.model.pieces import PieceSet

_OUTLINE_DETAIL = 0.001  # of its size: finer than a screen shows


def accepted(match: Match, to_source: Matrix) -> Imported:
    view = projection_of(to_source @ match.target.view)
    return Imported(
        match.figure,
        exact=match.exact,
        mismatch=match.mismatch,
        outline=_outline(match.on_page, to_source),
        registration=match.registration._replace(view=view),
    )


def refused(reason: PuzzleError, seen: BaseGeometry, to_source: Matrix) -> Imported:
    return Imported(None, reason, outline=_outline(seen, to_source))


def nothing_drawn() -> PuzzleError:
    return PuzzleError("This file draws no solid shape. Try one with closed, filled outlines.")


def no_fit(shapes: int, pieces: PieceSet) -> PuzzleError:
    if shapes == 1:
        return PuzzleError(
            "One shape was found, but no way to cover it with the {pieces} pieces. "
            "Try another set of pieces, or a sharper, undistorted copy of the figure.",
            pieces=len(pieces.stock),
        )
    return PuzzleError(
        "{shapes} shapes were found, but no way to cover them with the {pieces} pieces. "
        "Try cropping to a single figure, or another set of pieces.",
        shapes=shapes,
        pieces=len(pieces.stock),
    )


def beyond_budget(pieces: PieceSet) -> PuzzleError:
    return PuzzleError(
        "A shape was found, but covering it with these {pieces} pieces takes a longer search "
        "than a picture is allowed. Try its outline as SVG or WKT, or lay it in Create.",
        pieces=len(pieces.stock),
    )


def _outline(seen: BaseGeometry, to_source: Matrix) -> list[list[Spot]]:
    return loops_of(projected(to_source, seen.simplify(_OUTLINE_DETAIL * sqrt(seen.area))))
