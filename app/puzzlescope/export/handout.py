"""A stretch of steps on A4: a strip of small pictures over a trace table, filled in or blank."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import accumulate
from typing import Any, BinaryIO

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QPainter

from puzzlescope.common.i18n import tr
from puzzlescope.common.painting import (
    LEFT,
    RIGHT,
    draw_line_of_text,
    draw_paragraph,
    font,
    outline_rounded,
    pen,
)
from puzzlescope.common.theme import LIGHT, Theme
from puzzlescope.export.pictures import write_pdf
from puzzlescope.export.reference_page import paint_reference
from puzzlescope.export.slides import MOST_SLIDES
from puzzlescope.export.spec import Format, Progress
from puzzlescope.narration.narrator import Narrator
from puzzlescope.narration.source import Language

_ON_A_PAGE, _ACROSS = 16, 4
_TITLE, _HEAD, _CELL_HEIGHT, _ROW_HEIGHT = 32, 100, 110, 26


def handout_format(narrator: Narrator[Any, Any], blank: bool, language: Language) -> Format:
    def write(file: BinaryIO, numbers: range) -> Progress:
        steps = []
        for step in narrator.script.stretch(numbers):
            yield None
            steps += [] if step is None else [step]
        pages = [steps[first : first + _ON_A_PAGE] for first in range(0, len(steps), _ON_A_PAGE)]
        handout = _Handout(narrator, blank, numbers.start, pages)
        painters = [partial(handout.paint, page) for page in range(len(pages))]
        if blank:
            painters.insert(0, partial(handout.paint_reference, language))
        yield from write_pdf(file, painters, len(painters), LIGHT)

    return Format(write, MOST_SLIDES, sample=_ON_A_PAGE - 1)


@dataclass(frozen=True)
class _Handout:
    narrator: Narrator[Any, Any]
    blank: bool
    first: int
    """The first step's number. The position before it is always shown."""
    pages: Sequence[Sequence[Any]]

    def paint(self, page: int, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        self._paint_frame(painter, rect, theme, page + (2 if self.blank else 1))
        words = self.narrator.method()
        if self.blank:
            words += "\n" + tr("Follow the method: draw each step, and fill in its row.")
        box = QRectF(rect.left(), rect.top() + _TITLE, rect.width(), _HEAD - _TITLE - 6)
        draw_paragraph(painter, box, words, theme.text, 12, LEFT)
        steps, width = self.pages[page], rect.width() / _ACROSS
        for index, step in enumerate(steps):
            line, place = divmod(index, _ACROSS)
            top = rect.top() + _HEAD + line * _CELL_HEIGHT
            cell = QRectF(rect.left() + place * width, top, width, _CELL_HEIGHT)
            self._paint_cell(painter, cell.adjusted(2, 2, -2, -2), theme, step)
        self._paint_table(
            painter, rect.adjusted(0, cell.bottom() + 16 - rect.top(), 0, 0), theme, steps
        )

    def paint_reference(
        self, language: Language, painter: QPainter, rect: QRectF, theme: Theme
    ) -> None:
        self._paint_frame(painter, rect, theme, 1)
        body = rect.adjusted(0, _TITLE + 8, 0, -24)
        paint_reference(self.narrator, self.pages[0][0], language, painter, body, theme)

    def _paint_frame(self, painter: QPainter, rect: QRectF, theme: Theme, number: int) -> None:
        """The title, the line for a name, and the page's number."""
        head = QRectF(rect.left(), rect.top(), rect.width(), _TITLE)
        title = head.adjusted(0, 0, -230 if self.blank else 0, 0)
        draw_line_of_text(
            painter, title, self.narrator.title, theme.text, font(19, bold=True), LEFT
        )
        if self.blank:
            draw_line_of_text(painter, head, f"{tr('Name')} {'_' * 26}", theme.text, font(), RIGHT)
        if (pages := len(self.pages) + (1 if self.blank else 0)) > 1:
            foot = QRectF(rect.left(), rect.bottom() - 16, rect.width(), 16)
            words = tr("Page {page} of {pages}", page=number, pages=pages)
            draw_line_of_text(painter, foot, words, theme.quiet, font(11), RIGHT)

    def _is_shown(self, step: Any) -> bool:
        return bool(not self.blank or step.number < self.first)

    def _paint_cell(self, painter: QPainter, cell: QRectF, theme: Theme, step: Any) -> None:
        outline_rounded(painter, cell, pen(theme.line))
        picture = self.narrator.thumbnail(step if self._is_shown(step) else None)
        picture(painter, cell.adjusted(4, 6, -4, -4), theme)
        corner = QRectF(cell.left() + 6, cell.top() + 2, cell.width() - 12, 16)
        draw_line_of_text(painter, corner, f"{step.number:,}", theme.text, font(11, True), LEFT)

    def _paint_table(
        self, painter: QPainter, rect: QRectF, theme: Theme, steps: Sequence[Any]
    ) -> None:
        columns, numbered = self.narrator.columns, [s for s in steps if s.number >= self.first]
        widths = [max(1, len(f"{steps[-1].number:,}") / 6), *(column.width for column in columns)]
        edges = [
            rect.left() + rect.width() * x / sum(widths) for x in accumulate(widths, initial=0)
        ]
        rows = [[tr("Step"), *(column.title for column in columns)]]
        rows += [
            [f"{s.number:,}", *(() if self.blank else self.narrator.trace_row(s))] for s in numbered
        ]
        for index, texts in enumerate(rows):
            top = rect.top() + index * _ROW_HEIGHT
            for text, left, right in zip(texts, edges, edges[1:], strict=False):
                cell = QRectF(left + 6, top, right - left - 8, _ROW_HEIGHT)
                draw_line_of_text(painter, cell, text, theme.text, font(12, bold=index == 0), LEFT)
        floors = [rect.top() + index * _ROW_HEIGHT for index in range(len(rows) + 1)]
        painter.setPen(pen(theme.faint, 0.8))
        painter.drawLines([QLineF(edges[0], y, edges[-1], y) for y in floors])
        painter.drawLines([QLineF(x, floors[0], x, floors[-1]) for x in edges])
