"""A blank handout's first page: all that a pupil needs who has only the paper."""

from typing import Any

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter

from puzzlescope.common.i18n import tr
from puzzlescope.common.painting import (
    LEFT,
    draw_line_of_text,
    draw_paragraph,
    font,
    outline_rounded,
    pen,
)
from puzzlescope.common.theme import Theme
from puzzlescope.narration.listing import LINE_HEIGHT, paint_row, rows_of
from puzzlescope.narration.narrator import Narrator
from puzzlescope.narration.source import Language

_HEADING, _GAP = 26, 12
_PICTURE_HEIGHT = 340


def paint_reference(
    narrator: Narrator[Any, Any],
    start: Any,
    language: Language,
    painter: QPainter,
    rect: QRectF,
    theme: Theme,
) -> None:
    """`start` is the step that the pupil goes on from."""
    top = rect.top()

    def section(title: str, height: float) -> QRectF:
        nonlocal top
        head = QRectF(rect.left(), top, rect.width(), _HEADING)
        draw_line_of_text(painter, head, title, theme.text, font(14, bold=True), LEFT)
        top += _HEADING + height + _GAP
        return QRectF(rect.left(), head.bottom(), rect.width(), height)

    rules = "\n".join(f"• {rule}" for rule in (narrator.method(), *narrator.rules()))
    wrapped = QFontMetricsF(font(12)).boundingRect(rect, Qt.TextFlag.TextWordWrap, rules)
    draw_paragraph(
        painter, section(tr("The rules"), wrapped.height() + 16), rules, theme.text, 12, LEFT
    )

    picture = section(tr("The start"), _PICTURE_HEIGHT)
    narrator.set_out(start)(painter, picture.adjusted(8, 8, -8, -8), theme)

    room = section(tr("The code"), rect.bottom() - top - _HEADING)
    listing = narrator.whole_listing(language)
    rows = rows_of(listing.lines, room.width() - 24, has_braces=not listing.first_number)
    scale = min(room.height() / (max(len(rows), 1) * LINE_HEIGHT + 8), 1)
    room.setHeight(scale * (len(rows) * LINE_HEIGHT + 8))
    outline_rounded(painter, room, pen(theme.line))
    painter.save()
    painter.translate(room.topLeft())
    painter.scale(scale, scale)
    for index, row in enumerate(rows):
        line_box = QRectF(0, 4 + index * LINE_HEIGHT, room.width(), LINE_HEIGHT)
        paint_row(painter, line_box, theme, listing, row)
    painter.restore()
