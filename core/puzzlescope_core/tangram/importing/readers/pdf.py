"""Drawing the pages of a PDF. Coordinates are points from a page's top left."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial
from threading import Lock

import pypdfium2 as pdfium

from puzzlescope_core.errors import PuzzleError
from puzzlescope_core.tangram.importing.page import Page, Pages
from puzzlescope_core.tangram.importing.projection import scaling
from puzzlescope_core.work import Work

MOST_PAGES = 50

_LONGEST_SIDE = 3000
_IN_USE = Lock()  # PDFium must not be entered by two threads


def pages_of_pdf(content: bytes) -> Pages:
    with _opened(content) as document:
        pages = len(document)
    if pages > MOST_PAGES:
        raise PuzzleError("This PDF is over the limit of {limit} pages.", limit=MOST_PAGES)
    return [partial(_draw, content, index) for index in range(pages)]


def _draw(content: bytes, index: int) -> Work[Page]:
    yield
    with _opened(content) as document, closing(document[index]) as page:
        width, height = page.get_size()
        with closing(page.render(_zoom(page), rev_byteorder=True)) as drawn:
            pixels = drawn.to_numpy()[..., :3].copy()
    return Page(pixels, scaling(width / pixels.shape[1], height / pixels.shape[0]))


def _zoom(page: pdfium.PdfPage) -> float:
    """Pixels to a point. A scanned page is drawn no finer than it was scanned."""
    zoom: float = _LONGEST_SIDE / max(page.get_size())
    if pdfium.raw.FPDFPage_CountObjects(page) == 1:
        for scan in page.get_objects([pdfium.raw.FPDF_PAGEOBJ_IMAGE], max_depth=1):
            left, bottom, right, top = scan.get_bounds()
            zoom = min(zoom, max(*scan.get_px_size(), 1) / max(right - left, top - bottom, 1))
    return zoom


@contextmanager
def _opened(content: bytes) -> Iterator[pdfium.PdfDocument]:
    try:
        with _IN_USE, closing(pdfium.PdfDocument(content)) as document:
            yield document
    except pdfium.PdfiumError as error:
        # PDFium keeps the code of an earlier file's error where this file has none of its own.
        locks = pdfium.raw.FPDF_ERR_PASSWORD, pdfium.raw.FPDF_ERR_SECURITY
        if error.err_code in locks and b"/Encrypt" in content:
            raise PuzzleError("This PDF is locked. Save a copy without its password.") from error
        raise PuzzleError("This PDF is damaged, is cut short or has no pages.") from error
