"""Sizes of page. Pages are painted at 96 dots an inch."""

from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QRectF, QSizeF

if TYPE_CHECKING:
    from PySide6.QtGui import QPageSize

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

    def page_size(self) -> "QPageSize":
        from PySide6.QtGui import QPageSize  # slow to load

        return QPageSize(QSizeF(self.width, self.height), QPageSize.Unit.Millimeter)


A4, LETTER, SLIDE = Paper(210, 297), Paper(215.9, 279.4), Paper(338.667, 190.5, 0)
PAPERS = {"a4": A4, "letter": LETTER}
