"""Layouts as numbered sheets, and a figure as a worksheet."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import chain, islice
from math import ceil, sqrt
from typing import BinaryIO, NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from puzzlescope.common.i18n import tr
from puzzlescope.common.painting import (
    LEFT,
    RIGHT,
    Paint,
    draw_line_of_text,
    draw_paragraph,
    font,
    pen,
)
from puzzlescope.common.theme import LIGHT, Theme
from puzzlescope.export.pictures import write_pdf, write_png, write_svg
from puzzlescope.export.spec import ExportSpec, Format, Picture, Progress
from puzzlescope.tangram.drawing.geometry import View, at_rest, bounds_of, fitted, sprite_of
from puzzlescope.tangram.drawing.pieces import paint_layout, paint_piece
from puzzlescope.tangram.names import tally
from puzzlescope.tangram.playback.found_layouts import in_gallery_order
from puzzlescope_core.tangram import Figure, Layout, Search
from puzzlescope_core.tangram.model import Pose, Stock
from puzzlescope_core.tangram.search import LayoutCollection, counting

MOST_ON_A_SHEET = 400
MOST_IN_A_PDF = 5000

_ON_A_PAGE, _PAGE_COLUMNS = 20, 4
_CELL, _HEAD, _MARGIN = 200, 56, 24
_MOST_SYMMETRIES = 16
_CUTTING_GAP = 0.2


class Card(NamedTuple):
    figure: Figure
    layout: Layout
    caption: str


def sheet_formats(title: str, subtitle: str, card: Callable[[int], Card]) -> dict[str, Format]:
    """Cards are numbered from 1. Sheets are for paper, so they are always light."""

    def sheet(numbers: range) -> Picture:
        columns = max(ceil(sqrt(len(numbers))), min(len(numbers), 4), 1)
        width, height = max(columns, 3) * _CELL, ceil(len(numbers) / columns) * _CELL + _HEAD

        def paint(painter: QPainter, rect: QRectF, theme: Theme) -> None:
            inner = rect.adjusted(_MARGIN, _MARGIN / 2, -_MARGIN, 0)
            _paint_cards(
                title, subtitle, list(map(card, numbers)), columns, _CELL, painter, inner, theme
            )

        return Picture(paint, width + 2 * _MARGIN, height + 2 * _MARGIN)

    def paged(file: BinaryIO, numbers: range) -> Progress:
        starts = range(0, max(len(numbers), 1), _ON_A_PAGE)
        pages = (
            _page(title, subtitle, [card(n) for n in numbers[start : start + _ON_A_PAGE]])
            for start in starts
        )
        return write_pdf(file, pages, len(starts), LIGHT)

    return {
        "png": Format(
            lambda file, numbers: write_png(file, sheet(numbers), LIGHT), MOST_ON_A_SHEET
        ),
        "svg": Format(
            lambda file, numbers: write_svg(file, sheet(numbers), LIGHT), MOST_ON_A_SHEET
        ),
        "pdf": Format(paged, MOST_IN_A_PDF),
    }


def worksheet_spec(search: Search, name: str, gallery: Iterable[Layout] = ()) -> ExportSpec:
    """Answers are numbered as in a gallery that holds these layouts so far."""
    figure = search.figure
    if not search.strategy.complete or search.given:
        search, gallery = Search(figure), () if search.given else gallery
    so_far = list(islice(gallery, _MOST_SYMMETRIES * _ON_A_PAGE))

    def write(file: BinaryIO, _: range) -> Progress:
        found = LayoutCollection(figure)
        for layout in chain(so_far, in_gallery_order(search)):
            yield None
            if layout and found.add(layout) and len(found.distinct) == _ON_A_PAGE:
                break
        count = yield from counting(search)
        cards = [Card(figure, found[index], f"{index + 1:,}") for index in found.distinct]
        answers = _page(tr("Answers: {name}", name=name), tally(count), cards)
        yield from write_pdf(file, [partial(_paint_task, figure, name), answers], 2, LIGHT)

    return ExportSpec(name, {"pdf": Format(write)})


def _page(title: str, subtitle: str, cards: Sequence[Card]) -> Paint:
    def paint(painter: QPainter, rect: QRectF, theme: Theme) -> None:
        columns = 2 if len(cards) <= 6 else _PAGE_COLUMNS
        cell = min(rect.width() / columns, (rect.height() - _HEAD) / 3)
        _paint_cards(title, subtitle, cards, columns, cell, painter, rect, theme)

    return paint


def _paint_head(painter: QPainter, rect: QRectF, theme: Theme, title: str, subtitle: str) -> None:
    head = QRectF(rect.left(), rect.top(), rect.width(), _HEAD - 12)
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
) -> None:
    _paint_head(painter, rect, theme, title, subtitle)
    left = rect.center().x() - columns * cell / 2
    for index, (figure, layout, caption) in enumerate(cards):
        line, place = divmod(index, columns)
        box = QRectF(left + place * cell, rect.top() + _HEAD + line * cell, cell, cell)
        if painter.hasClipping() and not painter.clipBoundingRect().intersects(box):
            continue
        paint_layout(painter, box.adjusted(16, 12, -16, -32), figure, layout)
        foot = box.adjusted(4, cell - 28, -4, -8)
        draw_line_of_text(painter, foot, caption, theme.quiet, font(13))


def _paint_task(figure: Figure, name: str, painter: QPainter, rect: QRectF, theme: Theme) -> None:
    """The silhouette and the pieces to cut out, at the largest scale at which both fit."""
    _paint_head(painter, rect, theme, name, "Puzzlescope")
    advice = tr("Cut out the pieces and cover the figure with all of them. They may be flipped.")
    draw_paragraph(
        painter,
        QRectF(rect.left(), rect.top() + _HEAD, rect.width(), 24),
        advice,
        theme.text,
        14,
        LEFT,
    )
    body, bounds = rect.adjusted(0, _HEAD + 40, 0, 0), bounds_of(figure.outline)
    scale = min(body.width() / bounds.width(), body.width() / 3.2)
    while True:
        poses, height = _shelved(figure.pieces.stock, body.width() / scale)
        if (bounds.height() + height + 3 * _CUTTING_GAP) * scale <= body.height():
            break
        scale *= 0.98
    top = QRectF(body.left(), body.top(), body.width(), bounds.height() * scale)
    silhouette = fitted(bounds, top).path(figure.outline)
    painter.fillPath(silhouette, QColor(theme.shades[0]))
    painter.strokePath(silhouette, pen(theme.text, 1.5))  # a photocopier may lose the fill
    view = View(scale, body.left(), body.bottom())
    for pose in poses:
        paint_piece(painter, pose.piece, sprite_of(pose, view).polygon, scale)


def _shelved(stock: Stock, width: float) -> tuple[list[Pose], float]:
    """The pieces in rows of at most that width, and the height of all the rows."""
    poses, x, floor, ceiling = [], 0.0, 0.0, 0.0
    for piece in stock:
        pose, box = at_rest(piece)
        if x and x + box.width() > width:
            x, floor = 0.0, ceiling + _CUTTING_GAP
        poses.append(pose._replace(x=x - box.left(), y=floor - box.top()))
        x, ceiling = x + box.width() + _CUTTING_GAP, max(ceiling, floor + box.height())
    return poses, ceiling
