"""What painted widgets tell a screen reader: a role, a description, their items, and news."""

from typing import Protocol, runtime_checkable

from PySide6.QtCore import QObject, QRect, QRectF
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QAccessibleInterface, QWindow
from PySide6.QtWidgets import QAccessibleWidget, QWidget


@runtime_checkable
class Described(Protocol):
    role: str
    """The name of one of Qt's roles."""

    def describe(self) -> str: ...

    def items(self) -> list[tuple[str, QRectF]]: ...


def serve_screen_readers() -> None:
    """Qt asks for nothing until one is running."""
    QAccessible.installFactory(_interface_of)


def announce(source: QObject, text: str, urgent: bool = False) -> None:
    if text and QAccessible.isActive():
        event = QAccessibleAnnouncementEvent(source, text)
        if urgent:
            event.setPoliteness(QAccessible.AnnouncementPoliteness.Assertive)
        QAccessible.updateAccessibility(event)


def _interface_of(_: str, source: QObject) -> QAccessibleInterface | None:
    if isinstance(source, QWidget) and isinstance(source, Described):
        return _View(source, source)
    return None


class _View(QAccessibleWidget):
    def __init__(self, widget: QWidget, view: Described) -> None:
        super().__init__(widget, QAccessible.Role[view.role])
        self.view = view
        self._items: list[_Item] = []

    def text(self, kind: QAccessible.Text) -> str:
        described = self.view.describe() if kind == QAccessible.Text.Description else ""
        return described or super().text(kind)

    def childCount(self) -> int:
        return super().childCount() + len(self.view.items())

    def child(self, index: int) -> QAccessibleInterface:
        item = index - super().childCount()
        if not 0 <= item < len(self.view.items()):
            return super().child(index)
        # Qt keeps an interface that it has seen, so each place is made once and used again.
        self._items += [_Item(self, place) for place in range(len(self._items), item + 1)]
        return self._items[item]

    def indexOfChild(self, child: QAccessibleInterface) -> int:
        if isinstance(child, _Item):
            return super().childCount() + child.place
        return super().indexOfChild(child)


class _Item(QAccessibleInterface):
    def __init__(self, view: _View, place: int) -> None:
        super().__init__()
        self._view, self.place = view, place

    def isValid(self) -> bool:
        return self._view.isValid() and self.place < len(self._view.view.items())

    def role(self) -> QAccessible.Role:
        return QAccessible.Role.TreeItem

    def text(self, kind: QAccessible.Text) -> str:
        is_named = kind == QAccessible.Text.Name and self.isValid()
        return self._view.view.items()[self.place][0] if is_named else ""

    def rect(self) -> QRect:
        within = self._view.view.items()[self.place][1].toRect() if self.isValid() else QRect()
        return within.translated(self._view.rect().topLeft())

    def parent(self) -> QAccessibleInterface:
        return self._view

    def window(self) -> QWindow:
        return self._view.window()

    def state(self) -> QAccessible.State:
        return QAccessible.State()

    def childCount(self) -> int:
        return 0

    def indexOfChild(self, child: QAccessibleInterface) -> int:
        return -1

    def setText(self, kind: QAccessible.Text, text: str) -> None:
        """An item cannot be edited."""

    def _nothing(self, *_: int) -> None:
        return None

    object = child = childAt = _nothing  # type: ignore[assignment]
