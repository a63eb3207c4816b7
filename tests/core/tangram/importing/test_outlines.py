"""WKT, GeoJSON and figure files."""

import json
import subprocess
import sys
from random import Random

import pytest
import shapely
from shapely.affinity import rotate, scale, translate

from puzzlescope_core.errors import PuzzleError
from puzzlescope_core.tangram import count, figure_from_json, figure_to_json, layouts
from puzzlescope_core.tangram.importing import import_figure
from tests.support.pictures import (
    assert_lies_over,
    imported_from,
    polygons_of,
    with_tilted_part,
)
from tests.support.tangrams import (
    CONVEX,
    DOUBLE_SQUARE,
    GENERATED,
    RECTANGLE,
    STRIP,
    figure_of,
    glued,
    lattice_figure,
)

HOUSE = "POLYGON ((0 0, 4 0, 4 1, 2 3, 0 1, 0 0))"
HOUSE_JSON = json.loads(shapely.to_geojson(shapely.from_wkt(HOUSE)))


@pytest.mark.parametrize("pieces", ["chinese", "japanese"])
def test_convex_figures_snap_at_any_scale_and_angle(pieces):
    random = Random(1)
    for case in CONVEX:
        zoom = 10 ** random.uniform(-4, 6)
        shape = rotate(shapely.from_wkt(case["wkt"]), random.uniform(0, 360))
        shape = scale(translate(shape, 300, -70), zoom, zoom, origin=(0, 0))
        imported = imported_from(shape.wkt, pieces)
        assert imported.exact
        assert count(imported.figure)._asdict() == case[pieces]


@pytest.mark.parametrize("case", GENERATED, ids=lambda case: case["kind"])
def test_generated_figures_give_their_counts(case):
    imported = imported_from(case["wkt"])
    total, distinct = count(imported.figure)
    assert total == case["total"]
    assert case["distinct"] in (None, distinct)
    assert imported.exact or case["kind"] == "slide"
    assert_lies_over(imported, shapely.make_valid(shapely.from_wkt(case["wkt"])), 0.002)


@pytest.mark.parametrize("pieces", ["chinese", "japanese", "double"])
def test_random_figures_with_slides_and_a_tilted_part_are_covered(pieces):
    for seed in range(5):
        random = Random(seed)
        polygons = with_tilted_part(random, polygons_of(glued(random, pieces)))
        imported = imported_from(shapely.GeometryCollection(polygons).wkt, pieces)
        assert_lies_over(imported, shapely.union_all(polygons, grid_size=1e-9), 0.005)
        assert figure_from_json(figure_to_json(imported.figure)) == imported.figure


def test_coarsely_rounded_pieces_keep_their_count_but_prove_nothing():
    placements = glued(Random(4), slide=0)
    drawn = scale(rotate(shapely.GeometryCollection(polygons_of(placements)), 20), 100, 100)
    imported = imported_from(shapely.to_wkt(drawn, rounding_precision=0))
    assert not imported.exact
    assert count(imported.figure).total == count(figure_of(placements)).total


def test_an_exact_outline_stays_chinese_even_if_impossible():
    imported = imported_from(STRIP)
    assert imported.exact
    assert imported.figure.pieces.name == "chinese"
    assert not list(layouts(imported.figure))


def test_the_double_set_takes_twice_the_area():
    assert count(imported_from(DOUBLE_SQUARE, "double").figure) == (232_992, 29_212)


def test_a_disc_is_refused_and_still_shown():
    imported = imported_from(shapely.Point(5, 5).buffer(2).wkt)
    assert imported.figure is None
    assert not imported.exact
    assert "One shape was found" in str(imported.refusal)
    assert shapely.Polygon(imported.outline[0]).bounds == pytest.approx((3, 3, 7, 7), abs=0.02)


@pytest.mark.parametrize(
    "text",
    [
        f"\ufeff\r\n{HOUSE.lower()}\r\n",
        f"SRID=4326;{HOUSE}",
        "POLYGON Z ((0 0 1, 0 1 1, 2 3 1, 4 1 1, 4 0 1, 0 0 1))",
        "LINESTRING (0 0, 4 0, 4 1, 2 3, 0 1, 0 0)",
        "POLYGON ((0 0, 4 0, 4 1, 0 1, 0 0))\nPOLYGON ((0 1, 4 1, 2 3, 0 1))",
        f"GEOMETRYCOLLECTION (POINT (9 9), {HOUSE})",
        json.dumps(HOUSE_JSON),
        json.dumps(HOUSE_JSON).encode("utf-16"),
        "\ufeff" + json.dumps({"type": "Feature", "properties": None, "geometry": HOUSE_JSON}),
        json.dumps(
            {
                "type": "FeatureCollection",
                "features": [{"type": "Feature", "geometry": one} for one in (None, HOUSE_JSON)],
            }
        ),
    ],
)
def test_one_outline_in_many_spellings(text):
    imported = imported_from(text)
    assert count(imported.figure) == (16, 8)
    assert_lies_over(imported, shapely.from_wkt(HOUSE), 1e-6)


def test_a_file_is_known_by_its_content_and_named_by_its_stem(tmp_path):
    path = tmp_path / "七巧板 &amp;.PNG"
    path.write_text(HOUSE)
    assert import_figure(str(path)).figure.name == "七巧板 &amp;"


def test_a_figure_file_keeps_its_name_and_set_unless_another_of_equal_area_is_asked_for():
    figure = lattice_figure(RECTANGLE, "japanese")
    text = figure_to_json(figure)
    assert imported_from(text).figure == figure
    assert imported_from(text).exact
    assert count(imported_from(text, "chinese").figure).total == 36
    with pytest.raises(PuzzleError, match="16 small triangles"):
        imported_from(text, "double")


def test_wkt_loads_no_picture_library():
    script = (
        "import sys; from puzzlescope_core.tangram.importing.pipeline import reading;"
        f"list(reading(b'{HOUSE}', 'a'));"
        "sys.exit(bool({'PIL', 'cv2', 'svgelements'} & set(sys.modules)))"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
