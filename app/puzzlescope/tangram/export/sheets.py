"""Layouts as numbered sheets."""

from collections.abc import Callable, Sequence
from math import ceil, sqrt
from typing import BinaryIO, NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from puzzlescope.common.painting import (
    LEFT,
    RIGHT,
    Paint,
    draw_line_of_text,
    font,
)
from puzzlescope.common.theme import LIGHT, Theme
from puzzlescope.export.pictures import write_pdf, write_png, write_svg
from puzzlescope.export.spec import Format, Picture, Progress
from puzzlescope.tangram.drawing.pieces import paint_layout, paint_silhouette
from puzzlescope_core.tangram import Figure, Layout

MOST_ON_A_SHEET = 400
MOST_IN_A_PDF = 5000

ON_A_PAGE, _PAGE_COLUMNS = 20, 4
_CELL, HEAD, _MARGIN = 200, 56, 24


class Card(NamedTuple):
    figure: Figure
    layout: Layout
    caption: str


def sheet_formats(title: str, subtitle: str, card: Callable[[int], Card]) -> dict[str, Format]:
    """Cards are numbered from 1. Sheets are for paper, so they are always light."""

    def sheet(numbers: range) -> Picture:
        columns = max(ceil(sqrt(len(numbers))), min(len(numbers), 4), 1)
        width, height = max(columns, 3) * _CELL, ceil(len(numbers) / columns) * _CELL + HEAD

        def paint(painter: QPainter, rect: QRectF, theme: Theme) -> None:
            inner = rect.adjusted(_MARGIN, _MARGIN / 2, -_MARGIN, 0)
            _paint_cards(
                title, subtitle, list(map(card, numbers)), columns, _CELL, painter, inner, theme
            )

        return Picture(paint, width + 2 * _MARGIN, height + 2 * _MARGIN)

    def paged(file: BinaryIO, numbers: range) -> Progress:
        starts = range(0, max(len(numbers), 1), ON_A_PAGE)
        pages = (
            page_of_cards(title, subtitle, [card(n) for n in numbers[start : start + ON_A_PAGE]])
            for start in starts
        )
        return write_pdf(file, pages, len(starts), LIGHT)

    return {
        "png": Format(
            lambda file, numbers: write_png(file, sheet(numbers), LIGHT), MOST_ON_A_SHEET, ON_A_PAGE
        ),
        "svg": Format(
            lambda file, numbers: write_svg(file, sheet(numbers), LIGHT), MOST_ON_A_SHEET, ON_A_PAGE
        ),
        "pdf": Format(paged, MOST_IN_A_PDF, ON_A_PAGE),
    }


def page_of_cards(title: str, subtitle: str, cards: Sequence[Card], bare: bool = False) -> Paint:
    def paint(painter: QPainter, rect: QRectF, theme: Theme) -> None:
        columns = 2 if len(cards) <= 6 else _PAGE_COLUMNS
        cell = min(rect.width() / columns, (rect.height() - HEAD) / (3 if columns == 2 else 5))
        _paint_cards(title, subtitle, cards, columns, cell, painter, rect, theme, bare)

    return paint


def paint_head(painter: QPainter, rect: QRectF, theme: Theme, title: str, subtitle: str) -> None:
    head = QRectF(rect.left(), rect.top(), rect.width(), HEAD - 12)
    split = head.width() * 0.55
    draw_line_of_text(
        painter,
        head.adjusted(0, 0, split - head.width(), 0),
        title,
        theme.text,
        font(22, True),
        LEFT,
    )
    draw_line_of_text(
        painter, head.adjusted(split, 0, 0, 0), subtitle, theme.quiet, font(14), RIGHT
    )
    painter.fillRect(QRectF(head.left(), head.bottom(), head.width(), 1), theme.line)


def _paint_cards(
    title: str,
    subtitle: str,
    cards: Sequence[Card],
    columns: int,
    cell: float,
    painter: QPainter,
    rect: QRectF,
    theme: Theme,
    bare: bool = False,
) -> None:
    paint_head(painter, rect, theme, title, subtitle)
    left = rect.center().x() - columns * cell / 2
    for index, (figure, layout, caption) in enumerate(cards):
        line, place = divmod(index, columns)
        box = QRectF(left + place * cell, rect.top() + HEAD + line * cell, cell, cell)
        if painter.hasClipping() and not painter.clipBoundingRect().intersects(box):
            continue
        picture = box.adjusted(16, 12, -16, -32)
        if not layout:
            paint_silhouette(painter, picture, figure, theme.line)
        paint_layout(painter, picture, figure, layout, bare)
        foot = box.adjusted(4, cell - 28, -4, -8)
        draw_line_of_text(painter, foot, caption, theme.quiet, font(13))
