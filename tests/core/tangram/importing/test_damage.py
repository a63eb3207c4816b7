"""Files that are missing, too large, cut short or garbled."""

from itertools import count
from pathlib import Path
from random import Random

import pytest
import shapely

from puzzlescope_core.errors import PuzzleError
from puzzlescope_core.tangram import figure_to_json, layouts
from puzzlescope_core.tangram.importing import import_figure, import_figures
from puzzlescope_core.tangram.importing.fitting import tangram, targets
from puzzlescope_core.tangram.importing.polygons import share_within
from tests.support.pictures import encoded, imported_from, silhouette_picture
from tests.support.tangrams import GENERATED, SQUARE, lattice_figure

SHAPE = shapely.from_wkt(SQUARE)
PICTURE = silhouette_picture(shapely.from_wkt(GENERATED[5]["wkt"]), 120).convert("RGB")
SAMPLES = {
    **{kind: encoded(PICTURE, kind) for kind in ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF")},
    "WKT": SQUARE.encode(),
    "GeoJSON": shapely.to_geojson(SHAPE).encode(),
    "figure": figure_to_json(lattice_figure(SQUARE)).encode(),
    "SVG": b'<svg viewBox="-3 -1 9 9"><g transform="rotate(30)" fill="#123">'
    b'<path d="M2 0l2 2L2 4 0 2z"/></g></svg>',
}


def outcome(content):
    try:
        imported = imported_from(content)
    except PuzzleError:
        return "unreadable"
    if imported.figure is None:
        assert isinstance(imported.refusal, PuzzleError)
        return "refused"
    assert imported.mismatch < 0.05
    assert imported.exact or next(layouts(imported.figure))
    return "read"


@pytest.mark.parametrize("content", SAMPLES.values(), ids=SAMPLES)
def test_truncated_files_are_unreadable(content):
    assert outcome(content) == "read"
    assert {outcome(content[: len(content) * n // 10]) for n in range(9)} == {"unreadable"}


@pytest.mark.parametrize("content", SAMPLES.values(), ids=SAMPLES)
def test_mutated_files_end_in_a_figure_or_a_message(content):
    random = Random(0)
    outcomes = set()
    for _ in range(10):
        mutant = bytearray(content)
        for _ in range(random.choice([1, 1, 4])):
            place = random.randrange(min(len(mutant), random.choice([60, 10**6])))
            mutant[place] = random.choice([random.randrange(256), *b"09-e.,"])
        outcomes.add(outcome(bytes(mutant)))
    assert "unreadable" in outcomes


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (" \n", "empty"),
        ("Dear diary", "is not a picture"),
        ("<html><body/></html>", "not an SVG"),
        ('{"name": "package"}', "neither GeoJSON nor"),
        ('{"type": "Polygon", "coordinates": 7}', "GeoJSON is damaged"),
        ('{"type": "Polygon",\n"coordinates": [', "line 2"),
        ("[" * 100_000, "too detailed"),
        ("GEOMETRYCOLLECTION (" * 100_000, "too detailed"),
        ("POLYGON ((0 0, 4 0, 4 4))", "open ring"),
        ("POLYGON ((0 0, 4 0, 4 4", "cut short"),
        ("CIRCULARSTRING (0 0, 1 1, 2 0)", "has a CIRCULARSTRING"),
        ("%PDF-1.7 and no more", "PDF is damaged"),
        (b"\x1f\x8b\x08", "compressed file is damaged"),
        ("POLYGON ((0 0, 4 NaN, 4 4, 0 0))", "not a number"),
        ('{"type": "Polygon", "coordinates": [[[0, 0], [4, NaN], [4, 4]]]}', "not a number"),
        ("POLYGON ((0 0, 1e300 0, 4 4, 0 0))", "far too large"),
        (SQUARE.encode("utf-16"), "UTF-8"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_message_names_the_cause(content, said):
    with pytest.raises(PuzzleError, match=said):
        imported_from(content)


@pytest.mark.parametrize("text", ["POLYGON EMPTY", "POINT (1 1)", "POLYGON ((0 0, 1 1, 2 2, 0 0))"])
def test_an_outline_with_no_area_is_refused(text):
    assert "no solid shape" in str(imported_from(text).refusal)


def test_limits():
    with pytest.raises(PuzzleError, match="20 MB"):
        imported_from(SQUARE + " " * 20_000_000)
    for side in 8000, 10_000, 14_000:  # Pillow itself warns of the second and refuses the third
        with pytest.raises(PuzzleError, match="50 megapixels"):
            imported_from(f"P4 {side} {side} ".encode() + bytes(range(256)))


def test_paths_that_are_not_files(tmp_path):
    with pytest.raises(PuzzleError, match="no such file"):
        import_figure(tmp_path / "gone.png")
    with pytest.raises(PuzzleError, match="folder"):
        import_figure(tmp_path)


@pytest.mark.parametrize("start", ["```json", "// a cat", "-- from a query"])
def test_a_remark_before_an_outline_is_named(start):
    with pytest.raises(PuzzleError, match="comment or a code fence"):
        imported_from(start + '\n{"type": "Polygon", "coordinates": []}')


def test_a_pdf_with_no_pages_is_not_called_locked_after_one_that_is():
    empty = (
        "%PDF-1.4\n1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj\n"
        "2 0 obj<</Type/Pages/Kids[]/Count 0>>endobj\ntrailer<</Root 1 0 R>>"
    )
    lock = f"/Encrypt<</Filter/Standard/V 1/R 2/P -1/O({'o' * 32})/U({'u' * 32})>>/Root"
    with pytest.raises(PuzzleError, match="locked"):
        imported_from(empty.replace("/Root", lock))
    with pytest.raises(PuzzleError, match="no pages"):
        imported_from(empty)


def test_a_failure_over_one_shape_costs_no_other(monkeypatch):
    calls, fitting = count(), tangram.fitting
    monkeypatch.setattr(
        tangram, "fitting", lambda *given: fitting(*given) if next(calls) > 0 else 1 / 0
    )
    found = import_figures(Path(__file__).with_name("files") / "sheet.png")
    assert sorted(one.is_sure for one in found) == [False] + [True] * 5


@pytest.mark.parametrize("kind", ["WKT", "PNG"])
def test_whatever_goes_wrong_inside_is_a_sentence(kind, monkeypatch):
    monkeypatch.setattr(targets, "without_clutter", lambda *_: 1 / 0)
    with pytest.raises(PuzzleError, match=r"went wrong .* \(ZeroDivisionError"):
        raise imported_from(SAMPLES[kind]).refusal


def test_a_sliver_with_no_area_lies_within_nothing():
    assert share_within(shapely.Polygon([(0, 0), (1, 1), (2, 2)]), shapely.box(0, 0, 2, 2)) == 0
