"""Painting the library's figures, and keeping a record of where they are."""

from functools import cache
from typing import NamedTuple

import cv2
import numpy as np
import shapely
from shapely.affinity import rotate, scale, translate

from puzzlescope.tangram.library.built_in import built_in
from puzzlescope_core.tangram import count, layouts

BRIGHT = [(220, 50, 45), (245, 205, 50), (60, 160, 70), (35, 120, 220), (140, 45, 165)]
BRIGHT += [(245, 135, 20), (70, 200, 210), (235, 110, 170)]
TABLES = [(215, 213, 205), (235, 230, 220), (175, 135, 90), (120, 82, 52), (62, 66, 72)]
TABLES += [(150, 165, 180), (205, 175, 130)]
INKS = [(20, 20, 22), (25, 35, 80), (150, 25, 30), (20, 85, 55)]
WHITE = (255, 255, 255)


class Truth(NamedTuple):
    name: str
    total: int
    shape: shapely.Geometry
    """In the picture's pixels."""


class Scene(NamedTuple):
    content: bytes
    figures: list[Truth]
    """In reading order, if it is no photo."""


@cache
def library():
    """Name, total and the pieces of a layout, for each figure of the Chinese set that has one."""
    return [
        (name, total, [shapely.Polygon(figure.draw(one)) for one in next(layouts(figure))])
        for name, figure in built_in().items()
        if figure.pieces.name == "chinese"
        and not figure.spare_pieces
        and (total := count(figure).total)
    ]


class Canvas:
    """A flat surface to paint on, with edges covered to a fraction of a pixel."""

    def __init__(self, width, height, colour):
        self.pixels = np.full((height, width, 3), colour, np.float32)
        self.figures = []

    def paint(self, shape, colour, blur=0.0, opacity=1.0):
        height, width = self.pixels.shape[:2]
        reach = shape.buffer(3 * blur + 2).envelope & shapely.box(0, 0, width, height)
        if reach.area < 16:
            return
        left, top, right, bottom = map(int, reach.bounds)
        mask = np.zeros((4 * (bottom - top), 4 * (right - left)), np.uint8)
        rings = shapely.get_rings(shapely.get_parts(shape))
        points = [((np.array(ring.coords) - (left, top)) * 4 - 0.5) * 16 for ring in rings]
        cv2.fillPoly(mask, [ring.round().astype(np.int32) for ring in points], 255, shift=4)
        cover = cv2.resize(mask, None, fx=0.25, fy=0.25, interpolation=cv2.INTER_AREA) / 255
        cover = cv2.GaussianBlur(cover, (0, 0), blur) if blur else cover
        area = self.pixels[top:bottom, left:right]
        area += (np.array(colour) - area) * (opacity * cover)[..., None]

    def write(self, text, x, y, size, colour=(30, 30, 30)):
        letters = np.zeros(self.pixels.shape[:2], np.uint8)
        thickness = max(1, round(size * 2))
        cv2.putText(letters, text, (int(x), int(y)), 0, size, 255, thickness, cv2.LINE_AA)
        self.pixels[letters > 127] = colour

    def lay(self, random, x, y, room, angle=0.0, unit=None):
        """The pieces of some figure, and their unit, within a circle about (x, y)."""
        name, total, pieces = random.choice(library())
        whole = rotate(scale(shapely.GeometryCollection(pieces), 1, -1), angle)
        unit = min(unit or room, room / shapely.minimum_bounding_radius(whole))
        whole = scale(whole, unit, unit)
        middle = shapely.minimum_bounding_circle(whole).centroid
        pieces = list(translate(whole, x - middle.x, y - middle.y).geoms)
        self.figures.append(Truth(name, total, joined(pieces)))
        return pieces, unit


def joined(pieces):
    return shapely.union_all([piece.buffer(1e-3, join_style="mitre") for piece in pieces])


def pared(piece, by):
    return piece.buffer(-by, join_style="mitre")


def print_figure(canvas, random, pieces, unit, style, ink):
    colours = random.sample(BRIGHT, 7)
    if style == "silhouette":
        canvas.paint(joined(pieces), ink)
    elif style == "outline":
        canvas.paint(joined(pieces).boundary.buffer(max(0.8, unit / 50)), ink)
    else:
        canvas.paint(joined(pieces), colours[0], opacity=style == "coloured")
        for piece, colour in zip(pieces, colours, strict=True):
            gap = max(0.8, unit / 40) if style == "gaps" else 0
            canvas.paint(pared(piece, gap), ink if gap else colour)
        for piece in pieces if style == "outlined" else []:
            canvas.paint(piece.exterior.buffer(max(0.8, unit / 50)), INKS[0])


def decoy(random, x, y, radius):
    """A solid shape that is no tangram."""
    corners = random.choice([5, 6, 7, 8, 10, 12, 60])
    dent = random.choice([1, 0.5]) if corners in (8, 10, 12) else 1
    waver = random.choice([0, 0.25]) if 6 < corners < 60 else 0
    points = [
        radius * (dent if n % 2 else 1) * (1 - random.uniform(0, waver)) * 1j ** (4 * n / corners)
        for n in range(corners)
    ]
    return shapely.Polygon([(x + point.real, y + point.imag) for point in points])


def saved(pixels, quality):
    options = (".jpg", [cv2.IMWRITE_JPEG_QUALITY, quality]) if quality else (".png", [])
    colours = pixels[..., ::-1].clip(0, 255).round().astype(np.uint8)
    return cv2.imencode(options[0], colours, options[1])[1].tobytes()
