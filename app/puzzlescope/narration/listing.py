"""Code with its running line: how it is wrapped, coloured and painted."""

import re
from functools import lru_cache
from textwrap import wrap
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QFontMetricsF, QPainter

from puzzlescope.common.i18n import tr
from puzzlescope.common.painting import LEFT, RIGHT, draw_line_of_text, fill_rounded, font
from puzzlescope.common.theme import Theme
from puzzlescope.narration.colours import spans_of

LINE_HEIGHT = 20
GUTTER, NUMBERED_GUTTER = 16, 28

_SIZE = 12
_TIGHT_SPACE = re.compile(r"(?<=:) |(?<=int) |(?<=char) |(?<=[→−|-]) | (?=[→−|-])")
"""Where a line is not to be broken."""


class Listing(NamedTuple):
    lines: tuple[str, ...]
    running: int | None = None
    """Counted as in the Python function, which has no lines that only close a brace."""
    variables: tuple[tuple[str, str], ...] = ()
    colour: QColor | None = None
    """That of the running call or choice."""
    first_number: int | None = None
    """That of the first line, if the lines are a learner's, which are shown with their numbers."""
    language: str = ""


class Row(NamedTuple):
    """A line, or a part of one that was too long."""

    line: int | None
    text: str
    is_first: bool


def rows_of(lines: tuple[str, ...], width: float, has_braces: bool = True) -> list[Row]:
    pitch = QFontMetricsF(font(_SIZE, fixed=True)).horizontalAdvance("0")
    return _wrapped(lines, max(int((width - GUTTER - 2) / pitch), 24), has_braces)


def paint_row(painter: QPainter, rect: QRectF, theme: Theme, listing: Listing, row: Row) -> None:
    face = font(_SIZE, fixed=True)
    metrics = QFontMetricsF(face)
    if row.line is not None and row.line == listing.running:
        painter.fillRect(rect, theme.wash)
        painter.fillRect(
            QRectF(rect.left(), rect.top(), 4, rect.height()), listing.colour or theme.mark
        )
        if row.is_first and not listing.first_number:
            draw_line_of_text(painter, rect.adjusted(6, 0, 0, 0), "▸", theme.mark, face, LEFT)
    if listing.first_number and row.is_first and row.line is not None:
        number, margin = str(listing.first_number + row.line), QRectF(rect)
        margin.setWidth(NUMBERED_GUTTER - 5)
        draw_line_of_text(painter, margin, number, theme.quiet, font(10), RIGHT)
    x, y = (
        rect.left() + (NUMBERED_GUTTER if listing.first_number else GUTTER),
        rect.center().y() + (metrics.ascent() - metrics.descent()) / 2,
    )
    painter.setFont(face)
    for text, colour in _coloured(row.text, listing.language):
        painter.setPen(QColor(getattr(theme, colour)))
        painter.drawText(QPointF(x, y), text)
        x += metrics.horizontalAdvance(text)


def paint_variables(painter: QPainter, rect: QRectF, theme: Theme, listing: Listing) -> None:
    """As chips, on up to two lines."""
    face, x, y = font(_SIZE, fixed=True), rect.left(), rect.top()
    if not listing.variables:
        text = tr("The variables' values appear here.")
        draw_line_of_text(
            painter, rect.adjusted(4, 0, 0, -LINE_HEIGHT), text, theme.quiet, font(12), LEFT
        )
    for name, value in listing.variables:
        text = f"{name}={value}"
        width = min(QFontMetricsF(face).horizontalAdvance(text) + 10, rect.width())
        if x + width > rect.right() and y == rect.top():
            x, y = rect.left(), y + LINE_HEIGHT + 2
        chip = QRectF(x, y, min(width, rect.right() - x), LINE_HEIGHT)
        if chip.width() > 24:
            fill_rounded(painter, chip, theme.field, 4)
            draw_line_of_text(painter, chip.adjusted(4, 0, -4, 0), text, theme.text, face)
        x += width + 4


@lru_cache(maxsize=32)
def _wrapped(lines: tuple[str, ...], columns: int, has_braces: bool) -> list[Row]:
    rows, number = [], 0
    for line in lines:
        code = line.lstrip()
        indent = " " * ((len(line) - len(code)) // 2)  # half the source's, as the panel is narrow
        wide = sum(1 for character in code if character > "\u2e7f")  # Chinese takes two columns
        parts = wrap(
            _TIGHT_SPACE.sub("\0", code),
            max(columns - wide, columns // 2),
            initial_indent=indent,
            subsequent_indent=indent + "    ",
            break_on_hyphens=False,
        )
        counted = None if has_braces and code == "}" else number
        rows += [
            Row(counted, part.replace("\0", " "), index == 0) for index, part in enumerate(parts)
        ]
        number += 0 if counted is None else 1
    return rows


@lru_cache(maxsize=256)
def _coloured(text: str, language: str) -> list[tuple[str, str]]:
    parts, done = [], 0
    for start, end, colour in spans_of(text, language):
        parts += [(text[done:start], "text"), (text[start:end], colour)]
        done = end
    return [part for part in (*parts, (text[done:], "text")) if part[0]]
