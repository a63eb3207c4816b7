"""Pictures of figures, drawn without any of the product's code."""

from io import BytesIO

import shapely
from PIL import Image, ImageDraw
from shapely.affinity import affine_transform

PALETTE = ["#e53935", "#fdd835", "#43a047", "#1e88e5", "#8e24aa", "#fb8c00", "#80deea"]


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
