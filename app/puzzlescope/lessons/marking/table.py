"""A plain table of text, with a row for each learner."""

from collections.abc import Sequence
from html import escape

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QTableWidget, QTableWidgetItem

from puzzlescope.common.i18n import tr_noop
from puzzlescope.common.theme import current_theme
from puzzlescope.widgets.captions import caption

_WIDEST_COLUMN = 220


class Table(QTableWidget):
    def __init__(self) -> None:
        super().__init__()
        caption(self, accessibleName=tr_noop("The class"))
        self.setObjectName("marks")
        self.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.setSelectionMode(QTableWidget.SelectionMode.SingleSelection)
        self.setTabKeyNavigation(False)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.verticalHeader().hide()
        head = self.horizontalHeader()
        head.setStretchLastSection(True)
        head.setHighlightSections(False)
        head.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)

    def start(self, titles: Sequence[str], rows: int) -> None:
        self.setRowCount(0)
        self.setColumnCount(len(titles))
        self.setRowCount(rows)
        self.setHorizontalHeaderLabels(titles)

    def fill(self, row: int, texts: Sequence[str]) -> None:
        """A text that begins with ✓ or ✗ has that sign's colour."""
        theme = current_theme()
        for column, text in enumerate(texts):
            item = QTableWidgetItem(" ".join(text.split()))
            item.setToolTip(f"<p>{escape(text)}</p>" if text else "")
            if colour := {"✓": theme.mark, "✗": theme.danger}.get(text[:1]):
                item.setForeground(QColor(colour))
            self.setItem(row, column, item)

    def fit_columns(self) -> None:
        for column in range(self.columnCount() - 1):
            needed = max(
                self.sizeHintForColumn(column), self.horizontalHeader().sectionSizeHint(column)
            )
            self.setColumnWidth(column, min(needed + 12, _WIDEST_COLUMN))
