"""What a finished figure gets: a burst of little triangles, and a badge that stays."""

from cmath import rect as polar
from math import tau
from random import Random

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter

from puzzlescope.common.painting import NO_BRUSH, NO_PEN, eased, pen
from puzzlescope.common.theme import Theme
from puzzlescope.tangram.drawing.geometry import StageGeometry
from puzzlescope.tangram.drawing.pieces import colour_of

SECONDS = 1.6

_SCRAPS = 56


def paint_celebration(
    painter: QPainter, theme: Theme, geometry: StageGeometry, progress: float
) -> None:
    """With reduced motion the progress is 1 from the start, which leaves only the badge."""
    board, unit, random = geometry.board, geometry.unit, Random(0)
    painter.setPen(NO_PEN)
    painter.setOpacity(min(3 * (1 - progress), 1))
    for _ in range(_SCRAPS if progress < 1 else 0):
        flown = polar(
            random.uniform(0.25, 0.75) * (1 - (1 - progress) ** 3), random.uniform(0, tau)
        )
        at = board.center() + QPointF(flown.real, flown.imag + 0.3 * progress**2) * board.height()
        spin, size = random.uniform(-9, 9) * progress, random.uniform(5, 10) * unit
        tips = (polar(size, spin + turn * tau / 4) for turn in range(3))
        painter.setBrush(colour_of(random.choice(geometry.slots).piece))
        painter.drawPolygon([at + QPointF(tip.real, tip.imag) for tip in tips])
    painter.setOpacity(1)
    radius, centre = 30 * unit * eased(4 * progress), geometry.tray.center()
    painter.setBrush(QColor(theme.accent))
    painter.drawEllipse(centre, radius, radius)
    painter.setPen(pen("white", radius / 5))
    painter.setBrush(NO_BRUSH)
    tick = (-0.42, 0.02), (-0.12, 0.32), (0.44, -0.3)
    painter.drawPolyline([centre + QPointF(*point) * radius for point in tick])
