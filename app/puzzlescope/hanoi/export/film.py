"""A Hanoi solution as a film."""

from functools import partial

from puzzlescope.common.theme import Theme
from puzzlescope.export.film import film_format
from puzzlescope.export.spec import ExportSpec
from puzzlescope.hanoi.drawing.scene import scene_of
from puzzlescope.hanoi.script import HanoiScript
from puzzlescope.hanoi.wording import sentence


def film_spec(script: HanoiScript, theme: Theme) -> ExportSpec:
    solution = script.solution
    gif = film_format(
        script,
        lambda moment: scene_of(solution.puzzle, moment).paint,
        partial(sentence, script),
        theme,
    )
    return ExportSpec(f"hanoi-{solution.puzzle.discs}", {"gif": gif}, range(1, solution.length + 1))
