"""Figures with known counts, random figures, and a check that shares nothing with the search."""

import json
from pathlib import Path

import shapely

from puzzlescope_core.tangram import PIECE_SETS, Placement
from puzzlescope_core.tangram.geometry.numbers import exact
from puzzlescope_core.tangram.model.figure import Axes, assemble

CONVEX = json.loads(Path(__file__).with_name("convex.json").read_text())
GENERATED = json.loads(Path(__file__).with_name("figures.json").read_text())

RECTANGLE = "POLYGON ((0 0, 4 0, 4 2, 0 2, 0 0))"
SQUARE = "POLYGON ((2 0, 4 2, 2 4, 0 2, 2 0))"
STRIP = "POLYGON ((0 0, 8 0, 8 1, 0 1, 0 0))"
DOUBLE_SQUARE = "POLYGON ((0 0, 4 0, 4 4, 0 4, 0 0))"


def lattice_figure(wkt, pieces="chinese"):
    """A figure from an anticlockwise polygon with whole-number corners."""
    points = [(exact(x), exact(y)) for x, y in shapely.from_wkt(wkt).exterior.coords[:-1]]
    return assemble("figure", PIECE_SETS[pieces], [(Axes(), [points])])


def silhouette(figure):
    area = shapely.Polygon()
    for cavity in figure.cavities:
        outer, *holes = (solid(loop) for loop in figure.draw_cavity(cavity))
        area |= outer - shapely.union_all(holes)
    return area


def solid(points):
    return shapely.make_valid(shapely.Polygon(points), method="structure", keep_collapsed=False)


def assert_covers(polygons, target, tolerance=1e-6):
    """The polygons cover the target and do not overlap, to within a share of its area."""
    pieces = [shapely.Polygon(points) for points in polygons]
    grid = target.area**0.5 * 1e-9
    union = shapely.union_all(pieces, grid_size=grid)
    assert sum(piece.area for piece in pieces) - union.area < tolerance * target.area
    assert union.symmetric_difference(target, grid_size=grid).area < tolerance * target.area


def glued(random, pieces="chinese", slide=0.3, lattice=False):
    """Placements glued edge to edge at random; `slide` is the share moved along the edge."""
    stock = list(PIECE_SETS[pieces].stock)
    random.shuffle(stock)
    placed, polygons = [], []
    while stock:
        shape = random.choice([s for s in stock[-1].shapes if not (lattice and s.turn % 2)])
        x = y = 0
        if placed:
            host = random.choice(placed)
            side = random.randrange(len(host.points))
            facing = (host.shape.corners[side].direction + 4) % 8
            own = [i for i, corner in enumerate(shape.corners) if corner.direction == facing]
            if not own:
                continue
            start, end = host.points[side], host.points[(side + 1) % len(host.points)]
            first, second = shape.corners[own[0]], shape.corners[(own[0] + 1) % len(shape.corners)]
            (x, y), corner = random.choice([(end, first), (start, second)])
            x, y = x - corner.x, y - corner.y
            if not lattice and random.random() < slide:
                by = exact(random.randint(-100, 100) / 256)
                x += by * ((end[0] > start[0]) - (end[0] < start[0]))
                y += by * ((end[1] > start[1]) - (end[1] < start[1]))
        placement = Placement(0, shape, x, y)
        polygon = shapely.Polygon([Axes().draw(point) for point in placement.points])
        if not any(polygon.buffer(-1e-7).intersects(other) for other in polygons):
            placed.append(placement)
            polygons.append(polygon)
            stock.pop()
    return placed


def figure_of(placements, pieces="chinese"):
    return assemble("glued", PIECE_SETS[pieces], [(Axes(), [p.points for p in placements])])
