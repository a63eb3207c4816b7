"""Pictures as people come by them."""

import struct
from io import BytesIO
from random import Random

import numpy as np
import pytest
import shapely
from PIL import ExifTags, Image, ImageDraw, ImageFont, ImageOps
from shapely.affinity import rotate, translate

from puzzlescope_core.tangram import count
from tests.support.pictures import (
    assert_lies_over,
    encoded,
    imported_from,
    on_page,
    paint,
    polygons_of,
    silhouette_picture,
    with_gaps,
    with_outlines,
    with_tilted_part,
)
from tests.support.tangrams import CONVEX, GENERATED, figure_of, glued

SIDE = 400
PLACEMENTS = glued(Random(2), slide=0)
PIECES = on_page(polygons_of(PLACEMENTS), SIDE, margin=0.12)
WHOLE = shapely.union_all(PIECES, grid_size=1e-6)


def drawn(layers=((WHOLE, "black"),), page="white", mode="RGB"):
    return paint(layers, SIDE, page, mode)


def cluttered():
    picture = drawn()
    pen = ImageDraw.Draw(picture)
    pen.text((60, 365), "Figure 12. A running man", "black", ImageFont.load_default(20))
    pen.rectangle((4, 4, SIDE - 5, SIDE - 5), outline="black", width=2)
    pen.ellipse((20, 20, 26, 26), "black")
    pen.circle(PIECES[0].centroid.coords[0], 2, "white")
    return picture


def scanned():
    shade = np.linspace(1, 0.8, SIDE)
    grain = np.random.default_rng(0).normal(0, 6, (SIDE, SIDE))
    grey = (np.asarray(drawn(mode="L")) * 0.75 + 40) * shade + grain
    return Image.fromarray(grey.clip(0, 255).astype(np.uint8))


def on_a_card():
    return drawn([(shapely.box(20, 20, SIDE - 20, SIDE - 20), "#80c0ff"), (WHOLE, "black")])


def sideways():
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    picture = drawn().crop((0, 0, SIDE, SIDE - 10)).transpose(Image.Transpose.ROTATE_90)
    return encoded(picture, "JPEG", exif=exif)


# Upside up, with text where the resolution's fraction should be.
ODD_EXIF = b"Exif\0\0II*\0" + struct.pack(
    "<IH" + "HHI4s" * 2 + "I", 8, 2, 274, 3, 1, b"\1", 282, 2, 4, b"big", 0
)
CLEAR = (0, 0, 0, 0)
STYLES = {
    "light on dark": lambda: encoded(drawn([(WHOLE, "#ffe")], "#123")),
    "faint": lambda: encoded(drawn([(WHOLE, "#ddd")])),
    "black on transparent": lambda: encoded(drawn(page=CLEAR, mode="RGBA")),
    "white on transparent": lambda: encoded(drawn([(WHOLE, "white")], CLEAR, "RGBA"), "WEBP"),
    "coloured": lambda: encoded(drawn(with_gaps(PIECES, 0)), "JPEG", quality=50),
    "hairline gaps": lambda: encoded(drawn(with_gaps(PIECES, 1.5))),
    "wide gaps": lambda: encoded(drawn(with_gaps(PIECES, 5))),
    "outlined": lambda: encoded(drawn(with_outlines(PIECES, 4)), "GIF"),
    "a white piece": lambda: encoded(drawn(with_outlines(PIECES, 3, ["red", "white", "blue"]))),
    "line drawing": lambda: encoded(drawn(with_outlines(PIECES, 3, ["white"])), "BMP"),
    "caption, frame and specks": lambda: encoded(cluttered()),
    "scanned": lambda: encoded(scanned(), "JPEG"),
    "on a card": lambda: encoded(on_a_card()),
    "one bit": lambda: encoded(drawn().convert("1", dither=Image.Dither.NONE), "TIFF"),
    "sixteen bits": lambda: encoded(Image.fromarray(np.asarray(scanned()).astype(np.uint16) * 256)),
    "32 bits": lambda: encoded(drawn(mode="L").convert("I"), "TIFF"),
    "floats": lambda: encoded(drawn(mode="L").convert("F").point(lambda v: v / 255), "TIFF"),
    "odd exif": lambda: encoded(drawn(), "JPEG", exif=ODD_EXIF),
    "cmyk": lambda: encoded(drawn().convert("CMYK"), "JPEG"),
    "exif rotation": sideways,
    "avif": lambda: encoded(drawn(), "AVIF"),
}


