"""Derives every pentagon and every convex figure of the Chinese set, up to turning and mirroring.

It generates every outline that could have a layout, and asks the solver which of them do.

- Pieces that share an edge agree in angle modulo 45°, so every angle is a number of eighths.
- A side between two corners under 180° is made of whole edges, at most one from each piece.
- A pentagon has at most one corner over 180°, since two would leave under 135° for the other three.

So choose the angles, and all sides but the two at the widest corner. Those two close the outline.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import pairwise, product

from shapely import LinearRing

from puzzlescope_assets import FIGURES
from puzzlescope_core.tangram import PIECE_SETS, Figure, figure_from_json, figure_to_json, layouts
from puzzlescope_core.tangram.geometry.numbers import COMPASS, ONE, Exact, Point, to_floats, turned
from puzzlescope_core.tangram.geometry.region import Loop, loop_of
from puzzlescope_core.tangram.model.figure import Axes, assemble

CHINESE = PIECE_SETS["chinese"]

Angles = tuple[int, ...]
"""The angle inside each corner, in eighths of a turn, anticlockwise."""

Signature = tuple[Angles, tuple[Exact, ...]]
"""Angles, and the length of the side that leaves each corner. Congruent outlines share one."""

_STRAIGHT = 4
_SHARP, _REFLEX = (1, 2, 3), (5, 6, 7)
_AREA_SLACK = 1e-6  # areas only sift the candidates: the solver's verdict is exact


def main() -> None:
    convex = derive(angles for corners in range(3, 9) for angles in angle_choices(corners, _SHARP))
    listed = map(figure_from_json, (FIGURES / "convex.jsonl").read_bytes().splitlines())
    solvable = [figure for figure in listed if figure.pieces is CHINESE and has_layout(figure)]
    if sorted(map(signature, convex)) != sorted(map(signature, solvable)):
        raise SystemExit("convex.jsonl does not hold the convex figures that were derived.")
    print(f"{len(convex)} convex figures, the same as in convex.jsonl")

    pentagons = derive(angle_choices(5, _SHARP + _REFLEX))
    pentagons.sort(key=lambda one: (not is_convex(one), not is_on_a_lattice(one), signature(one)))
    named = (replace(one, name=f"Pentagon {number}") for number, one in enumerate(pentagons, 1))
    lines = "".join(figure_to_json(figure) + "\n" for figure in named)
    (FIGURES / "pentagons.jsonl").write_text(lines, encoding="utf-8", newline="\n")
    print(
        f"{len(pentagons)} pentagons, written to pentagons.jsonl:",
        f"{sum(map(is_convex, pentagons))} convex,",
        f"{sum(not is_on_a_lattice(one) for one in pentagons)} on no single lattice",
    )


def derive(choices: Iterable[Angles]) -> list[Figure]:
    """The figures with such angles that have a layout, no two of them congruent."""
    outlines = (points for angles in choices for points in candidates(angles))
    figures = (assemble("", CHINESE, [(Axes(), [_laid_flat(points)])]) for points in outlines)
    # An outline that touches itself falls into parts, and is no polygon.
    distinct = {signature(figure): figure for figure in figures if len(figure.parts) == 1}
    return list(filter(has_layout, distinct.values()))


def angle_choices(corners: int, allowed: Angles) -> list[Angles]:
    """Every cycle of angles that a polygon can have, read one way only, from its widest corner."""
    every = product(allowed, repeat=corners)
    closing = (angles for angles in every if sum(angles) == _STRAIGHT * (corners - 2))
    return sorted({max(_rotations(angles) + _rotations(angles[::-1])) for angles in closing})


def candidates(angles: Angles) -> Iterator[list[Point]]:
    """Every outline with these angles and the pieces' area, whose sides the pieces might make."""
    headings = [0]  # of each side, starting with the one that leaves the second corner
    for angle in angles[2:] + angles[:1]:
        headings.append((headings[-1] + _STRAIGHT - angle) % 8)
    # A convex outline holds all that a chain of its sides encloses. A notch can take some away.
    most = CHINESE.area + _AREA_SLACK if angles[0] < _STRAIGHT else float("inf")
    for chain in _chains(headings[:-2], most):
        tip = _meeting_point(chain[-1], *headings[-2:])
        if tip is None or abs(_area([*chain, tip]) - CHINESE.area) > _AREA_SLACK:
            continue
        if LinearRing([to_floats(point) for point in (*chain, tip)]).is_simple:
            yield [*chain, tip]


