"""Saving work by symmetry, through a piece that has no equal and so lies in one place only."""

from collections.abc import Iterable, Sequence

from puzzlescope_core.tangram.model.pieces import Placement
from puzzlescope_core.tangram.model.symmetry import Symmetry


def families(
    placements: Iterable[Placement], group: Sequence[Symmetry]
) -> dict[Placement, list[Symmetry]]:
    """The first of each family of symmetric placements, with a symmetry for each of the others.

    Those symmetries turn the layouts that have the first into all the layouts that have another.
    """
    firsts: dict[Placement, list[Symmetry]] = {}
    met: set[Placement] = set()
    for placement in placements:
        if placement not in met:
            images = {symmetry.image(placement): symmetry for symmetry in group}
            images.pop(placement, None)
            firsts[placement] = list(images.values())
            met.update(images)
    return firsts
