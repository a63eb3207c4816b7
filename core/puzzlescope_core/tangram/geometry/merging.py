"""Adding a ring to others, in floats: shared stretches of edge cancel, and the rest is traced."""

from collections.abc import Iterable, Iterator, Sequence

from puzzlescope_core.tangram.geometry.rings import (
    Outline,
    Ring,
    Vertex,
    around,
    core_of,
    inside,
    points_of,
    ring_area,
    ring_of,
    surrounds,
    without_spare_points,
)

Patch = tuple[Ring, ...]
"""A connected region: its outer ring, and then any holes."""

_Edges = dict[complex, dict[complex, Vertex]]
"""From each start to each end, with the side that the edge is a stretch of."""


def merged(rings: Sequence[Ring], added: Ring, tolerance: float) -> list[Ring]:
    """The boundary of both regions together. Adding an inverted ring takes its inside away."""
    corners = [vertex.at for ring in rings for vertex in ring]
    tips = [
        next((corner for corner in corners if abs(corner - at) <= tolerance), at)
        for at in points_of(added)
    ]
    edges: _Edges = {}
    for ring in rings:
        side = ring[-1]
        for end in ring:
            _add_side(edges, side.at, end.at, side, tips, tolerance)
            side = end
    for (start, stop), side in zip(around(tips), added, strict=True):
        _add_side(edges, start, stop, side, corners, tolerance)
    return [ring for path in _trace(edges) if len(ring := _straightened(path, tolerance)) > 2]


def united(outlines: Iterable[Outline], tolerance: float) -> list[Patch]:
    """The region that outlines enclose, in the one form that it has however it was drawn.

    Close points become one, shared edges and spare points go, and parts that touch come apart.
    """
    corners: list[complex] = []

    def settled(point: complex) -> complex:
        corner = next((one for one in corners if abs(one - point) <= tolerance), None)
        if corner is None:
            corners.append(corner := point)
        return corner

    # Spare points go first as well: one that is nearly on a corner must not take its place.
    plain = (without_spare_points(outline, tolerance / 3) for outline in outlines)
    loops = [without_spare_points([settled(point) for point in one], 0) for one in plain]
    edges: _Edges = {}
    for ring in map(ring_of, filter(None, loops)):
        for side, end in around(ring):
            _add_side(edges, side.at, end.at, side, corners, tolerance)
    paths = ([at for at, _ in path] for path in _trace(edges))
    traced = (without_spare_points(path, tolerance / 3) for path in paths)
    return patches_of([ring_of(points) for points in traced if points], tolerance)


def patches_of(rings: Sequence[Ring], tolerance: float) -> list[Patch]:
    """Each outer ring with the holes that it is the smallest around."""
    if len(rings) == 1:
        return [(rings[0],)]
    areas = list(map(ring_area, rings))
    families = {index: [ring] for index, ring in enumerate(rings) if areas[index] > 0}
    for hole, area in zip(rings, areas, strict=True):
        if area <= 0:
            beside = core_of(hole, tolerance)[0]
            outers = (i for i in families if surrounds(points_of(rings[i]), beside))
            if (outer := min(outers, key=areas.__getitem__, default=None)) is not None:
                families[outer].append(hole)
    return [tuple(family) for family in families.values()]


def _add_side(
    edges: _Edges, start: complex, end: complex, side: Vertex, tips: list[complex], tolerance: float
) -> None:
    """Cut it wherever a tip touches it. A stretch that is there in reverse cancels."""
    if start == end:  # two tips that snapped together, or the foot of a spike that was removed
        return
    scale = 1 / (end - start)
    reach = tolerance * abs(scale)
    stops = {1.0: end}
    for tip in tips:
        along = (tip - start) * scale
        if -reach <= along.imag <= reach and 0 < along.real < 1 and tip != end:
            stops[along.real] = tip
    for share in sorted(stops):
        stop = stops[share]
        if start in edges.get(stop, ()):
            del edges[stop][start]
        else:
            edges.setdefault(start, {})[stop] = side
        start = stop


def _trace(edges: _Edges) -> Iterator[list[tuple[complex, Vertex]]]:
    """Follow edges by the sharpest left turn, which parts regions that meet at a point."""
    for first, firsts in edges.items():
        while firsts:
            second = next(iter(firsts))
            here, side = second, firsts[second]
            path = [(first, side)]
            while leaving := edges.get(here):
                if len(leaving) == 1:
                    (onward,) = leaving
                else:
                    _, index = min(
                        (inside(side.way, s.way), i) for i, s in enumerate(leaving.values())
                    )
                    onward = list(leaving)[index]
                if here == first and onward == second:
                    break
                side = leaving.pop(onward)
                path.append((here, side))
                here = onward
            del firsts[second]
            yield path


def _straightened(path: list[tuple[complex, Vertex]], tolerance: float) -> Ring:
    """Without the points that lie on the line between their neighbours."""
    for index in range(len(path) - 1, -1, -1):
        (before, arriving), (at, leaving) = path[index - 1], path[index]
        after = path[(index + 1) % len(path)][0]
        behind, ahead = abs(at - before), abs(after - at)
        # Judged at the far end of the longer side, or a short one could hide a real bend.
        if abs(leaving.way**2 - arriving.way**2) / 2 * max(behind, ahead) <= tolerance / 3:
            if ahead > behind:
                arriving = leaving  # the longer side knows its direction better
            path[index - 1] = before, arriving
            del path[index]
            if len(path) < 3:
                return ()
    return tuple(
        Vertex(at, side.way, abs(end - at), inside(path[i - 1][1].way, side.way), side.root)
        for i, ((at, side), (end, _)) in enumerate(around(path))
    )
