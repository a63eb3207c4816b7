"""Two layouts side by side, with the pieces that they share faded."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from puzzlescope.common.painting import Paint, draw_line_of_text, font, pen, translucent
from puzzlescope.common.theme import Theme
from puzzlescope.tangram.drawing.miniatures import paint_board
from puzzlescope_core.tangram import Figure, Layout


def difference_picture(figure: Figure, layouts: dict[str, Layout]) -> Paint:
    """Each layout by its caption."""
    shared = set.intersection(*map(set, layouts.values()))

    def paint(painter: QPainter, rect: QRectF, theme: Theme) -> None:
        width, size = rect.width() / len(layouts), round(max(13, rect.height() / 28))
        for place, (caption, layout) in enumerate(layouts.items()):
            half = QRectF(rect.left() + place * width, rect.top(), width, rect.height())
            view = paint_board(
                figure, layout, painter, half.adjusted(16, 16, -16, -2.5 * size), theme
            )
            for placement in sorted(layout, key=lambda one: one not in shared):
                outline = view.path([figure.draw(placement)])
                if placement in shared:
                    painter.fillPath(outline, translucent(theme.stage, 0.78))
                else:
                    painter.strokePath(outline, pen(theme.text, 3))
            foot = half.adjusted(0, half.height() - 2 * size, 0, 0)
            draw_line_of_text(painter, foot, caption, theme.quiet, font(size))

    return paint
