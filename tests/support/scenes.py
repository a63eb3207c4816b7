"""Simulated photos, sheets and screenshots, each with the figures that it really holds."""

from random import Random

import numpy as np
import shapely

from puzzlescope_core.tangram import count
from tests.support.canvas import BRIGHT, INKS, WHITE, Canvas, Scene, decoy, print_figure, saved
from tests.support.lookalikes import diagram, logo, loose_pieces
from tests.support.photos import photo_of_card, photo_of_pieces
from tests.support.tangrams import silhouette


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


KINDS = {
    "card": photo_of_card,
    "pieces": photo_of_pieces,
    "sheet": sheet,
    "screenshot": screenshot,
}
LOOKALIKES = {"loose": loose_pieces, "logo": logo, "diagram": diagram}


def scene(kind, seed):
    """A lookalike holds no tangram, and nor does every sixth of the other kinds."""
    random = Random(f"{kind} {seed}")
    if kind in LOOKALIKES:
        return LOOKALIKES[kind](random)
    return KINDS[kind](random, holds_figures=seed % 6 != 5)


def verdict(scene, found):
    """Right: each figure is sure, lies in its place and has its number of layouts.

    Wrong: something else is sure.
    """
    left, outcomes = list(scene.figures), set()
    for imported in filter(lambda one: one.is_sure, found):
        shape = shapely.transform(
            silhouette(imported.figure),
            lambda points, at=imported: np.array([at.to_source(spot) for spot in points]),
        ).buffer(0)
        truth = next((t for t in left if (t.shape ^ shape).area < 0.12 * t.shape.area), None)
        turn = shapely.LinearRing([imported.to_source(spot) for spot in ((0, 0), (1, 0), (0, 1))])
        if not truth or turn.is_ccw:  # a mirror image, as y runs downwards in a picture
            return "wrong"
        left.remove(truth)
        if count(imported.figure).total != truth.total:
            outcomes.add("miscounted")
    return "miscounted" if outcomes else "missed" if left else "right"
