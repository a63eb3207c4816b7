"""SVGs of the library's layouts, as a drawing program would round them."""

from random import Random

import shapely
from shapely.affinity import rotate

from tests.support.canvas import library
from tests.support.pictures import PALETTE, on_page

STYLES = 'stroke="none"', 'stroke="white"', 'stroke="black" stroke-width="2"'


def svg_of(polygons, decimals, style="", colours=("#468",), side=560):
    body = "".join(
        f'<polygon fill="{colours[index % len(colours)]}" points="'
        + " ".join(f"{x:.{decimals}f},{y:.{decimals}f}" for x, y in polygon.exterior.coords[:-1])
        + '"/>'
        for index, polygon in enumerate(polygons)
    )
    head = f'xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {side} {side}" {style}'
    return f"<svg {head}>{body}</svg>"


def rounded_layout(seed):
    """A figure's name and an SVG of its pieces: turned, about 500 units wide, and rounded."""
    random = Random(seed)
    name, _, pieces = random.choice(library())
    angle = random.choice([45 * random.randrange(8), random.uniform(0, 360)])
    turned = on_page(rotate(shapely.GeometryCollection(pieces), angle).geoms, 560)
    colours = random.choice([PALETTE, ["#468"]])
    return name, svg_of(turned, random.randint(1, 4), random.choice(STYLES), colours)
