"""Drawings of pieces, and figures for sets that are not tangrams."""

import json
import random
from io import BytesIO
from itertools import cycle

import pytest
import shapely
from PIL import Image, ImageDraw
from shapely import affinity

from puzzlescope_core import PuzzleError
from puzzlescope_core.tangram import PIECE_SETS, count, figure_to_json, layouts
from puzzlescope_core.tangram.importing import import_figure
from puzzlescope_core.tangram.importing.sets import outline_fit
from puzzlescope_core.tangram.importing.sets.set_reading import reading_set
from puzzlescope_core.tangram.model.set_file import set_to_json
from puzzlescope_core.work import finish
from tests.support.piece_sets import CASES, case_figure, rounded, scattered
from tests.support.tangrams import assert_covers

QUICK = [name for name, case in CASES.items() if case["total"] < 100]
TRIANGLE = "POLYGON ((20 0, 23 0, 20 2, 20 0))"


@pytest.fixture
def saved(tmp_path):
    def save(name, content):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return save


def svg(*elements):
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 400 400">{"".join(elements)}</svg>'
    )


def points(polygon):
    return " ".join(f"{x:.3f},{y:.3f}" for x, y in polygon.exterior.coords[:-1])


def picture(shape, tilt):
    shape = affinity.rotate(shape, tilt)
    left, low, right, high = shape.bounds
    scale = 1500 / max(right - left, high - low)
    image = Image.new("L", (2100, 2100), 255)
    for index, ring in enumerate(shapely.get_rings(shape)):
        spots = [(300 + (x - left) * scale, 1800 - (y - low) * scale) for x, y in ring.coords]
        ImageDraw.Draw(image).polygon(spots, fill=255 if index else 0)
    image.reduce(3).save(png := BytesIO(), "PNG")
    return png.getvalue()


def known(name):
    return CASES[name]["total"], 1 if name.startswith("shattered") else CASES[name]["distinct"]


@pytest.mark.parametrize("name", QUICK)
def test_an_outline_imports_at_any_scale_and_angle_in_its_own_coordinates(saved, name):
    pieces = finish(reading_set(saved("pieces.wkt", CASES[name]["pieces"]))).pieces
    shape = affinity.scale(affinity.rotate(shapely.from_wkt(CASES[name]["figure"]), 31), 7, 7)
    imported = import_figure(saved("figure.wkt", shape.wkt), pieces)
    assert count(imported.figure) == known(name)
    assert imported.exact == case_figure(name).is_exact
    for layout in layouts(imported.figure):
        drawn = (list(map(imported.to_source, imported.figure.draw(one))) for one in layout)
        assert_covers(drawn, shape, 1e-4)


@pytest.mark.parametrize(("name", "tilt"), list(zip(QUICK, cycle([0, 11]))))
def test_a_clean_picture_imports(saved, name, tilt):
    path = saved("figure.png", picture(shapely.from_wkt(CASES[name]["figure"]), tilt))
    imported = import_figure(path, case_figure(name).pieces)
    assert (count(imported.figure), imported.exact) == (known(name), False)


def test_a_coloured_layout_of_a_plain_box_imports(saved):
    figure, image = case_figure("pentominoes, 6 x 10"), Image.new("RGB", (800, 560), "white")
    for placement in next(layouts(figure)):
        spots = [(100 + 60 * x, 100 + 60 * y) for x, y in figure.draw(placement)]
        ImageDraw.Draw(image).polygon(spots, placement.piece.colour, "black")
    image.save(png := BytesIO(), "PNG")
    imported = import_figure(saved("box.png", png.getvalue()), "pentominoes")
    assert imported.figure.parts[0].loops == figure.parts[0].loops


def test_a_picture_beyond_the_budget_says_so(saved, monkeypatch):
    monkeypatch.setattr(outline_fit, "_BOARDS_PER_RUNG", 5)
    path = saved("figure.png", picture(shapely.Polygon([(0, 0), (24, 0), (12, 12)]), 0))
    assert "longer search than a picture is allowed" in str(
        import_figure(path, "stomachion").refusal
    )


@pytest.mark.parametrize(
    "name", ["T puzzle", "U, P and V", "rhombi in a decagon", "shattered rectangle 0"]
)
def test_a_rounded_svg_of_scattered_pieces_and_one_of_their_figure(saved, name):
    shapes = scattered(random.Random(1), shapely.from_wkt(CASES[name]["pieces"]).geoms)
    drawn = (
        f'<polygon points="{points(affinity.scale(s, 30, 30, origin=(0, 0)))}"/>' for s in shapes
    )
    page = '<rect x="-999" y="-999" width="19999" height="1999" fill="white"/>'
    found = finish(reading_set(saved("pieces.svg", svg(page, *drawn))))
    assert (len(found.drawing), found.board, found.warning) == (len(shapes), None, None)
    figure = affinity.scale(shapely.from_wkt(CASES[name]["figure"]), 30, 30, origin=(0, 0))
    outline = svg(f'<polygon transform="translate(60 70)" points="{points(figure)}"/>')
    assert count(import_figure(saved("figure.svg", outline), found.pieces).figure) == known(name)