def has_layout(figure: Figure) -> bool:
    return next(layouts(figure), None) is not None


def is_convex(figure: Figure) -> bool:
    return all(corner.angle < _STRAIGHT for corner in _loop(figure))


def is_on_a_lattice(figure: Figure) -> bool:
    """Whether one unit lattice, upright or turned by 45°, holds every corner."""
    first, *others = _loop(figure)
    offsets = [(corner.x - first.x, corner.y - first.y) for corner in others]
    return any(
        all(number % ONE == 0 for offset in offsets for number in turned(offset, eighths))
        for eighths in (0, 1)
    )


def signature(figure: Figure) -> Signature:
    loop = _loop(figure)
    angles, sides = tuple(corner.angle for corner in loop), _sides(loop)
    mirrored = angles[:1] + angles[:0:-1], sides[::-1]
    return max(
        reading
        for way in ((angles, sides), mirrored)
        for reading in zip(_rotations(way[0]), _rotations(way[1]), strict=True)
    )


def _chains(headings: list[int], most_area: float) -> Iterator[list[Point]]:
    """Every path from the origin along these headings, in sides that the pieces' edges make."""
    if not headings:
        yield [(0, 0)]
        return
    steps = [turned((length, 0), headings[-1]) for length in _edge_sums()]
    for chain in _chains(headings[:-1], most_area):
        x, y = chain[-1]
        for across, up in steps:
            longer = [*chain, (x + across, y + up)]
            if _area(longer) > most_area:
                break
            yield longer


def _edge_sums() -> list[Exact]:
    sums = {0}
    for piece in CHINESE.stock:
        sums |= {total + edge for total in sums for edge in _sides(piece.shapes[0].corners)}
    return sorted(sums - {0})


def _meeting_point(start: Point, outward: int, homeward: int) -> Point | None:
    """Where to turn from one heading to the other so as to reach the origin, if anywhere."""
    (x, y), (out_x, out_y), (home_x, home_y) = start, COMPASS[outward], COMPASS[homeward]
    cross = out_x * home_y - out_y * home_x  # ±1 or ±2, so the divisions are exact
    out, home = (y * home_x - x * home_y) // cross, (x * out_y - y * out_x) // cross
    return (x + out * out_x, y + out * out_y) if out > 0 and home > 0 else None


def _laid_flat(points: list[Point]) -> list[Point]:
    """The outline turned to rest on its longest side between two sharp corners."""
    loop = loop_of(points)
    _, base = max(
        (length, start)
        for length, (start, end) in zip(_sides(loop), pairwise(loop + loop[:1]), strict=True)
        if start.angle < _STRAIGHT and end.angle < _STRAIGHT
    )
    return [turned((x - base.x, y - base.y), -base.direction % 8) for x, y in points]


def _area(points: list[Point]) -> float:
    """In small triangles, of a path from the origin with its ends joined."""
    doubled = sum(x0 * y1 - x1 * y0 for (x0, y0), (x1, y1) in pairwise(points))
    return doubled / (ONE * ONE)


def _sides(loop: Loop) -> tuple[Exact, ...]:
    return tuple(
        turned((end.x - start.x, end.y - start.y), -start.direction % 8)[0]
        for start, end in pairwise(loop + loop[:1])
    )


def _rotations(cycle: tuple[int, ...]) -> list[tuple[int, ...]]:
    return [cycle[start:] + cycle[:start] for start in range(len(cycle))]


def _loop(figure: Figure) -> Loop:
    return figure.parts[0].loops[0]


if __name__ == "__main__":
    main()
