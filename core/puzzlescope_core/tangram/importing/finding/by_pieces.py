"""Finding the figures whose pieces show one by one, through gaps, lines or colours."""

import shapely

from puzzlescope_core.tangram.importing.finding.by_linework import Stencil
from puzzlescope_core.tangram.importing.finding.census import check_page
from puzzlescope_core.tangram.importing.finding.sightings import Candidate, Sightings
from puzzlescope_core.tangram.importing.fitting.fitter import Fitter
from puzzlescope_core.tangram.importing.fitting.gathering import figure_around
from puzzlescope_core.tangram.importing.page import Page
from puzzlescope_core.tangram.importing.polygons import share_within
from puzzlescope_core.tangram.importing.progress import Measured

_ROUGH = 0.04  # a mismatch; in a drawing, thin pieces that lost their rims cause it
_REACH = 8  # in sizes of its largest piece: no figure is longer


def add_laid_figures(seen: Sightings, page: Page, fitter: Fitter) -> Measured[None]:
    """Each patch in turn, from the largest down, is taken for a largest piece."""
    patches = sorted(seen.patches, key=lambda patch: -patch.polygon.area)
    tree, stencil = shapely.STRtree([patch.polygon for patch in patches]), Stencil(page.linework)
    free, seeds, stock = set(range(len(patches))), list[float](), fitter.pieces.stock
    for index, seed in enumerate(patches):
        yield index / len(patches)
        if index not in free:
            continue
        around = tree.query(seed.polygon, "dwithin", _REACH * seed.polygon.area**0.5)
        near = sorted(free.intersection(around.tolist()))
        with seen.one_shape():
            others = [patches[n] for n in near]
            if match := (yield from figure_around(seed, others, fitter.pieces, seen.is_photo)):
                free -= {n for n in near if share_within(patches[n].polygon, match.on_page) > 0.5}
                seeds.append(seed.polygon.area)
                drawn = yield from stencil.matching([match.on_page], 1, fitter)
                is_rough = not (drawn or seen.is_photo) and match.mismatch > _ROUGH
                (seen.rough if is_rough else seen.candidates).append(Candidate(drawn or match))
        each = sum(piece.area == stock[0].area for piece in stock)
        check_page(seeds, (patches[n].polygon.area for n in sorted(free)[::each]))
