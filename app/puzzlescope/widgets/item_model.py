"""Numbered items, wrapped into the rows and columns of a Qt table.

Qt's list view can wrap by itself, but lays out every item again when one is added: 39 ms for
250,000 of them, and 530 ms with a model in Python. A table takes 0.5 ms.
"""

from collections.abc import Callable, Iterator, Sequence
from html import escape
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt

Cell = QModelIndex | QPersistentModelIndex

_ROOT = QModelIndex()


class Section(NamedTuple):
    items: int
    heading: str = ""
    """If there is one, it takes a row of its own."""


class ItemModel(QAbstractTableModel):
    """Items are numbered from 0 through all sections."""

    def __init__(self, describe: Callable[[int], str]) -> None:
        super().__init__()
        self._describe = describe
        self.sections: Sequence[Section] = ()
        self.columns, self.rows = 1, 0
        self.has_tooltips = True
        self.headings: dict[int, str] = {}
        """By row."""

    def arrange(self, sections: Sequence[Section], columns: int) -> bool:
        """Say whether all was laid out anew, rather than only changed at the end."""
        headings, rows = {}, 0
        for section in sections:
            if section.heading:
                headings[rows] = section.heading
                rows += 1
            rows += ceil(section.items / columns)
        anew = (columns, headings) != (self.columns, self.headings)
        if anew:
            self.beginResetModel()
            end = self.endResetModel
        elif rows > self.rows:
            self.beginInsertRows(_ROOT, self.rows, rows - 1)
            end = self.endInsertRows
        elif rows < self.rows:
            self.beginRemoveRows(_ROOT, rows, self.rows - 1)
            end = self.endRemoveRows
        else:
            self.sections = sections
            return False
        self.sections, self.columns, self.headings, self.rows = sections, columns, headings, rows
        end()
        return anew

    def item_at(self, row: int, column: int) -> int | None:
        for first, items, top in self._bands():
            place = (row - top) * self.columns + column
            if row >= top and place < items:
                return first + place
        return None

    def cell_of(self, item: int) -> QModelIndex:
        for first, items, top in self._bands():
            if first <= item < first + items:
                row, column = divmod(item - first, self.columns)
                return self.createIndex(top + row, column)
        return QModelIndex()

    def rowCount(self, parent: Cell = _ROOT) -> int:
        return 0 if parent.isValid() else self.rows

    def columnCount(self, parent: Cell = _ROOT) -> int:
        return 0 if parent.isValid() else self.columns

    def flags(self, cell: Cell) -> Qt.ItemFlag:
        if self.item_at(cell.row(), cell.column()) is None:
            return Qt.ItemFlag.NoItemFlags
        return Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable

    def data(self, cell: Cell, role: int = 0) -> str | None:
        roles = Qt.ItemDataRole
        if role not in (roles.DisplayRole, roles.AccessibleTextRole, roles.ToolTipRole):
            return None
        item = self.item_at(cell.row(), cell.column())
        if role == roles.ToolTipRole and (item is None or not self.has_tooltips):
            return None
        if item is None:
            return self.headings.get(cell.row())
        text = self._describe(item)
        return f"<nobr>{escape(text)}</nobr>" if role == roles.ToolTipRole else text

    def _bands(self) -> Iterator[tuple[int, int, int]]:
        """Each section's first item, its number of items, and the row that they start in."""
        first = top = 0
        for items, heading in self.sections:
            top += 1 if heading else 0
            yield first, items, top
            first += items
            top += ceil(items / self.columns)
