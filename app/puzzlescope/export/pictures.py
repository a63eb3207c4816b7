"""One picture as pixels, PNG or SVG, and many as the pages of a PDF."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, BinaryIO

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QRect, QRectF, QSize
from PySide6.QtGui import QImage, QPaintDevice, QPainter
from PySide6.QtSvg import QSvgGenerator

from puzzlescope.common.painting import Paint
from puzzlescope.common.theme import Theme
from puzzlescope.export.spec import ExportSpec, Format, Picture, Progress

if TYPE_CHECKING:
    from PIL.Image import Image

PAGE = QRectF(48, 48, 698, 1027)
"""The printable part of an A4 page at 96 dots an inch."""


def picture_spec(name: str, picture: Picture, theme: Theme) -> ExportSpec:
    return ExportSpec(
        name,
        {
            "png": Format(lambda file, _: write_png(file, picture, theme)),
            "svg": Format(lambda file, _: write_svg(file, picture, theme)),
        },
    )


def render(picture: Picture, theme: Theme, scale: int = 2) -> QImage:
    image = QImage(picture.width * scale, picture.height * scale, QImage.Format.Format_RGB32)
    _draw(image, picture, theme, scale)
    return image


def to_pillow(image: QImage) -> "Image":
    from PIL.Image import frombytes  # slow to import, and not needed to open the window

    pixels = image.convertToFormat(QImage.Format.Format_RGB888)
    size = pixels.width(), pixels.height()
    return frombytes("RGB", size, bytes(pixels.constBits()), "raw", "RGB", pixels.bytesPerLine())


def write_png(file: BinaryIO, picture: Picture, theme: Theme) -> Progress:
    yield None
    image = render(picture, theme)
    yield 0.5
    to_pillow(image).save(file, "PNG")  # this encoder lets the window's thread run meanwhile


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
    file.write(buffer.data().data())


def write_pdf(file: BinaryIO, pages: Iterable[Paint], count: int, theme: Theme) -> Progress:
    from PySide6.QtGui import QPageSize, QPdfWriter  # slow to load

    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    pdf = QPdfWriter(buffer)
    pdf.setCreator("Puzzlescope")
    pdf.setResolution(96)
    pdf.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
    pdf.setPageMargins(QMarginsF())
    with QPainter(pdf) as painter:
        for number, paint in enumerate(pages):
            if number:
                pdf.newPage()
            paint(painter, PAGE, theme)
            yield (number + 1) / count
    file.write(buffer.data().data())


def _draw(device: QPaintDevice, picture: Picture, theme: Theme, scale: int = 1) -> None:
    rect = QRectF(0, 0, picture.width, picture.height)
    with QPainter(device) as painter:
        painter.scale(scale, scale)
        painter.fillRect(rect, theme.stage)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        picture.paint(painter, rect, theme)
