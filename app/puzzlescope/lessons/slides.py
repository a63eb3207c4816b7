"""A lesson as a 16:9 PDF, with a slide for each stop. The answers are not on it."""

from collections.abc import Iterator
from typing import BinaryIO

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from puzzlescope.common.i18n import language_in_use, tr
from puzzlescope.common.painting import (
    LEFT,
    RIGHT,
    Paint,
    draw_line_of_text,
    draw_paragraph,
    font,
    outline_rounded,
    pen,
)
from puzzlescope.common.theme import Theme
from puzzlescope.export.paper import SLIDE
from puzzlescope.export.pictures import write_pdf
from puzzlescope.export.spec import ExportSpec, Format, Progress
from puzzlescope.narration.question import Question
from puzzlescope.narration.still import Still, StillOf
from puzzlescope_core.lessons.lesson import Lesson, in_language

_HEAD, _QUESTION, _SIDE, _MARGIN = 140, 116, 520, 28


def slides_spec(lesson: Lesson, still_of: StillOf, theme: Theme) -> ExportSpec:
    language = language_in_use()
    title = in_language(lesson.title, language)

    def pages() -> Iterator[Paint | None]:
        for number, stop in enumerate(lesson.stops, 1):
            still = yield from still_of(stop.opening, bool(stop.task and stop.task.asks_for_step))
            place = tr("{number} of {stops}", number=number, stops=len(lesson.stops))
            yield _slide(title, place, in_language(stop.caption, language), still)

    def write(file: BinaryIO, _: range) -> Progress:
        return write_pdf(file, pages(), len(lesson.stops), theme, SLIDE)

    return ExportSpec(tr("{name} slides", name=title), {"pdf": Format(write)})


def _slide(title: str, place: str, words: str, still: Still) -> Paint:
    def paint(painter: QPainter, rect: QRectF, theme: Theme) -> None:
        painter.fillRect(rect, theme.stage)
        head = QRectF(rect.left(), rect.top(), rect.width(), _HEAD)
        painter.fillRect(head, theme.wash)
        line = QRectF(_MARGIN, 8, rect.width() - 2 * _MARGIN, 24)
        draw_line_of_text(painter, line.adjusted(0, 0, -120, 0), title, theme.quiet, font(15), LEFT)
        draw_line_of_text(painter, line, place, theme.quiet, font(15), RIGHT)
        draw_paragraph(
            painter, head.adjusted(_MARGIN, 34, -_MARGIN, -8), words, theme.text, 23, LEFT
        )
        body = rect.adjusted(0, _HEAD, 0, 0)
        if still.question:
            body.adjust(0, 0, 0, -_QUESTION)
            foot = QRectF(_MARGIN, body.bottom(), line.width(), _QUESTION - 12)
            _paint_question(painter, foot, theme, still.question)
        if still.code is not None:
            body.adjust(0, 0, -_SIDE, 0)
            _paint_code(painter, QRectF(body.topRight(), rect.bottomRight()), theme, still.code)
        painter.save()
        still.paint(painter, body, theme)
        painter.restore()

    return paint


def _paint_question(painter: QPainter, rect: QRectF, theme: Theme, question: Question) -> None:
    line = QRectF(rect.left(), rect.top(), rect.width(), 36)
    draw_paragraph(painter, line, question.text, theme.text, 20)
    width = rect.width() / len(question.answers)
    for index, answer in enumerate(question.answers):
        box = QRectF(rect.left() + index * width, line.bottom(), width, rect.height() - 36)
        box.adjust(6, 2, -6, 0)
        outline_rounded(painter, box, pen(theme.line, 1.5))
        number = box.adjusted(12, 0, 0, 0)
        draw_line_of_text(painter, number, str(index + 1), theme.quiet, font(18, True), LEFT)
        if answer.picture:
            answer.picture(painter, box.adjusted(36, 4, -36, -4), theme)
        else:
            draw_paragraph(painter, box.adjusted(36, 0, -12, 0), answer.text, theme.text, 20)


def _paint_code(painter: QPainter, rect: QRectF, theme: Theme, code: str) -> None:
    """Long code is smaller, and beyond that cut short."""
    painter.fillRect(rect, theme.window)
    rect = rect.adjusted(16, 16, -8, -16)
    lines = code.expandtabs(4).splitlines() or [""]
    longest = max(*map(len, lines), 1)
    size = int(max(min(18, rect.height() / len(lines) / 1.5, rect.width() / longest / 0.62), 9))
    room = int(rect.height() / (1.5 * size))
    for index, text in enumerate(lines if len(lines) <= room else [*lines[: room - 1], "…"]):
        line = QRectF(rect.left(), rect.top() + index * 1.5 * size, rect.width(), 1.5 * size)
        draw_line_of_text(painter, line, text, theme.text, font(size, fixed=True), LEFT)
