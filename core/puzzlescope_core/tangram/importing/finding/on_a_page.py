"""Finds the figures on one page, and fits the pieces to them. Importing this loads OpenCV."""

from puzzlescope_core.tangram.importing.finding.by_linework import plain_drawing
from puzzlescope_core.tangram.importing.finding.by_outline import add_silhouettes
from puzzlescope_core.tangram.importing.finding.by_pieces import add_laid_figures
from puzzlescope_core.tangram.importing.finding.evidence import Findings, weighed
from puzzlescope_core.tangram.importing.finding.patches import patches_seen
from puzzlescope_core.tangram.importing.finding.sightings import Sightings
from puzzlescope_core.tangram.importing.finding.survey import survey_of
from puzzlescope_core.tangram.importing.fitting.fitter import Fitter
from puzzlescope_core.tangram.importing.page import Page
from puzzlescope_core.tangram.importing.progress import Measured, spanning
from puzzlescope_core.work import Work


def in_linework(page: Page, fitter: Fitter) -> Work[Findings]:
    """Take the short way for a plain drawing, which gives a sure figure or nothing."""
    found = weighed((yield from plain_drawing(page, fitter)), page, fitter)
    return found._replace(figures=[one for one in found.figures if not one.doubt], misfits=[])


def in_pixels(page: Page, fitter: Fitter) -> Measured[Findings]:
    """Gather every shape that the pieces can cover, and only then weigh which are figures."""
    survey = survey_of(page)
    seen = Sightings(is_photo=survey.is_photo)
    if fitter.has_eighths:
        seen.patches = yield from patches_seen(survey)
        yield from spanning(0.1, 0.4, add_laid_figures(seen, page, fitter))
    yield from spanning(0.4, 1, add_silhouettes(seen, survey, fitter))
    seen.settle_rough_fits()
    return weighed(seen, page, fitter)
