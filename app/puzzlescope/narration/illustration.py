"""One moment of a run as a picture: the stage, and whichever explanations are wanted."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from puzzlescope.common.painting import (
    LEFT,
    RIGHT,
    Paint,
    draw_line_of_text,
    draw_paragraph,
    fill_rounded,
    font,
)
from puzzlescope.common.theme import Theme
from puzzlescope.narration.extras import Extra
from puzzlescope.narration.listing import (
    GUTTER,
    LINE_HEIGHT,
    NUMBERED_GUTTER,
    paint_row,
    paint_variables,
    rows_of,
)
from puzzlescope.narration.narrator import Narrator
from puzzlescope.narration.source import Language
from puzzlescope.playback.script import Moment

_TREE_SHARE = 0.38
_SIDE_WIDTH = 420
_SIDE_HEIGHT = 580
"""The side is laid out at this size, and scaled to the picture's height."""


@dataclass(frozen=True)
class Illustration:
    narrator: Narrator[Any, Any]
    extras: Collection[Extra] = ()
    language: Language = Language.PYTHON
    has_tree: bool = False
    by_line: bool = False
    """Whether each line of the code is a moment of its own."""

    def moments(self, numbers: range) -> Iterator[Moment[Any, Any] | None]:
        """Of those steps, after the one that they start from. A None is a place to pause."""
        script = self.narrator.script
        for step in (self.narrator if self.has_tree else script).stretch(numbers):
            if step is None:
                yield None
                continue
            beats = [None]
            if self.by_line and step.number >= numbers.start:
                closing = script.closing_details(step) if script.is_last(step) else ()
                beats = [*script.details(step), None, *closing]
            for beat in beats:
                if beat is None or type(beat) is script.line_kind:
                    yield Moment(step, beat, by_line=self.by_line)

    def side_width(self, height: float) -> int:
        has_side = Extra.CODE in self.extras or Extra.STACK in self.extras
        return round(_SIDE_WIDTH * height / _SIDE_HEIGHT) if has_side else 0

    def painter_of(self, moment: Moment[Any, Any]) -> Paint:
        tree = self.narrator.tree(moment) if self.has_tree else None

        def paint(painter: QPainter, rect: QRectF, theme: Theme) -> None:
            stage = rect.adjusted(0, 0, -self.side_width(rect.height()), 0)
            if stage != rect:
                painter.save()
                painter.translate(stage.topRight())
                painter.scale(*[rect.height() / _SIDE_HEIGHT] * 2)
                self._paint_side(painter, theme, moment)
                painter.restore()
            if tree and tree.branches:
                height = rect.height() * _TREE_SHARE
                tree.paint_still(
                    painter, stage.adjusted(16, stage.height() - height, -16, -4), theme
                )
                stage.adjust(0, 0, 0, -height)
            if Extra.SENTENCE in self.extras:
                height = rect.height() * 0.128
                strip = stage.adjusted(24, stage.height() - height, -24, -8)
                text = self.narrator.sentence(moment)
                draw_paragraph(painter, strip, text, theme.text, round(height * 0.27))
                stage.adjust(0, 0, 0, -height)
            self.narrator.scene(moment)(painter, stage, theme)

        return paint

    def _paint_side(self, painter: QPainter, theme: Theme, moment: Moment[Any, Any]) -> None:
        side = QRectF(0, 0, _SIDE_WIDTH, _SIDE_HEIGHT)
        painter.fillRect(side, theme.window)
        foot = QRectF(12, side.bottom() - 30, side.width() - 24, 24)
        counter, title = self.narrator.counter(self._last_begun(moment)), self.narrator.title
        draw_line_of_text(painter, foot, counter, theme.text, font(14, bold=True), RIGHT)
        head = QRectF(12, 6, foot.width(), 26)
        draw_line_of_text(painter, head, title, theme.text, font(14, bold=True), LEFT)
        room = QRectF(head.bottomLeft(), foot.topRight()).adjusted(0, 4, 0, 0)
        if Extra.CODE in self.extras:
            room.setTop(self._paint_code(painter, room, theme, moment))
        if Extra.STACK in self.extras and (rows := self.narrator.stack(moment)):
            self._paint_stack(painter, room, theme, rows)

    def _last_begun(self, moment: Moment[Any, Any]) -> Any:
        """On the way to a step, that is the one before it."""
        script, step = self.narrator.script, moment.step
        if moment.detail is None or not step.number or moment.detail not in script.details(step):
            return step
        return next(one for one in script.steps(step.number - 1) if one is not None)

    def _paint_code(
        self, painter: QPainter, room: QRectF, theme: Theme, moment: Moment[Any, Any]
    ) -> float:
        """Say where it ends."""
        listing = self.narrator.listing(moment, self.language)
        margin = NUMBERED_GUTTER - GUTTER if listing.first_number else 0
        rows = rows_of(listing.lines, room.width() - margin, has_braces=not listing.first_number)
        height = min(LINE_HEIGHT, 0.62 * room.height() / max(len(rows), 1))
        paper = QRectF(room.left(), room.top(), room.width(), len(rows) * height + 8)
        fill_rounded(painter, paper, theme.stage)
        for index, row in enumerate(rows):
            line = QRectF(room.left(), room.top() + 4 + index * height, room.width(), height)
            paint_row(painter, line, theme, listing, row)
        values = QRectF(room.left(), paper.bottom() + 6, room.width(), 2 * LINE_HEIGHT + 2)
        if listing.variables:
            paint_variables(painter, values, theme, listing)
        return values.bottom()

    def _paint_stack(
        self, painter: QPainter, room: QRectF, theme: Theme, rows: Sequence[Paint]
    ) -> None:
        """Rows shrink a little to fit, and beyond that the outermost are left out."""
        head, height = (
            QRectF(room.left(), room.top(), room.width(), 24),
            self.narrator.stack_row_height,
        )
        room = room.adjusted(0, head.height(), 0, 0)
        scale = min(max(room.height() / (len(rows) * height), 0.7), 1)
        shown = rows[-max(int(room.height() / (height * scale) + 1e-6), 1) :]
        title = self.narrator.stack_title + (" …" if len(shown) < len(rows) else "")
        draw_line_of_text(painter, head, title, theme.text, font(13, bold=True), LEFT)
        painter.translate(room.topLeft())
        painter.scale(scale, scale)
        for index, paint in enumerate(shown):
            paint(painter, QRectF(0, index * height, room.width() / scale, height), theme)
