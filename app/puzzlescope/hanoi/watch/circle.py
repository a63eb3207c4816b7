"""The iterative method's picture: the smallest disc's way round the pegs."""

from math import cos, radians, sin

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from puzzlescope.common.i18n import tr, tr_noop
from puzzlescope.common.painting import (
    LEFT,
    NO_BRUSH,
    NO_PEN,
    draw_line_of_text,
    font,
    pen,
)
from puzzlescope.common.theme import Theme
from puzzlescope.hanoi.drawing.scene import disc_colours
from puzzlescope.widgets.canvas import Canvas
from puzzlescope.widgets.item_view import ROW_HEIGHT
from puzzlescope_core.hanoi.iterative import circle
from puzzlescope_core.hanoi.rules import PEG_NAMES


class CircleView(Canvas):
    def __init__(self) -> None:
        super().__init__(tr_noop("The smallest disc's circle"))
        self._discs, self._peg = 1, 0

    def show_peg(self, discs: int, peg: int) -> None:
        self._discs, self._peg = discs, peg
        self.update()

    def paint(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        order = circle(self._discs)
        route = " → ".join(PEG_NAMES[peg] for peg in (*order, 0))
        parity = (
            tr_noop("Odd count: {route}") if self._discs % 2 else tr_noop("Even count: {route}")
        )
        top = QRectF(0, 0, rect.width(), ROW_HEIGHT)
        draw_line_of_text(painter, top, tr(parity, route=route), theme.quiet, font(), LEFT)
        radius = min(rect.width(), rect.height() - ROW_HEIGHT, 200) / 2 - 24
        if radius < 28:
            return
        centre = QPointF(rect.center().x(), ROW_HEIGHT + 32 + radius)

        def on_circle(degrees: float, outwards: float = 0) -> QPointF:
            turn = radians(degrees)
            return centre + QPointF(sin(turn), -cos(turn)) * (radius + outwards)

        painter.setPen(pen(theme.mark, 2))
        painter.setBrush(NO_BRUSH)
        painter.drawEllipse(centre, radius, radius)
        onward = 5 if order[1] == 1 else -5
        for middle in 60, 180, 300:
            barbs = on_circle(middle - onward, 7), on_circle(middle - onward, -7)
            painter.drawPolyline([barbs[0], on_circle(middle + onward), barbs[1]])
        fill, ink = disc_colours(1, self._discs)
        for peg in range(3):
            spot, here = QRectF(-17, -17, 34, 34).translated(on_circle(120 * peg)), peg == self._peg
            painter.setPen(pen(theme.text, 2) if here else NO_PEN)
            painter.setBrush(fill if here else QColor(theme.line))
            painter.drawEllipse(spot)
            draw_line_of_text(
                painter, spot, PEG_NAMES[peg], ink if here else theme.text, font(15, here)
            )
