"""The turns and mirror images that map a figure, as drawn, onto itself."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice, product
from typing import NamedTuple

from puzzlescope_core.tangram.geometry.lattice import TANGRAM
from puzzlescope_core.tangram.geometry.rings import FINE, coincide
from puzzlescope_core.tangram.model.figure import Figure
from puzzlescope_core.tangram.model.pieces import Placement
from puzzlescope_core.tangram.model.placing import Motion, Mover

_Drawn = list[list[complex]]

# Parts on a lattice are exact, but where they are drawn is not.
_TANGRAM_REACH = 1e-3
_CELL_REACH = 0.02


class Symmetry(NamedTuple):
    flips: bool
    movers: tuple[Mover, ...]
    """One for each part."""

    def image(self, placement: Placement) -> Placement:
        return self.movers[placement.part](placement)


@lru_cache(maxsize=2)  # so that a search and its gallery share the images
def symmetries(figure: Figure) -> tuple[Symmetry, ...]:
    """All of them but the identity."""
    parts = [
        [[complex(*spot) for spot in loop] for loop in figure.draw_cavity(cavity)]
        for cavity in figure.cavities
    ]
    reach = 2 * max(figure.tolerance, FINE)
    if figure.lattice and figure.is_exact:
        reach = _TANGRAM_REACH if figure.lattice == TANGRAM else _CELL_REACH * figure.lattice.unit
    found = []
    for motion in _candidates([at for loops in parts for loop in loops for at in loop], reach):
        movers = []
        for source, part in enumerate(parts):
            images = list(map(motion.of_outline, part))
            target = next((i for i, one in enumerate(parts) if _is_same(images, one, reach)), None)
            if target is None or not (mover := _mover(figure, source, target, motion)):
                break
            movers.append(mover)
        else:
            found.append(Symmetry(motion.flips, tuple(movers)))
    return tuple(found)


def _candidates(corners: list[complex], reach: float) -> Iterator[Motion]:
    """A symmetry keeps the corners' middle, and takes the farthest to another as far out."""
    middle = sum(corners) / len(corners)
    farthest = max((corner - middle for corner in corners), key=abs)
    arms = [farthest]
    for arm in (corner - middle for corner in corners):
        if abs(arm) > abs(farthest) - reach and all(abs(arm - other) > reach for other in arms):
            arms.append(arm)
    for flips, arm in islice(product((False, True), arms), 1, None):
        turn = arm / (farthest.conjugate() if flips else farthest)
        yield Motion(flips, turn / abs(turn)).taking(middle, middle)


def _is_same(part: _Drawn, other: _Drawn, reach: float) -> bool:
    return len(part) == len(other) and all(
        any(coincide(loop, one, reach) for one in other) for loop in part
    )


def _mover(figure: Figure, source: int, target: int, drawn: Motion) -> Mover | None:
    """The motion of the drawing, as one from a part's own plane to the target's."""
    ours, theirs = figure.parts[source], figure.parts[target]
    origin, onward = (theirs.frame.inward(drawn(ours.frame.outward(point))) for point in (0, 1))
    motion = Motion(drawn.flips, onward - origin, origin)
    return figure.geometry.mover(ours.loops, theirs.loops, target, motion)
