"""Pictures and outlines to import, drawn without the product's code, and checks of the result."""

from io import BytesIO
from itertools import cycle

import shapely
from PIL import Image, ImageDraw
from shapely.affinity import affine_transform, rotate, translate

from puzzlescope_core.tangram import PIECE_SETS, layouts
from puzzlescope_core.tangram.importing.pipeline import reading
from puzzlescope_core.tangram.model.figure import Axes
from puzzlescope_core.work import finish
from tests.support.tangrams import assert_covers

PALETTE = ["#e53935", "#fdd835", "#43a047", "#1e88e5", "#8e24aa", "#fb8c00", "#80deea"]


def imported_from(content, pieces=None):
    (only,) = all_from(content, pieces)
    return only


def all_from(content, pieces=None, selection=None):
    content = content.encode() if isinstance(content, str) else content
    return finish(reading(content, "pasted", PIECE_SETS.get(pieces), selection)).figures


def assert_lies_over(imported, source, tolerance):
    """The first layout covers the source, in the source's own coordinates."""
    figure = imported.figure
    assert figure, imported.refusal
    pieces = [list(map(imported.to_source, figure.draw(one))) for one in next(layouts(figure))]
    assert_covers(pieces, source, tolerance)


def polygons_of(placements):
    return [shapely.Polygon(list(map(Axes().draw, one.points))) for one in placements]


def on_page(shapes, side=600, margin=0.06):
    """The shapes in the pixels of a square page, the same way up."""
    left, bottom, right, top = shapely.total_bounds(shapes)
    zoom = side * (1 - 2 * margin) / max(right - left, top - bottom)
    x, y = side / 2 - zoom * (left + right) / 2, side / 2 + zoom * (bottom + top) / 2
    return [affine_transform(shape, [zoom, 0, 0, -zoom, x, y]) for shape in shapes]


def paint(layers, side=600, page="white", mode="RGB", fineness=3):
    """(shape in pixels, colour) pairs, painted in order. A fineness of 1 leaves edges jagged."""
    picture = Image.new(mode, (side * fineness,) * 2, page)
    for shape, colour in layers:
        for polygon in shapely.get_parts(shape):
            mask = Image.new("1", picture.size)
            for index, ring in enumerate(shapely.get_rings(polygon)):
                points = [(x * fineness, y * fineness) for x, y in ring.coords]
                ImageDraw.Draw(mask).polygon(points, fill=int(index == 0))
            picture.paste(colour, mask=mask)
    return picture.reduce(fineness)


def silhouette_picture(shape, side=600, fineness=3):
    return paint([(on_page([shape], side)[0], "black")], side, mode="L", fineness=fineness)


def encoded(picture, kind="PNG", **options):
    file = BytesIO()
    picture.save(file, kind, **options)
    return file.getvalue()


def with_gaps(pieces, width):
    """Coloured layers, each piece pared to leave a gap of that many pixels."""
    pared = (piece.buffer(-width / 2, join_style="mitre") for piece in pieces)
    return list(zip(pared, cycle(PALETTE)))


def with_outlines(pieces, width, colours=PALETTE):
    lines = [(piece.exterior.buffer(width / 2), "black") for piece in pieces]
    return [*zip(pieces, cycle(colours)), *lines]


def with_tilted_part(random, polygons):
    """The last polygon turned freely, and brought up until it touches the others."""
    *body, head = polygons
    head = rotate(head, random.uniform(5, 40))
    head = translate(head, *(random.choice([-9, 9]) * random.uniform(0.8, 1) for _ in "xy"))
    start, end = shapely.shortest_line(head, shapely.union_all(body)).coords
    return [*body, translate(head, end[0] - start[0], end[1] - start[1])]
