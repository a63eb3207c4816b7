"""The Map panel: every three-peg position as a Sierpiński triangle, and the path so far."""

from bisect import bisect_right
from collections.abc import Sequence
from functools import cache
from itertools import pairwise

from PySide6.QtCore import QLineF, QPointF, QRectF, QSize
from PySide6.QtGui import QColor, QPainter, QPixmap

from puzzlescope.common.i18n import tr, tr_noop
from puzzlescope.common.painting import draw_line_of_text, draw_paragraph, font, pen
from puzzlescope.common.theme import Theme
from puzzlescope.widgets.canvas import Canvas
from puzzlescope_core.hanoi import Position, Puzzle, Rule, Solution
from puzzlescope_core.hanoi.rules import PEG_NAMES
from puzzlescope_core.hanoi.solution import milestones

_WHOLE_UP_TO = 7
_TOP_LEVELS = 5
_CORNERS = (0.5, 0.0), (0.0, 0.866), (1.0, 0.866)
_MARGIN = 28


def levels_shown(puzzle: Puzzle) -> int:
    return puzzle.discs if puzzle.discs <= _WHOLE_UP_TO else _TOP_LEVELS


@cache
def place(position: Position) -> tuple[float, float]:
    """In a triangle of side 1. The largest disc picks a third, within which two corners swap."""
    corner_of, x, y = [0, 1, 2], 0.0, 0.0
    for level in reversed(range(len(position))):
        peg = position[level]
        x += _CORNERS[corner_of[peg]][0] * 2**level
        y += _CORNERS[corner_of[peg]][1] * 2**level
        one, other = (peg + 1) % 3, (peg + 2) % 3
        corner_of[one], corner_of[other] = corner_of[other], corner_of[one]
    side = 2 ** len(position) - 1
    return x / side, y / side


def edges(levels: int, rule: Rule) -> list[tuple[Position, Position]]:
    """The largest disc can change pegs only while all the others are on the third."""
    if levels == 0:
        return []
    pairs = [(0, 1), (1, 2), (2, 0)][: 2 if rule is Rule.ADJACENT else 3]
    aside = [((3 - a - b,) * (levels - 1), a, b) for a, b in pairs]
    inner = edges(levels - 1, rule)
    thirds = [((*one, peg), (*other, peg)) for peg in range(3) for one, other in inner]
    return thirds + [((*others, a), (*others, b)) for others, a, b in aside]


class MapPanel(Canvas):
    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__(tr_noop("Map of all positions"))
        self._puzzle = puzzle
        self._solution: Solution | None = None
        self._numbers: list[int] = []
        self._trail: list[Position] = []
        self.walked = 0
        """How many edges of the trail lie behind."""
        self._bare, self._picture, self._drawn = QPixmap(), QPixmap(), 0
        self._bare_key: object = None
        self._picture_key: object = None

    def sizeHint(self) -> QSize:
        return QSize(288, 288)

    @property
    def here(self) -> Position:
        return self._trail[self.walked]

    def describe(self) -> str:
        pegs = " ".join(PEG_NAMES[peg] for peg in reversed(self.here)) if self._trail else ""
        return (
            tr("The discs' pegs, largest first: {pegs}", pegs=pegs)
            if self._puzzle.pegs == 3
            else ""
        )

    def show_solution(self, solution: Solution, moves: int) -> None:
        if solution is not self._solution:
            puzzle, positions, self._numbers = solution.puzzle, [solution.start], []
            smallest = puzzle.discs - levels_shown(puzzle) + 1
            for number, move in milestones(solution, smallest) if puzzle.pegs == 3 else ():
                self._numbers.append(number)
                positions.append(move.applied_to(positions[-1]))
            self.show_trail(puzzle, positions)
            self._solution = solution
        self.walked = bisect_right(self._numbers, moves)
        self.update()

    def show_trail(self, puzzle: Puzzle, positions: Sequence[Position]) -> None:
        self._puzzle, self._solution, self._picture_key = puzzle, None, None
        self._trail = [position[-levels_shown(puzzle) :] for position in positions]
        self.walked = len(positions) - 1
        self.update()

    def paint(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        puzzle, levels = self._puzzle, levels_shown(self._puzzle)
        if puzzle.pegs != 3:
            text = tr("Only three pegs make a map that can be drawn flat.")
            draw_paragraph(painter, rect.adjusted(12, 0, -12, 0), text, theme.quiet)
            return
        painter.drawPixmap(0, 0, self._graph_and_path(theme))
        for peg, name in enumerate("abc"):
            corner = self._point((peg,) * levels) + QPointF(0, 16 if peg else -16)
            spot = QRectF(-30, -10, 60, 20).translated(corner)
            draw_line_of_text(painter, spot, tr("all on {peg}", peg=name), theme.quiet, font(12))
        painter.setPen(pen(theme.text, 2))
        painter.setBrush(QColor("#f6c85f"))
        painter.drawEllipse(self._point(self.here), 6, 6)
        if levels == puzzle.discs:
            text = tr(
                "Each of the {n} points is a position, and each line a move.", n=f"{3**levels:,}"
            )
        else:
            text = tr(
                "Each point stands for all positions that agree on the {n} largest discs.", n=levels
            )
        foot = QRectF(8, self._point((1,) * levels).y() + 36, rect.width() - 16, 44)
        draw_paragraph(painter, foot, text, theme.quiet, 12)

    def _point(self, position: Position) -> QPointF:
        side = max(40, min(self.area.width() - 2 * _MARGIN, (self.area.height() - 120) / 0.866))
        x, y = place(position)
        return QPointF((self.area.width() - side) / 2 + x * side, 36 + y * side)

    def _graph_and_path(self, theme: Theme) -> QPixmap:
        """Kept between frames, since playing only ever adds to the path."""
        levels, ratio = levels_shown(self._puzzle), self.devicePixelRatioF() * self.zoom
        key = self.size(), ratio, theme
        if key != self._picture_key or self.walked < self._drawn:
            self._picture_key, self._drawn = key, 0
            self._picture = QPixmap(self._graph(theme, levels, ratio))
        with QPainter(self._picture) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(pen(theme.mark, 3 if levels < 6 else 2))
            points = map(self._point, self._trail[self._drawn : self.walked + 1])
            if lines := [QLineF(one, other) for one, other in pairwise(points)]:
                painter.drawLines(lines)
        self._drawn = self.walked
        return self._picture

    def _graph(self, theme: Theme, levels: int, ratio: float) -> QPixmap:
        key = self.size(), ratio, theme, levels, self._puzzle.rule
        if key != self._bare_key:
            self._bare_key, self._bare = key, QPixmap((self.area.size() * ratio).toSize())
            self._bare.setDevicePixelRatio(ratio)
            self._bare.fill(theme.stage if self.on_stage else theme.window)
            pairs = [tuple(map(self._point, edge)) for edge in edges(levels, self._puzzle.rule)]
            with QPainter(self._bare) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(pen(theme.faint))
                painter.drawLines([QLineF(one, other) for one, other in pairs])
                if levels < 6:
                    painter.setPen(pen(theme.quiet, 7 - levels))
                    painter.drawPoints([point for pair in pairs for point in pair])
        return self._bare
