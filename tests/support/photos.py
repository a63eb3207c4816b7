"""Simulated photos of printed cards and of real pieces."""

from math import cos, radians, sin

import cv2
import numpy as np
import shapely
from shapely.affinity import rotate, scale, translate

from tests.support.canvas import (
    BRIGHT,
    INKS,
    TABLES,
    Canvas,
    Scene,
    decoy,
    pared,
    print_figure,
    saved,
)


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
