"""Draws the pegs and discs."""

from collections.abc import Sequence
from functools import cache
from itertools import permutations
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPainterPath

from puzzlescope.common.i18n import tr
from puzzlescope.common.painting import (
    CENTRE,
    LEFT,
    NO_BRUSH,
    NO_PEN,
    between,
    draw_line_of_text,
    fill_rounded,
    font,
    outline_rounded,
    pen,
)
from puzzlescope.common.theme import Theme
from puzzlescope.hanoi.drawing.geometry import StageGeometry
from puzzlescope.hanoi.script import HanoiMoment
from puzzlescope_core.hanoi import Move, Position, Puzzle, Rule, Solution
from puzzlescope_core.hanoi.rules import PEG_NAMES

_GRADIENT = (246, 200, 95), (240, 140, 80), (214, 84, 104), (138, 76, 156), (52, 104, 176)
_STRIPED_FROM = 13


class Scene(NamedTuple):
    puzzle: Puzzle
    position: Position
    move: Move | None = None
    """The move that leads to the position, of which `progress` is done."""
    progress: float = 1.0
    held: tuple[int, QPointF] | None = None
    """A disc that is off its seat, and its centre."""
    lit: range = range(0)
    """The discs of the selected call."""
    hint: Move | None = None
    numbered_pegs: bool = False
    marks_goal: bool = True
    names: Sequence[str] = PEG_NAMES
    refused: Move | None = None
    """A move that is tried from the position, and gets no further than its target."""

    def paint(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        geometry = StageGeometry(rect, self.puzzle)
        self._paint_stand(painter, geometry, theme)
        held = self.held or self._in_flight(geometry) or self._in_vain(geometry)
        levels = [0] * self.puzzle.pegs
        centres = {}
        for disc in range(len(self.position), 0, -1):
            peg = self.position[disc - 1]
            centres[disc] = geometry.seat(peg, levels[peg])
            levels[peg] += 1
        if held:
            centres[held[0]] = held[1]
        for disc, centre in centres.items():
            self._paint_disc(painter, geometry, theme, disc, centre)
        if self.hint:
            self._paint_hint(painter, geometry, theme, self.hint)
        if self.refused:
            self._paint_refusal(painter, geometry, theme, self.refused)

    def _in_vain(self, geometry: StageGeometry) -> tuple[int, QPointF] | None:
        """The refused disc stops short, a little above where it would have come to rest."""
        if self.refused is None or not self.refused.disc:
            return None
        disc, source, target = self.refused
        start = geometry.seat_of(disc, self.position)
        end = geometry.seat(target, self.position.count(target) - (source == target))
        end.setY(end.y() - 0.6 * geometry.disc_height)
        return disc, geometry.flight(start, end, self.progress)

    def _paint_refusal(
        self, painter: QPainter, geometry: StageGeometry, theme: Theme, move: Move
    ) -> None:
        """The place that the disc left, or would have left, and a cross where it is stopped."""
        disc, unit = move.disc or self.puzzle.discs, geometry.unit
        level = self.position.count(move.source) - 1 if move.disc else 0
        left = geometry.disc_rect(disc, geometry.seat(move.source, level))
        radius, held = left.height() * 0.42, self._in_vain(geometry)
        outline_rounded(painter, left, pen(theme.danger, 1.5 * unit, dashed=True), radius)
        if self.progress < 1:
            return
        stopped = geometry.disc_rect(disc, held[1]) if held else left
        if held:
            outline_rounded(painter, stopped, pen(theme.danger, 3 * unit), radius)
        size = max(14 * unit, 8)
        cross = QPointF(stopped.right() - size / 4, stopped.top() - size / 4)
        painter.setPen(pen(theme.stage, size / 7))
        painter.setBrush(QColor(theme.danger))
        painter.drawEllipse(cross, size, size)
        painter.setPen(pen(theme.stage, size / 5))
        for arm in QPointF(size, size) * 0.36, QPointF(size, -size) * 0.36:
            painter.drawLine(cross - arm, cross + arm)

    def _in_flight(self, geometry: StageGeometry) -> tuple[int, QPointF] | None:
        if self.move is None or self.progress == 1:
            return None
        disc, source, target = self.move
        start, end = (geometry.seat_of(disc, self.position, peg) for peg in (source, target))
        return disc, geometry.flight(start, end, self.progress)

    def _paint_stand(self, painter: QPainter, geometry: StageGeometry, theme: Theme) -> None:
        face = font(round(max(11, 22 * geometry.unit, min(0.7 * geometry.name_height, 20))), True)
        for peg in range(self.puzzle.pegs):
            x, height = (
                geometry.peg_x(peg),
                geometry.floor - geometry.peg_top + geometry.base_height / 2,
            )
            post = QRectF(x - geometry.peg_width / 2, geometry.peg_top, geometry.peg_width, height)
            fill_rounded(painter, post, theme.wood, geometry.peg_width / 2)
            is_goal = self.marks_goal and peg == self.puzzle.pegs - 1
            below = QRectF(
                x - geometry.slot / 2,
                geometry.floor + geometry.base_height,
                geometry.slot,
                geometry.name_height,
            )
            draw_line_of_text(
                painter, below, self.names[peg], theme.mark if is_goal else theme.quiet, face
            )
            if is_goal:
                _paint_flag(painter, geometry, theme, x)
            if self.numbered_pegs:
                side = max(16, 20 * geometry.unit)
                key = QRectF(x + 0.8 * side, below.center().y() - side / 2 + 1, side, side)
                outline_rounded(painter, key, pen(theme.faint), 4)
                draw_line_of_text(painter, key, str(peg + 1), theme.quiet, font(round(side * 0.6)))
        if self.puzzle.rule is not Rule.CLASSIC:
            _paint_allowed_ways(painter, geometry, theme, self.puzzle.rule)
        base = QRectF(
            geometry.left, geometry.floor, geometry.slot * self.puzzle.pegs, geometry.base_height
        )
        fill_rounded(painter, base, theme.wood, geometry.base_height / 2)

    def _paint_disc(
        self, painter: QPainter, geometry: StageGeometry, theme: Theme, disc: int, centre: QPointF
    ) -> None:
        rect = geometry.disc_rect(disc, centre)
        fill, ink = disc_colours(disc, self.puzzle.discs)
        radius = rect.height() * 0.42
        if self.lit and disc not in self.lit:
            fill, ink = _mixed(fill, QColor(theme.stage), 0.72), QColor(theme.text)
        painter.setPen(pen(theme.text, min(2, rect.height() / 8)) if disc in self.lit else NO_PEN)
        painter.setBrush(fill)
        painter.drawRoundedRect(rect, radius, radius)
        if rect.height() >= 12:
            size = max(10, min(0.7 * rect.height(), 16), 0.46 * rect.height())
            painter.setFont(font(round(size), bold=True))
            painter.setPen(ink)
            painter.drawText(rect, CENTRE, str(disc))

    def _paint_hint(
        self, painter: QPainter, geometry: StageGeometry, theme: Theme, hint: Move
    ) -> None:
        seat = geometry.disc_rect(
            hint.disc, geometry.seat_of(hint.disc, self.position, hint.target)
        )
        outline_rounded(painter, seat, pen(theme.mark, 2, dashed=True), seat.height() * 0.42)
        start = QPointF(geometry.peg_x(hint.source), geometry.peg_top - 8 * geometry.unit)
        end = QPointF(geometry.peg_x(hint.target), start.y())
        lift, barb = QPointF(0, -56 * geometry.unit), 8 * geometry.unit
        arrow = QPainterPath(start)
        arrow.cubicTo(start + lift, end + lift * 1.2, end + lift / 4)
        arrow.lineTo(end)
        for side in -barb, barb:
            arrow.moveTo(end)
            arrow.lineTo(end + QPointF(side, -barb))
        painter.setPen(pen(theme.mark, 3 * geometry.unit))
        painter.setBrush(NO_BRUSH)
        painter.drawPath(arrow)


def scene_of(solution: Solution, moment: HanoiMoment, lit: range = range(0)) -> Scene:
    step, line = moment.step, moment.detail
    progress = moment.progress if line is None else 0 if line.done < step.number else 1
    goal = set(solution.position_after(solution.length))
    scene = Scene(solution.puzzle, step.position, step.move, progress, lit=lit)
    return scene._replace(marks_goal=goal == {solution.puzzle.pegs - 1})


@cache
def disc_colours(disc: int, discs: int) -> tuple[QColor, QColor]:
    """Its fill and the colour of its number. Among many discs, every other one is paler."""
    along = (disc - 1) / max(discs - 1, 1) * (len(_GRADIENT) - 1)
    stop = min(int(along), len(_GRADIENT) - 2)
    fill = _mixed(QColor(*_GRADIENT[stop]), QColor(*_GRADIENT[stop + 1]), along - stop)
    if discs >= _STRIPED_FROM and disc % 2:
        fill = _mixed(fill, QColor("white"), 0.28)
    channels = fill.redF(), fill.greenF(), fill.blueF()
    luminance = sum(w * c**2.2 for w, c in zip((0.2126, 0.7152, 0.0722), channels, strict=True))
    return fill, QColor("black" if luminance > 0.179 else "white")


def _paint_flag(painter: QPainter, geometry: StageGeometry, theme: Theme, x: float) -> None:
    """On the goal peg, behind any discs."""
    top, size = geometry.peg_top + 4 * geometry.unit, max(26 * geometry.unit, 8)
    left = x + geometry.peg_width / 2
    painter.setPen(NO_PEN)
    painter.setBrush(QColor(theme.mark))
    painter.drawPolygon(
        [QPointF(left, top), QPointF(left + 1.3 * size, top + size / 2), QPointF(left, top + size)]
    )
    if geometry.unit > 0.45:
        words = QRectF(left + 1.4 * size, top, geometry.slot / 2 - size, size)
        face = font(max(11, round(15 * geometry.unit)))
        if QFontMetricsF(face).horizontalAdvance(tr("goal")) <= words.width():
            draw_line_of_text(painter, words, tr("goal"), theme.mark, face, LEFT)


def _paint_allowed_ways(
    painter: QPainter, geometry: StageGeometry, theme: Theme, rule: Rule
) -> None:
    """Arrows between the pegs' names. The way from c back to a runs underneath."""
    unit, y = geometry.unit, geometry.floor + geometry.base_height + geometry.name_height / 2
    painter.setPen(pen(theme.mark, 2 * unit))
    for source, target in permutations(range(3), 2):
        if rule.allows(source, target):
            way = 1 if target > source else -1
            level = y + (geometry.name_height / 2 + 2 * unit) * (abs(source - target) - 1)
            inset = 56 * unit * way if abs(source - target) == 1 else 0
            tip = QPointF(geometry.peg_x(target) - inset, level)
            painter.drawLine(QPointF(geometry.peg_x(source) + inset, level), tip)
            for side in -5, 5:
                painter.drawLine(tip, tip + QPointF(-8 * way, side) * unit)


def _mixed(one: QColor, other: QColor, share: float) -> QColor:
    return QColor.fromRgbF(
        between(one.redF(), other.redF(), share),
        between(one.greenF(), other.greenF(), share),
        between(one.blueF(), other.blueF(), share),
    )
