"""Scenes with no figure in them, but with shapes that the pieces could cover."""

import shapely
from shapely.affinity import rotate, scale, translate

from tests.support.canvas import BRIGHT, INKS, WHITE, Canvas, Scene, decoy, library, saved
from tests.support.photos import photographed, table

SQUARE = shapely.box(-1, -1, 1, 1)
TRIANGLE = shapely.Polygon([(-1.4, 0.7), (1.4, 0.7), (0, -0.7)])
PARALLELOGRAM = shapely.Polygon([(-1.5, 0.5), (0.5, 0.5), (1.5, -0.5), (-0.5, -0.5)])
HEXAGON = shapely.Polygon([(-1.5, 0), (-1, 0.5), (1, 0.5), (1.5, 0), (1, -0.5), (-1, -0.5)])
TAG = shapely.Polygon([(-1, -0.7), (0.7, -0.7), (1.4, 0), (0.7, 0.7), (-1, 0.7)])
SHAPES = [SQUARE, rotate(SQUARE, 45), scale(SQUARE, 1.4, 0.7), TRIANGLE, PARALLELOGRAM]


def put(shape, x, y, size=1.0, angle=0.0):
    shape = rotate(scale(shape, size, size), angle)
    return translate(shape, x - shape.centroid.x, y - shape.centroid.y)


def loose_pieces(random):
    """Two to seven pieces of a set, strewn on a table or drawn to be cut out."""
    is_photo = random.random() < 0.4
    canvas = table(random) if is_photo else Canvas(1600, 1400, WHITE)
    ground = canvas.pixels.mean(axis=(0, 1))
    colours = [colour for colour in BRIGHT if abs(colour - ground).max() > 60]
    colours = random.choice([colours, [random.choice(colours)]])
    unit, laid = random.uniform(70, 110), []
    for piece in random.sample(library()[0][2], random.choice([2, 3, 4, 5, 6, 7, 7, 7])):
        gap = random.uniform(0.35, 0.8) * unit
        for _ in range(200):
            angle = random.uniform(0, 360) if is_photo else 45 * random.randrange(8)
            shape = put(piece, random.uniform(480, 1120), random.uniform(430, 970), unit, angle)
            if all(shape.distance(other) > gap for other in laid):
                laid.append(shape)
                canvas.paint(shape, random.choice(colours))
                break
    if is_photo:
        return photographed(canvas, random, 1.0)
    return Scene(saved(canvas.pixels, random.choice([None, 85])), [])


def logo(random):
    """A mark of a few plain shapes, in a grid or about a point, with a name beside it."""
    is_dark = random.random() < 0.3
    canvas = Canvas(900, 420, (25, 28, 36) if is_dark else WHITE)
    colours = random.choice([BRIGHT, [random.choice(BRIGHT)]])
    shape, number = random.choice(SHAPES), random.choice([2, 3, 4])
    is_grid = random.random() < 0.5
    reach = max(shape.bounds[2] - shape.bounds[0], shape.bounds[3] - shape.bounds[1])
    size = random.uniform(70, 110) / reach
    away = size * reach * random.uniform(0.8, 0.95)
    for index in range(number):
        turn = (index + 0.5) / (4 if is_grid else number)
        at = 210 + 210j + away * 1j ** (4 * turn)
        angle = 0 if is_grid else 360 * turn
        canvas.paint(put(shape, at.real, at.imag, size, angle), random.choice(colours))
    name = random.choice(["Northwind", "ACME", "delta labs", "TILE & CO"])
    canvas.write(name, 430, 235, 2.2, WHITE if is_dark else INKS[0])
    return Scene(saved(canvas.pixels, random.choice([None, 85])), [])


def diagram(random):
    """A flowchart or a chart of shapes, with labels in or under them, and perhaps arrows."""
    columns, rows = random.randint(2, 4), random.randint(1, 3)
    canvas = Canvas(300 * columns, 260 * rows, WHITE)
    is_flow, has_lines = random.random() < 0.5, random.random() < 0.6
    colours = random.choice([BRIGHT, [(218, 232, 252)], [random.choice(BRIGHT)]])
    for index in range(columns * rows):
        x, y = 300 * (index % columns + 0.5), 260 * (index // columns + 0.5)
        shape = random.choice([*SHAPES, HEXAGON, TAG, decoy(random, 0, 0, 1.2)])
        shape = put(shape, x, y, random.uniform(55, 70))
        if is_flow and index % columns:
            start, end = x - 190, x - 112
            canvas.paint(shapely.box(start, y - 1, end, y + 1), INKS[0])
            canvas.paint(put(TRIANGLE, end, y, 7, 90), INKS[0])
        canvas.paint(shape, random.choice(colours))
        if has_lines:
            canvas.paint(shape.exterior.buffer(1.2, join_style="mitre"), INKS[0])
        canvas.write(f"Step {index + 1}", x - 30, y + (6 if is_flow else 120), 0.6)
    return Scene(saved(canvas.pixels, random.choice([None, None, 85])), [])