CUTS = "0,40.01 50,60 119.99,30", "60,120 80,80 50.005,60.01"


@pytest.mark.parametrize(
    ("name", "content"),
    [
        (
            "filled.svg",
            svg(
                '<rect width="120" height="120" fill="tan" stroke="black"/>',
                *(f'<polyline fill="none" stroke="black" points="{cut}"/>' for cut in CUTS),
            ),
        ),
        (
            "lines.svg",
            svg(
                '<rect x="-50" y="-50" width="400" height="400" fill="white"/>',
                '<g fill="none" stroke="black" transform="rotate(10)"><path d="M0 0H120V120H0Z"/>',
                *(f'<path d="M{cut}"/>' for cut in CUTS),
                "</g>",
            ),
        ),
        (
            "board.wkt",
            "POLYGON ((0 0, 12 0, 12 12, 0 12, 0 0))\r\n"
            "MULTILINESTRING ((-1 3.6, 5 6, 12 3), (6 12, 8 8, 5 6))",
        ),
        (
            "board.geojson",
            json.dumps(
                shapely.geometry.mapping(
                    shapely.from_wkt(
                        "MULTILINESTRING ((0 0, 12 0, 12 12, 0 12, 0 0), "
                        "(0 4, 5 6, 12 3), (6 12, 8 8, 5 6))"
                    )
                )
            ),
        ),
    ],
)
def test_a_board_with_cutting_lines_gives_its_pieces_and_itself(saved, name, content):
    found = finish(reading_set(saved(name, content)))
    assert sorted(len(piece.outline) for piece in found.pieces.stock) == [5, 5, 5]
    assert count(found.board) == (8, 1)


def test_a_drawing_of_a_built_in_set_takes_its_pieces(saved):
    shapes = scattered(random.Random(2), shapely.from_wkt(CASES["stomachion"]["pieces"]).geoms)
    drawing = "\n".join(rounded(shape, 3).wkt for shape in shapes)
    pieces = finish(reading_set(saved("box.wkt", drawing))).pieces
    assert [p.outline for p in pieces.stock] == [p.outline for p in PIECE_SETS["stomachion"].stock]


def test_a_coarse_drawing_gets_a_warning(saved):
    coarse = rounded(shapely.from_wkt(CASES["shattered rectangle 0"]["pieces"]), 2)
    assert "needs 3 decimals" in str(finish(reading_set(saved("coarse.wkt", coarse.wkt))).warning)


def test_a_set_file_and_a_figure_file_give_their_set(saved):
    figure = case_figure("four sphinxes")
    for text in set_to_json(figure.pieces), figure_to_json(figure):
        assert finish(reading_set(saved("set.json", text))).pieces is figure.pieces


STAR = shapely.Polygon([((9 + n % 2) * 1j ** (n / 10)).__getnewargs__() for n in range(40)])


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (f"{TRIANGLE} POLYGON ((0 0, 2 2, 2 0, 0 2, 0 0))", "piece 2 crosses"),
        (f"{TRIANGLE} POLYGON ((0 0, 9 0, 9 9, 0 9, 0 0), (3 3, 3 5, 5 3, 3 3))", "2 has a hole"),
        (f"{TRIANGLE} CURVEPOLYGON (CIRCULARSTRING (0 0, 2 0, 0 0))", "Piece 2 has a curve"),
        (f"{TRIANGLE} {shapely.Point(0, 0).buffer(1).wkt}", "Piece 2 has a curve"),
        (f"{TRIANGLE} {STAR.wkt}", "Piece 2 has 40 corners"),
        (f"{TRIANGLE} POLYGON ((0 0, 9 0, 9 0.001, 0 0))", "Piece 2 is too small or too thin"),
        (f"{TRIANGLE} POLYGON ((0 0, 9 0, 5 0, 0 0))", "Piece 2 is too small or too thin"),
        (" ".join(shapely.box(2 * n, 0, 2 * n + 1, 1).wkt for n in range(41)), "41 pieces"),
        ("LINESTRING (0 0, 1 1)", "no pieces"),
        ("POINT (0 0)", "no pieces"),
        (svg('<path d="M0 0H9V9Z"/><path d="M20 0H60A20 20 0 1 1 20 0Z"/>'), "Piece 2 has a curve"),
        (svg('<path d="M0 0H9V9Z"/><rect x="20" width="9" height="9" rx="2"/>'), "2 has a curve"),
        (svg('<path d="M0 0H9V9Z"/><path d="M20 0L29 9V0L20 9Z"/>'), "piece 2 crosses"),
        (svg('<path fill-rule="evenodd" d="M0 0H9V9H0ZM3 3H5V5Z"/>'), "Piece 1 has a hole"),
        (svg(), "no pieces"),
        (b"\x89PNG", "not a drawing"),
    ],
    ids=range(16),
)
def test_a_refusal_names_the_piece_and_the_cause(saved, content, words):
    with pytest.raises(PuzzleError, match=words):
        finish(reading_set(saved("pieces", content)))
