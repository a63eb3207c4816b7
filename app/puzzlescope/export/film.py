"""A stretch of any puzzle's steps as an animated GIF, written a frame at a time."""

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, Any, BinaryIO

from puzzlescope.common.theme import Theme
from puzzlescope.export.pictures import render
from puzzlescope.export.spec import Format, Picture, Progress, size_of
from puzzlescope.narration.extras import Extra
from puzzlescope.narration.illustration import Illustration
from puzzlescope.playback.script import Moment
from puzzlescope_core.deferred import deferred

if TYPE_CHECKING:
    import puzzlescope.export.gif as export_gif
else:
    export_gif = deferred("puzzlescope.export.gif")


MOST_STEPS = 300

_WIDTH, _HEIGHT = 800, 500
_FRAMES_PER_STEP = 10
_FRAME_MS, _REST_MS, _LINE_MS, _HOLD_MS = 40, 300, 900, 1500


def film_format(illustration: Illustration, theme: Theme) -> Format:
    """A film always has the sentence, and is too small for the tree."""
    illustration = replace(
        illustration, extras={*illustration.extras, Extra.SENTENCE}, has_tree=False
    )
    width = _WIDTH + illustration.side_width(_HEIGHT)

    def write(file: BinaryIO, numbers: range) -> Progress:
        gif = export_gif.GifWriter(file)
        for beat in _frames(illustration, numbers):
            if beat:
                moment, milliseconds = beat
                image = render(
                    Picture(illustration.painter_of(moment), width, _HEIGHT), theme, scale=1
                )
                yield (moment.step.number - numbers.start + 1) / max(size_of(numbers), 1)
                gif.add(image, milliseconds)
            yield None
        gif.end()

    return Format(write, MOST_STEPS)


def _frames(
    illustration: Illustration, numbers: range
) -> Iterator[tuple[Moment[Any, Any], int] | None]:
    """Each frame's moment and duration."""
    script = illustration.narrator.script
    for moment in illustration.moments(numbers):
        if moment is None or moment.detail is not None:
            yield moment and (moment, _LINE_MS)
            continue
        step = moment.step
        is_first = step.number < numbers.start
        is_last = step.number >= numbers.stop - 1 or script.is_last(step)
        for frame in range(1, 0 if is_first else _FRAMES_PER_STEP):
            yield moment._replace(progress=frame / _FRAMES_PER_STEP), _FRAME_MS
        rest = _HOLD_MS if is_first or is_last else _REST_MS
        yield moment, max(rest, round(1000 * script.seconds_to_hold(step, speed=1)))
