"""The way from a file to its figures. It goes in one direction, through these folders and files:

readers/     tell the format, and give a stored figure, a grid, an outline or pages
finding/     finds the shapes that may be figures, and asks a `Fitter` about each
fitting/     covers a shape with pieces, which `welding/` then makes exact
reporting    turns what was found into figures and refusals, in the file's coordinates
"""

from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from puzzlescope_core.arguments import require
from puzzlescope_core.deferred import deferred
from puzzlescope_core.errors import PuzzleError
from puzzlescope_core.tangram.importing import reporting
from puzzlescope_core.tangram.importing.finding.by_linework import (
    Drawing,
    figure_drawn,
)
from puzzlescope_core.tangram.importing.fitting import any_set, tangram
from puzzlescope_core.tangram.importing.fitting.fitter import Budget, Fitter
from puzzlescope_core.tangram.importing.imported import Contents, Imported, Selection
from puzzlescope_core.tangram.importing.page import Linework
from puzzlescope_core.tangram.importing.polygons import polygons_of, silhouette
from puzzlescope_core.tangram.importing.progress import Measured
from puzzlescope_core.tangram.importing.readers.linework import solid_of
from puzzlescope_core.tangram.importing.readers.sources import look_at
from puzzlescope_core.tangram.importing.readers.text_grid import Grid
from puzzlescope_core.tangram.importing.sets.boards import grid_contents, stored_board
from puzzlescope_core.tangram.model.figure import Figure
from puzzlescope_core.tangram.model.piece_sets import PIECE_SETS, PieceSet, piece_set
from puzzlescope_core.work import Work, finish

if TYPE_CHECKING:
    import puzzlescope_core.tangram.importing.page_by_page as page_by_page
else:
    page_by_page = deferred("puzzlescope_core.tangram.importing.page_by_page")


def import_figures(
    path: Path | str,
    pieces: PieceSet | str | None = None,
    *,
    unsure: bool = False,
    choice: int | None = None,
) -> list[Imported]:
    """Each figure in a picture, a PDF, an outline or a figure file, in reading order.

    The list is never empty: a file with no figure gives one item, which holds the refusal.
    A shape that may be no figure is a refusal too; with `unsure`, it is a figure with a `doubt`.
    With no `pieces`, a figure file keeps its own set and all else takes the Chinese one.
    A text grid with no plain reading is a refusal that numbers them; `choice` picks one.
    Raises PuzzleError if the file cannot be read.
    """
    require("path", path, str | PathLike, "a file's path")
    chosen = None if pieces is None else piece_set(pieces)
    found = finish(reading(Path(path), Path(path).name, chosen, choice=choice)).figures
    return [
        replace(one, figure=None, refusal=one.doubt, exact=False)
        if one.doubt and not unsure
        else one
        for one in found
    ]


def import_figure(path: Path | str, pieces: PieceSet | str | None = None) -> Imported:
    """The first figure that `import_figures` finds, or else its refusal."""
    found = import_figures(path, pieces)
    return next((one for one in found if one.figure), found[0])


def reading(
    source: Path | bytes,
    name: str,
    pieces: PieceSet | None = None,
    selection: Selection | None = None,
    to_be_shown: bool = False,
    choice: int | None = None,
) -> Measured[Contents]:
    """`import_figures`, unsure ones included, as work that can be paced.

    A plain drawing's preview is small, unless it is `to_be_shown`.
    """
    # A name that the file system could not decode must still be fit to show and to save.
    stem = Path(name).stem.encode(errors="replace").decode()
    fitter = _fitter_for(pieces or PIECE_SETS["chinese"])
    try:
        seen = yield from look_at(source)
        if isinstance(seen, Figure):
            return Contents([(yield from _from_stored(seen, pieces))], {}, is_stored=True)
        if isinstance(seen, Grid):
            return _from_grid(seen, stem, pieces, choice, to_be_shown)
        if isinstance(seen, Linework):
            contents = Contents([(yield from _from_outline(seen, fitter))], {})
        else:
            contents = yield from page_by_page.contents_of(seen, fitter, selection, to_be_shown)
    except PuzzleError:
        raise
    except Exception as error:
        raise reporting.went_wrong(error) from error
    return contents._replace(figures=_named(contents.figures, stem))


def _fitter_for(pieces: PieceSet) -> Fitter:
    if pieces.is_tangram:
        return Fitter(pieces, tangram.fitting, tangram.exact_match, has_eighths=True)
    return Fitter(pieces, any_set.fitting, lambda _: None, has_eighths=False)


def _from_stored(figure: Figure, pieces: PieceSet | None) -> Work[Imported]:
    """Sets of the tangram's kind share a unit. For any other, a figure is scaled to them."""
    pieces = pieces or figure.pieces
    if figure.spare_pieces:
        return stored_board(figure, pieces)
    share_a_unit = all(_fitter_for(one).has_eighths for one in (pieces, figure.pieces))
    if pieces not in (figure.pieces, figure.pieces.two_sided) and not share_a_unit:
        outline = Linework(polygons_of(silhouette(figure)))
        return _named([(yield from _from_outline(outline, _fitter_for(pieces)))], figure.name)[0]
    if pieces.area != figure.pieces.area:
        raise PuzzleError(
            "This figure has the area of {needed} small triangles, but these pieces have {given}.",
            needed=figure.pieces.area,
            given=pieces.area,
        )
    return Imported(
        replace(figure, pieces=pieces),
        exact=figure.is_exact,
        outline=figure.outline,
        keeps_size=True,
    )


def _from_grid(
    grid: Grid, name: str, pieces: PieceSet | None, choice: int | None, to_be_shown: bool
) -> Contents:
    """A grid with a typo is shown all the same, so that it can be mended there."""
    try:
        contents = grid_contents(grid.content, name, pieces, choice)
    except PuzzleError as error:
        if not to_be_shown:
            raise
        contents = Contents([Imported(None, error)], {}, is_stored=True)
    return contents._replace(grid=grid.content)


def _from_outline(linework: Linework, fitter: Fitter) -> Work[Imported]:
    """WKT or GeoJSON is meant as one figure, however many parts it has."""
    solid = solid_of(linework)
    drawing = Drawing(solid, [solid], linework.polygons, linework.y_down)
    match = yield from figure_drawn(drawing, fitter, Budget())
    return reporting.accepted(match) if match else reporting.outline_refused(solid, fitter.pieces)


def _named(found: list[Imported], stem: str) -> list[Imported]:
    return [
        replace(one, figure=replace(one.figure, name=f"{stem} {n}" if len(found) > 1 else stem))
        if one.figure
        else one
        for n, one in enumerate(found, 1)
    ]
