"""A Hanoi solution as a film."""

from functools import partial

from puzzlescope.export.film import film_format
from puzzlescope.export.offers import Offer
from puzzlescope.hanoi.painter import scene_of
from puzzlescope.hanoi.script import HanoiScript
from puzzlescope.hanoi.wording import sentence
from puzzlescope.theme import Theme


def film_offer(script: HanoiScript, theme: Theme) -> Offer:
    solution = script.solution
    gif = film_format(
        script,
        lambda moment: scene_of(solution.puzzle, moment).paint,
        partial(sentence, script),
        theme,
    )
    return Offer(f"hanoi-{solution.puzzle.discs}", {"gif": gif}, range(1, solution.length + 1))
