"""What can be exported of a search: a film of its steps, one layout, or all that it found."""

from collections.abc import Callable, Sequence
from typing import BinaryIO

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from puzzlescope.common.i18n import tr_noop, trn
from puzzlescope.common.theme import Theme
from puzzlescope.export.spec import ExportSpec, Format, Picture, Progress
from puzzlescope.tangram.drawing.geometry import bounds_of
from puzzlescope.tangram.drawing.pieces import paint_layout
from puzzlescope.tangram.export.result_json import Summary, result_json
from puzzlescope.tangram.export.sheets import Card, sheet_formats
from puzzlescope.tangram.searching.found_layouts import MOST_LAYOUTS, FoundLayouts
from puzzlescope_core.tangram import Figure, Layout, Search

_SIDE, _MARGIN = 720, 32


def layout_picture(figure: Figure, layout: Layout) -> Picture:
    def paint(painter: QPainter, rect: QRectF, _: Theme) -> None:
        paint_layout(painter, rect.adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN), figure, layout)

    bounds = bounds_of(figure.outline)
    size = (bounds.size() * (_SIDE / max(bounds.width(), bounds.height()))).toSize()
    return Picture(paint, size.width() + 2 * _MARGIN, size.height() + 2 * _MARGIN)


def layouts_spec(
    search: Search,
    found: FoundLayouts,
    name: str,
    indices: Sequence[int],
    name_of: Callable[[int], str],
    is_narrowed: bool,
) -> ExportSpec:
    """Layouts with pinned pieces have their own count, which is not the figure's."""
    figure, count = search.figure, found.count
    complete = found.complete and search.strategy.complete and not is_narrowed
    one, many = (
        tr_noop("{n} layout with the pinned pieces"),
        tr_noop("{n} layouts with the pinned pieces"),
    )
    heading = trn(one, many, count.total) if is_narrowed else found.tally

    is_sure = not figure.rounding or found.certainty is not None
    summary = Summary(name, figure, count, complete, sure=is_sure, certainty=found.certainty)

    def card(number: int) -> Card:
        index = indices[number - 1]
        return Card(figure, found.layouts[index], name_of(index))

    def write_json(file: BinaryIO, numbers: range) -> Progress:
        layouts = (card(number).layout for number in numbers)
        for done, chunk in enumerate(result_json(summary, layouts)):
            file.write(chunk.encode())
            yield done / (len(numbers) + 1)

    formats = sheet_formats(name, heading, card) | {"json": Format(write_json, MOST_LAYOUTS)}
    return ExportSpec(name, formats, range(1, len(indices) + 1), tr_noop("Which layouts?"))
