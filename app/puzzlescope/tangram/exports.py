"""What can be exported of a search: a film of its steps, one layout, or all that it found."""

from collections.abc import Sequence
from functools import partial
from typing import BinaryIO

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from puzzlescope.export.film import film_format
from puzzlescope.export.layouts import json_chunks
from puzzlescope.export.offers import Format, Offer, Picture, Progress
from puzzlescope.i18n import later
from puzzlescope.tangram.findings import MOST_LAYOUTS
from puzzlescope.tangram.painter import scene_of
from puzzlescope.tangram.piece_painter import paint_layout
from puzzlescope.tangram.script import TangramScript
from puzzlescope.tangram.sheets import Card, sheet_formats
from puzzlescope.tangram.table import bounds_of
from puzzlescope.tangram.wording import sentence, tally
from puzzlescope.theme import Theme
from puzzlescope_core.tangram import Figure, Layout

_SIDE, _MARGIN = 720, 32


def layout_picture(figure: Figure, layout: Layout) -> Picture:
    def paint(painter: QPainter, rect: QRectF, _: Theme) -> None:
        paint_layout(painter, rect.adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN), figure, layout)

    bounds = bounds_of(figure.outline)
    size = (bounds.size() * (_SIDE / max(bounds.width(), bounds.height()))).toSize()
    return Picture(paint, size.width() + 2 * _MARGIN, size.height() + 2 * _MARGIN)


def film_offer(script: TangramScript, name: str, steps: range, theme: Theme) -> Offer:
    search = script.search
    gif = film_format(
        script, lambda moment: scene_of(search, moment).paint, partial(sentence, search), theme
    )
    return Offer(name, {"gif": gif}, steps, later("Which steps?"), asks_range=True)


def layouts_offer(script: TangramScript, name: str, indices: Sequence[int]) -> Offer:
    figure, findings = script.search.figure, script.findings
    count, complete = findings.count, findings.complete and script.search.strategy.complete

    def card(number: int) -> Card:
        index = indices[number - 1]
        return Card(figure, findings.layouts[index], f"{index + 1:,}")

    def write_json(file: BinaryIO, numbers: range) -> Progress:
        head = {"figure": name, "verdict": "solved", **count._asdict(), "complete": complete}
        layouts = (card(number).layout for number in numbers)
        for done, chunk in enumerate(json_chunks(head, figure, layouts)):
            file.write(chunk.encode())
            yield done / (len(numbers) + 1)

    formats = sheet_formats(name, tally(count), card) | {"json": Format(write_json, MOST_LAYOUTS)}
    return Offer(name, formats, range(1, len(indices) + 1), later("Which layouts?"))
