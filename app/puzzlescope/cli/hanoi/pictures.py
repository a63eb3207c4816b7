"""What `puzzlescope hanoi --out` draws. Importing this needs Qt's libraries."""

from argparse import Namespace

from puzzlescope.cli.narration import illustration_of, narration_formats
from puzzlescope.common.theme import LIGHT
from puzzlescope.export.pictures import picture_spec
from puzzlescope.export.spec import Format, Picture
from puzzlescope.hanoi.narration.narrator import HanoiNarrator
from puzzlescope.hanoi.script import HanoiScript
from puzzlescope.playback.script import Moment
from puzzlescope_core.hanoi import Solution


def picture_formats(solution: Solution, first: int, options: Namespace) -> dict[str, Format]:
    """The moves from number `first` on, or a still of the position before it."""
    narrator = HanoiNarrator(HanoiScript(solution))
    illustration, moment = (
        illustration_of(narrator, options),
        Moment(next(solution.steps(first - 1)), None),
    )
    still = Picture(illustration.painter_of(moment))
    still = still._replace(width=still.width + illustration.side_width(still.height))
    return narration_formats(narrator, options) | dict(picture_spec("", still, LIGHT).formats)
