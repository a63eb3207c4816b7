"""What was found on a page: in the file's coordinates, in reading order, and with reasons."""

from dataclasses import replace
from statistics import median

import cv2
import numpy as np
from shapely.geometry.base import BaseGeometry

from puzzlescope_core.errors import PuzzleError
from puzzlescope_core.tangram.importing.finding.by_outline import least_unit
from puzzlescope_core.tangram.importing.finding.page_search import Findings
from puzzlescope_core.tangram.importing.finding.survey import reduced
from puzzlescope_core.tangram.importing.fitting.targets import unit_of
from puzzlescope_core.tangram.importing.imported import Imported, Preview, projection_of
from puzzlescope_core.tangram.importing.outcomes import (
    accepted,
    beyond_budget,
    no_fit,
    nothing_drawn,
    refused,
)
from puzzlescope_core.tangram.importing.page import Page
from puzzlescope_core.tangram.importing.projection import scaling
from puzzlescope_core.tangram.importing.shapes import share_within, union
from puzzlescope_core.tangram.model.pieces import PieceSet

_Boxed = tuple[tuple[float, float, float, float], Imported]

_PREVIEW = 900  # pixels a side, at most
_SURE_UNIT = 24  # pixels, at which the least step that figures often have is two


def preview_of(page: Page) -> Preview:
    factor = -(-max(page.size) // _PREVIEW)
    small = np.atleast_3d(reduced(page.pixels, factor))
    if small.shape[2] == 4:
        small = cv2.cvtColor(cv2.cvtColor(small, cv2.COLOR_mRGBA2RGBA), cv2.COLOR_RGBA2BGRA)
    elif small.shape[2] == 3:
        small = cv2.cvtColor(small, cv2.COLOR_RGB2BGR)
    png = cv2.imencode(".png", small)[1].tobytes()
    return Preview(png, projection_of(page.to_source @ scaling(factor, factor)))


def report(found: Findings, page: Page, pieces: PieceSet) -> list[Imported]:
    """Its figures, and among them a refusal for each shape like them that does not fit."""
    placed = []
    for match in found.figures:
        imported = accepted(match, page.to_source)
        if match.target.blur > pieces.scale / _SURE_UNIT:
            imported = replace(imported, warning=_rather_small())
        placed.append((match.on_page, imported))
    if len(placed) > 1:
        usual = median(shape.area for shape, _ in placed)
        for thing in found.others:
            shape = thing.body
            if (
                0.6 < thing.area / usual < 1.5
                and thing.is_angular
                and not thing.is_boxy
                and not any(share_within(shape, other.convex_hull) > 0.2 for other, _ in placed)
            ):
                placed.append((shape, refused(no_fit(1, pieces), shape, page.to_source)))
    return _in_reading_order(placed)


def refusal(found: Findings, page: Page, pieces: PieceSet) -> Imported:
    """Why a page has no figure."""
    things = [thing for thing in found.others if thing.area > found.others[0].area / 16]
    if not things:
        return Imported(None, _nothing_seen() if page.picture_size else nothing_drawn())
    seen = union(thing.body for thing in things)
    if any(match.on_page.area > seen.area / 2 for match in found.doubtful):
        reason = PuzzleError(
            "Only a plain shape was found, which may be a page, a card or a single piece. "
            "If it is the figure, crop to it with a wide margin, or drag a box around it."
        )
    elif found.gave_up:
        reason = beyond_budget(pieces)
    elif unit_of(seen.area, pieces) < least_unit(pieces) * things[0].grain:
        reason = PuzzleError("This figure is too small to read. Try a larger picture of it.")
    else:
        reason = no_fit(len(things), pieces)
    return refused(reason, seen, page.to_source)


def _nothing_seen() -> PuzzleError:
    return PuzzleError(
        "No solid shape stands out in this picture. "
        "Try one with the figure on a plain background, and a margin around it."
    )


def _rather_small() -> PuzzleError:
    return PuzzleError(
        "This figure is too small in its picture to be sure of its finest steps, "
        "so its counts may be off. A larger picture would settle it."
    )


def _in_reading_order(placed: list[tuple[BaseGeometry, Imported]]) -> list[Imported]:
    """Row by row. A row is all that reaches well into the height of its topmost figure."""
    rest = sorted(((shape.bounds, one) for shape, one in placed), key=lambda b: b[0][1] + b[0][3])
    ordered = []
    while rest:
        _, top, _, bottom = rest[0][0]
        row: list[_Boxed] = []
        below: list[_Boxed] = []
        for box, one in rest:
            shared = min(bottom, box[3]) - max(top, box[1])
            is_beside = shared > 0.3 * min(bottom - top, box[3] - box[1])
            (row if is_beside else below).append((box, one))
            if is_beside and box[3] - box[1] < 2 * (bottom - top):
                bottom = max(bottom, (box[1] + box[3]) / 2)
        ordered += [one for _, one in sorted(row, key=lambda pair: pair[0][0] + pair[0][2])]
        rest = below
    return ordered
