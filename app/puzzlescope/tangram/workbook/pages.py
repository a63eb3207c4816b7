"""Paints a workbook's pages at their true size."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QColor, QPainter

from puzzlescope.common.i18n import tr
from puzzlescope.common.painting import LEFT, RIGHT, Paint, draw_line_of_text, font, pen
from puzzlescope.common.theme import Theme
from puzzlescope.export.paper import A4, DOTS_PER_MM, Paper
from puzzlescope.tangram.drawing.dates import paint_dates
from puzzlescope.tangram.drawing.geometry import View, at_rest, bounds_of, sprite_of
from puzzlescope.tangram.drawing.grid import paint_figures_grid
from puzzlescope.tangram.drawing.pieces import paint_piece
from puzzlescope.tangram.drawing.shelves import shelved
from puzzlescope.tangram.help_levels import Help, piece_to_give
from puzzlescope.tangram.workbook.measure import Measure, measure_of
from puzzlescope_core.tangram import Figure, Layout
from puzzlescope_core.tangram.model.piece_sets import PieceSet
from puzzlescope_core.tangram.model.pose import Pose

GRIDS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3)}
"""Columns and rows, by the figures to a page."""

_HEAD, _FOOT, _CAPTION = 58, 34, 22
_RULER_MM = 100
_CUTTING_GAP = 0.16


class Task(NamedTuple):
    name: str
    figure: Figure
    layout: Layout = ()

    @property
    def caption(self) -> str:
        return tr("{name} (no flipping)", name=self.name) if self.figure.one_sided else self.name


@dataclass(frozen=True)
class Style:
    title: str
    per_page: int = 1
    paper: Paper = A4
    help: Help = Help.SILHOUETTE
    has_answers: bool = True
    saves_ink: bool = False
    piece_size: float | None = None

    @property
    def is_to_scale(self) -> bool:
        """Whether real pieces are to be laid on it. Smaller figures are for a pencil."""
        return self.per_page == 1 or self.piece_size is not None

    @property
    def needs_layouts(self) -> bool:
        return self.has_answers or self.help is not Help.SILHOUETTE


@dataclass(frozen=True)
class PagePainter:
    style: Style
    sizes: Mapping[Measure, float]
    """In millimetres."""

    def largest_size(self, figure: Figure) -> float:
        """In millimetres. A figure with a page to itself may have that page lie on its side."""
        painters = (self, self._on_its_side) if self.style.per_page == 1 else (self,)
        dots = max(painter._largest_scale(figure) for painter in painters)
        if self.style.is_to_scale:
            dots = min(
                dots, *(_fit(at_rest(piece)[1], self._room) for piece in figure.pieces.stock)
            )
        return dots / DOTS_PER_MM * measure_of(figure.pieces).length

    def suiting(self, figure: Figure) -> "PagePainter":
        """A figure always stands upright. For a wide one it is the page that is turned."""
        is_too_wide = self._largest_scale(figure) < self._scale(figure.pieces) - 1e-6
        return self._on_its_side if is_too_wide else self

    def has_room_for_pieces(self, task: Task) -> bool:
        scale, bounds = self._scale(task.figure.pieces), bounds_of(task.figure.outline)
        height = (bounds.height() + self._shelved(task.figure.pieces)[1][1]) * scale + 3 * _CAPTION
        fits = bounds.width() * scale <= self._room.width() and height <= self._room.height()
        return fits and self.style.is_to_scale

    def paint_single(self, task: Task, painter: QPainter, _: QRectF, theme: Theme) -> None:
        pieces, room = task.figure.pieces, self._room
        poses, (width, height) = self._shelved(pieces)
        height *= self._scale(pieces)
        self._paint_frame(painter, theme, pieces, self._rules([task.figure]))
        if task.caption != self.style.title:
            line = QRectF(room.left(), room.top(), room.width(), _CAPTION)
            draw_line_of_text(painter, line, task.caption, theme.text, font(15, True), LEFT)
            room = room.adjusted(0, _CAPTION, 0, 0)
        self._paint_figure(painter, room.adjusted(0, 0, 0, -height - _CAPTION), theme, task)
        self._paint_pieces(painter, pieces, poses, width, room.bottom() - height - 4)

    def paint_tasks(
        self, tasks: Sequence[tuple[int, Task]], painter: QPainter, _: QRectF, theme: Theme
    ) -> None:
        self._paint_frame(
            painter,
            theme,
            tasks[0][1].figure.pieces,
            self._rules([task.figure for _, task in tasks]),
        )
        for (number, task), cell in zip(tasks, self._cells(), strict=False):
            line = QRectF(cell.left(), cell.top(), cell.width(), _CAPTION)
            draw_line_of_text(
                painter, line, f"{number}. {task.caption}", theme.text, font(15, True), LEFT
            )
            self._paint_figure(painter, cell.adjusted(2, _CAPTION, -2, -2), theme, task)

    def cut_outs(self, pieces: PieceSet) -> Iterator[Paint]:
        """As many pages as the pieces need."""
        stock, room, scale = pieces.stock, self._room, self._scale(pieces)
        while stock:
            lay = partial(shelved, width=room.width() / scale, gap=_CUTTING_GAP * pieces.scale)
            counts = range(len(stock), 0, -1)
            count = next((n for n in counts if lay(stock[:n])[1][1] * scale <= room.height()), 1)
            poses, (width, _) = lay(stock[:count])
            yield partial(self._paint_cut_outs, pieces, poses, width)
            stock = stock[count:]

    @property
    def _on_its_side(self) -> "PagePainter":
        return replace(self, style=replace(self.style, paper=self.style.paper.turned))

    def _largest_scale(self, figure: Figure) -> float:
        return _fit(bounds_of(figure.outline), self._cells()[0].adjusted(2, _CAPTION, -2, -2))

    @property
    def _room(self) -> QRectF:
        return self.style.paper.body.adjusted(0, _HEAD, 0, -_FOOT)

    def _cells(self) -> list[QRectF]:
        (columns, rows), room = GRIDS[self.style.per_page], self._room
        width, height = room.width() / columns, room.height() / rows
        gap = 0 if self.style.per_page == 1 else 12
        return [
            QRectF(room.left() + x * width, room.top() + y * height, width - gap, height - gap)
            for y in range(rows)
            for x in range(columns)
        ]

    def _scale(self, pieces: PieceSet) -> float:
        """Dots to a unit."""
        measure = measure_of(pieces)
        return self.sizes[measure] * DOTS_PER_MM / measure.length

    def _shelved(self, pieces: PieceSet) -> tuple[list[Pose], tuple[float, float]]:
        return shelved(
            pieces.stock, self._room.width() / self._scale(pieces), _CUTTING_GAP * pieces.scale
        )

    def _paint_cut_outs(
        self,
        pieces: PieceSet,
        poses: list[Pose],
        width: float,
        painter: QPainter,
        _: QRectF,
        theme: Theme,
    ) -> None:
        self._paint_frame(
            painter, theme, pieces, tr("Cut out the pieces. They fit every figure in this book.")
        )
        self._paint_pieces(painter, pieces, poses, width, self._room.top())

    def _paint_pieces(
        self, painter: QPainter, pieces: PieceSet, poses: list[Pose], width: float, top: float
    ) -> None:
        scale = self._scale(pieces)
        view = View(scale, self._room.center().x() - width * scale / 2, top)
        for pose in poses:
            paint_piece(
                painter, pose.piece, sprite_of(pose, view).polygon, scale, self.style.saves_ink
            )

    def _paint_figure(self, painter: QPainter, cell: QRectF, theme: Theme, task: Task) -> None:
        figure, style = task.figure, self.style
        bounds, scale = bounds_of(figure.outline), self._scale(figure.pieces)
        view = View(scale, -bounds.center().x() * scale, bounds.center().y() * scale)
        painter.save()
        painter.translate(cell.center())
        outline = view.path(figure.outline)
        if not style.saves_ink:
            painter.fillPath(outline, QColor(theme.shades[0]))
        paint_figures_grid(painter, theme, view, figure)
        paint_dates(painter, theme, view, figure)
        for placement in task.layout if style.help is Help.LINES else ():
            painter.strokePath(view.path([figure.draw(placement)]), pen(theme.quiet, 0.8))
        if task.layout and style.help is Help.ONE_PIECE:
            given = piece_to_give(task.layout)
            paint_piece(
                painter, given.piece, view.polygon(figure.draw(given)), scale, style.saves_ink
            )
        painter.strokePath(outline, pen(theme.text, 1.5))  # a photocopier may lose the fill
        painter.restore()

    def _rules(self, figures: Sequence[Figure]) -> str:
        """What the pupil is to do on a page with these figures."""
        has_spares = any(figure.spare_pieces for figure in figures)
        if not self.style.is_to_scale and has_spares:
            return tr("Make each figure, and draw in how the pieces lie. Some may be left over.")
        if not self.style.is_to_scale:
            return tr("Make each figure with all the pieces, and draw in how they lie.")
        if has_spares:
            return tr("Cover the figure. Some pieces may be left over.")
        if any(figure.one_sided for figure in figures):
            return tr("Cover the figure with all the pieces.")
        return tr("Cover the figure with all the pieces. They may be turned and flipped.")

    def _paint_frame(self, painter: QPainter, theme: Theme, pieces: PieceSet, task: str) -> None:
        body, style = self.style.paper.body, self.style
        head = QRectF(body.left(), body.top(), body.width(), 30)
        draw_line_of_text(
            painter, head.adjusted(0, 0, -240, 0), style.title, theme.text, font(20, True), LEFT
        )
        draw_line_of_text(painter, head, f"{tr('Name')} {'_' * 26}", theme.text, font(), RIGHT)
        draw_line_of_text(painter, head.translated(0, 24), task, theme.text, font(), LEFT)
        if style.is_to_scale:
            self._paint_ruler(painter, theme, pieces)

    def _paint_ruler(self, painter: QPainter, theme: Theme, pieces: PieceSet) -> None:
        body, face = self.style.paper.body, font(10)
        left, base = body.left(), body.bottom() - 13
        ticks = (
            QLineF(x := left + mm * DOTS_PER_MM, base, x, base - (12 if mm % 10 == 0 else 6))
            for mm in range(0, _RULER_MM + 1, 5)
        )
        painter.setPen(pen(theme.text, 0.8))
        painter.drawLines([QLineF(left, base, left + _RULER_MM * DOTS_PER_MM, base), *ticks])
        for cm in range(_RULER_MM // 10 + 1):
            box = QRectF(left + cm * 10 * DOTS_PER_MM - 10, base, 20, 13)
            draw_line_of_text(painter, box, str(cm), theme.text, face)
        words = QRectF(left + _RULER_MM * DOTS_PER_MM + 12, base - 15, 0, 14)
        words.setRight(body.right())
        measure = measure_of(pieces)
        draw_line_of_text(
            painter, words, measure.statement(self.sizes[measure]), theme.text, face, RIGHT
        )
        check = tr("Print at 100%: this ruler is 10 cm long.")
        draw_line_of_text(painter, words.translated(0, 14), check, theme.text, face, RIGHT)


def _fit(bounds: QRectF, rect: QRectF) -> float:
    return min(rect.width() / bounds.width(), rect.height() / bounds.height())
