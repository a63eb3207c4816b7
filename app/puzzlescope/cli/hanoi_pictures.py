"""What `puzzlescope hanoi --out` draws. Importing this needs Qt's libraries."""

from puzzlescope.common.theme import LIGHT
from puzzlescope.export.pictures import picture_spec
from puzzlescope.export.spec import Format, Picture
from puzzlescope.hanoi.drawing.scene import Scene
from puzzlescope.hanoi.export.film import film_spec
from puzzlescope.hanoi.script import HanoiScript
from puzzlescope_core.hanoi import Solution


def picture_formats(solution: Solution, first: int) -> dict[str, Format]:
    """A film, or a still of the position before move `first`."""
    scene = Scene(solution.puzzle, solution.position_after(first - 1))
    stills = picture_spec("", Picture(scene.paint), LIGHT).formats
    return {**film_spec(HanoiScript(solution), LIGHT).formats, **stills}
