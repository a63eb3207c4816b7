"""How precise a drawing is, and the grid that it may have been drawn on."""

from cmath import phase, rect
from collections import Counter
from collections.abc import Sequence
from decimal import Decimal
from math import ceil, log10, tau

import shapely
from shapely.geometry.base import BaseGeometry

from puzzlescope_core.tangram.geometry.lattice import POINTS, common_measure, laid_on, lattice_of
from puzzlescope_core.tangram.geometry.rings import FINE, Outline, around, without_spare_points
from puzzlescope_core.tangram.model.outlines import MOST_CORNERS

_STEPS_IN_A_TURN = 8, 10, 12, 14, 16, 18, 20, 24
_FEWEST_ROUNDINGS, _MOST_ROUNDINGS = 20, 100  # in a tolerance
_ROUNDING_IN_AN_SVG = 5e-6  # of its width
_SEVERAL = 3
_FEWEST_DIGITS = 5  # programs hardly ever round to fewer significant ones
_COARSEST = 0.03
_FINEST, _HARMLESS, _LOOSEST = 1e-5, 0.001, 0.02  # for pieces of the tangram's size


def rounding_in(shapes: Sequence[BaseGeometry], is_rendered: bool = False) -> float:
    """Where an SVG's transforms hide how it was rounded, that is taken to be as usual."""
    points = [complex(x, y) for x, y in shapely.get_coordinates(shapes).tolist()]
    if not any(points):
        return 0
    width = max(abs(point - points[0]) for point in points)
    rounding = _rounding_of(points)
    return _ROUNDING_IN_AN_SVG * width if is_rendered and rounding < 1e-9 * width else rounding


def _rounding_of(points: Sequence[complex]) -> float:
    """The step that coordinates were rounded to, be it by decimals or by significant digits."""
    values = sorted((abs(value) for at in points for value in (at.real, at.imag)), reverse=True)
    # Near zero, writers give more digits than elsewhere: a computed 0 may come out as 3.55e-15.
    values = [value for value in values if value > values[0] / 100]
    numbers = [Decimal(f"{value:.12g}").normalize() for value in values]
    decimals = max(0, *(-int(number.as_tuple().exponent) for number in numbers))
    digits = max(len(number.as_tuple().digits) for number in numbers)
    # Rounding by digits shows as several numbers of each size, small and large, with equally many.
    full = Counter(one.adjusted() for one in set(numbers) if len(one.as_tuple().digits) == digits)
    smallest = numbers[-1].adjusted()
    is_by_digits = full[smallest] and max(full) > smallest and full[max(full)] >= _SEVERAL
    is_by_digits = is_by_digits and digits >= _FEWEST_DIGITS
    by_digits = ceil(log10(0.999 * values[0])) - digits
    return 10.0 ** (by_digits if is_by_digits and -decimals < by_digits < 0 else -decimals)


def believable(rounding: float, scale: float) -> float:
    """Numbers so short that rounding would have ruined the drawing were meant as they stand."""
    return rounding if rounding < _COARSEST * scale else 0


def tolerance_for(rounding: float, scale: float) -> float:
    """Far more than the rounding: errors add up from piece to piece, and short sides aim badly.

    Where that would be as large as real details can be, it keeps to the fewest roundings that work.
    """
    ample = min(_MOST_ROUNDINGS * rounding, _HARMLESS * scale)
    return min(max(ample, least_tolerance(rounding, scale)), _LOOSEST * scale)


def least_tolerance(rounding: float, scale: float) -> float:
    return max(_FEWEST_ROUNDINGS * rounding, _FINEST * scale)


def regular(outlines: Sequence[Outline], rounding: float) -> list[Outline] | None:
    """The outlines as they were meant, if they were drawn on a grid or from sides of one length."""
    if not all(2 < len(outline) <= MOST_CORNERS for outline in outlines):
        return None
    readings = _of_cells, _of_whole_corners, _of_unit_sides
    meant = next(filter(None, (reading(outlines, 2 * rounding) for reading in readings)), [])
    corners: list[Outline] = [without_spare_points(outline, FINE) for outline in meant]
    return corners if len(corners) == len(outlines) and all(corners) else None


def _of_cells(outlines: Sequence[Outline], slack: float) -> list[Outline] | None:
    """Polyominoes, polyiamonds or half squares, each turned in any way."""
    if not (lattice := lattice_of(outlines, slack)):
        return None
    layings = (laid_on(lattice, [outline], lattice.unit / 4) for outline in outlines)
    to_plane = lattice.with_unit(1).to_plane
    return [[to_plane(*point) for point in laying.loops[0]] for laying in layings if laying]


def _of_whole_corners(outlines: Sequence[Outline], slack: float) -> list[Outline] | None:
    arms = [[point - outline[0] for point in outline] for outline in outlines]
    cell = common_measure([v for own in arms for arm in own for v in (arm.real, arm.imag)], slack)
    return [[complex(*POINTS.nearest(arm / cell)) for arm in own] for own in arms] if cell else None


def _of_unit_sides(outlines: Sequence[Outline], slack: float) -> list[Outline] | None:
    """Each side a whole number of units long, and each angle a multiple of one step."""
    sides = [[end - start for start, end in around(outline)] for outline in outlines]
    unit = common_measure([abs(side) for own in sides for side in own], slack)
    for steps in _STEPS_IN_A_TURN if unit else ():
        tidy = [_rebuilt([side / unit for side in own], steps, slack / unit) for own in sides]
        if all(tidy):
            return tidy
    return None


def _rebuilt(sides: list[complex], steps: int, slack: float) -> Outline:
    """With its longest side level, or empty if it is not of such sides."""
    longest, points = max(sides, key=abs), [0j]
    for side in sides:
        turned = side * abs(longest) / longest
        tidy = rect(round(abs(side)), round(phase(turned) / tau * steps) * tau / steps)
        if abs(tidy - turned) > 2 * slack + 1e-8:
            return []
        points.append(points[-1] + tidy)
    return points[:-1] if abs(points[-1]) < 1e-9 else []
