"""Simulated photos, sheets and screenshots, each with the figures that it really holds."""

from functools import cache
from math import cos, radians, sin
from random import Random
from typing import NamedTuple

import cv2
import numpy as np
import shapely
from shapely.affinity import rotate, scale, translate

from puzzlescope.tangram.library.built_in import built_in
from puzzlescope_core.tangram import count, layouts
from tests.support.tangrams import silhouette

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
        if figure.pieces.name == "chinese" and (total := count(figure).total)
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


def sheet(random, holds_figures=True):
    columns, rows = random.randint(1, 5), random.randint(1, 4)
    cell, top = random.randint(280, 400), 90
    canvas = Canvas(columns * cell + 40, rows * cell + top + 20, WHITE)
    canvas.write("TANGRAM PUZZLES", 20, 60, 1.0)
    style = random.choice(["silhouette"] * 3 + ["coloured", "outlined", "gaps", "outline"])
    frames, ink = random.choice(["none", "lines", "grid", "cards"]), random.choice(INKS)
    unit = random.choice([None, cell / 9])
    for index in range(columns * rows):
        x, y = 20 + (index % columns + 0.5) * cell, top + (index // columns + 0.5) * cell
        half = cell / 2 - (0 if frames == "grid" else 8)
        box = shapely.box(x - half, y - half, x + half, y + half)
        if frames == "cards":
            canvas.paint(box.buffer(-10).buffer(10), (225, 235, 248))
        elif frames != "none":
            canvas.paint(box.exterior.buffer(1.2, join_style="mitre"), INKS[0])
        canvas.write(f"No. {index + 1}", x - 30, y + half - 12, 0.6)
        if holds_figures:
            pieces, size = canvas.lay(random, x, y - 12, 0.38 * cell, unit=unit)
            print_figure(canvas, random, pieces, size, style, ink)
        else:
            canvas.paint(decoy(random, x, y - 12, 0.3 * cell), random.choice([ink, *BRIGHT]))
    return Scene(saved(canvas.pixels, random.choice([None, None, 85])), canvas.figures)


def screenshot(random, holds_figures=True):
    width, height = random.choice([(1280, 800), (1600, 900), (900, 1400)])
    is_dark = random.random() < 0.3
    canvas = Canvas(width, height, (32, 33, 38) if is_dark else (240, 241, 244))
    text = (220, 220, 220) if is_dark else (40, 40, 40)
    canvas.paint(shapely.box(0, 0, width, 56), random.choice(BRIGHT))
    canvas.paint(shapely.box(0, height - 40, width, height), (90, 95, 105))
    side = random.randint(36, 64)
    for index in range(random.randint(2, 6)):
        y = 90 + index * (side + 20)
        canvas.paint(shapely.box(20, y, 20 + side * random.choice([1, 2]), y + side), BRIGHT[3])
        canvas.write("Menu item", 20, height - 70 - 26 * index, 0.6, text)
    room = min(width - 220, height - 160) / 2
    x, y = (width + 180) / 2, height / 2
    canvas.paint(shapely.box(x - room, y - room, x + room, y + room), WHITE)
    if holds_figures:
        pieces, unit = canvas.lay(random, x, y, room * random.uniform(0.5, 0.9))
        style = random.choice(["silhouette", "coloured", "outlined", "gaps"])
        print_figure(canvas, random, pieces, unit, style, random.choice(INKS))
    return Scene(saved(canvas.pixels, None), canvas.figures)


def photo_of_card(random, holds_figures=True, zoom=1.0):
    canvas = table(random)
    half, angle = random.uniform(300, 380), random.uniform(-25, 25)
    card = shapely.box(-half * random.choice([1, 1.2, 1.41]), -half, 0, half)
    card = rotate(translate(scale(card, 2, 1, origin=(0, 0)).envelope, 0, 0), angle)
    card = translate(card, 800 - card.centroid.x, 700 - card.centroid.y)
    clutter(canvas, random, card)
    canvas.paint(translate(card, 4, 5), (0, 0, 0), 5, 0.35)
    canvas.paint(card, (246, 244, 238))
    if holds_figures:
        pieces, unit = canvas.lay(random, 800, 700, half * random.uniform(0.65, 0.88), angle)
        style = random.choice(["silhouette"] * 4 + ["coloured", "outlined", "gaps"])
        print_figure(canvas, random, pieces, unit, style, random.choice(INKS))
    elif random.random() < 0.6:
        canvas.paint(decoy(random, 800, 700, 0.7 * half), random.choice(INKS))
    return photographed(canvas, random, zoom)


def photo_of_pieces(random, holds_figures=True, zoom=1.0):
    """Each piece is bevelled, casts a shadow, and lies a little off its place."""
    canvas = table(random)
    ground = canvas.pixels.mean(axis=(0, 1))
    colours = [colour for colour in BRIGHT if np.abs(colour - ground).max() > 60] * 2
    is_plain = random.random() < 0.35
    colours = [INKS[0] if ground.mean() > 110 else TABLES[1]] * 7 if is_plain else colours
    spots = random.choice([[(800, 700, 360)]] * 4 + [[(540, 700, 235), (1060, 700, 235)]])
    clutter(canvas, random, shapely.union_all([shapely.Point(s[:2]).buffer(s[2]) for s in spots]))
    for x, y, room in spots:
        pieces, unit = canvas.lay(
            random, x, y, room, random.uniform(0, 360), random.uniform(80, 130)
        )
        slip = random.uniform(0, 0.015) * unit
        gap = random.uniform(0.02 if is_plain else 0.005, 0.04) * unit + slip
        laid = [
            translate(
                rotate(pared(piece, gap + 0.02 * unit).buffer(0.02 * unit), random.gauss(0, 0.6)),
                *(random.uniform(-slip, slip) for _ in "xy"),
            )
            for piece in pieces
        ]
        if not holds_figures:  # a set with pieces missing is none
            canvas.figures.pop()
            laid = random.sample(laid, random.randint(0, 5))
        cast = [random.uniform(-0.06, 0.06) * unit for _ in "xy"]
        for piece in laid:
            canvas.paint(translate(piece, *cast), (0, 0, 0), random.uniform(2, 5), 0.35)
        for piece, colour in zip(laid, random.sample(colours[:8], 7), strict=False):
            canvas.paint(piece, colour)
    return photographed(canvas, random, zoom)


def table(random):
    canvas = Canvas(1600, 1400, random.choice(TABLES))
    noise = np.random.default_rng(random.randrange(10**9))
    if random.random() < 0.5:  # the grain of wood, or a cloth's weave
        grain = noise.normal(0, random.uniform(0.01, 0.05), random.choice([(260, 12), (500, 500)]))
        canvas.pixels *= 1 + cv2.resize(grain.astype(np.float32), (1600, 1400))[..., None]
    if random.random() < 0.4:
        floor = rotate(shapely.box(-900, 1130, 2500, 3000), random.uniform(-6, 6), (800, 700))
        canvas.paint(floor, (50, 45, 42), random.choice([0, 3, 15]))
    return canvas


def clutter(canvas, random, clear):
    """A hand, coins, pens, notes and a telephone, none of them on what is to be kept clear."""
    for _ in range(random.randint(0, 9)):
        palm = shapely.LineString([(0, 0), (0, 900)]).buffer(70)
        fingers = shapely.MultiLineString([[(x / 2, 0), (x, -170)] for x in (-80, -27, 27, 80)])
        shape, colour = random.choice(
            [
                (palm | fingers.buffer(17), (215, 160, 130)),
                (shapely.Point(0, 0).buffer(random.uniform(15, 80)), (170, 150, 90)),
                (shapely.box(0, 0, 16, 300), random.choice(BRIGHT)),
                (shapely.box(0, 0, 130, 130), (250, 235, 110)),
                (shapely.box(0, 0, 90, 210).buffer(15), INKS[0]),
            ]
        )
        shape = rotate(shape, random.uniform(0, 360), (0, 0))
        shape = translate(shape, random.uniform(150, 1450), random.uniform(200, 1200))
        if shape.distance(clear) > 12:
            canvas.paint(translate(shape, 6, 8), (0, 0, 0), 6, 0.3)
            canvas.paint(shape, colour)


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


def photographed(canvas, random, zoom):
    """Through a lens at a slant of up to 30°, by a lamp to one side, with noise."""
    width, height = round(1200 * zoom), round(900 * zoom)
    slant, towards = (
        radians(random.choice([0, 30, *[random.uniform(0, 30)] * 4])),
        random.random() * 7,
    )
    turn = cv2.Rodrigues(slant * np.array([cos(towards), sin(towards), 0]))[0]
    focal = random.uniform(0.75, 1.1) * width
    lens = np.array([[focal, 0, width / 2], [0, focal, height / 2], [0, 0, 1]])
    view = lens @ np.column_stack([turn[:, :2], (0, 0, 1.17 * focal / zoom)])
    view = view @ np.array([[1, 0, -800], [0, 1, -700], [0, 0, 1]])
    pixels = cv2.warpPerspective(
        canvas.pixels, view, (width, height), borderMode=cv2.BORDER_REPLICATE
    )
    light = np.random.default_rng(random.randrange(10**9))
    lamp = np.linspace(1, random.uniform(0.5, 1), 4)[:: random.choice([1, -1])]
    lamp = (lamp * light.uniform(0.88, 1, (3, 4))).astype(np.float32)
    pixels *= cv2.resize(lamp, (width, height), interpolation=cv2.INTER_CUBIC)[..., None]
    if random.random() < 0.3:  # the photographer's shadow
        shade = np.ones((45, 60), np.float32)
        cv2.circle(shade, (random.randrange(60), 45), random.randint(12, 28), 0.7, cv2.FILLED)
        shade = cv2.GaussianBlur(shade, (0, 0), random.uniform(0.7, 2))
        pixels *= cv2.resize(shade, (width, height))[..., None]
    pixels = cv2.GaussianBlur(pixels, (0, 0), random.uniform(0.5, 1.2) * zoom)
    pixels += light.standard_normal((height, width, 1), np.float32) * random.uniform(1, 5)

    def seen(points):
        return cv2.perspectiveTransform(points[None] - 0.5, view)[0] + 0.5

    figures = [one._replace(shape=shapely.transform(one.shape, seen)) for one in canvas.figures]
    return Scene(saved(pixels, random.randint(70, 92)), figures)


def saved(pixels, quality):
    options = (".jpg", [cv2.IMWRITE_JPEG_QUALITY, quality]) if quality else (".png", [])
    colours = pixels[..., ::-1].clip(0, 255).round().astype(np.uint8)
    return cv2.imencode(options[0], colours, options[1])[1].tobytes()


KINDS = {
    "card": photo_of_card,
    "pieces": photo_of_pieces,
    "sheet": sheet,
    "screenshot": screenshot,
}


def scene(kind, seed):
    """Every sixth holds no tangram."""
    return KINDS[kind](Random(f"{kind} {seed}"), holds_figures=seed % 6 != 5)


def verdict(scene, found):
    """Right: each figure lies in its place and has its number of layouts. Wrong: another figure."""
    left, outcomes = list(scene.figures), set()
    for imported in filter(lambda one: one.figure, found):
        shape = shapely.transform(
            silhouette(imported.figure),
            lambda points, at=imported: np.array([at.to_source(spot) for spot in points]),
        ).buffer(0)
        truth = next((t for t in left if (t.shape ^ shape).area < 0.12 * t.shape.area), None)
        if not truth:
            return "wrong"
        left.remove(truth)
        if count(imported.figure).total != truth.total:
            outcomes.add("miscounted")
    return "miscounted" if outcomes else "missed" if left else "right"