@pytest.mark.parametrize("style", STYLES.values(), ids=STYLES)
def test_every_style_gives_the_same_figure_in_the_same_place(style):
    imported = imported_from(style())
    assert not imported.exact
    assert count(imported.figure).total == count(figure_of(PLACEMENTS)).total
    assert_lies_over(imported, WHOLE, 0.04)


def test_the_preview_and_size_are_upright():
    imported = imported_from(sideways())
    assert imported.size == Image.open(BytesIO(imported.preview)).size == (SIDE, SIDE - 10)
    assert imported.y_down
    assert imported.to_source((0, 1))[1] < imported.to_source((0, 0))[1]


def test_a_small_figure_on_a_large_page():
    page = Image.new("L", (4001, 3000), "white")
    page.paste(drawn(mode="L"), (3001, 2002))
    imported = imported_from(encoded(page, compress_level=1))
    assert imported.size == (4001, 3000)
    assert max(Image.open(BytesIO(imported.preview)).size) <= 900
    assert_lies_over(imported, translate(WHOLE, 3001, 2002), 0.02)


@pytest.mark.parametrize("case", [CONVEX[0], CONVEX[3], CONVEX[5]])
def test_a_picture_cropped_to_its_figure(case):
    picture = silhouette_picture(shapely.from_wkt(case["wkt"]), SIDE)
    imported = imported_from(encoded(picture.crop(ImageOps.invert(picture).getbbox())))
    assert count(imported.figure)._asdict() == case["chinese"]


@pytest.mark.parametrize("case", GENERATED, ids=lambda case: case["kind"])
def test_generated_figures_keep_their_totals(case):
    picture = silhouette_picture(shapely.from_wkt(case["wkt"]))
    assert count(imported_from(encoded(picture, "JPEG", quality=75)).figure).total == case["total"]


@pytest.mark.parametrize("case", CONVEX)
def test_convex_figures_keep_their_counts_and_impossible_ones_are_never_fitted(case):
    picture = silhouette_picture(rotate(shapely.from_wkt(case["wkt"]), 11), 250)
    figure = imported_from(encoded(picture)).figure
    assert (count(figure)._asdict() if figure else None) == (
        case["chinese"] if case["chinese"]["total"] else None
    )


@pytest.mark.parametrize("pieces", ["chinese", "japanese", "double"])
def test_random_figures_with_slides_and_a_tilted_part(pieces):
    for seed in range(4):
        random = Random(seed)
        polygons = on_page(with_tilted_part(random, polygons_of(glued(random, pieces))))
        picture = paint([(polygon, "navy") for polygon in polygons])
        imported = imported_from(encoded(picture), pieces)
        assert_lies_over(imported, shapely.union_all(polygons, grid_size=1e-6), 0.03)


def test_a_small_picture_keeps_its_count_and_says_that_it_is_small():
    shape = shapely.from_wkt("POLYGON ((0 0, 4 0, 6 2, 2 2, 0 0))")
    imported = imported_from(encoded(silhouette_picture(shape, 100)))
    assert count(imported.figure).total == 12
    assert "too small" in str(imported.warning)
    assert "too small" in str(imported_from(encoded(silhouette_picture(shape, 40))).refusal)
    assert not imported_from(encoded(silhouette_picture(shape, 300))).warning


def test_an_enlarged_picture_is_read_at_its_true_grain():
    enlarged = (
        drawn(mode="L")
        .point(lambda v: 255 if v > 127 else 0)
        .resize((4 * SIDE,) * 2, Image.Resampling.NEAREST)
    )
    assert (
        count(imported_from(encoded(enlarged)).figure).total == count(figure_of(PLACEMENTS)).total
    )


def noise():
    return Image.fromarray(np.random.default_rng(0).integers(0, 256, (200, 200, 3), np.uint8))


@pytest.mark.parametrize(
    ("picture", "said"),
    [
        (lambda: drawn([]), "No solid shape"),
        (lambda: drawn([], CLEAR, "RGBA"), "No solid shape"),
        (lambda: Image.new("L", (1, 1)), "No solid shape"),
        (lambda: drawn([(shapely.Point(200, 200).buffer(150), "black")]), "One shape"),
        (lambda: drawn([(shapely.Point(200, 200).buffer(20), "black")]), "One shape"),
        (lambda: drawn([(shapely.MultiPoint([(99, 99), (300, 300)]).buffer(50), "red")]), "2 sh"),
        (noise, "shape"),
    ],
)
def test_what_is_no_tangram_gets_a_plain_refusal(picture, said):
    imported = imported_from(encoded(picture()))
    assert imported.figure is None
    assert not imported.exact
    assert said in str(imported.refusal)
    assert imported.preview
