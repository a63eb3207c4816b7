"""Draws why a board is a dead end, alike on the stage and in the tree's small boards."""

from cmath import phase
from collections.abc import Iterable, Iterator
from math import degrees, dist

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QFontMetricsF, QPainter, QPainterPath

from puzzlescope.common.i18n import tr
from puzzlescope.common.painting import (
    NO_BRUSH,
    draw_line_of_text,
    fill_rounded,
    font,
    outline_rounded,
    pen,
    translucent,
)
from puzzlescope.common.theme import Theme
from puzzlescope.tangram.areas import area_unit, in_figures
from puzzlescope.tangram.drawing import marks
from puzzlescope.tangram.drawing.geometry import StageGeometry, View
from puzzlescope.tangram.drawing.pieces import colour_of
from puzzlescope_core.tangram import Figure, Placement
from puzzlescope_core.tangram.geometry.region import Cavity
from puzzlescope_core.tangram.witness import Obstacle, Wedge, Witness

_KEYS = {
    Obstacle.SHARP_CORNER: (marks.DEAD_END, marks.SHARP_CORNER, marks.STICKS_OUT),
    Obstacle.SHORT_SIDE: (marks.DEAD_END, marks.SHORT_SIDE, marks.STICKS_OUT),
    Obstacle.OVERHANG: (marks.DEAD_END, marks.SIDE, marks.STICKS_OUT),
    Obstacle.WRONG_AREA: (marks.WRONG_AREA,),
    Obstacle.FORGOTTEN_SPACE: (marks.LEFT_EMPTY,),
}
_ARM, _ARC = 46, 30  # of a sharp corner's mark, in units


def keys_of(witness: Witness) -> tuple[marks.Key, ...]:
    return _KEYS[witness.obstacle]


def paint_under_pieces(
    painter: QPainter, theme: Theme, view: View, unit: float, figure: Figure, witness: Witness
) -> None:
    """With no cavity named, the whole figure is hatched, and shows where no piece lies."""
    if witness.wedge is None:
        loops = figure.draw_cavity(witness.cavity) if witness.cavity else figure.outline
        marks.hatch(painter, view.path(loops), theme, unit)


def paint_over_pieces(
    painter: QPainter, theme: Theme, view: View, unit: float, figure: Figure, witness: Witness
) -> None:
    if witness.wedge is None or witness.cavity is None:
        return
    if witness.misfit:
        paint_misfit(painter, theme, view, unit, figure, witness.misfit, [witness.cavity])
    wedge = witness.wedge
    side = QLineF(view.point(wedge.tip), view.point(wedge.ahead))
    if witness.obstacle is Obstacle.SHARP_CORNER:
        _paint_angle(painter, theme, view, unit, wedge)
    else:
        colour = theme.danger if witness.obstacle is Obstacle.SHORT_SIDE else theme.mark
        marks.paint_side(painter, side, colour, theme, unit)
    marks.paint_cross(painter, _behind_the_tip(view, unit, wedge), unit)


def paint_misfit(
    painter: QPainter,
    theme: Theme,
    view: View,
    unit: float,
    figure: Figure,
    misfit: Placement,
    cavities: Iterable[Cavity],
) -> None:
    ghost = excess = view.path([figure.draw(misfit)])
    for cavity in cavities:
        room = view.path(figure.draw_cavity(cavity))
        excess = excess.subtracted(room)
    painter.fillPath(ghost, translucent(colour_of(misfit.piece).name(), 0.42))
    marks.paint_fault(painter, excess, theme, unit)
    painter.strokePath(ghost, pen(theme.text, 1.5 * unit, dashed=True))


