"""One picture as pixels, PNG or SVG, and many as the pages of a PDF."""

import re
from collections.abc import Iterable
from functools import cache
from math import sqrt
from typing import TYPE_CHECKING, BinaryIO

from PySide6 import QtCore, QtGui, QtSvg
from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QRect, QRectF, QSize
from PySide6.QtGui import QImage, QPaintDevice, QPainter
from PySide6.QtSvg import QSvgGenerator

from puzzlescope.common.painting import FIXED_FAMILIES, Paint
from puzzlescope.common.theme import Theme
from puzzlescope.export.paper import A4, Paper, PrintedPage
from puzzlescope.export.spec import ExportSpec, Format, Picture, Progress
from puzzlescope_core.deferred import deferred

if TYPE_CHECKING:
    import PIL.Image as Image
else:
    Image = deferred("PIL.Image")


_FONT_FAMILY = re.compile(rb'font-family="([^"]*)"')
_MOST_PIXELS = 30_000_000
_BAND_PIXELS = 2_500_000


def picture_spec(name: str, picture: Picture, theme: Theme) -> ExportSpec:
    return ExportSpec(
        name,
        {
            "png": Format(lambda file, _: write_png(file, picture, theme)),
            "svg": Format(lambda file, _: write_svg(file, picture, theme)),
        },
    )


@cache
def make_painting_types() -> None:
    """To be called on the window's thread, before another thread paints.

    PySide makes each class and enum on first use, and crashes if two threads meet in doing so.
    """
    kinds = (
        "QBuffer QByteArray QIODevice QIODeviceBase QLineF QMarginsF QPointF QRect QSize QSizeF Qt"
    )
    drawing = (
        "QBrush QColor QFont QFontMetricsF QGradient QImage QPageLayout QPageSize QPaintDevice "
        "QPagedPaintDevice QPainter QPainterPath QPdfWriter QPen QPolygonF QRegion QTransform"
    )
    for module, names in (QtCore, kinds), (QtGui, drawing), (QtSvg, "QSvgGenerator"):
        for name in names.split():
            vars(getattr(module, name))  # which makes the enums within it


def render(picture: Picture, theme: Theme, scale: int = 2) -> QImage:
    image = QImage(picture.width * scale, picture.height * scale, QImage.Format.Format_RGB32)
    _draw(image, picture, theme, scale)
    return image


def to_pillow(image: QImage) -> "Image.Image":
    pixels = image.convertToFormat(QImage.Format.Format_RGB888)
    size = pixels.width(), pixels.height()
    return Image.frombytes(
        "RGB", size, bytes(pixels.constBits()), "raw", "RGB", pixels.bytesPerLine()
    )


def write_png(file: BinaryIO, picture: Picture, theme: Theme) -> Progress:
    """In bands, so that a large sheet is in memory only once and never holds up the window."""
    scale = min(2, sqrt(_MOST_PIXELS / (picture.width * picture.height)))
    whole = Image.new("RGB", (int(picture.width * scale), int(picture.height * scale)), None)
    rows = min(_BAND_PIXELS // whole.width, whole.height)
    band = QImage(whole.width, rows, QImage.Format.Format_RGB32)
    for top in range(0, whole.height, rows):
        yield top / whole.height / 2
        _draw(band, picture, theme, scale, top)
        whole.paste(to_pillow(band), (0, top))
    whole.save(file, "PNG")  # this encoder lets the window's thread run meanwhile


def write_svg(file: BinaryIO, picture: Picture, theme: Theme) -> Progress:
    yield None
    buffer = QBuffer()
    svg = QSvgGenerator()
    svg.setOutputDevice(buffer)
    svg.setTitle("Puzzlescope")
    svg.setDescription("")
    svg.setResolution(96)
    svg.setSize(QSize(picture.width, picture.height))
    svg.setViewBox(QRect(0, 0, picture.width, picture.height))
    _draw(svg, picture, theme)
    file.write(_FONT_FAMILY.sub(_families_for_browsers, bytes(buffer.data().data())))


def _families_for_browsers(qts_own: re.Match[bytes]) -> bytes:
    """Qt names the font by an alias of this machine's, such as "Sans Serif"."""
    is_fixed = any(family.encode() in qts_own[1] for family in FIXED_FAMILIES)
    families = (
        [*FIXED_FAMILIES, "monospace"] if is_fixed else ["DejaVu Sans", "Verdana", "sans-serif"]
    )
    return f'font-family="{", ".join(families)}"'.encode()


def write_pdf(
    file: BinaryIO,
    pages: Iterable[PrintedPage | Paint | None],
    count: int,
    theme: Theme,
    paper: Paper = A4,
) -> Progress:
    """A None among the pages is a place to pause. A PrintedPage brings its own paper."""
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    pdf = QtGui.QPdfWriter(buffer)
    pdf.setCreator("Puzzlescope")
    pdf.setResolution(96)
    pdf.setPageMargins(QMarginsF())
    painter, done = QPainter(), 0
    try:
        for page in pages:
            if page:
                paint, sheet = page if isinstance(page, PrintedPage) else (page, paper)
                pdf.setPageSize(sheet.page_size())
                if done:
                    pdf.newPage()
                else:
                    painter.begin(pdf)  # which fixes the first page's size
                paint(painter, sheet.body, theme)
                done += 1
            yield min(done / count, 1)
    finally:
        if painter.isActive():
            painter.end()
    file.write(buffer.data().data())


def _draw(
    device: QPaintDevice, picture: Picture, theme: Theme, scale: float = 1, top: int = 0
) -> None:
    rect = QRectF(0, 0, picture.width, picture.height)
    with QPainter(device) as painter:
        if isinstance(device, QImage):
            painter.setClipRect(device.rect())  # so that a painter can leave out the rest
        painter.translate(0, -top)
        painter.scale(scale, scale)
        painter.fillRect(rect, theme.stage)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        picture.paint(painter, rect, theme)
