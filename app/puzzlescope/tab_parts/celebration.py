"""What a won game gets: a burst of little triangles, and a badge that stays."""

from cmath import rect as polar
from collections.abc import Callable, Sequence
from math import tau
from random import Random

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from puzzlescope.common.painting import NO_BRUSH, NO_PEN, eased, pen
from puzzlescope.common.theme import Theme
from puzzlescope.playback.frames import FrameClock, Tween
from puzzlescope.tab_parts.hand_mode import Game

_SECONDS = 1.6
_SCRAPS = 56
_GOLD = "#e6a700"
_STARS = (-0.85, -0.45, 0.26), (0.95, 0.15, 0.2), (0.0, -0.7, 0.16)


class Celebration:
    """With reduced motion the progress is 1 from the start, which leaves only the badge."""

    def __init__(self, game: Game, frames: FrameClock, redraw: Callable[[], object]) -> None:
        self._motion = Tween(frames, redraw)
        game.won.connect(lambda: self._motion.start(_SECONDS))

    def finish(self) -> None:
        self._motion.finish()

    def paint_burst(
        self, painter: QPainter, area: QRectF, unit: float, colours: Sequence[QColor]
    ) -> None:
        progress, random = self._motion.progress, Random(0)
        painter.setPen(NO_PEN)
        painter.setOpacity(min(3 * (1 - progress), 1))
        for _ in range(_SCRAPS if progress < 1 else 0):
            reach = random.uniform(0.25, 0.75) * (1 - (1 - progress) ** 3)
            flown = (polar(reach, random.uniform(0, tau)) + 0.3j * progress**2) * area.height()
            at = area.center() + QPointF(flown.real, flown.imag)
            spin, size = random.uniform(-9, 9) * progress, random.uniform(5, 10) * unit
            tips = (polar(size, spin + turn * tau / 4) for turn in range(3))
            painter.setBrush(random.choice(colours))
            painter.drawPolygon([at + QPointF(tip.real, tip.imag) for tip in tips])
        painter.setOpacity(1)

    def paint_badge(self, painter: QPainter, theme: Theme, centre: QPointF, unit: float) -> None:
        """Paint a bare tick among stars. On a disc it would look like a button."""
        size = 46 * unit * eased(4 * self._motion.progress)
        tick = [centre + QPointF(*at) * size for at in ((-0.5, 0), (-0.14, 0.38), (0.55, -0.42))]
        painter.setBrush(NO_BRUSH)
        for line in pen(theme.stage, size / 3), pen(theme.mark, size / 5):
            painter.setPen(line)
            painter.drawPolyline(tick)
        painter.setPen(NO_PEN)
        painter.setBrush(QColor(_GOLD))
        for across, down, share in _STARS:
            rays = (
                polar(share * (1 - turn % 2 * 0.55), tau * (turn / 10 - 0.25)) for turn in range(10)
            )
            painter.drawPolygon(
                [centre + QPointF(across + r.real, down + r.imag) * size for r in rays]
            )