def paint_areas(
    painter: QPainter,
    theme: Theme,
    geometry: StageGeometry,
    figure: Figure,
    witness: Witness,
    unused: Iterable[int],
) -> None:
    """Label the cavity with its area and the nearest sums, and each unused piece with its own."""
    if witness.areas is None or witness.cavity is None:
        return
    unit, size = geometry.unit, area_unit(figure)[0]
    small, face = font(round(11 * unit), bold=True), font(round(13 * unit), bold=True)
    for sprite in (geometry.slots[slot] for slot in unused):
        text = f"{round(sprite.piece.area / size, 2):g}"
        tag = QRectF(0, 0, QFontMetricsF(small).horizontalAdvance(text) + 7 * unit, 14 * unit)
        tag.moveCenter(QPointF(sprite.x, sprite.polygon.boundingRect().bottom()))
        fill_rounded(painter, tag, theme.field, 7 * unit)
        draw_line_of_text(painter, tag, text, theme.text, small)

    area, below, above = in_figures(witness.areas, figure)
    if below and above:
        sums = tr("pieces make {below} or {above}", below=below, above=above)
    elif above:
        sums = tr("smallest piece: {above}", above=above)
    else:
        sums = tr("all pieces: {below}", below=below or 0)
    text = f"{tr('area {area}', area=area)} · {sums}"
    cavity = geometry.view.path(figure.draw_cavity(witness.cavity))
    label = QRectF(0, 0, QFontMetricsF(face).horizontalAdvance(text) + 16 * unit, 24 * unit)
    _place_beside(label, cavity.boundingRect(), geometry.board, 10 * unit)
    painter.setPen(pen(theme.danger, 1.5 * unit))
    painter.drawLine(label.center(), min(_rim(cavity), key=lambda p: _gap(p, label.center())))
    fill_rounded(painter, label, theme.field, 6 * unit)
    outline_rounded(painter, label, pen(theme.danger, 1.5 * unit), 6 * unit)
    draw_line_of_text(painter, label, text, theme.danger, face)


def _place_beside(label: QRectF, box: QRectF, board: QRectF, gap: float) -> None:
    """Above or below the box, where there is more room, and always within the board."""
    label.moveCenter(box.center())
    if box.top() - board.top() > board.bottom() - box.bottom():
        label.moveTop(max(box.top() - gap - label.height(), board.top()))
    else:
        label.moveBottom(min(box.bottom() + gap + label.height(), board.bottom() + gap))
    label.moveLeft(max(min(label.left(), board.right() - label.width()), board.left()))


def _rim(path: QPainterPath) -> Iterator[QPointF]:
    return (path.pointAtPercent(share / 64) for share in range(64))


def _gap(one: QPointF, other: QPointF) -> float:
    return QLineF(one, other).length()


def _ways(wedge: Wedge) -> tuple[complex, complex]:
    """Return the way along each of its sides, of length 1."""
    ahead, behind = (complex(*end) - complex(*wedge.tip) for end in (wedge.ahead, wedge.behind))
    return ahead / abs(ahead), behind / abs(behind)


def _behind_the_tip(view: View, unit: float, wedge: Wedge) -> QPointF:
    """There the cross covers neither the angle, nor the side, nor the piece that is tried."""
    ahead, behind = _ways(wedge)
    inwards = (ahead - behind) * 1j + ahead + behind  # never zero, even where the corner is flat
    step = inwards / abs(inwards) * (marks.CROSS_RADIUS + 4) * unit
    return view.point(wedge.tip) - QPointF(step.real, -step.imag)


def _paint_angle(painter: QPainter, theme: Theme, view: View, unit: float, wedge: Wedge) -> None:
    tip, (ahead, behind) = view.point(wedge.tip), _ways(wedge)
    room = min(dist(wedge.tip, end) for end in (wedge.ahead, wedge.behind)) * view.scale
    for way in ahead, behind:
        arm = QPointF(way.real, -way.imag) * min(_ARM * unit, room)
        marks.paint_side(painter, QLineF(tip, tip + arm), theme.danger, theme, 0.8 * unit)
    reach = QPointF(1, 1) * min(_ARC * unit, 0.7 * room)
    start, sweep = (round(16 * degrees(phase(way))) for way in (ahead, behind / ahead))
    painter.setPen(pen(theme.danger, 2.5 * unit))
    painter.setBrush(NO_BRUSH)
    painter.drawArc(QRectF(tip - reach, tip + reach), start, sweep)
