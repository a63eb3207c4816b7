"""A stretch of any puzzle's steps as an animated GIF, written a frame at a time."""

from collections.abc import Callable, Iterator
from typing import Any, BinaryIO

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from puzzlescope.common.painting import Paint, draw_paragraph
from puzzlescope.common.theme import Theme
from puzzlescope.export.pictures import render
from puzzlescope.export.spec import Format, Picture, Progress, size_of
from puzzlescope.playback.script import Moment, Script, Step

MOST_STEPS = 300

_SIZE = 800, 500
_SENTENCE_HEIGHT = 64
_FRAMES_PER_STEP = 10
_FRAME_MS, _REST_MS, _HOLD_MS = 40, 300, 1500


def film_format(
    script: Script[Step, Any],
    painter_of: Callable[[Moment[Step, Any]], Paint],
    sentence_of: Callable[[Moment[Step, Any]], str],
    theme: Theme,
) -> Format:
    def shoot(moment: Moment[Step, Any]) -> QImage:
        def paint(painter: QPainter, rect: QRectF, theme: Theme) -> None:
            painter_of(moment)(painter, rect.adjusted(0, 0, 0, -_SENTENCE_HEIGHT), theme)
            strip = rect.adjusted(24, rect.height() - _SENTENCE_HEIGHT, -24, -8)
            draw_paragraph(painter, strip, sentence_of(moment), theme.text, 17)

        return render(Picture(paint, *_SIZE), theme, scale=1)

    def write(file: BinaryIO, numbers: range) -> Progress:
        from puzzlescope.export.gif import GifWriter  # Pillow is slow to import

        gif = GifWriter(file)
        for beat in _beats(script, numbers):
            if beat:
                moment, milliseconds = beat
                frame = shoot(moment)
                yield (moment.step.number - numbers.start + 1) / max(size_of(numbers), 1)
                gif.add(frame, milliseconds)
            yield None
        gif.end()

    return Format(write, MOST_STEPS)


def _beats(
    script: Script[Step, Any], numbers: range
) -> Iterator[tuple[Moment[Step, Any], int] | None]:
    """Each frame's moment and duration, starting from the board before the first step."""
    for step in script.steps(numbers.start - 1):
        if step is None:
            yield None
            continue
        is_first = step.number < numbers.start
        is_last = step.number >= numbers.stop - 1 or script.is_last(step)
        for frame in range(1, 0 if is_first else _FRAMES_PER_STEP):
            yield Moment(step, None, frame / _FRAMES_PER_STEP), _FRAME_MS
        held = is_first or is_last or script.deserves_a_hold(step)
        yield Moment(step), _HOLD_MS if held else _REST_MS
        if is_last:
            return
