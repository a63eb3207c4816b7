"""Pages with very many shapes: over the limit, or no tangrams at all."""

from itertools import cycle

import numpy as np
import pytest
import shapely
from PIL import Image
from shapely.affinity import translate

from puzzlescope.tangram.library.built_in import built_in
from puzzlescope_core import PuzzleError
from puzzlescope_core.tangram import layouts
from puzzlescope_core.tangram.importing import import_figures
from puzzlescope_core.tangram.importing.finding import census
from puzzlescope_core.tangram.importing.finding.contours import Contours
from puzzlescope_core.tangram.importing.finding.survey import survey_of
from puzzlescope_core.tangram.importing.fitting import tangram
from puzzlescope_core.tangram.importing.page import Page
from tests.support.pictures import all_from, encoded, paint

STEPS = shapely.union_all([shapely.box(x, y, x + 1, y + 2) for x, y in [(0, 2), (1, 0), (1, 2)]])
STEPS |= shapely.box(2, 0, 3, 2)
CHEVRON = shapely.Polygon([(0, 0), (2, 0), (4, 2), (2, 4), (0, 4), (2, 2)])


def sheet(shapes, columns=4, unit=20):
    cells = (divmod(number, columns) for number in range(len(shapes)))
    placed = [translate(s, 6 * x + 1, 6 * y + 1) for s, (y, x) in zip(shapes, cells, strict=True)]
    ink = shapely.transform(shapely.union_all(placed), lambda points: points * unit)
    return paint([(ink, "black")], 6 * unit * columns, mode="L", fineness=1)


@pytest.mark.parametrize("pages", [1, 3])
def test_too_many_figures_are_refused_before_they_are_fitted(pages, monkeypatch):
    monkeypatch.setattr(census, "MOST_FIGURES", 8)
    monkeypatch.setattr(census, "_LEAST_SAMPLE", 3)
    fits, matching = [], tangram.fitting
    monkeypatch.setattr(
        tangram, "fitting", lambda *given: fits.extend(given[0][:1]) or matching(*given)
    )
    page = sheet([CHEVRON] * (9 // pages))
    content = encoded(page, "PDF", save_all=True, append_images=[page] * (pages - 1), quality=95)
    with pytest.raises(PuzzleError, match="limit of 8 figures"):
        all_from(content)
    assert len(fits) <= 6


def test_a_right_angled_shape_that_fits_by_chance_is_unsure():
    cross = shapely.box(0, 1, 3.6, 1.6) | shapely.box(1, 0, 1.6, 3.6)
    assert all_from(encoded(sheet([STEPS], columns=2)))[0].is_sure
    assert not any(one.is_sure for one in all_from(encoded(sheet([STEPS] + [cross] * 15))))


def test_a_large_sheet_of_small_figures_is_surveyed_at_full_size():
    cell = np.asarray(sheet([CHEVRON], columns=1, unit=16))
    pixels = np.full((1100, 2200, 1), 255, np.uint8)
    pixels[: 6 * 96, : 20 * 96, 0] = np.tile(cell, (6, 20))
    assert survey_of(Page(pixels, np.eye(3))).factor == 1


def test_rims_are_placed_between_pixels():
    ring = shapely.Point(30.3, 29.6).buffer(20) - shapely.box(22.25, 24.5, 35.75, 33)
    y, x = (np.indices((480, 480)) + 0.5) / 8
    fine = Image.fromarray(shapely.contains_xy(ring, x, y).astype(np.uint8) * 255)
    ((outer, *holes),) = Contours(np.asarray(fine.reduce(8)), 25).regions(10)
    assert shapely.hausdorff_distance(shapely.linearrings(outer), ring.exterior) < 0.15
    assert (shapely.Polygon(outer, holes) ^ ring).area < 0.01 * ring.area


def test_pieces_from_two_heaps_are_no_sure_figure_if_others_lie_nearer(tmp_path):
    figure = built_in()["duck"]
    pieces = [figure.draw(one) for one in next(layouts(figure))]
    pieces.sort(key=lambda points: sum(y for _, y in points) / len(points))

    def sure_on_page(strays):
        heaps = [[(x, y + 2 * (n > 2)) for x, y in one] for n, one in enumerate(pieces)]
        colours = cycle(["#c00", "#06c", "#090", "#c90", "#909", "#099", "#444"])
        shapes = "".join(
            f'<polygon fill="{next(colours)}" points="{" ".join(f"{x},{-y}" for x, y in one)}"/>'
            for one in heaps + strays
        )
        page = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="-4 -9 16 14">{shapes}</svg>'
        (tmp_path / "page.svg").write_text(page)
        return [one.is_sure for one in import_figures(tmp_path / "page.svg", unsure=True)]

    left = min(x for one in pieces[:3] for x, _ in one)
    lowest = min(y for one in pieces for _, y in one)
    strays = [
        [(left + n, lowest - 0.4), (left + n, lowest - 1.4), (left + n + 1, lowest - 1.4)]
        for n in (0, 1.5)
    ]
    assert any(sure_on_page([]))
    assert not any(sure_on_page(strays))
