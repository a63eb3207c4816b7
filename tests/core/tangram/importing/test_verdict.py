"""Sure, unsure or nothing: a picture for each rule and each measure."""

import numpy as np
import pytest
import shapely
from PIL import Image
from shapely.affinity import scale, translate

from puzzlescope_core.tangram import count
from puzzlescope_core.tangram.importing import import_figure, import_figures
from tests.support.canvas import joined, library
from tests.support.lookalikes import HEXAGON, SQUARE, TAG, TRIANGLE, put
from tests.support.pictures import PALETTE, all_from, encoded, imported_from, paint

PIECES = {name: shapely.GeometryCollection(pieces) for name, _, pieces in library()}
DUCK = joined(PIECES["duck"].geoms)
HOUSE = shapely.from_wkt("POLYGON ((0 0, 4 0, 4 1, 2 3, 0 1, 0 0))")
LONG_HEXAGON = shapely.from_wkt("POLYGON ((0 1, 1 0, 4 0, 5 1, 4 2, 1 2, 0 1))")
STOUT_HEXAGON = shapely.from_wkt("POLYGON ((0 0, 2 0, 3 1, 3 3, 1 3, 0 2, 0 0))")
DISC = shapely.Point(0, 0).buffer(1)


def black(*shapes):
    return [(shape, "black") for shape in shapes]


def answers(layers, page="white", side=600):
    """In reading order: "sure", a doubt or a refusal."""
    found = all_from(encoded(paint(layers, side, page, fineness=2), compress_level=1))
    return ["sure" if one.is_sure else str(one.doubt or one.refusal) for one in found]


