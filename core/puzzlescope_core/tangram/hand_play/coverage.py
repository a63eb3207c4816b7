"""What loose pieces cover: overlaps, what sticks out, and winning."""

from collections.abc import Sequence
from functools import reduce
from itertools import combinations
from math import isclose
from operator import or_
from typing import TYPE_CHECKING

from puzzlescope_core.deferred import deferred
from puzzlescope_core.tangram.model.figure import Figure, Spot
from puzzlescope_core.tangram.model.pose import Pose

if TYPE_CHECKING:
    import shapely
    from shapely.geometry.base import BaseGeometry
else:
    shapely = deferred("shapely")


SAME = 0.03  # spots this close are one, and overlaps this thin are none

_GRID = 2**-20


def overlaps(poses: Sequence[Pose], tolerance: float = 0) -> list[list[Spot]]:
    """The outlines of wherever two pieces lie on each other."""
    bodies = [area_of([pose.points]) for pose in poses]
    shared = (one.intersection(other) for one, other in combinations(bodies, 2))
    return [ring for patch in shared if _is_thick(patch, tolerance) for ring in _rings(patch)]


def overhang(pose: Pose, figure: Figure) -> list[list[Spot]]:
    """Return the outlines of what sticks out of the figure. A piece beside it has none."""
    body, whole = area_of([pose.points]), area_of_figure(figure)
    patches = shapely.get_parts(body - whole) if _is_thick(body & whole, figure.tolerance) else ()
    return [
        ring for patch in patches if _is_thick(patch, figure.tolerance) for ring in _rings(patch)
    ]


def covers(poses: Sequence[Pose], figure: Figure) -> bool:
    """Whether the pieces make a layout. Having its area, they need only leave no gap.

    Spare pieces may lie about beside the figure.
    """
    if figure.spare_pieces:
        whole = area_of_figure(figure)
        poses = [p for p in poses if _is_thick(whole & area_of([p.points]), figure.tolerance)]
        is_enough = isclose(sum(pose.piece.area for pose in poses), figure.area, rel_tol=1e-3)
    else:
        is_enough = len(poses) == len(figure.pieces.stock)
    if not is_enough:
        return False
    margin = SAME + 2 * figure.tolerance
    covered = reduce(or_, [area_of([pose.points]).buffer(margin) for pose in poses])
    return all(covered.covers(area_of(figure.draw_cavity(cavity))) for cavity in figure.cavities)


def area_of_figure(figure: Figure) -> "BaseGeometry":
    return reduce(or_, [area_of(figure.draw_cavity(cavity)) for cavity in figure.cavities])


def area_of(loops: Sequence[Sequence[Spot]]) -> "BaseGeometry":
    """Repaired, as a loop may touch itself, and on a grid, or GEOS botches near-equal edges."""
    valid = shapely.make_valid(shapely.Polygon(loops[0], loops[1:]), method="structure")
    return shapely.set_precision(valid, _GRID)


def _rings(shape: "BaseGeometry") -> list[list[Spot]]:
    rings = shapely.get_rings(shapely.get_parts(shape))
    return [[(x, y) for x, y in ring.coords] for ring in rings]


def _is_thick(patch: "BaseGeometry", tolerance: float) -> bool:
    return not patch.buffer(-SAME / 2 - tolerance / 2).is_empty
