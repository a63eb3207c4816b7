"""A tree of painted nodes, laid out and drawn alike in the window and on a slide."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from puzzlescope.common.painting import LEFT, Paint, draw_paragraph, pen
from puzzlescope.common.theme import Theme

_GAP = QSizeF(6, 14)
_KEY_HEIGHT = 22


@dataclass(eq=False)
class Branch:
    paint: Paint
    describe: Callable[[], str]
    pick: Callable[[], object] | None = None
    edge: str = "faint"
    """The theme's colour for the line from its parent. Any other than this is drawn bold."""
    children: list["Branch"] = field(default_factory=list)
    rect: QRectF = field(default_factory=QRectF)


class Tree:
    def __init__(
        self,
        key: str,
        root: Branch | None = None,
        current: Branch | None = None,
        node: tuple[int, int] = (0, 0),
    ) -> None:
        """The key explains the marks or, with no root, why there is none. `node` is a size."""
        self.key, self.current, self.node = key, current, QSizeF(*node)
        self.branches: list[Branch] = []
        """Parents before their children."""
        self.bounds = QRectF()
        if root:
            width = self._lay_out(root, 0, 0) * (self.node + _GAP).width() - _GAP.width()
            self.bounds = QRectF(0, 0, width, max(one.rect.bottom() for one in self.branches))

    def paint_branches(self, painter: QPainter, theme: Theme) -> None:
        """Those within the painter's clip."""
        seen = painter.clipBoundingRect()
        for parent in self.branches:
            for child in parent.children:
                if seen.intersects(parent.rect | child.rect):
                    width = 1 if child.edge == "faint" else 2.5
                    painter.setPen(pen(getattr(theme, child.edge), width))
                    painter.drawPolyline(_elbow(parent.rect, child.rect))
        for branch in self.branches:
            if seen.intersects(branch.rect):
                branch.paint(painter, branch.rect, theme)

    def paint_still(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        """As much as can be read, around the current branch."""
        room = rect.adjusted(0, 0, 0, -_KEY_HEIGHT)
        foot = QRectF(room.bottomLeft(), rect.bottomRight())
        draw_paragraph(painter, foot, self.key, theme.quiet, 12, LEFT)
        if not self.branches:
            return
        bounds = self.bounds.adjusted(-4, -4, 4, 4)
        fit = min(room.width() / bounds.width(), room.height() / bounds.height())
        scale = min(max(fit, 0.7), 1.3)
        wanted, half = (self.current or self.branches[0]).rect.center(), room.size() / (2 * scale)
        x = within(wanted.x(), half.width(), bounds.left(), bounds.right())
        y = within(wanted.y(), half.height(), bounds.top(), bounds.bottom())
        painter.save()
        painter.setClipRect(room)
        painter.translate(room.center() - QPointF(x, y) * scale)
        painter.scale(scale, scale)
        self.paint_branches(painter, theme)
        painter.restore()

    def _lay_out(self, branch: Branch, depth: int, leaves: int) -> int:
        """Leaves stand side by side, and a parent over the middle of its children."""
        pitch, first = self.node + _GAP, leaves
        self.branches.append(branch)
        for child in branch.children:
            leaves = self._lay_out(child, depth + 1, leaves)
        ends = [child.rect.left() for child in branch.children] or [first * pitch.width()]
        branch.rect = QRectF(QPointF((ends[0] + ends[-1]) / 2, depth * pitch.height()), self.node)
        return max(leaves, first + 1)


def within(wanted: float, reach: float, low: float, high: float) -> float:
    """Where to centre a view that sees `reach` each way, so that it shows no needless emptiness."""
    if high - low <= 2 * reach:
        return (low + high) / 2
    return min(max(wanted, low + reach), high - reach)


def _elbow(parent: QRectF, child: QRectF) -> Sequence[QPointF]:
    x, onward, level = parent.center().x(), child.center().x(), (parent.bottom() + child.top()) / 2
    corners = (x, parent.bottom()), (x, level), (onward, level), (onward, child.top())
    return [QPointF(*corner) for corner in corners]