def strewn():
    spots = [(110 + 190 * (n % 3), 110 + 190 * (n // 3)) for n in range(7)]
    pieces = sorted(PIECES["duck"].geoms, key=lambda piece: piece.area)
    return black(*(put(piece, *spot, 55) for piece, spot in zip(pieces, spots, strict=True)))


def square_in_five_colours():
    """Its two large triangles are seen as one shape, with a notch."""
    pieces = sorted(put(PIECES["square"], 300, 300, 100).geoms, key=lambda piece: -piece.area)
    return list(zip(pieces, [PALETTE[0], *PALETTE], strict=False))


def two_pieces_side_by_side():
    """Together they have the outline of a figure that a whole set covers too."""
    one = shapely.Polygon([(100, 500), (300, 500), (300, 300)])
    other = shapely.Polygon([(300, 400), (300, 200), (500, 400)])
    return black(*(piece.buffer(-1, join_style="mitre") for piece in (one, other)))


def hole_in_a_disc():
    return black(put(DISC, 300, 300, 250) - put(TRIANGLE, 300, 300, 80))


CASES = {
    "an intricate shape": (lambda: black(put(DUCK, 300, 300, 60)), ["sure"]),
    "a lone triangle": (lambda: black(put(TRIANGLE, 300, 300, 100)), ["sure"]),
    "pieces that lie apart": (strewn, ["loose pieces"]),
    "a square that shows most pieces": (square_in_five_colours, ["sure"]),
    "an icon": (
        lambda: black(put(DUCK, 310, 340, 80), put(DUCK, 50, 50, 13)),
        ["an icon", "sure"],
    ),
    "a triangle of a figure's size": (
        lambda: [*black(put(DUCK, 150, 300, 40)), (put(TRIANGLE, 450, 300, 80.8), "red")],
        ["sure", "sure"],
    ),
    "a triangle of a figure's colour": (
        lambda: black(put(DUCK, 150, 300, 45), put(TRIANGLE, 480, 300, 65)),
        ["sure", "sure"],
    ),
    "a triangle of neither": (
        lambda: [*black(put(DUCK, 150, 300, 40)), (put(TRIANGLE, 480, 300, 70), "red")],
        ["sure", "a diagram"],
    ),
    "a button beside a figure": (
        lambda: black(put(DUCK, 220, 220, 60), put(SQUARE, 540, 540, 30)),
        ["sure"],
    ),
    "a range of convex figures": (
        lambda: black(
            put(HOUSE, 150, 150, 45),
            put(LONG_HEXAGON, 450, 150, 45),
            put(STOUT_HEXAGON, 150, 450, 45),
        ),
        ["sure"] * 3,
    ),
    "an empty frame": (lambda: black(put(SQUARE, 300, 300, 150).exterior.buffer(2)), ["a card"]),
    "a small box": (lambda: black(put(SQUARE, 300, 300, 50)), ["a card"]),
    "the corner of a table": (
        lambda: black(shapely.Polygon([(0, 0), (250, 0), (0, 250)])),
        ["a table"],
    ),
    "a marked triangle": (
        lambda: [*black(put(TRIANGLE, 300, 300, 150)), (put(DISC, 300, 300, 20), "red")],
        ["a sign"],
    ),
    "two pieces side by side": (two_pieces_side_by_side, ["loose shapes"]),
    "a convex figure among other shapes": (
        lambda: black(put(HOUSE, 150, 300, 50), put(DISC, 450, 300, 70)),
        ["a diagram"],
    ),
    "a triangle alone on its card": (
        lambda: [
            (put(SQUARE, 200, 300, 170), "#cde"),
            *black(put(TRIANGLE, 200, 300, 90), put(DISC, 500, 300, 70)),
        ],
        ["sure"],
    ),
    "a triangle above a bar": (
        lambda: black(put(TRIANGLE, 300, 250, 110), shapely.box(30, 500, 570, 508)),
        ["sure"],
    ),
    "a small triangle": (lambda: black(put(TRIANGLE, 300, 300, 40)), ["a single piece"]),
    "a triangle under a window's bar": (
        lambda: black(shapely.box(0, 0, 600, 50), put(TRIANGLE, 300, 300, 110)),
        ["sure"],
    ),
    "a hole in something": (hole_in_a_disc, ["no way to cover", "a diagram"]),
    "a misfit like a figure": (
        lambda: black(put(DUCK, 150, 300, 40), put(scale(DUCK, 1.25, 0.8), 450, 300, 40)),
        ["sure", "no way to cover"],
    ),
}


@pytest.mark.parametrize(("layers", "expected"), CASES.values(), ids=CASES)
def test_each_shape_gets_its_verdict(layers, expected):
    found = answers(layers())
    assert len(found) == len(expected), found
    assert all(words in answer for words, answer in zip(expected, found, strict=True)), found


def test_a_plain_speck_is_not_offered():
    (only,) = answers(black(put(SQUARE, 300, 300, 11)), side=1100)
    assert "This may be" not in only


def test_an_exact_drawing_with_no_layout_is_sure_only_alone():
    comb = '<path d="M10 10H90L80 20H20L10 30z"/>'
    alone = f'<svg viewBox="0 0 100 80">{comb}</svg>'
    assert imported_from(alone).is_sure
    crowded = alone.replace("</svg>", '<circle cx="50" cy="55" r="15"/></svg>')
    assert "a diagram" in str(imported_from(crowded).doubt)


def test_pieces_on_a_table_are_loose_although_some_touch():
    pieces = [shape for shape, _ in strewn()]
    start, end = shapely.shortest_line(pieces[0], pieces[1]).coords
    pieces[0] = translate(pieces[0], end[0] - start[0] - 4, end[1] - start[1])
    drawing = paint(black(*pieces), page="#ccc", mode="L")
    photo = np.asarray(drawing) * np.linspace(0.7, 1, 600)
    assert imported_from(encoded(drawing)).is_sure
    assert "loose" in str(imported_from(encoded(Image.fromarray(photo.astype(np.uint8)))).doubt)


def test_shapes_of_a_diagram_are_never_sure():
    assert "sure" not in answers(black(put(HEXAGON, 150, 300, 80), put(TAG, 450, 300, 80)))


def test_the_public_functions_give_an_unsure_figure_only_when_asked(tmp_path):
    path = tmp_path / "small.png"
    paint(black(put(TRIANGLE, 300, 300, 40))).save(path)
    assert import_figure(path).figure is None
    assert "single piece" in str(import_figure(path).refusal)
    (unsure,) = import_figures(path, unsure=True)
    assert not unsure.is_sure
    assert count(unsure.figure).total == 12
