"""A preview that cannot differ from the export: its first items are written, and read back."""

from collections.abc import Iterator
from contextlib import closing
from io import BytesIO

import pypdfium2
from PIL import Image, ImageSequence
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter

from puzzlescope.common.painting import font
from puzzlescope.common.theme import Theme
from puzzlescope.export.paper import Paper, PrintedPage
from puzzlescope.export.spec import ExportSpec
from puzzlescope_core.work import Work

Sample = list[Image.Image] | str

_MOST_PAGES = 24
_SIDE = 900
_MOST_CHARACTERS = 2000


def sampling(spec: ExportSpec, suffix: str, items: range) -> Work[Sample]:
    """For the thread that imports, since PDFium must not be entered by two."""
    suffix = "png" if suffix == "svg" else suffix  # the same picture
    file, chosen = BytesIO(), spec.formats[suffix]
    with closing(chosen.write(file, items[: chosen.sample])) as writing:
        for _ in writing:
            yield
    if suffix not in ("pdf", "png", "gif"):
        return file.getvalue()[:_MOST_CHARACTERS].decode(errors="ignore")
    pictures = list(_pages_of(file.getvalue()) if suffix == "pdf" else _frames_of(file))
    for picture in pictures:
        picture.thumbnail((_SIDE, _SIDE))
    return pictures


def pages_of(sample: Sample) -> list[PrintedPage]:
    if isinstance(sample, str):
        return [_page_of_text(sample)]
    return list(map(_page_of_picture, sample))


def _pages_of(pdf: bytes) -> Iterator[Image.Image]:
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        for index in range(min(len(document), _MOST_PAGES)):
            with (
                closing(document[index]) as page,
                closing(page.render(_SIDE / max(page.get_size()))) as drawn,
            ):
                yield drawn.to_pil().convert("RGB")


def _frames_of(file: BytesIO) -> Iterator[Image.Image]:
    with Image.open(file) as film:
        for _, frame in zip(range(_MOST_PAGES), ImageSequence.Iterator(film), strict=False):
            yield frame.convert("RGB")


def _page_of_picture(picture: Image.Image) -> PrintedPage:
    width, height = picture.size
    image = QImage(picture.tobytes(), width, height, 3 * width, QImage.Format.Format_RGB888).copy()

    def paint(painter: QPainter, rect: QRectF, _: Theme) -> None:
        pixels = painter.deviceTransform().mapRect(rect).size().toSize()
        smooth = Qt.TransformationMode.SmoothTransformation
        painter.drawImage(rect, image.scaled(pixels, Qt.AspectRatioMode.IgnoreAspectRatio, smooth))

    return PrintedPage(paint, Paper(width, height, 0))


def _page_of_text(text: str) -> PrintedPage:
    def paint(painter: QPainter, rect: QRectF, theme: Theme) -> None:
        painter.setFont(font(14, fixed=True))
        painter.setPen(theme.text)
        painter.drawText(rect, Qt.TextFlag.TextWrapAnywhere, text)

    return PrintedPage(paint, Paper(150, 125, 6))
