"""What `puzzlescope hanoi --out` draws. Importing this needs Qt's libraries."""

from puzzlescope.export.offers import Format, Picture
from puzzlescope.export.pictures import picture_offer
from puzzlescope.hanoi.film import film_offer
from puzzlescope.hanoi.painter import Scene
from puzzlescope.hanoi.script import HanoiScript
from puzzlescope.theme import LIGHT
from puzzlescope_core.hanoi import Solution


def picture_formats(solution: Solution, first: int) -> dict[str, Format]:
    """A film, or a still of the position before move `first`."""
    scene = Scene(solution.puzzle, solution.position_after(first - 1))
    stills = picture_offer("", Picture(scene.paint), LIGHT).formats
    return {**film_offer(HanoiScript(solution), LIGHT).formats, **stills}
