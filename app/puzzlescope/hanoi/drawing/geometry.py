"""Where the pegs and discs are within a rectangle, and the path that a disc flies."""

from math import cos, hypot, pi, sin

from PySide6.QtCore import QPointF, QRectF

from puzzlescope.common.painting import between, eased
from puzzlescope_core.hanoi import Position, Puzzle


class StageGeometry:
    def __init__(self, rect: QRectF, puzzle: Puzzle) -> None:
        self._pegs = puzzle.pegs
        self.unit = min(rect.width() / 900, rect.height() / 500)
        """One pixel at a middling size, for whatever scales with the whole picture."""
        self.left = rect.left() + 24 * self.unit
        self.slot = (rect.width() - 48 * self.unit) / puzzle.pegs
        widest, sizes = 0.94 * self.slot, max(puzzle.discs, 3)
        self._narrowest = widest * max(0.1, 2.4 / (sizes + 2.4))
        self._widening = (widest - self._narrowest) / (sizes - 1)
        self.base_height = 12 * self.unit
        self._arch = 30 * self.unit
        self.name_height = max(44 * self.unit, min(rect.width() / 28, rect.height() / 7), 14)
        """Of the band under the base. A wide, low stage keeps the pegs' names large."""
        below = self.base_height + self.name_height + 12 * self.unit
        above = self._arch + 24 * self.unit
        room = rect.height() - below - above
        self.disc_height = min(self.slot * 0.24, room / (puzzle.discs + 2.1))
        tall = min(
            room - self.disc_height, max((puzzle.discs + 1) * self.disc_height, 1.25 * self.slot)
        )
        self.floor = rect.bottom() - below - (room - tall - self.disc_height) / 2
        self.peg_top = self.floor - tall
        self.peg_width = min(12 * self.unit, self.disc_width(1) * 0.4)
        self.hover = self.peg_top - self.disc_height * 0.6
        """The height of a disc's centre when it has just cleared the pegs."""

    def peg_x(self, peg: int) -> float:
        return self.left + (peg + 0.5) * self.slot

    def peg_at(self, x: float) -> int:
        return min(max(int((x - self.left) // self.slot), 0), self._pegs - 1)

    def disc_width(self, disc: int) -> float:
        return self._narrowest + (disc - 1) * self._widening

    def disc_rect(self, disc: int, centre: QPointF) -> QRectF:
        width, height = self.disc_width(disc), self.disc_height - min(2, self.disc_height * 0.14)
        return QRectF(centre.x() - width / 2, centre.y() - height / 2, width, height)

    def seat(self, peg: int, level: int) -> QPointF:
        return QPointF(self.peg_x(peg), self.floor - (level + 0.5) * self.disc_height)

    def seat_of(self, disc: int, position: Position, peg: int | None = None) -> QPointF:
        """Where the disc rests, or would rest on another peg."""
        peg = position[disc - 1] if peg is None else peg
        return self.seat(peg, position[disc:].count(peg))

    def flight(self, start: QPointF, end: QPointF, progress: float) -> QPointF:
        """Straight up, over in an arch that clears every peg, and straight down."""
        top = min(start.y(), self.hover)
        across = end.x() - start.x()
        arch = min(self._arch, abs(across) / 2)
        rise, over, fall = start.y() - top, hypot(across, 2 * arch), end.y() - top
        travelled = eased(progress) * (rise + over + fall)
        if travelled <= rise:
            return QPointF(start.x(), start.y() - travelled)
        if travelled >= rise + over:
            return QPointF(end.x(), top + travelled - rise - over)
        share = (travelled - rise) / over
        sweep = between(share, (1 - cos(pi * share)) / 2, 0.4)
        return QPointF(start.x() + across * sweep, top - arch * sin(pi * share) ** 0.6)
