"""The pipeline for a picture, an SVG or a PDF. Importing this loads OpenCV, which is slow."""

from dataclasses import replace

from puzzlescope_core.tangram.importing.finding import on_a_page
from puzzlescope_core.tangram.importing.finding.census import Census
from puzzlescope_core.tangram.importing.finding.selection import selected
from puzzlescope_core.tangram.importing.finding.survey import preview_of
from puzzlescope_core.tangram.importing.fitting.fitter import Fitter
from puzzlescope_core.tangram.importing.imported import Contents, Imported, Selection
from puzzlescope_core.tangram.importing.page import Pages
from puzzlescope_core.tangram.importing.progress import Measured, spanning
from puzzlescope_core.tangram.importing.reporting import report, without_empty_pages


def contents_of(
    pages: Pages, fitter: Fitter, selection: Selection | None, to_be_shown: bool
) -> Measured[Contents]:
    """Read each page, find and fit its figures, and report them."""
    figures, previews, census = list[Imported](), {}, Census(pages)
    numbers = [selection.page] if selection else range(1, len(pages) + 1)
    for done, number in enumerate(numbers):
        drawn = page = yield from pages[number - 1]()
        found = None if selection else (yield from on_a_page.in_linework(drawn, fitter))
        if to_be_shown or not (found and found.figures):
            page = page.in_full()
        preview = previews[number] = preview_of(page)
        if not (found and found.figures):
            drawn = selected(page, selection.corners) if selection else page
            span = done / len(numbers), (done + 1) / len(numbers)
            found = yield from spanning(*span, on_a_page.in_pixels(drawn, fitter))
        figures += [
            replace(one, y_down=True, preview=preview.png, size=page.picture_size, page=number)
            for one in report(found, drawn, fitter.pieces)
        ]
        if not selection:
            yield from census.checking([one for one in figures if one.is_sure], number)
    return Contents(without_empty_pages(figures), previews)
