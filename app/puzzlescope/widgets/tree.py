"""A tree of painted nodes, laid out and drawn alike in the window and on a slide."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from puzzlescope.common.painting import LEFT, Paint, draw_paragraph, pen
from puzzlescope.common.theme import Theme

_GAP = QSizeF(6, 14)
_KEY_HEIGHT = 22
_READABLE = 0.5  # of a node's full size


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
        spine: int = 0,
    ) -> None:
        """The key explains the marks or, with no root, why there is none. `node` is a size.

        With a `spine`, the path from the root to the current branch is one straight line, of at
        most that many nodes.
        """
        self.key, self.current, self.node = key, current, QSizeF(*node)
        self.branches: list[Branch] = []
        """Parents before their children."""
        self.bounds = QRectF()
        self.path = _path_to(current or root, root) if root else []
        self._spine, self._is_sideways = spine, False
        self._lay_out_all()

    def turn_to_suit(self, room: QSizeF) -> None:
        """In a low and wide room, a spine runs from left to right."""
        is_too_low = _READABLE * self._spine * (self.node + _GAP).height() > room.height()
        is_sideways = is_too_low and room.width() > 1.6 * room.height()
        if is_sideways != self._is_sideways:
            self._is_sideways = is_sideways
            self._lay_out_all()

    @property
    def in_view(self) -> QRectF:
        """What must be seen: the whole spine with the row after it, or else the current branch."""
        first, last = self.path[0], self.path[-1]
        if not self._spine:
            return last.rect
        pitch = self._pitch
        onward = (pitch.width(), 0) if self._is_sideways else (0, pitch.height())
        return first.rect | last.rect.translated(*(onward if last.children else (0, 0)))

    def scale_for(self, room: QSizeF, least: float, most: float) -> float:
        """Fit the whole tree if it can then be read, and else at least what must be seen."""

        def fit(rect: QRectF) -> float:
            return max(min(room.width() / rect.width(), room.height() / rect.height()), 0.01)

        whole = fit(self.bounds)
        return min(whole, most) if whole >= least else min(fit(self.in_view), 0.9)

    def paint_branches(self, painter: QPainter, theme: Theme) -> None:
        """Those within the painter's clip."""
        seen = painter.clipBoundingRect()
        for parent in self.branches:
            for child in parent.children:
                if seen.intersects(parent.rect | child.rect):
                    width = 1 if child.edge == "faint" else 2.5
                    painter.setPen(pen(getattr(theme, child.edge), width))
                    painter.drawPolyline(self._elbow(parent.rect, child.rect))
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
        self.turn_to_suit(room.size())
        bounds = self.bounds.adjusted(-4, -4, 4, 4)
        scale = self.scale_for(room.size() - QSizeF(12, 12), 0.7, 1.3)
        wanted, half = self.in_view.center(), room.size() / (2 * scale)
        x = within(wanted.x(), half.width(), bounds.left(), bounds.right())
        y = within(wanted.y(), half.height(), bounds.top(), bounds.bottom())
        painter.save()
        painter.setClipRect(room)
        painter.translate(room.center() - QPointF(x, y) * scale)
        painter.scale(scale, scale)
        self.paint_branches(painter, theme)
        painter.restore()

    @property
    def _pitch(self) -> QSizeF:
        return self.node + (_GAP.transposed() if self._is_sideways else _GAP)

    def _lay_out_all(self) -> None:
        self.branches, self.bounds = [], QRectF()
        if self.path:
            self._lay_out(self.path[0], 0, 0)
        for branch in self.branches:
            self.bounds |= branch.rect

    def _lay_out(self, branch: Branch, depth: int, leaves: int) -> tuple[int, float]:
        """Return the leaves so far, and the branch's place among them.

        Leaves stand side by side. A parent is in line with its child on the spine, or else with
        the middle of its children.
        """
        first, places = leaves, []
        self.branches.append(branch)
        for child in branch.children:
            leaves, place = self._lay_out(child, depth + 1, leaves)
            places.append(place)
        on_spine = self.path[depth + 1 : depth + 2] if self._spine else []
        if on_spine and on_spine[0] in branch.children:
            places = [places[branch.children.index(on_spine[0])]]
        place = (places[0] + places[-1]) / 2 if places else first
        pitch = self._pitch
        across, down = (depth, place) if self._is_sideways else (place, depth)
        branch.rect = QRectF(QPointF(across * pitch.width(), down * pitch.height()), self.node)
        return max(leaves, first + 1), place

    def _elbow(self, parent: QRectF, child: QRectF) -> Sequence[QPointF]:
        if self._is_sideways:
            y, onward, level = parent.center().y(), child.center().y(), child.left() - 7
            corners = (parent.right(), y), (level, y), (level, onward), (child.left(), onward)
        else:
            x, onward, level = parent.center().x(), child.center().x(), child.top() - 7
            corners = (x, parent.bottom()), (x, level), (onward, level), (onward, child.top())
        return [QPointF(*corner) for corner in corners]


def within(wanted: float, reach: float, low: float, high: float) -> float:
    """Where to centre a view that sees `reach` each way, so that it shows no needless emptiness."""
    if high - low <= 2 * reach:
        return (low + high) / 2
    return min(max(wanted, low + reach), high - reach)


def _path_to(wanted: Branch, root: Branch) -> list[Branch]:
    ways = [[root]]
    while ways:
        way = ways.pop()
        if way[-1] is wanted:
            return way
        ways += ([*way, child] for child in way[-1].children)
    return [root]
