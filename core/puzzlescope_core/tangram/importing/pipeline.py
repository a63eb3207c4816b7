"""The steps of an import, in order."""

from dataclasses import replace
from os import PathLike
from pathlib import Path

from shapely import Polygon
from shapely.errors import GEOSException

from puzzlescope_core.arguments import require
from puzzlescope_core.errors import PuzzleError
from puzzlescope_core.tangram.importing.finding.by_pieces import figure_drawn
from puzzlescope_core.tangram.importing.fitting.matching import Budget, matching
from puzzlescope_core.tangram.importing.fitting.targets import Target, targets_in
from puzzlescope_core.tangram.importing.imported import Contents, Imported, Selection
from puzzlescope_core.tangram.importing.outcomes import accepted, no_fit, nothing_drawn, refused
from puzzlescope_core.tangram.importing.page import Linework, Pages
from puzzlescope_core.tangram.importing.progress import Measured, spanning
from puzzlescope_core.tangram.importing.projection import UNCHANGED
from puzzlescope_core.tangram.importing.readers.linework import solid_of
from puzzlescope_core.tangram.importing.readers.sources import look_at
from puzzlescope_core.tangram.importing.shapes import polygons_of, silhouette
from puzzlescope_core.tangram.model.figure import Figure
from puzzlescope_core.tangram.model.pieces import PIECE_SETS, PieceSet, piece_set
from puzzlescope_core.work import Work, finish


def import_figures(path: Path | str, pieces: PieceSet | str | None = None) -> list[Imported]:
    """Each figure in a picture, a PDF, an outline or a figure file, in reading order.

    The list is never empty: a file with no figure gives one item, which holds the refusal.
    With no `pieces`, a figure file keeps its own set and all else takes the Chinese one.
    Raises PuzzleError if the file cannot be read.
    """
    require("path", path, str | PathLike, "a file's path")
    chosen = None if pieces is None else piece_set(pieces)
    return finish(reading(Path(path), Path(path).name, chosen)).figures


def import_figure(path: Path | str, pieces: PieceSet | str | None = None) -> Imported:
    """The first figure that `import_figures` finds, or else its refusal."""
    found = import_figures(path, pieces)
    return next((one for one in found if one.figure), found[0])


def reading(
    source: Path | bytes,
    name: str,
    pieces: PieceSet | None = None,
    selection: Selection | None = None,
    usual: PieceSet = PIECE_SETS["chinese"],
) -> Measured[Contents]:
    """`import_figures` as work that can be paced, for a file or for pasted content.

    With no `pieces`, all but a figure file take the `usual` set.
    """
    try:
        seen = yield from look_at(source)
        if isinstance(seen, Figure) and pieces and _needs_scaling(seen, pieces):
            scaled = yield from _from_outline(Linework(polygons_of(silhouette(seen))), pieces)
            return Contents(_named([scaled], seen.name), {})
        if isinstance(seen, Figure):
            stored = Imported(_with_pieces(seen, pieces), exact=seen.is_exact, outline=seen.outline)
            return Contents([stored], {})
        pieces = pieces or usual
        if isinstance(seen, Linework):
            contents = Contents([(yield from _from_outline(seen, pieces))], {})
        else:
            contents = yield from _from_pages(seen, pieces, selection)
    except GEOSException as error:
        raise PuzzleError("The shapes in this file are too tangled to read.") from error
    # A name that the file system could not decode must still be fit to show and to save.
    stem = Path(name).stem.encode(errors="replace").decode()
    return contents._replace(figures=_named(contents.figures, stem))


def _needs_scaling(figure: Figure, pieces: PieceSet) -> bool:
    """Only the tangrams share a unit."""
    return pieces is not figure.pieces and not (pieces.is_tangram and figure.pieces.is_tangram)


def _with_pieces(figure: Figure, pieces: PieceSet | None) -> Figure:
    if pieces and pieces.area != figure.pieces.area:
        raise PuzzleError(
            "This figure has the area of {needed} small triangles, but these pieces have {given}.",
            needed=figure.pieces.area,
            given=pieces.area,
        )
    return replace(figure, pieces=pieces or figure.pieces)


def _from_outline(linework: Linework, pieces: PieceSet) -> Work[Imported]:
    """A plain outline is one figure, however many parts it has."""
    solid = solid_of(linework)
    targets = list(targets_in(solid, pieces, linework.y_down))
    if solid and not pieces.is_tangram:  # what is a speck or a seam depends on the pieces
        targets = [Target(solid, pieces, linework.y_down)]
    if not targets:
        return Imported(None, nothing_drawn())
    seen = targets[0].seen
    match = yield from matching(targets, Budget())
    if match := match or (yield from figure_drawn(linework.polygons, seen, pieces)):
        return accepted(match, UNCHANGED)
    return refused(no_fit(len(polygons_of(seen)), pieces), seen, UNCHANGED)


def _from_pages(pages: Pages, pieces: PieceSet, selection: Selection | None) -> Measured[Contents]:
    # OpenCV is slow to load, and plain outlines do without it.
    from puzzlescope_core.tangram.importing.finding import census
    from puzzlescope_core.tangram.importing.finding.page_search import searching
    from puzzlescope_core.tangram.importing.finding.selection import selected
    from puzzlescope_core.tangram.importing.reporting import preview_of, refusal, report

    contents, refusals = Contents([], {}), list[Imported]()
    numbers = [selection.page] if selection else range(1, len(pages) + 1)
    is_counted = bool(selection)
    for done, number in enumerate(numbers):
        page = yield from pages[number - 1]()
        preview = contents.previews[number] = preview_of(page)
        if selection:
            page = selected(page, selection.corners)
        search = searching(page, pieces, is_pointed_at=bool(selection))
        found = yield from spanning(done / len(numbers), (done + 1) / len(numbers), search)
        figures = report(found, page, pieces)
        kept = contents.figures if figures else refusals
        kept += [
            replace(one, y_down=True, preview=preview.png, size=page.picture_size, page=number)
            for one in figures or [refusal(found, page, pieces)]
        ]
        census.check_count(len(contents.figures))
        if not is_counted and census.is_heading_over(len(contents.figures), number / len(pages)):
            is_counted = True
            areas = [max(Polygon(loop).area for loop in one.outline) for one in contents.figures]
            yield from census.checking_pages(areas, pages[number:])
    telling = next((one for one in refusals if one.outline), None)
    return contents._replace(figures=contents.figures or [telling or refusals[0]])


def _named(found: list[Imported], stem: str) -> list[Imported]:
    return [
        replace(one, figure=replace(one.figure, name=f"{stem} {n}" if len(found) > 1 else stem))
        if one.figure
        else one
        for n, one in enumerate(found, 1)
    ]
