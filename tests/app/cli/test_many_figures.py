"""Files that hold several figures, on the command line."""

import json
from pathlib import Path

import shapely
from PIL import Image

from puzzlescope.cli import main
from puzzlescope.cli.tangram import layouts as tangram

FILES = Path(__file__).parents[2] / "core/tangram/importing/files"


def test_each_figure_has_a_line_with_its_index(capsys):
    assert main(["tangram", str(FILES / "two-pages.pdf"), "--json", "--count"]) == 0
    lines = map(json.loads, capsys.readouterr().out.splitlines())
    found = [(line["index"], line["page"], line["total"]) for line in lines]
    assert found == [(1, 1, 6), (2, 1, 3), (3, 2, 3), (4, 2, 4)]


def test_an_unreadable_file_does_not_stop_the_next(capsys, monkeypatch):
    monkeypatch.chdir(FILES)
    assert main(["tangram", "curve.wkt", "sheet.png", "--count"]) == 2
    out, err = capsys.readouterr()
    assert "curve.wkt: This WKT has a CIRCULARSTRING" in err
    assert out.splitlines()[1].startswith("sheet.png #2: 13 layouts")


def test_points_lie_on_the_figure_in_a_slanted_photo(capsys):
    path = FILES / "lamp-10-tilt-30.jpg"
    main(["tangram", str(path), "--json"])
    with Image.open(path) as photo:
        grey = photo.convert("L")
    for piece in json.loads(capsys.readouterr().out)["layouts"][0]:
        corners = shapely.Polygon(piece["points"]).buffer(-3).exterior.coords
        assert max(grey.getpixel((int(x), int(y))) for x, y in corners) < 90


def test_an_unsure_shape_is_marked_and_is_no_success(capsys, tmp_path):
    path = str(FILES / "two-loose-triangles.png")
    assert main(["tangram", path, "--count"]) == 1
    out, err = capsys.readouterr()
    assert out.endswith("2 distinct (unsure)\n")
    assert "two-loose-triangles.png: This may be" in err
    main(["tangram", path, "square", "--count", "--json"])
    assert [json.loads(line)["sure"] for line in capsys.readouterr().out.splitlines()] == [
        False,
        True,
    ]
    assert main(["tangram", path, "--out", str(tmp_path / "out.png")]) == 2
    assert not list(tmp_path.iterdir())


def test_a_figure_whose_search_fails_does_not_stop_the_next(capsys, monkeypatch):
    def solve(result, options, real=tangram._solve):
        return 1 / 0 if result.index == 2 else real(result, options)

    monkeypatch.setattr(tangram, "_solve", solve)
    assert main(["tangram", str(FILES / "two-pages.pdf"), "--count"]) == 3
    out, err = capsys.readouterr()
    assert len(out.splitlines()) == 3
    assert "two-pages.pdf #2: Something went wrong" in err
