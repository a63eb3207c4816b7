"""What was found, as it is handed to the caller: in the file's coordinates, and with reasons."""

from dataclasses import replace
from math import sqrt
from statistics import median

from shapely.geometry.base import BaseGeometry

from puzzlescope_core.errors import FaultError, PuzzleError
from puzzlescope_core.tangram.importing.finding.evidence import Findings
from puzzlescope_core.tangram.importing.fitting.judging import Match
from puzzlescope_core.tangram.importing.fitting.targets import least_unit, unit_of, without_clutter
from puzzlescope_core.tangram.importing.imported import Imported, projection_of
from puzzlescope_core.tangram.importing.page import Page
from puzzlescope_core.tangram.importing.polygons import loops_of, polygons_of, union
from puzzlescope_core.tangram.importing.projection import UNCHANGED, Matrix, projected
from puzzlescope_core.tangram.model.figure import Spot
from puzzlescope_core.tangram.model.piece_sets import PieceSet

_OUTLINE_DETAIL = 0.001  # of its size: finer than a screen shows
_CLEAR_UNIT = 24  # pixels, at which the least step that figures often have is two
_LIKE_A_FIGURE = 0.6, 1.5  # times the usual area of those on its page
_LEAST_MENTIONED = 1 / 16  # of the largest thing's area, as the smallest piece is of a figure
_BESIDE = 0.3  # the share of its height that a figure has in common with its row


def accepted(match: Match, to_source: Matrix = UNCHANGED) -> Imported:
    is_blurred = match.target.blur > match.figure.pieces.scale / _CLEAR_UNIT
    small = PuzzleError(
        "This figure is too small in its picture to be sure of its finest steps, "
        "so its counts may be off. A larger picture would settle it."
    )
    return Imported(
        match.figure,
        exact=match.exact,
        mismatch=match.mismatch,
        outline=_outline(match.on_page, to_source),
        registration=match.registration._replace(view=projection_of(to_source @ match.target.view)),
        warning=small if is_blurred else None,
    )


def report(found: Findings, page: Page, pieces: PieceSet) -> list[Imported]:
    """A page's figures in reading order, and a refusal for each misfit that looks like one."""
    placed = [
        (match.on_page, replace(accepted(match, page.to_source), doubt=doubt))
        for match, doubt in found.figures
    ]
    if sure := [shape.area for shape, one in placed if one.is_sure]:
        least, most = (share * median(sure) for share in _LIKE_A_FIGURE)
        placed += [
            (thing.body, _refused(_no_fit(1, pieces), thing.body, page.to_source))
            for thing in found.misfits
            if least < thing.area < most and thing.is_angular and not thing.is_boxy
        ]
    elif not placed or any(thing.area > 2 * placed[0][0].area for thing in found.misfits):
        return [_page_refused(found, page, pieces), *_in_reading_order(placed)]
    return _in_reading_order(placed)


def without_empty_pages(found: list[Imported]) -> list[Imported]:
    """If no page has a figure, one refusal speaks for all."""
    full = {one.page for one in found if one.figure}
    telling = next((one for one in found if one.outline), found[0])
    return [one for one in found if one.page in full] or [telling]


def outline_refused(solid: BaseGeometry, pieces: PieceSet) -> Imported:
    if seen := without_clutter(solid, pieces):
        return _refused(_no_fit(len(polygons_of(seen)), pieces), seen, UNCHANGED)
    return Imported(None, _nothing_drawn())


def went_wrong(error: Exception) -> PuzzleError:
    return FaultError(
        "Something went wrong with the shapes in this file ({cause}). "
        "Try a copy of it in another format.",
        cause=f"{type(error).__name__}: {error}",
    )


def _page_refused(found: Findings, page: Page, pieces: PieceSet) -> Imported:
    things = [one for one in found.misfits if one.area > _LEAST_MENTIONED * found.misfits[0].area]
    seen = union(thing.body for thing in things)
    if found.error:
        reason = went_wrong(found.error)
    elif not things and page.picture_size:
        reason = PuzzleError(
            "No solid shape stands out in this picture. "
            "Try one with the figure on a plain background, and a margin around it."
        )
    elif not things:
        reason = _nothing_drawn()
    elif found.gave_up:
        reason = PuzzleError(
            "A shape was found, but covering it with these {pieces} pieces takes a longer search "
            "than a picture is allowed. Try its outline as SVG or WKT, or lay it in Create.",
            pieces=len(pieces.stock),
        )
    elif unit_of(seen.area, pieces) < least_unit(pieces) * things[0].grain:
        reason = PuzzleError("This figure is too small to read. Try a larger picture of it.")
    else:
        reason = _no_fit(len(things), pieces)
    return _refused(reason, seen, page.to_source)


def _refused(reason: PuzzleError, seen: BaseGeometry, to_source: Matrix) -> Imported:
    return Imported(None, reason, outline=_outline(seen, to_source))


def _nothing_drawn() -> PuzzleError:
    return PuzzleError("This file draws no solid shape. Try one with closed, filled outlines.")


def _no_fit(shapes: int, pieces: PieceSet) -> PuzzleError:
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


def _outline(seen: BaseGeometry, to_source: Matrix) -> list[list[Spot]]:
    return loops_of(projected(to_source, seen.simplify(_OUTLINE_DETAIL * sqrt(seen.area))))


def _in_reading_order(placed: list[tuple[BaseGeometry, Imported]]) -> list[Imported]:
    """Row by row. A row is all that reaches well into the height of its topmost figure."""
    rest = sorted(((shape.bounds, one) for shape, one in placed), key=lambda b: b[0][1] + b[0][3])
    ordered = []
    while rest:
        _, top, _, bottom = rest[0][0]
        row, below = rest[:1], rest[:0]
        for box, one in rest[1:]:
            shared = min(bottom, box[3]) - max(top, box[1])
            is_beside = shared > _BESIDE * min(bottom - top, box[3] - box[1])
            (row if is_beside else below).append((box, one))
            if is_beside and box[3] - box[1] < 2 * (bottom - top):
                bottom = max(bottom, (box[1] + box[3]) / 2)
        ordered += [one for _, one in sorted(row, key=lambda pair: pair[0][0] + pair[0][2])]
        rest = below
    return ordered
