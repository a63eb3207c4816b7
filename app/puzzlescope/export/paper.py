"""Sizes of page. Pages are painted at 96 dots an inch."""

from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QRectF, QSizeF

from puzzlescope_core.deferred import deferred

if TYPE_CHECKING:
    import PySide6.QtGui as QtGui

    from puzzlescope.common.painting import Paint
else:
    QtGui = deferred("PySide6.QtGui")


DOTS_PER_MM = 96 / 25.4


class Paper(NamedTuple):
    """In millimetres."""

    width: float
    height: float
    margin: float = 12.7

    @property
    def whole(self) -> QRectF:
        return QRectF(0, 0, self.width * DOTS_PER_MM, self.height * DOTS_PER_MM)

    @property
    def body(self) -> QRectF:
        margin = self.margin * DOTS_PER_MM
        return self.whole.adjusted(margin, margin, -margin, -margin)

    @property
    def turned(self) -> "Paper":
        return self._replace(width=self.height, height=self.width)

    def page_size(self) -> "QtGui.QPageSize":
        return QtGui.QPageSize(QSizeF(self.width, self.height), QtGui.QPageSize.Unit.Millimeter)


class PrintedPage(NamedTuple):
    """For a book in which some pages are wider than they are tall."""

    paint: "Paint"
    paper: Paper


A4, A3, SLIDE = Paper(210, 297), Paper(297, 420), Paper(338.667, 190.5, 0)
LETTER, LEGAL = Paper(215.9, 279.4), Paper(215.9, 355.6)
PAPERS = {"a4": A4, "letter": LETTER, "a3": A3, "legal": LEGAL}
