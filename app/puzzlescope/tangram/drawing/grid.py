"""Draws the grid of a set that has one."""

from collections.abc import Sequence

from PySide6.QtCore import QLineF, Qt
from PySide6.QtGui import QPainter, QPen

from puzzlescope.common.painting import translucent
from puzzlescope.common.theme import Theme
from puzzlescope.tangram.drawing.geometry import View
from puzzlescope_core.tangram import Figure
from puzzlescope_core.tangram.hand_play.grid import Grid, grid_of_part
from puzzlescope_core.tangram.model.figure import Spot

_SMALLEST_CELL = 7  # pixels, below which the lines would be a haze


def paint_grid(
    painter: QPainter, theme: Theme, view: View, grid: Grid, loops: Sequence[Sequence[Spot]]
) -> None:
    """Inside the loops."""
    if view.scale * grid.lattice.unit >= _SMALLEST_CELL:
        painter.save()
        painter.setClipPath(view.path(loops), Qt.ClipOperation.IntersectClip)
        painter.setPen(QPen(translucent(theme.text, 0.14), 1))
        painter.drawLines([QLineF(*map(view.point, line)) for line in grid.lines(loops)])
        painter.restore()


def paint_figures_grid(painter: QPainter, theme: Theme, view: View, figure: Figure) -> None:
    for cavity in figure.cavities:
        if grid := grid_of_part(figure, cavity.part):
            paint_grid(painter, theme, view, grid, figure.draw_cavity(cavity))
