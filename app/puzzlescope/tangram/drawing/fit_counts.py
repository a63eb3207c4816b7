"""The number of fits at every corner, which is what the tightest corner is chosen by."""

from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from puzzlescope.common.painting import draw_line_of_text, fill_rounded, font
from puzzlescope.common.theme import Theme
from puzzlescope.tangram.drawing.geometry import StageGeometry
from puzzlescope_core.tangram.search.narrated import Node
from puzzlescope_core.tangram.search.strategies import Reason

_RADIUS = 9
_CLEAR_OF_MARKER, _FURTHEST = 21, 40


class FitCount(NamedTuple):
    fits: int
    corner: complex
    sides: tuple[complex, complex]
    """The way along each, of length 1."""


@lru_cache(maxsize=64)
def fit_counts(node: Node) -> tuple[FitCount, ...]:
    """There are none where the search chooses no corner."""
    remainder, counts = node.remainder, []
    if node.plan.corner is None or node.plan.reason is Reason.AREA_CANNOT_BE_MADE:
        return ()
    for cavity in remainder.cavities:
        sharp = cavity.sharp_corners
        for loop, spots in zip(cavity.loops, remainder.figure.draw_cavity(cavity), strict=True):
            points = [complex(*spot) for spot in spots]
            for index, (corner, at) in enumerate(zip(loop, points, strict=True)):
                if corner in sharp:
                    back, on = points[index - 1] - at, points[(index + 1) % len(points)] - at
                    fits = sum(1 for _ in remainder.fits_at((cavity, corner)))
                    counts.append(FitCount(fits, at, (back / abs(back), on / abs(on))))
    return tuple(counts)


def paint_fit_counts(painter: QPainter, theme: Theme, geometry: StageGeometry, node: Node) -> None:
    """Each stands inside its corner, and the fewest stand out."""
    counts, view, unit = fit_counts(node), geometry.view, geometry.unit
    fewest = min((count.fits for count in counts), default=0)
    for fits, corner, (back, on) in counts:
        if not abs(back + on):
            continue
        reach = min(max(2 * _RADIUS / abs(back - on), _CLEAR_OF_MARKER), _FURTHEST) * unit
        at = corner + (back + on) / abs(back + on) * min(reach / view.scale, 0.55)
        half = QPointF(_RADIUS + 2 * (len(str(fits)) - 1), _RADIUS) * unit
        centre = view.point((at.real, at.imag))
        badge, is_fewest = QRectF(centre - half, centre + half), fits == fewest
        paper, ink = (theme.text, theme.stage) if is_fewest else (theme.stage, theme.text)
        fill_rounded(painter, badge, paper, _RADIUS * unit)
        draw_line_of_text(painter, badge, str(fits), ink, font(round(12 * unit), is_fewest))
