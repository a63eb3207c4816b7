"""Writes the months and the days on the calendar's board."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from puzzlescope.common.painting import NO_PEN, draw_line_of_text, font
from puzzlescope.common.theme import Theme
from puzzlescope.tangram.calendar import DAY_CELLS, MONTH_CELLS, day_of
from puzzlescope.tangram.drawing.geometry import View
from puzzlescope.tangram.names import month_name
from puzzlescope_core.tangram import Figure


def paint_dates(painter: QPainter, theme: Theme, view: View, figure: Figure) -> None:
    """Any other figure is left as it is."""
    if (date := day_of(figure)) is None:
        return
    texts = {cell: month_name(month) for month, cell in MONTH_CELLS.items()}
    texts |= {cell: str(day) for day, cell in DAY_CELLS.items()}
    size, inset = max(round(0.28 * view.scale), 1), 0.08 * view.scale
    for (x, y), text in texts.items():
        box = QRectF(view.point((x, y + 1)), view.point((x + 1, y)))
        if (x, y) in (MONTH_CELLS[date.month], DAY_CELLS[date.day]):
            painter.setPen(NO_PEN)
            painter.setBrush(QColor(theme.accent))
            painter.drawEllipse(box.adjusted(inset, inset, -inset, -inset))
            draw_line_of_text(painter, box, text, "white", font(size, bold=True))
        else:
            draw_line_of_text(painter, box, text, theme.text, font(size))
